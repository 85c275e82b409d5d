//! Adds varied cases, drawn from the description of the input.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{
    Event, Job,
    add::{NewCase, SavedCase},
    exercise_in_progress,
    hunt::tell_of_refusals,
};
use crate::{
    authoring::{
        CaseContents,
        catching::{Selection, uncaught},
        generate::{choose, seed_warning, silence_warning},
        root_of,
    },
    course::Course,
    hunt::inputs::Inputs,
    judging::Reference,
};

pub(crate) struct GenerateOptions<'a> {
    pub(crate) exercise: &'a str,
    pub(crate) count: usize,
    pub(crate) seed: u64,
}

pub(crate) struct Generated {
    pub(crate) exercise: String,
    /// The exercise's folder.
    pub(crate) folder: PathBuf,
    /// At least one, but fewer than were asked for if the new inputs ran out.
    pub(crate) cases: Vec<SavedCase>,
}

pub(crate) fn generate(job: &Job, course: &Course, options: &GenerateOptions) -> Result<Generated> {
    let root = root_of(course)?;
    let exercise = exercise_in_progress(course, options.exercise)?;
    let judge = job.judge(course, &[])?;
    let reference = Reference::new(&judge, course, exercise)?;
    let mut inputs = Inputs::new(&judge, exercise, &reference, options.seed)?;
    let samples = choose(course, exercise, &mut inputs, options.count)?;
    tell_of_refusals(job, &inputs);
    warn(job, seed_warning(exercise, &inputs)?);
    ensure!(
        !samples.is_empty(),
        "found no input that {} does not have already",
        exercise.id
    );

    let wrong = uncaught(&judge, course, exercise)?;
    let mut selection = Selection::new(samples, options.count);
    selection.catch_all(&judge, exercise, &reference, options.seed, &wrong)?;
    warn(job, selection.warnings);
    warn(job, silence_warning(exercise, &selection.samples));

    let mut cases = Vec::new();
    for sample in &selection.samples {
        let case = NewCase::numbered(course, exercise, "generated")?;
        cases.push(case.save(CaseContents::new(&sample.input, &sample.expected))?);
    }
    Ok(Generated {
        exercise: exercise.id.clone(),
        folder: root.join("cases").join(&exercise.id),
        cases,
    })
}

fn warn(job: &Job, warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        job.tell(Event::WeakCases { warning });
    }
}
