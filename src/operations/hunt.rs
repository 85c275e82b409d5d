//! Looks for an input that breaks one program.

use anyhow::Result;

use super::{
    Event, Job,
    add::NewCase,
    subject::{Resolved, Subject},
};
use crate::{
    authoring::{CaseContents, duplicates::case_with, root_of},
    course::Course,
    hunt::{Budget, Hunter, inputs::Inputs},
    judging::Reference,
    report::hunt::HuntReport,
};

pub(crate) struct HuntOptions {
    pub(crate) subject: Subject,
    pub(crate) budget: Budget,
    pub(crate) seed: u64,
    /// Make a case of the input that is found.
    pub(crate) save: bool,
}

pub(crate) fn hunt(job: &Job, mut course: Course, options: &HuntOptions) -> Result<HuntReport> {
    if options.save {
        root_of(&course)?;
    }
    // A hunt needs no cases.
    course
        .faults
        .retain(|fault| !fault.unfinished || fault.exercise.is_none());
    let subject = &options.subject;
    let Resolved {
        exercise,
        program,
        judge,
    } = subject.resolve(job, &course, subject.read()?)?;
    let reference = Reference::new(&judge, &course, exercise)?;
    let hunter = Hunter::new(&judge, exercise, &reference, options.seed)?;
    job.tell(Event::Hunting);
    let hunted = hunter.hunt(&program, options.budget, judge.jobs())?;
    tell_of_refusals(job, &hunter.inputs());

    let mut case = None;
    let mut saved = None;
    if let Some(find) = &hunted.find {
        let sample = &find.sample;
        case = case_with(&course, exercise, &sample.input, &exercise.settings)?;
        if options.save && case.is_none() {
            let new_case = NewCase::numbered(&course, exercise, "found")?;
            saved = Some(
                new_case
                    .save(CaseContents::new(&sample.input, &sample.expected))?
                    .path,
            );
        }
    }
    Ok(HuntReport {
        exercise: exercise.id.clone(),
        program: program.name(),
        seed: options.seed,
        hunted,
        case: case.map(str::to_owned),
        saved,
    })
}

pub(super) fn tell_of_refusals(job: &Job, inputs: &Inputs) {
    if let Some(reason) = inputs.refusal() {
        job.tell(Event::InputsLeftOut {
            count: inputs.refused,
            first_reason: reason.to_owned(),
        });
    }
}
