//! The settings that an import writes into one exercise.toml.

use std::collections::BTreeMap;

use toml::{Table, Value};

/// These never move up from a case to its folder: a path leads from the case's own folder, and an
/// answer or an argument belongs to its own input only.
const BOUND_TO_CASE: [&str; 6] = [
    "data",
    "checker",
    "also_accept",
    "arguments",
    "exit_status",
    "output_files",
];

/// The keys of one exercise.toml, such as `hidden` and `limits.time`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Overrides {
    values: BTreeMap<&'static str, Value>,
    /// The keys that stay with this case, beside those that always do.
    pinned: Vec<&'static str>,
}

impl Overrides {
    /// Removes the settings on which all these cases agree, and returns them.
    pub(super) fn take_shared(cases: Vec<&mut Self>) -> Self {
        let mut shared = Self::default();
        let Some(first) = cases.first() else {
            return shared;
        };
        for (&key, value) in &first.values {
            let all_agree = cases.iter().all(|case| case.get(key) == Some(value));
            let is_pinned = cases.iter().any(|case| case.pinned.contains(&key));
            if all_agree && !is_pinned && !BOUND_TO_CASE.contains(&key) {
                shared.set(key, value.clone());
            }
        }
        for case in cases {
            case.values
                .retain(|key, _| !shared.values.contains_key(key));
        }
        shared
    }

    /// Keeps a key out of what `take_shared` takes.
    pub(super) fn pin(&mut self, key: &'static str) {
        self.pinned.push(key);
    }

    pub(super) fn get(&self, key: &str) -> Option<&Value> {
        self.values.get(key)
    }

    pub(super) fn set(&mut self, key: &'static str, value: impl Into<Value>) {
        self.values.insert(key, value.into());
    }

    pub(super) fn set_all(&mut self, other: Self) {
        self.values.extend(other.values);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub(super) fn to_toml(&self) -> String {
        let mut file = Table::new();
        for (&key, value) in &self.values {
            let Some((section, key)) = key.split_once('.') else {
                file.insert(key.into(), value.clone());
                continue;
            };
            if let Value::Table(section) = file.entry(section).or_insert(Table::new().into()) {
                section.insert(key.into(), value.clone());
            }
        }
        file.to_string()
    }
}
