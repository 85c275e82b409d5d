//! Orders and matches names the way people do.

use std::{cmp::Ordering, ops::Range};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A name that is less alike than this, from 0 to 1, is not suggested.
const LEAST_LIKENESS: f64 = 0.75;

/// `case-2` before `case-10`, folder by folder.
pub(crate) fn natural_order(a: &str, b: &str) -> Ordering {
    for (part_a, part_b) in a.split('/').zip(b.split('/')) {
        let order = natord::compare_ignore_case(part_a, part_b).then(part_a.cmp(part_b));
        if order.is_ne() {
            return order;
        }
    }
    a.len().cmp(&b.len())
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
    let mut nearest = None;
    let mut best = LEAST_LIKENESS;
    for name in candidates {
        let likeness = strsim::jaro_winkler(&typed, &name.to_lowercase());
        if likeness > LEAST_LIKENESS && likeness >= best {
            nearest = Some(name);
            best = likeness;
        }
    }
    nearest
}

/// Where the words of a name are: split at punctuation, around digits and inside camelCase.
pub(crate) fn word_spans(name: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut previous = ' ';
    for (at, c) in name.char_indices() {
        if c.is_alphanumeric() {
            let end = at + c.len_utf8();
            match words.last_mut() {
                Some(word) if continues_word(previous, c) => word.end = end,
                _ => words.push(at..end),
            }
        }
        previous = c;
    }
    words
}

fn continues_word(previous: char, next: char) -> bool {
    let is_hump = previous.is_lowercase() && next.is_uppercase();
    previous.is_alphanumeric() && previous.is_numeric() == next.is_numeric() && !is_hump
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
