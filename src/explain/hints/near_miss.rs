//! The right answer, written slightly differently.

use super::{Hint, Mismatch, has_word};
use crate::{
    compare::{is_space, words},
    text::without_accents,
};

type Eraser = fn(&str) -> String;

/// Each slip with a function that erases it from a text.
const SLIPS: [(Hint, Eraser); 4] = [
    (Hint::LetterCase, str::to_lowercase),
    (Hint::Accents, without_accents),
    (Hint::Punctuation, without_punctuation),
    (Hint::Spacing, without_spaces),
];

/// The fewest slips that explain the whole difference.
pub(super) fn slips(mismatch: &Mismatch) -> Option<Vec<Hint>> {
    let Mismatch {
        rules,
        expected,
        output,
        ..
    } = *mismatch;
    let mut subsets: Vec<u8> = (1..1 << SLIPS.len()).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    for subset in subsets {
        let chosen = || {
            SLIPS
                .into_iter()
                .enumerate()
                .filter(move |(bit, _)| subset & (1 << bit) != 0)
                .map(|(_, slip)| slip)
        };
        let erase = |text: &str| chosen().fold(text.to_owned(), |text, (_, eraser)| eraser(&text));
        let hints: Vec<_> = chosen().map(|(hint, _)| hint).collect();
        let misleading = hints.contains(&Hint::Punctuation) && !has_word(expected)
            || hints.contains(&Hint::Spacing) && regroups_digits(expected, output);
        if !misleading && rules.accepts_text(&erase(expected), &erase(output)) {
            return Some(hints);
        }
    }
    None
}

pub(super) fn diagnose(mismatch: &Mismatch) -> Vec<Hint> {
    let Mismatch {
        rules,
        expected,
        output,
        ..
    } = *mismatch;
    if let Some(hints) = slips(mismatch) {
        return hints;
    }
    if words(expected).eq(words(output)) {
        let filled = |text| {
            rules
                .lines(text)
                .filter(|line| words(line).next().is_some())
        };
        return vec![if filled(expected).eq(filled(output)) {
            Hint::BlankLines
        } else {
            Hint::LineBreaks
        }];
    }
    look_alike(mismatch)
        .or_else(|| typo(mismatch))
        .into_iter()
        .collect()
}

fn without_spaces(text: &str) -> String {
    text.chars()
        .filter(|&c| c == '\n' || !is_space(c))
        .collect()
}

/// Keeps what changes a number, and signs such as `<` that are an answer in themselves.
fn without_punctuation(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let digit_at = |at: Option<usize>| {
        at.and_then(|at| chars.get(at))
            .is_some_and(char::is_ascii_digit)
    };
    let is_punctuation = |at: usize| match chars[at] {
        '.' | ',' | ':' => !(digit_at(at.checked_sub(1)) && digit_at(Some(at + 1))),
        c => "!?;'\"‘’“”".contains(c),
    };
    (0..chars.len())
        .filter(|&at| !is_punctuation(at))
        .map(|at| chars[at])
        .collect()
}

/// `1 23` for `12 3` is other numbers, not other spacing.
fn regroups_digits(expected: &str, output: &str) -> bool {
    let numbers = |text| {
        str::split(text, |c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
            .collect::<Vec<_>>()
    };
    let (wanted, got) = (numbers(expected), numbers(output));
    wanted != got && !(got.len() == 1 && wanted.len() > 1)
}

fn look_alike(mismatch: &Mismatch) -> Option<Hint> {
    let (expected, output) = (mismatch.expected.trim_end(), mismatch.output.trim_end());
    if expected.chars().count() != output.chars().count() {
        return None;
    }
    let shape =
        |c: char| unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).collect::<String>();
    let mut differences = expected
        .chars()
        .zip(output.chars())
        .filter(|(wanted, got)| wanted != got)
        .peekable();
    let &(expected, written) = differences.peek()?;
    differences
        .all(|(wanted, got)| shape(wanted) == shape(got))
        .then_some(Hint::LookAlike { written, expected })
}

fn typo(mismatch: &Mismatch) -> Option<Hint> {
    let (wanted, got): (Vec<_>, Vec<_>) = (
        words(mismatch.expected).collect(),
        words(mismatch.output).collect(),
    );
    let differing: Vec<_> = wanted
        .iter()
        .zip(&got)
        .filter(|(a, b)| !mismatch.rules.piece_matches(a, b))
        .collect();
    let letters = mismatch
        .expected
        .chars()
        .filter(|c| c.is_alphabetic())
        .count();
    if wanted.len() != got.len() || differing.len() > 2 || letters < 5 * differing.len() {
        return None;
    }
    let is_slip = |expected: &str, written: &str| {
        let spelled = |word: &str| {
            word.trim_matches(|c: char| c.is_ascii_punctuation())
                .chars()
                .all(char::is_alphabetic)
        };
        // A word that the program computes from words in the input is not mistyped but wrong.
        let fixed = !mismatch.input.contains(char::is_alphabetic)
            || mismatch
                .other_answers()
                .any(|answer| words(answer).any(|word| word == expected));
        spelled(expected) && spelled(written) && fixed && has_word(expected)
            && (3..40).contains(&expected.chars().count())
            && strsim::osa_distance(expected, written) == 1
            // A letter in front can turn a word into its opposite.
            && !expected.ends_with(written) && !written.ends_with(expected)
            && !mismatch.other_answers().any(|answer| words(answer).any(|word| word == written))
    };
    let (expected, written) = differing.first()?;
    differing
        .iter()
        .all(|(a, b)| is_slip(a, b))
        .then(|| Hint::Typo {
            written: written.to_string(),
            expected: expected.to_string(),
        })
}
