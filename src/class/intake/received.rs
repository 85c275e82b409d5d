//! What intake finds in a download.

use std::collections::{BTreeMap, HashSet};

use super::wording::{Arrangement, Reason};
use crate::{
    class::{Problem, Student},
    language::ProgramSource,
};

#[derive(Default)]
pub(crate) struct Intake {
    pub(crate) layout: Arrangement,
    /// In order of name, with the roster's absentees.
    pub(crate) students: Vec<Received>,
    /// The exercises that somebody handed in, if only as `queens.pdf`. A file that could be for
    /// any exercise does not count.
    pub(crate) attempted: HashSet<String>,
    /// The exercises that work without an owner may be for. Anybody who lacks a program for one
    /// of them may have made that work.
    pub(crate) unclaimed: BTreeMap<String, Reason>,
    pub(crate) problems: Vec<Problem>,
    /// Files left out for a harmless reason, such as an earlier attempt.
    pub(crate) passed_over: Vec<Problem>,
}

/// What one student handed in.
pub(crate) struct Received {
    pub(crate) student: Student,
    /// At most one for each exercise, with that exercise's id. An empty file is not a program.
    pub(crate) programs: Vec<(String, ProgramSource)>,
    /// The exercises without a program that a problem file may be meant for, each with the reason.
    pub(crate) in_doubt: Vec<(String, Reason)>,
    /// Has no file in this download.
    pub(crate) is_absent: bool,
}

impl Received {
    pub(super) fn present(student: Student) -> Self {
        Self {
            student,
            programs: Vec::new(),
            in_doubt: Vec::new(),
            is_absent: false,
        }
    }

    pub(in crate::class) fn absent(student: Student, in_doubt: Vec<(String, Reason)>) -> Self {
        Self {
            student,
            programs: Vec::new(),
            in_doubt,
            is_absent: true,
        }
    }

    pub(in crate::class) fn has_program_for(&self, exercise: &str) -> bool {
        self.programs.iter().any(|(id, _)| id == exercise)
    }

    /// Whether the student would get a zero for it: there is no program, and no doubt about that.
    pub(super) fn lacks(&self, exercise: &str) -> bool {
        let is_in_doubt = self.in_doubt.iter().any(|(id, _)| id == exercise);
        !self.has_program_for(exercise) && !is_in_doubt
    }
}
