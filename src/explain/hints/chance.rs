//! Takes back the hints that fit one case by chance.

use super::{Hint, near_miss::runs_of_digits};
use crate::verdict::{CaseResult, Verdict};

/// `1010` is `101` and `0` run together, but also a wrong number. Among several wrong answers, it
/// takes two of that kind to believe it.
pub(crate) fn drop_chance_hints(cases: &mut [CaseResult]) {
    let is_wrong = |case: &&mut CaseResult| !case.hidden && case.verdict == Verdict::WrongAnswer;
    let wrong = cases.iter_mut().filter(is_wrong);
    let (mut run_together, others): (Vec<_>, Vec<_>) =
        wrong.partition(|it| runs_numbers_together(it));
    if let [only] = &mut run_together[..]
        && !others.is_empty()
    {
        only.hints.retain(|hint| !is_about_layout(hint));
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
