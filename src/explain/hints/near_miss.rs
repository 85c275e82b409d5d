//! The right answer, written slightly differently.

use std::{cmp::Ordering, collections::BTreeSet};

use super::{Hint, Mismatch, has_word, is_digit};
use crate::{
    compare::{is_blank, is_space, numbers::is_between_digits, words},
    messages::message,
    text::{inert, without_accents},
};

/// Each costs a comparison of the whole texts.
const MOST_SIGNS_TRIED: usize = 40;

/// A way in which a right answer can be written wrongly.
struct Slip {
    hint: Hint,
    /// Makes two texts equal that differ only by this slip.
    erase: fn(&str) -> String,
}

const SLIPS: [Slip; 5] = [
    Slip {
        hint: Hint::LetterCase,
        erase: str::to_lowercase,
    },
    Slip {
        hint: Hint::Accents,
        erase: without_accents,
    },
    Slip {
        hint: Hint::LeadingZeros,
        erase: without_leading_zeros,
    },
    Slip {
        hint: Hint::Punctuation,
        erase: without_punctuation,
    },
    Slip {
        hint: Hint::Spacing,
        erase: without_spaces,
    },
];

/// The fewest slips that explain the whole difference.
pub(super) fn slips(mismatch: &Mismatch) -> Option<Vec<Hint>> {
    let mut possible = Vec::from(SLIPS);
    possible.retain(|slip| !would_mislead(&slip.hint, mismatch));
    for combination in combinations(&possible) {
        let expected = erased(&combination, mismatch.expected);
        let output = erased(&combination, mismatch.output);
        if mismatch.rules.accepts_text(&expected, &output) {
            return Some(combination.iter().map(|slip| slip.hint.clone()).collect());
        }
    }
    None
}

fn would_mislead(hint: &Hint, mismatch: &Mismatch) -> bool {
    match hint {
        // In a row of symbols, the dots are the answer.
        Hint::Punctuation => !has_word(mismatch.expected),
        Hint::Spacing => regroups_digits(mismatch.expected, mismatch.output),
        _ => false,
    }
}

/// Every choice of one or more slips, the smallest first.
fn combinations(slips: &[Slip]) -> Vec<Vec<&Slip>> {
    let mut combinations = vec![Vec::new()];
    for slip in slips {
        for mut combination in combinations.clone() {
            combination.push(slip);
            combinations.push(combination);
        }
    }
    combinations.retain(|combination| !combination.is_empty());
    combinations.sort_by_key(Vec::len);
    combinations
}

fn erased(slips: &[&Slip], text: &str) -> String {
    let mut text = text.to_owned();
    for slip in slips {
        text = (slip.erase)(&text);
    }
    text
}

fn without_spaces(text: &str) -> String {
    text.replace(|c| c != '\n' && is_space(c), "")
}

/// Zeros after a decimal sign are kept, since they change the number.
fn without_leading_zeros(text: &str) -> String {
    let mut kept = String::new();
    for (at, c) in text.char_indices() {
        let is_in_number = kept.ends_with(|c| is_digit(c) || ".,".contains(c));
        let is_leading_zero = c == '0' && !is_in_number && text[at + 1..].starts_with(is_digit);
        if !is_leading_zero {
            kept.push(c);
        }
    }
    kept
}

/// Keeps what changes a number, and signs such as `<` that are an answer in themselves.
fn without_punctuation(text: &str) -> String {
    let mut kept = String::new();
    for (at, c) in text.char_indices() {
        let is_punctuation = match c {
            '.' | ',' | ':' => !is_between_digits(text, at),
            _ => "!?;'\"‘’“”".contains(c),
        };
        if !is_punctuation {
            kept.push(c);
        }
    }
    kept
}

/// `1 23` for `12 3` is other numbers, not other spacing. `123` only lacks a space.
fn regroups_digits(expected: &str, output: &str) -> bool {
    let (expected, output) = (
        without_leading_zeros(expected),
        without_leading_zeros(output),
    );
    !ends_of_numbers(&output).is_subset(&ends_of_numbers(&expected))
}

/// After how many of the text's digits each number ends.
fn ends_of_numbers(text: &str) -> BTreeSet<usize> {
    let mut ends = BTreeSet::new();
    let mut digits = 0;
    for run in runs_of_digits(text) {
        digits += run.len();
        ends.insert(digits);
    }
    ends
}

