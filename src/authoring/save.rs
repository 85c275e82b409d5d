//! Puts new things into a course: whole or not at all, and never over something else.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use crate::course::{Course, EXPECTED, Exercise, INPUT, safe_path};

/// The course's folder, which the built-in course lacks.
pub(crate) fn root_of(course: &Course) -> Result<&Path> {
    course.root.as_deref().context(
        "there is no `cases` folder here, and the built-in exercises cannot be changed; \
         make a course with `judge init DIR`, or name yours with -C",
    )
}

/// Writes a new case, and returns its folder. `name` may lie in a group, as in `secret/big`.
pub(crate) fn save_case(
    course: &Course,
    exercise: &Exercise,
    name: &str,
    input: &str,
    expected: &str,
) -> Result<PathBuf> {
    let folder = root_of(course)?.join("cases").join(&exercise.id);
    save_folder(
        &folder,
        &safe_path(name)?,
        &[(INPUT, input), (EXPECTED, expected)],
    )
}

/// The tidied form of a name that `save_case` will take.
pub(crate) fn new_case_name(course: &Course, exercise: &Exercise, name: &str) -> Result<String> {
    let name = safe_path(name)?;
    ensure_free(&root_of(course)?.join("cases").join(&exercise.id), &name)?;
    Ok(name)
}

/// The first of `stem-1`, `stem-2`, … that the exercise does not have yet.
pub(crate) fn free_name(course: &Course, exercise: &Exercise, stem: &str) -> Result<String> {
    let taken = names_in(&root_of(course)?.join("cases").join(&exercise.id));
    let mut names = (1..).map(|number| format!("{stem}-{number}"));
    names
        .find(|name| !taken.contains_key(&name.to_lowercase()))
        .context("no name is free")
}

/// By their lower case, because a course must also work where capitals make no difference.
fn names_in(folder: &Path) -> std::collections::HashMap<String, PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|entry| {
            (
                entry.file_name().to_string_lossy().to_lowercase(),
                entry.path(),
            )
        })
        .collect()
}

fn ensure_free(parent: &Path, path: &str) -> Result<()> {
    let mut folder = parent.to_owned();
    for part in path.split('/') {
        let Some(existing) = names_in(&folder).remove(&part.to_lowercase()) else {
            return Ok(());
        };
        if !folder.join(part).exists() {
            bail!(
                "{} exists already, with other capitals; spell it that way or choose another name",
                existing.display()
            );
        }
        folder.push(part);
    }
    bail!("{} exists already; choose another name", folder.display())
}

/// Makes the folder `path` in `parent`, holding `files`.
pub(super) fn save_folder(
    parent: &Path,
    path: &str,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> Result<PathBuf> {
    ensure_free(parent, path)?;
    let target = parent.join(path);
    let group = target.parent().unwrap_or(parent);
    let write = || {
        fs::create_dir_all(group)?;
        // A course skips names that start with a dot, so half a folder is never seen.
        let draft = tempfile::Builder::new().prefix(".new-").tempdir_in(group)?;
        let inner = draft.path().join("folder");
        for (name, bytes) in files {
            let file = inner.join(name);
            fs::create_dir_all(file.parent().unwrap_or(&inner))?;
            fs::write(file, bytes)?;
        }
        // This fails if another writer has filled the target meanwhile.
        fs::rename(inner, &target)
    };
    write().with_context(|| format!("cannot write {}", target.display()))?;
    Ok(target)
}
