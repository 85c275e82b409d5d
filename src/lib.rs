//! Judges programming exercises. Most people want the `judge` command; this is its small Rust interface.
//!
//! ```
//! use exercise_judge::{Course, Judge, Verdict};
//!
//! let course = Course::load(".")?;
//! let knight = course.exercise("knight")?;
//! let result = Judge::new(&course)?.run(knight, "solutions/knight/accepted/knight.py")?;
//! assert_eq!(result.verdict, Verdict::Accepted);
//! # Ok::<(), exercise_judge::Error>(())
//! ```

mod authoring;
mod class;
mod cli;
mod compare;
mod course;
mod disk;
mod explain;
#[cfg(test)]
mod fuzz;
mod hunt;
mod import;
mod judging;
mod language;
mod messages;
mod operations;
mod process;
mod report;
mod solvers;
mod text;
mod verdict;

use std::path::Path;

#[doc(hidden)]
pub use cli::run_command_line;
pub use course::{Course, Exercise};
pub use judging::Judge;
pub use verdict::{CaseResult, ProgramResult, Verdict};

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
    /// A judge for this course. It uses the sandbox where there is one; see [`Judge::is_sandboxed`].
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

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
