//! The Rust interface that is promised: loading a course and judging a program.

mod results;

use std::path::{Path, PathBuf};

pub use self::results::{DiffLine, Hint, Language};
use crate::{Course, Exercise, Judge, ProgramResult, judging, language::ProgramSource};

/// A fault of a course or of the judge. A wrong answer is not an error.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn error(cause: impl ToString) -> Error {
    Error(cause.to_string())
}

/// How programs are run. Start from `Options::default()`, and change what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How many cases run at once. 0 is one for each processor.
    pub jobs: usize,
    /// Run programs with limits only: they can read and change your files.
    pub no_sandbox: bool,
    /// Start the program afresh for each case, which is slower.
    pub cold: bool,
    /// Files and folders that programs may read too.
    pub allow_read: Vec<PathBuf>,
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
        Self::with(course, &Options::default())
    }

    /// Like [`Judge::new`], with options of your own.
    pub fn with(course: &Course, options: &Options) -> Result<Self, Error> {
        let options = judging::Options {
            jobs: options.jobs,
            no_sandbox: options.no_sandbox,
            cold: options.cold,
            readable: options.allow_read.clone(),
            ..judging::Options::default()
        };
        Self::with_options(course, options).map_err(error)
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
        let source = ProgramSource::read(program.as_ref()).map_err(error)?;
        let program = judging::Program::Source(source);
        Ok(self.judge(exercise, &program, self.jobs(), &|_| ()))
    }
}
