//! The `results.json` of a Gradescope autograder.

use serde::Serialize;

use super::{
    ci::{Judged, Report, State, Test},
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

pub(crate) fn render(report: &Report) -> String {
    let (lang, faults) = (report.lang, report.faults());
    let (score, output, tests) = match report.programs {
        _ if !faults.is_empty() => {
            let verdict = wording::verdict(Verdict::JudgeError, lang);
            (
                None,
                format!("{verdict}: {}", inert_lines(&faults.join("\n\n"))),
                Vec::new(),
            )
        }
        [run] if run.entry.filed_under.is_none() => {
            let result = run.entry.result;
            (
                result.score,
                format!("{}: {}", run.title(), wording::tally(result, lang)),
                of_run(run, lang),
            )
        }
        checked => {
            let tests: Vec<_> = checked
                .iter()
                .map(|judged| of_checked(judged, lang))
                .collect();
            (
                Some(tests.iter().map(|test| test.score).sum()),
                inert_lines(&report.warnings.join("\n")),
                tests,
            )
        }
    };
    json::render(&Results {
        score,
        output,
        output_format: "text",
        tests,
    })
}

fn of_run(run: &Judged, lang: Lang) -> Vec<Scored> {
    let result = run.entry.result;
    if !run.counts_by_case() {
        return vec![scored(run.whole_test(lang), 0.0, result.max_score)];
    }
    let passed: Vec<_> = result
        .cases
        .iter()
        .map(|case| case.verdict == Verdict::Accepted)
        .collect();
    let (earned, most) = (
        case_points(run.exercise, &passed),
        case_points(run.exercise, &vec![true; passed.len()]),
    );
    let of_case = |(mut test, (earned, most)): (Test, (f64, f64))| {
        if test.state == State::Passed && earned < most {
            test.details = lang
                .pick(
                    "Right, but these points count only if every case of the group passes.",
                    "Juist, maar deze punten tellen alleen als alle tests van de groep slagen.",
                )
                .into();
        }
        scored(test, earned, most)
    };
    run.tests(lang)
        .into_iter()
        .zip(earned.into_iter().zip(most))
        .map(of_case)
        .collect()
}

/// A point for a program that gets the verdict it is filed under.
fn of_checked(judged: &Judged, lang: Lang) -> Scored {
    let test = Test {
        name: judged.title(),
        ..judged.whole_test(lang)
    };
    let (score, most) = (test.state == State::Passed, test.state != State::Skipped);
    scored(test, score.into(), most.into())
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
    let (name, text) = (test.name, "text");
    Scored {
        name,
        name_format: text,
        score,
        max_score,
        status,
        output,
        output_format: text,
        visibility: "visible",
    }
}
