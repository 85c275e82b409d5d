//! `judge new`: a new exercise.

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console};
use crate::{
    operations::start::{Example, NewExercise, new_exercise},
    report::json,
    text::{inert_lines, shell_word, slashed},
};

/// Start an exercise, with a statement, settings and a Python reference to change
#[derive(Args)]
#[command(after_help = "Examples:\n  judge new leap-year\n  judge new week-3/total --calls")]
pub(super) struct New {
    /// The exercise's path under `cases`
    exercise: String,
    /// Test a function by calling it, instead of a program by its output
    #[arg(long)]
    calls: bool,
}

impl New {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let example = if self.calls {
            Example::FUNCTION
        } else {
            Example::PROGRAM
        };
        let made = new_exercise(
            &context.find_course()?,
            &self.exercise,
            &example,
            context.lang(),
        )?;
        if context.wants_json() {
            console::print_json(&json!({
                "version": json::VERSION,
                "exercise": made.id,
                "settings": slashed(&made.settings),
                "statement": slashed(&made.statement),
                "reference": made.reference.as_deref().map(slashed),
            }))?;
        } else {
            console::print(&(inert_lines(&next_steps(&made, self.calls)) + "\n"))?;
        }
        Ok(Status::Passed)
    }
}

fn next_steps(made: &NewExercise, has_calls: bool) -> String {
    let id = &made.id;
    let settings = slashed(&made.settings);
    let statement = slashed(&made.statement);
    let second_step = match &made.reference {
        Some(path) => format!(
            "Write the solution in {}, or replace that file",
            slashed(path)
        ),
        None => format!("The first solution in solutions/{id}/accepted/ is the reference"),
    };
    let described = if has_calls { "call" } else { "input" };
    let typed = shell_word(id);
    format!(
        "Made the exercise {id} from an example that adds up numbers. To make it yours:\n  \
         1. Describe the {described} in {settings}\n  \
         2. {second_step}\n  \
         3. Make cases with `judge generate {typed}` or `judge add {typed}`\n  \
         4. Write the task for your students in {statement}"
    )
}
