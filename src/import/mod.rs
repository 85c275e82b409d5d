//! Converts other judges' exercises.
//!
//! Each format's reader turns the files of a `SourceTree` into `Imported` exercises. The rest knows
//! no format: `layout` turns an exercise into a course's files, `rehearsal` checks that they load,
//! and `write` puts them in the course. The `ledger` remembers them for the next import.

mod dodona;
mod exercise;
mod kattis;
mod layout;
mod ledger;
mod ledger_file;
mod names;
mod overrides;
mod pairs;
mod paths;
mod record;
mod rehearsal;
mod source;
mod write;

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use exercise::{Found, Imported};
pub(crate) use ledger_file::LedgerFile;
use names::Names;
pub(crate) use record::{Change, Record};
use source::SourceTree;
use write::Writer;

use crate::text::{is_within, natural_order};

/// Another judge's way of storing exercises.
struct Format {
    name: &'static str,
    read: fn(&SourceTree) -> Vec<Found>,
}

/// The order counts: a folder belongs to the first format that finds an exercise in or around it.
const FORMATS: [Format; 3] = [
    Format {
        name: "dodona",
        read: dodona::read,
    },
    Format {
        name: "kattis",
        read: kattis::read,
    },
    Format {
        name: "pairs",
        read: pairs::read,
    },
];

/// An exercise, with the name of the format that it was found in.
struct Recognised {
    format: &'static str,
    found: Found,
}

/// Brings the exercises in the folder `source` into `course`, and says what became of each.
pub(crate) fn import(source: &Path, course: &Path) -> Result<Vec<Record>> {
    let tree = SourceTree::open(source)?;
    let writer = Writer::open(course, &tree)?;
    let exercises = recognise(&tree);
    if exercises.is_empty() {
        return Err(nothing_to_import(source, &tree));
    }
    let unread = unread_outside(&exercises, &tree);
    let mut importer = Importer {
        tree: &tree,
        writer,
        ids: Names::default(),
    };
    let mut records = Vec::new();
    for exercise in exercises {
        records.push(importer.import(exercise));
    }
    records.extend(unread);
    importer.writer.finish()?;
    Ok(records)
}

/// The exercises of every format, in the natural order of their folders.
fn recognise(tree: &SourceTree) -> Vec<Recognised> {
    let mut all = Vec::new();
    for format in FORMATS {
        let mut unclaimed = (format.read)(tree);
        unclaimed.retain(|found| !lies_in_any(&found.folder, &all));
        for found in unclaimed {
            all.push(Recognised {
                format: format.name,
                found,
            });
        }
    }
    all.sort_by(|a, b| natural_order(&a.found.folder, &b.found.folder));
    all
}

fn lies_in_any(path: &str, exercises: &[Recognised]) -> bool {
    exercises
        .iter()
        .any(|exercise| is_within(path, &exercise.found.folder))
}

fn nothing_to_import(source: &Path, tree: &SourceTree) -> anyhow::Error {
    let mut message = format!(
        "{} holds no exercises that can be imported; give a Dodona repository or exercise \
         (config.json), a Kattis package (problem.yaml), or a folder of .in files with .out or \
         .ans files",
        source.display()
    );
    for problem in tree.problems_under("") {
        message.push('\n');
        message.push_str(&problem);
    }
    anyhow!(message)
}

/// A record for each unread path that no exercise's record mentions.
fn unread_outside(exercises: &[Recognised], tree: &SourceTree) -> Vec<Record> {
    let mut records = Vec::new();
    for unread in &tree.unread {
        if !lies_in_any(&unread.path, exercises) {
            records.push(Record {
                source: unread.path.clone(),
                left_out: vec![unread.reason.clone()],
                ..Record::default()
            });
        }
    }
    records
}

/// One import, while it goes through the exercises.
struct Importer<'a> {
    tree: &'a SourceTree,
    writer: Writer,
    /// The exercise ids that this import has handed out.
    ids: Names,
}

impl Importer<'_> {
    /// A fault goes into the record, so that the other exercises are still imported.
    fn import(&mut self, Recognised { format, found }: Recognised) -> Record {
        let mut record = Record {
            source: self.tree.name_of(&found.folder),
            format,
            ..Record::default()
        };
        let written = found
            .exercise
            .and_then(|exercise| self.write(exercise, &found.folder, &mut record));
        if let Err(error) = written {
            record.left_out.push(format!("{error:#}"));
        }
        let problems = self.tree.problems_under(&found.folder);
        record.left_out.extend(problems);
        record
    }

    fn write(&mut self, mut exercise: Imported, folder: &str, record: &mut Record) -> Result<()> {
        record.left_out = std::mem::take(&mut exercise.left_out);
        // Claimed even if it is not written, so that mending one exercise does not rename another.
        let id = self.ids.claim(&exercise.id);
        if exercise.cases.is_empty() {
            let is_explained = !record.left_out.is_empty();
            ensure!(is_explained, "it has no cases");
            return Ok(());
        }
        let files = layout::files(&id, &exercise, &mut record.left_out);
        record.status = self.writer.write(&id, folder, &files, &mut record.kept)?;
        record.exercise = Some(id);
        record.cases = exercise.cases.len();
        record.solutions = exercise.solutions.len();
        Ok(())
    }
}
