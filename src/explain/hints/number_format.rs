//! The right numbers in the wrong notation.

use super::{Hint, Mismatch};
use crate::compare::numbers::{MOST_EXACT_DIGITS, Pair, is_between_digits, is_whole, pairs, value};

/// Half of the last decimal, and a little for binary fractions.
const HALF: f64 = 0.500_001;
/// 3 or 3.0 for 3.4 may as well be a wrong division, so a whole number must be this close.
const SLACK_OF_WHOLE_NUMBERS: f64 = 0.005;

pub(super) fn diagnose(mismatch: &Mismatch) -> Option<Hint> {
    let rules = mismatch.rules;
    let expected_with_points = with_decimal_points(mismatch.expected);
    let output_with_points = with_decimal_points(mismatch.output);
    if rules.accepts_text(&expected_with_points, &output_with_points) {
        return Some(Hint::DecimalComma);
    }
    let mut wrong = pairs(mismatch.expected.trim_end(), mismatch.output.trim_end())?;
    wrong.retain(|pair| !rules.piece_matches(pair.wanted, pair.got));
    let first = wrong.first()?;
    let expected = first.wanted.to_owned();
    let written = first.got.to_owned();
    if wrong.iter().all(is_whole_number_with_point) {
        return Some(Hint::WholeNumber { written, expected });
    }
    if wrong.iter().all(is_rounded_differently) {
        return Some(Hint::Rounding { written, expected });
    }
    if wrong.iter().all(has_wrapped_around) {
        return Some(Hint::WrappedAround { written, expected });
    }
    None
}

/// What is left of a large number in the 32 bits of an `int`. Small numbers are left by chance.
fn has_wrapped_around(pair: &Pair) -> bool {
    const SMALLEST_TELLING: u32 = 1000;
    let (Ok(wanted), Ok(got)) = (pair.wanted.parse::<i128>(), pair.got.parse::<i32>()) else {
        return false;
    };
    wanted != i128::from(got) && wanted as i32 == got && got.unsigned_abs() >= SMALLEST_TELLING
}

fn with_decimal_points(text: &str) -> String {
    let mut pointed = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let is_decimal_comma = c == ',' && is_between_digits(text, at);
        pointed.push(if is_decimal_comma { '.' } else { c });
    }
    pointed
}

/// `3.0` for `3`.
fn is_whole_number_with_point(pair: &Pair) -> bool {
    is_whole(pair.wanted) && pair.got.contains('.') && has_one_value(pair)
}

/// `3.5` for `3.50`, or `3.14159` for `3.14`.
fn is_rounded_differently(pair: &Pair) -> bool {
    let Pair { wanted, got } = *pair;
    let differs_in_zeros =
        !is_whole(wanted) && has_one_value(pair) && decimals(wanted) != decimals(got);
    // An expected 21.0 asks for one decimal, but a printed 21.0 may come from `//`.
    let may_be_divided_wrongly = value(got).is_some_and(|number| number.fract() == 0.0);
    differs_in_zeros
        || is_rounding_of(wanted, got, is_whole(wanted))
        || is_rounding_of(got, wanted, may_be_divided_wrongly)
}

fn has_one_value(pair: &Pair) -> bool {
    let wanted = value(pair.wanted);
    pair.wanted.len() <= MOST_EXACT_DIGITS && wanted.is_some() && wanted == value(pair.got)
}

fn decimals(number: &str) -> usize {
    match number.split_once('.') {
        Some((_, decimals)) => decimals.len(),
        None => 0,
    }
}

fn is_rounding_of(short: &str, long: &str, counts_as_whole: bool) -> bool {
    let (Some(rounded), Some(precise)) = (value(short), value(long)) else {
        return false;
    };
    let slack = if counts_as_whole {
        SLACK_OF_WHOLE_NUMBERS
    } else {
        HALF * 0.1_f64.powi(decimals(short) as i32)
    };
    decimals(short) < decimals(long) && (rounded - precise).abs() <= slack
}
