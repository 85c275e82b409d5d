//! Looks at the cases together: which answers they know, and what a program's failures share.

use std::collections::BTreeSet;

use crate::{
    case::{Case, Test},
    explain::shared::{Tried, shared_by_failures},
    verdict::{CaseResult, Hint},
};

const MOST_KNOWN_ANSWERS: usize = 64;
/// In bytes.
const KNOWN_ANSWERS_SHORTER_THAN: usize = 200;
/// In bytes. A longer input has a zero and equal values by chance.
const LONGEST_INPUT: usize = 4096;

/// A sample of the short answers that students may see.
pub(crate) fn known_answers(cases: &[Case]) -> Vec<String> {
    let visible = cases.iter().filter(|case| !case.settings.hidden);
    let mut answers = BTreeSet::new();
    for case in visible.take(MOST_KNOWN_ANSWERS) {
        if let Ok(answer) = case.expected.text()
            && answer.len() < KNOWN_ANSWERS_SHORTER_THAN
        {
            answers.insert(answer.trim().to_owned());
        }
    }
    answers.into_iter().collect()
}

/// `results` are in the order of `cases`.
pub(crate) fn shared_hints(results: &[CaseResult], cases: &[Case]) -> Vec<Hint> {
    let mut tried = Vec::new();
    for (case, result) in cases.iter().zip(results) {
        if case.settings.hidden {
            continue;
        }
        let input = case.input.text().ok();
        tried.push(Tried {
            result,
            input: input.filter(|input| input.len() <= LONGEST_INPUT),
            arguments: &case.settings.arguments,
            is_calls: case.settings.test == Test::Calls,
        });
    }
    shared_by_failures(&tried, &known_answers(cases))
}
