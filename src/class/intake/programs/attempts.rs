//! Gives a student's files their own names back, and keeps the latest of each.

use std::collections::{HashMap, HashSet};

use crate::{
    class::intake::{
        catalogue::Catalogue,
        claim::ClaimedFile,
        moment::Sent,
        names::{Numbered, portable, split_extension},
        wording::Reason,
    },
    language::stem,
};

/// One file of one student.
pub(super) struct Item {
    /// Within the download.
    pub(super) path: String,
    /// The folders and the name, without the platform's additions and without copy numbers.
    pub(super) parts: Vec<String>,
    /// The index of the first part that the student made.
    pub(super) own_from: usize,
    pub(super) content: Result<Vec<u8>, Reason>,
    pub(super) attempt: Vec<u64>,
    /// Tells the later of two files with the same parts and attempt.
    copy_numbers: Vec<u64>,
    pub(super) is_foreign: bool,
    pub(super) is_empty: bool,
    pub(super) is_late: bool,
    pub(super) sent: Option<Sent>,
}

impl Item {
    pub(super) fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub(super) fn stem(&self) -> &str {
        stem(self.name())
    }

    pub(super) fn folders(&self) -> &[String] {
        &self.parts[..self.parts.len() - 1]
    }

    pub(super) fn own_path(&self) -> String {
        self.parts[self.own_from..].join("/")
    }

    /// Whether it lies in the same folder as `other`, or deeper in that folder.
    pub(super) fn lies_with(&self, other: &Self) -> bool {
        self.folders().starts_with(other.folders())
    }

    pub(super) fn is_test(&self) -> bool {
        const ENDINGS: [&str; 4] = ["_test", ".test", "Test", "Tests"];
        let stem = self.stem();
        stem == "test" || stem.starts_with("test_") || ENDINGS.iter().any(|end| stem.ends_with(end))
    }

    fn precedence(&self) -> Precedence {
        Precedence {
            is_usable: self.content.is_ok() && !self.is_empty,
            version: self.version(),
        }
    }

    fn version(&self) -> Version {
        Version {
            attempt: self.attempt.clone(),
            copy_numbers: self.copy_numbers.clone(),
        }
    }
}

/// The later is the greater.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Version {
    attempt: Vec<u64>,
    copy_numbers: Vec<u64>,
}

/// Of the files with one name, the greatest counts.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Precedence {
    /// What cannot be graded never pushes out what can.
    is_usable: bool,
    version: Version,
}

pub(super) struct Attempts {
    pub(super) latest: Vec<Item>,
    /// The files for which there is a later one with the same name.
    pub(super) replaced: Vec<Item>,
}

impl Attempts {
    pub(super) fn of(files: Vec<ClaimedFile>, catalogue: &Catalogue) -> Self {
        let restorer = NameRestorer::new(&files, catalogue);
        let mut items = Vec::new();
        let mut best_by_name: HashMap<Vec<String>, Precedence> = HashMap::new();
        for file in files {
            let item = restorer.item(file);
            let best = best_by_name.entry(item.parts.clone()).or_default();
            if item.precedence() > *best {
                *best = item.precedence();
            }
            items.push(item);
        }
        let (replaced, latest) = items
            .into_iter()
            .partition(|item| item.version() < best_by_name[&item.parts].version);
        Self { latest, replaced }
    }
}

/// Takes off what platforms, browsers and file managers add to a name.
struct NameRestorer<'a> {
    catalogue: &'a Catalogue<'a>,
    /// Of all this student's files and folders.
    names: HashSet<String>,
}

impl<'a> NameRestorer<'a> {
    fn new(files: &[ClaimedFile], catalogue: &'a Catalogue<'a>) -> Self {
        let mut names = HashSet::new();
        for ClaimedFile { claim, .. } in files {
            names.extend(claim.around.iter().chain(&claim.own).cloned());
        }
        Self { catalogue, names }
    }

    fn item(&self, ClaimedFile { claim, file }: ClaimedFile) -> Item {
        let own_from = claim.around.len();
        let written = [claim.around, claim.own].concat();
        let mut copy_numbers = Vec::from_iter(claim.upload);
        let mut parts = Vec::new();
        for (index, part) in written.iter().enumerate() {
            let is_file = index + 1 == written.len();
            let (name, ending) = if is_file {
                split_extension(part)
            } else {
                (part.as_str(), "")
            };
            let is_canvas_upload = claim.upload.is_some() && index == own_from;
            let outer = if is_canvas_upload {
                self.number_of_upload(without_uuid(name))
            } else {
                self.number_of(name, ending)
            };
            // A copy of a copy, such as `knight (1)-2`.
            let inner =
                Numbered::in_brackets(outer.original).unwrap_or(Numbered::zero(outer.original));
            copy_numbers.extend([outer.number, inner.number]);
            parts.push(portable(&format!("{}{ending}", inner.original)));
        }
        Item {
            is_empty: file.is_empty(),
            path: file.path,
            parts,
            own_from,
            content: file.content,
            attempt: claim.attempt,
            copy_numbers,
            is_foreign: claim.is_foreign,
            is_late: claim.is_late,
            sent: claim.sent,
        }
    }

    /// Canvas puts `-2` after a name that it has seen before.
    fn number_of_upload<'n>(&self, name: &'n str) -> Numbered<'n> {
        Numbered::in_brackets(name)
            .or(self.dashed_number(name))
            .unwrap_or(Numbered::zero(name))
    }

    /// `part-1` and `part-2` are not attempts, unless `part` is an exercise or another file.
    fn number_of<'n>(&self, name: &'n str, ending: &str) -> Numbered<'n> {
        if let Some(copy) = Numbered::in_brackets(name) {
            return copy;
        }
        if let Some(copy) = self.dashed_number(name) {
            let names_exercise = !self.catalogue.named_in(copy.original).is_empty();
            if names_exercise || self.names.contains(&format!("{}{ending}", copy.original)) {
                return copy;
            }
        }
        Numbered::zero(name)
    }

    /// `None` if the number in `sum-2` is part of an exercise's name.
    fn dashed_number<'n>(&self, name: &'n str) -> Option<Numbered<'n>> {
        let copy = Numbered::after_dash(name)?;
        if self.catalogue.named_in(copy.original) != self.catalogue.named_in(name) {
            return None;
        }
        Some(copy)
    }
}

/// Canvas may add one to a file that was handed in before.
fn without_uuid(name: &str) -> &str {
    const SHAPE: &str = "-00000000-0000-0000-0000-000000000000";
    let Some((start, end)) = name.split_at_checked(name.len().saturating_sub(SHAPE.len())) else {
        return name;
    };
    if end.replace(|c: char| c.is_ascii_hexdigit(), "0") == SHAPE {
        start
    } else {
        name
    }
}
