//! One student's files, with what their paths and their code say about them.

use std::collections::BTreeSet;

use super::{attempts::Item, code::Code, label::Label};
use crate::class::intake::catalogue::Catalogue;

pub(super) struct Submission<'a> {
    pub(super) catalogue: &'a Catalogue<'a>,
    pub(super) items: &'a [Item],
    /// One for each item.
    pub(super) labels: Vec<Label>,
    pub(super) code: Code<'a>,
}

impl<'a> Submission<'a> {
    pub(super) fn new(items: &'a [Item], student: &str, catalogue: &'a Catalogue<'a>) -> Self {
        let labels = items.iter().map(|item| Label::of(item, student, catalogue));
        let mut submission = Self {
            catalogue,
            items,
            labels: labels.collect(),
            code: Code::read(items, catalogue),
        };
        if catalogue.graded > 1 {
            submission.label_mains_by_their_helpers();
        }
        submission
    }

    /// A `main.py` that imports `knight` is for that exercise.
    fn label_mains_by_their_helpers(&mut self) {
        for &main in &self.code.mains {
            if !self.labels[main].is_blank() || self.items[main].is_test() {
                continue;
            }
            let mut named = BTreeSet::new();
            for helper in self.code.files_of(main, &|_| false) {
                let label = &self.labels[helper];
                if label.is_own && self.code.sources.contains(&helper) {
                    named.extend(label.exercises.iter().copied());
                }
            }
            if named.len() == 1 {
                self.labels[main].exercises = Vec::from_iter(named);
            }
        }
    }

    pub(super) fn is_for(&self, file: usize, exercise: usize) -> bool {
        let label = &self.labels[file];
        if label.is_blank() {
            self.catalogue.fallback == Some(exercise) && !self.items[file].is_foreign
        } else {
            label.is_only(exercise)
        }
    }

    /// The files of the program that starts in `main`, taken as an answer to `exercise`.
    pub(super) fn program_files(&self, main: usize, exercise: usize) -> BTreeSet<usize> {
        let may_join = |file: usize| self.labels[file].allows(exercise);
        self.code.files_of(main, &may_join)
    }
}
