//! Students' ids, as Excel and the platforms change them.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

/// These come along when an id is copied from a web page.
const INVISIBLE: [char; 4] = ['\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}'];

/// What Excel leaves of a long number, and its errors.
static DESTROYED: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^(\d([.,]\d+)?e\+\d+|\d[.,]\d+e\d+|#n/[ab]|#.*[!?])$";
    Regex::new(pattern).expect("the pattern is valid")
});
/// Digits, perhaps in groups of three, and perhaps with `.0` or `,00` after them.
static WHOLE_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^(?<digits>\d+|\d{1,3}([., ]\d{3})+)([.,]00?)?$";
    Regex::new(pattern).expect("the pattern is valid")
});

/// One form for all the ways in which an id gets written: `012`, `12.0`, `#12` and `'012` give
/// `12`. It is empty for an id that is beyond repair, such as `1.23457E+11`.
pub(crate) fn comparable_id(id: &str) -> String {
    let visible: String = id.replace(INVISIBLE, "").nfkc().collect();
    let lowercase = visible.trim().to_lowercase();
    let bare = lowercase
        .trim_start_matches(['#', '\'', '=', '"'])
        .trim_end_matches('"')
        .trim();
    if DESTROYED.is_match(&lowercase) || DESTROYED.is_match(bare) {
        return String::new();
    }
    let Some(number) = WHOLE_NUMBER.captures(bare) else {
        return bare.to_owned();
    };
    let digits = number["digits"].replace(|c: char| !c.is_ascii_digit(), "");
    match digits.trim_start_matches('0') {
        "" => "0".to_owned(),
        significant => significant.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_an_id_has_one_form() {
        for id in ["12", " 0012 ", "12.0", "12,00", "#12", "'012", "=\"012\""] {
            assert_eq!(comparable_id(id), "12", "{id}");
        }
        for id in ["120000", "120.000", "120,000.00", "120\u{a0}000"] {
            assert_eq!(comparable_id(id), "120000", "{id}");
        }
        assert_eq!(comparable_id("#N0012"), "n0012");
        assert_eq!(comparable_id("000"), "0");
        assert_eq!(comparable_id("\u{200b}１２"), "12");
    }

    #[test]
    fn other_ids_stay_as_they_are() {
        for id in ["120", "1.2", "12e34", "0a1", "a.b@example.org"] {
            assert_eq!(comparable_id(id), id);
        }
    }

    #[test]
    fn a_destroyed_id_is_empty() {
        for id in ["1.23457E+11", "1,2E+11", "1E+11", "#####", "#N/A", "#REF!"] {
            assert_eq!(comparable_id(id), "", "{id}");
        }
    }
}
