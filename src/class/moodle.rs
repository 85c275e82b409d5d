//! Under which number Moodle knows each student, in each assignment.
//!
//! Moodle gives a feedback file to whoever has the number in its name, and numbers the students
//! anew in each assignment. So the numbers of two assignments are never mixed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::{
    Grades,
    record::{Entry, Record},
    who::{SignatureId, Who},
};

/// How Moodle 4.1 and later end a student's folder. Earlier versions add a `_`, and need it back.
const FOLDER_ENDING: &str = "_assignsubmission_file";

/// Those whose feedback can go back to Moodle in one zip.
#[derive(Default)]
pub(crate) struct Assignment {
    pub(crate) exercises: BTreeSet<String>,
    /// The name of each participant's folder in the zip, by their row in the grades.
    pub(crate) folders: BTreeMap<usize, String>,
    row_by_number: HashMap<String, usize>,
    number_by_row: HashMap<usize, String>,
}

/// The one that had a new download last comes first. One may have no participants.
pub(crate) fn assignments(record: &Record, who: &Who) -> Vec<Assignment> {
    let mut assignments: Vec<Assignment> = Vec::new();
    let mut earlier_members = HashSet::new();
    for entries in folders_of_work(record) {
        let mut folder = Assignment::default();
        for entry in &entries {
            folder.exercises.extend(entry.exercises().cloned());
            for signature in participants_in(entry, &earlier_members) {
                folder.add(signature, entry, record, who);
            }
        }
        earlier_members.extend(entries.iter().flat_map(|entry| &entry.members));
        let known = assignments.iter().position(|it| it.may_hold(&folder));
        let mut assignment = known.map(|at| assignments.remove(at)).unwrap_or_default();
        assignment.absorb(folder);
        assignments.insert(0, assignment);
    }
    assignments
}

/// Moodle's entries, by the download and the folder in it that they lie in. Those that have left
/// their download come last.
fn folders_of_work(record: &Record) -> Vec<Vec<&Entry>> {
    let mut folders = Vec::new();
    for download in &record.downloads {
        let mut by_place: BTreeMap<&String, Vec<&Entry>> = BTreeMap::new();
        for entry in &download.entries {
            if record.signatures[entry.signature].is_from_moodle() {
                for place in &entry.places {
                    by_place.entry(place).or_default().push(entry);
                }
            }
        }
        folders.extend(by_place.into_values());
    }
    folders
}

/// The number in a group's folder is the group's, so its members go by those in a grade sheet.
/// A sheet that gave an earlier download its members has that assignment's numbers.
fn participants_in(entry: &Entry, earlier_members: &HashSet<SignatureId>) -> Vec<SignatureId> {
    if entry.members.is_empty() {
        return vec![entry.signature];
    }
    let mut members = entry.members.clone();
    members.retain(|member| !earlier_members.contains(member));
    members
}

impl Assignment {
    fn add(&mut self, at: SignatureId, entry: &Entry, record: &Record, who: &Who) {
        let signature = &record.signatures[at];
        let number = signature.best_id().filter(|_| signature.is_from_moodle());
        let (Some(number), Some(row)) = (number, who.student_of(at)) else {
            return;
        };
        if self.folders.contains_key(&row) {
            return;
        }
        if let Some(other) = self.row_by_number.get(number) {
            // Nobody can tell whose the number is.
            if !entry.is_gone {
                self.folders.remove(other);
            }
            return;
        }
        let is_recent = entry.path.contains(&format!("{FOLDER_ENDING}/"));
        let tail = if is_recent { "" } else { "_" };
        let name = without_separators(&signature.name);
        let folder = format!("{name}_{number}{FOLDER_ENDING}{tail}");
        self.folders.insert(row, folder);
        self.row_by_number.insert(number.clone(), row);
        self.number_by_row.insert(row, number.clone());
    }

    /// Whether `other` looks like more work for this assignment, and no number says otherwise.
    fn may_hold(&self, other: &Self) -> bool {
        let mut is_related = !self.exercises.is_disjoint(&other.exercises);
        for (number, row) in &other.row_by_number {
            match self.row_by_number.get(number) {
                Some(own) if own == row => is_related = true,
                Some(_) => return false,
                None if self.number_by_row.contains_key(row) => return false,
                None => {}
            }
        }
        is_related
    }

    fn absorb(&mut self, other: Self) {
        self.exercises.extend(other.exercises);
        self.folders.extend(other.folders);
        self.row_by_number.extend(other.row_by_number);
        self.number_by_row.extend(other.number_by_row);
    }
}

/// Moodle takes what follows the first `_` for the number.
fn without_separators(name: &str) -> String {
    name.replace(['_', '/', '\\'], " ")
}

/// The students who handed in one of the assignments' exercises, but have no number for it.
pub(crate) fn without_number(assignments: &[Assignment], grades: &Grades) -> Vec<String> {
    let mut rows = BTreeSet::new();
    for (at, column) in grades.columns.iter().enumerate() {
        let mut fitting = Vec::from_iter(assignments);
        fitting.retain(|it| it.exercises.contains(&column.exercise));
        if fitting.is_empty() {
            continue;
        }
        for (index, row) in grades.rows.iter().enumerate() {
            let has_number = fitting.iter().any(|it| it.folders.contains_key(&index));
            if row.marks[at].has_program() && !has_number {
                rows.insert(index);
            }
        }
    }
    let names = rows.into_iter().map(|at| &grades.rows[at].student.name);
    names.cloned().collect()
}
