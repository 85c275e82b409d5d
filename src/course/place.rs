//! Where an `exercise.toml` lies: finds the files that it names, and collects its faults.

use std::{ops::Range, path::Path, sync::Arc};

use toml::Spanned;

use super::{Checker, Content, Test, description::Description, listing::Listing};
use crate::text::{natural_order, toml_file::TomlFile};

pub(super) struct Place<'a> {
    pub(super) file: TomlFile<'a>,
    /// The course's folder, unless it is built in.
    pub(super) root: Option<&'a Path>,
    /// From `cases/`.
    pub(super) folder: &'a str,
    pub(super) on_disk: &'a Path,
    pub(super) faults: Vec<String>,
}

impl Place<'_> {
    pub(super) fn note_fault(&mut self, span: Range<usize>, title: &str, mend: &str) {
        self.faults.push(self.file.fault(span, title, mend));
    }

    /// An empty name turns off the checker from above.
    pub(super) fn checker(&mut self, named: &Spanned<String>) -> Option<Arc<Checker>> {
        if named.get_ref().is_empty() {
            return None;
        }
        Some(Arc::new(Checker {
            path: format!("cases/{}/{}", self.folder, named.get_ref()),
            files: self.files(named),
        }))
    }

    /// A driver's files are built side by side, so their names must differ.
    pub(super) fn driver(&mut self, paths: &[Spanned<String>]) -> Vec<(String, Content)> {
        let mut files: Vec<(String, Content)> = Vec::new();
        for path in paths {
            for (name, content) in self.files(path) {
                if files.iter().any(|(other, _)| *other == name) {
                    let title = format!("the driver has two files called {name}");
                    self.note_fault(path.span(), &title, "rename or remove one");
                }
                files.push((name, content));
            }
        }
        files
    }

    pub(super) fn description(
        &mut self,
        text: &Spanned<String>,
        test: Test,
    ) -> Option<Arc<Description>> {
        match Description::from_setting(text, &self.file) {
            Ok(description) if description.has_calls() == (test == Test::Calls) => {
                Some(Arc::new(description))
            }
            Ok(description) if description.has_calls() => {
                let title = "this describes calls, but the exercise tests a program";
                self.note_fault(text.span(), title, "add the line: test = \"calls\"");
                None
            }
            Ok(_) => {
                let title = "this describes lines of input, but the exercise tests calls";
                let mend = "describe a call, such as total(list 0..10 of -100..100)";
                self.note_fault(text.span(), title, mend);
                None
            }
            Err(faults) => {
                self.faults.extend(faults);
                None
            }
        }
    }

    /// The file that a setting names, or the files in the folder that it names.
    pub(super) fn files(&mut self, named: &Spanned<String>) -> Vec<(String, Content)> {
        let path = self.on_disk.join(named.get_ref());
        if path.is_file()
            && let Some(name) = path.file_name()
        {
            return vec![(name.to_string_lossy().into_owned(), Content::File(path))];
        }
        let Listing { mut files, faults } = Listing::of_folder(&path);
        if files.is_empty() {
            let title = format!("there is no file at {}", path.display());
            let mend = "give its path from this exercise.toml";
            self.note_fault(named.span(), &title, mend);
        }
        self.faults.extend(faults);
        files.sort_by(|(a, _), (b, _)| natural_order(a, b));
        files
    }
}
