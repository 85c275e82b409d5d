//! Splits a line of a description into tokens, and parses the sums and conditions in it.

use std::ops::Range;

use super::{
    Expr, Mistake, Value,
    value::{MOST_DECIMALS, parse_number},
};
use crate::text::{inert, nearest};

/// Bounds the depth of an expression too.
const MOST_TOKENS: usize = 400;
const DEEPEST_BRACKETS: usize = 20;
const COMPARISONS: &[&str] = &["==", "!=", "<=", ">=", "<", ">"];
const LEVELS: [&[&str]; 5] = [
    &["or"],
    &["and"],
    COMPARISONS,
    &["+", "-"],
    &["*", "/", "%"],
];
const SUMS: usize = 3;
pub(super) const KEYWORDS: [&str; 10] = [
    "repeat", "times", "distinct", "where", "and", "or", "integer", "word", "text", "of",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    /// With this many decimals.
    Number(usize),
    Text,
    Truth,
    /// Several values under one name.
    List,
}

pub(super) struct Name<'a> {
    pub(super) name: &'a str,
    pub(super) field: usize,
    pub(super) of_type: Type,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    spans: Vec<Range<usize>>,
    pub(super) at: usize,
    depth: usize,
}

pub(super) type Parsed<T> = Result<T, Mistake>;

impl<'a> Tokens<'a> {
    /// The tokens in one line of `text`, up to a comment.
    pub(super) fn new(text: &'a str, line: Range<usize>) -> Parsed<Self> {
        let (mut spans, mut rest) = (Vec::new(), text[line.clone()].trim_start());
        while let Some(first) = rest.chars().next().filter(|&c| c != '#') {
            let start = line.end - rest.len();
            let fault = |title: &str, mend: &str| Mistake {
                span: start..line.end,
                title: title.into(),
                mend: mend.into(),
            };
            let run = |from: usize, is: fn(char) -> bool| {
                from + rest[from..].find(|c| !is(c)).unwrap_or(rest.len() - from)
            };
            let digits = |from| run(from, |c| c.is_ascii_digit() || c == '_');
            let length = match first {
                '"' | '\'' => {
                    2 + rest[1..]
                        .find(first)
                        .ok_or_else(|| fault("this text has no end", "close its quotes"))?
                }
                '“' | '”' | '‘' | '’' => {
                    return Err(fault(
                        "these are curly quotes",
                        "use straight quotes: \"...\"",
                    ));
                }
                '0'..='9' => match rest.as_bytes()[digits(0)..] {
                    [b'.', b'0'..=b'9', ..] => digits(digits(0) + 1),
                    [b',', b'0'..=b'9', ..]
                        if rest[digits(0) + 1..].starts_with('0')
                            && digits(digits(0) + 1) > digits(0) + 2 =>
                    {
                        return Err(fault(
                            "a number cannot hold a comma",
                            "write a decimal point, as in 0.00..9.99",
                        ));
                    }
                    _ => digits(0),
                },
                _ if first.is_alphabetic() || first == '_' => {
                    run(0, |c| c.is_alphanumeric() || c == '_')
                }
                _ if ["..", "==", "!=", "<=", ">="]
                    .iter()
                    .any(|pair| rest.starts_with(pair)) =>
                {
                    2
                }
                _ => first.len_utf8(),
            };
            if spans.len() == MOST_TOKENS {
                return Err(fault(
                    "this line is too long",
                    "shorten it, or use a `generator`",
                ));
            }
            spans.push(start..start + length);
            rest = rest[length..].trim_start();
        }
        Ok(Self {
            text,
            spans,
            at: 0,
            depth: 0,
        })
    }

