//! The diagnoses that a failure can get.

use serde::{Deserialize, Serialize};

use crate::{calls::ValueKind, messages::Message, text::shorten};

/// What went wrong, in no language yet. The variant's name is the `kind` in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Hint {
    LetterCase,
    Spacing,
    LeadingZeros,
    BlankLines,
    LineBreaks,
    Punctuation,
    Accents,
    LookAlike {
        written: char,
        expected: char,
    },
    Typo {
        written: String,
        expected: String,
    },
    PromptInOutput {
        text: String,
    },
    ExtraText {
        text: String,
    },
    SeveralAnswers,
    PrintedList,
    PrintedNul,
    WholeNumber {
        written: String,
        expected: String,
    },
    DecimalComma,
    Rounding {
        written: String,
        expected: String,
    },
    WrappedAround {
        written: String,
        expected: String,
    },
    NoOutput,
    NoFinalNewline,
    MissingLines {
        written: usize,
        expected: usize,
    },
    ExtraLines {
        written: usize,
        expected: usize,
    },
    ValueCount {
        written: usize,
        expected: usize,
    },
    InvalidText {
        #[serde(default)]
        first: Option<BrokenByte>,
    },
    SameAnswer,
    ReadPastInput {
        lines: usize,
    },
    ValuesOnLine {
        found: usize,
        read: usize,
    },
    TextAsNumber,
    IndexOutOfRange,
    IntOnSeveralNumbers {
        text: String,
    },
    CrashAfterAnswer,
    StatusAfterAnswer,
    PrintsInsteadOfReturning,
    ReturnsInsteadOfPrinting,
    ReturnsNothing,
    UnwantedPrint,
    OtherType {
        written: ValueKind,
        expected: ValueKind,
    },
    NoSuchFunction {
        name: String,
        written: Option<String>,
    },
    NoSuchMember {
        class: String,
        name: String,
        written: Option<String>,
    },
    OtherParameters {
        definition: String,
    },
    LoadingStopped {
        name: String,
        line: usize,
    },
    /// Its `cause` is the `kind` in JSON.
    Found(Box<Finding>),
}

/// A byte of the output that is no part of any character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct BrokenByte {
    pub(crate) value: u8,
    /// These two count from 1.
    pub(crate) line: usize,
    pub(crate) column: usize,
}

/// A cause that was found in the program itself.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Finding {
    /// Such as `undefined_name`. The class report groups by it.
    pub(crate) cause: String,
    pub(crate) text: Message,
    /// A few words that name the cause, above the students who share it.
    pub(crate) headline: Message,
    pub(crate) line: Option<SourceLine>,
}

const LONGEST_LINE: usize = 160;

/// A line of the student's own code.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct SourceLine {
    /// Only in a program of several files.
    pub(crate) file: Option<String>,
    /// From 1.
    pub(crate) number: usize,
    /// Without its indentation.
    pub(crate) text: String,
}

impl SourceLine {
    /// For a listing, where the indentation tells what belongs together.
    pub(crate) fn with_indentation(source: &str, number: usize) -> Option<Self> {
        let text = source.lines().nth(number.checked_sub(1)?)?;
        Some(Self {
            file: None,
            number,
            text: shorten(text.trim_end(), LONGEST_LINE),
        })
    }

    /// `None` if `source` has no such line.
    pub(crate) fn of(source: &str, number: usize, file: Option<&str>) -> Option<Self> {
        let text = source.lines().nth(number.checked_sub(1)?)?;
        Some(Self {
            file: file.map(str::to_owned),
            number,
            text: shorten(text.trim(), LONGEST_LINE),
        })
    }
}

impl Hint {
    pub(crate) fn found(
        cause: &str,
        text: Message,
        headline: Message,
        line: Option<SourceLine>,
    ) -> Self {
        let cause = cause.to_owned();
        Self::Found(Box::new(Finding {
            cause,
            text,
            headline,
            line,
        }))
    }

    /// Whether it tells of so many lines that the output is no answer at all.
    pub(crate) fn is_flood(&self) -> bool {
        const FEWEST_LINES: usize = 50;
        const TIMES_TOO_MANY: usize = 10;
        let Self::ExtraLines { written, expected } = *self else {
            return false;
        };
        written >= FEWEST_LINES.max(expected * TIMES_TOO_MANY)
    }

    /// Whether it only says how much was printed, and names no cause.
    pub(crate) fn only_counts(&self) -> bool {
        let is_count = matches!(
            self,
            Self::NoOutput
                | Self::MissingLines { .. }
                | Self::ExtraLines { .. }
                | Self::ValueCount { .. }
        );
        is_count && !self.is_flood()
    }

    /// Whether the case would pass with this mended.
    pub(crate) fn tells_all(&self) -> bool {
        matches!(
            self,
            Self::LetterCase
                | Self::Spacing
                | Self::BlankLines
                | Self::LineBreaks
                | Self::Punctuation
                | Self::Accents
                | Self::Typo { .. }
                | Self::PromptInOutput { .. }
                | Self::NoFinalNewline
                | Self::StatusAfterAnswer
                | Self::Found(_)
        )
    }

    pub(crate) fn line(&self) -> Option<&SourceLine> {
        match self {
            Self::Found(finding) => finding.line.as_ref(),
            _ => None,
        }
    }
}
