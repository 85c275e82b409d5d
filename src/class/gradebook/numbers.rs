//! Numbers as grade sheets write them, with a decimal point or a decimal comma.

/// Reads `8.5`, `8,5` and `1.000,00`.
pub(super) fn number(text: &str) -> Option<f64> {
    // Excel's way to keep a number as text.
    let text = text.trim_start_matches('\'');
    let plain = match text.rsplit_once(['.', ',']) {
        Some((whole, fraction)) => format!("{}.{fraction}", whole.replace(groups_digits, "")),
        None => text.replace(groups_digits, ""),
    };
    let number: f64 = plain.parse().ok()?;
    number.is_finite().then_some(number)
}

/// Such as `1,000`, which is one or a thousand.
pub(super) fn may_be_thousands(text: &str) -> bool {
    match text.split_once(['.', ',']) {
        Some((whole, rest)) => whole != "0" && rest.len() == 3 && rest.parse::<u16>().is_ok(),
        None => false,
    }
}

fn groups_digits(c: char) -> bool {
    c.is_whitespace() || c == '.' || c == ','
}

/// The last point or comma, if the text is a number.
pub(super) fn decimal_mark_in(text: &str) -> Option<char> {
    number(text)?;
    text.chars().rfind(|c| ['.', ','].contains(c))
}
