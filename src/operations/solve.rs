//! Gives the reference's answer to one input.

use anyhow::Result;

use super::{Job, exercise_in_progress};
use crate::{
    course::{Course, Exercise},
    judging::Reference,
};

/// An exercise to ask. A bad name is refused before anybody types input.
pub(crate) struct Solving<'a> {
    course: &'a Course,
    exercise: &'a Exercise,
}

impl<'a> Solving<'a> {
    pub(crate) fn new(course: &'a Course, exercise: &str) -> Result<Self> {
        let exercise = exercise_in_progress(course, exercise)?;
        Ok(Self { course, exercise })
    }

    pub(crate) fn answer(&self, job: &Job, input: &str) -> Result<String> {
        let judge = job.judge_of_reference(self.course, self.exercise)?;
        let reference = Reference::new(&judge, self.course, self.exercise)?;
        Ok(reference.answer(&mut reference.session(), &self.exercise.settings, input)?)
    }
}
