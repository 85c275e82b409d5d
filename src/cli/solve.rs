//! `judge solve`: the reference as a filter.

use clap::Args;

use super::{Context, Outcome, Status, console, input, named::OneExercise};
use crate::operations::solve::Solving;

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
        let solving = Solving::new(&course, self.exercise.name())?;
        let input = input::from_standard_input()?;
        let answer = solving.answer(&context.job()?, &input)?;
        console::print_raw(answer.as_bytes())?;
        Ok(Status::Passed)
    }
}
