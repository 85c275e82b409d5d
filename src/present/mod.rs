//! One program's result, as HTML and as JSON. The reports and the practice page share it.

pub(crate) mod detail;
pub(crate) mod failed_case;
pub(crate) mod folding;
pub(crate) mod hint;
pub(crate) mod invocation;
pub(crate) mod json;
pub(crate) mod prose;
mod trace;
mod traceback;

use crate::verdict::{Filing, ProgramResult, StudentView, Verdict};

/// A result together with who reads it.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) result: &'a ProgramResult,
    /// In `check`, the verdict that the program must get.
    pub(crate) filed_under: Option<Verdict>,
    filing: Filing,
    pub(crate) for_student: bool,
}

impl<'a> Entry<'a> {
    pub(crate) fn for_student(view: &'a StudentView) -> Self {
        Self {
            result: view,
            filed_under: None,
            filing: Filing::default(),
            for_student: true,
        }
    }

    pub(crate) fn for_teacher(result: &'a ProgramResult, filed_under: Option<Verdict>) -> Self {
        Self {
            result,
            filed_under,
            filing: Filing::default(),
            for_student: false,
        }
    }

    pub(crate) fn filed_by(self, filing: Filing) -> Self {
        Self { filing, ..self }
    }

    /// Whether the program did what it should.
    pub(crate) fn is_ok(&self) -> bool {
        let cases = self.result.cases.iter().map(|case| case.verdict);
        self.filing.admits(
            self.filed_under.unwrap_or(Verdict::Accepted),
            self.result.verdict,
            cases,
        )
    }
}
