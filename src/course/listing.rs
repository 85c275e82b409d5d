//! Lists a course's files, whether they are on disk or built into the binary.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use include_dir::{Dir, DirEntry, include_dir};
use walkdir::WalkDir;

use super::Content;
use crate::{
    disk::read_settings,
    text::{clean, is_junk, slashed},
};

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");
static SOLUTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/solutions");

impl Content {
    /// Like `text`, but of a long file only the first `most` bytes and an ellipsis.
    pub(crate) fn start(&self, most: usize) -> io::Result<String> {
        let mut bytes = Vec::new();
        match self {
            Self::Memory(all) => bytes.extend(all.iter().take(most + 1)),
            Self::File(path) => {
                let file = fs::File::open(path).map_err(|error| self.unreadable(error))?;
                file.take(most as u64 + 1).read_to_end(&mut bytes)?;
            }
        }
        if bytes.len() <= most {
            return clean(&bytes).map_err(|fault| self.unreadable(fault.into()));
        }
        // Half a letter at the end would make all of it pass for another encoding.
        let whole_letters = match str::from_utf8(&bytes[..most]) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => most,
        };
        let start = clean(&bytes[..whole_letters]).unwrap_or_default();
        Ok(format!("{}…", start.trim_end()))
    }

    /// Like `text`, for an `exercise.toml`.
    pub(super) fn settings_text(&self) -> io::Result<String> {
        match self {
            Self::Memory(_) => self.text(),
            Self::File(path) => read_settings(path).map_err(|error| self.unreadable(error)),
        }
    }
}

/// The files in and below a folder, without what editors and systems leave behind.
#[derive(Default)]
pub(crate) struct Listing {
    /// Each file with its path from the listed folder.
    pub(crate) files: Vec<(String, Content)>,
    pub(crate) faults: Vec<String>,
}

impl Listing {
    /// Lists `cases`, `solutions` or a folder in one of them.
    pub(crate) fn of_course(root: Option<&Path>, folder: &str) -> Self {
        if let Some(root) = root {
            return Self::of_folder(&root.join(folder));
        }
        let (top, below) = folder.split_once('/').unwrap_or((folder, ""));
        let embedded = if top == "cases" { &CASES } else { &SOLUTIONS };
        let mut listing = Self::default();
        if let Some(start) = embedded
            .get_dir(below)
            .or(below.is_empty().then_some(embedded))
        {
            listing.add_embedded(start, start.path());
        }
        listing
    }

    pub(crate) fn of_folder(folder: &Path) -> Self {
        Self::of_folder_entering(folder, |_| true)
    }

    /// Leaves out each folder within that `enters` refuses.
    pub(super) fn of_folder_entering(folder: &Path, mut enters: impl FnMut(&Path) -> bool) -> Self {
        let mut listing = Self::default();
        if !folder.exists() {
            return listing;
        }
        let walk = WalkDir::new(folder).follow_links(true).into_iter();
        let is_listed = |entry: &walkdir::DirEntry| {
            if entry.depth() == 0 {
                return true;
            }
            !is_junk_path(entry.path()) && (!entry.file_type().is_dir() || enters(entry.path()))
        };
        for entry in walk.filter_entry(is_listed) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let path = entry.into_path();
                    let relative = slashed(path.strip_prefix(folder).unwrap_or(&path));
                    listing.files.push((relative, Content::File(path)));
                }
                Ok(_) => {}
                Err(error) => listing.faults.extend(walk_fault(&error, folder)),
            }
        }
        listing
    }

    fn add_embedded(&mut self, folder: &Dir, start: &Path) {
        for entry in folder.entries() {
            if is_junk_path(entry.path()) {
                continue;
            }
            match entry {
                DirEntry::Dir(inner) => self.add_embedded(inner, start),
                DirEntry::File(file) => {
                    let content = Content::Memory(file.contents().into());
                    let relative = file.path().strip_prefix(start).unwrap_or(file.path());
                    self.files.push((slashed(relative), content));
                }
            }
        }
    }
}

fn is_junk_path(path: &Path) -> bool {
    is_junk(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn walk_fault(error: &walkdir::Error, folder: &Path) -> Option<String> {
    let path = error.path().unwrap_or(folder);
    // Emacs marks an open file with a dangling link named `.#file`.
    if is_junk_path(path) {
        return None;
    }
    let problem = if let Some(ancestor) = error.loop_ancestor() {
        format!("this link loops back to {}; remove it", ancestor.display())
    } else if path.is_symlink() && !path.exists() {
        "this link loops or leads nowhere; remove it".to_owned()
    } else if let Some(cause) = error.io_error() {
        format!("cannot be read: {cause}")
    } else {
        error.to_string()
    };
    Some(format!("{}: {problem}", path.display()))
}
