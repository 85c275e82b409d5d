//! One program's result for a terminal. It reads the same with and without colour.

use std::fmt::Write;

use super::{
    Entry,
    diff_lines::{self, Labels},
    folding::{case_name, case_names, fold},
    invocation,
    style::{BAD, BOLD, GOOD, NOTE, dim, labelled, labelled_lines},
};
use crate::{
    explain::wording,
    messages::{Lang, say},
    text::{inert, inert_lines, shorten, width},
    verdict::{CaseResult, Cause, Failure, Hint, Verdict},
};

const GROUPS_SHOWN: usize = 3;
const NAMES_SHOWN: usize = 4;
const LONGEST_PROGRAM_NAME: usize = 100;
const COMPILER_LINES_SHOWN: usize = 32;
const LONGEST_COMPILER_LINE: usize = 300;
const ERROR_LINES_SHOWN: usize = 16;
const LONGEST_ERROR_LINE: usize = 200;
/// About how much of an input fits beside its label.
pub(super) const ROOM_ON_ONE_LINE: usize = 70;

#[derive(Clone, Copy)]
pub(crate) struct Terminal {
    pub(crate) lang: Lang,
    /// Show every failed case, unfolded.
    pub(crate) all: bool,
}

/// Whose program a report is about.
#[derive(Clone, Copy)]
pub(super) enum Author {
    Reader,
    SomebodyElse,
}

impl Terminal {
    pub(crate) fn result(&self, entry: &Entry) -> String {
        let result = entry.result;
        let style = if result.verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        };
        let title = title(&result.exercise, &result.program);
        let tally = wording::tally(result, self.lang);
        let score = wording::score(result, self.lang);
        let details = self.details(entry);
        format!("{title}   {tally}   {style}{score}{style:#}\n{details}")
    }

    /// Each paragraph starts with a blank line.
    pub(crate) fn details(&self, entry: &Entry) -> String {
        let result = entry.result;
        let lang = self.lang;
        let mut out = String::new();
        if let Some(message) = result.message_in(lang) {
            _ = writeln!(
                out,
                "\n{BAD}✗ {}{BAD:#}",
                wording::verdict(result.verdict, lang)
            );
            write_hints(&mut out, &result.hints, lang);
            for line in inert_lines(&message).lines().take(COMPILER_LINES_SHOWN) {
                _ = writeln!(out, "  {}", shorten(line, LONGEST_COMPILER_LINE));
            }
            return out;
        }
        out += &self.deductions(entry);
        if !result.hints.is_empty() {
            out.push('\n');
            write_hints(&mut out, &result.hints, lang);
        }
        self.write_failures(&mut out, entry);
        let skipped = result.cases_with(Verdict::Skipped).count();
        if skipped > 0 {
            _ = writeln!(out, "\n– {}", wording::skipped(skipped, lang));
        }
        let remark = wording::checker_remark(result, lang);
        if !remark.is_empty() {
            _ = writeln!(out, "\n{GOOD}✓{GOOD:#} {}", remark.join("\n  "));
        }
        if let Some(refusal) = wording::harmless_refusal(result, lang) {
            _ = writeln!(out, "\n{NOTE}! {refusal}{NOTE:#}");
        }
        out
    }

    /// The broken rules, and why the score is not the sum of the cases.
    fn deductions(&self, entry: &Entry) -> String {
        let deductions = &entry.result.deductions;
        let mut out = String::new();
        for broken in &deductions.broken_rules {
            _ = writeln!(
                out,
                "{BAD}✗{BAD:#} {}",
                wording::broken_rule(broken, self.lang)
            );
        }
        if let Some(note) = wording::score_note(deductions, self.lang) {
            _ = writeln!(out, "{NOTE}! {note}{NOTE:#}");
        }
        if out.is_empty() {
            out
        } else {
            format!("\n{out}")
        }
    }

    fn write_failures(&self, out: &mut String, entry: &Entry) {
        let lang = self.lang;
        let mut groups = fold(entry);
        if self.all {
            for case in groups.concat() {
                _ = write!(out, "\n{}", self.case(entry, case));
            }
            return;
        }
        let rest = groups.split_off(groups.len().min(GROUPS_SHOWN)).concat();
        for group in &groups {
            let [first, alike @ ..] = &group[..] else {
                continue;
            };
            _ = write!(out, "\n{}", self.case(entry, first));
            if !alike.is_empty() {
                let names = case_names(entry, alike, NAMES_SHOWN, lang);
                let folded = say!(lang, "fail-alike", count = alike.len(), names);
                _ = writeln!(out, "\n{BAD}✗{BAD:#} {folded}");
            }
        }
        if !rest.is_empty() {
            let names = case_names(entry, &rest, NAMES_SHOWN, lang);
            let others = say!(lang, "also-failed", count = rest.len(), names);
            _ = writeln!(out, "\n{BAD}✗{BAD:#} {others}");
        }
    }

    pub(crate) fn case(&self, entry: &Entry, case: &CaseResult) -> String {
        let author = match entry.filed_under {
            Some(_) => Author::SomebodyElse,
            None => Author::Reader,
        };
        self.named_case(&case_name(entry, case, self.lang), case, author)
    }

    pub(super) fn named_case(&self, name: &str, case: &CaseResult, author: Author) -> String {
        let verdict = wording::verdict(case.verdict, self.lang);
        let mut out = format!("{BAD}✗{BAD:#} {BOLD}{name}{BOLD:#}   {verdict}\n");
        let lang = self.lang;
        if let Some(failure) = &case.failure {
            write_evidence(&mut out, failure, author, lang);
        }
        // The student's own line and its cause come before the language's own words.
        let has_line = !wording::quoted_lines(&case.hints).is_empty();
        if !has_line {
            write_error(&mut out, case, lang);
        }
        write_lines(&mut out, &case.hints, lang);
        for sentence in wording::explanation(case, lang) {
            _ = writeln!(out, "  {NOTE}{sentence}{NOTE:#}");
        }
        if has_line {
            write_error(&mut out, case, lang);
        }
        write_story(&mut out, case, lang);
        out
    }
}

