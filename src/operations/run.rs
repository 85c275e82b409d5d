//! Judges one program on one exercise.

use anyhow::Result;

use super::{
    Job,
    subject::{Resolved, Subject},
};
use crate::{
    course::{Course, Exercise},
    judging::Program,
    verdict::{ProgramResult, StudentView},
};

/// A result as a student may see it.
pub(crate) struct Ran<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) program: Program,
    pub(crate) view: StudentView,
}

/// `program` is the subject's, which the caller has read to choose the course.
pub(crate) fn run<'a>(
    job: &Job,
    course: &'a Course,
    subject: &Subject,
    program: Program,
) -> Result<Ran<'a>> {
    let resolved = subject.resolve(job, course, program)?;
    Ok(Ran {
        view: judged(job, &resolved)?.into(),
        exercise: resolved.exercise,
        program: resolved.program,
    })
}

/// The result with its hidden cases in full.
pub(crate) fn run_for_teacher(
    job: &Job,
    course: &Course,
    subject: &Subject,
) -> Result<ProgramResult> {
    judged(job, &subject.resolve(job, course, subject.read()?)?)
}

fn judged(job: &Job, resolved: &Resolved) -> Result<ProgramResult> {
    let Resolved {
        exercise,
        program,
        judge,
    } = resolved;
    job.in_steps(exercise.cases.len(), |progress| {
        judge.judge(exercise, program, judge.jobs(), progress)
    })
}
