//! One student's files, with what their paths and their code say about them.

use std::collections::BTreeSet;

use super::{attempts::Item, code::Code, label::Label};
use crate::{class::intake::catalogue::Catalogue, text::clean};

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
        for file in 0..items.len() {
            if (0..catalogue.graded).any(|it| submission.is_whole_program(file, it)) {
                submission.code.let_header_start(file);
            }
        }
        submission
    }

    /// Whether it is a header that the exercise's driver takes, with no source file to go with it.
    fn is_whole_program(&self, header: usize, exercise: usize) -> bool {
        let item = &self.items[header];
        let languages = self.catalogue.languages_driving(item.name(), exercise);
        let is_usable = item.content.is_ok() && !item.is_empty;
        if languages.is_empty() || !is_usable || !self.is_for(header, exercise) {
            return false;
        }
        let goes_with_it = |&source: &usize| {
            let other = &self.items[source];
            let is_tied = self.code.are_tied(source, header);
            let is_for_it = self.is_for(source, exercise) && other.attempt >= item.attempt;
            let is_unnamed_part = self.labels[source].is_blank() && is_tied;
            languages.iter().any(|it| it.owns(other.name()))
                && (is_for_it || is_unnamed_part)
                && (is_tied || !self.is_copy_of_driver(other, exercise))
        };
        !self.code.sources.iter().any(goes_with_it)
    }

    fn is_copy_of_driver(&self, item: &Item, exercise: usize) -> bool {
        let Some(text) = item.content.as_ref().ok().and_then(|it| clean(it).ok()) else {
            return false;
        };
        let mut driver = self.catalogue.exercise(exercise).driver.iter();
        driver.any(|(_, given)| given.text().is_ok_and(|given| given == text))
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
                let name = self.items[helper].name();
                let is_driven =
                    |&it: &usize| !self.catalogue.languages_driving(name, it).is_empty();
                let is_code =
                    self.code.sources.contains(&helper) || label.exercises.iter().any(is_driven);
                if label.is_own && is_code {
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
