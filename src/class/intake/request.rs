//! What intake is asked to read.

use std::path::{Path, PathBuf};

use crate::{class::roster::Entry, course::Exercise, language::Recipes};

pub(crate) struct Request<'a> {
    /// A folder or a zip.
    pub(crate) submissions: &'a Path,
    /// The exercises to grade.
    pub(crate) exercises: &'a [&'a Exercise],
    /// The course's other exercises. Their files are not mistaken for the ones to grade.
    pub(crate) others: &'a [&'a Exercise],
    pub(crate) recipes: &'a Recipes,
    pub(crate) pattern: Option<&'a str>,
    /// Whose it is, if `submissions` is one file. The file's own name is no evidence: two students
    /// who each mail a `test.py` must not replace each other's work.
    pub(crate) owner: Option<&'a str>,
    /// Everybody on a class list or a grade sheet.
    pub(crate) roster: Option<&'a [Entry]>,
    /// What is no submission even if it lies among them: the results, the course and the lists.
    pub(crate) skipped: &'a [PathBuf],
}
