//! Explains a Python program's failure from a second run, which `judge_explain.py` reports on.
//!
//! The program could write such a report itself. That changes only its own explanation.

mod crashes;
mod question;
mod report;
mod trace;

use std::collections::HashSet;

pub(crate) use self::question::{Question, questions};
use self::{question::Goal, report::Report};
use crate::verdict::{CaseResult, Hint};

/// Adds to `case` what the second run has shown. `source` is the program's main file.
pub(crate) fn add_findings(
    case: &mut CaseResult,
    question: &Question,
    stdout: &[u8],
    source: &str,
) {
    let (Some(report), Some(failure)) = (Report::read(stdout), &case.failure) else {
        return;
    };
    match question.goal {
        Goal::Crash => {
            if let Some(hint) = crashes::hint(&report, failure) {
                case.hints = vec![hint];
            }
        }
        Goal::Endless => case.hints.extend(trace::endless_loop(&report)),
        Goal::Printed { .. } | Goal::Returned => {
            case.trace = trace::trace(&report, failure, source).map(Box::new);
        }
    }
}

/// The others know the input, and so say more than the values could.
fn is_general(hint: &Hint) -> bool {
    matches!(hint, Hint::IndexOutOfRange | Hint::TextAsNumber)
}

/// Once one crash is traced to a line, removes the general hints from all that crash in that way,
/// since such a hint may name another cause.
pub(crate) fn drop_outdone_hints(cases: &mut [CaseResult]) {
    let mut explained = HashSet::new();
    for case in cases.iter().filter(|case| case.quotes_a_line()) {
        explained.extend(
            case.failure
                .as_ref()
                .map(|it| it.way_of_crashing().to_owned()),
        );
    }
    for case in cases {
        if let Some(failure) = &case.failure
            && explained.contains(failure.way_of_crashing())
        {
            case.hints.retain(|hint| !is_general(hint));
        }
    }
}
