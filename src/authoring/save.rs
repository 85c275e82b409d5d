//! Puts new things into a course: whole or not at all, and never over something else.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::CaseContents;
use crate::{
    course::{Course, Exercise, safe_path},
    disk::draft_in,
    messages::message,
};

/// The course's folder, which the built-in course lacks.
pub(crate) fn root_of(course: &Course) -> Result<&Path> {
    course.root.as_deref().context(
        "there is no `cases` folder here, and the built-in exercises cannot be changed; \
         make a course with `judge init DIR`, or name yours with -C",
    )
}

fn folder_of(course: &Course, exercise: &Exercise) -> Result<PathBuf> {
    Ok(root_of(course)?.join("cases").join(&exercise.id))
}

/// Writes a new case, and returns its folder. `name` may lie in a group, as in `secret/big`.
pub(crate) fn save_case(
    course: &Course,
    exercise: &Exercise,
    name: &str,
    contents: CaseContents,
) -> Result<PathBuf> {
    let name = safe_path(name)?;
    let files = contents.files(course.settings_for(exercise, &name))?;
    let files: Vec<_> = files.iter().map(|file| (&file.name, &file.bytes)).collect();
    save_folder(&folder_of(course, exercise)?, &name, &files)
}

/// The tidied form of a name that `save_case` will take.
pub(crate) fn new_case_name(course: &Course, exercise: &Exercise, name: &str) -> Result<String> {
    let name = safe_path(name)?;
    ensure_free(&folder_of(course, exercise)?, &name)?;
    Ok(name)
}

/// The first of `stem-1`, `stem-2`, … that the exercise does not have yet.
pub(crate) fn free_name(course: &Course, exercise: &Exercise, stem: &str) -> Result<String> {
    let taken = names_in(&folder_of(course, exercise)?);
    let mut number = 1;
    loop {
        let name = format!("{stem}-{number}");
        if !taken.contains_key(&name.to_lowercase()) {
            return Ok(name);
        }
        number += 1;
    }
}

/// What a folder holds, by name in lower case: a course must also work on a disk where capitals
/// make no difference.
fn names_in(folder: &Path) -> HashMap<String, PathBuf> {
    let mut names = HashMap::new();
    let Ok(entries) = fs::read_dir(folder) else {
        return names;
    };
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        names.insert(name, entry.path());
    }
    names
}

/// Fails if `path` exists in `parent`, or if a part of it exists with other capitals.
fn ensure_free(parent: &Path, path: &str) -> Result<()> {
    let mut folder = parent.to_owned();
    for part in path.split('/') {
        let Some(existing) = names_in(&folder).remove(&part.to_lowercase()) else {
            return Ok(());
        };
        if !folder.join(part).exists() {
            bail!(
                "{} exists already, with other capitals; \
                 spell it that way or choose another name",
                existing.display()
            );
        }
        folder.push(part);
    }
    bail!(message!(
        "name-is-taken",
        path = folder.display().to_string()
    ))
}

/// Makes the folder `path` in `parent`, holding `files`.
pub(super) fn save_folder(
    parent: &Path,
    path: &str,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> Result<PathBuf> {
    ensure_free(parent, path)?;
    let target = parent.join(path);
    write_whole(&target, files).with_context(|| format!("cannot write {}", target.display()))?;
    Ok(target)
}

/// Fills a draft beside `target` and renames it, so that half a folder is never seen.
fn write_whole(target: &Path, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> io::Result<()> {
    let parent = target.parent().unwrap_or(target);
    fs::create_dir_all(parent)?;
    // A course skips names that start with a dot.
    let scratch = tempfile::Builder::new()
        .prefix(".new-")
        .tempdir_in(parent)?;
    let draft = scratch.path().join("folder");
    for (name, bytes) in files {
        let file = draft.join(name);
        fs::create_dir_all(file.parent().unwrap_or(&draft))?;
        fs::write(file, bytes)?;
    }
    // This fails if another writer has filled the target meanwhile.
    fs::rename(draft, target)
}

/// A link is replaced and not followed, since other cases may share the file behind it.
pub(super) fn put(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let draft = draft_in(folder, bytes)?;
        if let Ok(old) = fs::metadata(path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
