//! One difference that every wrong answer has.

use std::collections::BTreeSet;

use super::{
    Pattern, Record, forms,
    tokens::{number, tokens},
};
use crate::{
    calls::Value,
    compare::{numbers, words},
    messages::message,
};

/// With fewer different answers, a difference repeats by chance.
const FEWEST_ANSWERS: usize = 3;
const FEWEST_SWAPPED: usize = 4;
const LONGEST_WORDING: usize = 40;
/// Differences are compared to six decimals, which hides the noise of binary fractions.
const PRECISION: f64 = 1e6;

pub(super) struct WrongAnswer<'a> {
    pub(super) input: &'a str,
    pub(super) expected: &'a str,
    pub(super) written: &'a str,
    /// Both texts are Python values.
    pub(super) is_value: bool,
    /// Neither text was cut.
    pub(super) is_whole: bool,
    pub(super) has_hint: bool,
}

/// A piece of an answer, and what stands in its place.
#[derive(PartialEq)]
struct Change {
    expected: String,
    written: String,
}

pub(super) fn pattern(record: &Record, known_answers: &[String]) -> Option<Pattern> {
    let answers = Vec::from_iter(record.wrong_answers.iter().filter(|it| it.is_whole));
    if record.wrong_answers.iter().all(|answer| answer.has_hint) {
        return None;
    }
    let passes_some = !record.passed.is_empty();
    last_value_missing(&answers)
        .or_else(|| in_each_answer(&answers, passes_some, known_answers))
        .or_else(|| forms::pattern(&answers))
}

fn in_each_answer(
    answers: &[&WrongAnswer],
    passes_some: bool,
    known_answers: &[String],
) -> Option<Pattern> {
    let different: BTreeSet<_> = answers.iter().map(|answer| answer.expected).collect();
    if different.len() < FEWEST_ANSWERS {
        return swapped(answers).filter(|_| !passes_some);
    }
    reversed(answers)
        .or_else(|| in_numbers(answers))
        .or_else(|| in_wording(answers, passes_some, known_answers))
}

/// Rows of several lengths show that a loop makes them.
fn last_value_missing(answers: &[&WrongAnswer]) -> Option<Pattern> {
    let mut lengths = BTreeSet::new();
    for answer in answers {
        lengths.insert(answer.length_without_last()?);
    }
    lengths.remove(&0);
    (lengths.len() > 1).then(|| Pattern {
        kind: "last_value_missing",
        text: message!("shared-last-missing", count = answers.len()),
        headline: message!("headline-shared-last-missing"),
    })
}

fn swapped(answers: &[&WrongAnswer]) -> Option<Pattern> {
    let (one, other) = (answers.first()?.expected, answers.first()?.written);
    let count_of = |expected: &str, written: &str| {
        let is_so = |it: &&&WrongAnswer| it.expected == expected && it.written == written;
        answers.iter().filter(is_so).count()
    };
    let count = answers.len();
    let other_way = count_of(other, one);
    let are_all_swapped = other_way > 0 && count_of(one, other) + other_way == count;
    let can_be_quoted = is_short_line(one) && is_short_line(other);
    (are_all_swapped && count >= FEWEST_SWAPPED && can_be_quoted).then(|| Pattern {
        kind: "answers_swapped",
        text: message!("shared-swapped", count, one, other),
        headline: message!("headline-shared-swapped"),
    })
}

fn is_short_line(text: &str) -> bool {
    text.chars().count() <= LONGEST_WORDING && !text.contains('\n')
}

fn reversed(answers: &[&WrongAnswer]) -> Option<Pattern> {
    let are_all_reversed = answers.iter().all(|answer| answer.is_reversed());
    are_all_reversed.then(|| Pattern {
        kind: "reversed_order",
        text: message!("shared-reversed", count = answers.len()),
        headline: message!("headline-shared-reversed"),
    })
}

impl WrongAnswer<'_> {
    /// How many values it has, if it is the expected list or row of numbers without the last.
    fn length_without_last(&self) -> Option<usize> {
        if !self.is_value {
            let wanted = Vec::from_iter(words(self.expected));
            let (_, start) = wanted.split_last()?;
            let are_numbers = wanted.iter().all(|word| numbers::value(word).is_some());
            let is_the_start = words(self.written).eq(start.iter().copied());
            return (are_numbers && is_the_start).then_some(start.len());
        }
        match (Value::parse(self.expected), Value::parse(self.written)) {
            (Ok(Value::List(wanted)), Ok(Value::List(got)))
            | (Ok(Value::Tuple(wanted)), Ok(Value::Tuple(got))) => {
                (wanted.split_last()?.1 == got).then_some(got.len())
            }
            _ => None,
        }
    }

    fn is_reversed(&self) -> bool {
        let (expected, written) = (self.expected, self.written);
        if !self.is_value {
            let written_words = Vec::from_iter(words(written));
            return expected.lines().eq(written.lines().rev())
                || words(expected).eq(written_words.into_iter().rev())
                || expected.chars().eq(written.chars().rev());
        }
        match (Value::parse(expected), Value::parse(written)) {
            (Ok(Value::List(wanted)), Ok(Value::List(got)))
            | (Ok(Value::Tuple(wanted)), Ok(Value::Tuple(got))) => {
                wanted.iter().eq(got.iter().rev())
            }
            (Ok(Value::Text(wanted)), Ok(Value::Text(got))) => wanted.chars().eq(got.chars().rev()),
            _ => false,
        }
    }
}

/// A number that is not the expected one.
struct WrongNumber {
    expected: f64,
    written: f64,
    lacks_leading_zero: bool,
}

