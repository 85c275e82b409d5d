//! One failed case on a page, with its evidence.

use askama::Template;

use super::{
    Entry,
    folding::{case_name, case_names},
    invocation::{self, Given},
    prose::Prose,
    trace::ShownTrace,
    traceback::Traceback,
};
use crate::{
    compare::diff::{Diff, Side},
    explain::wording,
    messages::{Lang, say},
    text::{excerpt, inert, inert_lines, shorten},
    verdict::{CaseResult, Cause, Failure, SourceLine},
};

pub(crate) const NAMES_SHOWN: usize = 6;
const LINES_SHOWN: usize = 12;
const LONGEST_LINE: usize = 500;

#[derive(Template)]
#[template(path = "case.html", config = "src/present/askama.toml")]
pub(crate) struct FailedCase<'a> {
    lang: Lang,
    name: String,
    verdict: String,
    expected_label: String,
    output_label: String,
    given: Vec<Input>,
    diff: Option<&'a Diff>,
    /// What a checker rejected, or what came before a crash or the end of the time.
    printed: Option<String>,
    stderr: String,
    lines: Vec<QuotedLine>,
    explanation: Vec<Prose>,
    trace: Option<ShownTrace<'a>>,
    alike: Option<String>,
}

/// A line of the student's code.
pub(crate) struct QuotedLine {
    pub(crate) label: String,
    pub(crate) text: String,
}

impl QuotedLine {
    pub(crate) fn of(line: &SourceLine, lang: Lang) -> Self {
        Self {
            label: wording::line_label(line, lang),
            text: inert_lines(&line.text),
        }
    }
}

struct Input {
    label: String,
    start: String,
    note: Option<String>,
}

impl<'a> FailedCase<'a> {
    /// `alike` are the other cases that fail in this way.
    pub(crate) fn new(
        entry: &Entry,
        case: &'a CaseResult,
        alike: &[&CaseResult],
        lang: Lang,
    ) -> Self {
        let name = case_name(entry, case, lang);
        let mut failed = Self::named(name, case, entry.for_student, lang);
        if !alike.is_empty() {
            let names = case_names(entry, alike, NAMES_SHOWN, lang);
            failed.alike = Some(match case.failure {
                Some(_) => say!(lang, "fail-alike", count = alike.len(), names),
                None => say!(lang, "same-verdict", names),
            });
        }
        failed
    }

    pub(crate) fn named(name: String, case: &'a CaseResult, for_student: bool, lang: Lang) -> Self {
        let output_label = if for_student {
            lang.say("label-yours")
        } else {
            lang.say("label-output")
        };
        let mut failed = Self {
            lang,
            name,
            verdict: wording::verdict(case.verdict, lang),
            expected_label: lang.say("label-expected"),
            output_label,
            given: Vec::new(),
            diff: None,
            printed: None,
            stderr: String::new(),
            lines: wording::quoted_lines(&case.hints)
                .into_iter()
                .map(|it| QuotedLine::of(it, lang))
                .collect(),
            explanation: Prose::all(wording::explanation(case, lang.marking_code())),
            trace: ShownTrace::of(case, for_student, lang),
            alike: None,
        };
        if let Some(failure) = &case.failure {
            failed.add_evidence(failure);
        }
        failed
    }

    /// `diff` is between the saved answer and the reference's.
    pub(crate) fn changed_answer(name: &str, input: &str, diff: &'a Diff, lang: Lang) -> Self {
        let start = excerpt(input, LINES_SHOWN * LONGEST_LINE);
        let given = Given {
            label: lang.say("label-input"),
            text: start.to_owned(),
            lines: input.lines().count(),
            is_cut: start.len() < input.len(),
            is_code: false,
        };
        Self {
            lang,
            name: inert(name),
            verdict: lang.say("answer-differs"),
            expected_label: lang.say("label-saved"),
            output_label: lang.say("label-reference"),
            given: vec![Input::of(given, lang)],
            diff: Some(diff),
            printed: None,
            stderr: String::new(),
            lines: Vec::new(),
            explanation: Vec::new(),
            trace: None,
            alike: None,
        }
    }

    pub(super) fn show_steps(&mut self) {
        if let Some(trace) = &mut self.trace {
            trace.has_steps = true;
        }
    }

    fn add_evidence(&mut self, failure: &'a Failure) {
        for given in invocation::given(failure, self.lang) {
            self.given.push(Input::of(given, self.lang));
        }
        if !matches!(failure.cause, Cause::Rejected { .. }) {
            self.stderr = inert_lines(&failure.stderr);
        }
        match &failure.cause {
            Cause::Differs(diff) => self.diff = Some(diff),
            Cause::Crashed(_) if failure.output.trim().is_empty() => {}
            Cause::Rejected { .. } | Cause::Crashed(_) => {
                let more = if failure.output_is_cut() {
                    " «…»"
                } else {
                    ""
                };
                let output = format!("{}{more}", failure.output);
                self.printed = Some(first_lines(&output, LINES_SHOWN));
            }
            _ if failure.has_output_so_far() => {
                self.output_label = self.lang.say("label-so-far");
                self.printed = Some(first_lines(&failure.output, LINES_SHOWN));
            }
            _ => {}
        }
    }

    fn side_class(&self, side: &Side) -> &'static str {
        match side {
            Side::Both => "both",
            Side::Expected => "expected",
            Side::Output => "output",
        }
    }

    fn side_label(&self, side: &Side) -> String {
        match side {
            Side::Both => self.lang.say("label-both"),
            Side::Expected => self.expected_label.clone(),
            Side::Output => self.output_label.clone(),
        }
    }

    fn diff_notes(&self, diff: &Diff) -> Vec<String> {
        let mut notes = Vec::new();
        if diff.has_cut_rows() {
            notes.push(self.lang.say("page-diff-cut"));
        }
        if diff.continues {
            notes.push(say!(
                self.lang,
                "page-diff-continues",
                wanted = diff.expected_lines,
                got = diff.output_lines
            ));
        }
        notes
    }
}

impl Input {
    fn of(given: Given, lang: Lang) -> Self {
        let lines: Vec<_> = given.text.lines().take(LINES_SHOWN).collect();
        let total = given.lines;
        let note = match total {
            0 => Some(lang.say("text-empty")),
            _ if lines.len() < total => Some(say!(lang, "text-lines-in-all", total)),
            _ if given.is_cut => Some(lang.say("text-and-more")),
            _ => None,
        };
        Self {
            start: inert_lines(&lines.join("\n")),
            note,
            label: given.label,
        }
    }
}

pub(crate) fn first_lines(text: &str, most: usize) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        if lines.len() == most {
            lines.push("«…»".to_owned());
            break;
        }
        lines.push(shorten(line, LONGEST_LINE));
    }
    inert_lines(&lines.join("\n"))
}
