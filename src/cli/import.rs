//! `judge import`: converts another judge's exercises, and says what was left out.

use std::{fmt::Write, path::PathBuf};

use clap::Args;
use serde_json::json;

use super::{Context, Outcome, Status, console, context::Format};
use crate::{
    course::Course,
    import::{Change, Record, import},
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
        let course = context.course.clone().or_else(|| Course::nearest().root);
        let course = course
            .filter(|path| !path.as_os_str().is_empty())
            .unwrap_or_else(|| ".".into());
        let records = import(&self.source, &course)?;
        let course = course.display().to_string();
        console::print(&if context.format == Format::Json {
            json::render(&json!({"version": json::VERSION, "course": course, "exercises": records}))
        } else {
            describe(&records, &course)?
        })?;
        anyhow::ensure!(
            records.iter().any(|record| record.exercise.is_some()),
            "nothing could be imported"
        );
        Ok(Status::Passed)
    }
}

fn describe(records: &[Record], course: &str) -> Result<String, std::fmt::Error> {
    let (imported, skipped): (Vec<_>, Vec<_>) =
        records.iter().partition(|record| record.exercise.is_some());
    let mut text = String::new();
    let mut section = |heading: &str, records: &[&Record], lines: fn(&Record) -> &[String]| {
        let listed: Vec<_> = records
            .iter()
            .filter(|record| !lines(record).is_empty())
            .collect();
        if listed.is_empty() {
            return Ok(());
        }
        writeln!(text, "{heading} ({}):", listed.len())?;
        for record in listed {
            writeln!(
                text,
                "  {}",
                inert(record.exercise.as_ref().unwrap_or(&record.source))
            )?;
            for line in lines(record) {
                writeln!(
                    text,
                    "    {}",
                    inert_lines(line.trim_end()).replace('\n', "\n      ")
                )?;
            }
        }
        writeln!(text)
    };
    section("Not imported", &skipped, |record| &record.left_out)?;
    section("Imported without", &imported, |record| &record.left_out)?;
    section("Your changes were kept", &imported, |record| &record.kept)?;
    if imported.is_empty() {
        return Ok(text);
    }
    let count = |change| {
        imported
            .iter()
            .filter(|record| record.status == change)
            .count()
    };
    writeln!(
        text,
        "Imported {} of {} into {}, with {} and {}: {} new, {} updated, {} unchanged.\nNext, run `judge check` in that course.",
        imported.len(),
        counted(records.len(), "exercise", "exercises"),
        inert(course),
        counted(
            imported.iter().map(|record| record.cases).sum(),
            "case",
            "cases"
        ),
        counted(
            imported.iter().map(|record| record.solutions).sum(),
            "solution",
            "solutions"
        ),
        count(Change::New),
        count(Change::Updated),
        count(Change::Unchanged),
    )?;
    Ok(text)
}
