//! The diagnoses that a failure can get.

use serde::{Deserialize, Serialize};

use crate::calls::ValueKind;

/// What went wrong, in no language yet. The variant's name is the `kind` in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Hint {
    LetterCase,
    Spacing,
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
    WholeNumber {
        written: String,
        expected: String,
    },
    DecimalComma,
    Rounding {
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
    InvalidText,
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
}
