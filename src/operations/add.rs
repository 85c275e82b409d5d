//! Adds a case, with the reference's answer.

use anyhow::{Context as _, Result, bail};
use serde::Serialize;

use super::{Job, exercise_in_progress};
use crate::{
    authoring::{duplicates::case_with, free_name, new_case_name, root_of, save_case},
    course::{Course, Exercise},
    judging::Reference,
    text::slashed,
};

/// A case that has a name and nothing else yet. A bad name is refused before anybody types input.
pub(crate) struct NewCase<'a> {
    course: &'a Course,
    pub(crate) exercise: &'a Exercise,
    name: String,
}

#[derive(Serialize)]
pub(crate) struct SavedCase {
    pub(crate) name: String,
    /// Its folder.
    pub(crate) path: String,
    pub(crate) input: String,
    pub(crate) expected: String,
}

impl<'a> NewCase<'a> {
    /// Without a name, the case gets the first free one.
    pub(crate) fn named(course: &'a Course, exercise: &str, name: Option<&str>) -> Result<Self> {
        root_of(course)?;
        let exercise = exercise_in_progress(course, exercise)?;
        let name = match name {
            Some(name) => new_case_name(course, exercise, name)?,
            None => free_name(course, exercise, "case")?,
        };
        Ok(Self {
            course,
            exercise,
            name,
        })
    }

    /// The first free name of `stem-1`, `stem-2` and so on.
    pub(super) fn numbered(course: &'a Course, exercise: &'a Exercise, stem: &str) -> Result<Self> {
        Ok(Self {
            course,
            exercise,
            name: free_name(course, exercise, stem)?,
        })
    }

    /// `origin` says where the input came from, for the message if the reference refuses it.
    pub(crate) fn add(&self, job: &Job, input: &str, origin: &str) -> Result<SavedCase> {
        let (course, exercise) = (self.course, self.exercise);
        let settings = course.settings_for(exercise, &self.name);
        if let Some(other) = case_with(course, exercise, input, settings)? {
            let id = &exercise.id;
            bail!("the case `{other}` of {id} has this input already");
        }
        let judge = job.judge_of_reference(course, exercise)?;
        let reference = Reference::new(&judge, course, exercise)?;
        let expected = reference
            .answer(&mut reference.session(), settings, input)
            .context(origin.to_owned())?;
        self.save(input, &expected)
    }

    pub(super) fn save(&self, input: &str, expected: &str) -> Result<SavedCase> {
        let folder = save_case(self.course, self.exercise, &self.name, input, expected)?;
        Ok(SavedCase {
            name: self.name.clone(),
            path: slashed(&folder),
            input: input.to_owned(),
            expected: expected.to_owned(),
        })
    }
}