    /// Empty at the end of the line.
    pub(super) fn peek(&self, ahead: usize) -> &'a str {
        self.spans
            .get(self.at + ahead)
            .map_or("", |span| &self.text[span.clone()])
    }

    pub(super) fn eat(&mut self, token: &str) -> bool {
        let found = self.peek(0) == token;
        self.at += usize::from(found);
        found
    }

    /// From token `from` to the last one taken, or else the next token.
    fn span(&self, from: usize) -> Range<usize> {
        let end = self.spans.last().map_or(0, |span| span.end);
        self.spans.get(from).map_or(end..end, |first| {
            first.start..self.spans[self.at.max(from + 1) - 1].end
        })
    }

    pub(super) fn source(&self, from: usize) -> String {
        inert(&self.text[self.span(from)])
    }

    pub(super) fn mistake<T>(
        &self,
        from: usize,
        title: impl Into<String>,
        mend: impl Into<String>,
    ) -> Parsed<T> {
        Err(Mistake {
            span: self.span(from),
            title: title.into(),
            mend: mend.into(),
        })
    }

    pub(super) fn unexpected<T>(&self, mend: &str) -> Parsed<T> {
        match self.peek(0) {
            "" => self.mistake(self.at, "this line ends too soon", mend),
            "=" => self.mistake(
                self.at,
                "`=` does not fit here",
                "write `:` after a name, and `==` to compare",
            ),
            token => self.mistake(
                self.at,
                format!("`{}` does not fit here", inert(token)),
                mend,
            ),
        }
    }

    /// A number with its decimals.
    pub(super) fn number(&mut self, names: &[Name]) -> Parsed<(Expr, usize)> {
        let from = self.at;
        match self.sum(names)? {
            (expr, Type::Number(decimals)) => Ok((expr, decimals)),
            _ => self.mistake(
                from,
                "this is not a number",
                "write a number, or the name of an earlier one",
            ),
        }
    }

    pub(super) fn sum(&mut self, names: &[Name]) -> Parsed<(Expr, Type)> {
        self.level(SUMS, names)
    }

    pub(super) fn condition(&mut self, names: &[Name]) -> Parsed<Expr> {
        let from = self.at;
        match self.level(0, names)? {
            (expr, Type::Truth) => Ok(expr),
            _ if self.peek(0) == "=" => self.unexpected(""),
            _ => self.mistake(
                from,
                "this is not a condition",
                "compare two values, as in: a < b",
            ),
        }
    }

    fn level(&mut self, level: usize, names: &[Name]) -> Parsed<(Expr, Type)> {
        let Some(operators) = LEVELS.get(level) else {
            return self.atom(names);
        };
        let from = self.at;
        let (mut expr, mut of_type) = self.level(level + 1, names)?;
        while let Some(operator) = operators
            .iter()
            .copied()
            .find(|operator| self.eat(operator))
        {
            let (right, right_type) = self.level(level + 1, names)?;
            of_type = match (operator, of_type, right_type) {
                ("and" | "or", Type::Truth, Type::Truth)
                | ("==" | "!=", Type::Text, Type::Text) => Type::Truth,
                (_, Type::Number(a), Type::Number(b)) if level >= SUMS => Type::Number(a.max(b)),
                (_, Type::Number(_), Type::Number(_)) if COMPARISONS.contains(&operator) => {
                    Type::Truth
                }
                _ => {
                    let mend = match (operator, of_type) {
                        ("and" | "or", _) | (_, Type::Truth) => {
                            "join whole comparisons, as in: a < b and b < c"
                        }
                        _ => "text can only be compared with text, by == or !=",
                    };
                    return self.mistake(
                        from,
                        format!("`{operator}` does not work on these two"),
                        mend,
                    );
                }
            };
            expr = Expr::Binary(operator, expr.into(), right.into());
        }
        Ok((expr, of_type))
    }

    fn atom(&mut self, names: &[Name]) -> Parsed<(Expr, Type)> {
        let (from, token) = (self.at, self.peek(0));
        if self.depth < DEEPEST_BRACKETS && (self.eat("(") || self.eat("-")) {
            self.depth += 1;
            let inner = if token == "(" {
                self.level(0, names)
            } else {
                self.atom(names)
            }?;
            self.depth -= 1;
            return match inner {
                _ if token == "(" && !self.eat(")") => self.unexpected("close the bracket"),
                _ if token == "(" => Ok(inner),
                (expr, of_type @ Type::Number(_)) => Ok((
                    Expr::Binary("-", Expr::Literal(Value::Number(0)).into(), expr.into()),
                    of_type,
                )),
                _ => self.mistake(from, "this is not a number", "remove the minus sign"),
            };
        }
        let atom = if let Some((number, decimals)) = parse_number(&token.replace('_', "")) {
            if decimals > MOST_DECIMALS || number > (10 as super::Number).pow(37) {
                return self.mistake(
                    from,
                    "this number is too long",
                    "use at most 28 digits and 9 decimals",
                );
            }
            (Expr::Literal(Value::Number(number)), Type::Number(decimals))
        } else if token.starts_with(['"', '\'']) {
            let text = token[1..token.len() - 1]
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            (Expr::Literal(Value::Text(text)), Type::Text)
        } else if let Some(name) = names.iter().rfind(|name| name.name == token) {
            if name.of_type == Type::List {
                return self.mistake(
                    from,
                    format!("`{token}` has several values"),
                    "use a name that has one",
                );
            }
            (Expr::Field(name.field), name.of_type)
        } else if is_name(token) {
            let mend = match nearest(token, names.iter().map(|name| name.name).chain(KEYWORDS)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => {
                    format!("name an earlier value, as in `{token}: 1..10`, or put text in quotes")
                }
            };
            return self.mistake(from, format!("there is no earlier value `{token}`"), mend);
        } else {
            return self.unexpected("write a value, such as 1..10, \"yes\" | \"no\", or word 1..8");
        };
        self.at += 1;
        Ok(atom)
    }
}

pub(super) fn is_name(token: &str) -> bool {
    token.starts_with(|c: char| c.is_alphabetic() || c == '_') && !KEYWORDS.contains(&token)
}
