//! Reads a folder or a zip into memory, within caps. Nothing is ever extracted to disk.

use std::{
    collections::BinaryHeap,
    fs,
    io::{BufReader, Cursor, Read, Seek},
    path::{Component, MAIN_SEPARATOR, Path},
};

use anyhow::{Context, anyhow};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::{ZipArchive, result::ZipError};

use super::Reason;
use crate::{
    language::{extension, stem},
    messages::Lang,
    text::{decode, excerpt, is_junk, natural_order},
};

const MIB: u64 = 1 << 20;
const FILE_BYTES: u64 = 8 * MIB;
/// Looking for students and exercises in a path takes time by the square of its length.
const PATH_BYTES: usize = 1024;
const NESTING: usize = 3;
const DOWNLOAD: Caps = Caps {
    files: 200_000,
    bytes: 8192 * MIB,
};
/// Beyond this the largest files are let go, so that no student can crowd out the others.
const KEPT_BYTES: u64 = 256 * MIB;
const INNER_ZIP: Caps = Caps {
    files: 5000,
    bytes: 32 * MIB,
};

pub(super) struct File {
    /// Within the download, as the teacher sees it.
    pub(super) path: String,
    /// The folders and the name. A zip is a folder, without its `.zip`.
    pub(super) parts: Vec<String>,
    /// Or why it cannot be used.
    pub(super) content: Result<Vec<u8>, Reason>,
}

