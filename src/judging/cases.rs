//! Takes programs through the cases of their exercises.

use std::{
    collections::{BTreeSet, HashSet},
    hash::{BuildHasher, RandomState},
    io,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{
    Checkers, Judge, Prepared, Program, Referee, Request, Session, Trial, Unprepared,
    checker::CheckerFault, code_rules::broken_rules, explaining::explain_failures, parallel,
    reply::reply, score::final_score, translations::Wording,
};
use crate::{
    course::{Case, Exercise},
    verdict::{
        CaseResult, Cause, Deductions, Exceeded, Facts, Failure, Hint, ProgramResult, Reply,
        Verdict, is_one_answer, overall,
    },
};

/// Told how many more cases are done.
pub(crate) type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// Few cases do not repay starting a program's launcher on every processor.
const CASES_WORTH_SHARING: usize = 200;
/// After this many time-outs at the start, the rest is skipped.
const HOPELESS_AFTER: usize = 3;
const MOST_KNOWN_ANSWERS: usize = 64;
/// In bytes.
const KNOWN_ANSWERS_SHORTER_THAN: usize = 200;

impl Judge {
    /// Judges each program on its exercise, and returns the results in the same order.
    pub(crate) fn judge_all(
        &self,
        work: &[(&Exercise, &Program)],
        progress: Progress,
    ) -> Vec<ProgramResult> {
        // Programs with few cases run side by side. The others then get all jobs, in turn.
        let is_small = |exercise: &Exercise| exercise.cases.len() < CASES_WORTH_SHARING;
        let small_count = work
            .iter()
            .filter(|(exercise, _)| is_small(exercise))
            .count();
        let share = (self.jobs() / small_count.max(1)).max(1);
        let judge_if_small = |(): &mut (), _, &(exercise, program): &(&Exercise, &Program)| {
            is_small(exercise).then(|| self.judge(exercise, program, share, progress))
        };
        let judged_early = parallel::map(work, self.jobs(), || (), judge_if_small);

        let mut results = Vec::new();
        for (early, &(exercise, program)) in judged_early.into_iter().zip(work) {
            results.push(match early {
                Some(result) => result,
                None => self.judge(exercise, program, self.jobs(), progress),
            });
        }
        results
    }

    pub(crate) fn judge(
        &self,
        exercise: &Exercise,
        program: &Program,
        jobs: usize,
        progress: Progress,
    ) -> ProgramResult {
        let Findings { cases, deductions } = match self.run_cases(exercise, program, jobs, progress)
        {
            Ok(findings) => findings,
            Err(why) => return self.unprepared(exercise, program, why),
        };
        let verdict = match overall(&cases) {
            Verdict::Accepted if !deductions.broken_rules.is_empty() => Verdict::BrokenRule,
            of_cases => of_cases,
        };
        let passed: Vec<_> = cases.iter().map(CaseResult::is_accepted).collect();
        let is_judged = verdict != Verdict::JudgeError;
        let mut result = ProgramResult {
            score: is_judged.then(|| final_score(exercise, &passed, &deductions)),
            deductions: if is_judged {
                deductions
            } else {
                Deductions::default()
            },
            cases,
            ..ProgramResult::unrun(exercise, program.name(), verdict, None, self.protections)
        };
        self.add_patterns(&mut result, exercise, program, jobs);
        result
    }

    /// What a program gets on each case, and no more.
    pub(super) fn bare_cases(
        &self,
        exercise: &Exercise,
        program: &Program,
        jobs: usize,
    ) -> Result<Vec<CaseResult>, Unprepared> {
        let round = Round::prepare(self, exercise, program)?;
        Ok(round.run(jobs, &|_| ()).cases)
    }

    /// Stops at the first case that passes.
    pub(super) fn passes_any_case(&self, exercise: &Exercise, program: Prepared) -> bool {
        let Ok(checkers) = self.checkers(exercise) else {
            return false;
        };
        let round = Round::new(exercise, checkers, program);
        let mut worker = round.worker();
        let mut cases = exercise.cases.iter();
        cases.any(|case| round.outcome_of(case, &mut worker).result.is_accepted())
    }

    fn run_cases(
        &self,
        exercise: &Exercise,
        program: &Program,
        jobs: usize,
        progress: Progress,
    ) -> Result<Findings, Unprepared> {
        let round = Round::prepare(self, exercise, program)
            .inspect_err(|_| progress(exercise.cases.len()))?;
        let mut findings = round.run(jobs, progress);
        let has_crashed = |case: &CaseResult| case.verdict == Verdict::RuntimeError;
        if let Prepared::External(external) = &round.program
            && findings.cases.iter().all(has_crashed)
        {
            external.explain_crashes()?;
        }
        if let Prepared::External(external) = &round.program {
            self.vouch_for_driver(exercise, external, &findings.cases)?;
        }
        findings.deductions.broken_rules = broken_rules(exercise, program, &round.program)?;
        explain_failures(
            exercise,
            &round.program,
            &round.wording,
            &mut findings.cases,
        );
        Ok(findings)
    }
}

/// What a score is made from.
struct Findings {
    cases: Vec<CaseResult>,
    deductions: Deductions,
}

/// One program on its way through the cases. The threads that run them share it.
struct Round<'a> {
    exercise: &'a Exercise,
    checkers: Checkers<'a>,
    program: Prepared<'a>,
    wording: Wording,
    /// Read when the first wrong answer needs a hint.
    known_answers: OnceLock<Vec<String>>,
    /// How many of the first `HOPELESS_AFTER` cases ran out of time.
    early_timeouts: AtomicUsize,
    hasher: RandomState,
}

