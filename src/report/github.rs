//! A GitHub Actions job's log and annotations.

use std::{
    fmt::Write,
    hash::{BuildHasher, RandomState},
    path::Path,
};

use super::{
    blame::{self, Place},
    ci::{Report, State, Test, TestedProgram},
    folding::fold,
    style::plain,
};
use crate::{
    explain::wording,
    messages::Lang,
    text::{inert, inert_lines, shorten, slashed},
    verdict::{CaseResult, Verdict},
};

/// GitHub shows no more for one step.
const MOST_ANNOTATIONS: usize = 10;
const LONGEST_TITLE: usize = 250;
const LONGEST_MESSAGE: usize = 4000;

/// The text report, fenced so that nothing in it is a command, and then the annotations.
pub(crate) fn render(report: &Report, workspace: &Path) -> String {
    let mut out = String::new();
    if !report.text.is_empty() {
        let token = unguessable_token();
        let text = plain(report.text);
        _ = writeln!(
            out,
            "::stop-commands::{token}\n{}\n::{token}::",
            text.trim_end()
        );
    }
    let mut commands = Vec::new();
    for annotation in most_urgent_first(report) {
        let command = annotation.command(workspace);
        if !commands.contains(&command) {
            commands.push(command);
        }
        if commands.len() == MOST_ANNOTATIONS {
            break;
        }
    }
    out + &commands.concat()
}

/// The standard library takes a hasher's keys from the system's secure random source.
fn unguessable_token() -> String {
    let keys = RandomState::new();
    format!("{:016x}{:016x}", keys.hash_one(0), keys.hash_one(1))
}

struct Annotation {
    level: &'static str,
    place: Option<Place>,
    title: String,
    message: String,
}

fn most_urgent_first(report: &Report) -> Vec<Annotation> {
    let mut annotations = Vec::new();
    for error in report.errors {
        annotations.push(Annotation::of_fault(error));
    }
    let mut failed: Vec<_> = report
        .programs
        .iter()
        .filter(|tested| tested.has_failed())
        .collect();
    failed.sort_by_key(|tested| (tested.state() != State::Error, !tested.is_reference));
    let mut queues = Vec::new();
    for tested in failed {
        queues.push(of_program(tested, report.lang).into_iter());
    }
    // Every program gets an annotation before any gets a second.
    for _ in 0..MOST_ANNOTATIONS {
        annotations.extend(queues.iter_mut().filter_map(Iterator::next));
    }
    for warning in report.warnings {
        annotations.push(Annotation {
            level: "warning",
            ..Annotation::of_fault(warning)
        });
    }
    annotations
}

fn of_program(tested: &TestedProgram, lang: Lang) -> Vec<Annotation> {
    if !tested.counts_by_case() {
        return vec![of_whole_program(tested, lang)];
    }
    let mut groups = fold(&tested.entry);
    groups.sort_by_key(|group| group[0].verdict != Verdict::JudgeError);
    // Cases that the reference fails alike are still different files to mend.
    let of_each_group = if tested.is_reference {
        MOST_ANNOTATIONS
    } else {
        1
    };
    let cases = groups
        .iter()
        .flat_map(|group| group.iter().take(of_each_group));
    let mut annotations = of_broken_rules(tested, lang);
    for case in cases.take(MOST_ANNOTATIONS) {
        annotations.push(of_case(tested, case, lang));
    }
    annotations
}

/// One for each broken rule, on its line.
fn of_broken_rules(tested: &TestedProgram, lang: Lang) -> Vec<Annotation> {
    let mut annotations = Vec::new();
    let verdict = wording::verdict(Verdict::BrokenRule, lang);
    for broken in &tested.entry.result.deductions.broken_rules {
        annotations.push(Annotation {
            level: "error",
            place: blame::of_rule(tested, broken),
            title: format!("{}: {verdict}", tested.title()),
            message: wording::broken_rule(broken, lang),
        });
    }
    annotations
}

fn of_whole_program(tested: &TestedProgram, lang: Lang) -> Annotation {
    let result = tested.entry.result;
    let place = blame::in_program(tested, result.message.as_deref().unwrap_or_default());
    if let Some(fault) = result.fault(lang) {
        let mut annotation = Annotation::of_fault(&fault);
        annotation.place = annotation.place.or(place);
        return annotation;
    }
    let mut test = tested.whole_test(lang);
    test.details = format!("{}\n{}", test.message, test.details);
    Annotation::of_test(tested, test, place, lang)
}

fn of_case(tested: &TestedProgram, case: &CaseResult, lang: Lang) -> Annotation {
    let place = match (case.verdict, &case.failure) {
        (Verdict::JudgeError, Some(failure)) => {
            return Annotation::of_fault(&wording::cause(failure, lang).unwrap_or_default());
        }
        (Verdict::JudgeError, None) => None,
        _ => blame::of_case(tested, case),
    };
    Annotation::of_test(tested, tested.case_test(case, lang), place, lang)
}

impl Annotation {
    fn of_fault(fault: &str) -> Self {
        Self {
            level: "error",
            place: blame::of_fault(fault),
            title: "judge".into(),
            message: inert_lines(fault),
        }
    }

    fn of_test(tested: &TestedProgram, test: Test, place: Option<Place>, lang: Lang) -> Self {
        let verdict = wording::verdict(test.verdict, lang);
        Self {
            level: "error",
            place,
            title: format!("{}: {verdict}", tested.title()),
            message: test.details,
        }
    }

    fn command(&self, workspace: &Path) -> String {
        let mut out = format!("::{} ", self.level);
        if let Some(place) = &self.place {
            let file = inert(&relative(&place.file, workspace));
            _ = write!(out, "file={},", escape_property(&file));
            if let Some(line) = place.line {
                _ = write!(out, "line={line},");
            }
        }
        let title = escape_property(&shorten(&self.title, LONGEST_TITLE));
        let message = escape_data(&shorten(self.message.trim_end(), LONGEST_MESSAGE));
        format!("{out}title={title}::{message}\n")
    }
}

fn escape_data(text: &str) -> String {
    defuse(text)
        .replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}

fn relative(file: &Path, workspace: &Path) -> String {
    let real_file = dunce::canonicalize(file).unwrap_or(file.to_owned());
    let real_workspace = dunce::canonicalize(workspace).unwrap_or(workspace.to_owned());
    slashed(real_file.strip_prefix(real_workspace).unwrap_or(file))
}

/// Spells out a character in each line that a runner would obey.
pub(crate) fn defuse(text: &str) -> String {
    text.split_inclusive('\n').map(defuse_line).collect()
}

/// A line that is changed loses its styles, which could hide a command.
fn defuse_line(styled: &str) -> String {
    let mut line = plain(styled);
    let starts_a_command = line.trim_start().starts_with("::");
    if !starts_a_command && !line.contains("##[") {
        return styled.to_owned();
    }
    if starts_a_command {
        line = line.replacen("::", "\\x3a:", 1);
    }
    line.replace("##[", "##\\x5b")
}
