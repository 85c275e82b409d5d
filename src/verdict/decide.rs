//! From the facts of a run to a verdict.

use super::{CaseResult, Exceeded, Facts, Verdict};
use crate::{
    compare::Rules,
    text::units::{Seconds, Size},
};

/// What one case asks of a run.
#[derive(Clone, Copy)]
pub(crate) struct Criteria<'a> {
    pub(crate) name: &'a str,
    pub(crate) hidden: bool,
    pub(crate) input: &'a str,
    pub(crate) expected: &'a str,
    /// Outputs that are as right as `expected`.
    pub(crate) also_accept: &'a [String],
    pub(crate) rules: &'a Rules,
    /// A checker decides in place of `rules`.
    pub(crate) has_checker: bool,
    pub(crate) allowance: Allowance,
}

/// A case's limits, as the teacher wrote them.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) time: Seconds,
    pub(crate) memory: Size,
    pub(crate) output: Size,
}

impl<'a> Criteria<'a> {
    /// Every right output, `expected` first.
    pub(crate) fn answers(&self) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
        let others = self.also_accept.iter().map(String::as_str);
        std::iter::once(self.expected).chain(others)
    }

    pub(crate) fn accepts(&self, output: &[u8]) -> bool {
        self.answers()
            .any(|answer| self.rules.accepts(answer, output))
    }

    /// The verdict where no checker has a say. `Referee::decide` is the way in.
    pub(crate) fn verdict(&self, facts: &Facts) -> Verdict {
        match facts.exceeded {
            Some(Exceeded::Cpu | Exceeded::Wall) => Verdict::TimeLimit,
            Some(Exceeded::Memory) => Verdict::MemoryLimit,
            Some(Exceeded::Output | Exceeded::Scratch) => Verdict::OutputLimit,
            None if !facts.succeeded() => Verdict::RuntimeError,
            None if self.accepts(&facts.stdout) => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        }
    }
}

/// The verdict of the first case that failed, unless the judge failed on any.
pub(crate) fn overall(cases: &[CaseResult]) -> Verdict {
    if cases.iter().any(|case| case.verdict == Verdict::JudgeError) {
        return Verdict::JudgeError;
    }
    let first_failed = cases.iter().find(|case| case.verdict != Verdict::Accepted);
    first_failed.map_or(Verdict::Accepted, |case| case.verdict)
}
