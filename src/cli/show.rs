//! `judge show`: an exercise's statement.

use std::fmt::Write;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, named::AnyExercise};
use crate::{
    course::Course,
    messages::Lang,
    operations::show::{Shown, show},
    report::{json, statement, style::BOLD},
    text::{inert, inert_lines, slashed},
};

/// Print an exercise's statement
#[derive(Args)]
#[command(after_help = "Examples:\n  judge show knight\n  judge show knight --lang nl")]
pub(super) struct Show {
    #[command(flatten)]
    exercise: AnyExercise,
}

impl Show {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let lang = context.lang();
        let course = context.course()?;
        let shown = show(&course, self.exercise.name(), lang)?;
        let title = shown.exercise.title(lang);
        let text = match &shown.statement {
            Some(written) => Some(statement::text(written, title, &shown.handout)?),
            None => None,
        };
        let files = attachments(&course, &shown);
        if context.wants_json() {
            console::print_json(&json!({
                "version": json::VERSION,
                "exercise": shown.exercise.id,
                "title": title,
                "language": shown.statement.as_ref().and_then(|it| it.language.as_ref()),
                "statement": text,
                "starter_code": shown.starter_code,
                "files": files,
            }))?;
        } else {
            console::print(&as_text(&shown, text.as_deref(), &files, lang)?)?;
        }
        Ok(Status::Passed)
    }
}

fn attachments(course: &Course, shown: &Shown) -> Vec<String> {
    let root = course.root.clone().unwrap_or_default();
    let folder = root.join("cases").join(&shown.exercise.id);
    let files = shown.handout.attachments().into_iter();
    files.map(|it| slashed(&folder.join(&it.path))).collect()
}

fn as_text(shown: &Shown, text: Option<&str>, files: &[String], lang: Lang) -> Result<String> {
    let mut out = format!("{BOLD}{}{BOLD:#}\n", inert(shown.exercise.title(lang)));
    if let Some(text) = text {
        writeln!(out, "\n{text}")?;
    }
    if let Some(code) = &shown.starter_code {
        let heading = lang.say("statement-starter-code");
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}\n\n{}", inert_lines(code))?;
    }
    if !files.is_empty() {
        writeln!(out, "\n{BOLD}{}{BOLD:#}\n", lang.say("statement-files"))?;
    }
    for file in files {
        writeln!(out, "  {}", inert(file))?;
    }
    Ok(out)
}
