//! Makes the students' copy of a course.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::{
    course::{Course, Exercise},
    disk::files::resolve,
    export::{Stage, Summary, Written, add_page, copy, write_into},
    language::Recipes,
};

#[derive(Default)]
pub(crate) struct ExportOptions {
    /// None is all of them.
    pub(crate) exercises: Vec<String>,
    /// The npm packages for a page that needs no network.
    pub(crate) runtime: Option<PathBuf>,
}

/// Writes the copy in `out`, in place of an earlier one.
pub(crate) fn export(
    course: &Course,
    options: &ExportOptions,
    out: &Path,
) -> Result<(Summary, Written)> {
    refuse_the_course(course, out)?;
    let (stage, summary) = staged(course, options)?;
    Ok((summary, write_into(&stage, out)?))
}

/// The copy in a temporary folder.
pub(crate) fn staged(course: &Course, options: &ExportOptions) -> Result<(Stage, Summary)> {
    let exercises = chosen(course, &options.exercises)?;
    Recipes::load(course.root.as_deref()).map_err(anyhow::Error::msg)?;
    let (mut stage, mut summary) = copy(course, &exercises)?;
    add_page(&mut stage, &mut summary, course, options.runtime.as_deref())?;
    Ok((stage, summary))
}

/// In the course's order. An exercise may be unfinished, but have no other fault.
fn chosen<'a>(course: &'a Course, names: &[String]) -> Result<Vec<&'a Exercise>> {
    let mut ids = Vec::new();
    for name in names {
        ids.push(&course.find(name)?.id);
    }
    let mut exercises: Vec<_> = course.exercises.iter().collect();
    exercises.retain(|it| ids.is_empty() || ids.contains(&&it.id));
    course.raise(|fault| {
        let is_grave = !fault.unfinished && exercises.iter().any(|it| fault.spoils(it));
        is_grave || exercises.is_empty()
    })?;
    Ok(exercises)
}

fn refuse_the_course(course: &Course, out: &Path) -> Result<()> {
    let Some(root) = &course.root else {
        return Ok(());
    };
    let (root, place) = (resolve(root)?, resolve(out)?);
    let is_among_answers = ["cases", "solutions"]
        .iter()
        .any(|it| place.starts_with(root.join(it)));
    ensure!(
        !root.starts_with(&place) && !is_among_answers,
        "{} overlaps the course, with its answers; name a folder of its own, as in \
         `judge export --out practice`",
        out.display()
    );
    Ok(())
}
