//! Sorts answers into kinds, so that the rare kinds can be sought out.

use std::collections::{BTreeSet, HashMap};

use crate::text::excerpt;

const FEW: usize = 16;

/// While an exercise has few answers each is a kind. With more, answers of one shape are a kind.
#[derive(Default)]
pub(crate) struct Kinds {
    answers: Vec<String>,
    shapes: HashMap<String, usize>,
}

impl Kinds {
    /// Kinds change when the answers turn out to be many, so note a batch before asking for its kinds.
    pub(crate) fn note(&mut self, answer: &str) {
        if self.are_few() && !self.answers.iter().any(|known| known == answer) {
            self.answers.push(answer.to_owned());
        }
    }

    pub(super) fn are_few(&self) -> bool {
        self.answers.len() <= FEW
    }

    pub(crate) fn of(&mut self, answer: &str) -> usize {
        if self.are_few() {
            return self
                .answers
                .iter()
                .position(|known| known == answer)
                .unwrap_or(FEW);
        }
        let (shape, next) = (shape(answer), self.shapes.len());
        match self.shapes.get(&shape) {
            Some(kind) => *kind,
            None if next < FEW => *self.shapes.entry(shape).or_insert(next),
            None => FEW,
        }
    }
}

/// The words that occur, with all numbers alike but for their sign and zero.
fn shape(answer: &str) -> String {
    fn blur(word: &str) -> &str {
        match word.contains(|c: char| c.is_ascii_digit()) {
            true if !word.contains(|c| matches!(c, '1'..='9')) => "0",
            true if word.starts_with('-') => "-1",
            true => "1",
            false => word,
        }
    }
    let words: BTreeSet<_> = excerpt(answer, 400).split_whitespace().map(blur).collect();
    Vec::from_iter(words).join(" ")
}

/// Takes from each group in turn, as many as its share, until `wanted` are taken.
pub(crate) fn in_turn<T>(
    groups: impl IntoIterator<Item = (usize, Vec<T>)>,
    wanted: usize,
) -> Vec<T> {
    let mut groups: Vec<_> = groups
        .into_iter()
        .map(|(share, items)| (share, items.into_iter()))
        .collect();
    let mut taken = Vec::new();
    while taken.len() < wanted && groups.iter().any(|(_, items)| items.len() > 0) {
        groups
            .iter_mut()
            .for_each(|(share, items)| taken.extend(items.take(*share)));
    }
    taken.truncate(wanted);
    taken
}
