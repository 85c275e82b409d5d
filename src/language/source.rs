//! A program's files, held in memory so that a run never touches the originals.

use std::{fs, io, path::Path};

use walkdir::{DirEntry, WalkDir};

use crate::{
    messages::{Message, message},
    text::{is_junk, natural_order, slashed},
};

const MOST_FILES: usize = 2000;
const MOST_MIB: u64 = 256;
const MOST_BYTES: u64 = MOST_MIB << 20;

/// How the files start that run without a recipe.
const EXECUTABLE_STARTS: [&[u8]; 5] = [
    b"#!",                         // a script
    b"\x7fELF",                    // Linux
    b"\xcf\xfa\xed\xfe",           // macOS
    b"\xca\xfe\xba\xbe\0\0\0\x02", // macOS, for two processors
    b"MZ",                         // Windows
];

/// A program as it was handed in.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProgramSource {
    /// What reports call the program.
    pub(crate) name: String,
    /// Each file's relative path, with `/`, and its contents.
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

impl ProgramSource {
    pub(crate) fn single(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.to_owned(),
            files: vec![(name.to_owned(), bytes.into())],
        }
    }

    /// One file or a folder. Links inside a folder are left out: they could lead to an answer.
    pub(crate) fn read(path: &Path) -> Result<Self, Message> {
        let real = dunce::canonicalize(path).map_err(|cause| cannot_read(path, cause))?;
        let unwalkable = |cause| cannot_walk(path, cause);
        // A path such as `.` has no name of its own.
        let name = path.file_name().or(real.file_name()).unwrap_or_default();
        let name = name.to_string_lossy().into_owned();

        let mut files = Vec::new();
        let mut total_bytes = 0;
        for entry in WalkDir::new(&real).into_iter().filter_entry(is_wanted) {
            let entry = entry.map_err(unwalkable)?;
            if !entry.file_type().is_file() {
                continue;
            }
            total_bytes += entry.metadata().map_err(unwalkable)?.len();
            if files.len() == MOST_FILES || total_bytes > MOST_BYTES {
                return Err(too_large(path));
            }
            let file_name = match entry.path().strip_prefix(&real) {
                Ok(relative) if entry.depth() > 0 => slashed(relative),
                _ => name.clone(),
            };
            let bytes = fs::read(entry.path()).map_err(|cause| cannot_read(entry.path(), cause))?;
            files.push((file_name, bytes));
        }
        files.sort_by(|(one, _), (other, _)| natural_order(one, other));
        Ok(Self { name, files })
    }

    /// Whether a file that starts with these bytes runs without a recipe.
    pub(crate) fn is_executable(bytes: &[u8]) -> bool {
        EXECUTABLE_STARTS
            .iter()
            .any(|start| bytes.starts_with(start))
    }
}

fn cannot_read(path: &Path, cause: io::Error) -> Message {
    let near = with_forgotten_extension(path);
    let path = path.display().to_string();
    match cause.kind() {
        io::ErrorKind::NotFound if let Some(near) = near => {
            message!("source-missing-near", path, near)
        }
        io::ErrorKind::NotFound => message!("source-missing", path),
        io::ErrorKind::PermissionDenied => message!("source-forbidden", path),
        _ => message!("source-unreadable", path, cause = cause.to_string()),
    }
}

/// `bmi.py` for `bmi`, and `bmi.py.txt` for `bmi.py`, whatever the capitals.
fn with_forgotten_extension(path: &Path) -> Option<String> {
    let typed = path.file_name()?;
    let mut found = Vec::new();
    for entry in fs::read_dir(path.with_file_name(".")).ok()?.flatten() {
        let name = entry.file_name();
        let stem = Path::new(&name).file_stem().unwrap_or_default();
        if stem.eq_ignore_ascii_case(typed) || name.eq_ignore_ascii_case(typed) {
            found.push(path.with_file_name(name).display().to_string());
        }
    }
    found.into_iter().min()
}

/// Names the file or folder inside `root` that is at fault.
fn cannot_walk(root: &Path, cause: walkdir::Error) -> Message {
    let path = cause.path().unwrap_or(root).to_owned();
    cannot_read(&path, cause.into())
}

fn too_large(path: &Path) -> Message {
    let path = path.display().to_string();
    message!(
        "source-too-large",
        path,
        files = MOST_FILES,
        size = MOST_MIB
    )
}

/// What the user named is read, whatever it is called.
fn is_wanted(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !is_junk(&entry.file_name().to_string_lossy())
}
