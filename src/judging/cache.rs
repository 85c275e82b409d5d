//! Keeps built programs, by content and toolchain. The cache may be deleted at any time.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// A hash of several parts, in which the borders between the parts count.
#[derive(Clone, Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    pub(crate) fn add(&mut self, part: impl AsRef<[u8]>) -> &mut Self {
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    pub(crate) fn add_files(&mut self, files: &[(String, Vec<u8>)]) -> &mut Self {
        files.iter().fold(self, |print, (name, bytes)| print.add(name).add(bytes))
    }

    pub(crate) fn hex(&self) -> String {
        self.0.clone().finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

pub(super) fn folder() -> Option<PathBuf> {
    let set = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let usual =
        || set("XDG_CACHE_HOME").or_else(|| set("LOCALAPPDATA")).or_else(|| Some(env::home_dir()?.join(".cache")));
    set("JUDGE_CACHE_DIR").or_else(|| Some(usual()?.join("exercise-judge")))
}

/// Copies a cached build into `destination`, and says whether there was one.
pub(super) fn restore(key: &str, destination: &Path) -> bool {
    folder().is_some_and(|cache| copy_files(&cache.join(key), destination).is_ok_and(|copied| copied > 0))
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
