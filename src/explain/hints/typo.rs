//! A fixed word of the answer, with one letter wrong.

use std::ops::Range;

use super::{Hint, Mismatch, has_word};
use crate::compare::words;

const MOST_TYPOS: usize = 2;
/// In a shorter answer, another letter may well be another answer.
const LETTERS_PER_TYPO: usize = 5;
const WORD_LENGTHS: Range<usize> = 3..40;

pub(super) fn diagnose(mismatch: &Mismatch) -> Option<Hint> {
    if words(mismatch.expected).count() != words(mismatch.output).count() {
        return None;
    }
    let letters = mismatch.expected.matches(char::is_alphabetic).count();
    let most_typos = MOST_TYPOS.min(letters / LETTERS_PER_TYPO);
    let mut typos = Vec::new();
    for (expected, written) in words(mismatch.expected).zip(words(mismatch.output)) {
        if mismatch.rules.piece_matches(expected, written) {
            continue;
        }
        if typos.len() == most_typos || !is_typo(mismatch, expected, written) {
            return None;
        }
        typos.push(Hint::Typo {
            written: written.to_owned(),
            expected: expected.to_owned(),
        });
    }
    typos.into_iter().next()
}

fn is_typo(mismatch: &Mismatch, expected: &str, written: &str) -> bool {
    let are_words = is_spelled(expected) && is_spelled(written) && has_word(expected);
    if !are_words || !WORD_LENGTHS.contains(&expected.chars().count()) {
        return false;
    }
    // A word that the program computes from words in the input is not mistyped but wrong.
    let may_be_computed =
        mismatch.input.contains(char::is_alphabetic) && !is_in_other_answer(mismatch, expected);
    // A letter in front can turn a word into its opposite.
    let differs_in_front = expected.ends_with(written) || written.ends_with(expected);
    if may_be_computed || differs_in_front || is_in_other_answer(mismatch, written) {
        return false;
    }
    strsim::osa_distance(expected, written) == 1
}

/// Only letters, with perhaps punctuation around them.
fn is_spelled(word: &str) -> bool {
    let bare = word.trim_matches(|c: char| c.is_ascii_punctuation());
    bare.chars().all(char::is_alphabetic)
}

fn is_in_other_answer(mismatch: &Mismatch, word: &str) -> bool {
    mismatch
        .other_answers()
        .flat_map(words)
        .any(|other| other == word)
}
