//! `judge solve`: the reference as a filter.

use std::io::Read;

use anyhow::{Context as _, Result, ensure};
use clap::Args;

use super::{Context, Outcome, Status, console, named::OneExercise};
use crate::{judging::Reference, text::clean};

const LARGEST_INPUT: u64 = 512 << 20;

/// Run an exercise's reference, from standard input to standard output
#[derive(Args)]
#[command(after_help = "Example:\n  judge solve knight < cases/knight/example-1/input.txt")]
pub(super) struct Solve {
    #[command(flatten)]
    exercise: OneExercise,
}

impl Solve {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.find_course()?;
        let exercise = course.find(self.exercise.name())?;
        course.raise(|fault| fault.spoils(exercise) && !fault.unfinished)?;
        let input = read_standard_input()?;
        let judge = if exercise.solver.is_some() {
            context.quiet_judge(&course, &[])
        } else {
            context.judge(&course, &[])
        }?;
        let reference = Reference::new(&judge, &course, exercise)?;
        let answer = reference.answer(&mut reference.session(), &exercise.settings, &input)?;
        console::print_raw(answer.as_bytes())?;
        Ok(Status::Passed)
    }
}

pub(super) fn read_standard_input() -> Result<String> {
    read_input(std::io::stdin(), "standard input")
}

pub(super) fn read_input(source: impl Read, name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    source
        .take(LARGEST_INPUT + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() as u64 <= LARGEST_INPUT,
        "the input is larger than {} MiB; make it smaller",
        LARGEST_INPUT >> 20
    );
    clean(&bytes).with_context(|| format!("cannot read {name}"))
}
