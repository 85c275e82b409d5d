//! Remembers what an export wrote, so that the next touches nothing else.
//!
//! This is stored data: every format version must keep opening.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Component, Path},
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{
    course::EXPORT_LEDGER,
    disk::{files::replace, read_if_present},
    text::decode,
};

const VERSION: u32 = 1;
const MEND: &str = "export into a new folder";

#[derive(Deserialize, Serialize)]
pub(super) struct Ledger {
    version: u32,
    /// The hashes of each file, by its path. After an export that was cut short, it may have two.
    files: BTreeMap<String, BTreeSet<String>>,
}

impl Ledger {
    pub(super) fn new() -> Self {
        Self {
            version: VERSION,
            files: BTreeMap::new(),
        }
    }

    /// Empty if nothing was ever exported into the folder.
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(EXPORT_LEDGER);
        let shown = path.display();
        let stored = read_if_present(&path).with_context(|| format!("cannot read {shown}"))?;
        let Some(bytes) = stored else {
            return Ok(Self::new());
        };
        let ledger: Self = serde_json::from_str(&decode(&bytes).unwrap_or_default())
            .with_context(|| format!("{shown} is damaged or from a newer judge; {MEND}"))?;
        ensure!(
            ledger.version == VERSION,
            "{shown} is from a newer judge; upgrade this one"
        );
        ensure!(
            ledger.paths().all(stays_inside),
            "{shown} lists a file outside its folder; {MEND}"
        );
        Ok(ledger)
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub(super) fn has(&self, path: &str, hash: &str) -> bool {
        self.files.get(path).is_some_and(|it| it.contains(hash))
    }

    pub(super) fn add(&mut self, path: &str, hash: &str) {
        let hashes = self.files.entry(path.to_owned()).or_default();
        hashes.insert(hash.to_owned());
    }

    pub(super) fn text(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    pub(super) fn save(&self, folder: &Path) -> Result<()> {
        replace(&folder.join(EXPORT_LEDGER), self.text()?.as_bytes())
    }
}

fn stays_inside(path: &str) -> bool {
    let mut parts = Path::new(path).components();
    parts.all(|part| matches!(part, Component::Normal(_)))
}
