//! What a referee is asked, and what it answers.

use crate::{
    case::{Case, Given, Settings},
    explain::explain,
    verdict::{Allowance, Answer, CaseResult, Criteria, Facts, Verdict},
};

/// One input with its answer: a case, or an input that a hunt made up.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub(crate) name: &'a str,
    pub(crate) settings: &'a Settings,
    pub(crate) input: &'a str,
    /// Standard input, where it is not `input`.
    pub(crate) stdin: Option<&'a [u8]>,
    pub(crate) expected: &'a Answer,
}

impl<'a> Trial<'a> {
    pub(crate) fn of(case: &'a Case, given: &'a Given, expected: &'a Answer) -> Self {
        Self {
            name: &case.name,
            settings: &case.settings,
            input: &given.input,
            stdin: given.stdin.as_deref(),
            expected,
        }
    }

    pub(crate) fn criteria(&self) -> Criteria<'a> {
        let settings = self.settings;
        Criteria {
            name: self.name,
            hidden: settings.hidden,
            input: self.input,
            stdin: self.stdin.and_then(|bytes| str::from_utf8(bytes).ok()),
            arguments: &settings.arguments,
            output_files: &settings.output_files,
            expected: self.expected,
            also_accept: &settings.also_accept,
            rules: &settings.compare,
            has_checker: settings.checker.is_some(),
            allowance: Allowance {
                time: settings.time,
                memory: settings.memory,
                output: settings.output,
            },
        }
    }
}

/// A verdict, with what the checker had to say.
pub(crate) struct Ruling {
    pub(crate) verdict: Verdict,
    pub(crate) for_student: Option<String>,
    pub(crate) for_teacher: Option<String>,
}

impl From<Verdict> for Ruling {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            for_student: None,
            for_teacher: None,
        }
    }
}

impl Ruling {
    /// The case's result, with the evidence and the hints.
    pub(crate) fn explain(
        self,
        trial: &Trial,
        facts: Facts,
        known_answers: &[String],
    ) -> CaseResult {
        CaseResult {
            checker_message: self.for_student,
            teacher_message: self.for_teacher,
            ..explain(&trial.criteria(), self.verdict, facts, known_answers)
        }
    }
}
