//! What it takes for a solution to be filed under a verdict.

use serde::Deserialize;

use super::Verdict;

/// What a solution must do to belong in its verdict's folder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Filing {
    #[default]
    FirstFailure,
    /// The gravest failure counts, wherever it comes, and running out of memory is a crash.
    Kattis,
}

impl Filing {
    pub(crate) fn admits(
        self,
        filed: Verdict,
        overall: Verdict,
        cases: impl Iterator<Item = Verdict>,
    ) -> bool {
        use Verdict::{JudgeError, MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer};
        let got: Vec<_> = cases.collect();
        let any = |verdicts: &[Verdict]| verdicts.iter().any(|verdict| got.contains(verdict));
        let crashed = any(&[RuntimeError, MemoryLimit]);
        match filed {
            _ if self == Self::FirstFailure || overall == JudgeError => overall == filed,
            // The format has no verdict for too much output, and its judges count that as either.
            RuntimeError => crashed || any(&[OutputLimit]),
            WrongAnswer => any(&[WrongAnswer, OutputLimit]) && !crashed && !any(&[TimeLimit]),
            TimeLimit => any(&[TimeLimit]) && !crashed,
            _ => overall == filed,
        }
    }
}
