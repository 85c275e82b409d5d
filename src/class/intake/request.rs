//! What intake is asked to read.

use std::path::{Path, PathBuf};

use crate::{course::Exercise, language::Recipes};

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
