//! A Dodona exercise while its tests are read.

use std::collections::BTreeMap;

use crate::{
    import::{exercise::Imported, paths::join, source::SourceTree},
    text::counted,
};

pub(super) struct Draft<'a> {
    pub(super) source: &'a SourceTree,
    folder: &'a str,
    pub(super) exercise: Imported,
    /// How many tests are left out for each reason.
    dropped: BTreeMap<String, usize>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(source: &'a SourceTree, folder: &'a str) -> Self {
        Self {
            source,
            folder,
            exercise: Imported::new(source.name_of(folder)),
            dropped: BTreeMap::new(),
        }
    }

    /// The path from the source of a file in the exercise's evaluation folder.
    pub(super) fn evaluation_path(&self, name: &str) -> String {
        let evaluation = join(self.folder, "evaluation");
        join(&evaluation, name.trim_start_matches("./"))
    }

    /// The folder with the files that a program finds when it runs.
    pub(super) fn workdir(&self) -> String {
        join(self.folder, "workdir")
    }

    pub(super) fn drop_test(&mut self, reason: impl ToString) {
        *self.dropped.entry(reason.to_string()).or_default() += 1;
    }

    /// The exercise, with one note for all the tests that were dropped for the same reason.
    pub(super) fn finish(mut self) -> Imported {
        for (reason, count) in self.dropped {
            let tests = counted(count, "test", "tests");
            self.exercise.leave_out(format!("{tests}: {reason}"));
        }
        self.exercise
    }
}
