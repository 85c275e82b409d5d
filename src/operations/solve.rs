//! Gives the reference's answer to one input.

use anyhow::{Context, Result};

use super::{Job, add::given_by, exercise_in_progress};
use crate::{
    course::{Course, Exercise},
    judging::{Recording, Reference, Request},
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

    pub(crate) fn answer(&self, job: &Job, input: &[u8]) -> Result<String> {
        let settings = &self.exercise.settings;
        let given = given_by(input, settings).context("cannot read the input")?;
        let judge = job.judge_of_reference(self.course, self.exercise)?;
        let reference = Reference::new(&judge, self.course, self.exercise)?;
        let recording = Recording::for_a_teacher(settings, false);
        let request = Request::of(settings, &given);
        let (answer, _) = reference.record(&mut reference.session(), request, recording)?;
        Ok(answer.output)
    }
}
