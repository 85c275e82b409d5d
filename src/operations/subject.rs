//! A program and its exercise, as a user names them.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use super::Job;
use crate::{
    course::{Clue, Course, Exercise, exercises_named_in, id_list},
    judging::{Judge, Program},
    language::{ProgramSource, stem},
    messages::message,
    text::inert,
};

pub(crate) struct Subject {
    pub(crate) program: Location,
    /// Without it, the exercise is the one that the program is named after.
    pub(crate) exercise: Option<String>,
}

/// Where a program is found.
pub(crate) enum Location {
    /// A source file, a folder or an executable.
    Path(PathBuf),
    Command(Vec<OsString>),
    /// It is in no file, as when it was pasted.
    Given(ProgramSource),
}

/// A subject that is ready to be judged.
pub(super) struct Resolved<'a> {
    pub(super) exercise: &'a Exercise,
    pub(super) program: Program,
    pub(super) judge: Judge,
}

impl Subject {
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.program {
            Location::Path(path) => Some(path),
            Location::Command(_) | Location::Given(_) => None,
        }
    }

    pub(crate) fn read(&self) -> Result<Program> {
        Ok(match &self.program {
            Location::Path(path) => Program::Source(ProgramSource::read(path)?),
            Location::Command(words) => Program::Command(words.clone()),
            Location::Given(source) => Program::Source(source.clone()),
        })
    }

    pub(crate) fn clue(&self, program: &Program) -> Clue<'_> {
        match &self.exercise {
            Some(name) => Clue::Name(name),
            None => Clue::FileNames(self.telling_names(program)),
        }
    }

    pub(super) fn resolve<'a>(
        &self,
        job: &Job,
        course: &'a Course,
        program: Program,
    ) -> Result<Resolved<'a>> {
        let exercise = match &self.exercise {
            Some(name) => course.find(name)?,
            None => self.exercise_named_by(&program, course)?,
        };
        let neighbours = self.folder_with_neighbours();
        Ok(Resolved {
            exercise: course.sound(exercise)?,
            judge: job.judge(course, neighbours.as_deref().as_slice())?,
            program,
        })
    }

    /// Classmates' work may lie beside the program, even in a folder that programs may read.
    fn folder_with_neighbours(&self) -> Option<PathBuf> {
        let program = self.path()?.canonicalize().ok()?;
        let folder = program.parent()?;
        (!folder.ends_with("bin")).then(|| folder.to_owned())
    }

    fn exercise_named_by<'a>(&self, program: &Program, course: &'a Course) -> Result<&'a Exercise> {
        let mut choices: Vec<_> = course.exercises.iter().collect();
        for name in self.telling_names(program) {
            let named = exercises_named_in(&choices, &name);
            if !named.is_empty() {
                choices = named;
                break;
            }
        }
        if let [only] = choices[..] {
            return Ok(only);
        }
        course.raise(|fault| fault.exercise.is_none() || !fault.unfinished)?;
        let name = inert(&program.name());
        bail!(message!("exercise-unclear", name, ids = id_list(choices)))
    }

    /// The names that may say which exercise is meant, the most telling first.
    fn telling_names(&self, program: &Program) -> Vec<String> {
        let mut names = Vec::new();
        match program {
            Program::Command(words) => {
                for word in words.iter().rev() {
                    names.push(stem(&word.to_string_lossy()).to_owned());
                }
            }
            Program::Source(source) => {
                names.push(stem(&source.name).to_owned());
                for (file, _) in &source.files {
                    names.push(stem(file).to_owned());
                }
            }
            Program::Solver(_) => {}
        }
        if let Some(path) = self.path() {
            for folder in path.ancestors().skip(1).filter_map(Path::file_name) {
                names.push(folder.to_string_lossy().into_owned());
            }
        }
        names
    }
}
