//! A hint in words, as the JSON output and the library give it.

use serde::Serialize;

use crate::{explain::wording, messages::Lang, verdict};

/// A likely cause of a failure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// As in the JSON output, such as `letter_case`.
    pub kind: String,
    /// The sentence for the student.
    pub message: String,
    /// The line that it is about, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The file of that line, unless it is the main one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

pub(crate) fn worded(hints: &[verdict::Hint], lang: Lang) -> Vec<Hint> {
    let mut worded = Vec::new();
    for hint in hints {
        worded.push(Hint {
            kind: wording::hint_kind(hint),
            message: wording::hint(hint, lang),
            line: hint.line().map(|line| line.number),
            file: hint.line().and_then(|line| line.file.clone()),
        });
    }
    worded
}
