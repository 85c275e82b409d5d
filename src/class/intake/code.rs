//! Reads enough of a student's code to see where programs start and which files go with them.

use std::collections::{BTreeSet, HashSet};

use super::{attempts::Item, names::Catalogue, plain::shared_folders};
use crate::{
    language::{Recipe, Source, Support, extension, is_import, stem},
    text::decode,
};

/// A source file or a header.
struct Unit<'a> {
    at: usize,
    /// `None` for a header, and for a script that only its `#!` line marks.
    recipe: Option<&'a Recipe>,
    text: String,
    words: HashSet<String>,
    imported: HashSet<String>,
    has_entry: Option<bool>,
}

/// Files are known by their index among the student's items.
pub(super) struct Code<'a> {
    items: &'a [Item],
    units: Vec<Unit<'a>>,
    /// The files that could be run, if only to fail.
    pub(super) sources: Vec<usize>,
    /// Those among them that no other file builds on.
    pub(super) mains: Vec<usize>,
}

pub(super) fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    let is_part = |c: char| c.is_alphanumeric() || c == '_';
    let dashed = text
        .split(move |c| !is_part(c) && c != '-')
        .filter(|word| word.contains('-'));
    text.split(move |c| !is_part(c))
        .chain(dashed)
        .filter(|word| !word.is_empty())
}

impl<'a> Code<'a> {
    pub(super) fn read(items: &'a [Item], catalogue: &Catalogue<'a>) -> Self {
        let mut code = Self {
            items,
            units: Vec::new(),
            sources: Vec::new(),
            mains: Vec::new(),
        };
        for (at, item) in items.iter().enumerate() {
            let Ok(bytes) = &item.content else { continue };
            let (recipe, ending) = (catalogue.recipe(item.name()), extension(item.name()));
            let is_source = recipe.is_some() || ending.is_empty() && bytes.starts_with(b"#!");
            if !is_source
                && !catalogue
                    .recipes
                    .0
                    .iter()
                    .any(|recipe| recipe.headers.contains(&ending))
            {
                continue;
            }
            let text = decode(bytes).unwrap_or_default();
            let words = identifiers(&text).map(str::to_owned).collect();
            let lines = text.lines().filter(|line| is_import(line));
            let imported = lines.flat_map(identifiers).map(str::to_owned).collect();
            let has_entry = recipe.and_then(|recipe| recipe.has_entry(&text));
            code.units.push(Unit {
                at,
                recipe,
                text,
                words,
                imported,
                has_entry,
            });
            if is_source && !item.is_empty && stem(item.name()) != "__init__" {
                code.sources.push(at);
            }
        }
        let is_main = |unit: &&Unit| {
            let name = code.stem(unit);
            let builds_on = |other: &Unit| {
                other.at != unit.at
                    && code.stem(other) != name
                    && !is_test(code.stem(other))
                    && other.imported.contains(name)
            };
            code.sources.binary_search(&unit.at).is_ok()
                && unit
                    .has_entry
                    .unwrap_or_else(|| !code.units.iter().any(builds_on))
        };
        code.mains = code
            .units
            .iter()
            .filter(is_main)
            .map(|unit| unit.at)
            .collect();
        code
    }

