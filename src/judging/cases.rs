//! Takes one program through an exercise's cases.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    io,
    sync::{
        LazyLock, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{
    Checkers, Judge, Prepared, Program, Progress, Referee, Session, Trial, Unprepared,
    checker::CheckerFault, parallel, score, session::Request,
};
use crate::{
    course::{Case, Exercise},
    verdict::{CaseResult, Cause, Failure, Hint, ProgramResult, Verdict, overall},
};

/// After this many time-outs at the start, the rest is skipped.
const HOPELESS_AFTER: usize = 3;

/// A case's result, with hashes of the output and the answer if the program ended normally.
type Judged = (CaseResult, Option<(u64, u64)>);

impl Judge {
    pub(crate) fn judge(
        &self,
        exercise: &Exercise,
        program: &Program,
        jobs: usize,
        progress: Progress,
    ) -> ProgramResult {
        let unrun = |verdict, message| {
            ProgramResult::unrun(exercise, program.name(), verdict, message, self.protections)
        };
        let prepared = if self.cancellation().is_cancelled() {
            Err(Unprepared::Fault("interrupted".into()))
        } else {
            let checkers = self.checkers(exercise).map_err(Unprepared::from);
            checkers.and_then(|checkers| Ok((self.prepare(program, Some(exercise))?, checkers)))
        };
        let judged = prepared
            .inspect_err(|_| progress(exercise.cases.len()))
            .and_then(|(prepared, checkers)| {
                let cases = run_cases(exercise, &prepared, &checkers, jobs, progress);
                if let (Prepared::External(external), true) = (
                    &prepared,
                    cases
                        .iter()
                        .all(|case| case.verdict == Verdict::RuntimeError),
                ) {
                    external.explain_crashes()?;
                }
                Ok(cases)
            });
        match judged {
            Ok(cases) => {
                let verdict = overall(&cases);
                let passed: Vec<_> = cases
                    .iter()
                    .map(|case| case.verdict == Verdict::Accepted)
                    .collect();
                let score = (verdict != Verdict::JudgeError).then(|| score(exercise, &passed));
                ProgramResult {
                    score,
                    cases,
                    ..unrun(verdict, None)
                }
            }
            Err(Unprepared::CompileError(message)) => unrun(Verdict::CompileError, Some(message)),
            Err(Unprepared::Fault(message)) => unrun(Verdict::JudgeError, Some(message)),
            Err(Unprepared::MissingToolchain(message)) => ProgramResult {
                lacks_toolchain: true,
                ..unrun(Verdict::JudgeError, Some(message))
            },
        }
    }
}

fn run_cases(
    exercise: &Exercise,
    program: &Prepared,
    checkers: &Checkers,
    jobs: usize,
    progress: Progress,
) -> Vec<CaseResult> {
    let answers = OnceLock::new();
    let early_timeouts = AtomicUsize::new(0);
    let is_hopeless = || early_timeouts.load(Ordering::Relaxed) == HOPELESS_AFTER;
    let skipped = |case: &Case| {
        (
            CaseResult::bare(&case.name, case.settings.hidden, Verdict::Skipped),
            None,
        )
    };
    let mut judged = parallel::map(
        &exercise.cases,
        jobs,
        || (Session::new(program), checkers.referee()),
        |(session, referee), at, case| {
            let judged = match is_hopeless() {
                true => skipped(case),
                false => run_case(session, referee, exercise, case, &answers, &is_hopeless)
                    .unwrap_or_else(|error| faulty(case, &error)),
            };
            if at < HOPELESS_AFTER && judged.0.verdict == Verdict::TimeLimit {
                early_timeouts.fetch_add(1, Ordering::Relaxed);
            }
            progress(1);
            judged
        },
    );
    // Cases that another job had already run are skipped too, so that the number of jobs changes nothing.
    if is_hopeless() {
        judged.truncate(HOPELESS_AFTER);
        judged.extend(exercise.cases[HOPELESS_AFTER..].iter().map(skipped));
    }
    note_same_answer(&mut judged);
    judged.into_iter().map(|(result, _)| result).collect()
}

fn run_case(
    session: &mut Session,
    referee: &mut Referee,
    exercise: &Exercise,
    case: &Case,
    answers: &OnceLock<Vec<String>>,
    abandon: &dyn Fn() -> bool,
) -> io::Result<Judged> {
    static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    referee.cancellation().check()?;
    let (input, expected) = (case.input.text()?, case.expected.text()?);
    let trial = Trial {
        name: &case.name,
        settings: &case.settings,
        input: &input,
        expected: &expected,
    };
    let facts = session.serve(Request {
        abandon,
        ..Request::new(&case.settings, &input)
    })?;
    let ruling = referee.decide(&trial, &facts)?;
    let verdict = ruling.verdict;
    // Failing on an input that breaks the exercise's rules must not cost a mark.
    if verdict != Verdict::Accepted {
        exercise
            .validate(&input)
            .map_err(|invalid| io::Error::new(io::ErrorKind::InvalidData, invalid))?;
    }
    // Under a checker, one answer may be right for many inputs.
    let printed = case.settings.checker.is_none()
        && facts.succeeded()
        && !facts.stdout.trim_ascii().is_empty();
    let hashes = printed.then(|| (HASHER.hash_one(&facts.stdout), HASHER.hash_one(&expected)));
    let known: &[String] = if verdict == Verdict::WrongAnswer {
        answers.get_or_init(|| known_answers(exercise))
    } else {
        &[]
    };
    Ok((ruling.explain(&trial, facts, known), hashes))
}

fn faulty(case: &Case, error: &io::Error) -> Judged {
    let message = match error.kind() {
        io::ErrorKind::InvalidData => format!("{}: {error}", case.input.label()),
        _ => error.to_string(),
    };
    let failure = Some(Box::new(Failure::new(
        Cause::Judge(message),
        "",
        "",
        "",
        "",
    )));
    let teacher_message = error
        .get_ref()
        .and_then(|inner| inner.downcast_ref::<CheckerFault>()?.for_teacher.clone());
    (
        CaseResult {
            failure,
            teacher_message,
            ..CaseResult::bare(&case.name, case.settings.hidden, Verdict::JudgeError)
        },
        None,
    )
}

/// A sample of the short answers that students may see.
pub(crate) fn known_answers(exercise: &Exercise) -> Vec<String> {
    let visible = exercise
        .cases
        .iter()
        .filter(|case| !case.settings.hidden)
        .take(64);
    let answers = visible
        .filter_map(|case| case.expected.text().ok())
        .filter(|answer| answer.len() < 200);
    let mut answers: Vec<_> = answers.map(|answer| answer.trim().to_owned()).collect();
    answers.sort();
    answers.dedup();
    answers
}

fn note_same_answer(judged: &mut [Judged]) {
    let Some(hashes) = judged
        .iter()
        .map(|(_, hashes)| *hashes)
        .collect::<Option<Vec<_>>>()
    else {
        return;
    };
    let (outputs, answers): (HashSet<_>, HashSet<_>) = hashes.into_iter().unzip();
    if outputs.len() == 1 && answers.len() > 1 {
        let wrong = judged
            .iter_mut()
            .filter(|(result, _)| result.verdict == Verdict::WrongAnswer);
        wrong.for_each(|(result, _)| result.hints.push(Hint::SameAnswer));
    }
}
