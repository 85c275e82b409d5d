//! The `results.json` of a Gradescope autograder.

use serde::Serialize;

use super::{
    ci::{Report, State, Test, TestedProgram},
    json,
};
use crate::{
    explain::wording, judging::case_points, messages::Lang, text::inert_lines, verdict::Verdict,
};

#[derive(Serialize)]
struct Results {
    /// Without a score or tests, Gradescope says that the autograder failed and gives no mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    output: String,
    output_format: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tests: Vec<Scored>,
}

#[derive(Serialize)]
struct Scored {
    name: String,
    name_format: &'static str,
    score: f64,
    max_score: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    output: String,
    output_format: &'static str,
    visibility: &'static str,
}

/// Any other format would let a program's output be markup.
const TEXT: &str = "text";

pub(crate) fn render(report: &Report) -> String {
    let lang = report.lang;
    let faults = report.faults();
    let mut results = match report.programs {
        [run] if run.entry.filed_under.is_none() && run.entry.result.is_no_program => {
            of_no_program(run, lang)
        }
        _ if !faults.is_empty() => of_faults(&faults, lang),
        [run] if run.entry.filed_under.is_none() => of_run(run, lang),
        _ => of_check(report),
    };
    let mut judged = report.programs.iter().map(|it| it.entry.result);
    if judged.any(|result| !result.protections.sandbox) {
        let warning = wording::limits_only(lang);
        results.output = format!("{}\n\n{warning}", results.output).trim().into();
    }
    json::render(&results)
}

fn of_faults(faults: &[String], lang: Lang) -> Results {
    let verdict = wording::verdict(Verdict::JudgeError, lang);
    Results {
        score: None,
        output: format!("{verdict}: {}", inert_lines(&faults.join("\n\n"))),
        output_format: TEXT,
        tests: Vec::new(),
    }
}

/// Only the student can mend this, and Gradescope shows advice only beside a score.
fn of_no_program(run: &TestedProgram, lang: Lang) -> Results {
    let test = run.whole_test(lang);
    Results {
        score: Some(0.0),
        output: test.details.clone(),
        output_format: TEXT,
        tests: vec![scored(test, 0.0, run.entry.result.max_score)],
    }
}

fn of_run(run: &TestedProgram, lang: Lang) -> Results {
    let result = run.entry.result;
    let tests = if run.counts_by_case() {
        of_cases(run, lang)
    } else {
        vec![scored(run.whole_test(lang), 0.0, result.max_score)]
    };
    Results {
        score: result.score,
        output: format!("{}: {}", run.title(), wording::tally(result, lang)),
        output_format: TEXT,
        tests,
    }
}

fn of_cases(run: &TestedProgram, lang: Lang) -> Vec<Scored> {
    let passes = run.entry.result.passes();
    let earned = case_points(run.exercise.scheme(), &passes);
    let worth = case_points(run.exercise.scheme(), &vec![true; passes.len()]);
    let result = run.entry.result;
    let share_left = result.deductions.share_left();
    let score_note = wording::score_note(&result.deductions, lang).unwrap_or_default();
    let mut tests = Vec::new();
    tests.extend(run.deductions_test(lang).map(|test| scored(test, 0.0, 0.0)));
    for (at, case) in result.cases.iter().enumerate() {
        let mut test = run.case_test(case, lang);
        if test.state == State::Passed && earned[at] < worth[at] {
            test.details = lang.say("group-must-pass");
        } else if test.state == State::Passed {
            test.details.clone_from(&score_note);
        }
        tests.push(scored(test, earned[at] * share_left, worth[at]));
    }
    tests
}

/// A point for each program that gets the verdict it is filed under.
fn of_check(report: &Report) -> Results {
    let mut tests = Vec::new();
    for tested in report.programs {
        let mut test = tested.whole_test(report.lang);
        test.name = tested.title();
        tests.push(match test.state {
            State::Passed => scored(test, 1.0, 1.0),
            State::Skipped => scored(test, 0.0, 0.0),
            State::Failed | State::Error => scored(test, 0.0, 1.0),
        });
    }
    Results {
        score: Some(tests.iter().map(|test| test.score).sum()),
        output: inert_lines(&report.warnings.join("\n")),
        output_format: TEXT,
        tests,
    }
}

fn scored(test: Test, score: f64, max_score: f64) -> Scored {
    let status = match test.state {
        State::Passed => Some("passed"),
        State::Skipped => None,
        State::Failed | State::Error => Some("failed"),
    };
    let output = if test.details.is_empty() {
        test.message
    } else {
        test.details
    };

    Scored {
        name: test.name,
        name_format: TEXT,
        score,
        max_score,
        status,
        output,
        output_format: TEXT,
        visibility: "visible",
    }
}
