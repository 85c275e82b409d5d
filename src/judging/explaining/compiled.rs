//! Explains the failures of C, C++ and Java.

use std::{io, time::Duration};

use crate::{
    code::scan::Dialect,
    course::{Case, Exercise, Settings},
    explain::{
        compiled::{Code, SecondRun, explain_compile_error, explain_exception, needs_line_end},
        spell_out_broken_bytes,
    },
    judging::{
        Judge, Prepared, Program, Request, Session, Unprepared,
        prepared::External,
        watched::{Watch, Watched},
    },
    round::Trial,
    text::clean,
    verdict::{CaseResult, Cause, Ending, Facts, Failure, Hint, Verdict},
};

/// How many of a program's cases run again.
const MOST_RUNS: usize = 3;
/// A loop that floods is at it from the start, and must be stopped before it passes the limit.
const STOP_FLOOD_AFTER: Duration = Duration::from_millis(50);
const ROOM_FOR_A_FLOOD: u64 = 16 << 20;
/// `judge-watch.c` reads it.
const STOP_FILE: &str = "judge-stop-after";

/// For a program that did not get to run.
pub(in crate::judging) fn compile_hints(
    judge: &Judge,
    exercise: &Exercise,
    program: &Program,
    why: &Unprepared,
) -> Vec<Hint> {
    let (Unprepared::CompileError(said), Program::Source(source)) = (why, program) else {
        return Vec::new();
    };
    let recipe = judge
        .files_of(source, Some(exercise))
        .ok()
        .and_then(|it| it.recipe);
    let Some((recipe, dialect)) = recipe.and_then(|it| Some((it, it.dialect()?))) else {
        return Vec::new();
    };
    let mut files = Vec::new();
    for (name, bytes) in source.files.iter().filter(|(name, _)| recipe.is_code(name)) {
        files.extend(clean(bytes).map(|text| (name.clone(), text)));
    }
    Vec::from_iter(explain_compile_error(
        &said.to_string(),
        &Code { dialect, files },
    ))
}

pub(super) fn explain(exercise: &Exercise, prepared: &Prepared, results: &mut [CaseResult]) {
    let Prepared::External(program) = prepared else {
        return;
    };
    let Some(code) = program.own_code() else {
        return;
    };
    match code.dialect {
        Dialect::C | Dialect::Cpp => run_again(exercise, program, &code, results),
        Dialect::Java => results.iter_mut().for_each(|it| read_exception(it, &code)),
        Dialect::JavaScript => {}
    }
    for position in cases_to_run(results) {
        if passes_with_line_end(prepared, &exercise.cases[position]).unwrap_or(false) {
            put_first(&mut results[position], needs_line_end());
        }
    }
}

/// Only with `exact_input` can an input lack its last line end.
fn passes_with_line_end(program: &Prepared, case: &Case) -> io::Result<bool> {
    let given = case.given()?;
    if given.input.is_empty() || given.input.ends_with('\n') || case.settings.checker.is_some() {
        return Ok(false);
    }
    let facts = Session::new(program).run(&case.settings, &format!("{}\n", given.input))?;
    let expected = case.answer(&given.input)?;
    let criteria = Trial::of(case, &given, &expected).criteria();
    Ok(criteria.verdict(&facts) == Verdict::Accepted)
}

fn read_exception(result: &mut CaseResult, code: &Code) {
    if let Some(failure) = &result.failure
        && result.verdict == Verdict::RuntimeError
        && let Some(hint) = explain_exception(&failure.stderr, failure.input_lines, code)
    {
        result
            .hints
            .retain(|it| !matches!(it, Hint::ReadPastInput { .. }));
        result.hints.insert(0, hint);
    }
}

fn run_again(exercise: &Exercise, program: &External, code: &Code, results: &mut [CaseResult]) {
    let chosen = cases_to_run(results);
    if chosen.is_empty() {
        return;
    }
    let Ok(watched) = program.build_watched(Watch::ForExplaining) else {
        return;
    };
    for position in chosen {
        let verdict = results[position].verdict;
        let Ok(facts) = run_case(program, &watched, &exercise.cases[position], verdict) else {
            return;
        };
        add_findings(&mut results[position], &watched, &facts, code);
        // Another run would take as long.
        if facts.exceeded.is_some() || verdict == Verdict::TimeLimit {
            return;
        }
    }
}

/// The first, which every report shows, and then the smallest.
fn cases_to_run(results: &[CaseResult]) -> Vec<usize> {
    let is_open = |position: &usize| is_unexplained(&results[*position]);
    let mut positions: Vec<_> = (0..results.len()).filter(is_open).collect();
    if let Some((_, others)) = positions.split_first_mut() {
        others.sort_by_key(|at| results[*at].failure.as_ref().map(|it| it.input.len()));
    }
    positions.truncate(MOST_RUNS);
    positions
}

fn is_unexplained(result: &CaseResult) -> bool {
    let has_failed = result.failure.is_some() && result.verdict != Verdict::JudgeError;
    has_failed && !result.hidden && !result.hints.iter().any(Hint::tells_all)
}

fn run_case(
    program: &External,
    watched: &Watched,
    case: &Case,
    verdict: Verdict,
) -> io::Result<Facts> {
    let given = case.given()?;
    let mut settings = Settings::clone(&case.settings);
    let stop_after = match verdict {
        Verdict::TimeLimit => settings.time.0,
        Verdict::OutputLimit => STOP_FLOOD_AFTER,
        _ => return program.run_watched(watched, Request::of(&settings, &given)),
    };
    settings.output.0 = settings.output.0.max(ROOM_FOR_A_FLOOD);
    let milliseconds = stop_after.as_millis().to_string();
    let request = Request {
        files: &[(STOP_FILE, milliseconds.as_bytes())],
        ..Request::of(&settings, &given)
    };
    program.run_watched(watched, request)
}

fn add_findings(result: &mut CaseResult, watched: &Watched, facts: &Facts, code: &Code) {
    let Some(failure) = &mut result.failure else {
        return;
    };
    let printed = spell_out_broken_bytes(&facts.stdout);
    let printed = Failure::new(Cause::Unfinished, "", "", &printed, "");
    let went_otherwise = match result.verdict {
        Verdict::WrongAnswer => !facts.succeeded() || printed.output != failure.output,
        _ => facts.succeeded(),
    };
    let run = SecondRun {
        code,
        verdict: result.verdict,
        compiler_said: &watched.compiler_said,
        input: &failure.input,
        expected: &failure.expected,
        output: &failure.output,
        stderr: &String::from_utf8_lossy(&facts.stderr),
        went_otherwise,
    };
    let cause = run.cause();

    // What the first run printed was still in its buffer.
    let both_crashed = matches!(failure.cause, Cause::Crashed(Ending::Signal(_)))
        && facts.exceeded.is_none()
        && !facts.succeeded();
    if both_crashed && printed.output.starts_with(&failure.output) {
        failure.truncated |= printed.truncated;
        failure.output = printed.output;
    }
    if let Some(cause) = cause {
        put_first(result, cause);
    }
}

/// The hints that only tell what the cause brought about make way for it.
fn put_first(result: &mut CaseResult, cause: Hint) {
    let is_effect = |hint: &Hint| hint.only_counts() || *hint == Hint::CrashAfterAnswer;
    result.hints.retain(|hint| !is_effect(hint));
    result.hints.insert(0, cause);
}
