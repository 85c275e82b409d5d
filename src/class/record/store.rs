//! Reads and writes the record.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{Programs, Record, first_format};
use crate::{
    class::{OutFolder, folder::private_folder},
    disk::read_if_present,
};

const FORMAT: u32 = 2;
const RECORD: &str = "marks.json";
/// A record of format 1 is kept under this name.
const FIRST_FORMAT_COPY: &str = "marks-1.json";

/// The record with its programs, in memory.
#[derive(Default)]
pub(crate) struct Stored {
    pub(crate) record: Record,
    pub(crate) programs: Programs,
    /// The file as it is on disk, if there is one.
    on_disk: Option<Vec<u8>>,
    is_of_first_format: bool,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Stored {
    /// Changes nothing on disk. A folder without a record gives an empty one.
    pub(crate) fn read(out: &Path) -> Result<Self> {
        let private = private_folder(out);
        let path = private.join(RECORD);
        let shown = path.display();
        let damaged = || {
            format!(
                "cannot read the earlier marks in {shown}; restore that file, or choose another --out"
            )
        };
        if !private.is_dir() {
            return Ok(Self::default());
        }
        let Some(bytes) = read_if_present(&path).with_context(damaged)? else {
            return Ok(Self::default());
        };
        let Versioned { version } = serde_json::from_slice(&bytes).with_context(damaged)?;
        ensure!(
            version <= FORMAT,
            "{shown} was written by a newer judge; update this one, or choose another --out"
        );
        let mut programs = Programs::load(&private);
        let record = if version == FORMAT {
            serde_json::from_slice(&bytes)
        } else {
            first_format::convert(&bytes, &private, &mut programs)
        };
        let mut record = record.with_context(damaged)?;
        if version < FORMAT {
            record.first_format_until = last_written(&path).filter(|&it| it >= UNIX_EPOCH);
        }
        ensure!(record.refers_only_to_itself(), damaged());
        Ok(Self {
            record,
            programs,
            on_disk: Some(bytes),
            is_of_first_format: version < FORMAT,
        })
    }

    pub(crate) fn is_in(out: &Path) -> bool {
        Self::file_in(out).exists()
    }

    pub(crate) fn file_in(out: &Path) -> PathBuf {
        private_folder(out).join(RECORD)
    }

    /// The programs go first, so that the record never names one that is not on disk.
    pub(crate) fn save(&mut self, folder: &OutFolder) -> Result<()> {
        self.programs.save(folder)?;
        if let Some(old) = self.on_disk.as_ref().filter(|_| self.is_of_first_format) {
            folder.replace(&folder.private(FIRST_FORMAT_COPY), old, true)?;
        }
        self.record.version = FORMAT;
        let bytes = serde_json::to_vec(&self.record)?;
        if self.on_disk.as_ref() != Some(&bytes) {
            folder.replace(&folder.private(RECORD), &bytes, true)?;
        }
        if self.is_of_first_format {
            _ = fs::remove_dir_all(folder.private(first_format::SOURCES));
        }
        self.on_disk = Some(bytes);
        self.is_of_first_format = false;
        Ok(())
    }
}

pub(super) fn last_written(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|it| it.modified()).ok()
}

impl Record {
    /// Whether every index in it is that of something in it.
    fn refers_only_to_itself(&self) -> bool {
        let mut signatures: Vec<usize> = self.respelt.concat();
        let mut arrivals = Vec::new();
        signatures.extend(self.rosters.iter().flat_map(|roster| &roster.students));
        signatures.extend(self.groups.values().flatten());
        signatures.extend(self.shown.iter().map(|mark| mark.student));
        for download in &self.downloads {
            arrivals.extend(download.reserved_arrival);
            for entry in &download.entries {
                signatures.push(entry.signature);
                signatures.extend(&entry.members);
            }
            for problem in &download.problems {
                signatures.extend(problem.owner);
                arrivals.push(problem.arrival);
            }
        }
        for hand_in in &self.hand_ins {
            signatures.push(hand_in.signature);
            arrivals.push(hand_in.arrival);
        }
        for spare in &self.spares {
            signatures.extend(spare.owner);
            arrivals.push(spare.arrival);
        }
        signatures.iter().all(|&at| at < self.signatures.len())
            && arrivals.iter().all(|&at| at < self.arrivals.len())
            && self
                .hand_ins
                .iter()
                .all(|it| it.download < self.downloads.len())
    }
}
