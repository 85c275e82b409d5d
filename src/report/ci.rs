//! What `check` and `run` found, as the tests that a CI system lists.

use std::path::PathBuf;

use super::{Entry, check, folding::case_name, terminal::Terminal};
use crate::{
    course::Exercise,
    explain::wording,
    judging::Program,
    messages::Lang,
    text::{inert, inert_lines, shorten},
    verdict::{CaseResult, Verdict},
};

/// Everything that one `check` or `run` has to tell.
pub(crate) struct Report<'a> {
    pub(crate) programs: &'a [Judged<'a>],
    /// The faults that are in no program's result, such as those of a broken course.
    pub(crate) errors: &'a [String],
    pub(crate) warnings: &'a [String],
    /// The programs' results as the terminal shows them, with styles.
    pub(crate) text: &'a str,
    pub(crate) lang: Lang,
}

/// A result, and what it is about.
pub(crate) struct Judged<'a> {
    pub(crate) entry: Entry<'a>,
    pub(crate) exercise: &'a Exercise,
    pub(crate) program: &'a Program,
    /// The program's file or folder, if it is on disk.
    pub(crate) path: Option<PathBuf>,
    pub(crate) is_reference: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Passed,
    Skipped,
    Failed,
    /// A fault of the judge or the course.
    Error,
}

/// Its texts are inert and have no styles.
pub(super) struct Test {
    pub(super) name: String,
    pub(super) state: State,
    pub(super) verdict: Verdict,
    /// One line.
    pub(super) message: String,
    pub(super) details: String,
    pub(super) cpu_ms: u64,
}

impl Report<'_> {
    pub(crate) fn entries(&self) -> Vec<Entry<'_>> {
        self.programs.iter().map(|judged| judged.entry).collect()
    }

    /// Why something could not be judged, each reason once.
    pub(crate) fn faults(&self) -> Vec<&str> {
        let mut faults: Vec<_> = self
            .programs
            .iter()
            .filter_map(|judged| judged.fault(self.lang))
            .collect();
        faults.sort_unstable();
        faults.dedup();
        faults.extend(self.errors.iter().map(String::as_str));
        faults
    }

    /// The results, the warnings and the faults.
    pub(crate) fn plain_text(&self) -> String {
        let warnings = self
            .warnings
            .iter()
            .map(|warning| format!("warning: {}\n", inert_lines(warning)));
        let faults = self
            .faults()
            .into_iter()
            .map(|fault| format!("error: {}\n", inert_lines(fault)));
        [plain(self.text)]
            .into_iter()
            .chain(warnings)
            .chain(faults)
            .collect()
    }
}

impl Judged<'_> {
    pub(super) fn title(&self) -> String {
        inert(&format!(
            "{} · {}",
            self.exercise.id, self.entry.result.program
        ))
    }

    fn fault(&self, lang: Lang) -> Option<&str> {
        let result = self.entry.result;
        (result.verdict == Verdict::JudgeError)
            .then(|| result.fault().unwrap_or(hidden_fault(lang)))
    }

    /// Whether the cases are tests of their own. They are not if they never ran, or if some are meant to fail.
    pub(super) fn counts_by_case(&self) -> bool {
        self.entry.result.message.is_none()
            && self
                .entry
                .filed_under
                .is_none_or(|filed| filed == Verdict::Accepted)
    }

    pub(super) fn tests(&self, lang: Lang) -> Vec<Test> {
        match self.counts_by_case() {
            true => self
                .entry
                .result
                .cases
                .iter()
                .map(|case| self.case_test(case, lang))
                .collect(),
            false => vec![self.whole_test(lang)],
        }
    }

    pub(super) fn state(&self) -> State {
        state(self.entry.result.verdict, self.entry.is_ok())
    }

    /// The program as a single test.
    pub(super) fn whole_test(&self, lang: Lang) -> Test {
        let (result, state) = (self.entry.result, self.state());
        let details = match state {
            State::Passed | State::Skipped => String::new(),
            State::Failed => plain(&Terminal { lang, all: false }.details(&self.entry)),
            State::Error => inert_lines(self.fault(lang).unwrap_or_default()),
        };
        Test {
            name: inert(&result.program),
            state,
            verdict: result.verdict,
            message: check::outcome(&self.entry, lang),
            details: details.trim_matches('\n').to_owned(),
            cpu_ms: result
                .cases
                .iter()
                .filter_map(|case| case.usage)
                .map(|usage| usage.cpu_ms)
                .sum(),
        }
    }

    pub(super) fn case_test(&self, case: &CaseResult, lang: Lang) -> Test {
        let state = state(case.verdict, case.verdict == Verdict::Accepted);
        let verdict = wording::verdict(case.verdict, lang);
        let details = match state {
            State::Passed => String::new(),
            State::Skipped => wording::skipped(1, lang),
            State::Error if case.failure.is_none() => hidden_fault(lang).to_owned(),
            State::Failed | State::Error => {
                plain(&Terminal { lang, all: false }.case(&self.entry, case))
            }
        };
        let reason = wording::explanation(case, lang)
            .into_iter()
            .next()
            .filter(|_| state != State::Passed);
        Test {
            name: case_name(&self.entry, case, lang),
            state,
            verdict: case.verdict,
            message: reason.map_or(verdict.to_owned(), |reason| {
                format!("{verdict}: {}", shorten(&reason, 300))
            }),
            details: details.trim_end().to_owned(),
            cpu_ms: case.usage.map_or(0, |usage| usage.cpu_ms),
        }
    }
}

impl Test {
    /// One of a report's `errors`.
    pub(super) fn of_error(name: String, error: &str) -> Self {
        let message = inert(error.lines().next().unwrap_or_default());
        Self {
            name,
            state: State::Error,
            verdict: Verdict::JudgeError,
            message,
            details: inert_lines(error),
            cpu_ms: 0,
        }
    }
}

fn state(verdict: Verdict, is_ok: bool) -> State {
    match verdict {
        Verdict::JudgeError => State::Error,
        Verdict::Skipped => State::Skipped,
        _ if is_ok => State::Passed,
        _ => State::Failed,
    }
}

fn hidden_fault(lang: Lang) -> &'static str {
    lang.pick(
        "a hidden case is faulty; `judge check` shows how",
        "er zit een fout in een verborgen test; `judge check` toont welke",
    )
}

pub(super) fn plain(styled: &str) -> String {
    anstream::adapter::strip_str(styled).to_string()
}
