//! Remembers what an import wrote, so that the next can tell the teacher's edits from the source's.
//!
//! This is stored data: every format version must keep opening.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::LedgerFile;

const FILE: LedgerFile = LedgerFile {
    name: ".judge-import.json",
    version: 1,
    mend: "restore it, or import into a new course",
};

/// The hash of each file, by its path from the course.
pub(super) type Hashes = BTreeMap<String, String>;

#[derive(Default, Deserialize, Serialize)]
pub(super) struct Ledger {
    /// By their id.
    pub(super) exercises: BTreeMap<String, Entry>,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub(super) struct Entry {
    /// The hash of the path of the folder that the exercise came from.
    pub(super) origin: String,
    /// Its files as they were written.
    pub(super) files: Hashes,
}

impl Ledger {
    /// Empty if nothing was ever imported into the course.
    pub(super) fn read(course: &Path) -> Result<Self> {
        FILE.read(course, Self::flaw)
    }

    /// An import may remove the listed files, so they must be the exercise's own.
    fn flaw(&self) -> Option<String> {
        for (id, entry) in &self.exercises {
            if !entry.files.keys().all(|file| belongs_to(id, file)) {
                return Some(format!("lists a file outside `{id}`"));
            }
        }
        None
    }

    pub(super) fn save(&self, course: &Path) -> Result<()> {
        FILE.save(course, self)
    }
}

fn belongs_to(id: &str, file: &str) -> bool {
    let starts_inside =
        file.starts_with(&format!("cases/{id}/")) || file.starts_with(&format!("solutions/{id}/"));
    let climbs_out = file.split(['/', '\\']).any(|part| part == "..");
    starts_inside && !climbs_out
}
