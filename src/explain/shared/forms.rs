//! Wrong answers that are all made from the right one, or from the input, in one way.

use std::collections::BTreeSet;

use super::{Pattern, differences::WrongAnswer};
use crate::{
    compare::{numbers::is_digit, words},
    messages::message,
};

/// With fewer different answers, a form repeats by chance.
const FEWEST_ANSWERS: usize = 3;
/// A shorter number that lacks a digit is simply another number.
const SHORTEST_WITH_GAPS: usize = 5;

pub(super) fn pattern(answers: &[&WrongAnswer]) -> Option<Pattern> {
    if answers.is_empty() || answers.iter().any(|answer| answer.is_value) {
        return None;
    }
    let rules = [past_sixty, unchanged_input, other_order, missing_character];
    rules.iter().find_map(|rule| rule(answers))
}

fn different(answers: &[&WrongAnswer]) -> usize {
    BTreeSet::from_iter(answers.iter().map(|answer| answer.expected)).len()
}

/// `01:66:40` for `01:06:40`.
fn past_sixty(answers: &[&WrongAnswer]) -> Option<Pattern> {
    let is_past = |answer: &&WrongAnswer| {
        let fields = |time| minutes_and_seconds(time).unwrap_or_default();
        let (wanted, got) = (fields(answer.expected), fields(answer.written));
        wanted != got && wanted == Vec::from_iter(got.iter().map(|field| field % 60))
    };
    answers.iter().all(is_past).then(|| Pattern {
        kind: "past_sixty",
        text: message!("shared-past-sixty"),
        headline: message!("headline-shared-past-sixty"),
    })
}

/// All but the first of the numbers between the colons.
fn minutes_and_seconds(time: &str) -> Option<Vec<u64>> {
    time.split(':').skip(1).map(|it| it.parse().ok()).collect()
}

fn unchanged_input(answers: &[&WrongAnswer]) -> Option<Pattern> {
    let is_echo =
        |it: &&WrongAnswer| !it.written.is_empty() && words(it.written).eq(words(it.input));
    let inputs = BTreeSet::from_iter(answers.iter().map(|answer| answer.input));
    (inputs.len() >= FEWEST_ANSWERS && answers.iter().all(is_echo)).then(|| Pattern {
        kind: "unchanged_input",
        text: message!("shared-unchanged-input", count = answers.len()),
        headline: message!("headline-shared-unchanged-input"),
    })
}

/// In a row of symbols, the order is the whole answer.
fn other_order(answers: &[&WrongAnswer]) -> Option<Pattern> {
    let is_shuffled = |answer: &&WrongAnswer| {
        let (mut wanted, mut got) = (
            Vec::from_iter(words(answer.expected)),
            Vec::from_iter(words(answer.written)),
        );
        let differs = wanted != got;
        wanted.sort_unstable();
        got.sort_unstable();
        differs && wanted == got && wanted.iter().all(|it| it.contains(char::is_alphanumeric))
    };
    (different(answers) >= FEWEST_ANSWERS && answers.iter().all(is_shuffled)).then(|| Pattern {
        kind: "other_order",
        text: message!("shared-other-order", count = answers.len()),
        headline: message!("headline-shared-other-order"),
    })
}

/// A program that copies text, and drops one letter or digit where it should not.
fn missing_character(answers: &[&WrongAnswer]) -> Option<Pattern> {
    let is_long = |answer: &&WrongAnswer| answer.expected.len() >= SHORTEST_WITH_GAPS;
    if different(answers) < 2 || !answers.iter().any(is_long) {
        return None;
    }
    let lacks = |answer: &&WrongAnswer, c: char| {
        let rest = |text: &str| Vec::from_iter(words(&text.replace(c, "")).map(str::to_owned));
        answer.written.matches(c).count() < answer.expected.matches(c).count()
            && answer.input.contains(c)
            && !answer.written.is_empty()
            && rest(answer.written) == rest(answer.expected)
    };
    let candidates = BTreeSet::from_iter(answers[0].expected.chars());
    let mut candidates = candidates
        .into_iter()
        .filter(|&c| is_digit(c) || c.is_alphabetic());
    let character = candidates.find(|&c| answers.iter().all(|answer| lacks(answer, c)))?;
    Some(Pattern {
        kind: "missing_character",
        text: message!("shared-missing-character", count = answers.len(), character),
        headline: message!("headline-shared-missing-character"),
    })
}
