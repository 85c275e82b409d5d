//! The kinds of program that can be judged.

use std::{ffi::OsString, io};

use crate::{
    course::{Content, Solution},
    language::ProgramSource,
    solvers::Solver,
};

/// Anything that turns an input into an output.
#[derive(Clone, Debug)]
pub(crate) enum Program {
    Solver(Solver),
    Source(ProgramSource),
    Command(Vec<OsString>),
}

impl Program {
    pub(crate) fn from_files(name: String, files: &[(String, Content)]) -> io::Result<Self> {
        source_of(&name, files).map(Self::Source)
    }

    pub(crate) fn from_solution(solution: &Solution) -> io::Result<Self> {
        Self::from_files(solution.path(), &solution.files)
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Solver(solver) => format!("built-in {}", solver.name()),
            Self::Source(source) => source.name.clone(),
            Self::Command(words) => {
                let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
                words.join(" ")
            }
        }
    }
}

/// Reads a program that is part of a course.
pub(super) fn source_of(name: &str, contents: &[(String, Content)]) -> io::Result<ProgramSource> {
    let mut files = Vec::new();
    for (path, content) in contents {
        files.push((path.clone(), content.bytes()?.into_owned()));
    }
    let name = name.to_owned();
    Ok(ProgramSource { name, files })
}
