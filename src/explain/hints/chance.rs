//! Takes back the hints that fit one case by chance.

use super::{Hint, near_miss::runs_of_digits};
use crate::verdict::{CaseResult, Verdict};

/// `1010` is `101` and `0` run together, but also a wrong number. It is believed to be the first
/// only of a program that has no unexplained wrong answers.
pub(crate) fn drop_chance_hints(cases: &mut [CaseResult]) {
    let is_unexplained = |case: &CaseResult| {
        !case.hidden && case.verdict == Verdict::WrongAnswer && case.hints.is_empty()
    };
    if !cases.iter().any(is_unexplained) {
        return;
    }
    for case in cases {
        if let Some(failure) = &case.failure
            && !failure.truncated
            && runs_of_digits(&failure.output).len() < runs_of_digits(&failure.expected).len()
        {
            case.hints
                .retain(|hint| !matches!(hint, Hint::LineBreaks | Hint::Spacing));
        }
    }
}
