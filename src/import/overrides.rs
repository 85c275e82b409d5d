//! The settings that an import writes into one exercise.toml.

use std::collections::BTreeMap;

use toml::{Table, Value};

/// These never move up from a case to its folder: a path leads from the case's own folder, and an
/// answer is right for its own input only.
const BOUND_TO_CASE: [&str; 3] = ["data", "checker", "also_accept"];

/// The keys of one exercise.toml, such as `hidden` and `limits.time`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Overrides(BTreeMap<&'static str, Value>);

impl Overrides {
    /// Removes the settings on which all these cases agree, and returns them.
    pub(super) fn take_shared(cases: Vec<&mut Self>) -> Self {
        let mut shared = Self::default();
        let Some(first) = cases.first() else {
            return shared;
        };
        for (&key, value) in &first.0 {
            let all_agree = cases.iter().all(|case| case.get(key) == Some(value));
            if all_agree && !BOUND_TO_CASE.contains(&key) {
                shared.set(key, value.clone());
            }
        }
        for case in cases {
            case.0.retain(|key, _| !shared.0.contains_key(key));
        }
        shared
    }

    pub(super) fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    pub(super) fn set(&mut self, key: &'static str, value: impl Into<Value>) {
        self.0.insert(key, value.into());
    }

    pub(super) fn set_all(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn to_toml(&self) -> String {
        let mut file = Table::new();
        for (&key, value) in &self.0 {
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
