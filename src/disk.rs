//! Reads and writes the files that must never be seen half-written.

pub(crate) mod files;

use std::{
    fs::{
        File, {self},
    },
    io::{
        Write, {self},
    },
    path::Path,
};

use tempfile::NamedTempFile;

const MOST_MIB_OF_SETTINGS: u64 = 1;
pub(crate) const MOST_MIB_OF_A_LIST: u64 = 16;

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

pub(crate) fn read_clean(path: &Path) -> io::Result<String> {
    Ok(crate::text::clean(&read_small(path)?)?)
}

/// Reads an `exercise.toml` or a `languages.toml`. Parsing takes many times its size in memory.
pub(crate) fn read_settings(path: &Path) -> io::Result<String> {
    Ok(crate::text::clean(&read_up_to(
        path,
        MOST_MIB_OF_SETTINGS,
    )?)?)
}

pub(crate) fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    read_up_to(path, MOST_MIB_OF_A_LIST)
}

/// A device could fill the memory, and a pipe could wait for ever.
fn read_up_to(path: &Path, most_mib: u64) -> io::Result<Vec<u8>> {
    let facts = fs::metadata(path)?;
    if !facts.is_file() {
        return Err(io::Error::other(
            "it is not an ordinary file; give a saved file",
        ));
    }
    if facts.len() > most_mib << 20 {
        return Err(io::Error::other(format!(
            "it is larger than {most_mib} MiB; check that it is the right file"
        )));
    }
    fs::read(path)
}
