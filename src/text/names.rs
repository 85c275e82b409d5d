//! Orders and matches names the way people do.

use std::{cmp::Ordering, ops::Range};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// `case-2` before `case-10`, folder by folder.
pub(crate) fn natural_order(a: &str, b: &str) -> Ordering {
    let parts = a.split('/').zip(b.split('/'));
    let mut orders = parts.map(|(a, b)| natord::compare_ignore_case(a, b).then_with(|| a.cmp(b)));
    orders
        .find(|order| order.is_ne())
        .unwrap_or_else(|| a.len().cmp(&b.len()))
}

pub(crate) fn without_accents(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// A name without its capitals, accents, spaces and punctuation.
pub(crate) fn fold_name(name: &str) -> String {
    without_accents(name)
        .to_lowercase()
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect()
}

/// The candidate that `typed` is probably a slip for.
pub(crate) fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let scored = candidates
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored
        .filter(|(score, _)| *score > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// Split at punctuation, between letters and digits, and inside camelCase.
pub(crate) fn word_spans(name: &str) -> Vec<Range<usize>> {
    let (mut words, mut previous) = (Vec::<Range<usize>>::new(), ' ');
    for (at, c) in name.char_indices() {
        let turns =
            previous.is_numeric() != c.is_numeric() || previous.is_lowercase() && c.is_uppercase();
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if previous.is_alphanumeric() && !turns => word.end = at + c.len_utf8(),
            _ => words.push(at..at + c.len_utf8()),
        }
        previous = c;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value_within_each_folder() {
        let mut names = ["a-b", "case-10", "a/z", "Case-9", "case-2", "a"];
        names.sort_by(|a, b| natural_order(a, b));
        assert_eq!(names, ["a", "a/z", "a-b", "case-2", "Case-9", "case-10"]);
    }

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(nearest("pionts", ["points", "prompts"]), Some("points"));
        assert_eq!(nearest("zebra", ["points", "prompts"]), None);
    }
}
