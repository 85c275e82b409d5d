//! `judge new`: a new exercise.

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    authoring::scaffold::{
        NewExercise, {self},
    },
    report::json,
    text::{inert_lines, slashed},
};

/// Start an exercise, with settings and a Python reference to change
#[derive(Args)]
#[command(after_help = "Examples:\n  judge new leap-year\n  judge new week-3/leap-year")]
pub(super) struct New {
    /// The exercise's path under `cases`
    exercise: String,
}

impl New {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let NewExercise {
            id,
            settings,
            reference,
        } = scaffold::exercise(&context.find_course()?, &self.exercise)?;
        let (settings, reference) = (slashed(&settings), reference.as_deref().map(slashed));
        console::print(&if context.format == Format::Json {
            json::render(
                &json!({"version": json::VERSION, "exercise": id, "settings": settings, "reference": reference}),
            )
        } else {
            let second_step = match reference {
                Some(path) => format!("Write the solution in {path}"),
                None => format!("The first solution in solutions/{id}/accepted/ is the reference"),
            };
            let typed = if id.contains([' ', '\'', '(', '&']) {
                format!("\"{id}\"")
            } else {
                id.clone()
            };
            inert_lines(&format!(
                "Made the exercise {id} from an example that adds up numbers. To make it yours:\n  \
                 1. Describe the input in {settings}\n  \
                 2. {second_step}\n  \
                 3. Make cases with `judge generate {typed}` or `judge add {typed}`"
            )) + "\n"
        })?;
        Ok(Status::Passed)
    }
}
