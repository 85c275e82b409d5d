//! Makes the source's names legal on every system, and distinct where capitals make no difference.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::{join, split};
use crate::{course::safe_path, text::is_unfit_for_names};

/// The nearest thing to `part` that can be a file's or a folder's name.
pub(super) fn legal(part: &str) -> String {
    let plain = |c: char| {
        if c == '~' || is_unfit_for_names(c) {
            '_'
        } else {
            c
        }
    };
    let whole: String = part.nfc().map(plain).collect();
    let name = whole[..whole.floor_char_boundary(90)].trim_matches(['.', ' ']);
    if safe_path(name).is_ok() {
        name.to_owned()
    } else {
        format!("_{name}")
    }
}

/// Hands out paths, none of which lies in another.
#[derive(Default)]
pub(super) struct Names {
    /// The path for each folder that was asked for.
    folders: HashMap<String, String>,
    /// In lower case.
    taken: std::collections::HashSet<String>,
}

impl Names {
    pub(super) fn claim(&mut self, path: &str) -> String {
        let (folder, name) = split(path);
        let folder = self.folder(folder);
        let name = legal(name);
        let numbered = (2..).map(|number| format!("{name}-{number}"));
        let mut paths = std::iter::once(name.clone())
            .chain(numbered)
            .map(|name| join(&folder, &name));
        paths
            .find(|path| self.taken.insert(path.to_lowercase()))
            .unwrap_or_default()
    }

    /// The same answer each time.
    pub(super) fn folder(&mut self, path: &str) -> String {
        if !path.is_empty() && !self.folders.contains_key(path) {
            let claimed = self.claim(path);
            self.folders.insert(path.to_owned(), claimed);
        }
        self.folders.get(path).cloned().unwrap_or_default()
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
