//! A private temporary folder. Whatever a program leaves in it is distrusted: no link is followed.

use std::{
    fs,
    io::{
        Read, {self},
    },
    path::{Path, PathBuf},
};

#[cfg(target_os = "linux")]
use crate::verdict::SCRATCH_BYTES;
#[cfg(target_os = "linux")]
use crate::verdict::SCRATCH_FILES;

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
            .map_err(|error| {
                io::Error::new(
                    error.kind(),
                    format!(
                        "cannot make a temporary folder: {error}; free some space or set TMPDIR"
                    ),
                )
            })?;
        set_mode(folder.path(), 0o700)?;
        let path = dunce::canonicalize(folder.path())?;
        let _ = folder.keep();
        Ok(Self(path))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// `name` is a relative path of the judge's own making.
    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        if let (true, Some(folder)) = (name.contains('/'), path.parent()) {
            fs::create_dir_all(folder)?;
        }
        fs::write(path, bytes)
    }

    /// The start of a plain file that no link leads to. No program may still be running in the folder.
    pub(crate) fn read(&self, name: &str, most: usize) -> Option<Vec<u8>> {
        let path = self.0.join(name);
        let kind = |path: &Path| path.symlink_metadata().map(|metadata| metadata.file_type());
        let mut folders = path
            .ancestors()
            .skip(1)
            .take_while(|folder| *folder != self.0);
        if !(folders.all(|folder| kind(folder).is_ok_and(|kind| kind.is_dir()))
            && kind(&path).ok()?.is_file())
        {
            return None;
        }
        let mut bytes = Vec::new();
        fs::File::open(path)
            .ok()?
            .take(most as u64)
            .read_to_end(&mut bytes)
            .ok()?;
        Some(bytes)
    }

    /// The bytes and the number of entries, counted no further than `most_entries`.
    #[cfg(target_os = "linux")]
    pub(super) fn usage(&self, most_entries: usize) -> (u64, usize) {
        let entries = walkdir::WalkDir::new(&self.0)
            .min_depth(1)
            .into_iter()
            .take(most_entries);
        entries.fold((0, 0), |(bytes, count), entry| match entry {
            Ok(entry) if entry.file_type().is_dir() => (bytes, count + 1),
            Ok(entry) => (
                bytes + entry.metadata().map_or(0, |metadata| metadata.len()),
                count + 1,
            ),
            // A folder that cannot be read could hide any amount.
            Err(error)
                if error
                    .io_error()
                    .is_some_and(|e| e.kind() == io::ErrorKind::PermissionDenied) =>
            {
                (bytes, most_entries)
            }
            Err(_) => (bytes, count),
        })
    }

    /// Whether more than the caps was added since the folder's usage was `before`.
    #[cfg(target_os = "linux")]
    pub(super) fn is_overfull(&self, before: (u64, usize), unnamed_bytes: u64) -> bool {
        let (bytes, entries) = self.usage(before.1 + SCRATCH_FILES + 1);
        bytes + unnamed_bytes >= before.0 + SCRATCH_BYTES || entries > before.1 + SCRATCH_FILES
    }

    /// Empties the folder. Subfolders are moved up rather than entered, so depth cannot exhaust anything.
    pub(crate) fn clear(&self) -> io::Result<()> {
        let mut moved = 0_u64;
        loop {
            let entries = fs::read_dir(&self.0)?.collect::<io::Result<Vec<_>>>()?;
            if entries.is_empty() {
                return Ok(());
            }
            for entry in entries {
                if !entry.file_type()?.is_dir() {
                    remove_file(&entry.path())?;
                    continue;
                }
                set_mode(&entry.path(), 0o700)?;
                for inner in fs::read_dir(entry.path())? {
                    let inner = inner?;
                    if inner.file_type()?.is_dir() {
                        set_mode(&inner.path(), 0o700)?;
                        fs::rename(inner.path(), self.unused_name(&mut moved))?;
                    } else {
                        remove_file(&inner.path())?;
                    }
                }
                fs::remove_dir(entry.path())?;
            }
        }
    }

    fn unused_name(&self, counter: &mut u64) -> PathBuf {
        loop {
            *counter += 1;
            let path = self.0.join(counter.to_string());
            if path.symlink_metadata().is_err() {
                return path;
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = self.clear().and_then(|()| fs::remove_dir(&self.0));
    }
}

/// Windows removes a link to a folder as a folder.
fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| fs::remove_dir(path).map_err(|_| error))
}

pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    set_mode(path, 0o700)
}

#[cfg(unix)]
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(path, fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}
