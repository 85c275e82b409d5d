//! A private folder in which the copy is put together, before any of it reaches its place.

use std::{
    collections::BTreeSet,
    fs,
    io::{Cursor, Write},
    path::Path,
};

use anyhow::{Context, Result};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::ledger::Ledger;
use crate::{course::EXPORT_LEDGER, disk::files::hash};

pub(crate) struct Stage {
    folder: TempDir,
    /// With `/` between their parts.
    paths: BTreeSet<String>,
}

impl Stage {
    pub(super) fn new() -> Result<Self> {
        Ok(Self {
            folder: tempfile::tempdir().context("cannot make a temporary folder")?,
            paths: BTreeSet::new(),
        })
    }

    pub(crate) fn root(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn add(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        let file = self.root().join(path);
        let cannot_write = || format!("cannot write {}", file.display());
        fs::create_dir_all(file.parent().unwrap_or(&file)).with_context(cannot_write)?;
        fs::write(&file, bytes).with_context(cannot_write)?;
        self.paths.insert(path.to_owned());
        Ok(())
    }

    pub(super) fn paths(&self) -> &BTreeSet<String> {
        &self.paths
    }

    pub(super) fn read(&self, path: &str) -> Result<Vec<u8>> {
        let file = self.root().join(path);
        fs::read(&file).with_context(|| format!("cannot read {}", file.display()))
    }

    pub(crate) fn zip(&self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut ledger = Ledger::default();
        for path in &self.paths {
            let bytes = self.read(path)?;
            ledger.add(path, &hash(&bytes));
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
        zip.start_file(EXPORT_LEDGER, SimpleFileOptions::default())?;
        zip.write_all(ledger.text()?.as_bytes())?;
        Ok(zip.finish()?.into_inner())
    }
}
