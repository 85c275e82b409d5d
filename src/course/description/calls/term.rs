//! A call with plain values as its arguments, read from Python and written in one fixed form.

use std::fmt::{self, Write};

use crate::course::description::parse_number;

use crate::messages::{Message, message};

/// How deeply terms may be nested.
const DEEPEST: usize = 50;
const CONSTANTS: [&str; 3] = ["True", "False", "None"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::course::description) enum Term {
    /// Without a plus sign or needless zeros at the end: `+1.50` is `1.5`, and `2.00` is `2.0`.
    Number(String),
    Text(String),
    /// `True`, `False` or `None`.
    Constant(String),
    Group(Brackets, Vec<Term>),
    /// `key: value` in a dict.
    Entry(Box<Term>, Box<Term>),
    /// `name=value`: a keyword argument or an assignment.
    Assigned(String, Box<Term>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::course::description) enum Brackets {
    List,
    Tuple,
    Set,
    Dict,
    /// With the name in front of them, which may have dots.
    Call(String),
}

impl Brackets {
    pub(in crate::course::description) fn noun(&self) -> Message {
        match self {
            Self::List => message!("input-a-list"),
            Self::Tuple => message!("input-a-tuple"),
            Self::Set => message!("input-a-set"),
            Self::Dict => message!("input-a-dict"),
            Self::Call(name) => message!("input-a-call", name),
        }
    }
}

impl Term {
    /// `None` for any other Python, such as a variable or a sum.
    pub(in crate::course::description) fn parse(text: &str) -> Option<Self> {
        let mut parser = Parser {
            rest: text,
            depth: 0,
        };
        let term = parser.term()?;
        parser.skip_space();
        parser.rest.is_empty().then_some(term)
    }

    pub(in crate::course::description) fn is_constant(word: &str) -> bool {
        CONSTANTS.contains(&word)
    }

    pub(in crate::course::description) fn number(written: &str) -> Self {
        let written = written.strip_prefix('+').unwrap_or(written);
        let Some((whole, decimals)) = written.split_once('.') else {
            return Self::Number(written.to_owned());
        };
        let decimals = match decimals.trim_end_matches('0') {
            "" => "0",
            significant => significant,
        };
        Self::Number(format!("{whole}.{decimals}"))
    }

    /// The part that is compared where members must be distinct: of a dict's entry, only its key.
    pub(super) fn key(&self) -> &Self {
        match self {
            Self::Entry(key, _) => key,
            _ => self,
        }
    }

    pub(super) fn as_statement(&self) -> String {
        match self {
            Self::Assigned(name, value) => format!("{name} = {value}"),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(text) | Self::Constant(text) => out.write_str(text),
            Self::Text(text) => write_quoted(out, text),
            Self::Entry(key, value) => write!(out, "{key}: {value}"),
            Self::Assigned(name, value) => write!(out, "{name}={value}"),
            Self::Group(brackets, members) => {
                let inside = Vec::from_iter(members.iter().map(Self::to_string)).join(", ");
                match brackets {
                    Brackets::List => write!(out, "[{inside}]"),
                    Brackets::Tuple if members.len() == 1 => write!(out, "({inside},)"),
                    Brackets::Tuple => write!(out, "({inside})"),
                    Brackets::Set if members.is_empty() => out.write_str("set()"),
                    Brackets::Set | Brackets::Dict => write!(out, "{{{inside}}}"),
                    Brackets::Call(name) => write!(out, "{name}({inside})"),
                }
            }
        }
    }
}

fn write_quoted(out: &mut fmt::Formatter, text: &str) -> fmt::Result {
    out.write_char('\'')?;
    for c in text.chars() {
        match c {
            '\'' | '\\' => write!(out, "\\{c}")?,
            '\n' => out.write_str("\\n")?,
            '\t' => out.write_str("\\t")?,
            _ if c.is_control() => write!(out, "\\x{:02x}", u32::from(c))?,
            _ => out.write_char(c)?,
        }
    }
    out.write_char('\'')
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

/// What stands between two brackets.
struct Members {
    terms: Vec<Term>,
    has_comma: bool,
}

impl<'a> Parser<'a> {
    fn term(&mut self) -> Option<Term> {
        if self.depth == DEEPEST {
            return None;
        }
        self.depth += 1;
        self.skip_space();
        let term = match self.rest.chars().next()? {
            quote @ ('"' | '\'') => self.text(quote),
            '0'..='9' | '-' | '+' => self.number(),
            '[' | '(' | '{' => self.group(),
            _ => self.named(),
        };
        self.depth -= 1;
        term
    }

    fn number(&mut self) -> Option<Term> {
        let written = self.take_while(|c| c.is_ascii_digit() || "+-._".contains(c));
        let written = written.replace('_', "");
        parse_number(&written)?;
        Some(Term::number(&written))
    }

    fn text(&mut self, quote: char) -> Option<Term> {
        let mut chars = self.rest[1..].chars();
        let mut text = String::new();
        loop {
            match chars.next()? {
                '\\' => text.push(unescaped(&mut chars)?),
                c if c == quote => break,
                c => text.push(c),
            }
        }
        self.rest = chars.as_str();
        Some(Term::Text(text))
    }

    fn group(&mut self) -> Option<Term> {
        if self.eat('[') {
            return Some(Term::Group(Brackets::List, self.members(']')?.terms));
        }
        if self.eat('(') {
            let mut members = self.members(')')?;
            // `(1)` is just 1, and `(1,)` is a tuple.
            if members.terms.len() == 1 && !members.has_comma {
                return members.terms.pop();
            }
            return Some(Term::Group(Brackets::Tuple, members.terms));
        }
        self.eat('{');
        let terms = self.members('}')?.terms;
        let brackets = match terms.first() {
            None | Some(Term::Entry(..)) => Brackets::Dict,
            Some(_) => Brackets::Set,
        };
        Some(Term::Group(brackets, terms))
    }

    /// A constant, a call, or an assignment.
    fn named(&mut self) -> Option<Term> {
        let name = self.take_while(|c| c.is_alphanumeric() || c == '_' || c == '.');
        if name.is_empty() {
            return None;
        }
        if Term::is_constant(name) {
            return Some(Term::Constant(name.to_owned()));
        }
        if self.eat('=') {
            return Some(Term::Assigned(name.to_owned(), self.term()?.into()));
        }
        if !self.eat('(') {
            return None;
        }
        let arguments = self.members(')')?.terms;
        let brackets = match name {
            "set" if arguments.is_empty() => Brackets::Set,
            _ => Brackets::Call(name.to_owned()),
        };
        Some(Term::Group(brackets, arguments))
    }

    fn members(&mut self, closing: char) -> Option<Members> {
        let mut terms = Vec::new();
        let mut has_comma = false;
        while !self.eat(closing) {
            let mut term = self.term()?;
            if self.eat(':') {
                term = Term::Entry(term.into(), self.term()?.into());
            }
            terms.push(term);
            if self.eat(',') {
                has_comma = true;
            } else if !self.rest.starts_with(closing) {
                return None;
            }
        }
        Some(Members { terms, has_comma })
    }

    fn eat(&mut self, sign: char) -> bool {
        self.skip_space();
        let Some(rest) = self.rest.strip_prefix(sign) else {
            return false;
        };
        self.rest = rest;
        true
    }

    fn take_while(&mut self, belongs: fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start_matches(belongs);
        let taken = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        taken
    }

    /// Skips comments too.
    fn skip_space(&mut self) {
        self.rest = self.rest.trim_ascii_start();
        while self.rest.starts_with('#') {
            self.take_while(|c| c != '\n');
            self.rest = self.rest.trim_ascii_start();
        }
    }
}

/// The character that a backslash and the start of `rest` stand for.
fn unescaped(rest: &mut std::str::Chars) -> Option<char> {
    match rest.next()? {
        c @ ('\\' | '\'' | '"') => Some(c),
        'n' => Some('\n'),
        't' => Some('\t'),
        'x' => {
            let digits = String::from_iter(rest.take(2));
            u8::from_str_radix(&digits, 16).ok().map(char::from)
        }
        _ => None,
    }
}
