//! Splits a line of a description into tokens, and points at the ones that are wrong.

use std::ops::Range;

use crate::text::inert;

/// Bounds the depth of an expression too.
const MOST_TOKENS: usize = 400;
const DOUBLE_SIGNS: [&str; 5] = ["..", "==", "!=", "<=", ">="];
pub(super) const KEYWORDS: [&str; 10] = [
    "repeat", "times", "distinct", "where", "and", "or", "integer", "word", "text", "of",
];

/// These mean something in a call only, so they are free as names elsewhere.
pub(super) const CALL_KEYWORDS: [&str; 11] = [
    "list", "tuple", "set", "dict", "grid", "sorted", "boolean", "len", "True", "False", "None",
];

/// What is wrong in a description, and the mend.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) span: Range<usize>,
    pub(crate) title: String,
    pub(crate) mend: String,
}

impl Mistake {
    pub(super) fn new(span: Range<usize>, title: &str, mend: &str) -> Self {
        Self {
            span,
            title: title.to_owned(),
            mend: mend.to_owned(),
        }
    }
}

pub(super) type Parsed<T> = Result<T, Mistake>;

/// The tokens of one line, and how far they have been taken.
pub(super) struct Tokens<'a> {
    /// The whole description.
    text: &'a str,
    spans: Vec<Range<usize>>,
    /// The index of the next token.
    pub(super) at: usize,
    /// The line is a call, so its values are Python's.
    pub(super) is_in_call: bool,
}

impl<'a> Tokens<'a> {
    /// The tokens in one line of `text`, up to a comment.
    pub(super) fn new(text: &'a str, line: Range<usize>) -> Parsed<Self> {
        let mut spans = Vec::new();
        let mut rest = text[line.clone()].trim_start();
        while let Some(first) = rest.chars().next()
            && first != '#'
        {
            let start = line.end - rest.len();
            let length = token_length(rest, first, start..line.end)?;
            if spans.len() == MOST_TOKENS {
                let mend = "shorten it, or use a `generator`";
                return Err(Mistake::new(start..line.end, "this line is too long", mend));
            }
            spans.push(start..start + length);
            rest = rest[length..].trim_start();
        }
        Ok(Self {
            text,
            spans,
            at: 0,
            is_in_call: false,
        })
    }

    /// The next token, which is empty at the end of the line.
    pub(super) fn peek(&self) -> &'a str {
        self.token(self.at)
    }

    pub(super) fn peek_second(&self) -> &'a str {
        self.peek_ahead(1)
    }

    pub(super) fn peek_ahead(&self, tokens: usize) -> &'a str {
        self.token(self.at + tokens)
    }

    fn token(&self, index: usize) -> &'a str {
        match self.spans.get(index) {
            Some(span) => &self.text[span.clone()],
            None => "",
        }
    }

    pub(super) fn are_done(&self) -> bool {
        self.at >= self.spans.len()
    }

    pub(super) fn advance(&mut self) {
        self.at += 1;
    }

    /// Takes the next token if it is this one.
    pub(super) fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        if found {
            self.advance();
        }
        found
    }

    /// From token `from` to the last one taken, and at least that one token.
    fn span(&self, from: usize) -> Range<usize> {
        let Some(first) = self.spans.get(from) else {
            let end_of_line = self.spans.last().map_or(0, |span| span.end);
            return end_of_line..end_of_line;
        };
        let last = if self.at > from { self.at - 1 } else { from };
        first.start..self.spans[last].end
    }

    /// The text from token `from` to here, for a message.
    pub(super) fn source(&self, from: usize) -> String {
        inert(&self.text[self.span(from)])
    }

    /// Refuses the tokens from `from` to here.
    pub(super) fn refuse<T>(&self, from: usize, title: &str, mend: &str) -> Parsed<T> {
        Err(Mistake::new(self.span(from), title, mend))
    }

    /// Refuses the next token.
    pub(super) fn unexpected<T>(&self, mend: &str) -> Parsed<T> {
        let title = match self.peek() {
            "" => "this line ends too soon".to_owned(),
            "=" => return self.stray_equals_sign(),
            token => format!("`{}` does not fit here", inert(token)),
        };
        self.refuse(self.at, &title, mend)
    }

    pub(super) fn stray_equals_sign<T>(&self) -> Parsed<T> {
        let mend = "write `:` after a name, and `==` to compare";
        self.refuse(self.at, "`=` does not fit here", mend)
    }
}

/// The length of the first token in `rest`, which starts with `first` and lies at `span`.
fn token_length(rest: &str, first: char, span: Range<usize>) -> Parsed<usize> {
    let refuse = |title, mend| Err(Mistake::new(span, title, mend));
    match first {
        '"' | '\'' => match rest[1..].find(first) {
            Some(between_quotes) => Ok(between_quotes + 2),
            None => refuse("this text has no end", "close its quotes"),
        },
        '“' | '”' | '‘' | '’' => {
            refuse("these are curly quotes", "use straight quotes: \"...\"")
        }
        '0'..='9' if has_decimal_comma(rest) => {
            let mend = "write a decimal point, as in 0.00..9.99";
            refuse("a number cannot hold a comma", mend)
        }
        '0'..='9' => Ok(rest.len() - past_number(rest).len()),
        _ if starts_name(first) => Ok(rest.len() - rest.trim_start_matches(continues_name).len()),
        _ if DOUBLE_SIGNS.iter().any(|sign| rest.starts_with(sign)) => Ok(2),
        _ => Ok(first.len_utf8()),
    }
}

fn past_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_')
}

fn past_number(text: &str) -> &str {
    let past_whole = past_digits(text);
    match past_whole.as_bytes() {
        [b'.', b'0'..=b'9', ..] => past_digits(&past_whole[1..]),
        _ => past_whole,
    }
}

/// `1,5` may be two values, but nobody writes the second value of `0,00` like that.
fn has_decimal_comma(text: &str) -> bool {
    let past_whole = past_digits(text).as_bytes();
    matches!(past_whole, [b',', b'0', b'0'..=b'9' | b'_', ..])
}

fn starts_name(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn continues_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(super) fn is_name_or_keyword(token: &str) -> bool {
    token.starts_with(starts_name)
}
