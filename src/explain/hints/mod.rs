//! Diagnoses of a failure. A misleading hint is a fault, so each rule stays silent when unsure.

mod crash;
mod extra_text;
mod near_miss;
mod number_format;

pub(crate) use crash::diagnose_crash;

use crate::{
    compare::{Rules, any_order, words},
    verdict::Hint,
};

/// A wrong answer and what is known around it.
pub(crate) struct Mismatch<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) input: &'a str,
    pub(crate) expected: &'a str,
    pub(crate) output: &'a str,
    /// What other cases expect, trimmed. Printing one of these is a different answer, not a slip.
    pub(crate) known_answers: &'a [String],
}

/// Longer texts are diagnosed only by counting their lines.
const LONGEST_DIAGNOSED: usize = 64 * 1024;

impl Mismatch<'_> {
    pub(crate) fn diagnose(&self) -> Vec<Hint> {
        if self.output.trim().is_empty() {
            return if self.expected.trim().is_empty() {
                Vec::new()
            } else {
                vec![Hint::NoOutput]
            };
        }
        if self.rules.misses_final_newline(self.output.as_bytes())
            && self.rules.accepts_text(self.expected, self.output)
        {
            return vec![Hint::NoFinalNewline];
        }
        if self.is_other_answer(self.output) {
            return Vec::new();
        }
        if self.rules.any_order {
            return self.diagnose_unpaired();
        }
        if self.expected.len().max(self.output.len()) > LONGEST_DIAGNOSED {
            return self.line_count().into_iter().collect();
        }
        if let Some(hint) = number_format::diagnose(self).or_else(|| self.printed_list()) {
            return vec![hint];
        }
        let slips = near_miss::diagnose(self);
        if !slips.is_empty() {
            return slips;
        }
        let hint = extra_text::diagnose(self)
            .or_else(|| self.line_count())
            .or_else(|| self.value_count());
        hint.into_iter().collect()
    }

    /// Where a line stands says nothing, so only the lines without a counterpart are looked at.
    fn diagnose_unpaired(&self) -> Vec<Hint> {
        let left = any_order::unpaired(self.rules, self.expected, self.output);
        let join = |lines: &[(usize, &str)]| {
            lines
                .iter()
                .map(|(_, line)| format!("{line}\n"))
                .collect::<String>()
        };
        let (expected, output) = (&join(&left.expected), &join(&left.output));
        let in_order = Rules {
            any_order: false,
            ..*self.rules
        };
        match (left.expected.len(), left.output.len()) {
            (0, _) | (_, 0) => Vec::new(),
            _ if expected.len().max(output.len()) > LONGEST_DIAGNOSED => Vec::new(),
            (1, 1) => Mismatch {
                rules: &in_order,
                expected,
                output,
                ..*self
            }
            .diagnose(),
            _ => match self.printed_list() {
                Some(hint) => vec![hint],
                None => near_miss::slips(&Mismatch {
                    expected,
                    output,
                    ..*self
                })
                .unwrap_or_default(),
            },
        }
    }

    fn other_answers(&self) -> impl Iterator<Item = &str> {
        self.known_answers
            .iter()
            .map(String::as_str)
            .filter(|answer| *answer != self.expected.trim())
    }

    fn is_other_answer(&self, text: &str) -> bool {
        // Rows of symbols and bare numbers equal another case's answer by chance.
        has_word(text) && self.other_answers().any(|answer| answer == text.trim())
    }

    fn printed_list(&self) -> Option<Hint> {
        let is_list = |line: &str| {
            [('[', ']'), ('(', ')')]
                .iter()
                .any(|&(open, close)| line.starts_with(open) && line.ends_with(close))
                && (line.contains(',') || line.contains('\''))
        };
        let listed = self
            .output
            .trim()
            .lines()
            .last()
            .is_some_and(|line| is_list(line.trim()))
            && !self
                .output
                .lines()
                .any(|line| line.trim() == self.expected.trim());
        (listed && !self.expected.contains(['[', '('])).then_some(Hint::PrintedList)
    }

    /// Only when the shorter text is the start of the longer one.
    fn line_count(&self) -> Option<Hint> {
        let (wanted, got) = (
            || self.rules.lines(self.expected),
            || self.rules.lines(self.output),
        );
        let (expected, written) = (wanted().count(), got().count());
        if written == expected
            || !wanted()
                .zip(got())
                .all(|(a, b)| self.rules.accepts_text(a, b))
        {
            return None;
        }
        Some(if written < expected {
            Hint::MissingLines { written, expected }
        } else {
            Hint::ExtraLines { written, expected }
        })
    }

    /// For a single row of symbols or numbers, in which the values can be counted.
    fn value_count(&self) -> Option<Hint> {
        let count = |text: &str| {
            let is_value = |word: &str| word.chars().count() == 1 || word.parse::<i64>().is_ok();
            (text.trim().lines().count() == 1 && words(text).all(is_value))
                .then(|| words(text).count())
        };
        let (expected, written) = count(self.expected).zip(count(self.output))?;
        (expected != written && expected > 1 && written > 1)
            .then_some(Hint::ValueCount { written, expected })
    }
}

/// Whether the text has a word of two different letters, which a row of symbols has not.
fn has_word(text: &str) -> bool {
    text.chars()
        .zip(text.chars().skip(1))
        .any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
}

#[cfg(test)]
mod tests;
