//! Works out who handed in what.

use std::path::{Path, PathBuf};

use super::{Problem, Student};
use crate::{
    course::Exercise,
    language::{Recipes, Source},
};

pub(crate) struct Request<'a> {
    /// A folder or a zip.
    pub(crate) submissions: &'a Path,
    /// The exercises to grade.
    pub(crate) exercises: &'a [&'a Exercise],
    /// The course's other exercises. Their files are not mistaken for the ones to grade.
    pub(crate) others: &'a [&'a Exercise],
    pub(crate) recipes: &'a Recipes,
    pub(crate) pattern: Option<&'a str>,
    pub(crate) roster: Option<&'a Path>,
    /// Folders that hold no submissions even if they lie among them: the results and the course.
    pub(crate) skipped: &'a [PathBuf],
}

#[derive(Default)]
pub(crate) struct Intake {
    /// Such as "Moodle" or "a file for each student".
    pub(crate) layout: String,
    /// In order of name, with the roster's absentees.
    pub(crate) students: Vec<Received>,
    pub(crate) problems: Vec<Problem>,
    /// Files left out for a harmless reason, such as an earlier attempt.
    pub(crate) passed_over: Vec<Problem>,
}

pub(crate) struct Received {
    pub(crate) student: Student,
    /// At most one for each exercise, with that exercise's id. An empty file is not a program.
    pub(crate) programs: Vec<(String, Source)>,
    /// Exercises without a program for which a problem file may have been meant, each with the reason.
    pub(crate) in_doubt: Vec<(String, String)>,
}

pub(crate) fn take_in(request: &Request) -> anyhow::Result<Intake> {
    anyhow::bail!("cannot read {}", request.submissions.display())
}
