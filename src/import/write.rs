//! Puts an exercise's files into a course, around whatever the teacher has changed there.
//!
//! Three versions of a file are compared by their hashes: what the source has (`wanted`), what the
//! last import wrote (`written`, from the ledger), and what is in the course (`on_disk`).

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};

use super::{
    layout::CourseFiles,
    ledger::{Entry, Hashes, Ledger},
    paths::{join, parent},
    record::Change,
    rehearsal::rehearse,
    source::SourceTree,
};
use crate::{
    course::{Course, EXPECTED, EXPECTED_FILES, INPUT, SETTINGS, STDIN},
    disk::files::{hash, remove, replace, resolve},
    text::{is_within, last_part},
};

const MEND_CLASH: &str = "rename one of the two, or import into another course";

/// A course that is open for an import.
pub(super) struct Writer {
    course: PathBuf,
    source: PathBuf,
    ledger: Ledger,
    /// The ids of the exercises that the course had before.
    present: Vec<String>,
}

impl Writer {
    pub(super) fn open(course: &Path, source: &SourceTree) -> Result<Self> {
        let shown = course.display();
        let course = resolve(course)?;
        ensure!(!course.is_file(), "{shown} is a file; give -C a folder");
        ensure!(
            !course.starts_with(&source.root),
            "the course ({shown}) would lie in the source, which is never changed; \
             give -C a folder outside it"
        );
        for folder in ["cases", "solutions"] {
            ensure!(
                !source.root.starts_with(resolve(&course.join(folder))?),
                "the source lies in the course's `{folder}` folder; \
                 move it out, or give -C another course"
            );
        }
        Ok(Self {
            present: exercise_ids(&course),
            ledger: Ledger::read(&course)?,
            source: source.root.clone(),
            course,
        })
    }

    /// Writes the exercise that came from `folder`. The teacher's changes are listed in `kept`.
    pub(super) fn write(
        &mut self,
        id: &str,
        folder: &str,
        files: &CourseFiles,
        kept: &mut Vec<String>,
    ) -> Result<Change> {
        let wanted = rehearse(files)?;
        let origin = hash(self.source.join(folder).as_os_str().as_encoded_bytes());
        self.ensure_no_overlap(id)?;
        ensure!(
            self.is_free_or_same(id, &origin, &wanted),
            "the course has another exercise called `{id}`; {MEND_CLASH}"
        );
        let known = self.ledger.exercises.get(id).cloned();
        let is_new = known.is_none();
        let mut written = known.unwrap_or_default().files;
        if self.was_deleted(id, &written) {
            kept.push(format!("cases/{id} (deleted)"));
            return Ok(Change::Unchanged);
        }
        let outcome = self.update(files, &wanted, &mut written, kept);
        // After a failure too, the ledger must know the files that were written.
        let entry = Entry {
            origin,
            files: written,
        };
        self.ledger.exercises.insert(id.to_owned(), entry);
        let changed_anything = outcome?;
        Ok(if !changed_anything {
            Change::Unchanged
        } else if is_new {
            Change::New
        } else {
            Change::Updated
        })
    }

    /// Saves the ledger, unless nothing was ever imported.
    pub(super) fn finish(&self) -> Result<()> {
        if self.ledger.exercises.is_empty() {
            return Ok(());
        }
        self.ledger.save(&self.course)
    }

    /// Refuses to nest two exercises, or to have two whose ids differ only in capitals.
    fn ensure_no_overlap(&self, id: &str) -> Result<()> {
        let ours = id.to_lowercase();
        for other in &self.present {
            let theirs = other.to_lowercase();
            let overlaps = is_within(&ours, &theirs) || is_within(&theirs, &ours);
            if overlaps && other != id {
                bail!("it would overlap the course's exercise `{other}`; {MEND_CLASH}");
            }
        }
        Ok(())
    }

    /// Whether writing under this id would not mix two different exercises.
    fn is_free_or_same(&self, id: &str, origin: &str, wanted: &Hashes) -> bool {
        if let Some(entry) = self.ledger.exercises.get(id) {
            // The source may have moved since.
            return entry.origin == origin || has_mostly_same_cases(wanted, &entry.files);
        }
        let is_taken = self.present.iter().any(|other| other == id);
        !is_taken || self.was_cut_short(wanted)
    }

    /// An import that stopped before saving its ledger left files that are all as they should be.
    fn was_cut_short(&self, wanted: &Hashes) -> bool {
        let mut has_an_answer = false;
        for (path, wanted_hash) in wanted {
            let Some(found_hash) = self.hash_on_disk(path) else {
                continue;
            };
            if found_hash != *wanted_hash {
                return false;
            }
            has_an_answer |= last_part(path) == EXPECTED;
        }
        has_an_answer
    }

