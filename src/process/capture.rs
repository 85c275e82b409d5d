//! Keeps a program's output in bounded memory.

use crate::verdict::{STDERR_ALLOWED, STDERR_KEPT_AT_EACH_END};

/// How many bytes to take from a pipe at a time.
pub(super) const READ_AT_ONCE: usize = 16 << 10;

pub(super) struct Capture {
    kept: Vec<u8>,
    /// How many bytes the program wrote, kept or not.
    written: u64,
    limit: u64,
    keep: Keep,
}

#[derive(PartialEq, Eq)]
enum Keep {
    Everything,
    StartAndEnd,
}

impl Capture {
    pub(super) fn stdout(limit: u64) -> Self {
        Self::new(limit, Keep::Everything)
    }

    pub(super) fn stderr(limit: u64) -> Self {
        Self::new(limit.max(STDERR_ALLOWED), Keep::StartAndEnd)
    }

    fn new(limit: u64, keep: Keep) -> Self {
        Self {
            kept: Vec::new(),
            written: 0,
            limit,
            keep,
        }
    }

    pub(super) fn push(&mut self, chunk: &[u8]) {
        if !self.overflowed() {
            self.kept.extend_from_slice(chunk);
        }
        self.written += chunk.len() as u64;
        if self.keep == Keep::StartAndEnd && self.kept.len() > 2 * STDERR_KEPT_AT_EACH_END {
            let middle = STDERR_KEPT_AT_EACH_END..self.kept.len() - STDERR_KEPT_AT_EACH_END;
            self.kept.drain(middle);
        }
    }

    pub(super) fn overflowed(&self) -> bool {
        self.written > self.limit
    }

    /// Ends the capture, so that a process that still writes cannot fill memory.
    pub(super) fn take_bytes(&mut self) -> Vec<u8> {
        self.limit = 0;
        std::mem::take(&mut self.kept)
    }
}
