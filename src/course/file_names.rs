//! Works out which exercise a student's file name means.

use super::Exercise;
use crate::text::{fold_name, without_accents, word_spans};

/// An exercise whose name occurs in a file's name.
struct Mention<'a> {
    exercise: &'a Exercise,
    /// The longest of its names that occurs, folded.
    name: String,
}

/// The exercises that a file or folder name points at, as a whole or by words within it.
pub(crate) fn exercises_named_in<'a>(exercises: &[&'a Exercise], name: &str) -> Vec<&'a Exercise> {
    let words = Words::of(name);
    let mut mentions = Vec::new();
    for &exercise in exercises {
        let names = exercise.names().map(fold_name);
        let occurring = names.filter(|name| words.spell(name));
        if let Some(name) = occurring.max_by_key(String::len) {
            mentions.push(Mention { exercise, name });
        }
    }
    let mut named = Vec::new();
    for mention in &mentions {
        // `sum-of-squares.py` is not also `sum`, but `knight-queens.py` is both.
        if !mentions.iter().any(|other| mention.is_part_of(other)) {
            named.push(mention.exercise);
        }
    }
    named
}

impl Mention<'_> {
    fn is_part_of(&self, other: &Self) -> bool {
        other.name != self.name && other.name.contains(&self.name)
    }
}

/// The words of a file's name, folded.
pub(super) struct Words(Vec<String>);

impl Words {
    pub(super) fn of(name: &str) -> Self {
        let name = without_accents(name);
        let spans = word_spans(&name).into_iter();
        Self(spans.map(|span| fold_name(&name[span])).collect())
    }

    /// Whether some of them in a row spell `name`.
    pub(super) fn spell(&self, name: &str) -> bool {
        (0..self.0.len()).any(|start| first_words_spell(&self.0[start..], name))
    }
}

fn first_words_spell(words: &[String], name: &str) -> bool {
    let mut rest = name;
    for word in words {
        match rest.strip_prefix(word.as_str()) {
            Some("") => return true,
            Some(shorter) => rest = shorter,
            None => return false,
        }
    }
    false
}
