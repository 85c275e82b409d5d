//! A program that is ready to run, or the reason why it is not.

use std::{
    env,
    ffi::OsString,
    io,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use super::{Judge, watched::Watched};
use crate::{
    language::{ProgramFiles, PythonSupport, Recipe, Support, Toolchain},
    messages::Message,
    process::Scratch,
    solvers::Solver,
};

/// The one seam between the two kinds of program.
pub(crate) enum Prepared<'a> {
    InProcess(Solver),
    External(Box<External<'a>>),
}

impl Prepared<'_> {
    /// `None` for a solver or a command.
    pub(super) fn main_file(&self) -> Option<&[u8]> {
        let Self::External(external) = self else {
            return None;
        };
        let Form::Files { program, .. } = &external.form else {
            return None;
        };
        let main = program.files.iter().find(|(name, _)| *name == program.main);
        main.map(|(_, bytes)| bytes.as_slice())
    }
}

impl<'a> From<External<'a>> for Prepared<'a> {
    fn from(external: External<'a>) -> Self {
        Self::External(Box::new(external))
    }
}

/// Why a program cannot run.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Unprepared {
    /// The student's fault.
    #[error("it does not compile:\n{0}")]
    CompileError(Message),
    #[error("{0}")]
    MissingToolchain(Message),
    /// Of the judge, the machine or the course.
    #[error("{0}")]
    Fault(Message),
}

impl From<io::Error> for Unprepared {
    fn from(error: io::Error) -> Self {
        Self::Fault(error.downcast().unwrap_or_else(Message::verbatim))
    }
}

/// A program that runs in a process of its own.
pub(crate) struct External<'a> {
    pub(super) judge: &'a Judge,
    pub(super) recipe: Option<&'a Recipe>,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) python: &'a PythonSupport,
    pub(super) form: Form<'a>,
    /// Built when the first case asks for `memory_checks`.
    pub(super) memory_checked: OnceLock<Result<Watched, String>>,
}

pub(super) enum Form<'a> {
    Files {
        program: ProgramFiles<'a>,
        /// A read-only copy of the program, with whatever was built from it.
        folder: Arc<Scratch>,
    },
    Command {
        words: Vec<OsString>,
        /// The files among the words, which the command may read.
        named: Vec<PathBuf>,
    },
}

impl External<'_> {
    pub(super) fn has(&self, support: Support) -> bool {
        self.recipe
            .is_some_and(|recipe| recipe.support == Some(support))
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.judge.cancellation().is_cancelled()
    }
}

/// What a build calls the executable that it makes.
pub(super) fn executable_name() -> String {
    format!("judged-program{}", env::consts::EXE_SUFFIX)
}
