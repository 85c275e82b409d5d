//! Decides which characters of two lines are marked as different.

use std::collections::HashSet;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{Window, align::is_mostly_equal};
use crate::compare::{Mode, NumberedLine, Rules, words};

/// Lines with no more different characters than this are rows of symbols, such as pins.
const FEW_SYMBOLS: usize = 4;

/// The part of each line around their first difference, with the differences marked.
pub(super) fn marked_windows(
    rules: &Rules,
    expected: NumberedLine,
    output: NumberedLine,
) -> (Window, Window) {
    let (wanted_at, got_at) = first_differing_characters(rules, expected.text, output.text);
    let mut wanted = Window::around(expected, wanted_at);
    let mut got = Window::around(output, got_at);
    mark_differences(rules, &mut wanted, &mut got);
    (wanted, got)
}

/// Where each of two lines parts from the other, past any words that the rules accept.
fn first_differing_characters(rules: &Rules, wanted: &str, got: &str) -> (usize, usize) {
    let mut wanted_start = 0;
    let mut got_start = 0;
    if is_lenient(rules) {
        for (wanted_word, got_word) in words(wanted).zip(words(got)) {
            if !rules.piece_matches(wanted_word, got_word) {
                break;
            }
            wanted_start = end_of(wanted_word, wanted);
            got_start = end_of(got_word, got);
        }
    }
    let (wanted_accepted, wanted_rest) = wanted.split_at(wanted_start);
    let (got_accepted, got_rest) = got.split_at(got_start);
    let pairs = wanted_rest.chars().zip(got_rest.chars());
    let shared = pairs.take_while(|(a, b)| a == b).count();
    (
        wanted_accepted.chars().count() + shared,
        got_accepted.chars().count() + shared,
    )
}

/// Whether the rules may accept a start of a line that is not the expected one to the letter.
fn is_lenient(rules: &Rules) -> bool {
    let only_the_mode = Rules {
        mode: rules.mode,
        ignore_blank_lines: rules.ignore_blank_lines,
        ..Rules::default()
    };
    rules.mode == Mode::Tokens || *rules != only_the_mode
}

/// The byte at which `word`, a slice of `line`, ends in it.
fn end_of(word: &str, line: &str) -> usize {
    word.as_ptr().addr() - line.as_ptr().addr() + word.len()
}

fn mark_differences(rules: &Rules, wanted: &mut Window, got: &mut Window) {
    let old = folded(rules, &wanted.chars);
    let new = folded(rules, &got.chars);
    if is_read_by_position(&old, &new, wanted.line_length == got.line_length) {
        for at in 0..old.len().max(new.len()) {
            if old.get(at) != new.get(at) {
                wanted.mark(at..at + 1);
                got.mark(at..at + 1);
            }
        }
    } else if old.ends_with(&new) {
        wanted.mark(0..old.len() - new.len());
    } else if new.ends_with(&old) {
        got.mark(0..new.len() - old.len());
    } else {
        for edit in capture_diff_slices(Algorithm::Myers, &old, &new) {
            if edit.tag() != DiffTag::Equal {
                wanted.mark(edit.old_range());
                got.mark(edit.new_range());
            }
        }
    }
}

/// In a row of pins, a shortest edit shifts the row; a reader wants the pins that differ.
fn is_read_by_position(old: &[char], new: &[char], equally_long: bool) -> bool {
    let symbols: HashSet<_> = old.iter().chain(new).collect();
    let is_row_of_symbols = symbols.len() <= FEW_SYMBOLS;
    if equally_long {
        return is_row_of_symbols || is_mostly_equal(old, new);
    }
    let spaces_line_up = old.iter().zip(new).all(|(&a, &b)| (a == ' ') == (b == ' '));
    is_row_of_symbols && spaces_line_up
}

/// Folds case one character for one, so that positions stay as they are.
fn folded(rules: &Rules, chars: &[char]) -> Vec<char> {
    let mut folded = Vec::with_capacity(chars.len());
    for &c in chars {
        let first = rules.fold_case(&c.to_string()).chars().next();
        folded.push(first.unwrap_or(c));
    }
    folded
}
