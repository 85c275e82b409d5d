//! The Rust interface that is promised: loading a course and judging a program.

use std::path::Path;

use crate::{Course, Exercise, Judge, ProgramResult, judging, language};

/// A fault of a course or of the judge. A wrong answer is not an error.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn error(cause: impl ToString) -> Error {
    Error(cause.to_string())
}

impl Course {
    /// Reads the course whose `cases` folder is in `root`. The error lists all its faults.
    pub fn load(root: impl AsRef<Path>) -> Result<Self, Error> {
        let course = Self::read(root.as_ref()).map_err(error)?;
        course.select(None).map_err(error)?;
        Ok(course)
    }

    /// Finds an exercise by its id, the unique last part of that, or an alias.
    pub fn exercise(&self, name: &str) -> Result<&Exercise, Error> {
        self.find(name).map_err(error)
    }
}

impl Judge {
    /// A judge for this course. It uses the sandbox if there is one: see [`Judge::is_sandboxed`].
    pub fn new(course: &Course) -> Result<Self, Error> {
        Self::with_options(course, judging::Options::default()).map_err(error)
    }

    /// Whether programs are contained. If not, only their time, memory and output are limited.
    pub fn is_sandboxed(&self) -> bool {
        self.protections.sandbox
    }

    /// Judges a source file, a folder or an executable on every case of `exercise`.
    pub fn run(
        &self,
        exercise: &Exercise,
        program: impl AsRef<Path>,
    ) -> Result<ProgramResult, Error> {
        let program =
            judging::Program::Source(language::Source::read(program.as_ref()).map_err(error)?);
        Ok(self.judge(exercise, &program, self.jobs(), &|_| ()))
    }
}
