//! Judges one program on one exercise, as a student may see it.

use anyhow::Result;

use super::{
    Job,
    subject::{Resolved, Subject},
};
use crate::{
    course::{Course, Exercise},
    judging::Program,
    verdict::StudentView,
};

pub(crate) struct Ran<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) program: Program,
    pub(crate) view: StudentView,
}

pub(crate) fn run<'a>(job: &Job, course: &'a Course, subject: &Subject) -> Result<Ran<'a>> {
    let Resolved {
        exercise,
        program,
        judge,
    } = subject.resolve(job, course)?;
    let result = job.in_steps(exercise.cases.len(), |progress| {
        judge.judge(exercise, &program, judge.jobs(), progress)
    })?;
    Ok(Ran {
        exercise,
        program,
        view: result.into(),
    })
}
