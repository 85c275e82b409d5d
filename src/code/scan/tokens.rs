//! Cuts source code into tokens. Comments are dropped, and a literal is one token.

use super::Dialect;

/// The longer come first.
const SIGNS: [&str; 13] = [
    "...", "::", "->", "=>", "==", "!=", "<=", "<<", "&&", "||", "++", "--", "?.",
];
/// After these words of JavaScript, a slash starts a pattern.
const BEFORE_A_VALUE: [&str; 7] = ["return", "typeof", "case", "in", "of", "else", "yield"];
const RAW_PREFIXES: [&str; 5] = ["R", "LR", "uR", "UR", "u8R"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Sign,
    Literal,
    /// Such as `#define`. An `#include` runs to the end of its line.
    Directive,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    /// In bytes.
    pub(crate) offset: usize,
    pub(crate) line: usize,
}

pub(super) fn tokens(source: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut lexer = Lexer {
        dialect,
        tokens: Vec::new(),
        braces: Vec::new(),
    };
    let mut offset = 0;
    let mut line = 1;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let (kind, length) = match lexer.ignored(rest, first) {
            Some(length) => (None, length),
            None => {
                let (kind, length) = lexer.next(rest, first);
                (Some(kind), length)
            }
        };
        let text = &rest[..length];
        if let Some(kind) = kind {
            lexer.tokens.push(Token {
                kind,
                text,
                offset,
                line,
            });
        }
        line += text.matches('\n').count();
        offset += length;
    }
    lexer.tokens
}

struct Lexer<'a> {
    dialect: Dialect,
    tokens: Vec<Token<'a>>,
    braces: Vec<Brace>,
}

/// What an open brace belongs to.
#[derive(PartialEq)]
enum Brace {
    Code,
    /// JavaScript's `${`, after which the text of a template goes on.
    Template,
}

impl Lexer<'_> {
    /// The length of the space or comment that `rest` starts with.
    fn ignored(&self, rest: &str, first: char) -> Option<usize> {
        if first.is_whitespace() {
            return Some(first.len_utf8());
        }
        if rest.starts_with("//") || rest.starts_with("#!") {
            return Some(self.line_length(rest));
        }
        if let Some(inside) = rest.strip_prefix("/*") {
            return Some(
                inside
                    .find("*/")
                    .map_or(rest.len(), |end| end + "/**/".len()),
            );
        }
        if self.dialect.has_preprocessor() && rest.starts_with("#if 0") {
            return Some(disabled_length(rest));
        }
        None
    }

    /// In C, a backslash joins the next line to this one.
    fn line_length(&self, rest: &str) -> usize {
        for (end, _) in rest.match_indices('\n') {
            if !(self.dialect.has_preprocessor() && rest[..end].ends_with('\\')) {
                return end;
            }
        }
        rest.len()
    }

    fn next(&mut self, rest: &str, first: char) -> (Kind, usize) {
        let is_script = self.dialect == Dialect::JavaScript;
        match first {
            '#' if self.dialect.has_preprocessor() => (Kind::Directive, directive_length(rest)),
            '"' if self.dialect == Dialect::Java && rest.starts_with("\"\"\"") => {
                (Kind::Literal, quoted_length(rest, "\"\"\""))
            }
            '"' | '\'' => (Kind::Literal, quoted_length(rest, &rest[..1])),
            '`' if is_script => (Kind::Literal, self.template_length(rest)),
            '/' if is_script && self.expects_value() => (Kind::Literal, pattern_length(rest)),
            '{' => {
                self.braces.push(Brace::Code);
                (Kind::Sign, 1)
            }
            '}' => match self.braces.pop() {
                Some(Brace::Template) => (Kind::Literal, self.template_length(rest)),
                _ => (Kind::Sign, 1),
            },
            '0'..='9' => (Kind::Literal, self.number_length(rest)),
            _ if is_in_word(first) => self.word(rest),
            _ => {
                let sign = SIGNS.iter().find(|sign| rest.starts_with(**sign));
                (Kind::Sign, sign.map_or(first.len_utf8(), |sign| sign.len()))
            }
        }
    }

    fn word(&self, rest: &str) -> (Kind, usize) {
        let length = length_while(rest, is_in_word);
        let (word, after) = rest.split_at(length);
        if self.dialect.has_preprocessor()
            && RAW_PREFIXES.contains(&word)
            && let Some(inside) = after.strip_prefix('"')
            && let Some((mark, _)) = inside.split_once('(')
        {
            let closing = format!("){mark}\"");
            let end = rest.find(&closing).map(|end| end + closing.len());
            return (Kind::Literal, end.unwrap_or(rest.len()));
        }
        (Kind::Word, length)
    }

    /// C++ writes a thousand as `1'000`.
    fn number_length(&self, rest: &str) -> usize {
        let has_separators = self.dialect.has_preprocessor();
        length_while(rest, |c| is_in_word(c) || (has_separators && c == '\''))
    }

    /// From a backtick or a closing brace, to the next backtick or `${`.
    fn template_length(&mut self, rest: &str) -> usize {
        let mut characters = rest.char_indices().skip(1);
        while let Some((at, character)) = characters.next() {
            match character {
                '\\' => _ = characters.next(),
                '`' => return at + 1,
                '$' if rest[at..].starts_with("${") => {
                    self.braces.push(Brace::Template);
                    return at + "${".len();
                }
                _ => {}
            }
        }
        rest.len()
    }

    fn expects_value(&self) -> bool {
        let Some(last) = self.tokens.last() else {
            return true;
        };
        match last.kind {
            Kind::Word => BEFORE_A_VALUE.contains(&last.text),
            Kind::Sign => ![")", "]", "++", "--"].contains(&last.text),
            Kind::Literal | Kind::Directive => last.text.ends_with("${"),
        }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn length_while(text: &str, goes_on: impl Fn(char) -> bool) -> usize {
    text.find(|c| !goes_on(c)).unwrap_or(text.len())
}

/// An ordinary quote that is never closed ends with its line.
fn quoted_length(rest: &str, quote: &str) -> usize {
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if quote.len() == 1 => return at,
            _ if rest[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    rest.len()
}

/// A regular expression of JavaScript, with its flags.
fn pattern_length(rest: &str) -> usize {
    let mut is_in_class = false;
    let mut characters = rest.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '[' => is_in_class = true,
            ']' => is_in_class = false,
            '/' if !is_in_class => return at + 1 + length_while(&rest[at + 1..], is_in_word),
            '\n' => return at,
            _ => {}
        }
    }
    rest.len()
}

fn directive_length(rest: &str) -> usize {
    let name_start = 1 + length_while(&rest[1..], |c| c == ' ' || c == '\t');
    let name_end = name_start + length_while(&rest[name_start..], is_in_word);
    match &rest[name_start..name_end] {
        "include" | "pragma" | "error" | "warning" => {
            let line = &rest[..length_while(rest, |c| c != '\n')];
            line.find("/*").unwrap_or(line.len())
        }
        _ => name_end,
    }
}

/// From `#if 0` to the line that ends it, which is how C comments out a block.
fn disabled_length(rest: &str) -> usize {
    let mut depth = 0;
    let mut length = 0;
    for line in rest.split_inclusive('\n') {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default();
        let directive = directive.trim_start();
        if directive.starts_with("if") {
            depth += 1;
        } else if depth == 1 && (directive.starts_with("el") || directive.starts_with("endif")) {
            break;
        } else if directive.starts_with("endif") {
            depth -= 1;
        }
        length += line.len();
    }
    length
}
