//! Finds the numbers in a line of text, and holds them against a tolerance.

use super::{Rules, is_space};

/// Two longer numbers may differ and still have one floating-point value.
pub(crate) const MOST_EXACT_DIGITS: usize = 15;

pub(crate) fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// A text cut around one piece of it. The piece is empty if there is none.
struct Split<'a> {
    before: &'a str,
    piece: &'a str,
    rest: &'a str,
}

impl<'a> Split<'a> {
    fn new(text: &'a str, start: usize, length: usize) -> Self {
        let (before, from_piece) = text.split_at(start);
        let (piece, rest) = from_piece.split_at(length);
        Self {
            before,
            piece,
            rest,
        }
    }

    fn at_number(text: &'a str) -> Self {
        for start in 0..text.len() {
            if let Some(length) = number_length(&text.as_bytes()[start..]) {
                return Self::new(text, start, length);
            }
        }
        Self::new(text, text.len(), 0)
    }

    fn at_word(text: &'a str) -> Self {
        let from_word = text.trim_start_matches(is_space);
        let length = from_word.find(is_space).unwrap_or(from_word.len());
        Self::new(text, text.len() - from_word.len(), length)
    }
}

/// The length of the number that `text` starts with.
fn number_length(text: &[u8]) -> Option<usize> {
    let digits_start = past_sign(text, 0);
    let mut end = past_digits(text, digits_start);
    if text.get(end) == Some(&b'.') && is_digit_at(text, end + 1) {
        end = past_digits(text, end + 1);
    }
    if end == digits_start {
        return None;
    }
    let exponent_start = past_sign(text, end + 1);
    if matches!(text.get(end), Some(b'e' | b'E')) && is_digit_at(text, exponent_start) {
        end = past_digits(text, exponent_start);
    }
    Some(end)
}

fn is_digit_at(text: &[u8], at: usize) -> bool {
    text.get(at).is_some_and(u8::is_ascii_digit)
}

fn past_sign(text: &[u8], at: usize) -> usize {
    match text.get(at) {
        Some(b'-' | b'+') => at + 1,
        _ => at,
    }
}

fn past_digits(text: &[u8], mut at: usize) -> usize {
    while is_digit_at(text, at) {
        at += 1;
    }
    at
}

/// Whether the byte at `at` has a digit on both sides, as the point in `1.5` has.
pub(crate) fn is_between_digits(text: &str, at: usize) -> bool {
    at > 0 && is_digit_at(text.as_bytes(), at - 1) && is_digit_at(text.as_bytes(), at + 1)
}

/// An expected number, and the one that was printed in its place.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub(crate) wanted: &'a str,
    pub(crate) got: &'a str,
}

/// The numbers that are written differently, if the two texts differ in nothing else.
pub(crate) fn pairs<'a>(mut expected: &'a str, mut output: &'a str) -> Option<Vec<Pair<'a>>> {
    let mut pairs = Vec::new();
    while !expected.is_empty() || !output.is_empty() {
        let wanted = Split::at_number(expected);
        let got = Split::at_number(output);
        if wanted.before != got.before || wanted.piece.is_empty() != got.piece.is_empty() {
            return None;
        }
        if wanted.piece != got.piece {
            pairs.push(Pair {
                wanted: wanted.piece,
                got: got.piece,
            });
        }
        expected = wanted.rest;
        output = got.rest;
    }
    Some(pairs)
}

pub(crate) fn is_whole(number: &str) -> bool {
    !number.contains(['.', 'e', 'E'])
}

pub(crate) fn value(number: &str) -> Option<f64> {
    number.parse().ok().filter(|value: &f64| value.is_finite())
}

/// Whether two texts differ only in numbers that lie within a `float_tolerance`.
pub(super) fn are_close(expected: &str, output: &str, tolerance: f64) -> bool {
    let Some(pairs) = pairs(expected, output) else {
        return false;
    };
    pairs.iter().all(|pair| pair.is_close(tolerance))
}

/// Whether each text is one number, and they agree as Python's `round` and `math.isclose` have it.
pub(super) fn have_one_value(expected: &str, output: &str, decimals: Option<u8>) -> bool {
    let pair = Pair {
        wanted: expected.trim(),
        got: output.trim(),
    };
    pair.has_one_value(decimals)
}

/// Whether two texts differ only in words that lie within the absolute or the relative tolerance.
pub(super) fn words_are_close(rules: &Rules, expected: &str, output: &str) -> bool {
    let same_spacing = expected.matches(is_space).eq(output.matches(is_space));
    let mut words = expected.split(is_space).zip(output.split(is_space));
    same_spacing
        && words.all(|(wanted, got)| wanted == got || Pair { wanted, got }.is_within_either(rules))
}

/// No number further than this from `expected` is within a tolerance.
pub(super) fn reach(rules: &Rules, expected: f64) -> f64 {
    /// The reach only narrows a search, so rounding must err on the wide side.
    const MARGIN: f64 = 1.0 + 1e-9;
    let either = rules.float_tolerance.unwrap_or(0.0);
    let absolute = either.max(rules.absolute_tolerance.unwrap_or(0.0));
    let share = either.max(rules.relative_tolerance.unwrap_or(0.0));
    let last_bits = 4.0 * f64::EPSILON * expected.abs();
    absolute.max(share * expected.abs()) * MARGIN + last_bits
}

/// A line, apart from the numbers that a tolerance covers.
#[derive(Default)]
pub(super) struct Separated {
    /// The line with a line break in place of each of those numbers.
    pub(super) frame: String,
    pub(super) values: Vec<f64>,
}

/// For rules that have a tolerance.
pub(super) fn separate(rules: &Rules, mut line: &str) -> Separated {
    let mut separated = Separated::default();
    while !line.is_empty() {
        let split = if rules.has_word_tolerance() {
            Split::at_word(line)
        } else {
            Split::at_number(line)
        };
        separated.frame.push_str(split.before);
        match value(split.piece) {
            Some(number) => {
                separated.frame.push('\n');
                separated.values.push(number);
            }
            None => separated.frame.push_str(split.piece),
        }
        line = split.rest;
    }
    separated
}
