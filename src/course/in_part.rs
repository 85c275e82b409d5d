//! Reads only the exercises that a name may mean, so that one of thousands is judged as fast as
//! one alone.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{
    Course, SETTINGS, discover, exercise::names_of, file_names::Words, listing::Listing,
    nearest_root,
};
use crate::{
    disk::read_settings,
    text::{fold_name, is_junk, slashed},
};

/// What is known of the exercise that someone means.
pub(crate) enum Clue<'a> {
    /// Its id, the last part of that, or an alias.
    Name(&'a str),
    /// The names of a program's files and folders, which may mention it.
    FileNames(Vec<String>),
}

/// The exercises that a clue may mean, with their files.
struct Candidates {
    ids: Vec<String>,
    listing: Listing,
}

/// The one setting that can make an exercise a candidate.
#[derive(Default, Deserialize)]
struct Naming {
    #[serde(default)]
    aliases: Vec<String>,
}

impl Course {
    /// The exercises that the clue may mean, of the course in `root` or else the nearest.
    /// `None` if it takes the whole course to say what is meant, or what is wrong.
    pub(crate) fn in_part(clue: &Clue, root: Option<&Path>) -> Option<Self> {
        let root = root.map(Path::to_owned).or_else(nearest_root)?;
        let cases = root.join("cases");
        let Candidates { ids, listing } = match clue {
            Clue::Name(name) => with_id(&cases, name).unwrap_or_else(|| called(&cases, name)),
            Clue::FileNames(names) => mentioned_in(&cases, names),
        };
        let course = discover::of_listing(Some(&root), listing);
        // Another is one that the search did not recognise, and so it may have lost some cases.
        let has_no_other = course.exercises.iter().all(|it| ids.contains(&it.id));
        // A file outside the exercises may be the data of one that was not read.
        let is_in_order = course.faults.iter().all(|fault| fault.exercise.is_some());
        (has_no_other && is_in_order && !course.exercises.is_empty()).then_some(course)
    }
}

/// An id goes before every other name, so no other exercise is looked at.
fn with_id(cases: &Path, id: &str) -> Option<Candidates> {
    let is_settings = |name: &OsString| name.eq_ignore_ascii_case(SETTINGS);
    let mut folder = cases.to_owned();
    for part in id.split('/') {
        let names = names_in(&folder);
        // Some file systems would open the folder whatever its capitals.
        let is_there = !is_junk(part) && names.iter().any(|name| name == part);
        // The outermost settings make the exercise.
        if !is_there || names.iter().any(is_settings) {
            return None;
        }
        folder.push(part);
    }
    if !names_in(&folder).iter().any(is_settings) {
        return None;
    }
    let mut listing = Listing::of_folder(&folder);
    for (path, _) in &mut listing.files {
        *path = format!("{id}/{path}");
    }
    let ids = vec![id.to_owned()];
    Some(Candidates { ids, listing })
}

fn names_in(folder: &Path) -> Vec<OsString> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name()).collect()
}

fn called(cases: &Path, typed: &str) -> Candidates {
    let typed = fold_name(typed);
    with_a_name_that(cases, |name| name == typed)
}

fn mentioned_in(cases: &Path, file_names: &[String]) -> Candidates {
    let file_names: Vec<_> = file_names.iter().map(|name| Words::of(name)).collect();
    with_a_name_that(cases, |name| {
        file_names.iter().any(|words| words.spell(name))
    })
}

/// Walks `cases`, but into no exercise of which no folded name `fits`.
fn with_a_name_that(cases: &Path, fits: impl Fn(&str) -> bool) -> Candidates {
    let mut ids = Vec::new();
    let mut entered: Option<PathBuf> = None;
    let listing = Listing::of_folder_entering(cases, |folder| {
        if entered.as_ref().is_some_and(|it| folder.starts_with(it)) {
            return true;
        }
        let Ok(settings) = read_settings(&folder.join(SETTINGS)) else {
            return true;
        };
        let id = slashed(folder.strip_prefix(cases).unwrap_or(folder));
        let naming: Naming = toml::from_str(&settings).unwrap_or_default();
        if !names_of(&id, &naming.aliases).any(|name| fits(&fold_name(name))) {
            return false;
        }
        ids.push(id);
        entered = Some(folder.to_owned());
        true
    });
    Candidates { ids, listing }
}
