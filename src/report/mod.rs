//! Results as text, JSON and pages, a file for each format. None of them prints.

mod adjustment;
mod attention;
mod blame;
pub(crate) mod check;
pub(crate) mod ci;
pub(crate) mod class;
pub(crate) mod class_json;
pub(crate) mod commands;
pub(crate) mod csv;
pub(crate) mod diff_lines;
pub(crate) mod dry_run;
mod folding;
pub(crate) mod github;
pub(crate) mod github_summary;
mod grade_table;
pub(crate) mod gradebook;
pub(crate) mod gradescope;
pub(crate) mod html;
pub(crate) mod hunt;
pub(crate) mod hunted;
mod invocation;
pub(crate) mod json;
pub(crate) mod junit;
pub(crate) mod practice;
pub(crate) mod statement;
pub(crate) mod style;
pub(crate) mod table;
pub(crate) mod terminal;
pub(crate) mod xlsx;

use crate::verdict::{Filing, ProgramResult, StudentView, Verdict};

/// A result together with who reads it.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) result: &'a ProgramResult,
    /// In `check`, the verdict that the program must get.
    pub(crate) filed_under: Option<Verdict>,
    filing: Filing,
    for_student: bool,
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