    /// Whether the teacher has deleted the whole exercise, going by its settings file.
    fn was_deleted(&self, id: &str, written: &Hashes) -> bool {
        let settings = format!("cases/{id}/{SETTINGS}");
        written.contains_key(&settings) && self.hash_on_disk(&settings).is_none()
    }

    /// Brings the course and `written` up to date. Returns whether any file had to change.
    fn update(
        &self,
        files: &CourseFiles,
        wanted: &Hashes,
        written: &mut Hashes,
        kept: &mut Vec<String>,
    ) -> Result<bool> {
        let mut changed_anything = false;
        for (name, unit) in units(wanted, written) {
            let on_disk = self.hashes_on_disk(&unit);
            let is_current = unit.is_same_in(&on_disk, wanted);
            let is_untouched = unit.is_same_in(&on_disk, written);
            if !is_current && !is_untouched {
                let change = if on_disk.is_empty() {
                    "deleted"
                } else {
                    "edited"
                };
                if unit.is_same_in(wanted, written) {
                    kept.push(format!("{name} ({change})"));
                } else {
                    kept.push(format!("{name} ({change}; the source has changed too)"));
                }
                continue;
            }
            for path in unit.paths {
                if !is_current {
                    self.write_or_remove(&path, files)?;
                    changed_anything = true;
                }
                match wanted.get(&path) {
                    Some(hash) => written.insert(path, hash.clone()),
                    None => written.remove(&path),
                };
            }
        }
        Ok(changed_anything)
    }

    fn hashes_on_disk(&self, unit: &Unit) -> Hashes {
        let mut hashes = Hashes::new();
        for path in &unit.paths {
            if let Some(hash) = self.hash_on_disk(path) {
                hashes.insert(path.clone(), hash);
            }
        }
        hashes
    }

    /// `None` if nothing is there.
    fn hash_on_disk(&self, path: &str) -> Option<String> {
        let path = self.course.join(path);
        path.symlink_metadata().ok()?;
        match fs::read(&path) {
            Ok(bytes) => Some(hash(&bytes)),
            // This equals no hash, so what cannot be read counts as edited.
            Err(_) => Some(String::new()),
        }
    }

    /// Writes a file, or removes it if the source lacks it.
    fn write_or_remove(&self, name: &str, files: &CourseFiles) -> Result<()> {
        let path = self.course.join(name);
        ensure!(
            !resolve(&path)?.starts_with(&self.source),
            "{name} is a link into the source; remove the link"
        );
        match files.get(name) {
            Some(content) => replace(&path, &content.bytes()?),
            None => remove(&path),
        }
    }
}

/// Empty if there is no course yet.
fn exercise_ids(course: &Path) -> Vec<String> {
    let Ok(Course { exercises, .. }) = Course::read(course) else {
        return Vec::new();
    };
    exercises.into_iter().map(|exercise| exercise.id).collect()
}

/// Whether more than half of the cases, and an input at least, are as they were written.
///
/// An earlier judge may have imported fewer cases, or only the run of the program in each.
fn has_mostly_same_cases(wanted: &Hashes, written: &Hashes) -> bool {
    let mut same_cases = 0;
    let mut has_same_input = false;
    for (path, hash) in wanted {
        let is_same = written.get(path) == Some(hash);
        match last_part(path) {
            INPUT => has_same_input |= is_same,
            EXPECTED if is_same => same_cases += 1,
            STDIN if written.get(&join(parent(path), INPUT)) == Some(hash) => {
                has_same_input = true;
                same_cases += 1;
            }
            _ => {}
        }
    }
    has_same_input && same_cases * 2 > count_cases(wanted).min(count_cases(written))
}

fn count_cases(files: &Hashes) -> usize {
    files
        .keys()
        .filter(|path| last_part(path) == EXPECTED)
        .count()
}

/// Files that change together or not at all: an edited input must not get the source's new answer.
#[derive(Default)]
struct Unit {
    paths: BTreeSet<String>,
}

impl Unit {
    fn is_same_in(&self, one: &Hashes, other: &Hashes) -> bool {
        self.paths
            .iter()
            .all(|path| one.get(path) == other.get(path))
    }
}

/// A case's files are one unit, named after their folder. Any other file is a unit of its own.
fn units(wanted: &Hashes, written: &Hashes) -> BTreeMap<String, Unit> {
    let mut units: BTreeMap<String, Unit> = BTreeMap::new();
    for path in wanted.keys().chain(written.keys()) {
        let written_by_case = path.split_once(&format!("/{EXPECTED_FILES}/"));
        let folder = written_by_case.map_or(parent(path), |(case, _)| case);
        let answer = format!("{folder}/{EXPECTED}");
        let is_in_case = wanted.contains_key(&answer) || written.contains_key(&answer);
        let name = if is_in_case { folder } else { path };
        let unit = units.entry(name.to_owned()).or_default();
        unit.paths.insert(path.clone());
    }
    units
}
