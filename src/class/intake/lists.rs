//! The lists that some platforms add to a download, which say whose each file is.

use std::collections::HashSet;

use super::{claim::Claim, download::File, names::is_paperwork};

/// The files with this name, outermost first. A download may hold several exports.
pub(super) fn named<'a>(name: &str, files: &'a [File]) -> Vec<&'a File> {
    let mut lists = Vec::from_iter(files.iter().filter(|file| file.name() == name));
    lists.sort_by_key(|list| list.parts.len());
    lists
}

/// Whether the lists in `folders`, which gave these claims, are the platform's. One that a student
/// handed in has other work beside its folder, and is about one person.
pub(super) fn are_the_platforms<'a>(
    folders: &[&[String]],
    claims: impl Iterator<Item = &'a Claim>,
    files: &[File],
) -> bool {
    let students: HashSet<_> = claims.map(|claim| (&claim.name, &claim.id)).collect();
    let is_covered = |file: &File| folders.iter().any(|folder| file.parts.starts_with(folder));
    match students.len() {
        0 => false,
        1 => files
            .iter()
            .all(|file| is_paperwork(file.name()) || is_covered(file)),
        _ => true,
    }
}
