//! The results folders within the course. Each is named by its path from the course's folder.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, bail};
use walkdir::{DirEntry, WalkDir};

use crate::{
    class::record::Stored,
    messages::{Message, message},
    text::{is_junk, is_unfit_for_names, is_windows_device, slashed},
};

const RESULTS: &str = "results";
const DEEPEST: usize = 3;
pub(super) const LONGEST_NAME: usize = 60;

pub(super) struct Found {
    pub(super) name: String,
    pub(super) changed: SystemTime,
}

/// The one that was changed last comes first.
pub(super) fn all(root: &Path) -> Vec<Found> {
    let walk = WalkDir::new(root).min_depth(1).max_depth(DEEPEST);
    let mut all = Vec::new();
    for entry in walk.into_iter().filter_entry(may_hold_results).flatten() {
        let record = fs::metadata(Stored::file_in(entry.path()));
        if let Ok(changed) = record.and_then(|it| it.modified())
            && let Ok(within) = entry.path().strip_prefix(root)
        {
            let name = slashed(within);
            all.push(Found { name, changed });
        }
    }
    all.sort_by_key(|found| std::cmp::Reverse(found.changed));
    all
}

fn may_hold_results(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_part_of_course = entry.depth() == 1 && matches!(&*name, "cases" | "solutions");
    entry.file_type().is_dir() && !is_junk(&name) && !is_part_of_course && !is_course(entry.path())
}

fn is_course(folder: &Path) -> bool {
    folder.join("cases").is_dir()
}

/// `None` unless it holds results, and is reached without a link or another course on the way.
pub(super) fn find(root: &Path, name: &str) -> Option<PathBuf> {
    let mut path = root.to_owned();
    for part in Path::new(name).components() {
        let Component::Normal(part) = part else {
            return None;
        };
        path.push(part);
        if !fs::symlink_metadata(&path).ok()?.is_dir() || is_course(&path) {
            return None;
        }
    }
    Stored::is_in(&path).then_some(path)
}

/// The name for new results that the teacher calls `title`. Nothing is made yet.
pub(super) fn name_for(root: &Path, title: &str) -> Result<String, Message> {
    if title.is_empty() || title != fit_title(title) || is_windows_device(title) {
        return Err(message!("grading-name-unfit"));
    }
    let parent = root.join(RESULTS);
    let can_hold_results = !Stored::is_in(&parent) && !parent.is_symlink() && !parent.is_file();
    // A folder called `cases` would turn the one around it into a course.
    let name = if can_hold_results && !title.eq_ignore_ascii_case("cases") {
        format!("{RESULTS}/{title}")
    } else {
        format!("{RESULTS}-{title}")
    };
    match fs::symlink_metadata(root.join(&name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(name),
        _ => Err(message!("grading-name-taken", title)),
    }
}

/// A new, empty folder. Two tabs that chose one name must not put two classes in it.
pub(super) struct Claim(PathBuf);

impl Claim {
    pub(super) fn of(path: &Path) -> anyhow::Result<Self> {
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        match made.and_then(|()| fs::create_dir(path)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                let title = path.file_name().unwrap_or_default().display().to_string();
                bail!(message!("grading-name-taken", title));
            }
            made => made.with_context(|| format!("cannot make {}", path.display()))?,
        }
        Ok(Self(path.to_owned()))
    }
}

impl Drop for Claim {
    /// The name is free again if nothing came of it.
    fn drop(&mut self) {
        _ = fs::remove_dir(&self.0);
    }
}

/// As much of `text` as can be a folder's name.
pub(super) fn fit_title(text: &str) -> String {
    let fit = text.chars().filter(|&c| !is_unfit_for_names(c));
    let title: String = fit.take(LONGEST_NAME).collect();
    title.trim_matches(['.', ' ', '~']).to_owned()
}

/// What the teacher called these results.
pub(super) fn title_of(name: &str) -> &str {
    let rest = name.strip_prefix(RESULTS);
    let title = rest.and_then(|rest| rest.strip_prefix(['/', '-']));
    title.filter(|title| !title.is_empty()).unwrap_or(name)
}
