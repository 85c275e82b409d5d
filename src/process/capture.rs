//! Keeps a program's output in bounded memory.

/// How much of the start and of the end of standard error is kept.
const STDERR_KEPT: usize = 16 << 10;
/// Debug text on standard error is free up to here, whatever the limit on the answer.
const STDERR_ALLOWED: u64 = 64 << 20;

pub(super) struct Capture {
    bytes: Vec<u8>,
    total: u64,
    limit: u64,
    keeps_all: bool,
}

impl Capture {
    pub(super) fn stdout(limit: u64) -> Self {
        Self {
            bytes: Vec::new(),
            total: 0,
            limit,
            keeps_all: true,
        }
    }

    pub(super) fn stderr(limit: u64) -> Self {
        Self {
            bytes: Vec::new(),
            total: 0,
            limit: limit.max(STDERR_ALLOWED),
            keeps_all: false,
        }
    }

    pub(super) fn push(&mut self, chunk: &[u8]) {
        if !self.overflowed() {
            self.bytes.extend_from_slice(chunk);
        }
        self.total += chunk.len() as u64;
        if !self.keeps_all && self.bytes.len() > 2 * STDERR_KEPT {
            self.bytes
                .drain(STDERR_KEPT..self.bytes.len() - STDERR_KEPT);
        }
    }

    pub(super) fn overflowed(&self) -> bool {
        self.total > self.limit
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}
