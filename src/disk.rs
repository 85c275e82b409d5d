//! Reads and writes the files that must never be seen half-written.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;

/// A hidden file in `folder`, which `persist` moves into place at once. It is removed if it is dropped before that.
pub(crate) fn draft_in(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // An ordinary temporary file could be read by its owner only.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    Ok(file)
}

/// Only a file that is not there counts as absent: taking an unreadable one for that would lose what it holds.
pub(crate) fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}
