//! Looks below folders that seemed to be a student's but hold several students.
//!
//! Such a folder is a series of exercises, or an exercise that the course lacks.

use std::collections::{HashMap, HashSet};

use super::{
    owners::is_full_name,
    tree::{Placement, Tree},
};

pub(super) fn look_below(tree: &Tree, placements: &mut [Placement]) {
    let series = series(tree, placements);
    for placement in placements.iter_mut() {
        if placement.name().is_some_and(|name| series.contains(name)) {
            placement.name_at = next_name(tree, placement).or(placement.name_at);
        }
    }
    let students = names_under_exercises(tree, placements);
    for placement in placements {
        look_below_foreign_exercise(placement, &students);
    }
}

/// The next part that could be a name. A name in an exercise's folder is never passed by.
fn next_name(tree: &Tree, placement: &Placement) -> Option<usize> {
    let name_at = placement.name_at?;
    if tree.follows_exercise(placement.path, name_at) {
        return None;
    }
    tree.first_personal(placement.path, name_at + 1)
}

/// The names of the folders that are a series, as in `Loops/knight/Ada Example.py`.
fn series<'a>(tree: &Tree, placements: &[Placement<'a>]) -> HashSet<&'a str> {
    let mut top_names = HashSet::new();
    let mut people = HashSet::new();
    let mut people_by_folder: HashMap<&str, HashSet<&str>> = HashMap::new();
    for placement in placements {
        let path = placement.path;
        let Some(top_name) = placement.name() else {
            continue;
        };
        top_names.insert(top_name);
        if let Some(next) = next_name(tree, placement)
            && tree.follows_exercise(path, next)
            && is_full_name(path.bare(next))
        {
            let person = path.bare(next);
            people.insert(person);
            people_by_folder.entry(top_name).or_default().insert(person);
        }
    }
    // One student's oddly named files make no series: that has as many people as folders, or more.
    let has_enough_people = people.len() >= top_names.len();
    let has_shared_folder = people_by_folder.values().any(|people| people.len() > 1);
    if has_enough_people && has_shared_folder {
        people_by_folder.into_keys().collect()
    } else {
        HashSet::new()
    }
}

/// The names that lie directly in an exercise's folder, and so are surely students.
fn names_under_exercises<'a>(tree: &Tree, placements: &[Placement<'a>]) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    for placement in placements {
        if let Some(name_at) = placement.name_at
            && tree.follows_exercise(placement.path, name_at)
        {
            names.insert(placement.path.bare(name_at));
        }
    }
    names
}

/// Beside `knight/Ada.py`, the `bishop` in `bishop/Ada.py` is an exercise and not a student.
fn look_below_foreign_exercise(placement: &mut Placement, students: &HashSet<&str>) {
    let path = placement.path;
    let Some(name_at) = placement.name_at else {
        return;
    };
    let student_at = (name_at..path.parts.len()).find(|&part| students.contains(path.bare(part)));
    if let Some(student_at) = student_at {
        placement.name_at = Some(student_at);
        placement.is_foreign = student_at > name_at;
    }
}
