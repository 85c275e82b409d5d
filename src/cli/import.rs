//! `judge import`: converts another judge's exercises, and says what was left out.

use std::{fmt::Write, path::PathBuf};

use anyhow::ensure;
use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console};
use crate::{
    course::Course,
    import::{Change, Record},
    operations::start::import,
    report::json,
    text::{counted, inert, inert_lines},
};

/// Convert a Dodona repository, a Kattis package or pairs of .in and .out files
#[derive(Args)]
#[command(after_help = "\
The course is made if it is absent; without -C it is the nearest one, else the current folder.
Importing again brings in what changed in the source, and keeps your edits.

Example:
  judge import dodona-exercises -C my-course")]
pub(super) struct Import {
    /// The folder to convert, which is never changed
    source: PathBuf,
}

impl Import {
    pub(super) fn execute(&self, context: &Context) -> Outcome {
        let course = destination(context);
        let records = import(&self.source, &course)?;
        let course = course.display().to_string();
        if context.wants_json() {
            console::print_json(&json!({
                "version": json::VERSION,
                "course": course,
                "exercises": records,
            }))?;
        } else {
            console::print(&describe(&records, &course))?;
        }
        ensure!(
            records.iter().any(was_imported),
            "nothing could be imported"
        );
        Ok(Status::Passed)
    }
}

fn destination(context: &Context) -> PathBuf {
    match context.course.clone().or_else(|| Course::nearest().root) {
        Some(root) if !root.as_os_str().is_empty() => root,
        _ => ".".into(),
    }
}

fn was_imported(record: &Record) -> bool {
    record.exercise.is_some()
}

fn describe(records: &[Record], course: &str) -> String {
    let (imported, skipped): (Vec<_>, Vec<_>) = records.iter().partition(|it| was_imported(it));
    let mut text = section("Not imported", &skipped, |record| &record.left_out);
    text += &section("Imported without", &imported, |record| &record.left_out);
    text += &section("Your changes were kept", &imported, |record| &record.kept);
    if !imported.is_empty() {
        text += &totals(&imported, records.len(), course);
    }
    text
}

/// The records that have `remarks`, each with them, under a heading.
fn section(heading: &str, records: &[&Record], remarks: fn(&Record) -> &[String]) -> String {
    let mut listed = records.to_vec();
    listed.retain(|record| !remarks(record).is_empty());
    if listed.is_empty() {
        return String::new();
    }
    let mut text = format!("{heading} ({}):\n", listed.len());
    for record in listed {
        let name = record.exercise.as_ref().unwrap_or(&record.source);
        _ = writeln!(text, "  {}", inert(name));
        for remark in remarks(record) {
            let indented = inert_lines(remark.trim_end()).replace('\n', "\n      ");
            _ = writeln!(text, "    {indented}");
        }
    }
    text + "\n"
}

fn totals(imported: &[&Record], found: usize, course: &str) -> String {
    let count = |change| imported.iter().filter(|it| it.status == change).count();
    let cases = imported.iter().map(|record| record.cases).sum();
    let solutions = imported.iter().map(|record| record.solutions).sum();
    format!(
        "Imported {} of {} into {}, with {} and {}: {} new, {} updated, {} unchanged.\n\
         Next, run `judge check` in that course.\n",
        imported.len(),
        counted(found, "exercise", "exercises"),
        inert(course),
        counted(cases, "case", "cases"),
        counted(solutions, "solution", "solutions"),
        count(Change::New),
        count(Change::Updated),
        count(Change::Unchanged),
    )
}
