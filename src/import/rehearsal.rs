//! Loads an exercise as a course of its own, so that no faulty exercise reaches the real one.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path},
};

use anyhow::{Context, Result, bail};

use super::{layout::CourseFiles, ledger::Hashes};
use crate::{
    course::{Course, EXPECTED, INPUT},
    disk::files::hash,
    text::last_part,
};

/// Fails if the files would not load. Returns their hashes, since it has read them all.
pub(super) fn rehearse(files: &CourseFiles) -> Result<Hashes> {
    let stage = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut hashes = Hashes::new();
    for (name, content) in files {
        let bytes = content.bytes()?;
        hashes.insert(name.clone(), hash(&bytes));
        let path = stage.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        // Loading does not read a case, and cases can be large.
        let is_case = [INPUT, EXPECTED].contains(&last_part(name));
        fs::write(path, if is_case { &[] } else { &*bytes })?;
    }
    ensure_loads(stage.path())?;
    Ok(hashes)
}

fn ensure_loads(stage: &Path) -> Result<()> {
    let course = Course::read(stage)?;
    let loaded = course
        .select(None)
        .and_then(|all| Ok(course.solutions(&all)?));
    if let Err(faults) = loaded {
        // The temporary folder means nothing to the teacher.
        let prefix = format!("{}{MAIN_SEPARATOR}", stage.display());
        let faults = faults.to_string().replace(&prefix, "");
        bail!("it would not load: {faults}");
    }
    Ok(())
}
