//! `judge export`: the students' copy.

use std::{fmt::Write, path::PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::{Context, Outcome, Status, console};
use crate::{
    export::{Summary, Unavailable, Written},
    messages::{Lang, say},
    operations::export::{ExportOptions, export},
    report::json,
    text::inert,
};

/// Write a copy of the course for students, with a page to practise in
#[derive(Args)]
#[command(after_help = "\
Examples:
  judge export --out practice
  judge export --out week-1 -e knight -e queens")]
pub(super) struct Export {
    /// The folder to write, or to bring up to date
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Only this exercise; give it again for more
    #[arg(short, long = "exercise", value_name = "EXERCISE")]
    exercises: Vec<String>,
    #[arg(value_name = "EXERCISE", hide = true)]
    bare: Vec<String>,
    /// Take Python and the editor from these npm packages, so that the page needs no network
    #[arg(long, value_name = "DIR")]
    runtime: Option<PathBuf>,
}

impl Export {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let lang = context.lang();
        let options = ExportOptions {
            exercises: [&self.exercises[..], &self.bare].concat(),
            runtime: self.runtime.clone(),
        };
        let (summary, written) = export(&context.course()?, &options, &self.out)?;
        if context.wants_json() {
            console::print_json(&self.as_json(&summary, &written, lang))?;
            return Ok(Status::Passed);
        }
        let mut text = String::new();
        for paragraph in summary
            .paragraphs(lang)
            .iter()
            .chain(&written.paragraphs(lang))
        {
            let space = if paragraph.items.is_empty() { "" } else { "\n" };
            writeln!(text, "{space}{}", paragraph.text)?;
            for item in &paragraph.items {
                writeln!(text, "  {item}")?;
            }
        }
        let folder = inert(&self.out.to_string_lossy());
        writeln!(text, "\n{}", say!(lang, "export-written", folder))?;
        console::print(&text)?;
        Ok(Status::Passed)
    }

    fn as_json(&self, summary: &Summary, written: &Written, lang: Lang) -> Value {
        let with_reasons = |list: &[Unavailable]| {
            let mut values = Vec::new();
            for Unavailable { exercise, reason } in list {
                values.push(json!({"exercise": exercise, "reason": reason.text(lang)}));
            }
            values
        };
        json!({
            "version": json::VERSION,
            "out": self.out.display().to_string(),
            "exercises": summary.exercises,
            "cases": summary.cases,
            "left_out": {
                "hidden_cases": summary.hidden_cases,
                "solutions": summary.solutions,
                "files": summary.other_files,
                "visible_cases": with_reasons(&summary.incomplete),
            },
            "not_in_browser": with_reasons(&summary.not_in_browser),
            "removed": written.removed,
            "foreign": written.foreign,
        })
    }
}
