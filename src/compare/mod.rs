//! Decides whether an output is the expected one, and describes how it differs. Nothing here does I/O.

pub(crate) mod any_order;
pub(crate) mod diff;
pub(crate) mod numbers;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    /// Ignores line ends, spaces ending a line and blank lines ending the output.
    #[default]
    Lines,
    /// Ignores only the kind of line end and a missing last one, which an expected.txt cannot express.
    Exact,
    /// Ignores how much white space separates the words.
    Tokens,
    /// Like `Exact`, but ignores white space at the very end.
    Trimmed,
    /// Ignores all white space.
    Characters,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Rules {
    pub(crate) mode: Mode,
    pub(crate) ignore_case: bool,
    /// Narrows `ignore_case` to the letters A to Z.
    pub(crate) ascii_case_only: bool,
    pub(crate) any_order: bool,
    /// An output must end its last line.
    pub(crate) final_newline: bool,
    pub(crate) float_tolerance: Option<f64>,
    /// These two are for words that are a number, whole or not. Meeting either is enough.
    pub(crate) absolute_tolerance: Option<f64>,
    pub(crate) relative_tolerance: Option<f64>,
    /// An output that is one number is compared by its value, rounded to `round_to` decimals.
    pub(crate) as_number: bool,
    pub(crate) round_to: Option<u8>,
}

