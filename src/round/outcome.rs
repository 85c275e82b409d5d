//! Gathers what became of each case, and decides what depends on more than one.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    io,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{Findings, Ruling, Scheme, Trial, Wording, known_answers, reply::reply};
use crate::{
    case::Case,
    explain::hints::drop_chance_hints,
    verdict::{
        CaseResult, Cause, Deductions, Exceeded, Facts, Failure, Hint, Reply, Verdict,
        is_one_answer,
    },
};

/// After this many time-outs at the start, the rest is skipped.
const HOPELESS_AFTER: usize = 3;

/// One program on its way through the cases. The threads that run them share it.
pub(crate) struct Round<'a> {
    scheme: Scheme<'a>,
    pub(crate) wording: Wording,
    /// Read when the first wrong answer needs a hint.
    known_answers: OnceLock<Vec<String>>,
    /// How many of the first `HOPELESS_AFTER` cases ran out of time.
    early_timeouts: AtomicUsize,
    hasher: RandomState,
}

/// What became of one case.
pub(crate) struct CaseOutcome {
    pub(crate) result: CaseResult,
    /// Only if the program printed an answer, and no checker is involved.
    hashes: Option<Hashes>,
    reply: Reply,
}

/// Enough of a case's texts to tell whether another case has the same.
struct Hashes {
    output: u64,
    expected: u64,
}

impl<'a> Round<'a> {
    /// `main` is the program's main file.
    pub(crate) fn new(scheme: Scheme<'a>, main: &[u8]) -> Self {
        Self {
            scheme,
            wording: Wording::of(main, scheme.cases),
            known_answers: OnceLock::new(),
            early_timeouts: AtomicUsize::new(0),
            hasher: RandomState::new(),
        }
    }

    /// An error is a fault of the course.
    pub(crate) fn outcome(
        &self,
        case: &Case,
        trial: &Trial,
        facts: Facts,
        ruling: Ruling,
    ) -> io::Result<CaseOutcome> {
        if is_barred_by_output_limit(trial, &facts, ruling.verdict) {
            return Err(answer_is_too_long(case, trial));
        }
        let hashes = self.hashes(trial, &facts);
        let reply = reply(self.scheme, trial, &facts, ruling.verdict);
        let known_answers = match ruling.verdict {
            Verdict::WrongAnswer => self.known_answers(),
            _ => &[],
        };
        let result = ruling.explain(trial, facts, known_answers);
        Ok(CaseOutcome {
            result,
            hashes,
            reply,
        })
    }

    /// Counts the case at `position` towards [`Self::is_hopeless`].
    pub(crate) fn note(&self, position: usize, outcome: &CaseOutcome) {
        if position < HOPELESS_AFTER && outcome.result.verdict == Verdict::TimeLimit {
            self.early_timeouts.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// Whether the other cases are skipped.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.early_timeouts.load(Ordering::Relaxed) == HOPELESS_AFTER
    }

    /// `outcomes` are in the order of the cases. Those of a hopeless round may end early.
    pub(crate) fn findings(&self, mut outcomes: Vec<CaseOutcome>) -> Findings {
        let cases = self.scheme.cases;
        // What another job had already run is skipped too, so the number of jobs changes nothing.
        if self.is_hopeless() {
            outcomes.truncate(HOPELESS_AFTER);
            outcomes.extend(cases[HOPELESS_AFTER..].iter().map(CaseOutcome::skipped));
        }

        let never_varies = has_one_answer_for_all(&outcomes);
        let replies: Vec<_> = outcomes.iter().map(|outcome| &outcome.reply).collect();
        let deductions = Deductions {
            one_answer: is_one_answer(&replies),
            broken_rules: Vec::new(),
            penalty: self.scheme.code.penalty,
        };
        let mut results = Vec::with_capacity(outcomes.len());
        for CaseOutcome { mut result, .. } in outcomes {
            let is_flood = result.hints.iter().any(Hint::is_flood);
            if never_varies && result.verdict == Verdict::WrongAnswer && !is_flood {
                result.hints.push(Hint::SameAnswer);
            }
            results.push(result);
        }
        drop_chance_hints(&mut results);
        Findings {
            cases: results,
            deductions,
        }
    }

    fn known_answers(&self) -> &[String] {
        self.known_answers
            .get_or_init(|| known_answers(self.scheme.cases))
    }

    fn hashes(&self, trial: &Trial, facts: &Facts) -> Option<Hashes> {
        let has_answered = facts.succeeded() && !facts.stdout.trim_ascii().is_empty();
        // Under a checker, one answer may be right for many inputs.
        if !has_answered || trial.settings.checker.is_some() {
            return None;
        }
        if let (Some(observed), Some(wanted)) = (&facts.calls, &trial.expected.transcript) {
            let answers = observed.transcript().answers();
            return (answers.len() == 1).then(|| Hashes {
                output: self.hasher.hash_one(answers),
                expected: self.hasher.hash_one(wanted.answers()),
            });
        }
        Some(Hashes {
            output: self.hasher.hash_one(&facts.stdout),
            expected: self.hasher.hash_one(&trial.expected.output),
        })
    }
}

impl CaseOutcome {
    fn unjudged(case: &Case, verdict: Verdict) -> Self {
        Self {
            result: CaseResult::bare(&case.name, case.settings.hidden, verdict),
            hashes: None,
            reply: Reply::None,
        }
    }

    pub(crate) fn skipped(case: &Case) -> Self {
        Self::unjudged(case, Verdict::Skipped)
    }

    /// A case on which the judge or the course failed.
    pub(crate) fn faulty(case: &Case, error: &io::Error) -> Self {
        let problem = match error.kind() {
            io::ErrorKind::InvalidData => format!("{}: {error}", case.input.label()),
            _ => error.to_string(),
        };
        let mut outcome = Self::unjudged(case, Verdict::JudgeError);
        let failure = Failure::new(Cause::Judge(problem), "", "", "", "");
        outcome.result.failure = Some(Box::new(failure));
        outcome
    }
}

/// Whether the expected answer does not fit the output limit, and this run suffered from that.
fn is_barred_by_output_limit(trial: &Trial, facts: &Facts, verdict: Verdict) -> bool {
    let limit = trial.settings.output.0;
    if trial.expected.len() as u64 <= limit {
        return false;
    }
    // A built-in solver is not stopped at the limit.
    let passed_limit =
        facts.exceeded == Some(Exceeded::Output) || facts.stdout.len() as u64 > limit;
    // A checker may want something far shorter than what it is given as the answer.
    let had_no_chance = verdict != Verdict::Accepted && trial.settings.checker.is_none();
    passed_limit || had_no_chance
}

fn answer_is_too_long(case: &Case, trial: &Trial) -> io::Error {
    io::Error::other(format!(
        "{}: this answer has {} bytes, and the output limit is {}; \
         raise `output` under [limits] in exercise.toml",
        case.expected.label(),
        trial.expected.len(),
        trial.settings.output
    ))
}

/// Whether the program printed the same for every case, though their answers differ.
fn has_one_answer_for_all(outcomes: &[CaseOutcome]) -> bool {
    let mut outputs = HashSet::new();
    let mut answers = HashSet::new();
    for outcome in outcomes {
        let Some(hashes) = &outcome.hashes else {
            return false;
        };
        outputs.insert(hashes.output);
        answers.insert(hashes.expected);
    }
    outputs.len() == 1 && answers.len() > 1
}
