//! An exercise on its way in, whatever its format.

use std::collections::BTreeMap;

use super::{overrides::Overrides, source::NamedFile};
use crate::{course::Content, verdict::Verdict};

/// A folder of the source that is meant as an exercise.
pub(super) struct Found {
    pub(super) folder: String,
    /// The error says why nothing of it can be imported.
    pub(super) exercise: anyhow::Result<Imported>,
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
    pub(super) settings: Overrides,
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
