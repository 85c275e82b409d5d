//! Small steps on disk: replacing and removing a file, and finding out where a path leads.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::draft_in;

const HASH_BYTES: usize = 8;

/// Writes a file whole or not at all, and makes its folder if need be.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    write_by_draft(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn write_by_draft(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    draft_in(folder, bytes)?.persist(path)?;
    Ok(())
}

/// Removes a file, and each folder that this leaves empty.
pub(crate) fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    for folder in path.ancestors().skip(1) {
        if fs::remove_dir(folder).is_err() {
            break;
        }
    }
    Ok(())
}

/// Whether this is a file itself, and not a link that could lead anywhere.
pub(crate) fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_file())
}

/// Where a path leads, though its last parts may not exist yet.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(Path::new(".").join(path))?;
    let mut resolved = PathBuf::new();
    for part in absolute.components() {
        match part {
            Component::ParentDir => _ = resolved.pop(),
            Component::Normal(name) => {
                resolved.push(name);
                resolved = dunce::canonicalize(&resolved).unwrap_or(resolved);
            }
            _ => resolved.push(part),
        }
    }
    Ok(resolved)
}

/// The same for CRLF as for LF, since Git changes line ends without anyone editing.
pub(crate) fn hash(bytes: &[u8]) -> String {
    let mut hasher = Sha256::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if let Some(text) = line.strip_suffix(b"\r\n") {
            hasher.update(text);
            hasher.update(b"\n");
        } else {
            hasher.update(line);
        }
    }
    let digest = hasher.finalize();
    let kept = &digest[..HASH_BYTES];
    kept.iter().map(|byte| format!("{byte:02x}")).collect()
}
