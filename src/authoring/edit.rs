//! Reads a course's file for an editor, and saves it unless somebody else has changed it.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result, ensure};
use bytesize::KIB;
use encoding_rs::WINDOWS_1252;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::save::put;
use crate::{
    disk::read_small,
    messages::message,
    text::{Decoded, with_plain_line_ends},
};

const LARGEST_FILE: usize = 512 * KIB as usize;

/// Stands for some bytes. That of a file which does not exist is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Version(pub(crate) String);

impl Version {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let hash = Sha256::digest(bytes);
        Self(hash.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// A file as it was at one moment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Snapshot {
    /// With LF at the end of every line.
    pub(crate) text: String,
    pub(crate) version: Version,
    has_windows_line_ends: bool,
    is_windows_1252: bool,
}

pub(crate) enum Saving {
    Done,
    /// Nothing was written. This is what the file holds.
    ChangedOutside(Snapshot),
}

/// A text file in a course, which need not exist yet.
pub(crate) struct CourseFile {
    /// From the course's root.
    path: String,
    on_disk: PathBuf,
}

impl CourseFile {
    pub(crate) fn new(root: &Path, path: &str) -> Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            on_disk: within_course(root, path)?,
        })
    }

    pub(crate) fn read(&self) -> Result<Snapshot> {
        let path = &self.path;
        let bytes = match read_small(&self.on_disk) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Snapshot::default()),
            read => read.with_context(|| format!("cannot read {path}"))?,
        };
        let decoded = Decoded::new(&bytes).with_context(|| format!("cannot read {path}"))?;
        let fits_an_editor = bytes.len() <= LARGEST_FILE && !decoded.text.contains('\0');
        ensure!(fits_an_editor, message!("edit-not-text", path));
        Ok(Snapshot {
            version: Version::of(&bytes),
            has_windows_line_ends: decoded.text.contains("\r\n"),
            is_windows_1252: decoded.encoding == WINDOWS_1252,
            text: with_plain_line_ends(decoded.text),
        })
    }

    /// Writes `text`, provided that the file is still the one that was `shown`.
    pub(crate) fn save(&self, text: &str, shown: &Version) -> Result<Saving> {
        // Two tabs must not both find the version that they were shown.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);

        let text = with_plain_line_ends(text.to_owned());
        let current = self.read()?;
        if current.text == text {
            return Ok(Saving::Done);
        }
        if current.version != *shown {
            return Ok(Saving::ChangedOutside(current));
        }
        let bytes = current.in_its_form(text);
        let path = &self.path;
        ensure!(bytes.len() <= LARGEST_FILE, message!("edit-not-text", path));
        put(&self.on_disk, &bytes)?;
        Ok(Saving::Done)
    }
}

impl Snapshot {
    /// Keeps the line ends and, where it can, an encoding that a source file may declare.
    fn in_its_form(&self, mut text: String) -> Vec<u8> {
        if self.has_windows_line_ends {
            text = text.replace('\n', "\r\n");
        }
        let (western, _, lacks_letters) = WINDOWS_1252.encode(&text);
        if self.is_windows_1252 && !lacks_letters {
            return western.into_owned();
        }
        text.into_bytes()
    }
}

/// Both paths are from the course's root. No file is replaced.
pub(crate) fn rename(root: &Path, path: &str, new_path: &str) -> Result<()> {
    let target = within_course(root, new_path)?;
    ensure!(!target.exists(), message!("name-is-taken", path = new_path));
    fs::rename(root.join(path), target).with_context(|| format!("cannot write {new_path}"))
}

/// Where `path` really is, provided that no link leads it out of the course.
pub(super) fn within_course(root: &Path, path: &str) -> Result<PathBuf> {
    let root = dunce::canonicalize(root.join("."))?;
    let mut real = root.clone();
    for part in path.split('/') {
        real.push(part);
        if real.symlink_metadata().is_ok() {
            real = dunce::canonicalize(&real).with_context(|| format!("cannot read {path}"))?;
        }
        let is_inside = part != ".." && real.starts_with(&root);
        ensure!(is_inside, message!("edit-outside-course", path));
    }
    Ok(real)
}
