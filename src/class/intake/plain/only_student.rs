//! Recognises a class of one, where the student's folder looks like a wrapper around the class.

use std::collections::HashSet;

use super::{
    owners::is_full_name,
    tree::{Placement, Tree, is_remark},
};
use crate::{
    class::intake::{
        identifiers::identifiers,
        names::{Numbered, is_paperwork},
        roster::Roster,
    },
    text::decode,
};

/// Among more files than this, the number in `knight-1` is more likely a student's.
const FEW_FILES: usize = 3;

/// The index of the wrapper that bears the only student's name, if this is a class of one.
pub(super) fn folder(tree: &Tree, placements: &[Placement], roster: &Roster) -> Option<usize> {
    // All the work has the same wrappers, so any path of it will do.
    let path = tree
        .paths
        .iter()
        .find(|path| path.parts.len() > tree.wrappers)?;
    let mut personal = Vec::from_iter(0..tree.wrappers);
    personal.retain(|&folder| tree.is_personal(path.bare(folder)));

    if let Some(&listed) = personal
        .iter()
        .find(|&&folder| roster.lists(path.bare(folder)))
    {
        return Some(listed);
    }
    if let Some(folder) = student_folder_of_teams(tree)
        && personal.contains(&folder)
    {
        return Some(folder);
    }
    let with_full_name = personal
        .iter()
        .copied()
        .find(|&folder| is_full_name(path.bare(folder)));
    let contents = Contents::of(tree, placements);
    if contents.nameless_files > 0 {
        if contents.strangers() > contents.nameless_files {
            return None;
        }
        return with_full_name.or(personal.last().copied());
    }
    let folder = with_full_name?;
    let holds_attempts = contents.are_numbered() && tree.follows_exercise(path, folder);
    (contents.is_one_work() || holds_attempts).then_some(folder)
}

/// Teams has `student/assignment/Version 2`.
fn student_folder_of_teams(tree: &Tree) -> Option<usize> {
    let version_at = tree.paths.first()?.version_at;
    if tree.paths.iter().any(|path| path.version_at != version_at) {
        return None;
    }
    version_at?.checked_sub(2)
}

/// What lies within the wrappers.
#[derive(Default)]
struct Contents<'a> {
    /// What would be the students' names in a larger class.
    names: HashSet<&'a str>,
    /// How many files have no such name in their path.
    nameless_files: usize,
    /// The words in those files.
    words: HashSet<String>,
}

impl<'a> Contents<'a> {
    fn of(tree: &Tree, placements: &[Placement<'a>]) -> Self {
        let mut contents = Self::default();
        for placement in placements {
            let file = placement.path.file;
            if is_paperwork(file.name()) || placement.path.parts.is_empty() {
                continue;
            }
            if let Some(name) = placement.name()
                && !is_variant_of_exercise(name, tree)
            {
                contents.names.insert(name);
            } else {
                let bytes = file.content.as_deref().unwrap_or_default();
                let text = decode(bytes).unwrap_or_default();
                contents.nameless_files += 1;
                contents.words.extend(identifiers(&text));
            }
        }
        contents
    }

    /// How many names the code does not mention. One that it does mention is a module.
    fn strangers(&self) -> usize {
        let names = self.names.iter();
        names.filter(|&&name| !self.words.contains(name)).count()
    }

    fn is_one_work(&self) -> bool {
        self.names.len() == 1 && !self.names.iter().any(|name| is_full_name(name))
    }

    fn are_numbered(&self) -> bool {
        self.names.iter().all(|name| name.parse::<u64>().is_ok())
    }
}

/// Such as `knight_v2` or `knight-1`.
fn is_variant_of_exercise(name: &str, tree: &Tree) -> bool {
    for span in tree.catalogue.spans(name) {
        let rest = format!("{}{}", &name[..span.start], &name[span.end..]);
        if is_remark(&rest) {
            return true;
        }
    }
    tree.paths.len() <= FEW_FILES
        && Numbered::after_dash(name).is_some_and(|copy| tree.catalogue.is_exercise(copy.original))
}
