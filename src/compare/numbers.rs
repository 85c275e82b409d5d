//! Finds the numbers in a line of text.

use super::{Rules, is_space};

/// The length of the number that `text` starts with.
fn number_length(text: &[u8]) -> Option<usize> {
    let digits = |from: usize| {
        text.iter()
            .skip(from)
            .take_while(|byte| byte.is_ascii_digit())
            .count()
    };
    let sign = |at: usize| usize::from(matches!(text.get(at), Some(b'-' | b'+')));
    let mut end = sign(0) + digits(sign(0));
    if text.get(end) == Some(&b'.') && digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    if end == sign(0) {
        return None;
    }
    let exponent = end + 1 + sign(end + 1);
    if matches!(text.get(end), Some(b'e' | b'E')) && digits(exponent) > 0 {
        end = exponent + digits(exponent);
    }
    Some(end)
}

/// The text before the first number, that number, and the rest.
fn split_at_number(text: &str) -> (&str, &str, &str) {
    let found =
        (0..text.len()).find_map(|at| Some((at, at + number_length(&text.as_bytes()[at..])?)));
    let (start, end) = found.unwrap_or((text.len(), text.len()));
    (&text[..start], &text[start..end], &text[end..])
}

/// The numbers that are written differently, if the two texts differ in nothing else.
pub(crate) fn pairs<'a>(
    mut expected: &'a str,
    mut output: &'a str,
) -> Option<Vec<(&'a str, &'a str)>> {
    let mut pairs = Vec::new();
    while !(expected.is_empty() && output.is_empty()) {
        let (wanted, got) = (split_at_number(expected), split_at_number(output));
        if wanted.0 != got.0 || wanted.1.is_empty() != got.1.is_empty() {
            return None;
        }
        if wanted.1 != got.1 {
            pairs.push((wanted.1, got.1));
        }
        (expected, output) = (wanted.2, got.2);
    }
    Some(pairs)
}

pub(crate) fn is_whole(number: &str) -> bool {
    !number.contains(['.', 'e', 'E'])
}

pub(crate) fn value(number: &str) -> Option<f64> {
    number.parse().ok().filter(|value: &f64| value.is_finite())
}

/// Within the tolerance, absolute or relative. Two whole numbers must be written alike.
pub(crate) fn is_close(expected: &str, output: &str, tolerance: f64) -> bool {
    if is_whole(expected) && is_whole(output) {
        return expected == output;
    }
    let Some((wanted, got)) = value(expected).zip(value(output)) else {
        return false;
    };
    // 1.1 and 1.0 differ by slightly more than 0.1 once both are binary.
    let rounding = 2.0 * f64::EPSILON * wanted.abs();
    (wanted - got).abs() <= tolerance * wanted.abs().max(1.0) + rounding
}

/// Whether each text is one number, and they agree as Python's `round` and `math.isclose` have it.
pub(crate) fn have_one_value(expected: &str, output: &str, decimals: Option<u8>) -> bool {
    let rounded = |text: &str| {
        let exact = value(text.trim())?;
        decimals.map_or(Some(exact), |decimals| {
            value(&format!("{exact:.*}", decimals.into()))
        })
    };
    let both = rounded(expected).zip(rounded(output));
    both.is_some_and(|(wanted, got)| (wanted - got).abs() <= 1e-9 * wanted.abs().max(got.abs()))
}

/// Whether two texts differ only in words that are numbers within the absolute or the relative tolerance.
pub(crate) fn words_are_close(rules: &Rules, expected: &str, output: &str) -> bool {
    let is_close = |(wanted, got): (f64, f64)| {
        let error = (wanted - got).abs();
        rules.absolute_tolerance.is_some_and(|most| error <= most)
            || rules
                .relative_tolerance
                .is_some_and(|share| error <= share * wanted.abs())
    };
    let mut pairs = expected.split(is_space).zip(output.split(is_space));
    expected.matches(is_space).eq(output.matches(is_space))
        && pairs.all(|(wanted, got)| {
            wanted == got || value(wanted).zip(value(got)).is_some_and(is_close)
        })
}

/// No number further than this from `expected` is within a tolerance.
pub(crate) fn reach(rules: &Rules, expected: f64) -> f64 {
    let [either, absolute, relative] = [
        rules.float_tolerance,
        rules.absolute_tolerance,
        rules.relative_tolerance,
    ]
    .map(Option::unwrap_or_default);
    either
        .max(absolute)
        .max((either.max(relative) + 4.0 * f64::EPSILON) * expected.abs())
        * (1.0 + 1e-9)
}

/// A line with a line break in place of each number that a tolerance covers, and those numbers.
pub(crate) fn take_out(rules: &Rules, mut line: &str) -> (String, Vec<f64>) {
    let (mut frame, mut values) = (String::new(), Vec::new());
    while !line.is_empty() {
        let (before, number, rest) = if rules.has_word_tolerance() {
            split_at_word(line)
        } else {
            split_at_number(line)
        };
        let found = value(number);
        frame.extend([before, if found.is_some() { "\n" } else { number }]);
        values.extend(found);
        line = rest;
    }
    (frame, values)
}

fn split_at_word(text: &str) -> (&str, &str, &str) {
    let (before, rest) = text.split_at(text.len() - text.trim_start_matches(is_space).len());
    let (word, rest) = rest.split_at(rest.find(is_space).unwrap_or(rest.len()));
    (before, word, rest)
}
