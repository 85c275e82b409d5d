//! The ways to start a course or an exercise. None of them runs a program, so none needs a job.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::{authoring::scaffold, course::Course};
pub(crate) use crate::{
    authoring::scaffold::{Example, NewExercise, exercise as new_exercise},
    import::import,
};

/// Makes a course in `root`, with the built-in exercises.
pub(crate) fn new_course(root: &Path) -> Result<Course> {
    scaffold::course(root)?;
    Ok(Course::read(root)?)
}

/// Makes a course in `root`, without exercises.
pub(crate) fn empty_course(root: &Path) -> Result<Course> {
    let cases = root.join("cases");
    fs::create_dir_all(&cases).with_context(|| format!("cannot write {}", cases.display()))?;
    Ok(Course::read(root)?)
}
