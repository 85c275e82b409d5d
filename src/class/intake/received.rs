//! What intake finds in a download.

use std::collections::BTreeSet;

use super::{
    moment::Sent,
    wording::{Arrangement, Reason},
};
use crate::{class::who::Signature, language::ProgramSource};

#[derive(Default)]
pub(crate) struct Intake {
    pub(crate) arrangement: Arrangement,
    /// One for each name in the download. Which of them are one student is settled later.
    pub(crate) received: Vec<Received>,
    /// The exercises that somebody handed in, if only as `queens.pdf`. A file that could be for
    /// any exercise does not count.
    pub(crate) attempted: BTreeSet<String>,
    pub(crate) problems: Vec<LooseFile>,
    /// Files left out for a harmless reason, such as an earlier attempt.
    pub(crate) passed_over: Vec<LooseFile>,
}

/// What was handed in under one name.
pub(crate) struct Received {
    pub(crate) signature: Signature,
    /// The folders around the student's own. On Moodle, each is an assignment.
    pub(crate) places: BTreeSet<String>,
    /// At most one for each exercise. An empty file is not a program.
    pub(crate) programs: Vec<Handed>,
    /// The exercises for which there is an empty file.
    pub(crate) empty: BTreeSet<String>,
    /// The path that stands for this work in a message.
    pub(crate) first_path: String,
}

pub(crate) struct Handed {
    pub(crate) exercise: String,
    pub(crate) source: ProgramSource,
    /// Of the file that starts it, within the download.
    pub(crate) path: String,
    pub(crate) is_late: bool,
    pub(crate) sent: Option<Sent>,
}

/// A file that is in nobody's program.
pub(crate) struct LooseFile {
    /// An index into `received`, if the file has a name.
    pub(crate) owner: Option<usize>,
    /// Within the download.
    pub(crate) path: String,
    pub(crate) reason: Reason,
    /// The exercises that it may be the answer to.
    pub(crate) may_answer: BTreeSet<String>,
    /// Whether its path names just one exercise.
    pub(crate) names_its_exercise: bool,
    /// What would be graded if the teacher chose this file.
    pub(crate) program: Option<ProgramSource>,
    pub(crate) is_late: bool,
}

impl LooseFile {
    /// One that no mark depends on.
    pub(super) fn new(owner: Option<usize>, path: &str, reason: Reason) -> Self {
        Self {
            owner,
            path: crate::text::inert(path),
            reason,
            may_answer: BTreeSet::new(),
            names_its_exercise: false,
            program: None,
            is_late: false,
        }
    }
}
