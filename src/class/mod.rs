//! Grading a class: from a platform's download to marks that are never lost.

mod folder;
pub(crate) mod gradebook;
mod grading;
mod history;
pub(crate) mod hunted;
pub(crate) mod insights;
pub(crate) mod intake;
mod marking;
mod pairing;
pub(crate) mod roster;
pub(crate) mod sheet;
mod store;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use folder::OutFolder;
pub(crate) use marking::{Changes, Marking};
use serde::{Deserialize, Serialize};

use crate::{
    language::Source,
    verdict::{ProgramResult, Verdict},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Student {
    /// Tells namesakes apart, and is the same in every download that holds this student.
    pub(crate) key: String,
    /// The keys that this student has in other assignments.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) other_keys: BTreeSet<String>,
    /// Unique within the class: namesakes have their id added.
    pub(crate) name: String,
    /// The platform's number or user name, which its grade sheet has too.
    pub(crate) id: Option<String>,
}

impl Student {
    fn keys(&self) -> impl Iterator<Item = &String> {
        [&self.key].into_iter().chain(&self.other_keys)
    }

    /// Without the ` (12)` or ` #2` that tells namesakes apart.
    fn plain_name(&self) -> &str {
        let numbered = self
            .name
            .rsplit_once(" #")
            .filter(|(_, number)| number.parse::<usize>().is_ok());
        let name = numbered.map_or(self.name.as_str(), |(name, _)| name);
        name.strip_suffix(&format!(" ({})", self.id.as_ref().unwrap_or(&self.key)))
            .unwrap_or(name)
    }
}

/// Something handed in that the teacher should look at.
pub(crate) struct Problem {
    /// The student's name, if known.
    pub(crate) student: Option<String>,
    /// The path within the download.
    pub(crate) file: String,
    pub(crate) reason: intake::Reason,
}

/// Every student's result on every exercise.
pub(crate) struct Grades {
    pub(crate) columns: Vec<Column>,
    /// In order of name.
    pub(crate) rows: Vec<Row>,
    pub(crate) problems: Vec<Problem>,
    /// One for each exercise with `--hunt`, else none.
    pub(crate) hunts: Vec<hunted::ClassHunt>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Column {
    pub(crate) exercise: String,
    pub(crate) title: String,
    pub(crate) points: f64,
}

pub(crate) struct Row {
    pub(crate) student: Student,
    /// One for each column.
    pub(crate) marks: Vec<Mark>,
}

pub(crate) struct Mark {
    /// Its score is empty after a judge error, and when `missing` is due to a file that could not be graded.
    pub(crate) result: ProgramResult,
    pub(crate) source: Option<Source>,
    /// Why this is an earlier run's result, if it is.
    pub(crate) kept: Option<String>,
}

impl Grades {
    /// Whether any program ran without the sandbox.
    pub(crate) fn had_limits_only(&self) -> bool {
        self.rows
            .iter()
            .flat_map(|row| &row.marks)
            .any(|mark| !mark.result.protections.sandbox)
    }

    /// Namesakes who each have work that the other lacks, as one student has when a platform's ids change.
    pub(crate) fn split_rows(&self) -> Vec<[&str; 2]> {
        let mut by_name: BTreeMap<_, Vec<_>> = BTreeMap::new();
        self.rows.iter().for_each(|row| {
            by_name
                .entry(row.student.plain_name())
                .or_default()
                .push(row)
        });
        let pairs = by_name
            .into_values()
            .filter_map(|rows| <[_; 2]>::try_from(rows).ok());
        let split =
            pairs.filter(|[a, b]| adds_work(&a.marks, &b.marks) && adds_work(&b.marks, &a.marks));
        split
            .map(|rows| rows.map(|row| row.student.name.as_str()))
            .collect()
    }

    pub(crate) fn points(&self) -> f64 {
        self.columns.iter().map(|column| column.points).sum()
    }
}

impl Row {
    pub(crate) fn total(&self) -> Option<f64> {
        total_of(&self.marks)
    }
}

impl Mark {
    pub(crate) fn has_program(&self) -> bool {
        self.result.verdict != Verdict::Missing
    }
}

fn adds_work(marks: &[Mark], to: &[Mark]) -> bool {
    marks
        .iter()
        .zip(to)
        .any(|(mark, other)| mark.has_program() && !other.has_program())
}

/// Empty while any mark is, since a sum without it would be too low.
fn total_of(marks: &[Mark]) -> Option<f64> {
    marks.iter().map(|mark| mark.result.score).sum()
}