impl File {
    pub(super) fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.content.as_ref().is_ok_and(|bytes| {
            bytes.len() < 4096 && decode(bytes).is_ok_and(|text| text.trim().is_empty())
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Caps {
    files: usize,
    bytes: u64,
}

/// The files read so far from the download, or from one zip in it.
#[derive(Default)]
struct Pile {
    files: Vec<File>,
    /// All that was unpacked, refused files too, or a bomb could take hours.
    bytes: u64,
    kept: u64,
    /// The size and index of each file that is kept.
    sizes: BinaryHeap<(u64, usize)>,
    caps: Caps,
    /// How many zips deep the reading is; the download itself does not count.
    depth: usize,
}

pub(super) fn read(path: &Path, skipped: &[&Path]) -> anyhow::Result<Vec<File>> {
    let place = path.display();
    let real = dunce::canonicalize(path).with_context(|| format!("cannot read {place}"))?;
    let mut pile = Pile {
        caps: DOWNLOAD,
        ..Pile::default()
    };
    let outcome = if real.is_dir() {
        pile.add_folder(&real, skipped)
    } else {
        anyhow::ensure!(
            real.is_file(),
            "{place} is not an ordinary file; give a folder or a saved zip"
        );
        let file = fs::File::open(&real).with_context(|| format!("cannot read {place}"))?;
        let archive = ZipArchive::new(BufReader::new(file)).map_err(|_| {
            anyhow!("{place} is not a zip, or is damaged; download it again, or unpack it and give the folder")
        })?;
        pile.add_zip(archive, "", &[])
    };
    outcome.map_err(|reason| match reason {
        Reason::ZipTooFull { files, size } => {
            anyhow!("{place}: it holds more than {files} files or {size} MiB; grade it in parts")
        }
        reason => anyhow!("{place}: {}", reason.text(Lang::ENGLISH)),
    })?;
    pile.files.sort_by(|a, b| natural_order(&a.path, &b.path));
    Ok(pile.files)
}

impl Pile {
    fn add_folder(&mut self, root: &Path, skipped: &[&Path]) -> Result<(), Reason> {
        let skipped: Vec<_> = skipped
            .iter()
            .filter_map(|path| dunce::canonicalize(path).ok())
            .collect();
        let walk = WalkDir::new(root)
            .min_depth(1)
            .into_iter()
            .filter_entry(|entry| {
                let below = entry
                    .path()
                    .strip_prefix(root)
                    .unwrap_or(entry.path())
                    .to_string_lossy();
                // A folder is entered if a program in it would count.
                let program = entry.file_type().is_dir().then_some("program.py");
                let steps: Vec<_> = below.split(MAIN_SEPARATOR).chain(program).collect();
                !lies_in_clutter(&steps) && !skipped.iter().any(|path| path == entry.path())
            });
        for entry in walk {
            let path = entry
                .as_ref()
                .map_or_else(|error| error.path().unwrap_or(root), |entry| entry.path());
            let names = path
                .strip_prefix(root)
                .unwrap_or(path)
                .components()
                .map(Component::as_os_str);
            let names: Vec<_> = names
                .map(|name| decode(name.as_encoded_bytes()).unwrap_or_default())
                .collect();
            let content = match &entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) if entry.file_type().is_file() => {
                    fs::File::open(path).map_err(unreadable)
                }
                Ok(_) => Err(Reason::Link),
                Err(error) if names.is_empty() => return Err(unreadable(error)),
                Err(error) => Err(unreadable(error)),
            };
            self.add("", &[], &names.join("/"), content)?;
        }
        Ok(())
    }

    fn add_zip(
        &mut self,
        mut zip: ZipArchive<impl Read + Seek>,
        path: &str,
        parts: &[String],
    ) -> Result<(), Reason> {
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|_| Reason::DamagedZip)?;
            // Many tools write UTF-8 without setting its flag.
            let name = match (str::from_utf8(entry.name_raw()), entry.name()) {
                (Ok(name), _) => name.to_owned(),
                (_, Ok(name)) => name.into_owned(),
                _ => String::from_utf8_lossy(entry.name_raw()).into_owned(),
            };
            if name.ends_with(['/', '\\']) {
                continue;
            }
            let content = if entry.is_symlink() {
                Err(Reason::Link)
            } else if entry.encrypted() {
                Err(Reason::Locked)
            } else {
                zip.by_index(index).map_err(|error| match error {
                    ZipError::CompressionMethodNotSupported(_)
                    | ZipError::UnsupportedArchive(_) => Reason::OddCompression,
                    _ => Reason::DamagedZip,
                })
            };
            self.add(path, parts, &name, content)?;
        }
        Ok(())
    }

    /// Fails only when this pile is over its caps.
    fn add(
        &mut self,
        path: &str,
        parts: &[String],
        name: &str,
        from: Result<impl Read, Reason>,
    ) -> Result<(), Reason> {
        let from = if name.len() > PATH_BYTES {
            Err(Reason::PathTooLong { most: PATH_BYTES })
        } else {
            from
        };
        let name: String = excerpt(name, PATH_BYTES).replace('\\', "/").nfc().collect();
        let steps: Vec<_> = name
            .split('/')
            .filter(|step| !["", "."].contains(step))
            .collect();
        let has_drive = name.as_bytes().get(1..3) == Some(b":/");
        let leaves = name.starts_with('/') || has_drive || steps.contains(&"..");
        if !leaves && (steps.is_empty() || lies_in_clutter(&steps)) {
            return Ok(());
        }
        let path = format!("{path}{name}");
        // A path that leads outside tells whose it is only up to that point.
        let trusted = steps
            .iter()
            .take_while(|&&step| step != ".." && !name.starts_with('/') && !has_drive);
        let mut parts: Vec<_> = parts
            .iter()
            .cloned()
            .chain(trusted.map(|&step| step.to_owned()))
            .collect();
        if leaves && !parts.is_empty() {
            parts.extend(steps.last().map(|&step| step.to_owned()));
        }
        let is_zip = extension(&name) == "zip";
        let content = match from {
            _ if leaves => Err(Reason::LeadsOutside),
            Ok(reader) => self.take(
                reader,
                &name,
                if is_zip { INNER_ZIP.bytes } else { FILE_BYTES },
            ),
            Err(reason) => Err(reason),
        };
        let content = match content {
            Ok(bytes) if is_zip && !bytes.is_empty() => {
                let mut folder = parts.clone();
                folder
                    .last_mut()
                    .into_iter()
                    .for_each(|last| *last = stem(last).to_owned());
                match self.open(bytes, &path, &folder)? {
                    Ok(0) => Ok(Vec::new()),
                    Ok(_) => return Ok(()),
                    Err(reason) => Err(reason),
                }
            }
            other => other,
        };
        self.keep(File {
            path,
            parts,
            content,
        });
        self.check()
    }

    fn keep(&mut self, file: File) {
        let size = file.content.as_ref().map_or(0, |bytes| bytes.len() as u64);
        self.kept += size;
        self.sizes.push((size, self.files.len()));
        self.files.push(file);
        while self.kept > KEPT_BYTES
            && let Some((size, largest)) = self.sizes.pop()
        {
            self.kept -= size;
            self.files[largest].content = Err(Reason::CrowdedOut {
                most: KEPT_BYTES / MIB,
            });
        }
    }

    fn take(&mut self, reader: impl Read, name: &str, most: u64) -> Result<Vec<u8>, Reason> {
        // A document is never graded, so it matters only whether it is empty.
        let refusal = refusal(name);
        let mut bytes = Vec::new();
        let outcome = reader
            .take(if refusal.is_some() { 1 } else { most + 1 })
            .read_to_end(&mut bytes);
        let size = bytes.len() as u64;
        self.bytes += size;
        outcome.map_err(|_| Reason::Damaged)?;
        match refusal {
            Some(reason) if size > 0 => Err(reason),
            _ if size > most && extension(name) == "zip" => {
                Err(Reason::ZipTooLarge { most: most / MIB })
            }
            _ if size > most => Err(Reason::TooLarge { most: most / MIB }),
            _ => Ok(bytes.into_boxed_slice().into_vec()),
        }
    }

    /// Adds an inner zip whole or not at all. The inner error is that zip's own.
    fn open(
        &mut self,
        bytes: Vec<u8>,
        path: &str,
        parts: &[String],
    ) -> Result<Result<usize, Reason>, Reason> {
        if self.depth == NESTING {
            return Ok(Err(Reason::NestedTooDeep { most: NESTING }));
        }
        let Ok(zip) = ZipArchive::new(Cursor::new(bytes)) else {
            return Ok(Err(Reason::DamagedZip));
        };
        let before = self.files.len();
        if self.depth > 0 {
            self.depth += 1;
            self.add_zip(zip, &format!("{path}/"), parts)?;
            self.depth -= 1;
        } else {
            let mut inner = Self {
                caps: INNER_ZIP,
                depth: 1,
                ..Self::default()
            };
            if let Err(reason) = inner.add_zip(zip, &format!("{path}/"), parts) {
                return Ok(Err(reason));
            }
            inner.files.into_iter().for_each(|file| self.keep(file));
        }
        self.check().map(|()| Ok(self.files.len() - before))
    }

    fn check(&self) -> Result<(), Reason> {
        let Caps { files, bytes } = self.caps;
        if self.files.len() <= files && self.bytes <= bytes {
            return Ok(());
        }
        Err(Reason::ZipTooFull {
            files,
            size: bytes / MIB,
        })
    }
}

fn unreadable(error: impl ToString) -> Reason {
    Reason::Unreadable {
        error: error.to_string(),
    }
}

fn is_clutter(name: &str) -> bool {
    is_junk(name) || ["site-packages", "CMakeFiles"].contains(&name)
}

/// Beginners save programs at the top of a virtual environment, where Python itself puts none.
fn lies_in_clutter(steps: &[&str]) -> bool {
    let is_own =
        |at: usize| matches!(steps[at..], ["venv" | ".venv", name] if extension(name) == "py");
    (0..steps.len()).any(|at| is_clutter(steps[at]) && !is_own(at))
}

fn refusal(name: &str) -> Option<Reason> {
    let extension = extension(name);
    match extension.as_str() {
        "doc" | "docx" | "odt" | "rtf" | "pdf" | "pages" | "pptx" | "ipynb" => {
            Some(Reason::Document { extension })
        }
        "png" | "jpg" | "jpeg" | "heic" | "mp4" | "mov" => Some(Reason::Picture { extension }),
        "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz" => {
            Some(Reason::OtherArchive { extension })
        }
        _ => None,
    }
}
