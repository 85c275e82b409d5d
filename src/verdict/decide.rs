//! From the facts of a run to a verdict.

use super::{Answer, CaseResult, Ending, Exceeded, ExpectedFile, Facts, Hint, LeftFile, Verdict};
use crate::{
    calls::{Aspect, Shortfall},
    compare::Rules,
    text::units::{Seconds, Size},
};

/// What one case asks of a run.
#[derive(Clone, Copy)]
pub(crate) struct Criteria<'a> {
    pub(crate) name: &'a str,
    pub(crate) hidden: bool,
    pub(crate) input: &'a str,
    /// What the functions of a case read.
    pub(crate) stdin: Option<&'a str>,
    pub(crate) arguments: &'a [String],
    pub(crate) output_files: &'a [String],
    pub(crate) expected: &'a Answer,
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

/// A check that a run fails.
pub(crate) enum Lapse<'a> {
    Limit(Exceeded),
    Crash,
    /// It ended in good order, with another status than the case asks for.
    Status(i32),
    Call(Shortfall<'a>),
    Output,
    Stderr,
    File(&'a ExpectedFile, &'a LeftFile),
    InvalidAccess(&'a Hint),
}

impl Lapse<'_> {
    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Self::Limit(Exceeded::Cpu | Exceeded::Wall) => Verdict::TimeLimit,
            Self::Limit(Exceeded::Memory) => Verdict::MemoryLimit,
            Self::Limit(Exceeded::Output | Exceeded::Scratch)
            | Self::File(_, LeftFile::TooLarge) => Verdict::OutputLimit,
            Self::Crash | Self::InvalidAccess(_) => Verdict::RuntimeError,
            Self::Call(shortfall) if shortfall.aspect == Aspect::Crash => Verdict::RuntimeError,
            _ => Verdict::WrongAnswer,
        }
    }
}

impl<'a> Criteria<'a> {
    /// Every right output, `expected` first.
    pub(crate) fn answers(&self) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
        let others = self.also_accept.iter().map(String::as_str);
        std::iter::once(self.expected.output.as_str()).chain(others)
    }

    pub(crate) fn accepts(&self, output: &[u8]) -> bool {
        self.answers()
            .any(|answer| self.rules.accepts(answer, output))
    }

    /// The verdict before any checker has its say. `Referee::decide` is the way in.
    pub(crate) fn verdict(&self, facts: &Facts) -> Verdict {
        self.first_lapse(facts)
            .map_or(Verdict::Accepted, |lapse| lapse.verdict())
    }

    /// The checks, in the order in which they are reported. The output is a checker's to judge.
    pub(crate) fn first_lapse<'f>(&self, facts: &'f Facts) -> Option<Lapse<'f>>
    where
        'a: 'f,
    {
        let expected = self.expected;
        if let Some(limit) = facts.exceeded {
            return Some(Lapse::Limit(limit));
        }
        match facts.ending {
            Ending::Exit(status) if status == expected.exit_status => {}
            Ending::Exit(status) if expected.exit_status != 0 => {
                return Some(Lapse::Status(status));
            }
            Ending::Exit(_) if self.paused_after_answer(facts) => {}
            _ => return Some(Lapse::Crash),
        }
        if let Some(observed) = &facts.calls {
            let shortfall = expected
                .transcript
                .as_ref()
                .and_then(|it| it.first_shortfall(observed, self.rules));
            if let Some(shortfall) = shortfall {
                return Some(Lapse::Call(shortfall));
            }
            if !observed.is_loaded || observed.unfinished().is_some() {
                return Some(Lapse::Crash);
            }
        } else if !self.has_checker && !self.accepts(&facts.stdout) {
            return Some(Lapse::Output);
        }
        if let Some(stderr) = &expected.stderr
            && !self.rules.accepts(stderr, &facts.stderr)
        {
            return Some(Lapse::Stderr);
        }
        let invalid_access = facts.invalid_access.as_ref().map(Lapse::InvalidAccess);
        self.lapse_in_files(facts).or(invalid_access)
    }

    /// A last `input("Press Enter")` keeps a window open, and takes nothing from the answer.
    fn paused_after_answer(&self, facts: &Facts) -> bool {
        let may_pause = facts.calls.is_none() && self.expected.stderr.is_none();
        let has_answered = if self.has_checker {
            !facts.stdout.trim_ascii().is_empty()
        } else {
            self.accepts(&facts.stdout)
        };
        facts.ended_at_pause && may_pause && has_answered
    }

    fn lapse_in_files<'f>(&self, facts: &'f Facts) -> Option<Lapse<'f>>
    where
        'a: 'f,
    {
        for file in &self.expected.files {
            let position = self.output_files.iter().position(|name| *name == file.name);
            let left = position
                .and_then(|at| facts.files.get(at))
                .unwrap_or(&LeftFile::Missing);
            if !matches!(left, LeftFile::Written(bytes) if self.accepts_file(file, bytes)) {
                return Some(Lapse::File(file, left));
            }
        }
        None
    }

    /// A file that is not text must be equal byte for byte.
    fn accepts_file(&self, file: &ExpectedFile, written: &[u8]) -> bool {
        file.bytes == written
            || file
                .text()
                .is_some_and(|text| self.rules.accepts(&text, written))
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
