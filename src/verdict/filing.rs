//! What it takes for a solution to be filed under a verdict.

use serde::Deserialize;

use super::Verdict;

/// What a solution must do to belong in its verdict's folder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Filing {
    /// The first case that fails gives the verdict.
    #[default]
    FirstFailure,
    /// The gravest failure counts, wherever it comes, and running out of memory is a crash.
    Kattis,
}

impl Filing {
    /// Whether a solution with these verdicts belongs in the folder of `filed`.
    pub(crate) fn admits(
        self,
        filed: Verdict,
        overall: Verdict,
        cases: impl Iterator<Item = Verdict>,
    ) -> bool {
        if self == Self::FirstFailure || overall == Verdict::JudgeError {
            return overall == filed;
        }
        let got: Vec<_> = cases.collect();
        let crashed = got.contains(&Verdict::RuntimeError) || got.contains(&Verdict::MemoryLimit);
        let timed_out = got.contains(&Verdict::TimeLimit);
        let was_wrong = got.contains(&Verdict::WrongAnswer);
        // The format has no verdict for too much output: its judges call that wrong, or a crash.
        let flooded = got.contains(&Verdict::OutputLimit);
        match filed {
            Verdict::RuntimeError => crashed || flooded,
            Verdict::TimeLimit => timed_out && !crashed,
            Verdict::WrongAnswer => (was_wrong || flooded) && !crashed && !timed_out,
            _ => overall == filed,
        }
    }
}
