//! The names on class lists and grade sheets, which tell a student's name from the words around it.

use std::collections::HashSet;

use crate::class::{roster::Entry, who::Name};

pub(super) struct Roster {
    keys: HashSet<String>,
}

impl Roster {
    pub(super) fn of(entries: &[Entry]) -> Self {
        let mut keys = HashSet::new();
        for entry in entries {
            keys.extend(Name::new(&entry.name).keys);
        }
        Self { keys }
    }

    pub(super) fn lists(&self, name: &str) -> bool {
        let name = Name::new(name);
        name.keys.iter().any(|key| self.keys.contains(key))
    }
}
