//! Lists a course's files, whether they are on disk or built into the binary.

use std::{
    borrow::Cow,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use include_dir::{Dir, DirEntry, include_dir};
use walkdir::WalkDir;

use crate::text::{clean, is_junk, slashed};

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");
static SOLUTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/solutions");

const LARGEST_FILE: u64 = 256 << 20;

/// A file that is read when it is needed, so that a large course takes little memory.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    File(PathBuf),
    Memory(Arc<[u8]>),
}

impl Content {
    /// An error names the file.
    pub(crate) fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        match self {
            Self::Memory(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::File(path) => read_capped(path).map(Cow::Owned).map_err(|error| {
                io::Error::new(
                    error.kind(),
                    format!("cannot read {}: {error}", path.display()),
                )
            }),
        }
    }

    pub(crate) fn text(&self) -> io::Result<String> {
        clean(&self.bytes()?)
            .map_err(|fault| io::Error::other(format!("cannot read {}: {fault}", self.label())))
    }

    /// The path for messages.
    pub(crate) fn label(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Memory(_) => "(built in)".into(),
        }
    }
}

fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    use io::Read;
    let file = fs::File::open(path)?;
    let size = file.metadata()?.len();
    if size > LARGEST_FILE {
        return Err(io::Error::other(format!(
            "it is larger than {} MiB; make it smaller",
            LARGEST_FILE >> 20
        )));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Default)]
pub(crate) struct Listing {
    /// Each file with its path from the listed folder.
    pub(crate) files: Vec<(String, Content)>,
    pub(crate) faults: Vec<String>,
}

impl Listing {
    /// Lists `cases` or `solutions`.
    pub(crate) fn of_course(root: Option<&Path>, folder: &str) -> Self {
        let Some(root) = root else {
            let mut listing = Self::default();
            listing.add_embedded(if folder == "cases" {
                &CASES
            } else {
                &SOLUTIONS
            });
            return listing;
        };
        Self::of_folder(&root.join(folder))
    }

    pub(crate) fn of_folder(folder: &Path) -> Self {
        let mut listing = Self::default();
        if !folder.exists() {
            return listing;
        }
        let walk = WalkDir::new(folder).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| {
            entry.depth() == 0 || !is_junk(&entry.file_name().to_string_lossy())
        }) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let relative =
                        slashed(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
                    listing
                        .files
                        .push((relative, Content::File(entry.into_path())));
                }
                Ok(_) => {}
                Err(error) => listing.faults.extend(walk_fault(&error, folder)),
            }
        }
        listing
    }

    fn add_embedded(&mut self, folder: &Dir) {
        for entry in folder.entries() {
            match entry {
                _ if entry
                    .path()
                    .file_name()
                    .is_some_and(|name| is_junk(&name.to_string_lossy())) => {}
                DirEntry::Dir(inner) => self.add_embedded(inner),
                DirEntry::File(file) => self.files.push((
                    slashed(file.path()),
                    Content::Memory(file.contents().into()),
                )),
            }
        }
    }
}

fn walk_fault(error: &walkdir::Error, folder: &Path) -> Option<String> {
    let path = error.path().unwrap_or(folder);
    // Emacs marks an open file with a dangling link named `.#file`.
    if path
        .file_name()
        .is_some_and(|name| is_junk(&name.to_string_lossy()))
    {
        return None;
    }
    let problem = match (error.loop_ancestor(), error.io_error()) {
        (Some(ancestor), _) => format!("this link loops back to {}; remove it", ancestor.display()),
        _ if path.is_symlink() && !path.exists() => {
            "this link loops or leads nowhere; remove it".into()
        }
        (None, Some(cause)) => format!("cannot be read: {cause}"),
        (None, None) => error.to_string(),
    };
    Some(format!("{}: {problem}", path.display()))
}
