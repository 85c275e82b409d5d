//! What an import reports.

use serde::Serialize;

/// What became of one exercise of the source.
#[derive(Default, Serialize)]
pub(crate) struct Record {
    /// Its folder, from the source.
    pub(crate) source: String,
    pub(crate) format: &'static str,
    /// Its id in the course, unless it was skipped.
    pub(crate) exercise: Option<String>,
    pub(crate) status: Change,
    pub(crate) cases: usize,
    pub(crate) solutions: usize,
    /// What was not carried over, and why.
    pub(crate) left_out: Vec<String>,
    /// The teacher's edits and deletions, which stay.
    pub(crate) kept: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    New,
    Updated,
    Unchanged,
    #[default]
    Skipped,
}
