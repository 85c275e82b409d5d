//! Sorts answers into kinds, so that the rare kinds can be sought out.

use std::collections::{BTreeSet, HashMap};

use crate::{text::excerpt, verdict::Answer};

/// Up to this many different answers count as few.
const FEW: usize = 16;
/// How many bytes of an answer decide its shape.
const START_OF_AN_ANSWER: usize = 400;

/// An answer without the statements that it repeats from its input. This decides its kind.
pub(crate) fn gist(answer: &Answer) -> String {
    without_statements(&answer.in_full())
}

/// The results of calls come with their statements, which would make every answer different.
pub(crate) fn without_statements(answer: &str) -> String {
    if !answer.starts_with(">>> ") {
        return answer.to_owned();
    }
    let is_result = |line: &&str| !line.starts_with(">>> ") && !line.starts_with("... ");
    answer.split_inclusive('\n').filter(is_result).collect()
}

/// Kinds are numbered in the order in which they turn up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind(usize);

impl Kind {
    /// Shared by all the answers that fit none of the first `FEW` kinds.
    const OTHER: Self = Self(FEW);
}

/// While an exercise has few different answers, each is a kind of its own. Once it has more,
/// answers with the same `shape` share a kind.
#[derive(Default)]
pub(crate) struct Kinds {
    answers: Vec<String>,
    shapes: HashMap<String, Kind>,
}

impl Kinds {
    /// The kinds change when the answers turn out to be many, so note a whole batch of answers
    /// before asking for their kinds.
    pub(crate) fn note(&mut self, answer: &str) {
        if self.are_few() && self.place_of(answer).is_none() {
            self.answers.push(answer.to_owned());
        }
    }

    pub(super) fn are_few(&self) -> bool {
        self.answers.len() <= FEW
    }

    pub(crate) fn of(&mut self, answer: &str) -> Kind {
        if self.are_few() {
            return self.place_of(answer).map_or(Kind::OTHER, Kind);
        }
        let shape = shape(answer);
        if self.shapes.len() >= FEW && !self.shapes.contains_key(&shape) {
            return Kind::OTHER;
        }
        let next = Kind(self.shapes.len());
        *self.shapes.entry(shape).or_insert(next)
    }

    fn place_of(&self, answer: &str) -> Option<usize> {
        self.answers.iter().position(|known| known == answer)
    }
}

/// The different words in an answer, with each number reduced to its sign.
fn shape(answer: &str) -> String {
    let start = excerpt(answer, START_OF_AN_ANSWER);
    let words: BTreeSet<_> = start.split_whitespace().map(sign_or_word).collect();
    Vec::from_iter(words).join(" ")
}

fn sign_or_word(word: &str) -> &str {
    let is_number = word.contains(|c: char| c.is_ascii_digit());
    let is_zero = !word.contains(|c| matches!(c, '1'..='9'));
    if !is_number {
        word
    } else if is_zero {
        "0"
    } else if word.trim_start_matches(['[', '(', '{']).starts_with('-') {
        "-1"
    } else {
        "1"
    }
}
