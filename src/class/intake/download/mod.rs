//! Reads a folder or a zip into memory, within caps. Nothing is ever extracted to disk.

mod entry_name;
mod file;
mod pile;
mod unpack;

use std::{collections::HashMap, fs, io::BufReader, path::Path};

use anyhow::{Context, Result, bail, ensure};

pub(super) use self::file::File;
pub(crate) use self::pile::MOST_MIB_OF_A_DOWNLOAD;
use self::{
    pile::{DOWNLOAD, Pile},
    unpack::Container,
};
use super::wording::Reason;
use crate::{
    messages::{Message, message},
    text::natural_order,
};

pub(super) struct Download {
    /// In order of path. No two have the same.
    pub(super) files: Vec<File>,
    /// A stand-in for each.
    pub(super) empty_folders: Vec<File>,
}

/// Leaves out the files and folders in `skipped`.
pub(super) fn read(path: &Path, skipped: &[&Path]) -> Result<Download> {
    let place = path.display().to_string();
    let cannot_read = || format!("cannot read {place}");
    let real = dunce::canonicalize(path).with_context(cannot_read)?;
    let mut pile = Pile::new(DOWNLOAD);
    let outcome = if real.is_dir() {
        unpack::add_folder(&mut pile, &real, skipped)
    } else {
        ensure!(
            real.is_file(),
            "{place} is not an ordinary file; give a folder or a saved zip"
        );
        let file = fs::File::open(&real).with_context(cannot_read)?;
        let Ok(zip) = unpack::open_zip(BufReader::new(file)) else {
            bail!(message!("download-not-a-zip", place));
        };
        unpack::add_zip(&mut pile, zip, &Container::default())
    };
    outcome.map_err(|reason| refusal(&place, reason))?;
    let empty_folders = pile.empty_folders();
    Ok(Download {
        files: in_order(pile),
        empty_folders,
    })
}

/// One file, as if it lay in a folder with its owner's name.
pub(super) fn of_one_student(path: &Path, owner: &str) -> Result<Download> {
    let place = path.display().to_string();
    ensure!(
        path.is_file(),
        "--student goes with one file, and {place} is none"
    );
    let file = fs::File::open(path).with_context(|| format!("cannot read {place}"))?;
    let folder = owner.trim().replace(['/', '\\'], " ");
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut pile = Pile::new(DOWNLOAD);
    unpack::add_entry(
        &mut pile,
        &Container::default(),
        &format!("{folder}/{name}"),
        Ok(file),
    )
    .map_err(|reason| refusal(&place, reason))?;
    Ok(Download {
        files: in_order(pile),
        empty_folders: Vec::new(),
    })
}

fn in_order(pile: Pile) -> Vec<File> {
    let mut files = pile.into_files();
    files.sort_by(|a, b| natural_order(&a.path, &b.path));
    number_repeated_paths(&mut files);
    files
}

/// A zip can have two entries with one name. The second becomes `ada/knight.py #2`, but keeps its
/// parts: nothing says that it is the later attempt.
fn number_repeated_paths(files: &mut [File]) {
    let mut times_seen: HashMap<String, usize> = HashMap::new();
    for file in files {
        loop {
            let count = times_seen.entry(file.path.clone()).or_default();
            *count += 1;
            if *count == 1 {
                break;
            }
            file.path = format!("{} #{count}", file.path);
        }
    }
}

fn refusal(place: &str, reason: Reason) -> Message {
    match reason {
        Reason::ZipTooFull { files, size } => message!("download-too-full", place, files, size),
        reason => message!("attention-file", file = place, reason = reason.message()),
    }
}
