//! A class's marks, as every report reads them.

use super::{
    hunted::ClassHunt, intake::Reason, notice::Notice, similar::SimilarGroup, who::Student,
};
use crate::{
    language::{ProgramSource, extension, stem},
    messages::{Message, message},
    text::last_part,
    verdict::{ProgramResult, Verdict, rounded},
};

/// Every student's result on every exercise.
pub(crate) struct Grades {
    pub(crate) columns: Vec<Column>,
    /// In order of name.
    pub(crate) rows: Vec<Row>,
    pub(crate) problems: Vec<Problem>,
    /// All that the teacher should look at, the questions first.
    pub(crate) attention: Vec<Notice>,
    /// One for each exercise with `--hunt`, else none.
    pub(crate) hunts: Vec<ClassHunt>,
    /// For the teacher only.
    pub(crate) similar: Vec<SimilarGroup>,
}

pub(crate) struct Column {
    pub(crate) exercise: String,
    pub(crate) title: String,
    pub(crate) points: f64,
}

pub(crate) struct Row {
    pub(crate) student: Student,
    /// One for each column.
    pub(crate) marks: Vec<Mark>,
}

pub(crate) struct Mark {
    /// Its score is the final mark. That is empty under a question, and after a fault.
    pub(crate) result: ProgramResult,
    /// What the cases give, before a penalty or the teacher's own score.
    pub(crate) auto_score: Option<f64>,
    pub(crate) adjustment: Option<Adjustment>,
    pub(crate) comment: Option<String>,
    pub(crate) is_late: bool,
    pub(crate) source: Option<ProgramSource>,
    /// Why the result is from earlier cases, if it is.
    pub(crate) kept: Option<Message>,
    /// Why the mark is held back. It may name other students.
    pub(crate) held: Option<Message>,
    /// There is no program, but there was an empty file for it.
    pub(crate) had_empty_file: bool,
    /// There is no program, but there was a picture or the like.
    pub(crate) had_only_other_files: bool,
    /// Within its download: that of the program, or else of a file in its place.
    pub(crate) path: Option<String>,
}

/// Why a mark is not the automatic score.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Adjustment {
    ByHand,
    LatePenalty { percent: f64 },
}

/// Something handed in that the teacher should look at.
pub(crate) struct Problem {
    /// The student's name, if known.
    pub(crate) student: Option<String>,
    /// The path within the download.
    pub(crate) file: String,
    pub(crate) reason: Reason,
    /// A question says the same, with the way to answer it.
    pub(crate) is_asked: bool,
}

impl Grades {
    pub(crate) fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.rows.iter().flat_map(|row| &row.marks)
    }

    pub(crate) fn add_notices(&mut self, notices: Vec<Notice>) {
        self.attention.extend(notices);
        self.attention.sort_by_key(|notice| notice.kind);
    }

    pub(crate) fn questions(&self) -> impl Iterator<Item = &Notice> {
        self.attention.iter().filter(|it| it.kind.is_question())
    }

    /// Whether any program ran without the sandbox.
    pub(crate) fn had_limits_only(&self) -> bool {
        self.marks().any(|mark| !mark.result.protections.sandbox)
    }

    pub(crate) fn points(&self) -> f64 {
        self.columns.iter().map(|column| column.points).sum()
    }
}

impl Row {
    /// The sum of the marks as they are shown. It is empty while any of them is, since a sum
    /// without that one would be too low.
    pub(crate) fn total(&self) -> Option<f64> {
        let mut hundredths = 0.0;
        for Mark { result, .. } in &self.marks {
            hundredths += (rounded(result.score?, result.max_score) * 100.0).round();
        }
        Some(hundredths / 100.0)
    }
}

impl Mark {
    pub(crate) fn has_program(&self) -> bool {
        self.result.verdict != Verdict::Missing
    }

    /// The program under the name that its student gave it.
    pub(crate) fn source_to_show(&self) -> Option<ProgramSource> {
        let mut source = self.source.clone()?;
        for (name, _) in &mut source.files {
            if *name == source.name {
                *name = name_as_written(name, self.path.as_deref().unwrap_or_default());
            }
        }
        Some(source)
    }

    /// Whoever handed in a picture or an empty file did hand in something.
    pub(crate) fn in_place_of_program(&self) -> Option<Message> {
        if self.had_only_other_files {
            return Some(message!("grade-note-no-program"));
        }
        self.had_empty_file.then(|| message!("grade-note-empty"))
    }

    /// Whether it is a zero only because nothing was handed in.
    pub(crate) fn is_for_nothing(&self) -> bool {
        !self.has_program() && self.result.score.is_some() && self.adjustment.is_none()
    }
}

/// A program runs without a copy's number, as `bmi.py`, which may be the name of another file than
/// the `bmi (1).py` at its `path`.
pub(crate) fn name_as_written(name: &str, path: &str) -> String {
    let written = last_part(path);
    match stem(written).rfind(stem(name)) {
        // What stands before the name was added by a platform.
        Some(start) if extension(name) == extension(written) => written[start..].to_owned(),
        _ => name.to_owned(),
    }
}
