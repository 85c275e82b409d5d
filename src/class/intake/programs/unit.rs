//! One source file or header, and how to tell that it uses another.

use std::collections::HashSet;

use super::attempts::Item;
use crate::{
    class::intake::{catalogue::Catalogue, identifiers::identifiers},
    language::{Recipe, Support, extension, is_import},
    text::decode,
};

/// The stem of the file that makes a folder a Python package.
const PACKAGE_MARKER: &str = "__init__";
/// The stems of files that are imported by the name of their folder.
const PACKAGE_ROOTS: [&str; 3] = [PACKAGE_MARKER, "mod", "index"];

/// Whether a file has a `main` function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EntryPoint {
    Present,
    Absent,
    /// A header, or a language such as Python, in which any file can be run.
    NotApplicable,
}

pub(super) struct Unit<'a> {
    /// Its index among the student's items.
    pub(super) file: usize,
    pub(super) item: &'a Item,
    /// `None` for a header, and for a script that only its `#!` line marks.
    pub(super) recipe: Option<&'a Recipe>,
    /// It could be run, if only to fail.
    pub(super) is_runnable: bool,
    pub(super) entry_point: EntryPoint,
    text: String,
    words: HashSet<String>,
    /// The words on the lines that import something.
    imported: HashSet<String>,
}

impl<'a> Unit<'a> {
    /// `None` for a file that is not code, or that could not be read.
    pub(super) fn read(file: usize, item: &'a Item, catalogue: &Catalogue<'a>) -> Option<Self> {
        let bytes = item.content.as_ref().ok()?;
        let recipe = catalogue.recipe(item.name());
        let is_script = extension(item.name()).is_empty() && bytes.starts_with(b"#!");
        let is_source = recipe.is_some() || is_script;
        if !is_source && !catalogue.is_header(item.name()) {
            return None;
        }
        let text = decode(bytes).unwrap_or_default();
        let imports = text.lines().filter(|line| is_import(line));
        Some(Self {
            file,
            item,
            recipe,
            is_runnable: is_source && !item.is_empty && item.stem() != PACKAGE_MARKER,
            entry_point: match recipe.and_then(|recipe| recipe.has_entry(&text)) {
                Some(true) => EntryPoint::Present,
                Some(false) => EntryPoint::Absent,
                None => EntryPoint::NotApplicable,
            },
            words: identifiers(&text).collect(),
            imported: imports.flat_map(identifiers).collect(),
            text,
        })
    }

    pub(super) fn stem(&self) -> &'a str {
        self.item.stem()
    }

    pub(super) fn is_package_marker(&self) -> bool {
        self.stem() == PACKAGE_MARKER
    }

    /// Its language has `main` functions, and needs no import to use another file.
    pub(super) fn is_linked(&self) -> bool {
        self.entry_point != EntryPoint::NotApplicable
    }

    /// Whether it can be part of a program in this language. A header fits any.
    pub(super) fn fits(&self, language: &Recipe) -> bool {
        match self.recipe {
            Some(recipe) => recipe.name == language.name,
            None => !self.is_runnable,
        }
    }

    pub(super) fn is_header(&self) -> bool {
        self.recipe.is_none() && !extension(self.item.name()).is_empty()
    }

    pub(super) fn imports(&self, stem: &str) -> bool {
        self.imported.contains(stem)
    }

    pub(super) fn links_to(&self, stem: &str) -> bool {
        self.is_linked() && self.words.contains(stem)
    }

    /// Whether it may open this file when it runs.
    pub(super) fn may_open(&self, name: &str) -> bool {
        self.text.contains(name) || name == "package.json"
    }

    /// `may_join` says whether a file can go with this one on weak evidence.
    pub(super) fn uses(&self, other: &Self, may_join: &dyn Fn(usize) -> bool) -> bool {
        if self.names_package_of(other) {
            return true;
        }
        let name = other.stem();
        if !self.words.contains(name) {
            return false;
        }
        let Some(recipe) = other.recipe else {
            return true;
        };
        match other.entry_point {
            // Only Java lets a program use a file that has a `main` of its own.
            EntryPoint::Present => recipe.support == Some(Support::Java) && self.calls(name),
            EntryPoint::Absent => may_join(other.file) || self.calls(name),
            // An import that runs over several lines is missed, so a call counts too.
            EntryPoint::NotApplicable => {
                self.imports(name) || (name != "main" && may_join(other.file) && self.calls(name))
            }
        }
    }

    /// `import board` uses `board/__init__.py`.
    fn names_package_of(&self, other: &Self) -> bool {
        let folders = other.item.folders();
        let Some(package) = folders.last() else {
            return false;
        };
        PACKAGE_ROOTS.contains(&other.stem())
            && self.words.contains(package)
            && folders.len() > self.item.folders().len()
    }

    /// Whether it has `new Board(` or `Board.member`. A mere `Board.java` is no call.
    fn calls(&self, name: &str) -> bool {
        if self.text.contains(&format!("new {name}(")) {
            return true;
        }
        for (start, found) in self.text.match_indices(&format!("{name}.")) {
            let member = &self.text[start + found.len()..];
            if member.starts_with(char::is_alphabetic) && !member.starts_with("java") {
                return true;
            }
        }
        false
    }
}
