//! Remembers what an import wrote, so that the next one can tell the teacher's edits from the source's.
//! This is stored data: every format version must keep opening.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{disk::read_if_present, text::decode};

const NAME: &str = ".judge-import.json";
const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
pub(super) struct Ledger {
    version: u32,
    pub(super) exercises: BTreeMap<String, Entry>,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub(super) struct Entry {
    /// The hash of the folder that it came from.
    pub(super) origin: String,
    /// The hash of each file as it was written, by its path from the course.
    pub(super) files: BTreeMap<String, String>,
}

impl Ledger {
    pub(super) fn read(course: &Path) -> Result<Self> {
        let path = course.join(NAME);
        let Some(bytes) =
            read_if_present(&path).with_context(|| format!("cannot read {}", path.display()))?
        else {
            return Ok(Self {
                version: VERSION,
                exercises: BTreeMap::new(),
            });
        };
        let mend = "restore it, or import into a new course";
        let ledger: Self =
            serde_json::from_str(&decode(&bytes).unwrap_or_default()).with_context(|| {
                format!(
                    "{} is damaged or from a newer judge; {mend}",
                    path.display()
                )
            })?;
        ensure!(
            ledger.version == VERSION,
            "{} is from a newer judge; upgrade this one",
            path.display()
        );
        for (id, entry) in &ledger.exercises {
            // These files may be removed, so they must be the exercise's own.
            let homes = [format!("cases/{id}/"), format!("solutions/{id}/")];
            let is_own = |file: &String| {
                homes.iter().any(|home| file.starts_with(home))
                    && !file.split(['/', '\\']).any(|part| part == "..")
            };
            ensure!(
                entry.files.keys().all(is_own),
                "{} lists a file outside `{id}`; {mend}",
                path.display()
            );
        }
        Ok(ledger)
    }

    pub(super) fn save(&self, course: &Path) -> Result<()> {
        super::write::replace(
            &course.join(NAME),
            (serde_json::to_string_pretty(self)? + "\n").as_bytes(),
        )
    }
}

/// Blind to CRLF, since Git changes line ends without anyone editing.
pub(super) fn hash(bytes: &[u8]) -> String {
    let mut hasher = Sha256::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(text) => [text, b"\n"].iter().for_each(|part| hasher.update(part)),
            None => hasher.update(line),
        }
    }
    hasher.finalize()[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
