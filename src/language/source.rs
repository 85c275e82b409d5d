//! A program's files, held in memory so that a run never touches the originals.

use std::{fs, io, path::Path};

use walkdir::WalkDir;

use crate::text::{is_junk, natural_order, slashed};

const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    /// What reports call the program.
    pub(crate) name: String,
    /// Relative paths, with `/`.
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

impl Source {
    pub(crate) fn single(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.to_owned(),
            files: vec![(name.to_owned(), bytes.into())],
        }
    }

    /// One file or a folder. Links inside a folder are left out, since they could lead to an answer.
    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        let refuse = |why: &dyn std::fmt::Display| {
            io::Error::other(format!("cannot read {}: {why}", path.display()))
        };
        let real = dunce::canonicalize(path).map_err(|error| refuse(&error))?;
        let name = path
            .file_name()
            .or(real.file_name())
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let (mut files, mut total) = (Vec::new(), 0);
        let walk = WalkDir::new(&real).into_iter();
        for entry in walk.filter_entry(|entry| {
            entry.depth() == 0 || !is_junk(&entry.file_name().to_string_lossy())
        }) {
            let entry = entry.map_err(|error| refuse(&error))?;
            if !entry.file_type().is_file() {
                continue;
            }
            total += entry.metadata().map_err(|error| refuse(&error))?.len();
            if files.len() == MOST_FILES || total > MOST_BYTES {
                let most = MOST_BYTES >> 20;
                return Err(refuse(&format!(
                    "a program has at most {MOST_FILES} files and {most} MiB; give only its own files"
                )));
            }
            let relative = entry
                .path()
                .strip_prefix(&real)
                .map(slashed)
                .unwrap_or_default();
            let bytes = fs::read(entry.path()).map_err(|error| refuse(&error))?;
            files.push((
                if relative.is_empty() {
                    name.clone()
                } else {
                    relative
                },
                bytes,
            ));
        }
        files.sort_by(|a, b| natural_order(&a.0, &b.0));
        Ok(Self { name, files })
    }

    /// Whether a file with this start runs without a recipe: a script with `#!`, ELF, Mach-O or PE.
    pub(crate) fn is_executable(bytes: &[u8]) -> bool {
        let magic: [&[u8]; 5] = [
            b"#!",
            b"\x7fELF",
            b"\xcf\xfa\xed\xfe",
            b"\xca\xfe\xba\xbe\0\0\0\x02",
            b"MZ",
        ];
        magic.iter().any(|magic| bytes.starts_with(magic))
    }
}