pub(super) fn title(exercise: &str, program: &str) -> String {
    let program = inert(&shorten(program, LONGEST_PROGRAM_NAME));
    format!("{BOLD}{} · {program}{BOLD:#}", inert(exercise))
}

fn write_evidence(out: &mut String, failure: &Failure, author: Author, lang: Lang) {
    if let Cause::Judge(_) = failure.cause {
        return;
    }
    for given in invocation::given(failure, lang) {
        if given.is_code {
            labelled_lines(out, &given.label, &start_and_end(&given.text));
        } else {
            labelled(
                out,
                &given.label,
                &on_one_line(&given.text, given.lines, lang),
            );
        }
    }
    let output_label = match author {
        Author::Reader => lang.say("label-yours"),
        Author::SomebodyElse => lang.say("label-printed"),
    };
    match &failure.cause {
        Cause::Differs(diff) => {
            let labels = Labels {
                expected: &lang.say("label-expected"),
                output: &output_label,
            };
            diff_lines::write(out, diff, &labels, lang);
        }
        Cause::Rejected { output_lines } => {
            labelled(
                out,
                &output_label,
                &on_one_line(&failure.output, *output_lines, lang),
            );
        }
        Cause::Crashed(_) if !failure.output.trim().is_empty() => {
            let lines = failure.output.lines().count();
            labelled(
                out,
                &output_label,
                &on_one_line(&failure.output, lines, lang),
            );
        }
        _ if failure.has_output_so_far() => {
            let printed = on_one_line(&failure.output, failure.output.lines().count(), lang);
            labelled(out, &lang.say("label-so-far"), &printed);
        }
        _ => {}
    }
}

fn write_story(out: &mut String, case: &CaseResult, lang: Lang) {
    let (Some(story), Some(failure)) = (case.story(), &case.failure) else {
        return;
    };
    _ = writeln!(out, "  {}", lang.say("trace-heading"));
    for moment in story {
        let words = wording::moment(moment, &failure.part, lang);
        match &moment.line {
            Some(line) => {
                let label = wording::line_label(line, lang) + " ";
                labelled(
                    out,
                    &label,
                    &format!("{}   {NOTE}{words}{NOTE:#}", inert(&line.text)),
                );
            }
            None => labelled(out, "", &format!("{NOTE}{words}{NOTE:#}")),
        }
    }
}

fn write_error(out: &mut String, case: &CaseResult, lang: Lang) {
    if let Some(failure) = &case.failure
        && !matches!(failure.cause, Cause::Differs(_) | Cause::Rejected { .. })
    {
        labelled_lines(
            out,
            &lang.say("label-error"),
            &start_and_end(&failure.stderr),
        );
    }
}

fn write_lines(out: &mut String, hints: &[Hint], lang: Lang) {
    for line in wording::quoted_lines(hints) {
        let label = wording::line_label(line, lang) + " ";
        labelled(out, &label, &inert(&line.text));
    }
}

/// Each after the line that it is about.
fn write_hints(out: &mut String, hints: &[Hint], lang: Lang) {
    for hint in hints {
        write_lines(out, std::slice::from_ref(hint), lang);
        _ = writeln!(out, "  {NOTE}{}{NOTE:#}", wording::hint(hint, lang));
    }
}

/// The start of a text of `total` lines.
pub(super) fn on_one_line(text: &str, total: usize, lang: Lang) -> String {
    const BETWEEN_LINES: usize = 3;
    let mut shown = Vec::new();
    let mut used = 0;
    let mut last_is_cut = false;
    for line in text.lines() {
        if used > ROOM_ON_ONE_LINE {
            break;
        }
        let start: String = line.chars().take(ROOM_ON_ONE_LINE).collect();
        last_is_cut = start.len() < line.len();
        used += width(&start) + BETWEEN_LINES;
        shown.push(inert(&start));
    }
    let joined = shown.join(&format!(" {} ", dim("⏎")));
    let note = if total == 0 {
        lang.say("text-empty")
    } else if shown.len() < total {
        format!(" {}", say!(lang, "text-lines-in-all", total))
    } else if last_is_cut {
        format!(" {}", lang.say("text-and-more"))
    } else {
        return joined;
    };
    joined + &dim(&note)
}

/// The first and the last lines of an error or of some statements.
fn start_and_end(text: &str) -> Vec<String> {
    let text = inert_lines(text);
    let mut lines: Vec<_> = text
        .lines()
        .map(|line| shorten(line, LONGEST_ERROR_LINE))
        .collect();
    if lines.len() > ERROR_LINES_SHOWN {
        let half = ERROR_LINES_SHOWN / 2;
        lines.splice(half..=lines.len() - half, ["«…»".to_owned()]);
    }
    lines
}
