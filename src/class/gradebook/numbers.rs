//! Numbers as grade sheets write them, with a decimal point or a decimal comma.

/// Reads `8.5`, `8,5` and `1.000,00`.
pub(super) fn number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let whole = whole.replace(groups_digits, "");
    let number: f64 = format!("{whole}.{fraction}").parse().ok()?;
    number.is_finite().then_some(number)
}

fn groups_digits(c: char) -> bool {
    c.is_whitespace() || c == '.' || c == ','
}

/// The last point or comma, if the text is a number.
pub(super) fn decimal_mark_in(text: &str) -> Option<char> {
    number(text)?;
    text.chars().rfind(|c| ['.', ','].contains(c))
}
