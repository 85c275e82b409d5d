//! Tells the empty folder of a student who handed in nothing from any other empty folder.

use std::collections::HashSet;

use super::{
    claim::{Claim, Reading},
    download::File,
    names::{is_class, is_for_late_work, shared_folders},
};
use crate::text::{fold_name, word_spans};

#[derive(PartialEq, Eq, Hash)]
struct Identity {
    folded_name: String,
    id: Option<String>,
    class: Option<String>,
}

impl Identity {
    fn of(claim: &Claim) -> Self {
        Self {
            folded_name: fold_name(&claim.name),
            id: claim.id.clone(),
            class: claim.class.clone(),
        }
    }
}

/// The students who have files, and the folders that bear their names.
#[derive(Default)]
pub(super) struct StudentFolders {
    students: HashSet<Identity>,
    folders: HashSet<Vec<String>>,
    /// The folders around all of those, but for a class's or one for late work.
    home: Vec<String>,
}

impl StudentFolders {
    pub(super) fn of(files: &[File], readings: &[Reading]) -> Self {
        let mut found = Self::default();
        for (file, reading) in files.iter().zip(readings) {
            if let Reading::Claimed(claim) = reading {
                found.students.insert(Identity::of(claim));
                if let Some(folder) = folder_with_name(file, claim) {
                    found.folders.insert(folder.to_vec());
                }
            }
        }
        let depth = shared_folders(found.folders.iter().map(Vec::as_slice));
        if let Some(folder) = found.folders.iter().next() {
            found.home = folder[..depth].to_vec();
        }
        while let Some(last) = found.home.last()
            && (is_class(last) || is_for_late_work(last))
        {
            found.home.pop();
        }
        found
    }

    /// Whether it lies among the students' folders, and in none of them.
    pub(super) fn have_beside_them(&self, stand_in: &File) -> bool {
        let path = stand_in.folders();
        let is_inside = (1..=path.len()).any(|depth| self.folders.contains(&path[..depth]));
        !self.folders.is_empty() && path.starts_with(&self.home) && !is_inside
    }

    /// Whether the folder bears the name of a student who was not known yet.
    pub(super) fn add_if_new(&mut self, stand_in: &File, claim: &Claim) -> bool {
        folder_with_name(stand_in, claim).is_some() && self.students.insert(Identity::of(claim))
    }
}

/// The path of the outermost folder that has every word of the student's name in it.
fn folder_with_name<'a>(file: &'a File, claim: &Claim) -> Option<&'a [String]> {
    let wanted = folded_words(&claim.name);
    for (index, folder) in file.folders().iter().enumerate() {
        if folded_words(folder).is_superset(&wanted) {
            return Some(&file.parts[..=index]);
        }
    }
    None
}

fn folded_words(name: &str) -> HashSet<String> {
    let spans = word_spans(name).into_iter();
    spans.map(|span| fold_name(&name[span])).collect()
}
