//! Which exercises a file's path points at.

use super::attempts::Item;
use crate::class::intake::catalogue::Catalogue;

pub(super) struct Label {
    pub(super) exercises: Vec<usize>,
    /// By the file's own name, which weighs more than a folder's.
    pub(super) is_own: bool,
}

impl Label {
    /// The file's own name decides, else the nearest folder that names one exercise.
    pub(super) fn of(item: &Item, student: &str, catalogue: &Catalogue) -> Self {
        // The innermost name that points at any exercise, and those that it may mean.
        let mut inner_name = item.stem();
        let mut possible = catalogue.named_by(student, inner_name);
        if possible.len() == 1 {
            return Self {
                exercises: possible,
                is_own: true,
            };
        }
        for folder in item.folders().iter().rev() {
            let mut named = catalogue.named_by(student, folder);
            if possible.len() > 1 {
                // `week-1/sum.py`, when each week has a sum.
                let together = catalogue.named_in(&format!("{folder} {inner_name}"));
                if let [exercise] = together[..] {
                    named.push(exercise);
                }
                named.dedup();
                named.retain(|exercise| possible.contains(exercise));
            }
            if named.len() == 1 {
                return Self {
                    exercises: named,
                    is_own: false,
                };
            }
            if named.len() > 1 && possible.is_empty() && catalogue.is_exercise(folder) {
                inner_name = folder;
                possible = named;
            }
        }
        Self {
            is_own: !possible.is_empty(),
            exercises: possible,
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.exercises.is_empty()
    }

    pub(super) fn is_only(&self, exercise: usize) -> bool {
        self.exercises == [exercise]
    }

    /// Whether it points at no other exercise.
    pub(super) fn allows(&self, exercise: usize) -> bool {
        self.exercises.iter().all(|&named| named == exercise)
    }
}
