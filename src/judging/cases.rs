//! Takes programs through the cases of their exercises.

use std::io;

use super::{
    Checkers, Judge, Prepared, Program, Referee, Request, Session, Unprepared,
    checker::CheckerFault, code_rules::broken_rules, explaining::explain_failures, parallel,
    warm_java::WarmRuns,
};
use crate::{
    course::{Case, Exercise},
    round::{CaseOutcome, Findings, Round, Trial},
    verdict::{CaseResult, Facts, ProgramResult, Verdict},
};

/// Told how many more cases are done.
pub(crate) type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// Few cases do not repay starting a program's launcher on every processor.
const CASES_WORTH_SHARING: usize = 200;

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
        let judge_if_small = |&(exercise, program): &(&Exercise, &Program)| {
            is_small(exercise).then(|| self.judge(exercise, program, share, progress))
        };
        let judged_early = parallel::each(work, self.jobs(), judge_if_small);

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
        let findings = match self.run_cases(exercise, program, jobs, progress) {
            Ok(findings) => findings,
            Err(why) => return self.unprepared(exercise, program, why),
        };
        let mut result = findings.into_result(exercise.scheme(), program.name(), self.protections);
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
        let sitting = Sitting::prepare(self, exercise, program)?;
        Ok(sitting.run(jobs, &|_| ()).cases)
    }

    /// Stops at the first case that passes.
    pub(super) fn passes_any_case(&self, exercise: &Exercise, program: Prepared) -> bool {
        let Ok(checkers) = self.checkers(exercise) else {
            return false;
        };
        let sitting = Sitting::new(exercise, checkers, program);
        let mut worker = sitting.worker();
        let mut cases = exercise.cases.iter();
        cases.any(|case| {
            sitting
                .outcome_of(case, None, &mut worker)
                .result
                .is_accepted()
        })
    }

    fn run_cases(
        &self,
        exercise: &Exercise,
        program: &Program,
        jobs: usize,
        progress: Progress,
    ) -> Result<Findings, Unprepared> {
        let sitting = Sitting::prepare(self, exercise, program)
            .inspect_err(|_| progress(exercise.cases.len()))?;
        let mut findings = sitting.run(jobs, progress);
        if let Prepared::External(external) = &sitting.program {
            if findings.has_always_crashed() {
                external.explain_crashes()?;
            }
            self.vouch_for_driver(exercise, external, &findings.cases)?;
        }
        findings.deductions.broken_rules = broken_rules(exercise, program, &sitting.program)?;
        explain_failures(
            exercise,
            &sitting.program,
            &sitting.round.wording,
            &mut findings.cases,
        );
        Ok(findings)
    }
}

/// A round, with the processes that it takes. The threads that run them share it.
struct Sitting<'a> {
    exercise: &'a Exercise,
    checkers: Checkers<'a>,
    program: Prepared<'a>,
    round: Round<'a>,
}

/// What one thread needs to judge cases.
struct Worker<'a> {
    session: Session<'a>,
    referee: Referee<'a>,
}

impl<'a> Sitting<'a> {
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
            round: Round::new(exercise.scheme(), program.main_file().unwrap_or_default()),
            program,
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
        let warm = WarmRuns::of(&self.program, cases, &self.round.wording, jobs);
        let new_worker = || self.worker();
        let outcomes = parallel::map(cases, jobs, new_worker, |worker, position, case| {
            let outcome = self.outcome_of(case, warm.facts(position), worker);
            self.round.note(position, &outcome);
            progress(1);
            outcome
        });
        self.round.findings(outcomes)
    }

    /// `warm` is a run that was made ahead. It counts only if it is accepted.
    fn outcome_of(&self, case: &Case, warm: Option<Facts>, worker: &mut Worker) -> CaseOutcome {
        if self.round.is_hopeless() {
            return CaseOutcome::skipped(case);
        }
        let case = &self.round.wording.translate(case);
        match self.run_case(case, warm, worker) {
            Ok(outcome) => outcome,
            Err(error) => faulty(case, &error),
        }
    }

    fn run_case(
        &self,
        case: &Case,
        warm: Option<Facts>,
        worker: &mut Worker,
    ) -> io::Result<CaseOutcome> {
        worker.referee.cancellation().check()?;
        let given = case.given()?;
        let expected = case.answer(&given.input)?;
        let trial = Trial::of(case, &given, &expected);
        if let Some(facts) = warm
            && let Ok(ruling) = worker.referee.decide(&trial, &facts)
            && ruling.verdict == Verdict::Accepted
        {
            return self.round.outcome(case, &trial, facts, ruling);
        }
        let facts = worker.session.serve(Request {
            abandon: &|| self.round.is_hopeless(),
            ..Request::of(trial.settings, &given)
        })?;
        let ruling = worker.referee.decide(&trial, &facts)?;
        let outcome = self.round.outcome(case, &trial, facts, ruling)?;
        // Failing on an input that breaks the exercise's rules must not cost a mark.
        if !outcome.result.is_accepted()
            && let Err(invalid) = self.exercise.validate(trial.input, trial.settings)
        {
            return Err(io::Error::new(io::ErrorKind::InvalidData, invalid));
        }
        Ok(outcome)
    }
}

/// A case on which the judge, the course or its checker failed.
fn faulty(case: &Case, error: &io::Error) -> CaseOutcome {
    let mut outcome = CaseOutcome::faulty(case, error);
    if let Some(cause) = error.get_ref()
        && let Some(fault) = cause.downcast_ref::<CheckerFault>()
    {
        outcome.result.teacher_message = fault.for_teacher.clone();
    }
    outcome
}
