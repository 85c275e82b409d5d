//! What a run showed, the verdict that follows from it, and the results that carry both.

mod answer;
mod decide;
mod deductions;
mod facts;
mod filing;
mod hint;
mod one_answer;
mod results;
mod rounding;
mod trace;

pub(crate) use answer::{Answer, ExpectedFile};
pub(crate) use decide::{Allowance, Criteria, Lapse, overall};
pub(crate) use deductions::Deductions;
pub(crate) use facts::{
    COMPILER_MESSAGE_KEPT, Ending, Exceeded, Facts, LeftFile, MOST_PROCESSES, MOST_THREADS,
    Refusal, SCRATCH_BYTES, SCRATCH_FILES, STDERR_ALLOWED, STDERR_KEPT_AT_EACH_END, wall_limit,
};
pub(crate) use filing::Filing;
pub(crate) use hint::{BrokenByte, Hint, SourceLine};
pub(crate) use one_answer::{Reply, is_one_answer};
pub use results::{CaseResult, ProgramResult};
pub(crate) use results::{Cause, FailedCall, Failure, Part, Protections, StudentView, Usage};
pub(crate) use rounding::rounded;
use serde::{Deserialize, Serialize};
pub(crate) use trace::{Event, MOST_STEPS, Moment, Step, Trace, Variable};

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
    /// Every case passed, but the code breaks one of the exercise's rules.
    BrokenRule,
}

impl Verdict {
    /// The verdicts that a solution can be filed under.
    pub(crate) const FILED: [Self; 8] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::RuntimeError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::CompileError,
        Self::BrokenRule,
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
            Self::BrokenRule => "broken_rule",
            Self::Skipped => "skipped",
            Self::Missing => "missing",
            Self::JudgeError => "judge_error",
        }
    }
}
