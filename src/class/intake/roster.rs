//! The teacher's list of who should have handed in, to be searched by id or by name.

use std::{collections::HashMap, path::Path};

use crate::{
    class::roster::{self, Entry},
    text::fold_name,
};

#[derive(Default)]
pub(super) struct Roster {
    pub(super) entries: Vec<Entry>,
    pub(super) by_id: Index,
    /// By the whole name, started at any of its words.
    pub(super) by_name: Index,
    /// By a single word of the name.
    pub(super) by_word: Index,
}

impl Roster {
    pub(super) fn read(path: &Path) -> anyhow::Result<Self> {
        let mut roster = Self::default();
        for entry in roster::read(path)? {
            roster.add(entry);
        }
        Ok(roster)
    }

    fn add(&mut self, entry: Entry) {
        let index = self.entries.len();
        for id in &entry.ids {
            self.by_id.add(fold_name(id), index);
        }
        let words: Vec<_> = entry.name.split_whitespace().map(fold_name).collect();
        for start in 0..words.len() {
            let turned = words[start..].concat() + &words[..start].concat();
            self.by_name.add(turned, index);
        }
        for word in words {
            self.by_word.add(word, index);
        }
        self.entries.push(entry);
    }

    pub(super) fn lists(&self, name: &str) -> bool {
        !self.by_name.find(name).is_empty()
    }
}

/// Finds the indexes of entries, whatever the capitals, accents and punctuation.
#[derive(Default)]
pub(super) struct Index(HashMap<String, Vec<usize>>);

impl Index {
    fn add(&mut self, folded: String, entry: usize) {
        if folded.is_empty() {
            return;
        }
        let entries = self.0.entry(folded).or_default();
        if entries.last() != Some(&entry) {
            entries.push(entry);
        }
    }

    pub(super) fn find(&self, text: &str) -> &[usize] {
        self.0.get(&fold_name(text)).map_or(&[], Vec::as_slice)
    }
}
