//! Reads only the exercises that a name may mean, so that one of thousands is judged as fast as
//! one alone.

use std::{fs, path::Path};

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

/// The one setting that can make an exercise the meant one.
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
        let listing = match clue {
            Clue::Name(name) => with_id(&cases, name).unwrap_or_else(|| called(&cases, name)),
            Clue::FileNames(names) => mentioned_in(&cases, names),
        };
        let course = discover::of_listing(Some(&root), listing);
        // A file outside the exercises may be the data of one that was not read.
        let is_in_order = course.faults.iter().all(|fault| fault.exercise.is_some());
        let is_found = match clue {
            Clue::Name(name) => course.find(name).is_ok(),
            Clue::FileNames(_) => !course.exercises.is_empty(),
        };
        (is_in_order && is_found).then_some(course)
    }
}

/// An id goes before every other name, so no other exercise is looked at.
fn with_id(cases: &Path, id: &str) -> Option<Listing> {
    let mut folder = cases.to_owned();
    for part in id.split('/') {
        // The outermost settings make the exercise. Some file systems ignore capitals.
        if is_junk(part) || folder.join(SETTINGS).exists() || !has_entry(&folder, part) {
            return None;
        }
        folder.push(part);
    }
    if !has_entry(&folder, SETTINGS) {
        return None;
    }
    let mut listing = Listing::of_folder(&folder);
    for (path, _) in &mut listing.files {
        *path = format!("{id}/{path}");
    }
    Some(listing)
}

fn has_entry(folder: &Path, name: &str) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name() == name)
}

fn called(cases: &Path, name: &str) -> Listing {
    let as_typed = fold_name(name);
    let as_path = as_typed.strip_prefix("cases");
    with_a_name_that(cases, |name| name == as_typed || Some(name) == as_path)
}

fn mentioned_in(cases: &Path, file_names: &[String]) -> Listing {
    let file_names: Vec<_> = file_names.iter().map(|name| Words::of(name)).collect();
    with_a_name_that(cases, |name| {
        file_names.iter().any(|words| words.spell(name))
    })
}

/// Lists `cases` without the exercises of which no folded name `fits`.
fn with_a_name_that(cases: &Path, fits: impl Fn(&str) -> bool) -> Listing {
    let mut last_exercise = None;
    Listing::of_folder_entering(cases, |folder| {
        if last_exercise
            .as_ref()
            .is_some_and(|it| folder.starts_with(it))
        {
            return true;
        }
        let Ok(settings) = read_settings(&folder.join(SETTINGS)) else {
            return true;
        };
        last_exercise = Some(folder.to_owned());
        let id = slashed(folder.strip_prefix(cases).unwrap_or(folder));
        let naming: Naming = toml::from_str(&settings).unwrap_or_default();
        names_of(&id, &naming.aliases).any(|name| fits(&fold_name(name)))
    })
}