/// Not Unicode's white space: a no-break space is a difference.
pub(crate) fn is_space(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\x0b'
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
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
        match self.mode {
            _ if self.as_number && numbers::have_one_value(expected, output, self.round_to) => true,
            _ if self.any_order => any_order::accepts(self, expected, output),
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
                self.piece_matches(
                    &expected.replace(is_space, ""),
                    &output.replace(is_space, ""),
                ) || self.all_match(words(expected), words(output))
            }
            Mode::Lines | Mode::Exact | Mode::Trimmed => self.piece_matches(expected, output),
        }
    }

    fn has_tolerance(&self) -> bool {
        self.float_tolerance.is_some() || self.has_word_tolerance()
    }

    fn has_word_tolerance(&self) -> bool {
        self.absolute_tolerance
            .or(self.relative_tolerance)
            .is_some()
    }

    /// The lines of a text, less what the mode ignores.
    pub(crate) fn lines<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let exact = matches!(self.mode, Mode::Exact | Mode::Trimmed);
        let text = if self.mode == Mode::Exact {
            text
        } else {
            text.trim_end_matches(is_space)
        };
        text.lines().map(move |line| {
            if exact {
                line
            } else {
                line.trim_end_matches(is_space)
            }
        })
    }

    fn all_match<'a>(
        &self,
        mut expected: impl Iterator<Item = &'a str>,
        mut output: impl Iterator<Item = &'a str>,
    ) -> bool {
        expected.all(|wanted| {
            output
                .next()
                .is_some_and(|got| self.piece_matches(wanted, got))
        }) && output.next().is_none()
    }

    pub(crate) fn piece_matches(&self, expected: &str, output: &str) -> bool {
        let (expected, output) = (self.fold_case(expected), self.fold_case(output));
        if self.has_word_tolerance() {
            return expected == output || numbers::words_are_close(self, &expected, &output);
        }
        expected == output
            || self.float_tolerance.is_some_and(|tolerance| {
                numbers::pairs(&expected, &output).is_some_and(|pairs| {
                    pairs
                        .iter()
                        .all(|(wanted, got)| numbers::is_close(wanted, got, tolerance))
                })
            })
    }

    fn fold_case<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match (self.ignore_case, self.ascii_case_only) {
            (false, _) => text.into(),
            (true, false) => text.to_lowercase().into(),
            (true, true) => text.to_ascii_lowercase().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(rules: Rules, table: &[(&str, &str, bool)]) {
        for &(expected, output, accepted) in table {
            assert_eq!(
                rules.accepts(expected, output.as_bytes()),
                accepted,
                "{expected:?} {output:?}"
            );
        }
    }

    #[test]
    pub(crate) fn lines() {
        check(
            Rules::default(),
            &[
                ("a\nb\n", "a  \r\nb\t\n\n \n", true),
                ("a\n", " a\n", false),
                ("a\n", "\na\n", false),
                ("a b\n", "a  b\n", false),
                ("a\n", "a\u{a0}\n", false),
                ("GELDIGE ZET\n", "ONGELDIGE ZET\n", false),
                ("[0.311]\n", "[0.311]", true),
                ("[0.311]\n", "0\n", false),
                ("3\n", "3.0\n", false),
                ("", "\n", true),
            ],
        );
    }

    #[test]
    fn exact() {
        check(
            Rules {
                mode: Mode::Exact,
                ..Rules::default()
            },
            &[
                ("a  \n", "a\n", false),
                ("a\n", "a\n\n", false),
                ("a\nb\n", "a\r\nb", true),
            ],
        );
    }

    #[test]
    fn trimmed_and_characters() {
        check(
            Rules {
                mode: Mode::Trimmed,
                ..Rules::default()
            },
            &[
                ("a\nb\n", "a\nb \n\n", true),
                ("a\nb\n", "a \nb\n", false),
                ("a\n", " a\n", false),
            ],
        );
        for any_order in [false, true] {
            check(
                Rules {
                    mode: Mode::Characters,
                    any_order,
                    ..Rules::default()
                },
                &[
                    ("a b\nc\n", " ab\n\nc", true),
                    ("a b\n", "b a\n", false),
                    ("a\nb\n", "b\na\n", any_order),
                ],
            );
        }
    }

    #[test]
    fn an_output_as_one_number() {
        let rules = Rules {
            as_number: true,
            ..Rules::default()
        };
        check(
            rules,
            &[
                ("3\n", " 3.0\n", true),
                ("0.3", "0.30000000000000004", true),
                ("x 3", "x 3.0", false),
            ],
        );
        check(
            rules,
            &[
                ("1.5", "1.5001", false),
                ("inf", "1", false),
                ("text", "text\n", true),
            ],
        );
        check(
            Rules {
                round_to: Some(2),
                ..rules
            },
            &[
                ("3.14", "3.1449", true),
                ("3.144", "3.146", false),
                ("0.12", "0.125", true),
                ("2.67", "2.675", true),
            ],
        );
    }

    #[test]
    fn tokens_without_case() {
        check(
            Rules {
                mode: Mode::Tokens,
                ignore_case: true,
                ..Rules::default()
            },
            &[
                ("É b\nc\n", "  é\nB   c", true),
                ("a b\n", "ab\n", false),
                ("a\n", "a a\n", false),
            ],
        );
    }

    #[test]
    fn tolerance() {
        check(
            Rules {
                float_tolerance: Some(1e-6),
                ..Rules::default()
            },
            &[
                ("1.5\n", "1.5000001\n", true),
                ("1.5\n", "1.50001\n", false),
                ("1.5\n", "nan\n", false),
                ("1.5\n", "inf\n", false),
                ("1.5\n", "1e999\n", false),
                ("1e999\n", "5.0\n", false),
                ("1000000\n", "1000001\n", false),
                ("1000000.0\n", "1000000.5\n", true),
                ("3\n", "3.0\n", true),
                ("0.0\n", "-1e-9\n", true),
                ("x=(0.5, -2.0).\n", "x=(.5, -2).\n", true),
                ("x 0.5\n", "x  0.5\n", false),
                ("1.0\n", "-1.0\n", false),
                ("12:05\n", "12:5\n", false),
            ],
        );
    }

    #[test]
    fn absolute_and_relative_tolerances_cover_whole_numbers_but_only_whole_words() {
        let tokens = Rules {
            mode: Mode::Tokens,
            ..Rules::default()
        };
        check(
            Rules {
                relative_tolerance: Some(1e-3),
                ..tokens
            },
            &[
                ("1000000", "1000001", true),
                ("0", "1e-9", false),
                ("200", "+2.E2", true),
                ("x=1.0", "x=1.00", false),
            ],
        );
        check(
            Rules {
                absolute_tolerance: Some(0.5),
                ..Rules::default()
            },
            &[
                ("a 7", "a 07.5", true),
                ("a 7", "a  7", false),
                ("1000", "1001", false),
                ("1", "nan", false),
            ],
        );
    }

    #[test]
    fn any_order_counts_each_line() {
        check(
            Rules {
                any_order: true,
                ignore_case: true,
                ascii_case_only: true,
                ..Rules::default()
            },
            &[
                ("a\nb\na\n", "B \na\nA\n\n", true),
                ("a\nb\na\n", "a\nb\nb\n", false),
                ("é\n", "É\n", false),
            ],
        );
    }

    #[test]
    fn a_broken_byte_is_not_the_replacement_character() {
        assert!(!Rules::default().accepts("\u{fffd}\n", b"\xff\n"));
    }
}
