//! Makes the source's names legal on every system, and distinct even where capitals do not count.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::paths::{join, parent};
use crate::{
    course::safe_path,
    text::{is_unfit_for_names, last_part},
};

/// In bytes of UTF-8.
const LONGEST_NAME: usize = 90;

/// The nearest thing to `part` that can be a file's or a folder's name.
pub(super) fn legal(part: &str) -> String {
    let whole: String = part.nfc().map(legal_character).collect();
    let shortened = &whole[..whole.floor_char_boundary(LONGEST_NAME)];
    let name = shortened.trim_matches(['.', ' ']);
    if safe_path(name).is_ok() {
        name.to_owned()
    } else {
        format!("_{name}")
    }
}

fn legal_character(character: char) -> char {
    if character == '~' || is_unfit_for_names(character) {
        '_'
    } else {
        character
    }
}

/// Hands out paths, none of which lies in another.
#[derive(Default)]
pub(super) struct Names {
    /// The path for each folder that was asked for.
    folders: HashMap<String, String>,
    /// In lower case.
    taken: HashSet<String>,
    /// The last number that each path got, so that many of one name take no long search.
    numbers: HashMap<String, usize>,
}

impl Names {
    /// A legal path like `path` that was not handed out before.
    pub(super) fn claim(&mut self, path: &str) -> String {
        let folder = self.folder(parent(path));
        self.claim_in(&folder, last_part(path))
    }

    /// The first of `name`, `name-2`, `name-3` and so on that is free in `folder`.
    pub(super) fn claim_in(&mut self, folder: &str, name: &str) -> String {
        let name = legal(name);
        let mut path = join(folder, &name);
        let number = self.numbers.entry(path.to_lowercase()).or_insert(1);
        while !self.taken.insert(path.to_lowercase()) {
            *number += 1;
            path = join(folder, &format!("{name}-{number}"));
        }
        path
    }

    /// Like `claim`, but a folder gets the same path each time that it is asked for.
    pub(super) fn folder(&mut self, path: &str) -> String {
        if path.is_empty() {
            return String::new();
        }
        if let Some(known) = self.folders.get(path) {
            return known.clone();
        }
        let claimed = self.claim(path);
        self.folders.insert(path.to_owned(), claimed.clone());
        claimed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_legal_distinct_and_unnested() {
        let mut names = Names::default();
        let claimed = [
            "a",
            "A",
            "a/b",
            "a/c",
            "why?/nul",
            "x/input.txt",
            "..",
            "end. ",
        ]
        .map(|path| names.claim(path));
        assert_eq!(
            claimed,
            [
                "a",
                "A-2",
                "a-3/b",
                "a-3/c",
                "why_/_nul",
                "x/_input.txt",
                "_",
                "end"
            ]
        );
    }
}
