//! Remembers what an import wrote, so that the next can tell the teacher's edits from the source's.
//!
//! This is stored data: every format version must keep opening.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{
    disk::{files::replace, read_if_present},
    text::decode,
};

const NAME: &str = ".judge-import.json";
const VERSION: u32 = 1;
const MEND: &str = "restore it, or import into a new course";

/// The hash of each file, by its path from the course.
pub(super) type Hashes = BTreeMap<String, String>;

#[derive(Deserialize, Serialize)]
pub(super) struct Ledger {
    version: u32,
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
        let path = course.join(NAME);
        let shown = path.display();
        let stored = read_if_present(&path).with_context(|| format!("cannot read {shown}"))?;
        let Some(bytes) = stored else {
            return Ok(Self {
                version: VERSION,
                exercises: BTreeMap::new(),
            });
        };
        // Bytes that are no text count as damage: empty text is not valid JSON.
        let text = decode(&bytes).unwrap_or_default();
        let ledger: Self = serde_json::from_str(&text)
            .with_context(|| format!("{shown} is damaged or from a newer judge; {MEND}"))?;
        ensure!(
            ledger.version == VERSION,
            "{shown} is from a newer judge; upgrade this one"
        );
        for (id, entry) in &ledger.exercises {
            // An import may remove these files, so they must be the exercise's own.
            ensure!(
                entry.files.keys().all(|file| belongs_to(id, file)),
                "{shown} lists a file outside `{id}`; {MEND}"
            );
        }
        Ok(ledger)
    }

    pub(super) fn save(&self, course: &Path) -> Result<()> {
        let text = serde_json::to_string_pretty(self)? + "\n";
        replace(&course.join(NAME), text.as_bytes())
    }
}

fn belongs_to(id: &str, file: &str) -> bool {
    let starts_inside =
        file.starts_with(&format!("cases/{id}/")) || file.starts_with(&format!("solutions/{id}/"));
    let climbs_out = file.split(['/', '\\']).any(|part| part == "..");
    starts_inside && !climbs_out
}
