//! Takes back the hints that fit a few cases by chance.

use super::{Hint, near_miss::runs_of_digits};
use crate::verdict::{CaseResult, Verdict};

/// `1010` is `101` and `0` run together, but also a wrong number. The first is believed only if
/// most of the wrong answers are of that kind.
pub(crate) fn drop_chance_hints(cases: &mut [CaseResult]) {
    let is_wrong = |case: &&mut CaseResult| !case.hidden && case.verdict == Verdict::WrongAnswer;
    let wrong = cases.iter_mut().filter(is_wrong);
    let (run_together, others): (Vec<_>, Vec<_>) = wrong.partition(|it| runs_numbers_together(it));
    if run_together.len() <= others.len() {
        for case in run_together {
            case.hints.retain(|hint| !is_about_layout(hint));
        }
    }
}

fn runs_numbers_together(case: &CaseResult) -> bool {
    let Some(failure) = case.failure.as_ref().filter(|it| !it.truncated) else {
        return false;
    };
    case.hints.iter().any(is_about_layout)
        && runs_of_digits(&failure.output).len() < runs_of_digits(&failure.expected).len()
}

fn is_about_layout(hint: &Hint) -> bool {
    matches!(hint, Hint::LineBreaks | Hint::Spacing)
}
