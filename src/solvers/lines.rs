//! Reads lines of whole numbers, strictly.

use std::num::{IntErrorKind, ParseIntError};

use crate::{
    messages::{Message, message},
    text::{counted, inert, shorten},
};

const LONGEST_QUOTE: usize = 30;

/// Why an input breaks its exercise's rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) struct InvalidInput {
    pub(crate) line: usize,
    pub(crate) reason: Message,
}

impl InvalidInput {
    pub(crate) fn message(&self) -> Message {
        message!("input-at-line", line = self.line, reason = self.reason)
    }
}

/// An input that is being read.
pub(super) struct Lines<'a> {
    rest: std::str::Lines<'a>,
    /// Of the line that was read last.
    number: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: &'a str) -> Self {
        Self {
            rest: input.trim_end().lines(),
            number: 0,
        }
    }

    pub(super) fn has_more(&self) -> bool {
        self.rest.clone().next().is_some()
    }

    /// A refusal of the line that was read last.
    pub(super) fn invalid(&self, reason: String) -> InvalidInput {
        InvalidInput {
            line: self.number,
            reason: Message::verbatim(reason),
        }
    }

    /// Reads a line of `N` numbers. A refusal asks for `what`.
    pub(super) fn numbers<const N: usize>(&mut self, what: &str) -> Result<[i64; N], InvalidInput> {
        self.number += 1;
        let Some(line) = self.rest.next() else {
            return Err(self.invalid(format!("the input ends here; add a line with {what}")));
        };
        if line.contains("<-") || line.contains('←') {
            return Err(self.invalid("a `<--` remark is not input; remove it".into()));
        }
        let mut numbers = [0; N];
        let mut found = 0;
        for word in line.split_ascii_whitespace() {
            let number = match word.parse() {
                Ok(number) => number,
                Err(error) => return Err(self.invalid(not_a_number(word, &error, what))),
            };
            if let Some(slot) = numbers.get_mut(found) {
                *slot = number;
            }
            found += 1;
        }
        if found == 0 {
            return Err(self.invalid(format!("the line is blank; remove it, or write {what}")));
        }
        if found != N {
            let wanted = counted(N, "number", "numbers");
            return Err(self.invalid(format!("expected {wanted}, found {found}; write {what}")));
        }
        Ok(numbers)
    }

    /// Reads a line of columns or rows on a chess board.
    pub(super) fn coordinates<const N: usize>(
        &mut self,
        what: &str,
    ) -> Result<[i64; N], InvalidInput> {
        let numbers = self.numbers(what)?;
        for number in numbers {
            if !(1..=8).contains(&number) {
                return Err(self.invalid(format!("{number} is off the board; use 1 to 8")));
            }
        }
        Ok(numbers)
    }

    /// Refuses any line that is left.
    pub(super) fn finish(mut self) -> Result<(), InvalidInput> {
        let Some(blanks) = self.rest.position(|line| !line.trim().is_empty()) else {
            return Ok(());
        };
        let reason = format!("the input is {} lines long; remove the rest", self.number);
        Err(InvalidInput {
            line: self.number + blanks + 1,
            reason: Message::verbatim(reason),
        })
    }
}

fn not_a_number(word: &str, error: &ParseIntError, what: &str) -> String {
    let fault = match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => "is too large",
        _ if word.contains(char::is_whitespace) => {
            "holds a special space, such as a no-break space"
        }
        _ => "is not a whole number",
    };
    let quoted = inert(&shorten(word, LONGEST_QUOTE));
    format!("`{quoted}` {fault}; write {what}")
}
