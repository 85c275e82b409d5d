//! Starts a course or an exercise from something that already works.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::{root_of, save::save_folder};
use crate::{
    course::{Course, SETTINGS, safe_path},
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
            "{} exists already; choose another folder, or add to that course with `judge new EXERCISE`",
            path.display()
        );
    }
    for (folder, ending) in [("cases", ""), ("solutions", ".py")] {
        let files = Course::built_in_files(folder);
        let wanted = files.iter().filter(|(name, _)| name.ends_with(ending));
        let files: Vec<_> = wanted
            .map(|(name, content)| Ok((name, content.bytes()?)))
            .collect::<Result<_>>()?;
        save_folder(root, folder, &files)?;
    }
    Ok(())
}

pub(crate) struct NewExercise {
    pub(crate) id: String,
    pub(crate) settings: PathBuf,
    /// `None` if the exercise had a folder of accepted solutions already.
    pub(crate) reference: Option<PathBuf>,
}

pub(crate) fn exercise(course: &Course, name: &str) -> Result<NewExercise> {
    let root = root_of(course)?;
    let path = safe_path(name)?;
    let id = path.strip_prefix("cases/").unwrap_or(&path);
    if let Some(outer) = course
        .exercises
        .iter()
        .find(|outer| id.starts_with(&format!("{}/", outer.id)))
    {
        bail!(
            "`{}` is an exercise, so it cannot hold another; `judge add` gives it a case",
            outer.id
        );
    }
    let short_name = last_part(id);
    let settings = include_str!("exercise.toml")
        .replace("{title}", &title(short_name))
        .replace("{id}", id);
    let folder = save_folder(&root.join("cases"), id, &[(SETTINGS, settings)])?;

    let (solutions, accepted, file) = (
        root.join("solutions"),
        format!("{id}/accepted"),
        format!("{short_name}.py"),
    );
    // Removing fails unless the folder is empty.
    _ = std::fs::remove_dir(solutions.join(&accepted));
    let reference = match solutions.join(&accepted).exists() {
        true => None,
        false => Some(
            save_folder(
                &solutions,
                &accepted,
                &[(&file, include_str!("reference.py"))],
            )?
            .join(file),
        ),
    };
    Ok(NewExercise {
        id: id.to_owned(),
        settings: folder.join(SETTINGS),
        reference,
    })
}

/// "Leap year" for `leap-year`. A safe name holds no quote or backslash.
fn title(name: &str) -> String {
    let mut letters = name.chars().map(|c| if "-_".contains(c) { ' ' } else { c });
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