/// `None` if anything but numbers differs.
fn wrong_numbers(answers: &[&WrongAnswer]) -> Option<Vec<WrongNumber>> {
    let mut numbers = Vec::new();
    for answer in answers {
        let (wanted, got) = (tokens(answer.expected), tokens(answer.written));
        if wanted.len() != got.len() || wanted == got {
            return None;
        }
        for (expected, written) in wanted.into_iter().zip(got) {
            if expected == written {
                continue;
            }
            let padding = expected.strip_suffix(written);
            numbers.push(WrongNumber {
                expected: number(expected)?,
                written: number(written)?,
                lacks_leading_zero: padding.is_some_and(|it| it.chars().all(|c| c == '0')),
            });
        }
    }
    Some(numbers)
}

fn in_numbers(answers: &[&WrongAnswer]) -> Option<Pattern> {
    let numbers = wrong_numbers(answers)?;
    let count = answers.len();
    if numbers.iter().all(|number| number.lacks_leading_zero) {
        return Some(Pattern {
            kind: "missing_zero",
            text: message!("shared-missing-zero", count),
            headline: message!("headline-shared-missing-zero"),
        });
    }
    // One or two numbers that are always written for others show no rule.
    let different = BTreeSet::from_iter(numbers.iter().map(|it| it.expected.to_bits()));
    if different.len() < FEWEST_ANSWERS {
        return None;
    }
    let excess = constant(&numbers, |number| number.written - number.expected);
    match excess {
        Some(excess) if excess != 0.0 => Some(off_by(excess, count)),
        Some(_) => None,
        None => by_factor(&numbers, count),
    }
}

fn off_by(excess: f64, count: usize) -> Pattern {
    let amount = excess.abs().to_string();
    Pattern {
        kind: "constant_difference",
        text: if excess > 0.0 {
            message!("shared-too-high", count, amount)
        } else {
            message!("shared-too-low", count, amount)
        },
        headline: message!("headline-shared-difference"),
    }
}

fn by_factor(numbers: &[WrongNumber], count: usize) -> Option<Pattern> {
    if numbers.iter().all(|it| it.written == -it.expected) {
        return Some(Pattern {
            kind: "wrong_sign",
            text: message!("shared-sign", count),
            headline: message!("headline-shared-sign"),
        });
    }
    let too_large = constant(numbers, |number| number.written / number.expected);
    let too_small = constant(numbers, |number| number.expected / number.written);
    let is_whole_factor = |factor: &f64| *factor > 1.0 && factor.fract() == 0.0;
    let text = if let Some(factor) = too_large.filter(is_whole_factor) {
        message!("shared-times-too-large", count, factor = factor.to_string())
    } else {
        let factor = too_small.filter(is_whole_factor)?.to_string();
        message!("shared-times-too-small", count, factor)
    };
    Some(Pattern {
        kind: "constant_factor",
        text,
        headline: message!("headline-shared-factor"),
    })
}

/// What `measure` gives, if that is the same for every number.
fn constant(numbers: &[WrongNumber], measure: fn(&WrongNumber) -> f64) -> Option<f64> {
    let rounded = |number| (measure(number) * PRECISION).round() / PRECISION;
    let first = rounded(numbers.first()?);
    let is_constant = numbers.iter().all(|number| rounded(number) == first);
    (is_constant && first.is_finite()).then_some(first)
}

fn in_wording(
    answers: &[&WrongAnswer],
    passes_some: bool,
    known_answers: &[String],
) -> Option<Pattern> {
    let change = only_change(answers)?;
    let (expected, written) = (change.expected.trim(), change.written.trim());
    let has_letter =
        expected.contains(char::is_alphabetic) || written.contains(char::is_alphabetic);
    if !has_letter || !is_short_line(expected) || !is_short_line(written) {
        return None;
    }
    // `odd` for `even`, or a `not` that is missing, is a wrong decision and not a wrong word.
    let is_replaced = !expected.is_empty() && !written.is_empty();
    let is_in_an_answer = known_answers.iter().any(|answer| answer.contains(written));
    if (is_replaced && is_in_an_answer) || (!is_replaced && passes_some) {
        return None;
    }
    let count = answers.len();
    let text = if is_replaced {
        message!("shared-other-word", count, written, expected)
    } else if written.is_empty() {
        message!("shared-missing-word", count, expected)
    } else {
        message!("shared-extra-word", count, written)
    };
    Some(Pattern {
        kind: "same_wording",
        text,
        headline: message!("headline-shared-wording"),
    })
}

/// The change that every wrong line has.
fn only_change(answers: &[&WrongAnswer]) -> Option<Change> {
    let mut changes = Vec::new();
    for answer in answers {
        let is_other_value = answer.is_value && !answer.expected.starts_with(['\'', '"']);
        if is_other_value || answer.expected.lines().count() != answer.written.lines().count() {
            return None;
        }
        for (expected, written) in answer.expected.lines().zip(answer.written.lines()) {
            if expected.trim_end() != written.trim_end() {
                changes.push(Change::between(expected.trim_end(), written.trim_end()));
            }
        }
    }
    changes.dedup();
    changes.pop().filter(|_| changes.is_empty())
}

impl Change {
    /// What is left of two lines without the start and the end that they share.
    fn between(expected: &str, written: &str) -> Self {
        let (expected, written) = (tokens(expected), tokens(written));
        let (mut wanted, mut got) = (&expected[..], &written[..]);
        while !wanted.is_empty() && wanted.first() == got.first() {
            (wanted, got) = (&wanted[1..], &got[1..]);
        }
        while !wanted.is_empty() && wanted.last() == got.last() {
            (wanted, got) = (&wanted[..wanted.len() - 1], &got[..got.len() - 1]);
        }
        Self {
            expected: wanted.concat(),
            written: got.concat(),
        }
    }
}
