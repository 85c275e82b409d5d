//! Remembers what an export wrote, so that the next touches nothing else.
//!
//! This is stored data: every format version must keep opening.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Component, Path},
};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::{course::EXPORT_LEDGER, import::LedgerFile};

const FILE: LedgerFile = LedgerFile {
    name: EXPORT_LEDGER,
    version: 1,
    mend: "export into a new folder",
};

#[derive(Default, Deserialize, Serialize)]
pub(super) struct Ledger {
    /// The hashes of each file, by its path. After an export that was cut short, it may have two.
    files: BTreeMap<String, BTreeSet<String>>,
}

impl Ledger {
    /// Empty if nothing was ever exported into the folder.
    pub(super) fn read(folder: &Path) -> Result<Self> {
        FILE.read(folder, |ledger: &Self| {
            let strays = !ledger.paths().all(stays_inside);
            strays.then(|| "lists a file outside its folder".into())
        })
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
        FILE.text(self)
    }

    pub(super) fn save(&self, folder: &Path) -> Result<()> {
        FILE.save(folder, self)
    }
}

fn stays_inside(path: &str) -> bool {
    let mut parts = Path::new(path).components();
    parts.all(|part| matches!(part, Component::Normal(_)))
}
