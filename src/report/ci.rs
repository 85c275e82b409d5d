//! What `check` and `run` found, as the tests that a CI system lists.

use std::{fmt::Write, path::Path};

use super::{Entry, check, folding::case_name, style::plain, terminal::Terminal};
use crate::{
    course::Exercise,
    explain::wording,
    judging::Program,
    messages::Lang,
    text::{inert, inert_lines, shorten},
    verdict::{CaseResult, Verdict},
};

const LONGEST_REASON: usize = 300;

/// Everything that one `check` or `run` has to tell.
pub(crate) struct Report<'a> {
    pub(crate) programs: &'a [TestedProgram<'a>],
    /// The faults that are in no program's result, such as those of a broken course.
    pub(crate) errors: &'a [String],
    pub(crate) warnings: &'a [String],
    /// The programs' results as the terminal shows them, with styles.
    pub(crate) text: &'a str,
    pub(crate) lang: Lang,
}

/// A result, and what it is about.
pub(crate) struct TestedProgram<'a> {
    pub(crate) entry: Entry<'a>,
    pub(crate) exercise: &'a Exercise,
    pub(crate) program: &'a Program,
    /// The program's file or folder, if it is on disk.
    pub(crate) path: Option<&'a Path>,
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
    /// Whether any program got another verdict than it should.
    pub(crate) fn has_failures(&self) -> bool {
        self.programs.iter().any(TestedProgram::has_failed)
    }

    /// Why something could not be judged, each reason once.
    pub(crate) fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for program in self.programs {
            faults.extend(program.fault(self.lang));
        }
        faults.sort_unstable();
        faults.dedup();
        faults.extend_from_slice(self.errors);
        faults
    }

    /// The results, the warnings and the faults.
    pub(crate) fn plain_text(&self) -> String {
        let mut out = plain(self.text);
        for warning in self.warnings {
            _ = writeln!(out, "warning: {}", inert_lines(warning));
        }
        for fault in self.faults() {
            _ = writeln!(out, "error: {}", inert_lines(&fault));
        }
        out
    }
}

impl TestedProgram<'_> {
    pub(super) fn title(&self) -> String {
        inert(&format!(
            "{} · {}",
            self.exercise.id, self.entry.result.program
        ))
    }

    fn fault(&self, lang: Lang) -> Option<String> {
        let result = self.entry.result;
        if result.verdict != Verdict::JudgeError {
            return None;
        }
        // A student's view has lost what a hidden case had to say.
        Some(
            result
                .fault(lang)
                .unwrap_or(lang.say("hidden-case-is-faulty")),
        )
    }

    /// Whether each case is a test of its own: not if none ran, or if some are meant to fail.
    pub(super) fn counts_by_case(&self) -> bool {
        let must_pass = matches!(self.entry.filed_under, None | Some(Verdict::Accepted));
        self.entry.result.message.is_none() && must_pass
    }

    pub(super) fn tests(&self, lang: Lang) -> Vec<Test> {
        if !self.counts_by_case() {
            return vec![self.whole_test(lang)];
        }
        let mut tests = Vec::new();
        for case in &self.entry.result.cases {
            tests.push(self.case_test(case, lang));
        }
        tests.extend(self.deductions_test(lang));
        tests
    }

    /// A failed test for what no case shows: broken rules, or one answer for everything.
    pub(super) fn deductions_test(&self, lang: Lang) -> Option<Test> {
        let result = self.entry.result;
        let sentences = wording::deductions(&result.deductions, lang);
        let (name, verdict) = if result.deductions.broken_rules.is_empty() {
            (lang.say("test-one-answer"), result.verdict)
        } else {
            (lang.say("test-rules"), Verdict::BrokenRule)
        };
        Some(Test {
            name,
            state: State::Failed,
            verdict,
            message: sentences.first()?.clone(),
            details: sentences.join("\n"),
            cpu_ms: 0,
        })
    }

    pub(super) fn state(&self) -> State {
        match self.entry.result.verdict {
            Verdict::JudgeError => State::Error,
            Verdict::Skipped => State::Skipped,
            _ if self.entry.is_ok() => State::Passed,
            _ => State::Failed,
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        matches!(self.state(), State::Failed | State::Error)
    }

    /// The program as a single test.
    pub(super) fn whole_test(&self, lang: Lang) -> Test {
        let result = self.entry.result;
        let state = self.state();
        let details = match state {
            State::Passed | State::Skipped => String::new(),
            State::Failed => plain(&Terminal { lang, all: false }.details(&self.entry)),
            State::Error => inert_lines(&self.fault(lang).unwrap_or_default()),
        };
        Test {
            name: inert(&result.program),
            state,
            verdict: result.verdict,
            message: check::outcome(&self.entry, lang),
            details: details.trim_matches('\n').to_owned(),
            cpu_ms: result.cases.iter().map(cpu_ms).sum(),
        }
    }

    pub(super) fn case_test(&self, case: &CaseResult, lang: Lang) -> Test {
        let state = match case.verdict {
            Verdict::JudgeError => State::Error,
            Verdict::Skipped => State::Skipped,
            Verdict::Accepted => State::Passed,
            _ => State::Failed,
        };
        let details = match state {
            State::Passed => String::new(),
            State::Skipped => wording::skipped(1, lang),
            State::Error if case.failure.is_none() => lang.say("hidden-case-is-faulty"),
            State::Failed | State::Error => {
                plain(&Terminal { lang, all: false }.case(&self.entry, case))
            }
        };
        let mut message = wording::verdict(case.verdict, lang);
        if state != State::Passed
            && let Some(reason) = wording::explanation(case, lang).first()
        {
            _ = write!(message, ": {}", shorten(reason, LONGEST_REASON));
        }
        Test {
            name: case_name(&self.entry, case, lang),
            state,
            verdict: case.verdict,
            message,
            details: details.trim_end().to_owned(),
            cpu_ms: cpu_ms(case),
        }
    }
}

impl Test {
    /// One of a report's `errors`.
    pub(super) fn of_error(name: String, error: &str) -> Self {
        Self {
            name,
            state: State::Error,
            verdict: Verdict::JudgeError,
            message: inert(error.lines().next().unwrap_or_default()),
            details: inert_lines(error),
            cpu_ms: 0,
        }
    }
}

fn cpu_ms(case: &CaseResult) -> u64 {
    case.usage.map_or(0, |usage| usage.cpu_ms)
}
