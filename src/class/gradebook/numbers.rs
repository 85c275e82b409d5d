//! Numbers as grade sheets write them, with a decimal point or a decimal comma.

use unicode_normalization::UnicodeNormalization;

/// Reads `8.5`, `8,5` and `1.000,00`.
pub(super) fn number(text: &str) -> Option<f64> {
    // Excel's way to keep a number as text.
    let text: String = text.trim_start_matches('\'').nfkc().collect();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_however_it_is_written() {
        for text in [
            "1200",
            "1,200.00",
            "1.200,0",
            "1\u{a0}200",
            "'1200",
            "12E+02",
            "１２００．０",
        ] {
            assert_eq!(number(text), Some(1200.0), "{text}");
        }
        for text in ["", "-", "EX", "NaN", "inf", "#DIV/0!"] {
            assert_eq!(number(text), None, "{text}");
        }
    }
}
