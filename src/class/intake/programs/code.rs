//! Reads enough of a student's code to see where programs start and which files go with them.

use std::collections::BTreeSet;

use super::{
    attempts::Item,
    unit::{EntryPoint, Unit},
};
use crate::{
    class::intake::{catalogue::Catalogue, names::shared_folders},
    language::ProgramSource,
};

pub(super) struct Code<'a> {
    items: &'a [Item],
    units: Vec<Unit<'a>>,
    /// The files that are not code, which a program may open.
    data: Vec<usize>,
    /// The files that could be run, if only to fail.
    pub(super) sources: Vec<usize>,
    /// Those among them that start a program.
    pub(super) mains: Vec<usize>,
}

impl<'a> Code<'a> {
    pub(super) fn read(items: &'a [Item], catalogue: &Catalogue<'a>) -> Self {
        let mut units = Vec::new();
        let mut data = Vec::new();
        for (file, item) in items.iter().enumerate() {
            if let Some(unit) = Unit::read(file, item, catalogue) {
                units.push(unit);
            } else if item.content.is_ok() {
                data.push(file);
            }
        }
        let mut sources = Vec::new();
        let mut mains = Vec::new();
        for unit in units.iter().filter(|unit| unit.is_runnable) {
            sources.push(unit.file);
            if starts_a_program(unit, &units) {
                mains.push(unit.file);
            }
        }
        Self {
            items,
            units,
            data,
            sources,
            mains,
        }
    }

    /// Under a driver, a header may be all there is.
    pub(super) fn let_header_start(&mut self, header: usize) {
        self.sources.push(header);
        self.mains.push(header);
    }

    /// Whether either of two files has the other's name in it.
    pub(super) fn are_tied(&self, a: usize, b: usize) -> bool {
        let names = |user: usize, used: usize| {
            let unit = self.units.iter().find(|unit| unit.file == user);
            unit.is_some_and(|unit| unit.may_open(self.items[used].name()))
        };
        names(a, b) || names(b, a)
    }

    /// `main` and all that it uses. `may_join` says whether a file can go with it on weak evidence.
    pub(super) fn files_of(
        &self,
        main: usize,
        may_join: &dyn Fn(usize) -> bool,
    ) -> BTreeSet<usize> {
        let mut found = BTreeSet::from([main]);
        let Some(start) = self.units.iter().find(|unit| unit.file == main) else {
            return found;
        };
        let mut kin = Vec::from_iter(&self.units);
        match start.recipe {
            Some(language) => kin.retain(|unit| unit.fits(language)),
            None if start.is_header() => kin.retain(|unit| unit.is_header()),
            None => return found,
        }
        let mut to_follow = vec![start];
        if start.is_linked() {
            for &unit in &kin {
                if is_loose_part(unit, start, &kin) && may_join(unit.file) {
                    found.insert(unit.file);
                    to_follow.push(unit);
                }
            }
        }
        while let Some(user) = to_follow.pop() {
            let mut used = kin.clone();
            used.retain(|unit| user.uses(unit, may_join));
            for &unit in &used {
                if !is_shadowed(unit, user, start, &used) && found.insert(unit.file) {
                    to_follow.push(unit);
                }
            }
            for &file in &self.data {
                let item = &self.items[file];
                if item.lies_with(start.item) && user.may_open(item.name()) {
                    found.insert(file);
                }
            }
        }
        found
    }

    /// The name of a source file that the program needs but that could not be read. Grading
    /// without it would cost marks.
    pub(super) fn unreadable_part(
        &self,
        program: &BTreeSet<usize>,
        catalogue: &Catalogue,
    ) -> Option<&'a str> {
        for item in self.items {
            let is_lost_source = item.content.is_err() && catalogue.recipe(item.name()).is_some();
            if is_lost_source && self.lacks(program, item) {
                return Some(item.name());
            }
        }
        None
    }

    /// Whether the program refers to this file, and has none of that name.
    fn lacks(&self, program: &BTreeSet<usize>, wanted: &Item) -> bool {
        if program
            .iter()
            .any(|&file| self.items[file].name() == wanted.name())
        {
            return false;
        }
        let stem = wanted.stem();
        let mut units = self
            .units
            .iter()
            .filter(|unit| program.contains(&unit.file));
        units.any(|unit| unit.imports(stem) || unit.links_to(stem))
    }

    /// The program, with its paths relative to the folder that holds all its files.
    pub(super) fn source(&self, main: usize, program: &BTreeSet<usize>) -> ProgramSource {
        let depth = shared_folders(program.iter().map(|&file| &self.items[file].parts[..]));
        let main = &self.items[main];
        let has_own_folder = program.len() > 1 && depth > main.own_from;
        let name = if has_own_folder {
            &main.parts[depth - 1]
        } else {
            main.name()
        };
        let mut files = Vec::new();
        for &file in program {
            let item = &self.items[file];
            let bytes = item.content.clone().unwrap_or_default();
            files.push((item.parts[depth..].join("/"), bytes));
        }
        ProgramSource {
            name: name.to_owned(),
            files,
        }
    }
}

/// In a language without `main` functions, that is a file which only tests import.
fn starts_a_program(unit: &Unit, all: &[Unit]) -> bool {
    if unit.is_linked() {
        return unit.entry_point == EntryPoint::Present;
    }
    let name = unit.stem();
    !all.iter()
        .any(|other| other.stem() != name && !other.item.is_test() && other.imports(name))
}

/// A linker finds functions and classes in files that nothing names.
fn is_loose_part(unit: &Unit, main: &Unit, kin: &[&Unit]) -> bool {
    let names_it = |other: &&Unit| other.file != unit.file && other.links_to(unit.stem());
    unit.entry_point == EntryPoint::Absent
        && unit.file != main.file
        && unit.item.attempt == main.item.attempt
        && unit.item.lies_with(main.item)
        && !unit.item.is_test()
        && !kin.iter().any(names_it)
}

/// Whether `user` means another file of this name: the main one, or a nearer one among `used`.
fn is_shadowed(unit: &Unit, user: &Unit, main: &Unit, used: &[&Unit]) -> bool {
    if unit.is_package_marker() {
        return false;
    }
    let name = unit.item.name();
    if name == main.item.name() {
        return true;
    }
    let mut namesakes = used.iter().filter(|other| other.item.name() == name);
    namesakes.any(|other| Nearness::of(other.item, user.item) > Nearness::of(unit.item, user.item))
}

/// How close together two files lie. The nearer is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Nearness {
    shared_folders: usize,
    is_in_same_folder: bool,
}

impl Nearness {
    fn of(a: &Item, b: &Item) -> Self {
        Self {
            shared_folders: shared_folders([&a.parts[..], &b.parts[..]]),
            is_in_same_folder: a.folders() == b.folders(),
        }
    }
}