pub(super) fn runs_of_digits(text: &str) -> Vec<&str> {
    let runs = text.split(|c| !is_digit(c));
    runs.filter(|digits| !digits.is_empty()).collect()
}

/// Whether each wrong line answers with one character, and that is simply another one.
pub(super) fn is_other_character(mismatch: &Mismatch) -> bool {
    let (expected, output) = (mismatch.expected.trim(), mismatch.output.trim());
    if expected == output || expected.lines().count() != output.lines().count() {
        return false;
    }
    let mut lines = expected.lines().zip(output.lines());
    lines.all(|(wanted, got)| wanted == got || ends_in_other_character(wanted, got))
}

fn ends_in_other_character(expected: &str, output: &str) -> bool {
    let (label, wanted) = expected.rsplit_once(' ').unwrap_or(("", expected));
    let (written_label, got) = output.rsplit_once(' ').unwrap_or(("", output));
    let is_the_answer = label == written_label && (label.is_empty() || has_word(label));
    let are_characters = wanted.chars().count() == 1 && got.chars().count() == 1;
    let plain = |text: &str| without_accents(text).to_lowercase();
    is_the_answer && are_characters && plain(wanted) != plain(got)
}

/// A loop in C that also prints the end of its string.
pub(super) fn printed_nul(mismatch: &Mismatch) -> Option<Hint> {
    let rest = mismatch.output.replace('\0', "");
    let is_all_that_differs = mismatch.rules.accepts_text(mismatch.expected, &rest);
    (rest != mismatch.output && is_all_that_differs).then_some(Hint::PrintedNul)
}

/// One sign, such as `\` or a backspace, of which the output has more or fewer.
pub(super) fn one_sign(mismatch: &Mismatch) -> Option<Hint> {
    let Mismatch {
        expected, output, ..
    } = *mismatch;
    // In a row of symbols the signs are the answer, and a sign may change a number.
    let has_text = has_word(expected) || words(expected).all(|word| word.contains(is_digit));
    if !has_text || runs_of_digits(expected) != runs_of_digits(output) {
        return None;
    }
    let is_sign = |&c: &char| !c.is_alphanumeric() && !c.is_whitespace() && c != '-';
    let signs = BTreeSet::from_iter(expected.chars().chain(output.chars()).filter(is_sign));
    let sign = signs.into_iter().take(MOST_SIGNS_TRIED).find(|&sign| {
        let without = |text: &str| text.replace(sign, "");
        mismatch
            .rules
            .accepts_text(&without(expected), &without(output))
    })?;
    let (wanted, got) = (expected.matches(sign).count(), output.matches(sign).count());
    let sign = inert(&sign.to_string());
    let text = match got.cmp(&wanted) {
        Ordering::Greater => message!("hint-sign-too-often", sign),
        Ordering::Less => message!("hint-sign-too-seldom", sign),
        Ordering::Equal => return None,
    };
    Some(Hint::found(
        "one_sign",
        text,
        message!("headline-one-sign"),
        None,
    ))
}

/// The right words, on other lines.
pub(super) fn line_layout(mismatch: &Mismatch) -> Option<Hint> {
    let ran_together = mismatch.expected.trim().replace('\n', "") == mismatch.output.trim();
    if !ran_together && !words(mismatch.expected).eq(words(mismatch.output)) {
        return None;
    }
    let filled_lines = |text| mismatch.rules.lines(text).filter(|line| !is_blank(line));
    if filled_lines(mismatch.expected).eq(filled_lines(mismatch.output)) {
        Some(Hint::BlankLines)
    } else {
        Some(Hint::LineBreaks)
    }
}

/// Every character that differs looks like the expected one. The hint names the first.
pub(super) fn look_alike(mismatch: &Mismatch) -> Option<Hint> {
    let wanted = mismatch.expected.trim_end();
    let got = mismatch.output.trim_end();
    if wanted.chars().count() != got.chars().count() {
        return None;
    }
    let mut first = None;
    for (expected, written) in wanted.chars().zip(got.chars()) {
        if expected == written {
            continue;
        }
        if shape(expected) != shape(written) {
            return None;
        }
        first.get_or_insert(Hint::LookAlike { written, expected });
    }
    first
}

fn shape(c: char) -> String {
    unicode_security::skeleton(&c.to_string()).collect()
}
