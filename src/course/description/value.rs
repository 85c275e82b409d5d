//! The values in an input, and how they are written.

/// A number in billionths, so that decimals are exact.
pub(crate) type Number = i128;
pub(crate) const ONE: Number = 1_000_000_000;
pub(super) const MOST_DECIMALS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    Number(Number),
    Text(String),
}

impl Value {
    pub(crate) fn number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }

    pub(super) fn written(&self, decimals: usize) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => write_number(*number, decimals),
        }
    }
}

fn write_number(number: Number, decimals: usize) -> String {
    let sign = if number < 0 { "-" } else { "" };
    let whole = (number / ONE).abs();
    if decimals == 0 {
        return format!("{sign}{whole}");
    }
    let fraction = (number % ONE).abs() / step(decimals);
    format!("{sign}{whole}.{fraction:0decimals$}")
}

/// A number, and how many decimals it was written with. One too large for any range saturates.
pub(crate) fn parse_number(word: &str) -> Option<(Number, usize)> {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let (whole, billionths, decimals) = match unsigned.split_once('.') {
        Some((whole, fraction)) => {
            let decimals = fraction.len();
            let billionths = parse_digits(fraction)?.saturating_mul(step(decimals));
            (whole, billionths, decimals)
        }
        None => (unsigned, 0, 0),
    };
    let size = parse_digits(whole)?
        .saturating_mul(ONE)
        .saturating_add(billionths);
    let number = if word.starts_with('-') { -size } else { size };
    Some((number, decimals))
}

fn parse_digits(digits: &str) -> Option<Number> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(Number::MAX))
}

/// A number as a count, where less than none is none.
pub(crate) fn whole(number: Number) -> usize {
    usize::try_from(number.max(0) / ONE).unwrap_or(usize::MAX)
}

/// The distance between two numbers with this many decimals.
pub(super) fn step(decimals: usize) -> Number {
    (10 as Number).pow(MOST_DECIMALS.saturating_sub(decimals) as u32)
}
