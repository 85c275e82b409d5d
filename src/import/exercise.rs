//! An exercise on its way in, whatever its format.

use std::collections::BTreeMap;

use toml::{Table, Value};

use crate::{course::Content, verdict::Verdict};

/// A folder of the source that is meant as an exercise.
pub(super) struct Found {
    pub(super) folder: String,
    /// The error says why nothing of it can be imported.
    pub(super) exercise: anyhow::Result<Imported>,
}

/// Names need not be legal or distinct: the writer makes them so.
#[derive(Default)]
pub(super) struct Imported {
    /// With its chapter folders; see `Source::id_for`.
    pub(super) id: String,
    /// The exercise's own exercise.toml, with its `title`. The writer adds `data`.
    pub(super) settings: Overrides,
    /// For folders of cases, by their path from the exercise.
    pub(super) groups: BTreeMap<String, Overrides>,
    pub(super) cases: Vec<Case>,
    /// Statements, their pictures and checkers, by their path from the exercise.
    pub(super) files: Vec<(String, Content)>,
    /// What a program finds in its working folder.
    pub(super) data: Vec<(String, Content)>,
    /// In place of `data`, by the case's name.
    pub(super) case_data: BTreeMap<String, Vec<(String, Content)>>,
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
    pub(super) files: Vec<(String, Content)>,
}

/// The keys of one exercise.toml, such as `hidden` and `limits.time`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Overrides(BTreeMap<&'static str, Value>);

impl Imported {
    /// Moves what all cases agree on up to their exercise or their group, where a teacher can change it at once.
    pub(super) fn share_settings(&mut self) {
        self.settings
            .0
            .extend(take_shared(self.cases.iter_mut().collect()));
        let mut groups: BTreeMap<String, Vec<&mut Case>> = BTreeMap::new();
        for case in self.cases.iter_mut().filter(|case| case.name.contains('/')) {
            groups
                .entry(super::split(&case.name).0.to_owned())
                .or_default()
                .push(case);
        }
        for (group, cases) in groups {
            self.groups
                .entry(group)
                .or_default()
                .0
                .extend(take_shared(cases));
        }
    }
}

fn take_shared(mut cases: Vec<&mut Case>) -> BTreeMap<&'static str, Value> {
    let mut shared = cases
        .first()
        .map(|case| case.settings.0.clone())
        .unwrap_or_default();
    // Paths lead from the case's folder, and an answer is right for its own input only.
    shared.retain(|key, value| {
        !["data", "checker", "also_accept"].contains(key)
            && cases
                .iter()
                .all(|case| case.settings.0.get(key) == Some(value))
    });
    cases
        .iter_mut()
        .for_each(|case| case.settings.0.retain(|key, _| !shared.contains_key(key)));
    shared
}

impl Overrides {
    pub(super) fn set(&mut self, key: &'static str, value: impl Into<Value>) {
        self.0.insert(key, value.into());
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn to_toml(&self) -> String {
        let mut file = Table::new();
        for (&key, value) in &self.0 {
            let Some((table, key)) = key.split_once('.') else {
                file.insert(key.into(), value.clone());
                continue;
            };
            if let Value::Table(table) = file.entry(table).or_insert(Table::new().into()) {
                table.insert(key.into(), value.clone());
            }
        }
        file.to_string()
    }
}

pub(super) fn text(text: &str) -> Content {
    Content::Memory(text.as_bytes().into())
}
