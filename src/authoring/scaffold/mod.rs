//! Starts a course or an exercise from something that already works.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use super::{root_of, save::save_folder};
use crate::{
    course::{Course, SETTINGS, safe_path, statement_name},
    messages::Lang,
    text::last_part,
};

/// Copies the built-in course, less the solutions that need more than Python.
pub(crate) fn course(root: &Path) -> Result<()> {
    ensure!(
        !root.is_file(),
        "{} is a file; name a folder, which need not exist yet",
        root.display()
    );
    for folder in ["cases", "solutions"] {
        let path = root.join(folder);
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already; choose another folder, \
             or add to that course with `judge new EXERCISE`",
            path.display()
        );
    }
    copy_built_in(root, "cases", "")?;
    copy_built_in(root, "solutions", ".py")
}

/// Copies the files of a built-in folder whose names have this ending.
fn copy_built_in(root: &Path, folder: &str, ending: &str) -> Result<()> {
    let built_in = Course::built_in_files(folder);
    let mut files = Vec::new();
    for (name, content) in &built_in {
        if name.ends_with(ending) {
            files.push((name, content.bytes()?));
        }
    }
    save_folder(root, folder, &files)?;
    Ok(())
}

/// The files that a new exercise starts with.
pub(crate) struct Example {
    settings: &'static str,
    reference: &'static str,
    /// The id of its message.
    statement: &'static str,
}

impl Example {
    pub(crate) const PROGRAM: Self = Self {
        settings: include_str!("exercise.toml"),
        reference: include_str!("reference.py"),
        statement: "statement-of-a-new-program",
    };
    pub(crate) const FUNCTION: Self = Self {
        settings: include_str!("calls.toml"),
        reference: include_str!("calls.py"),
        statement: "statement-of-a-new-function",
    };

    /// Whether this is the reference of an example, unchanged.
    pub(super) fn has_reference(source: &str) -> bool {
        let examples = [Self::PROGRAM, Self::FUNCTION];
        examples
            .iter()
            .any(|it| it.reference.lines().eq(source.lines()))
    }
}

pub(crate) struct NewExercise {
    pub(crate) id: String,
    pub(crate) settings: PathBuf,
    pub(crate) statement: PathBuf,
    /// `None` if the exercise had a folder of accepted solutions already.
    pub(crate) reference: Option<PathBuf>,
}

/// Adds an exercise with settings, a reference and a statement in `lang`, which work as they are.
pub(crate) fn exercise(
    course: &Course,
    name: &str,
    example: &Example,
    lang: Lang,
) -> Result<NewExercise> {
    let root = root_of(course)?;
    let path = safe_path(name)?;
    let id = path.strip_prefix("cases/").unwrap_or(&path);
    for outer in &course.exercises {
        ensure!(
            !id.starts_with(&format!("{}/", outer.id)),
            "`{}` is an exercise, so it cannot hold another; choose a name outside it",
            outer.id
        );
    }
    let settings = example
        .settings
        .replace("{title}", &title(last_part(id)))
        .replace("{id}", id);
    let statement = statement_name(lang);
    let files = [
        (SETTINGS, settings),
        (&statement, lang.say(example.statement) + "\n"),
    ];
    let folder = save_folder(&root.join("cases"), id, &files)?;
    Ok(NewExercise {
        id: id.to_owned(),
        settings: folder.join(SETTINGS),
        statement: folder.join(statement),
        reference: add_reference(&root.join("solutions"), id, example.reference)?,
    })
}

/// Writes nothing if the exercise has accepted solutions already.
fn add_reference(solutions: &Path, id: &str, source: &str) -> Result<Option<PathBuf>> {
    let accepted = format!("{id}/accepted");
    // Removing fails unless the folder is empty.
    _ = fs::remove_dir(solutions.join(&accepted));
    if solutions.join(&accepted).exists() {
        return Ok(None);
    }
    let file = format!("{}.py", last_part(id));
    let folder = save_folder(solutions, &accepted, &[(&file, source)])?;
    Ok(Some(folder.join(file)))
}

/// "Leap year" for `leap-year`. A safe name holds no quote or backslash, so TOML needs no escapes.
fn title(name: &str) -> String {
    let words = name.replace(['-', '_'], " ");
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    }
}
