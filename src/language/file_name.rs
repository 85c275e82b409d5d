//! The parts of a file's name.

use std::{ffi::OsStr, path::Path};

/// In lower case, and empty if there is none.
pub(crate) fn extension(name: &str) -> String {
    let extension = Path::new(name).extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

/// The name without its folders and its extension.
pub(crate) fn stem(name: &str) -> &str {
    let stem = Path::new(name).file_stem();
    stem.and_then(OsStr::to_str).unwrap_or(name)
}
