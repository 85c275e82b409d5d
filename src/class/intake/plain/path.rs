//! A file's path without the folders that only tell which attempt it is.

use crate::{
    class::intake::{
        catalogue::Catalogue,
        download::File,
        moment::Sent,
        names::{Numbered, is_for_late_work, split_extension},
    },
    text::fold_name,
};

// The folders that Teams makes, as `fold_name` gives them.
const SUBMITTED: [&str; 3] = [
    "submittedfiles",
    "ingediendebestanden",
    "ingeleverdebestanden",
];
const DRAFTS: [&str; 2] = ["workingfiles", "werkbestanden"];

/// Work of a later stage replaces that of an earlier one.
#[derive(Clone, Copy)]
enum Stage {
    Draft,
    Submitted,
    Late,
}

pub(super) struct PlainPath<'a> {
    pub(super) file: &'a File,
    /// The remaining folders, and the file's name.
    pub(super) parts: Vec<String>,
    stage: Stage,
    /// The number in Teams's `Version 2`.
    version: u64,
    /// How many parts came before that folder.
    pub(super) version_at: Option<usize>,
    pub(super) is_from_teams: bool,
    /// Such as `ada.py.txt`.
    is_saved_as_text: bool,
}

impl<'a> PlainPath<'a> {
    pub(super) fn of(file: &'a File, catalogue: &Catalogue) -> Self {
        let (inner_name, ending) = split_extension(file.name());
        let mut path = Self {
            file,
            parts: Vec::new(),
            stage: Stage::Submitted,
            version: 0,
            version_at: None,
            is_from_teams: false,
            is_saved_as_text: ending.eq_ignore_ascii_case(".txt")
                && catalogue.may_be_a_program(inner_name),
        };
        for folder in file.folders() {
            path.enter(folder);
        }
        path.parts.extend(file.parts.last().cloned());
        path
    }

    fn enter(&mut self, folder: &str) {
        let folded = fold_name(folder);
        if is_for_late_work(&folded) {
            self.stage = Stage::Late;
        } else if let Some(version) = version_number(&folded) {
            self.version = version;
            self.version_at = Some(self.parts.len());
            self.is_from_teams = true;
        } else if DRAFTS.contains(&folded.as_str()) {
            self.stage = Stage::Draft;
            self.is_from_teams = true;
        } else if SUBMITTED.contains(&folded.as_str()) {
            self.is_from_teams = true;
        } else {
            self.parts.push(folder.to_owned());
        }
    }

    pub(super) fn is_file(&self, part: usize) -> bool {
        part + 1 == self.parts.len()
    }

    pub(super) fn is_folder(&self, part: usize) -> bool {
        part + 1 < self.parts.len()
    }

    /// A part without its extension and copy number.
    pub(super) fn bare(&self, part: usize) -> &str {
        let mut name = self.parts[part].as_str();
        if self.is_file(part) {
            (name, _) = split_extension(name);
            if self.is_saved_as_text {
                (name, _) = split_extension(name);
            }
        }
        Numbered::in_brackets(name).map_or(name, |copy| copy.original)
    }

    pub(super) fn is_late(&self) -> bool {
        matches!(self.stage, Stage::Late)
    }

    pub(super) fn sent(&self) -> Option<Sent> {
        let has_version = self.version_at.is_some();
        has_version.then(|| Sent::counted("teams-version", self.version))
    }

    /// Numbers that rise with each time that a student handed in.
    pub(super) fn attempt(&self, catalogue: &Catalogue) -> Vec<u64> {
        let mut attempt = vec![self.stage as u64, self.version];
        // Dodona keeps every attempt under its number, as in `knight/3.py`.
        let file = self.parts.len() - 1;
        let folders = &self.parts[..file];
        if let Ok(number) = self.bare(file).parse()
            && folders.iter().any(|folder| catalogue.is_exercise(folder))
        {
            attempt.push(number);
        }
        attempt
    }
}

fn version_number(folded: &str) -> Option<u64> {
    let digits = folded
        .strip_prefix("version")
        .or(folded.strip_prefix("versie"))?;
    digits.parse().ok()
}
