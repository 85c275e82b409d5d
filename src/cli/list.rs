//! `judge list`: the exercises, or the cases of one.

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, context::Format, named::AnyExercise};
use crate::{
    course::{Exercise, Fault},
    explain::wording,
    report::{json, table},
    text::inert,
};

/// List the exercises, or the cases of one
#[derive(Args)]
#[command(after_help = "Examples:\n  judge list\n  judge list -e bowling")]
pub(super) struct List {
    #[command(flatten)]
    exercise: AnyExercise,
}

impl List {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = context.course()?;
        let only = self
            .exercise
            .name()
            .map(|name| course.find(name))
            .transpose()?;
        let concerns = |fault: &Fault| only.is_none_or(|exercise| fault.spoils(exercise));
        course
            .raise(|fault| concerns(fault) && (!fault.unfinished || course.exercises.is_empty()))?;
        if let Err(unfinished) = course.raise(concerns) {
            console::warn(&unfinished.to_string());
        }
        let exercises = only.map_or_else(
            || course.exercises.iter().collect(),
            |exercise| vec![exercise],
        );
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
            console::print(&json::render(
                &json!({"version": json::VERSION, "exercises": exercises}),
            ))?;
            return Ok(Status::Passed);
        }
        let row = |exercise: &&Exercise| {
            let points = wording::number(exercise.points, lang);
            let count: usize = if points == "1" { 1 } else { 2 };
            let points = crate::messages::say!(lang, "count-points", count, points);
            vec![
                inert(&exercise.id),
                inert(exercise.title(lang)),
                wording::cases(exercise.cases.len(), lang),
                points,
            ]
        };
        let mut text = table::render(&exercises.iter().map(row).collect::<Vec<_>>(), 2);
        for case in exercises
            .iter()
            .filter(|_| self.exercise.name().is_some())
            .flat_map(|exercise| &exercise.cases)
        {
            let hidden = if case.settings.hidden {
                format!(" {}", lang.say("case-is-hidden"))
            } else {
                String::new()
            };
            text += &format!("  {}{hidden}\n", inert(&case.name));
        }
        console::print(&text)?;
        Ok(Status::Passed)
    }
}