/// What one thread needs to judge cases.
struct Worker<'a> {
    session: Session<'a>,
    referee: Referee<'a>,
}

/// What became of one case.
struct CaseOutcome {
    result: CaseResult,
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
    fn prepare(
        judge: &'a Judge,
        exercise: &'a Exercise,
        program: &Program,
    ) -> Result<Self, Unprepared> {
        judge.cancellation().check().map_err(io::Error::from)?;
        let checkers = judge.checkers(exercise)?;
        let program = judge.prepare(program, Some(exercise))?;
        Ok(Self::new(exercise, checkers, program))
    }

    fn new(exercise: &'a Exercise, checkers: Checkers<'a>, program: Prepared<'a>) -> Self {
        Self {
            exercise,
            checkers,
            wording: Wording::of(&program, exercise),
            program,
            known_answers: OnceLock::new(),
            early_timeouts: AtomicUsize::new(0),
            hasher: RandomState::new(),
        }
    }

    fn worker(&self) -> Worker<'_> {
        Worker {
            session: Session::new(&self.program),
            referee: self.checkers.referee(),
        }
    }

    fn run(&self, jobs: usize, progress: Progress) -> Findings {
        let cases = &self.exercise.cases;
        let new_worker = || self.worker();
        let mut outcomes = parallel::map(cases, jobs, new_worker, |worker, position, case| {
            let outcome = self.outcome_of(case, worker);
            if position < HOPELESS_AFTER && outcome.result.verdict == Verdict::TimeLimit {
                self.early_timeouts.fetch_add(1, Ordering::Relaxed);
            }
            progress(1);
            outcome
        });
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
            penalty: self.exercise.code.penalty,
        };
        let mut results = Vec::with_capacity(outcomes.len());
        for CaseOutcome { mut result, .. } in outcomes {
            let is_flood = result.hints.iter().any(Hint::is_flood);
            if never_varies && result.verdict == Verdict::WrongAnswer && !is_flood {
                result.hints.push(Hint::SameAnswer);
            }
            results.push(result);
        }
        Findings {
            cases: results,
            deductions,
        }
    }

    fn is_hopeless(&self) -> bool {
        self.early_timeouts.load(Ordering::Relaxed) == HOPELESS_AFTER
    }

    fn outcome_of(&self, case: &Case, worker: &mut Worker) -> CaseOutcome {
        if self.is_hopeless() {
            return CaseOutcome::skipped(case);
        }
        let case = &self.wording.translate(case);
        match self.run_case(case, worker) {
            Ok(outcome) => outcome,
            Err(error) => CaseOutcome::faulty(case, &error),
        }
    }

    fn run_case(&self, case: &Case, worker: &mut Worker) -> io::Result<CaseOutcome> {
        worker.referee.cancellation().check()?;
        let given = case.given()?;
        let trial = Trial {
            name: &case.name,
            settings: &case.settings,
            input: &given.input,
            stdin: given.stdin.as_deref(),
            expected: &case.answer(&given.input)?,
        };
        let facts = worker.session.serve(Request {
            abandon: &|| self.is_hopeless(),
            ..Request::of(trial.settings, &given)
        })?;
        let ruling = worker.referee.decide(&trial, &facts)?;
        if is_barred_by_output_limit(&trial, &facts, ruling.verdict) {
            return Err(answer_is_too_long(case, &trial));
        }
        // Failing on an input that breaks the exercise's rules must not cost a mark.
        if ruling.verdict != Verdict::Accepted
            && let Err(invalid) = self.exercise.validate(trial.input, trial.settings)
        {
            return Err(io::Error::new(io::ErrorKind::InvalidData, invalid));
        }

        let hashes = self.hashes(&trial, &facts);
        let reply = reply(self.exercise, &trial, &facts, ruling.verdict);
        let known_answers = match ruling.verdict {
            Verdict::WrongAnswer => self.known_answers(),
            _ => &[],
        };
        let result = ruling.explain(&trial, facts, known_answers);
        Ok(CaseOutcome {
            result,
            hashes,
            reply,
        })
    }

    fn known_answers(&self) -> &[String] {
        self.known_answers
            .get_or_init(|| known_answers(self.exercise))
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

    fn skipped(case: &Case) -> Self {
        Self::unjudged(case, Verdict::Skipped)
    }

    /// A case on which the judge or the course failed.
    fn faulty(case: &Case, error: &io::Error) -> Self {
        let problem = match error.kind() {
            io::ErrorKind::InvalidData => format!("{}: {error}", case.input.label()),
            _ => error.to_string(),
        };
        let mut outcome = Self::unjudged(case, Verdict::JudgeError);
        let failure = Failure::new(Cause::Judge(problem), "", "", "", "");
        outcome.result.failure = Some(Box::new(failure));
        if let Some(cause) = error.get_ref()
            && let Some(fault) = cause.downcast_ref::<CheckerFault>()
        {
            outcome.result.teacher_message = fault.for_teacher.clone();
        }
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

/// A sample of the short answers that students may see.
pub(crate) fn known_answers(exercise: &Exercise) -> Vec<String> {
    let visible = exercise.cases.iter().filter(|case| !case.settings.hidden);
    let mut answers = BTreeSet::new();
    for case in visible.take(MOST_KNOWN_ANSWERS) {
        if let Ok(answer) = case.expected.text()
            && answer.len() < KNOWN_ANSWERS_SHORTER_THAN
        {
            answers.insert(answer.trim().to_owned());
        }
    }
    answers.into_iter().collect()
}
