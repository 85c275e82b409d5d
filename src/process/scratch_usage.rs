//! Measures how much a program has put in its scratch folder.

use std::io;

use walkdir::WalkDir;

use super::Scratch;
#[cfg(target_os = "linux")]
use crate::verdict::{SCRATCH_BYTES, SCRATCH_FILES};

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) bytes: u64,
    /// Files and folders.
    pub(super) entries: usize,
}

impl Usage {
    pub(super) fn of(scratch: &Scratch) -> Self {
        Self::counted_up_to(usize::MAX, scratch)
    }

    pub(super) fn beyond(self, before: Self) -> Self {
        Self {
            bytes: self.bytes.saturating_sub(before.bytes),
            entries: self.entries.saturating_sub(before.entries),
        }
    }

    fn counted_up_to(most_entries: usize, scratch: &Scratch) -> Self {
        let mut usage = Self::default();
        let walk = WalkDir::new(scratch.path()).min_depth(1);
        for entry in walk.into_iter().take(most_entries) {
            match entry {
                Ok(entry) => usage.add(&entry),
                // A folder that cannot be read could hide any amount.
                Err(error) if is_permission_denied(&error) => usage.entries = most_entries,
                Err(_) => {}
            }
        }
        usage
    }

    fn add(&mut self, entry: &walkdir::DirEntry) {
        self.entries = self.entries.saturating_add(1);
        if !entry.file_type().is_dir()
            && let Ok(metadata) = entry.metadata()
        {
            self.bytes = self.bytes.saturating_add(metadata.len());
        }
    }
}

/// Whether a run has added more than it may to what was there `before`.
#[cfg(target_os = "linux")]
pub(super) fn is_overfull(scratch: &Scratch, before: Usage, unnamed_bytes: u64) -> bool {
    let most_entries = before.entries + SCRATCH_FILES;
    let now = Usage::counted_up_to(most_entries + 1, scratch);
    now.bytes.saturating_add(unnamed_bytes) >= before.bytes + SCRATCH_BYTES
        || now.entries > most_entries
}

fn is_permission_denied(error: &walkdir::Error) -> bool {
    error.io_error().map(io::Error::kind) == Some(io::ErrorKind::PermissionDenied)
}
