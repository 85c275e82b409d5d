//! The right numbers in the wrong notation.

use super::{Hint, Mismatch};
use crate::compare::numbers::{is_whole, pairs, value};

pub(super) fn diagnose(mismatch: &Mismatch) -> Option<Hint> {
    let (expected, output) = (mismatch.expected.trim_end(), mismatch.output.trim_end());
    if mismatch.rules.accepts_text(
        &with_decimal_points(mismatch.expected),
        &with_decimal_points(mismatch.output),
    ) {
        return Some(Hint::DecimalComma);
    }
    let mut pairs = pairs(expected, output)?;
    pairs.retain(|(wanted, got)| !mismatch.rules.piece_matches(wanted, got));
    let (expected, written) = pairs
        .first()
        .map(|&(wanted, got)| (wanted.to_owned(), got.to_owned()))?;
    let equal = |wanted: &str, got: &str| {
        wanted.len() < 16 && value(wanted).is_some() && value(wanted) == value(got)
    };
    if pairs
        .iter()
        .all(|&(wanted, got)| is_whole(wanted) && got.contains('.') && equal(wanted, got))
    {
        return Some(Hint::WholeNumber { written, expected });
    }
    let rounded = |&(wanted, got): &(&str, &str)| {
        !is_whole(wanted) && equal(wanted, got) && decimals(wanted) != decimals(got)
            || is_rounding_of(wanted, got)
            || is_rounding_of(got, wanted)
    };
    pairs
        .iter()
        .all(rounded)
        .then_some(Hint::Rounding { written, expected })
}

fn with_decimal_points(text: &str) -> String {
    let digit_at = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let is_decimal_comma =
        |at: usize, c| c == ',' && at > 0 && digit_at(at - 1) && digit_at(at + 1);
    text.char_indices()
        .map(|(at, c)| if is_decimal_comma(at, c) { '.' } else { c })
        .collect()
}

fn decimals(number: &str) -> usize {
    number
        .split_once('.')
        .map_or(0, |(_, decimals)| decimals.len())
}

fn is_rounding_of(short: &str, long: &str) -> bool {
    let Some((rounded, precise)) = value(short).zip(value(long)) else {
        return false;
    };
    // 3 or 3.0 for 3.4 may as well be a wrong division.
    let slack = if rounded.fract() == 0.0 {
        0.005
    } else {
        0.500_001 * 0.1_f64.powi(decimals(short) as i32)
    };
    decimals(short) < decimals(long) && (rounded - precise).abs() <= slack
}
