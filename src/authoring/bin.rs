//! Deleted cases. They are kept in a hidden folder of the course, so that they can come back.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{edit::within_course, new_case_name, root_of};
use crate::{
    course::{Course, Exercise},
    messages::message,
    text::is_within,
};

const BIN: &str = ".judge-deleted";
/// In a numbered folder of the bin: the case's own folder, and a note of where it was.
const CASE: &str = "case";
const ORIGIN: &str = "origin.json";
const MOST_NAMESAKES: usize = 100;

#[derive(Deserialize, Serialize)]
struct Origin {
    exercise: String,
    name: String,
}

pub(crate) struct Deleted {
    /// Later deletions have higher numbers.
    pub(crate) number: u64,
    pub(crate) name: String,
}

/// The path of a case from the course's root, provided that its folder holds nothing but the case.
pub(crate) fn own_folder(course: &Course, exercise: &Exercise, name: &str) -> Result<String> {
    let mut names: Vec<_> = exercise.cases.iter().map(|case| &case.name).collect();
    for case in &course.unanswered {
        names.extend((case.exercise == exercise.id).then_some(&case.name));
    }
    ensure!(names.iter().any(|it| *it == name), message!("case-is-gone"));
    let folder = format!("cases/{}/{name}", exercise.id);
    let holds_others = names.iter().any(|it| *it != name && is_within(it, name));
    // A case in the exercise's own folder has a name, but no folder of that name.
    let has_folder = root_of(course)?.join(&folder).is_dir();
    ensure!(
        has_folder && !holds_others,
        message!("case-shares-folder", name)
    );
    Ok(folder)
}

/// Returns the number by which [`restore`] brings it back.
pub(crate) fn delete(course: &Course, exercise: &Exercise, name: &str) -> Result<u64> {
    let root = root_of(course)?;
    let folder = own_folder(course, exercise, name)?;
    within_course(root, &folder)?;
    let bin = within_course(root, BIN)?;
    let origin = Origin {
        exercise: exercise.id.clone(),
        name: name.to_owned(),
    };
    move_to_bin(&root.join(&folder), &bin, &origin)
        .with_context(|| format!("cannot move {folder} to {BIN}"))
}

fn move_to_bin(case: &Path, bin: &Path, origin: &Origin) -> Result<u64> {
    if !bin.exists() {
        fs::create_dir_all(bin)?;
        fs::write(bin.join(".gitignore"), "*\n")?;
    }
    let number = numbers_in(bin)
        .first()
        .map_or(1, |last| last.saturating_add(1));
    let place = bin.join(number.to_string());
    fs::create_dir(&place)?;
    fs::write(place.join(ORIGIN), serde_json::to_vec(origin)?)?;
    fs::rename(case, place.join(CASE))?;
    Ok(number)
}

/// The cases of this exercise that can come back, the latest first.
pub(crate) fn deleted(course: &Course, exercise: &Exercise) -> Result<Vec<Deleted>> {
    let bin = within_course(root_of(course)?, BIN)?;
    let mut deleted = Vec::new();
    for number in numbers_in(&bin) {
        if let Some(name) = name_at(&bin.join(number.to_string()), exercise) {
            deleted.push(Deleted { number, name });
        }
    }
    Ok(deleted)
}

/// Returns its name, which is a new one if another case has taken the old.
pub(crate) fn restore(course: &Course, exercise: &Exercise, number: u64) -> Result<String> {
    let root = root_of(course)?;
    let place = within_course(root, &format!("{BIN}/{number}"))?;
    let old_name = name_at(&place, exercise).ok_or(message!("case-is-back"))?;
    let name = name_near(course, exercise, &old_name)?;
    let folder = format!("cases/{}/{name}", exercise.id);
    move_back(&place, within_course(root, &folder)?)
        .with_context(|| format!("cannot write {folder}"))?;
    Ok(name)
}

/// The old name, or else a free one in the same group, whose settings may be what hides the case.
fn name_near(course: &Course, exercise: &Exercise, old_name: &str) -> Result<String> {
    let mut name = new_case_name(course, exercise, old_name);
    for number in 2..MOST_NAMESAKES {
        if name.is_err() {
            name = new_case_name(course, exercise, &format!("{old_name}-{number}"));
        }
    }
    name
}

/// The emptied place stays, so that an old "Undo" cannot meet another case under its number.
fn move_back(place: &Path, target: PathBuf) -> Result<()> {
    fs::create_dir_all(target.parent().unwrap_or(&target))?;
    Ok(fs::rename(place.join(CASE), target)?)
}

fn name_at(place: &Path, exercise: &Exercise) -> Option<String> {
    let origin: Origin = serde_json::from_slice(&fs::read(place.join(ORIGIN)).ok()?).ok()?;
    let is_there = place.join(CASE).symlink_metadata().is_ok();
    (is_there && origin.exercise == exercise.id).then_some(origin.name)
}

/// The highest first.
fn numbers_in(bin: &Path) -> Vec<u64> {
    let mut numbers: Vec<u64> = Vec::new();
    for entry in fs::read_dir(bin).into_iter().flatten().flatten() {
        numbers.extend(entry.file_name().to_string_lossy().parse::<u64>());
    }
    numbers.sort_unstable_by(|a, b| b.cmp(a));
    numbers
}
