//! A Dodona exercise while its tests are read.

use std::collections::BTreeMap;

use crate::{
    course::LanguageSigns,
    import::{
        exercise::{Imported, in_memory},
        paths::join,
        source::{NamedFile, SourceTree, has_path},
    },
    text::counted,
};

const DODONAS_FOLDER: &str = "/home/runner/workdir";

pub(super) struct Draft<'a> {
    pub(super) source: &'a SourceTree,
    folder: &'a str,
    /// Whether students hand in Python.
    pub(super) is_python: bool,
    pub(super) exercise: Imported,
    /// How many tests are left out for each reason.
    dropped: BTreeMap<String, usize>,
    /// The code of each Python module that cases import for their checks.
    modules: Vec<String>,
    checkers: Vec<String>,
    /// For each language, how a program in it is recognised.
    signs: BTreeMap<String, LanguageSigns>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(source: &'a SourceTree, folder: &'a str, is_python: bool) -> Self {
        Self {
            source,
            folder,
            is_python,
            modules: Vec::new(),
            checkers: Vec::new(),
            signs: BTreeMap::new(),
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

    pub(super) fn drop_tests(&mut self, count: usize, reason: impl ToString) {
        *self.dropped.entry(reason.to_string()).or_default() += count;
    }

    /// Notes something that is left out, once.
    pub(super) fn note(&mut self, note: &str) {
        if !self.exercise.left_out.iter().any(|earlier| earlier == note) {
            self.exercise.leave_out(note);
        }
    }

    /// Adds files to the working folder of one case. A file replaces an earlier one of its name.
    pub(super) fn give_files(&mut self, case: &str, files: Vec<NamedFile>) {
        for file in files {
            let own = self.exercise.case_data.entry(case.to_owned()).or_default();
            own.retain(|earlier| earlier.path != file.path);
            own.push(file);
        }
    }

    /// Puts Python code in the working folder. Returns the name by which it is imported.
    pub(super) fn add_module(&mut self, code: &str) -> String {
        module_name(place_among(&mut self.modules, code))
    }

    /// Adds a checker in Python. Returns its path from the exercise.
    pub(super) fn add_checker(&mut self, code: &str) -> String {
        checker_path(place_among(&mut self.checkers, code))
    }

    pub(super) fn add_signs(&mut self, language: &str, signs: &LanguageSigns) {
        let known = self.signs.entry(language.to_owned()).or_default();
        known.names.extend(signs.names.iter().cloned());
        known.texts.extend(signs.texts.iter().cloned());
    }

    /// Drops the cases that expect a path on Dodona's machine, which no right program prints here.
    fn drop_cases_bound_to_dodona(&mut self) {
        for case in std::mem::take(&mut self.exercise.cases) {
            let expected = case.expected.text();
            let is_bound = expected.is_ok_and(|text| text.contains(DODONAS_FOLDER));
            if is_bound {
                let reason = format!("it expects a path in Dodona's own {DODONAS_FOLDER}");
                self.drop_tests(1, reason);
            } else {
                self.exercise.cases.push(case);
            }
        }
    }

    fn fill_working_folders(&mut self) {
        let mut shared = self.source.under(&self.workdir());
        for (place, code) in self.modules.iter().enumerate() {
            shared.push(NamedFile::new(module_name(place) + ".py", in_memory(code)));
        }
        // A case with files of its own gets them in place of the shared ones, so it needs copies.
        for own in self.exercise.case_data.values_mut() {
            let mut rest = shared.clone();
            rest.retain(|file| !has_path(own, &file.path));
            own.append(&mut rest);
        }
        self.exercise.data = shared;
    }

    /// The exercise, with one note for all the tests that were dropped for the same reason.
    pub(super) fn finish(mut self) -> Imported {
        self.drop_cases_bound_to_dodona();
        self.fill_working_folders();
        for (place, code) in self.checkers.iter().enumerate() {
            self.exercise
                .files
                .push(NamedFile::new(checker_path(place), in_memory(code)));
        }
        if !self.signs.is_empty()
            && let Ok(translations) = toml::Value::try_from(&self.signs)
        {
            self.exercise.settings.set("translations", translations);
        }
        for (reason, count) in self.dropped {
            let tests = counted(count, "test", "tests");
            self.exercise.leave_out(format!("{tests}: {reason}"));
        }
        self.exercise
    }
}

/// The position of `code` in `known`, to which it is added if it is new.
fn place_among(known: &mut Vec<String>, code: &str) -> usize {
    if let Some(place) = known.iter().position(|earlier| earlier == code) {
        return place;
    }
    known.push(code.to_owned());
    known.len() - 1
}

fn checker_path(place: usize) -> String {
    format!("checkers/{}.py", place + 1)
}

fn module_name(place: usize) -> String {
    format!("checks_{}", place + 1)
}
