//! The verdicts, and what it takes for a solution to be filed under one.

use serde::{Deserialize, Serialize};

/// How a case or a whole program fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The program ended normally with other output.
    WrongAnswer,
    /// The program crashed, or exited with a status other than 0.
    RuntimeError,
    /// The program computed or waited for too long.
    TimeLimit,
    /// The program used too much memory.
    MemoryLimit,
    /// The program printed or stored too much.
    OutputLimit,
    /// The program could not be built, or has a syntax error.
    CompileError,
    /// Not run.
    Skipped,
    /// Nothing was handed in.
    Missing,
    /// A fault of the judge or the course. There is no score.
    JudgeError,
}

impl Verdict {
    /// The verdicts that a solution can be filed under.
    pub(crate) const FILED: [Self; 7] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::RuntimeError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::CompileError,
    ];

    /// The name in JSON and under `solutions/`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::RuntimeError => "runtime_error",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::CompileError => "compile_error",
            Self::Skipped => "skipped",
            Self::Missing => "missing",
            Self::JudgeError => "judge_error",
        }
    }
}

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
