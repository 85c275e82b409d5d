//! The messages between the module and `engine.js`, which describes the same types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    messages::Lang,
    practice::{Task, bytes::Bytes},
    verdict::{Ending, Exceeded, Verdict},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Request {
    Install,
    Check(CheckOrder),
    Try(TryOrder),
    Observed(Observation),
}

#[derive(Deserialize)]
pub(super) struct CheckOrder {
    pub(super) task: Task,
    pub(super) source: String,
    pub(super) lang: Lang,
}

#[derive(Deserialize)]
pub(super) struct TryOrder {
    /// A program can be tried where it cannot be checked.
    pub(super) task: Option<Task>,
    pub(super) source: String,
    pub(super) lang: Lang,
    pub(super) seed: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Answer {
    Installation(Installation),
    Needs {
        run: Box<Run>,
        /// How many cases are.
        done: usize,
    },
    Checked {
        verdict: Verdict,
        passed: usize,
        total: usize,
        html: String,
        result: serde_json::Value,
    },
    Tried {
        /// Empty if the program ended well.
        html: String,
        /// Where `html` does not show it.
        stderr: String,
    },
    Fault(String),
}

/// How a worker gets its Python ready.
#[derive(Serialize)]
pub(super) struct Installation {
    pub(super) environment: BTreeMap<&'static str, &'static str>,
    pub(super) folder: &'static str,
    pub(super) files: Vec<File>,
    pub(super) command: String,
}

#[derive(Serialize)]
pub(super) struct File {
    pub(super) path: String,
    pub(super) bytes: Bytes,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Run {
    pub(super) program: File,
    /// Python code that runs none of the program. Runs that share it start from one snapshot.
    pub(super) setup: String,
    pub(super) command: String,
    pub(super) data: Vec<File>,
    /// `None` if the student types it.
    pub(super) stdin: Option<Bytes>,
    pub(super) output_files: Vec<String>,
    pub(super) limits: Limits,
}

/// In milliseconds and bytes.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Limits {
    pub(super) cpu: u128,
    pub(super) wall: Option<u128>,
    pub(super) memory: u64,
    pub(super) stdout: u64,
    pub(super) stderr: u64,
    pub(super) stderr_kept_at_each_end: usize,
    pub(super) scratch_bytes: u64,
    pub(super) scratch_files: usize,
}

/// What a run showed. Of a worker that had to be ended, only the limit is known.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Observation {
    pub(super) ending: Ending,
    pub(super) exceeded: Option<Exceeded>,
    /// The browser's own stack ran out, which is far smaller than a process's.
    pub(super) is_too_deep: bool,
    pub(super) stdout: Bytes,
    pub(super) stderr: Bytes,
    /// One for each of the `output_files`.
    pub(super) files: Vec<Option<Bytes>>,
    pub(super) cpu: u64,
    pub(super) memory: u64,
    pub(super) typed: String,
}
