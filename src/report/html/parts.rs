//! Pieces of the class's pages, for a page about an exercise. They need the shared style sheet.

use askama::{Result, Template};

use super::{
    detail::{Depth, Detail},
    failed_case::FailedCase,
};
use crate::{compare::diff::Diff, messages::Lang, report::Entry, verdict::CaseResult};

/// A program's verdict, with its failures explained.
pub(crate) fn result(entry: &Entry, lang: Lang) -> Result<String> {
    Detail::of(None, entry, Depth::FULL, lang).render()
}

/// One failed case, as its teacher reads it.
pub(crate) fn failed_case(name: String, case: &CaseResult, lang: Lang) -> Result<String> {
    FailedCase::named(name, case, false, lang).render()
}

/// A case's saved answer, against the one that the reference gives.
pub(crate) fn changed_answer(name: &str, input: &str, diff: &Diff, lang: Lang) -> Result<String> {
    FailedCase::changed_answer(name, input, diff, lang).render()
}
