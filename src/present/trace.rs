//! How a program came to a wrong answer: the short story, and the run to step through.

use askama::Template;

use super::failed_case::QuotedLine;
use crate::{
    explain::wording,
    messages::{Lang, say},
    text::{inert, inert_lines},
    verdict::{CaseResult, MOST_STEPS, SourceLine, Step, Variable},
};

#[derive(Template)]
#[template(path = "trace.html", config = "src/present/askama.toml")]
pub(crate) struct ShownTrace<'a> {
    lang: Lang,
    story: Vec<ShownMoment>,
    /// Not in the class report, which holds a whole class.
    pub(super) has_steps: bool,
    steps: &'a [Step],
    lines: &'a [SourceLine],
    output: &'a str,
    cut_note: Option<String>,
}

struct ShownMoment {
    line: Option<QuotedLine>,
    words: String,
}

impl<'a> ShownTrace<'a> {
    pub(crate) fn of(case: &'a CaseResult, has_steps: bool, lang: Lang) -> Option<Self> {
        let (trace, failure) = (case.trace.as_ref()?, case.failure.as_ref()?);
        let mut story = Vec::new();
        for moment in case.story().unwrap_or_default() {
            story.push(ShownMoment {
                line: moment.line.as_ref().map(|line| QuotedLine::of(line, lang)),
                words: wording::moment(moment, &failure.part, lang),
            });
        }
        Some(Self {
            lang,
            story,
            has_steps,
            steps: &trace.steps,
            lines: &trace.lines,
            output: &trace.output,
            cut_note: trace
                .is_cut
                .then(|| say!(lang, "page-steps-cut", steps = MOST_STEPS)),
        })
    }

    fn text(&self, text: &str) -> String {
        inert_lines(text)
    }

    fn assignment(&self, variable: &Variable) -> String {
        inert(&wording::values_in_words(std::slice::from_ref(variable)))
    }

    /// What was printed between the step before and this one.
    fn printed_before(&self, position: &usize) -> String {
        let start = position
            .checked_sub(1)
            .map_or(0, |before| self.steps[before].printed);
        let length = self.steps[*position].printed.saturating_sub(start);
        inert_lines(&String::from_iter(
            self.output.chars().skip(start).take(length),
        ))
    }
}
