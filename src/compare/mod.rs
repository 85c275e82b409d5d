//! Decides whether an output is the expected one, and describes how it differs.

pub(crate) mod any_order;
pub(crate) mod diff;
pub(crate) mod numbers;
#[cfg(test)]
mod tests;
mod tolerance;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Which white space counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    /// Ignores line ends, spaces ending a line and blank lines ending the output.
    #[default]
    Lines,
    /// Ignores only the kind of line end and a missing last one, which expected.txt cannot express.
    Exact,
    /// Ignores how much white space separates the words.
    Tokens,
    /// Like `Exact`, but ignores white space at the very end.
    Trimmed,
    /// Ignores all white space.
    Characters,
}

/// How an output is held against the expected one: the `[compare]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Rules {
    pub(crate) mode: Mode,
    pub(crate) ignore_case: bool,
    /// Narrows `ignore_case` to the letters A to Z.
    pub(crate) ascii_case_only: bool,
    pub(crate) any_order: bool,
    /// Left out when it is off, so that the fingerprints of stored results stay the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) ignore_blank_lines: bool,
    /// An output must end its last line.
    pub(crate) final_newline: bool,
    /// Absolute or relative, for numbers anywhere in a line, unless both are whole.
    pub(crate) float_tolerance: Option<f64>,
    /// These two are for words that are a number, whole or not. Meeting either is enough.
    pub(crate) absolute_tolerance: Option<f64>,
    pub(crate) relative_tolerance: Option<f64>,
    /// An output that is one number is compared by its value, rounded to `round_to` decimals.
    pub(crate) as_number: bool,
    pub(crate) round_to: Option<u8>,
    /// With these, the rules above are only for texts.
    pub(crate) returns: Option<ReturnRules>,
}

/// How a returned value is held against the expected one: the `[returns]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct ReturnRules {
    /// 2.0 is not 2.
    pub(crate) exact_types: bool,
    /// A tuple will do where a list is expected.
    pub(crate) tuple_for_list: bool,
    pub(crate) absolute_tolerance: Option<f64>,
    pub(crate) relative_tolerance: Option<f64>,
}

/// A line with its number, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NumberedLine<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// Not Unicode's white space: a no-break space is a difference.
pub(crate) fn is_space(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\x0b'
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

impl Rules {
    pub(crate) fn accepts(&self, expected: &str, output: &[u8]) -> bool {
        if expected.as_bytes() == output {
            return true;
        }
        !self.misses_final_newline(output)
            && std::str::from_utf8(output).is_ok_and(|output| self.accepts_text(expected, output))
    }

    pub(crate) fn accepts_text(&self, expected: &str, output: &str) -> bool {
        if self.as_number && numbers::have_one_value(expected, output, self.round_to) {
            return true;
        }
        if self.any_order {
            return any_order::accepts(self, expected, output);
        }
        match self.mode {
            Mode::Tokens => self.all_match(words(expected), words(output)),
            Mode::Characters => self.line_matches(expected, output),
            Mode::Lines | Mode::Exact | Mode::Trimmed => {
                self.all_match(self.lines(expected), self.lines(output))
            }
        }
    }

    pub(crate) fn misses_final_newline(&self, output: &[u8]) -> bool {
        self.final_newline && output.last().is_some_and(|&last| last != b'\n')
    }

    fn line_matches(&self, expected: &str, output: &str) -> bool {
        match self.mode {
            Mode::Tokens => self.all_match(words(expected), words(output)),
            Mode::Characters => {
                let expected_joined = expected.replace(is_space, "");
                let output_joined = output.replace(is_space, "");
                // Joining runs numbers together, so a tolerance needs the separate words.
                self.piece_matches(&expected_joined, &output_joined)
                    || self.all_match(words(expected), words(output))
            }
            Mode::Lines | Mode::Exact | Mode::Trimmed => self.piece_matches(expected, output),
        }
    }

    fn has_tolerance(&self) -> bool {
        self.float_tolerance.is_some() || self.has_word_tolerance()
    }

    fn has_word_tolerance(&self) -> bool {
        self.absolute_tolerance.is_some() || self.relative_tolerance.is_some()
    }

    /// The lines of a text, less what the rules ignore.
    pub(crate) fn lines<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.numbered_lines(text).map(|line| line.text)
    }

    /// Each line has its number in the text, in which ignored lines count too.
    fn numbered_lines<'a>(
        &self,
        text: &'a str,
    ) -> impl Iterator<Item = NumberedLine<'a>> + use<'a> {
        let keeps_blank = !self.ignore_blank_lines;
        (1..)
            .zip(self.trimmed_lines(text))
            .map(|(number, text)| NumberedLine { number, text })
            .filter(move |line| keeps_blank || !is_blank(line.text))
    }

    /// The lines of a text, less what the mode ignores.
    fn trimmed_lines<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let keeps_spaces = matches!(self.mode, Mode::Exact | Mode::Trimmed);
        let text = if self.mode == Mode::Exact {
            text
        } else {
            text.trim_end_matches(is_space)
        };
        text.lines().map(move |line| {
            if keeps_spaces {
                line
            } else {
                line.trim_end_matches(is_space)
            }
        })
    }

    fn all_match<'a>(
        &self,
        expected: impl Iterator<Item = &'a str>,
        mut output: impl Iterator<Item = &'a str>,
    ) -> bool {
        for wanted in expected {
            match output.next() {
                Some(got) if self.piece_matches(wanted, got) => {}
                _ => return false,
            }
        }
        output.next().is_none()
    }

    /// Compares one line or one word, in which all white space counts.
    pub(crate) fn piece_matches(&self, expected: &str, output: &str) -> bool {
        let expected = self.fold_case(expected);
        let output = self.fold_case(output);
        if expected == output {
            return true;
        }
        if self.has_word_tolerance() {
            return numbers::words_are_close(self, &expected, &output);
        }
        match self.float_tolerance {
            Some(tolerance) => numbers::are_close(&expected, &output, tolerance),
            None => false,
        }
    }

    pub(crate) fn fold_case<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if !self.ignore_case {
            text.into()
        } else if self.ascii_case_only {
            text.to_ascii_lowercase().into()
        } else {
            text.to_lowercase().into()
        }
    }
}