    fn stem(&self, unit: &Unit) -> &'a str {
        stem(self.items[unit.at].name())
    }

    /// `main` and all that it uses. `belongs` says whether a file that it does not mention may go with it.
    pub(super) fn files_of(&self, main: usize, belongs: &dyn Fn(usize) -> bool) -> BTreeSet<usize> {
        let mut found = BTreeSet::from([main]);
        let Some(start) = self
            .units
            .iter()
            .find(|unit| unit.at == main && unit.recipe.is_some())
        else {
            return found;
        };
        let is_kin = |unit: &&Unit| {
            unit.recipe.is_none() && !self.sources.contains(&unit.at)
                || unit.recipe.map(|r| &r.name) == start.recipe.map(|r| &r.name)
        };
        let kin: Vec<_> = self.units.iter().filter(is_kin).collect();
        let home = &self.items[main];
        let mut open = vec![start];
        if start.has_entry.is_some() {
            // A linker finds functions and classes in files that nothing names.
            let is_loose = |unit: &Unit| {
                let item = &self.items[unit.at];
                unit.has_entry == Some(false)
                    && item.attempt == home.attempt
                    && item.folders().starts_with(home.folders())
                    && !is_test(self.stem(unit))
                    && !kin.iter().any(|other| {
                        other.at != unit.at
                            && other.has_entry.is_some()
                            && other.words.contains(self.stem(unit))
                    })
            };
            open.extend(
                kin.iter()
                    .filter(|unit| is_loose(unit) && belongs(unit.at) && found.insert(unit.at)),
            );
        }
        while let Some(user) = open.pop() {
            let nearness = |unit: &Unit| {
                let item = &self.items[unit.at];
                (
                    shared_folders([&item.parts[..], &self.items[user.at].parts].into_iter()),
                    item.folders() == self.items[user.at].folders(),
                )
            };
            let used: Vec<_> = kin
                .iter()
                .copied()
                .filter(|unit| self.uses(user, unit, belongs))
                .collect();
            for &unit in &used {
                let name = self.items[unit.at].name();
                let has_nearer = |other: &&Unit| {
                    self.items[other.at].name() == name && nearness(other) > nearness(unit)
                };
                let is_shadowed = self.stem(unit) != "__init__"
                    && (name == home.name() || used.iter().any(has_nearer));
                if !is_shadowed && found.insert(unit.at) {
                    open.push(unit);
                }
            }
            let is_data = |item: &Item| {
                item.content.is_ok()
                    && item.folders().starts_with(home.folders())
                    && (user.text.contains(item.name()) || item.name() == "package.json")
            };
            let others = (0..self.items.len())
                .filter(|at| self.units.binary_search_by_key(at, |unit| unit.at).is_err());
            found.extend(others.filter(|&at| is_data(&self.items[at])));
        }
        found
    }

    fn uses(&self, user: &Unit, unit: &Unit, belongs: &dyn Fn(usize) -> bool) -> bool {
        let (name, item) = (self.stem(unit), &self.items[unit.at]);
        let is_package = ["__init__", "mod", "index"].contains(&name)
            && item
                .folders()
                .last()
                .is_some_and(|folder| user.words.contains(folder))
            && item.folders().len() > self.items[user.at].folders().len();
        let is_java = unit
            .recipe
            .is_some_and(|recipe| recipe.support == Some(Support::Java));
        let is_called = || {
            let member = format!("{name}.");
            let mut members = user
                .text
                .match_indices(&member)
                .map(|(at, _)| &user.text[at + member.len()..]);
            user.text.contains(&format!("new {name}("))
                || members
                    .any(|rest| rest.starts_with(char::is_alphabetic) && !rest.starts_with("java"))
        };
        is_package
            || user.words.contains(name)
                && match unit.has_entry {
                    Some(true) => is_java && is_called(),
                    Some(false) => belongs(unit.at) || is_called(),
                    None if unit.recipe.is_none() => true,
                    // An import may run over several lines.
                    None => {
                        user.imported.contains(name)
                            || name != "main" && belongs(unit.at) && is_called()
                    }
                }
    }

    /// A file that the program names but that could not be read. Grading without it would cost marks.
    pub(super) fn lacking(
        &self,
        files: &BTreeSet<usize>,
        catalogue: &Catalogue,
    ) -> Option<&'a str> {
        let is_needed = |name: &&str| {
            let names_it = |unit: &Unit| {
                unit.imported.contains(stem(name))
                    || unit.has_entry.is_some() && unit.words.contains(stem(name))
            };
            catalogue.recipe(name).is_some()
                && files.iter().all(|&at| self.items[at].name() != *name)
                && self
                    .units
                    .iter()
                    .any(|unit| files.contains(&unit.at) && names_it(unit))
        };
        self.items
            .iter()
            .filter(|item| item.content.is_err())
            .map(Item::name)
            .find(is_needed)
    }

    pub(super) fn source(&self, main: usize, files: &BTreeSet<usize>) -> Source {
        let items = || files.iter().map(|&at| &self.items[at]);
        let (root, main) = (
            shared_folders(items().map(|item| &item.parts[..])),
            &self.items[main],
        );
        let name = if files.len() > 1 && root > main.own_from {
            &main.parts[root - 1]
        } else {
            main.name()
        };
        let files = items().map(|item| {
            (
                item.parts[root..].join("/"),
                item.content.clone().unwrap_or_default(),
            )
        });
        Source {
            name: name.to_owned(),
            files: files.collect(),
        }
    }
}

pub(super) fn is_test(stem: &str) -> bool {
    stem.starts_with("test_")
        || ["_test", ".test", "Test", "Tests"]
            .iter()
            .any(|end| stem.ends_with(end))
        || stem == "test"
}
