//! What was observed of one run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Hint;
use crate::{calls::Observed, messages::Message};

/// Caps on one run that no exercise can change.
pub(crate) const MOST_PROCESSES: usize = 32;
pub(crate) const MOST_THREADS: usize = 128;
pub(crate) const SCRATCH_BYTES: u64 = 64 << 20;
pub(crate) const SCRATCH_FILES: usize = 1000;
/// How much of the start and of the end of standard error is kept.
pub(crate) const STDERR_KEPT_AT_EACH_END: usize = 16 << 10;
/// Debug text on standard error is free up to here, whatever the limit on the answer.
pub(crate) const STDERR_ALLOWED: u64 = 64 << 20;
/// In bytes.
pub(crate) const COMPILER_MESSAGE_KEPT: usize = 4000;

/// Computing and sleeping together. Waiting for a busy processor does not count.
pub(crate) fn wall_limit(cpu: Duration) -> Duration {
    cpu * 2 + Duration::from_secs(1)
}

/// What happened in one run.
#[derive(Debug, Default)]
pub(crate) struct Facts {
    pub(crate) ending: Ending,
    /// The limit that was passed, if any.
    pub(crate) exceeded: Option<Exceeded>,
    /// For calls, this is their transcript.
    pub(crate) stdout: Vec<u8>,
    pub(crate) calls: Option<Observed>,
    /// One for each of the case's `output_files`.
    pub(crate) files: Vec<LeftFile>,
    /// The start and the end, if it was long.
    pub(crate) stderr: Vec<u8>,
    /// It ended for lack of input at an `input()` whose value it never uses.
    pub(crate) ended_at_pause: bool,
    pub(crate) cpu: Duration,
    pub(crate) memory: u64,
    pub(crate) refusals: Vec<Refusal>,
    /// What `memory_checks` found.
    pub(crate) invalid_access: Option<Hint>,
    /// What the judge measured the machine to lack. With this, a failure proves nothing.
    pub(crate) shortage: Option<Message>,
}

/// What a program left under a name that its case looks at.
#[derive(Debug)]
pub(crate) enum LeftFile {
    /// A link or a folder is no file either.
    Missing,
    TooLarge,
    Written(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Exit(i32),
    Signal(i32),
}

impl Facts {
    pub(crate) fn succeeded(&self) -> bool {
        self.exceeded.is_none() && self.ending == Ending::Exit(0)
    }
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exit(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exceeded {
    Cpu,
    Wall,
    Memory,
    Output,
    Scratch,
}

/// Something that the sandbox did not allow.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    Read(String),
    Change(String),
    Network,
    Signal,
    Processes,
    SystemCall(String),
}
