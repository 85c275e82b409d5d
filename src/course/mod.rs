//! A course's files as typed values.

mod case_folder;
mod code_table;
pub(crate) mod description;
mod discover;
mod exercise;
mod faults;
mod file_names;
mod folder_names;
mod given_code;
mod in_part;
mod invocation_keys;
mod listing;
mod lookup;
mod mistakes;
mod place;
mod settings_file;
mod solutions;
mod statement;
mod task;
mod trial_settings;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use exercise::Exercise;
pub(crate) use exercise::Unanswered;
pub(crate) use faults::{CourseError, Fault, Faults};
pub(crate) use file_names::exercises_named_in;
pub(crate) use folder_names::safe_path;
pub(crate) use in_part::Clue;
pub(crate) use invocation_keys::fault_in_arguments;
pub(crate) use listing::Listing;
pub(crate) use lookup::{id_list, ids};
pub(crate) use mistakes::KnownMistake;
pub(crate) use settings_file::Title;
pub(crate) use solutions::Solution;
pub(crate) use statement::{
    Handout, Markup, SharedFile, Statement, starter_code_name, statement_name,
};

pub(crate) use crate::case::{
    Case, Checker, Content, EXPECTED, EXPECTED_FILES, EXPECTED_STDERR, Extras, Given, INPUT,
    LONGEST_STDERR, LanguageSigns, Prompts, STDIN, Settings, Test, is_language_code,
    translated_name,
};
use crate::{
    messages::{Message, message},
    text::{is_within, natural_order},
};

pub(crate) const SETTINGS: &str = "exercise.toml";
/// It lies in a copy for students.
pub(crate) const EXPORT_LEDGER: &str = ".judge-export.json";

/// The exercises under a `cases/` folder.
#[derive(Debug)]
pub struct Course {
    /// `None` for the exercises built into the binary.
    pub(crate) root: Option<PathBuf>,
    pub(crate) exercises: Vec<Exercise>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) unanswered: Vec<Unanswered>,
    /// The settings of each folder with an `exercise.toml`, by its path from `cases/`.
    scopes: HashMap<String, Arc<Settings>>,
}

impl Course {
    /// The course in `root`, with its faults noted and not yet raised.
    pub(crate) fn read(root: &Path) -> Result<Self, Message> {
        if !holds_cases(root) {
            let folder = root.display().to_string();
            return Err(message!("no-cases-folder", folder));
        }
        Ok(discover::course(Some(root)))
    }

    /// The three exercises built into the judge: bowling, knight and queens.
    pub fn built_in() -> Self {
        discover::course(None)
    }

    /// The course at or above the current folder, else the built-in one.
    pub(crate) fn nearest() -> Self {
        discover::course(nearest_root().as_deref())
    }

    /// The exercises, in natural order.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// The settings that a new case of this name would get from its groups.
    pub(crate) fn settings_for<'a>(&'a self, exercise: &'a Exercise, case: &str) -> &'a Settings {
        let mut path = case;
        while let Some((group, _)) = path.rsplit_once('/') {
            if let Some(settings) = self.scopes.get(&format!("{}/{group}", exercise.id)) {
                return settings;
            }
            path = group;
        }
        &exercise.settings
    }

    /// The exercise's own folder, and those in it that have an `exercise.toml`, from `cases/`.
    pub(crate) fn folders_with_settings(&self, exercise: &Exercise) -> Vec<&str> {
        let mut folders: Vec<_> = self.scopes.keys().map(String::as_str).collect();
        folders.retain(|folder| is_within(folder, &exercise.id));
        folders.sort_by(|a, b| natural_order(a, b));
        folders
    }

    /// The files of the built-in course's `cases` or `solutions`.
    pub(crate) fn built_in_files(folder: &str) -> Vec<(String, Content)> {
        Listing::of_course(None, folder).files
    }

    /// The files in and below a folder, such as `solutions` or `cases/knight`.
    pub(crate) fn files_in(&self, folder: &str) -> Vec<(String, Content)> {
        Listing::of_course(self.root.as_deref(), folder).files
    }

    /// The folders that no program may read.
    pub(crate) fn secret_folders(&self) -> Vec<PathBuf> {
        match &self.root {
            Some(root) => vec![root.join("."), root.join("cases"), root.join("solutions")],
            None => Vec::new(),
        }
    }

    /// The path of `cases` or `solutions`.
    fn folder(&self, name: &str) -> PathBuf {
        self.root.clone().unwrap_or_default().join(name)
    }
}

/// A relative root keeps the paths in messages short.
fn nearest_root() -> Option<PathBuf> {
    let mut root = PathBuf::new();
    for folder in std::env::current_dir().ok()?.ancestors() {
        if holds_cases(folder) {
            return Some(root);
        }
        root.push("..");
    }
    None
}

fn holds_cases(folder: &Path) -> bool {
    folder.join("cases").is_dir()
}
