//! JUnit XML, in the form that both Ant's and Jenkins's schema allow.

use std::{fmt::Write, time::SystemTime};

use super::ci::{Report, State, Test};
use crate::text::inert_lines;

pub(crate) fn render(report: &Report) -> String {
    let programs = report.programs.iter();
    let mut suites: Vec<_> = programs
        .map(|judged| {
            (
                judged.exercise.id.as_str(),
                judged.title(),
                judged.tests(report.lang),
            )
        })
        .collect();
    if !report.errors.is_empty() {
        // GitLab drops a test whose name it has seen before.
        let errors = (1..)
            .zip(report.errors)
            .map(|(number, error)| Test::of_error(format!("error {number}"), error));
        suites.push(("judge", "judge".into(), errors.collect()));
    }
    let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let mut out = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    for (id, (package, name, tests)) in suites.iter().enumerate() {
        let (package, name) = (escape(package), escape(name));
        let count = |state| tests.iter().filter(|test| test.state == state).count();
        _ = writeln!(
            out,
            "  <testsuite id=\"{id}\" package=\"{package}\" name=\"{name}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" \
             skipped=\"{}\" time=\"{}\" timestamp=\"{}\" hostname=\"localhost\">\n    <properties/>",
            tests.len(),
            count(State::Failed),
            count(State::Error),
            count(State::Skipped),
            seconds(tests.iter().map(|test| test.cpu_ms).sum()),
            now.trim_end_matches('Z'),
        );
        tests
            .iter()
            .for_each(|test| write_test(&mut out, &name, test));
        let warnings = if id == 0 {
            escape(&report.warnings.join("\n"))
        } else {
            String::new()
        };
        _ = writeln!(
            out,
            "    <system-out/>\n    <system-err>{warnings}</system-err>\n  </testsuite>"
        );
    }
    out + "</testsuites>\n"
}

fn write_test(out: &mut String, suite: &str, test: &Test) {
    let (name, time) = (escape(&test.name), seconds(test.cpu_ms));
    _ = write!(
        out,
        "    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{time}\""
    );
    let element = match test.state {
        State::Passed => return out.push_str("/>\n"),
        State::Skipped => "skipped",
        State::Failed => "failure",
        State::Error => "error",
    };
    // GitLab shows the text and not the message.
    let details = if test.details.is_empty() {
        &test.message
    } else {
        &test.details
    };
    // Ant's schema requires a type, except on a skip, where it forbids one.
    let kind = if test.state == State::Skipped {
        String::new()
    } else {
        format!(" type=\"{}\"", test.verdict.name())
    };
    let (message, details) = (escape(&test.message), escape(details));
    _ = writeln!(
        out,
        ">\n      <{element}{kind} message=\"{message}\">{details}</{element}>\n    </testcase>"
    );
}

fn seconds(milliseconds: u64) -> String {
    format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000)
}

/// The last two replacements keep the XML from being a workflow command when a job prints it.
fn escape(text: &str) -> String {
    let markup = inert_lines(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    markup
        .replace('"', "&quot;")
        .replace("::", "&#58;:")
        .replace("##[", "##&#91;")
}
