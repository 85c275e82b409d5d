//! Cuts a text into numbers, words and single other characters.

use crate::compare::numbers::{MOST_EXACT_DIGITS, is_digit};

/// The pieces, which together are the whole text.
pub(super) fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text;
    let mut may_be_signed = true;
    while let Some(first) = rest.chars().next() {
        let length = match length_of_number(rest, may_be_signed) {
            Some(length) => length,
            None if first.is_alphabetic() => length_of_run(rest, char::is_alphabetic),
            None => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        // The dash in `2024-05` is no minus sign.
        may_be_signed = !token.ends_with(char::is_alphanumeric);
        tokens.push(token);
        rest = after;
    }
    tokens
}

/// `None` for a word, and for a number with too many digits to calculate with.
pub(super) fn number(token: &str) -> Option<f64> {
    let is_number = token.ends_with(is_digit) && token.len() <= MOST_EXACT_DIGITS;
    token.parse().ok().filter(|_| is_number)
}

fn length_of_number(text: &str, may_be_signed: bool) -> Option<usize> {
    let sign = usize::from(may_be_signed && text.starts_with('-'));
    let digits = length_of_run(&text[sign..], is_digit);
    if digits == 0 {
        return None;
    }
    let whole = sign + digits;
    match text[whole..].strip_prefix('.') {
        Some(decimals) if decimals.starts_with(is_digit) => {
            Some(whole + ".".len() + length_of_run(decimals, is_digit))
        }
        _ => Some(whole),
    }
}

fn length_of_run(text: &str, belongs: fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}
