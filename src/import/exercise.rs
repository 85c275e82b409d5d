//! An exercise on its way in, whatever its format.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::{names::legal, overrides::Overrides, source::NamedFile};
use crate::{
    calls::RUN_PROGRAM,
    course::{Content, EXPECTED, EXPECTED_FILES, INPUT, translated_name},
    verdict::Verdict,
};

/// A folder of the source that is meant as an exercise.
pub(super) struct Found {
    pub(super) folder: String,
    /// The error says why nothing of it can be imported.
    pub(super) exercise: Result<Imported>,
}

/// An exercise as a reader delivers it. Names need not be legal or distinct: that is done later.
#[derive(Default)]
pub(super) struct Imported {
    /// With its chapter folders; see `SourceTree::name_of`.
    pub(super) id: String,
    /// The exercise's own exercise.toml, with its `title`. `layout` adds `data`.
    pub(super) settings: Overrides,
    /// The settings for folders of cases, by their path from the exercise.
    pub(super) groups: BTreeMap<String, Overrides>,
    pub(super) cases: Vec<Case>,
    /// Statements, their pictures and checkers, by their path from the exercise.
    pub(super) files: Vec<NamedFile>,
    /// What a program finds in its working folder.
    pub(super) data: Vec<NamedFile>,
    /// What some cases get in place of `data`, by the case's name.
    pub(super) case_data: BTreeMap<String, Vec<NamedFile>>,
    pub(super) solutions: Vec<Solution>,
    /// What is not carried over, each with its reason.
    pub(super) left_out: Vec<String>,
}

pub(super) struct Case {
    /// With its groups, as in `secret/big`.
    pub(super) name: String,
    pub(super) input: Content,
    pub(super) expected: Content,
    /// Whatever else lies in its folder, such as stdin.txt.
    pub(super) files: Vec<NamedFile>,
    pub(super) settings: Overrides,
}

impl Case {
    pub(super) fn new(name: String, input: Content, expected: Content) -> Self {
        Self {
            name,
            input,
            expected,
            files: Vec::new(),
            settings: Overrides::default(),
        }
    }

    pub(super) fn of_calls(name: String, input: &str, expected: &str) -> Self {
        let mut case = Self::new(name, in_memory(input), in_memory(expected));
        case.settings.set("test", "calls");
        case
    }

    /// Only meaningful until `share_settings` has moved that setting up.
    pub(super) fn is_calls(&self) -> bool {
        self.settings.get("test").is_some()
    }

    fn starts_with_program(&self) -> bool {
        self.is_calls()
            && self
                .input
                .text()
                .is_ok_and(|text| text.starts_with(RUN_PROGRAM))
    }

    pub(super) fn set_arguments(&mut self, arguments: Vec<String>) {
        if !arguments.is_empty() {
            self.settings.set("arguments", arguments);
        }
    }

    /// The program must write these files. The last of a name counts.
    pub(super) fn expect_files(&mut self, files: Vec<NamedFile>) -> Result<()> {
        let mut by_name = BTreeMap::new();
        for NamedFile { path, content } in files {
            let path = path.trim_start_matches("./").to_owned();
            let is_plain = path.split('/').all(|part| legal(part) == part);
            ensure!(is_plain, "a written file cannot be called `{path}` here");
            by_name.insert(path, content);
        }
        if !by_name.is_empty() {
            self.settings
                .set("output_files", Vec::from_iter(by_name.keys().cloned()));
        }
        for (path, content) in by_name {
            self.files
                .push(NamedFile::new(path, content).moved_into(EXPECTED_FILES));
        }
        Ok(())
    }

    pub(super) fn add_translation(&mut self, language: &str, input: &str, expected: &str) {
        for (name, text) in [(INPUT, input), (EXPECTED, expected)] {
            self.files.push(NamedFile::new(
                translated_name(name, language),
                in_memory(text),
            ));
        }
    }
}

pub(super) struct Solution {
    pub(super) verdict: Verdict,
    /// Paths from the verdict's folder: one file, or several in one folder.
    pub(super) files: Vec<NamedFile>,
}

impl Imported {
    pub(super) fn new(id: String) -> Self {
        Self {
            id,
            ..Self::default()
        }
    }

    /// Notes something that is not carried over, with its reason.
    pub(super) fn leave_out(&mut self, note: impl Into<String>) {
        self.left_out.push(note.into());
    }

    pub(super) fn add_right_solution(&mut self, file: NamedFile) {
        self.solutions.push(Solution {
            verdict: Verdict::Accepted,
            files: vec![file],
        });
    }

    pub(super) fn has_cases_in(&self, group: &str) -> bool {
        let prefix = format!("{group}/");
        self.cases.iter().any(|case| case.name.starts_with(&prefix))
    }

    /// Moves what cases agree on up to their exercise or group, where a teacher changes it once.
    pub(super) fn share_settings(&mut self) {
        // An earlier import may have made plain runs of these. Where the teacher has edited such a
        // case or the exercise's settings, that file stays, and must still fit the others.
        for case in &mut self.cases {
            if case.starts_with_program() {
                case.settings.pin("test");
            }
        }
        let all = self.cases.iter_mut().map(|case| &mut case.settings);
        self.settings.set_all(Overrides::take_shared(all.collect()));

        let mut by_group: BTreeMap<&str, Vec<&mut Overrides>> = BTreeMap::new();
        for case in &mut self.cases {
            if let Some((group, _)) = case.name.rsplit_once('/') {
                by_group.entry(group).or_default().push(&mut case.settings);
            }
        }
        for (group, cases) in by_group {
            let settings = self.groups.entry(group.to_owned()).or_default();
            settings.set_all(Overrides::take_shared(cases));
        }
    }
}

/// The content of a file that the import makes itself.
pub(super) fn in_memory(text: &str) -> Content {
    Content::Memory(text.as_bytes().into())
}
