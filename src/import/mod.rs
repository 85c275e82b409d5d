//! Converts other judges' exercises. Each format's reader makes `Imported` values; the rest knows no format.

mod dodona;
mod exercise;
mod kattis;
mod layout;
mod ledger;
mod names;
mod pairs;
mod source;
mod write;

use std::path::Path;

use anyhow::{Result, bail};
use exercise::{Case, Found, Imported, Overrides};
use serde::Serialize;
use source::Source;

use crate::text::{is_within, natural_order};

/// Finds a format's exercises. One whose folder lies in that of an earlier reader's exercise is dropped.
type Reader = fn(&Source) -> Vec<Found>;

const READERS: &[(&str, Reader)] = &[
    ("dodona", dodona::read),
    ("kattis", kattis::read),
    ("pairs", pairs::read),
];

/// What became of one exercise of the source.
#[derive(Default, Serialize)]
pub(crate) struct Record {
    /// Its folder, from the source.
    pub(crate) source: String,
    pub(crate) format: &'static str,
    /// Its id in the course, unless it was skipped.
    pub(crate) exercise: Option<String>,
    pub(crate) status: Change,
    pub(crate) cases: usize,
    pub(crate) solutions: usize,
    /// What was not carried over, and why.
    pub(crate) left_out: Vec<String>,
    /// The teacher's edits and deletions, which stay.
    pub(crate) kept: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    New,
    Updated,
    Unchanged,
    #[default]
    Skipped,
}

pub(crate) fn import(source: &Path, course: &Path) -> Result<Vec<Record>> {
    let tree = Source::open(source)?;
    let mut writer = write::Writer::open(course, &tree)?;
    let found = recognise(&tree);
    if found.is_empty() {
        let unread: String = tree
            .problems_under("")
            .map(|problem| format!("\n{problem}"))
            .collect();
        bail!(
            "{} holds no exercises that can be imported; give a Dodona repository or exercise (config.json), \
             a Kattis package (problem.yaml), or a folder of .in files with .out or .ans files{unread}",
            source.display()
        );
    }
    let folders: Vec<_> = found
        .iter()
        .map(|(_, found)| found.folder.clone())
        .collect();
    let mut ids = names::Names::default();
    let mut records = Vec::new();
    for (format, Found { folder, exercise }) in found {
        let source = if folder.is_empty() {
            tree.name().to_owned()
        } else {
            folder.clone()
        };
        let mut record = Record {
            source,
            format,
            ..Record::default()
        };
        let written = exercise.and_then(|mut exercise| {
            record.left_out = std::mem::take(&mut exercise.left_out);
            // Claimed whether or not it is written, so that mending one exercise does not rename another.
            let id = ids.claim(&exercise.id);
            if exercise.cases.is_empty() {
                anyhow::ensure!(!record.left_out.is_empty(), "it has no cases");
                return Ok(());
            }
            let files = layout::files(&id, &exercise, &mut record.left_out)?;
            writer.write(&id, &folder, &files, &mut record)?;
            (record.exercise, record.cases, record.solutions) =
                (Some(id), exercise.cases.len(), exercise.solutions.len());
            Ok(())
        });
        record
            .left_out
            .extend(written.err().map(|error| format!("{error:#}")));
        record.left_out.extend(tree.problems_under(&folder));
        records.push(record);
    }
    for (path, problem) in tree
        .problems
        .iter()
        .filter(|(path, _)| !folders.iter().any(|f| is_within(path, f)))
    {
        records.push(Record {
            source: path.clone(),
            left_out: vec![problem.clone()],
            ..Record::default()
        });
    }
    writer.finish()?;
    Ok(records)
}

fn recognise(source: &Source) -> Vec<(&'static str, Found)> {
    let mut all: Vec<(&str, Found)> = Vec::new();
    for &(format, read) in READERS {
        let mut found = read(source);
        found.retain(|new| {
            !all.iter()
                .any(|(_, earlier)| is_within(&new.folder, &earlier.folder))
        });
        all.extend(found.into_iter().map(|found| (format, found)));
    }
    all.sort_by(|a, b| natural_order(&a.1.folder, &b.1.folder));
    all
}

fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() || name.is_empty() {
        format!("{folder}{name}")
    } else {
        format!("{folder}/{name}")
    }
}

/// A path's folder and its last part.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}
