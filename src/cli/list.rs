//! `judge list`: the exercises, or the cases of one.

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    course::Exercise,
    report::{json, table, wording},
    text::inert,
};

/// List the exercises, or the cases of one
#[derive(Args)]
#[command(after_help = "Examples:\n  judge list\n  judge list -e bowling")]
pub(super) struct List {
    /// List this exercise's cases
    #[arg(short, long)]
    exercise: Option<String>,
}

impl List {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.course()?;
        let exercises = course.select(self.exercise.as_deref())?;
        let lang = context.lang();
        if context.format == Format::Json {
            let describe = |exercise: &&Exercise| {
                let cases: Vec<_> = exercise
                    .cases
                    .iter()
                    .map(|case| json!({"name": case.name, "hidden": case.settings.hidden}))
                    .collect();
                json!({"id": exercise.id, "title": exercise.title(lang), "aliases": exercise.aliases, "points": exercise.points, "cases": cases})
            };
            let exercises: Vec<_> = exercises.iter().map(describe).collect();
            console::print(&json::render(&json!({"version": json::VERSION, "exercises": exercises})))?;
            return Ok(Status::Passed);
        }
        let row = |exercise: &&Exercise| {
            let points = wording::number(exercise.points, lang);
            let unit = if points == "1" { lang.pick("point", "punt") } else { lang.pick("points", "punten") };
            let points = format!("{points} {unit}");
            vec![inert(&exercise.id), inert(exercise.title(lang)), wording::cases(exercise.cases.len(), lang), points]
        };
        let mut text = table::render(&exercises.iter().map(row).collect::<Vec<_>>(), 2);
        for case in exercises.iter().filter(|_| self.exercise.is_some()).flat_map(|exercise| &exercise.cases) {
            let hidden = if case.settings.hidden { lang.pick(" (hidden)", " (verborgen)") } else { "" };
            text += &format!("  {}{hidden}\n", inert(&case.name));
        }
        console::print(&text)?;
        Ok(Status::Passed)
    }
}
