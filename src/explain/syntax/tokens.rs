//! Cuts Python source into tokens, however broken it is.

pub(super) const KEYWORDS: [&str; 35] = [
    "if", "in", "is", "else", "elif", "for", "while", "def", "return", "and", "or", "not",
    "import", "from", "class", "try", "except", "finally", "with", "as", "lambda", "break",
    "continue", "pass", "del", "global", "nonlocal", "raise", "assert", "yield", "async", "await",
    "True", "False", "None",
];

/// The longest come first.
const LONG_SYMBOLS: [&str; 24] = [
    "**=", "//=", ">>=", "<<=", "...", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "&=",
    "|=", "^=", "@=", ":=", "->", "**", "//", "<<", ">>",
];
const SHORT_SYMBOLS: &str = "()[]{}+-*/%@&|^~<>=.,:;!";
const TEXT_PREFIXES: [&str; 11] = ["r", "b", "f", "u", "t", "rb", "br", "rf", "fr", "rt", "tr"];
pub(super) const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Name,
    Keyword,
    Number,
    Text,
    UnclosedText,
    Symbol,
    /// A character that means nothing in Python.
    Stray,
}

/// A word, a value or a sign.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) class: Class,
    pub(crate) text: &'a str,
    /// From 1.
    pub(crate) line: usize,
    /// The blanks before it, if it is the first on a line that no backslash joins to the last.
    pub(crate) indent: Option<&'a str>,
    /// Whether it touches the token before it.
    pub(super) is_glued: bool,
}

impl<'a> Token<'a> {
    /// A token that is not in the source, to try a mend with.
    pub(super) fn made(text: &'a str) -> Self {
        Self {
            class: first_token(text).0,
            text,
            line: 0,
            indent: None,
            is_glued: false,
        }
    }

    pub(crate) fn opens(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub(crate) fn closes(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }

    /// A name, a number, a text or a constant.
    pub(super) fn is_value(&self) -> bool {
        matches!(self.class, Class::Name | Class::Number | Class::Text)
            || matches!(self.text, "True" | "False" | "None" | "...")
    }

    pub(super) fn ends_value(&self) -> bool {
        self.is_value() || self.closes()
    }

    /// A text from its opening quote on, without a prefix such as `f`.
    pub(super) fn quoted(&self) -> &'a str {
        self.text.trim_start_matches(char::is_alphabetic)
    }
}

pub(crate) fn tokenize(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = source;
    let mut line = 1;
    let mut starts_line = true;
    let mut is_glued = false;
    loop {
        let after_blanks = rest.trim_start_matches([' ', '\t', '\x0c', '\r']);
        let blanks = &rest[..rest.len() - after_blanks.len()];
        rest = after_blanks;
        if rest.is_empty() {
            return tokens;
        }
        if rest.starts_with('#') {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if let Some(next_line) = rest.strip_prefix('\n').or(rest.strip_prefix("\\\n")) {
            starts_line |= rest.starts_with('\n');
            rest = next_line;
            line += 1;
            is_glued = false;
        } else {
            let (class, length) = first_token(rest);
            let (text, after) = rest.split_at(length);
            tokens.push(Token {
                class,
                text,
                line,
                indent: starts_line.then_some(blanks),
                is_glued: is_glued && blanks.is_empty(),
            });
            rest = after;
            line += text.matches('\n').count();
            starts_line = false;
            is_glued = true;
        }
    }
}

/// The class and the length of the token with which `code` starts.
fn first_token(code: &str) -> (Class, usize) {
    let first = code.chars().next().unwrap_or_default();
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    if starts_with_digit(code.strip_prefix('.').unwrap_or(code)) {
        return (Class::Number, number_length(code));
    }
    let word = &code[..code.find(|c| !is_in_word(c)).unwrap_or(code.len())];
    let is_prefix = word.is_empty() || TEXT_PREFIXES.contains(&word.to_lowercase().as_str());
    if is_prefix && code[word.len()..].starts_with(['"', '\'']) {
        return text_token(code, word.len());
    }
    if KEYWORDS.contains(&word) {
        return (Class::Keyword, word.len());
    }
    if !word.is_empty() {
        return (Class::Name, word.len());
    }
    match LONG_SYMBOLS.iter().find(|&long| code.starts_with(long)) {
        Some(symbol) => (Class::Symbol, symbol.len()),
        None if SHORT_SYMBOLS.contains(first) => (Class::Symbol, 1),
        None => (Class::Stray, first.len_utf8()),
    }
}

fn is_in_word(c: char) -> bool {
    let is_accent = ('\u{300}'..='\u{36f}').contains(&c);
    c.is_alphabetic() || c.is_ascii_digit() || c == '_' || is_accent
}

fn number_length(code: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_digit() || c == '_';
    let mut rest = code;
    if matches!(code.get(..2), Some("0x" | "0X" | "0b" | "0B" | "0o" | "0O")) {
        rest = code[2..].trim_start_matches(|c: char| c.is_ascii_hexdigit() || c == '_');
        return code.len() - rest.len();
    }
    rest = rest.trim_start_matches(is_digit);
    if let Some(decimals) = rest.strip_prefix('.') {
        rest = decimals.trim_start_matches(is_digit);
    }
    if let Some(signed) = rest.strip_prefix(['e', 'E']) {
        let exponent = signed.strip_prefix(['+', '-']).unwrap_or(signed);
        if exponent.starts_with(is_digit) {
            rest = exponent.trim_start_matches(is_digit);
        }
    }
    code.len() - rest.strip_prefix(['j', 'J']).unwrap_or(rest).len()
}

/// The opening quote is at `start`. A text that is not closed takes the rest of its line.
fn text_token(code: &str, start: usize) -> (Class, usize) {
    let opening = &code[start..];
    let triple = TRIPLE_QUOTES.into_iter().find(|it| opening.starts_with(it));
    let quote = triple.unwrap_or(&opening[..1]);
    let mut is_escaped = false;
    let inside = start + quote.len();
    for (offset, c) in code[inside..].char_indices() {
        let position = inside + offset;
        if is_escaped {
            is_escaped = false;
        } else if code[position..].starts_with(quote) {
            return (Class::Text, position + quote.len());
        } else if c == '\n' && triple.is_none() {
            return (Class::UnclosedText, position);
        } else {
            is_escaped = c == '\\';
        }
    }
    (Class::UnclosedText, code.len())
}
