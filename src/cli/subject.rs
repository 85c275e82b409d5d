//! The arguments that name a program and its exercise.

use std::{ffi::OsString, path::PathBuf};

use clap::Args;

use crate::operations::subject::{Location, Subject};

#[derive(Args)]
pub(super) struct SubjectArguments {
    /// A source file, a folder or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    program: Option<PathBuf>,
    /// The exercise [default: the one that the file is named after]
    #[arg(short, long)]
    exercise: Option<String>,
    /// Any command, after `--`
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl SubjectArguments {
    pub(super) fn subject(&self) -> Subject {
        let program = match &self.program {
            Some(path) => Location::Path(path.clone()),
            None => Location::Command(self.command.clone()),
        };
        Subject {
            program,
            exercise: self.exercise.clone(),
        }
    }
}
