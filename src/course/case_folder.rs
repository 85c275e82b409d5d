//! Finds the input, expected output and settings in each folder under `cases/`, and misnamed ones.

use std::collections::HashMap;

use super::{Content, EXPECTED, INPUT, SETTINGS};
use crate::text::natural_order;

/// The files in one folder that the judge reads.
#[derive(Default)]
pub(super) struct CaseFolder {
    /// From `cases/`.
    pub(super) path: String,
    pub(super) input: Option<Content>,
    pub(super) expected: Option<Content>,
    pub(super) settings: Option<Content>,
    pub(super) misnamed: Vec<Misnamed>,
}

/// A file that seems meant as the input, the expected output or the settings.
pub(super) struct Misnamed {
    /// From `cases/`.
    pub(super) path: String,
    lowercase_name: String,
    meant: Role,
}

#[derive(Clone, Copy)]
enum Role {
    Input,
    Expected,
    Settings,
}

impl Role {
    fn suggested_by(lowercase_name: &str) -> Option<Self> {
        let first_word = lowercase_name.split(['.', ' ']).next()?;
        match first_word {
            "input" => Some(Self::Input),
            "expected" => Some(Self::Expected),
            "exercise" if lowercase_name.contains("toml") => Some(Self::Settings),
            _ => None,
        }
    }

    fn file_name(self) -> &'static str {
        match self {
            Self::Input => INPUT,
            Self::Expected => EXPECTED,
            Self::Settings => SETTINGS,
        }
    }
}

/// In natural order, which puts a folder right before those inside it.
pub(super) fn case_folders(files: Vec<(String, Content)>) -> Vec<CaseFolder> {
    let mut folders = HashMap::new();
    for (path, content) in files {
        let (parent, name) = path.rsplit_once('/').unwrap_or(("", &path));
        let lowercase_name = name.to_ascii_lowercase();
        let Some(meant) = Role::suggested_by(&lowercase_name) else {
            continue;
        };
        let folder = folders.entry(parent.to_owned()).or_insert(CaseFolder {
            path: parent.to_owned(),
            ..CaseFolder::default()
        });
        if lowercase_name == meant.file_name() && !folder.has(meant) {
            folder.set(meant, content);
        } else {
            folder.misnamed.push(Misnamed {
                path,
                lowercase_name,
                meant,
            });
        }
    }
    let mut folders: Vec<_> = folders.into_values().collect();
    folders.sort_unstable_by(|a, b| natural_order(&a.path, &b.path));
    folders
}

impl CaseFolder {
    fn has(&self, role: Role) -> bool {
        match role {
            Role::Input => self.input.is_some(),
            Role::Expected => self.expected.is_some(),
            Role::Settings => self.settings.is_some(),
        }
    }

    fn set(&mut self, role: Role, content: Content) {
        match role {
            Role::Input => self.input = Some(content),
            Role::Expected => self.expected = Some(content),
            Role::Settings => self.settings = Some(content),
        }
    }

    /// What to do about a misnamed file. `None` if it may well be there for another reason.
    pub(super) fn mend_for(&self, file: &Misnamed) -> Option<String> {
        let name = &file.lowercase_name;
        let meant = file.meant.file_name();
        let has_extra_txt = name.strip_suffix(".txt") == Some(meant);
        if self.has(file.meant) {
            let is_copy = name == meant || has_extra_txt;
            return is_copy.then(|| format!("this folder has {meant} twice; keep one"));
        }
        if has_extra_txt {
            return Some(format!(
                "rename this to {meant}; Windows may be hiding the last .txt"
            ));
        }
        let is_half_a_case = self.has(Role::Input) != self.has(Role::Expected);
        let looks_like_text = name.contains("txt") || !name.contains('.');
        (is_half_a_case || looks_like_text).then(|| format!("rename this to {meant}"))
    }
}
