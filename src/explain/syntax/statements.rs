//! Groups tokens into statements: lines of code, with the lines that brackets join to them.

use super::tokens::{Class, Token};

/// Keywords that are never found inside brackets.
const STATEMENT_STARTS: [&str; 13] = [
    "def", "class", "return", "while", "elif", "try", "except", "finally", "import", "with",
    "break", "continue", "pass",
];

/// A statement, or the first line of a block. It has at least one token.
#[derive(Clone, Copy)]
pub(super) struct Statement<'a> {
    pub(super) tokens: &'a [Token<'a>],
}

impl<'a> Statement<'a> {
    pub(super) fn line(&self) -> usize {
        self.tokens[0].line
    }

    pub(super) fn first_word(&self) -> &'a str {
        self.tokens[0].text
    }

    pub(super) fn blanks(&self) -> &'a str {
        self.tokens[0].indent.unwrap_or_default()
    }

    /// In columns, counted as Python does.
    pub(super) fn indent(&self) -> usize {
        const TAB: usize = 8;
        let mut columns = 0;
        for blank in self.blanks().chars() {
            columns += if blank == '\t' {
                TAB - columns % TAB
            } else {
                1
            };
        }
        columns
    }

    pub(super) fn opens_block(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.text == ":")
    }

    /// Without the later statements that a bracket which was left open has swallowed.
    pub(super) fn as_meant(self) -> Self {
        let opened = self.tokens.iter().filter(|token| token.opens()).count();
        let closed = self.tokens.iter().filter(|token| token.closes()).count();
        let is_left_open = opened > closed;
        for position in 1..self.tokens.len() {
            let (before, token) = (self.tokens[position - 1], self.tokens[position]);
            let Some(blanks) = token.indent else {
                continue;
            };
            let is_deeper = blanks.len() > self.blanks().len();
            let goes_on = token.closes() || !before.ends_value() || is_deeper;
            if STATEMENT_STARTS.contains(&token.text) || (is_left_open && !goes_on) {
                let tokens = &self.tokens[..position];
                return Self { tokens };
            }
        }
        self
    }
}

pub(super) fn statements<'a>(tokens: &'a [Token<'a>]) -> Vec<Statement<'a>> {
    let mut statements = Vec::new();
    let mut start = 0;
    let mut depth: usize = 0;
    for (position, token) in tokens.iter().enumerate() {
        if token.opens() {
            depth += 1;
        } else if token.closes() {
            depth = depth.saturating_sub(1);
        } else if token.class == Class::UnclosedText {
            // It has probably swallowed the closing brackets.
            depth = 0;
        }
        let next = tokens.get(position + 1);
        if next.is_none_or(|next| depth == 0 && next.indent.is_some()) {
            let tokens = &tokens[start..=position];
            statements.push(Statement { tokens });
            start = position + 1;
        }
    }
    statements
}
