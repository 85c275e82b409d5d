//! Keeps built programs, by content and toolchain. The cache may be deleted or damaged at any time.
//!
//! An entry is a folder with the build in `files`, and the fingerprint of those in `seal`.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::Fingerprint;
use crate::process::Scratch;

/// Part of every key, so that judges that lay out entries differently never meet each other's.
pub(super) const FORMAT: &str = "sealed";
const FILES: &str = "files";
const SEAL: &str = "seal";

pub(super) fn folder() -> Option<PathBuf> {
    if let Some(chosen) = folder_in("JUDGE_CACHE_DIR") {
        return Some(chosen);
    }
    let usual = match folder_in("XDG_CACHE_HOME").or(folder_in("LOCALAPPDATA")) {
        Some(folder) => folder,
        None => env::home_dir()?.join(".cache"),
    };
    Some(usual.join("exercise-judge"))
}

fn folder_in(variable: &str) -> Option<PathBuf> {
    let value = env::var_os(variable)?;
    (!value.is_empty()).then(|| value.into())
}

/// Copies a cached build into `destination`, or leaves that empty and returns false.
pub(super) fn restore(key: &str, destination: &Scratch) -> io::Result<bool> {
    let Some(cache) = folder() else {
        return Ok(false);
    };
    let entry = cache.join(key);
    if !entry.exists() {
        return Ok(false);
    }
    if copy_if_whole(&entry, key, destination.path()).is_ok() {
        return Ok(true);
    }
    // This makes way for the new build.
    let _ = fs::remove_dir_all(&entry).or_else(|_| fs::remove_file(&entry));
    destination.clear()?;
    Ok(false)
}

/// The copy is what is checked, since that is what will run.
fn copy_if_whole(entry: &Path, key: &str, destination: &Path) -> io::Result<()> {
    copy_files(&entry.join(FILES), destination)?;
    if fs::read_to_string(entry.join(SEAL))? != seal_of(key, destination)? {
        return Err(io::ErrorKind::InvalidData.into());
    }
    Ok(())
}

/// A cache that cannot be written only costs time.
pub(super) fn store(key: &str, built: &Path) {
    if let Some(cache) = folder() {
        let _ = write_entry(&cache, key, built);
    }
}

fn write_entry(cache: &Path, key: &str, built: &Path) -> io::Result<()> {
    fs::create_dir_all(cache)?;
    let draft = Scratch::new_in(cache)?;
    let files = draft.path().join(FILES);
    fs::create_dir(&files)?;
    copy_files(built, &files)?;
    draft.write(SEAL, seal_of(key, built)?.as_bytes())?;
    fs::rename(draft.path(), cache.join(key))
}

/// Covers each file's name, contents and permissions.
fn seal_of(key: &str, built: &Path) -> io::Result<String> {
    let mut seal = Fingerprint::default();
    seal.add(key);
    for entry in WalkDir::new(built).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(built).map_err(io::Error::other)?;
            seal.add(name.as_os_str().as_encoded_bytes())
                .add(fs::read(entry.path())?)
                .add(format!("{:?}", entry.metadata()?.permissions()));
        }
    }
    Ok(seal.hex())
}

/// Regular files only: a compiler may have been made to leave links.
pub(super) fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).min_depth(1) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}
