//! `judge list`: the exercises, or the cases of one.

use std::fmt::Write;

use clap::Args;
use serde_json::{Value, json};

use super::{Context, Outcome, Status, console, named::AnyExercise};
use crate::{
    course::Exercise,
    explain::wording,
    messages::Lang,
    operations::list::list,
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
        let lang = context.lang();
        let course = context.course()?;
        let listed = list(&course, self.exercise.name())?;
        if let Some(unfinished) = &listed.unfinished {
            console::warn(unfinished);
        }
        let exercises = listed.exercises.iter();
        if context.wants_json() {
            let exercises: Vec<_> = exercises.map(|it| as_json(it, lang)).collect();
            console::print_json(&json!({"version": json::VERSION, "exercises": exercises}))?;
            return Ok(Status::Passed);
        }
        let rows: Vec<_> = exercises.map(|it| row(it, lang)).collect();
        console::print(&table::render(&rows, 2))?;
        if self.exercise.name().is_some() {
            for exercise in listed.exercises {
                console::print(&case_names(exercise, lang))?;
            }
        }
        Ok(Status::Passed)
    }
}

fn as_json(exercise: &Exercise, lang: Lang) -> Value {
    let mut cases = Vec::new();
    for case in &exercise.cases {
        cases.push(json!({"name": case.name, "hidden": case.settings.hidden}));
    }
    json!({
        "id": exercise.id,
        "title": exercise.title(lang),
        "aliases": exercise.aliases,
        "points": exercise.points,
        "cases": cases,
    })
}

fn row(exercise: &Exercise, lang: Lang) -> Vec<String> {
    vec![
        inert(&exercise.id),
        inert(exercise.title(lang)),
        wording::cases(exercise.cases.len(), lang),
        wording::points(exercise.points, lang),
    ]
}

fn case_names(exercise: &Exercise, lang: Lang) -> String {
    let mut text = String::new();
    for case in &exercise.cases {
        let name = inert(&case.name);
        if case.settings.hidden {
            _ = writeln!(text, "  {name} {}", lang.say("case-is-hidden"));
        } else {
            _ = writeln!(text, "  {name}");
        }
    }
    text
}
