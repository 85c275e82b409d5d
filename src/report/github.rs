//! A GitHub Actions job's log, annotations and step summary.

use std::{
    fmt::Write,
    hash::{BuildHasher, RandomState},
    path::Path,
};

use super::{
    blame::{
        Place, {self},
    },
    check,
    ci::{Judged, Report, State, Test, plain},
    folding::fold,
};
use crate::{
    explain::wording,
    messages::Lang,
    text::{inert, inert_lines, shorten, slashed},
    verdict::Verdict,
};

/// GitHub shows no more for one step.
const MOST_ANNOTATIONS: usize = 10;
/// GitHub drops a larger summary whole.
pub(crate) const SUMMARY_BYTES: usize = 1 << 20;

/// The text report, fenced so that nothing in it is a command, and then the annotations.
pub(crate) fn render(report: &Report, workspace: &Path) -> String {
    let mut out = String::new();
    if !report.text.is_empty() {
        // The standard library takes a hasher's keys from the system's secure random source.
        let keys = RandomState::new();
        let token = format!("{:016x}{:016x}", keys.hash_one(0), keys.hash_one(1));
        _ = writeln!(
            out,
            "::stop-commands::{token}\n{}\n::{token}::",
            plain(report.text).trim_end()
        );
    }
    let mut failed: Vec<_> = report
        .programs
        .iter()
        .filter(|judged| has_failed(judged))
        .collect();
    failed.sort_by_key(|judged| (judged.state() != State::Error, !judged.is_reference));
    let mut of_programs = Vec::new();
    for judged in failed {
        of_programs.extend(annotations(judged, report.lang).into_iter().enumerate());
    }
    // Every program gets an annotation before any gets a second.
    of_programs.sort_by_key(|(rank, _)| *rank);
    let errors = report
        .errors
        .iter()
        .map(|error| Annotation::of_fault(error));
    let warnings = report.warnings.iter().map(|warning| Annotation {
        level: "warning",
        ..Annotation::of_fault(warning)
    });
    let mut commands = Vec::new();
    for annotation in errors
        .chain(of_programs.into_iter().map(|(_, annotation)| annotation))
        .chain(warnings)
    {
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

fn has_failed(judged: &Judged) -> bool {
    matches!(judged.state(), State::Failed | State::Error)
}

struct Annotation {
    level: &'static str,
    place: Option<Place>,
    title: String,
    message: String,
}

fn annotations(judged: &Judged, lang: Lang) -> Vec<Annotation> {
    let result = judged.entry.result;
    let annotate = |test: Test, place| Annotation {
        level: "error",
        place,
        title: format!(
            "{}: {}",
            judged.title(),
            wording::verdict(test.verdict, lang)
        ),
        message: match judged.counts_by_case() {
            true => test.details,
            false => format!("{}\n{}", test.message, test.details),
        },
    };
    if !judged.counts_by_case() {
        let place = || blame::in_program(judged, result.message.as_deref().unwrap_or_default());
        return vec![match result.fault().map(Annotation::of_fault) {
            Some(fault) => Annotation {
                place: fault.place.or_else(place),
                ..fault
            },
            None => annotate(judged.whole_test(lang), place()),
        }];
    }
    let mut groups = fold(&judged.entry);
    groups.sort_by_key(|group| group[0].verdict != Verdict::JudgeError);
    // Cases that the reference fails alike are still different files to mend.
    let each_group = if judged.is_reference {
        MOST_ANNOTATIONS
    } else {
        1
    };
    let cases = groups
        .iter()
        .flat_map(|group| group.iter().take(each_group))
        .take(MOST_ANNOTATIONS);
    cases
        .map(|case| match (case.verdict, &case.failure) {
            (Verdict::JudgeError, Some(failure)) => {
                Annotation::of_fault(&wording::cause(&failure.cause, lang).unwrap_or_default())
            }
            (Verdict::JudgeError, None) => annotate(judged.case_test(case, lang), None),
            _ => annotate(judged.case_test(case, lang), blame::of_case(judged, case)),
        })
        .collect()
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

    fn command(&self, workspace: &Path) -> String {
        let data = |text: &str| {
            defuse(text)
                .replace('%', "%25")
                .replace('\r', "%0D")
                .replace('\n', "%0A")
        };
        let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
        let mut out = format!("::{} ", self.level);
        if let Some(Place { file, line }) = &self.place {
            _ = write!(
                out,
                "file={},",
                property(&inert(&relative(file, workspace)))
            );
            line.iter().for_each(|line| _ = write!(out, "line={line},"));
        }
        let (title, message) = (
            shorten(&self.title, 250),
            shorten(self.message.trim_end(), 4000),
        );
        format!("{out}title={}::{}\n", property(&title), data(&message))
    }
}

fn relative(file: &Path, workspace: &Path) -> String {
    let real = |path: &Path| dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    slashed(real(file).strip_prefix(real(workspace)).unwrap_or(file))
}

/// Spells out a character in each line that a runner would obey. Such a line loses its styles, which could hide it.
pub(crate) fn defuse(text: &str) -> String {
    let defuse_line = |styled: &str| {
        let line = plain(styled);
        match (line.trim_start().starts_with("::"), line.contains("##[")) {
            (false, false) => styled.to_owned(),
            (starts, _) => line
                .replacen("::", "\\x3a:", starts.into())
                .replace("##[", "##\\x5b"),
        }
    };
    text.split_inclusive('\n').map(defuse_line).collect()
}

/// Markdown of at most `room` bytes: the faults, a row for each program, then the failures.
pub(crate) fn summary(report: &Report, room: usize) -> String {
    let lang = report.lang;
    let mut parts = vec!["\n## judge\n\n".to_owned()];
    parts.extend(
        report
            .faults()
            .iter()
            .map(|fault| code_block(&format!("error: {}", inert_lines(fault)))),
    );
    let mut programs: Vec<_> = report.programs.iter().collect();
    programs.sort_by_key(|judged| !has_failed(judged));
    if !programs.is_empty() {
        let header = lang.pick(
            "Exercise | Program | Result",
            "Oefening | Programma | Resultaat",
        );
        parts.push(format!("| | {header} |\n|---|---|---|---|\n"));
        parts.extend(programs.iter().map(|judged| row(judged, lang)));
        parts.push("\n".into());
    }
    for judged in programs
        .iter()
        .filter(|judged| judged.state() == State::Failed)
    {
        let details = judged.whole_test(lang).details;
        if !details.is_empty() {
            parts.push(format!(
                "### {}\n\n{}",
                markdown(&judged.title()),
                code_block(&details)
            ));
        }
    }
    parts.extend(
        report
            .warnings
            .iter()
            .map(|warning| code_block(&format!("warning: {}", inert_lines(warning)))),
    );

    let cut = lang.pick(
        "\nThe rest is in the log.\n",
        "\nDe rest staat in het logboek.\n",
    );
    let mut out = String::new();
    for part in parts {
        if out.len() + part.len() + cut.len() > room {
            return if cut.len() <= room { out + cut } else { out };
        }
        out += &part;
    }
    out
}

fn row(judged: &Judged, lang: Lang) -> String {
    let result = judged.entry.result;
    let sign = match judged.state() {
        State::Passed => '✅',
        State::Skipped => '➖',
        State::Failed | State::Error => '❌',
    };
    let mut outcome = check::outcome(&judged.entry, lang);
    if judged.entry.filed_under.is_none() && result.score.is_some() {
        _ = write!(outcome, " · {}", wording::score(result, lang));
    }
    format!(
        "| {sign} | {} | {} | {} |\n",
        markdown(&result.exercise),
        markdown(&result.program),
        markdown(&outcome)
    )
}

/// One line that is shown as it is written.
fn markdown(text: &str) -> String {
    let escape = |c: char| match c {
        '<' | '>' | '&' | '|' | ':' | '@' => format!("&#{};", u32::from(c)),
        '\\' | '`' | '*' | '_' | '[' | ']' | '~' | '#' | '$' => format!("\\{c}"),
        _ => c.into(),
    };
    inert(&shorten(text, 300)).chars().map(escape).collect()
}

/// The fence is longer than any run of backticks inside.
fn code_block(text: &str) -> String {
    let fence = "`".repeat(
        text.split(|c| c != '`')
            .map(str::len)
            .max()
            .unwrap_or(0)
            .max(2)
            + 1,
    );
    format!("{fence}text\n{text}\n{fence}\n\n")
}
