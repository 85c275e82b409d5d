//! Pieces of the class's pages, for a front end with its own layout. They need
//! the shared style sheet.

use askama::{Result, Template};

pub(crate) use super::{detail::Standing, findings::headline, prose::Prose, remarks::standing};
use super::{
    detail::{Depth, Detail, Remarks},
    failed_case::FailedCase,
    listing::{Listing, MOST_SOURCE},
    remarks::remarks_with,
};
pub(crate) use crate::report::adjustment::note as adjustment;
use crate::{
    class::{Grades, Mark, insights::Example},
    compare::diff::Diff,
    language::ProgramSource,
    messages::{Lang, Message},
    report::Entry,
    verdict::CaseResult,
};

/// A program's verdict, with its failures explained.
pub(crate) fn result(entry: &Entry, lang: Lang) -> Result<String> {
    Detail::new(Remarks::default(), entry, Depth::FULL, lang).render()
}

/// One failed case, as its teacher reads it.
pub(crate) fn failed_case(name: String, case: &CaseResult, lang: Lang) -> Result<String> {
    FailedCase::named(name, case, false, lang).render()
}

/// A case's saved answer, against the one that the reference gives.
pub(crate) fn changed_answer(name: &str, input: &str, diff: &Diff, lang: Lang) -> Result<String> {
    FailedCase::changed_answer(name, input, diff, lang).render()
}

/// As [`result`], with what the teacher decided.
pub(crate) fn marked_result(mark: &Mark, held: Option<&Message>, lang: Lang) -> Result<String> {
    let entry = Entry::for_teacher(&mark.result, None);
    let lang = lang.for_window();
    Detail::new(remarks_with(held, mark, lang), &entry, Depth::FULL, lang).render()
}

pub(crate) fn source(source: &ProgramSource, lang: Lang) -> Result<String> {
    Listing::new(source, MOST_SOURCE, lang).render()
}

/// The case on which a student shows a mistake.
pub(crate) fn example(
    grades: &Grades,
    column: usize,
    example: Example,
    lang: Lang,
) -> Result<String> {
    let entry = Entry::for_teacher(&grades.rows[example.row].marks[column].result, None);
    FailedCase::new(&entry, example.case, &[], lang).render()
}
