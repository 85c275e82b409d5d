//! Brings a folder in step with the stage, and touches only what an export wrote.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::{Stage, ledger::Ledger};
use crate::{
    course::Listing,
    disk::{
        files::{hash, remove, replace},
        read_if_present,
    },
    text::natural_order,
};

/// What became of the folder. The paths start there.
#[derive(Default)]
pub(crate) struct Written {
    /// Of an earlier export, and no part of this one.
    pub(crate) removed: Vec<String>,
    /// No part of the copy, but somebody else's work: they go to students with the folder.
    pub(crate) foreign: Vec<String>,
}

pub(crate) fn write_into(stage: &Stage, out: &Path) -> Result<Written> {
    let mut ledger = Ledger::read(out)?;
    let mut next_ledger = Ledger::default();
    let mut outdated = Vec::new();
    for path in stage.paths() {
        let wanted = hash(&stage.read(path)?);
        match hash_on_disk(out, path)? {
            Some(present) if ledger.has(path, &present) => {}
            // Somebody else's file will do, and stays theirs.
            Some(present) if present == wanted => continue,
            Some(_) => bail!(
                "{} was written or changed by somebody else, and would be replaced; \
                 move it away, or export into a new folder",
                out.join(path).display()
            ),
            None => {}
        }
        ledger.add(path, &wanted);
        next_ledger.add(path, &wanted);
        outdated.push(path);
    }

    // Saved first, so that an export that is cut short leaves no file unknown.
    ledger.save(out)?;
    let removed = remove_stale(&ledger, stage, out)?;
    for path in outdated {
        let bytes = stage.read(path)?;
        if read_if_present(&out.join(path))?.as_ref() != Some(&bytes) {
            replace(&out.join(path), &bytes)?;
        }
    }
    next_ledger.save(out)?;
    let foreign = foreign_files(stage, out);
    Ok(Written { removed, foreign })
}

fn remove_stale(ledger: &Ledger, stage: &Stage, out: &Path) -> Result<Vec<String>> {
    let mut removed = Vec::new();
    for path in ledger.paths() {
        if !stage.paths().contains(path)
            && let Some(present) = hash_on_disk(out, path)?
            && ledger.has(path, &present)
        {
            remove(&out.join(path))?;
            removed.push(path.to_owned());
        }
    }
    Ok(removed)
}

fn hash_on_disk(out: &Path, path: &str) -> Result<Option<String>> {
    let file = out.join(path);
    let bytes =
        read_if_present(&file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(bytes.map(|bytes| hash(&bytes)))
}

fn foreign_files(stage: &Stage, out: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    for (path, _) in Listing::of_folder(out).files {
        if !stage.paths().contains(&path) {
            paths.push(path);
        }
    }
    paths.sort_by(|a, b| natural_order(a, b));
    paths
}
