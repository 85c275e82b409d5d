//! One item in the list of what needs the teacher's attention.

use serde::Serialize;

use super::decisions::Decision;
use crate::messages::{Message, message};

pub(crate) struct Notice {
    pub(crate) kind: Kind,
    pub(crate) text: Message,
    /// Those whom it is about.
    pub(crate) students: Vec<String>,
    pub(crate) exercise: Option<String>,
    /// The path within its download.
    pub(crate) file: Option<String>,
    /// For a question, the ways to answer it.
    pub(crate) answers: Vec<Decision>,
}

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    // Questions.
    SameStudent,
    WhichFile,
    WhoseFile,
    MarkSetByHand,
    SheetRow,

    // Remarks.
    ReferenceFails,
    NotJudged,
    EverybodyFails,
    NotInCourse,
    Kept,
    UnusedDecision,
    File,
    HardlyHandedIn,
    Absent,
    Sheet,
}

impl Kind {
    pub(crate) fn is_question(self) -> bool {
        self <= Self::SheetRow
    }
}

impl Notice {
    pub(super) fn new(kind: Kind, text: Message) -> Self {
        Self {
            kind,
            text,
            students: Vec::new(),
            exercise: None,
            file: None,
            answers: Vec::new(),
        }
    }

    pub(super) fn about(mut self, students: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.students.extend(students.into_iter().map(Into::into));
        self
    }

    pub(super) fn on(mut self, exercise: &str) -> Self {
        self.exercise = Some(exercise.to_owned());
        self
    }

    pub(super) fn at(mut self, file: Option<&str>) -> Self {
        self.file = file.map(str::to_owned);
        self
    }

    /// The programs that its answers choose between, by the names that `judge marks assign` takes.
    pub(crate) fn offered_files(&self) -> Vec<&str> {
        let mut files = Vec::new();
        for answer in &self.answers {
            if let Decision::Assign { file, .. } = answer {
                files.push(file.as_str());
            }
        }
        files.dedup();
        files
    }

    pub(super) fn answered_by(mut self, answers: Vec<Decision>) -> Self {
        self.answers = answers;
        self
    }
}

/// In one sentence.
pub(super) const MOST_NAMED: usize = 12;

/// Names for a sentence: all of a few, and the first of many.
pub(super) fn some_of(names: &[impl AsRef<str>]) -> Message {
    let named: Vec<_> = names.iter().take(MOST_NAMED).map(AsRef::as_ref).collect();
    let first = named.join(", ");
    match names.len() - named.len() {
        0 => Message::verbatim(first),
        more => message!("and-more-names", first, more),
    }
}
