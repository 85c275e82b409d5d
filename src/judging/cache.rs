//! Keeps built programs, by content and toolchain. The cache may be deleted at any time.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

pub(super) fn folder() -> Option<PathBuf> {
    let set = |name| {
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(PathBuf::from)
    };
    let usual = || {
        set("XDG_CACHE_HOME")
            .or_else(|| set("LOCALAPPDATA"))
            .or_else(|| Some(env::home_dir()?.join(".cache")))
    };
    set("JUDGE_CACHE_DIR").or_else(|| Some(usual()?.join("exercise-judge")))
}

/// Copies a cached build into `destination`, and says whether there was one.
pub(super) fn restore(key: &str, destination: &Path) -> bool {
    folder().is_some_and(|cache| {
        copy_files(&cache.join(key), destination).is_ok_and(|copied| copied > 0)
    })
}

/// A cache that cannot be written only costs time.
pub(super) fn store(key: &str, built: &Path) {
    let store = |cache: PathBuf| -> io::Result<()> {
        fs::create_dir_all(&cache)?;
        let staging = crate::process::Scratch::new_in(&cache)?;
        copy_files(built, staging.path())?;
        fs::rename(staging.path(), cache.join(key))
    };
    let _ = folder().map(store);
}

/// Regular files only: a compiler may have been made to leave links.
pub(super) fn copy_files(from: &Path, to: &Path) -> io::Result<usize> {
    let mut copied = 0;
    for entry in WalkDir::new(from).min_depth(1) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), target)?;
            copied += 1;
        }
    }
    Ok(copied)
}
