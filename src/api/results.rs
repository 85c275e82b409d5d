//! Reading a result from Rust: its hints, its diffs, and the students' view of it.

pub use crate::present::hint::Hint;
use crate::{
    CaseResult, ProgramResult,
    compare::diff::Side,
    messages::Lang,
    present::{Entry, folding::case_name, hint::worded},
    verdict::{Cause, StudentView},
};

/// A language that the judge explains in.
#[derive(Clone, Copy)]
pub struct Language(Lang);

impl Language {
    /// The language that every message exists in.
    pub const ENGLISH: Self = Self(Lang::ENGLISH);

    /// By a code such as `nl`, or a locale such as `nl_BE.UTF-8`.
    pub fn of(code: &str) -> Option<Self> {
        Lang::of_locale(code).map(Self)
    }
}

/// A line near the first difference. A long line is cut, and invisible characters are spelt out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiffLine {
    /// Both texts have it.
    Shared(String),
    /// Only the expected text has it.
    Expected(String),
    /// Only the program gave it.
    Output(String),
}

impl ProgramResult {
    /// The hints about the whole program. Each case has its own too.
    pub fn hints(&self, language: Language) -> Vec<Hint> {
        worded(&self.hints, language.0)
    }

    /// What a student may see: of a hidden case there is only its verdict, and a number for a name.
    ///
    /// ```
    /// use exercise_judge::{Course, DiffLine, Judge, Language};
    ///
    /// let course = Course::load(".")?;
    /// let program = "solutions/bowling/wrong_answer/no_spaces.py";
    /// let result = Judge::new(&course)?.run(course.exercise("bowling")?, program)?;
    /// let case = &result.for_student(Language::ENGLISH).cases[0];
    /// assert_eq!(case.hints(Language::ENGLISH)[0].kind, "spacing");
    /// assert!(matches!(case.diff()[..], [DiffLine::Expected(_), DiffLine::Output(_)]));
    /// # Ok::<(), exercise_judge::Error>(())
    /// ```
    pub fn for_student(&self, language: Language) -> Self {
        let view = StudentView::from(self.clone());
        let mut result = Self::clone(&view);
        for case in result.cases.iter_mut().filter(|case| case.hidden) {
            case.name = case_name(&Entry::for_student(&view), case, language.0);
        }
        result
    }
}

impl CaseResult {
    /// Empty if the case passed, or if the judge is unsure why it did not.
    pub fn hints(&self, language: Language) -> Vec<Hint> {
        worded(&self.hints, language.0)
    }

    /// Empty unless the case failed on a text or a value that differs.
    pub fn diff(&self) -> Vec<DiffLine> {
        let Some(Cause::Differs(diff)) = self.failure.as_ref().map(|it| &it.cause) else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        for row in &diff.rows {
            let text = row.spans.iter().map(|span| span.text.as_str()).collect();
            lines.push(match row.side {
                Side::Both => DiffLine::Shared(text),
                Side::Expected => DiffLine::Expected(text),
                Side::Output => DiffLine::Output(text),
            });
        }
        lines
    }
}
