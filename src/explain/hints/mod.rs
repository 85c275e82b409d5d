//! Diagnoses of a failure. A misleading hint is a fault, so each rule stays silent when unsure.

mod chance;
mod counts;
mod crash;
mod extra_text;
mod near_miss;
mod number_format;
mod printed_list;
#[cfg(test)]
mod tests;
mod typo;

pub(crate) use chance::drop_chance_hints;
pub(crate) use crash::diagnose_crash;

use crate::{
    compare::{NumberedLine, Rules, any_order, numbers::is_digit},
    verdict::Hint,
};

/// A wrong answer and what is known around it.
pub(crate) struct Mismatch<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) input: &'a str,
    pub(crate) expected: &'a str,
    pub(crate) output: &'a str,
    /// What other cases expect, trimmed. Printing one of these is another answer, not a slip.
    pub(crate) known_answers: &'a [String],
}

/// Longer texts are diagnosed only by counting their lines.
const LONGEST_DIAGNOSED: usize = 64 * 1024;

impl Mismatch<'_> {
    pub(crate) fn diagnose(&self) -> Vec<Hint> {
        let mut hints = self.diagnose_text();
        if let Some(flood) = counts::flood(self)
            && !hints.contains(&flood)
        {
            // Among so many lines, the answer is there by chance, unless it is the last.
            if !self.output.trim_end().ends_with(self.expected.trim()) {
                hints.retain(|hint| !matches!(hint, Hint::ExtraText { .. }));
            }
            hints.insert(0, flood);
        }
        hints
    }

    fn diagnose_text(&self) -> Vec<Hint> {
        if self.output.trim().is_empty() {
            if self.expected.trim().is_empty() {
                return Vec::new();
            }
            return vec![Hint::NoOutput];
        }
        if self.rules.misses_final_newline(self.output.as_bytes())
            && self.rules.accepts_text(self.expected, self.output)
        {
            return vec![Hint::NoFinalNewline];
        }
        if self.is_other_answer(self.output) || near_miss::is_other_character(self) {
            return Vec::new();
        }
        if self.rules.ignore_blank_lines {
            return self.diagnose_without_blank_lines();
        }
        if self.rules.any_order {
            return self.diagnose_unpaired();
        }
        if self.is_too_long() {
            return Vec::from_iter(counts::of_lines(self));
        }
        if let Some(hint) = number_format::diagnose(self) {
            return vec![hint];
        }
        if printed_list::is_printed(self) {
            return vec![Hint::PrintedList];
        }
        if let Some(slips) = near_miss::slips(self) {
            return slips;
        }
        let rules = [
            near_miss::printed_nul,
            near_miss::line_layout,
            near_miss::look_alike,
            typo::diagnose,
            near_miss::one_sign,
            extra_text::diagnose,
            counts::of_lines,
            counts::of_values,
        ];
        let first_to_speak = rules.iter().find_map(|rule| rule(self));
        Vec::from_iter(first_to_speak)
    }

    fn diagnose_without_blank_lines(&self) -> Vec<Hint> {
        let filled_lines = |text| Vec::from_iter(self.rules.lines(text)).join("\n") + "\n";
        let rest = Mismatch {
            rules: &Rules {
                ignore_blank_lines: false,
                ..*self.rules
            },
            expected: &filled_lines(self.expected),
            output: &filled_lines(self.output),
            ..*self
        };
        rest.diagnose()
    }

    /// Where a line stands says nothing, so only the lines without a counterpart are looked at.
    fn diagnose_unpaired(&self) -> Vec<Hint> {
        let left = any_order::unpaired(self.rules, self.expected, self.output);
        let rest = Mismatch {
            expected: &joined(&left.expected),
            output: &joined(&left.output),
            ..*self
        };
        if left.expected.is_empty() || left.output.is_empty() || rest.is_too_long() {
            return Vec::new();
        }
        if left.expected.len() == 1 && left.output.len() == 1 {
            let rules = &Rules {
                any_order: false,
                ..*self.rules
            };
            return Mismatch { rules, ..rest }.diagnose();
        }
        if printed_list::is_printed(self) {
            return vec![Hint::PrintedList];
        }
        near_miss::slips(&rest).unwrap_or_default()
    }

    fn is_too_long(&self) -> bool {
        self.expected.len().max(self.output.len()) > LONGEST_DIAGNOSED
    }

    fn other_answers(&self) -> impl Iterator<Item = &str> {
        let answers = self.known_answers.iter().map(String::as_str);
        answers.filter(|answer| *answer != self.expected.trim())
    }

    fn is_other_answer(&self, text: &str) -> bool {
        // Rows of symbols and bare numbers equal another case's answer by chance.
        has_word(text) && self.other_answers().any(|answer| answer == text.trim())
    }
}

fn joined(lines: &[NumberedLine]) -> String {
    let mut text = String::new();
    for line in lines {
        text.push_str(line.text);
        text.push('\n');
    }
    text
}

/// Whether the text has a word of two different letters, which a row of symbols has not.
fn has_word(text: &str) -> bool {
    let mut neighbours = text.chars().zip(text.chars().skip(1));
    neighbours.any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
}
