//! A GitHub Actions step's summary, in Markdown.

use std::fmt::Write;

use super::{
    check,
    ci::{Report, State, TestedProgram},
};
use crate::{
    explain::wording,
    messages::Lang,
    text::{inert, inert_lines, shorten},
};

/// GitHub drops a larger summary whole.
pub(crate) const MOST_BYTES: usize = 1 << 20;
const LONGEST_CELL: usize = 300;

/// As much of the summary as fits in `room` bytes.
pub(crate) fn render(report: &Report, room: usize) -> String {
    let ending = format!("\n{}\n", report.lang.say("rest-is-in-the-log"));
    if ending.len() > room {
        return String::new();
    }
    let mut out = String::new();
    for part in parts(report) {
        if out.len() + part.len() + ending.len() > room {
            return out + &ending;
        }
        out += &part;
    }
    out
}

/// The faults, a row for each program, the failures and the warnings.
fn parts(report: &Report) -> Vec<String> {
    let lang = report.lang;
    let mut parts = vec!["\n## judge\n\n".to_owned()];
    for fault in report.faults() {
        parts.push(code_block(&format!("error: {}", inert_lines(&fault))));
    }
    let mut programs: Vec<_> = report.programs.iter().collect();
    programs.sort_by_key(|tested| !tested.has_failed());
    if !programs.is_empty() {
        parts.push(table_head(lang));
        parts.extend(programs.iter().map(|tested| row(tested, lang)));
        parts.push("\n".into());
    }
    for tested in programs {
        let test = tested.whole_test(lang);
        if test.state == State::Failed && !test.details.is_empty() {
            let title = markdown(&tested.title());
            parts.push(format!("### {title}\n\n{}", code_block(&test.details)));
        }
    }
    for warning in report.warnings {
        parts.push(code_block(&format!("warning: {}", inert_lines(warning))));
    }
    parts
}

fn table_head(lang: Lang) -> String {
    let exercise = lang.say("column-exercise");
    let program = lang.say("column-program");
    let result = lang.say("column-result");
    format!("| | {exercise} | {program} | {result} |\n|---|---|---|---|\n")
}

fn row(tested: &TestedProgram, lang: Lang) -> String {
    let result = tested.entry.result;
    let sign = match tested.state() {
        State::Passed => '✅',
        State::Skipped => '➖',
        State::Failed | State::Error => '❌',
    };
    let mut outcome = check::outcome(&tested.entry, lang);
    if tested.entry.filed_under.is_none() && result.score.is_some() {
        _ = write!(outcome, " · {}", wording::score(result, lang));
    }
    let exercise = markdown(&result.exercise);
    let program = markdown(&result.program);
    format!(
        "| {sign} | {exercise} | {program} | {} |\n",
        markdown(&outcome)
    )
}

/// One line that is shown as it is written.
fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in inert(&shorten(text, LONGEST_CELL)).chars() {
        match c {
            '<' | '>' | '&' | '|' | ':' | '@' => _ = write!(escaped, "&#{};", u32::from(c)),
            '\\' | '`' | '*' | '_' | '[' | ']' | '~' | '#' | '$' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The fence is longer than any run of backticks inside.
fn code_block(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest_run + 1).max(3));
    format!("{fence}text\n{text}\n{fence}\n\n")
}
