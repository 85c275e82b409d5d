//! A private temporary folder. What a program leaves in it is distrusted: no link is followed.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::name_full_disk;

/// Removed, with all that it holds, when it is dropped.
#[derive(Debug)]
pub(crate) struct Scratch(PathBuf);

impl Scratch {
    pub(crate) fn new() -> io::Result<Self> {
        Self::new_in(&std::env::temp_dir())
    }

    pub(crate) fn new_in(parent: &Path) -> io::Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("judge-")
            .tempdir_in(parent)
            .map_err(cannot_make_folder)?;
        give_owner_all_rights(folder.path())?;
        let path = dunce::canonicalize(folder.path())?;
        // Our own `drop` removes it, and copes with whatever a program has left.
        let _ = folder.keep();
        Ok(Self(path))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// `name` is a relative path of the judge's own making.
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        if name.contains('/')
            && let Some(folder) = path.parent()
        {
            fs::create_dir_all(folder).map_err(name_full_disk)?;
        }
        fs::write(path, bytes).map_err(name_full_disk)
    }

    /// The first `most` bytes of a plain file. No program may still be running in the folder.
    pub(crate) fn read(&self, name: &str, most: usize) -> Option<Vec<u8>> {
        let path = self.0.join(name);
        if !self.is_plain_file(&path) {
            return None;
        }
        let file = fs::File::open(path).ok()?;
        let mut bytes = Vec::new();
        file.take(most as u64).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    /// Whether this is a file, with no link on the way to it.
    fn is_plain_file(&self, path: &Path) -> bool {
        for folder in path.ancestors().skip(1) {
            if folder == self.0 {
                break;
            }
            if !folder.symlink_metadata().is_ok_and(|found| found.is_dir()) {
                return false;
            }
        }
        path.symlink_metadata().is_ok_and(|found| found.is_file())
    }

    /// Empties the folder, one level at a time, so that no depth can exhaust the stack or the
    /// length of a path.
    pub(crate) fn clear(&self) -> io::Result<()> {
        let mut last_number = 0;
        loop {
            let entries = fs::read_dir(&self.0)?.collect::<io::Result<Vec<_>>>()?;
            if entries.is_empty() {
                return Ok(());
            }
            for entry in entries {
                if entry.file_type()?.is_dir() {
                    self.dissolve(&entry.path(), &mut last_number)?;
                } else {
                    remove_file(&entry.path())?;
                }
            }
        }
    }

    /// Removes a folder and its files. Its subfolders move to the top, with numbers for names.
    fn dissolve(&self, folder: &Path, last_number: &mut u64) -> io::Result<()> {
        give_owner_all_rights(folder)?;
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                give_owner_all_rights(&entry.path())?;
                fs::rename(entry.path(), self.unused_name(last_number))?;
            } else {
                remove_file(&entry.path())?;
            }
        }
        fs::remove_dir(folder)
    }

    fn unused_name(&self, last_number: &mut u64) -> PathBuf {
        loop {
            *last_number += 1;
            let path = self.0.join(last_number.to_string());
            if path.symlink_metadata().is_err() {
                return path;
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if self.clear().is_ok() {
            let _ = fs::remove_dir(&self.0);
        }
    }
}

fn cannot_make_folder(error: io::Error) -> io::Error {
    let message = format!("cannot make a temporary folder: {error}; free some space or set TMPDIR");
    io::Error::new(error.kind(), message)
}

fn remove_file(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        // Windows removes a link to a folder as a folder.
        Err(_) if fs::remove_dir(path).is_ok() => Ok(()),
        result => result,
    }
}

pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    give_owner_all_rights(path)
}

/// Everybody else gets none.
#[cfg(unix)]
fn give_owner_all_rights(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(path, fs::Permissions::from_mode(0o700))
}

#[cfg(not(unix))]
fn give_owner_all_rights(_: &Path) -> io::Result<()> {
    Ok(())
}
