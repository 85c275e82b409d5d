//! Holds the files that have been read, within caps on their number and size.

use std::{
    collections::{BTreeSet, BinaryHeap},
    io::Read,
};

use super::file::File;
use crate::{
    class::intake::{names::GRADESCOPE_LIST, wording::Reason},
    language::extension,
};

const MIB: u64 = 1 << 20;
pub(crate) const MOST_MIB_OF_A_DOWNLOAD: u64 = 8192;
const FILE_BYTES: u64 = 8 * MIB;
/// Beyond this the largest files are let go, so that no student can crowd out the others.
const KEPT_BYTES: u64 = 256 * MIB;

pub(super) const DOWNLOAD: Caps = Caps {
    files: 200_000,
    bytes: MOST_MIB_OF_A_DOWNLOAD * MIB,
};
/// For a zip in the download, together with the zips in it.
pub(super) const INNER_ZIP: Caps = Caps {
    files: 5000,
    bytes: 32 * MIB,
};

#[derive(Clone, Copy)]
pub(super) struct Caps {
    files: usize,
    bytes: u64,
}

/// The files read so far from the download, or from one zip in it.
pub(super) struct Pile {
    caps: Caps,
    files: Vec<File>,
    /// The parts of folders that may have no files.
    folders: BTreeSet<Vec<String>>,
    /// Refused files count too, or a zip bomb could take hours.
    unpacked_bytes: u64,
    kept_bytes: u64,
    /// The size and index of each file that is kept, with the largest on top.
    by_size: BinaryHeap<(u64, usize)>,
}

impl Pile {
    pub(super) fn new(caps: Caps) -> Self {
        Self {
            caps,
            files: Vec::new(),
            folders: BTreeSet::new(),
            unpacked_bytes: 0,
            kept_bytes: 0,
            by_size: BinaryHeap::new(),
        }
    }

    pub(super) fn file_count(&self) -> usize {
        self.files.len()
    }

    pub(super) fn into_files(self) -> Vec<File> {
        self.files
    }

    pub(super) fn note_folder(&mut self, parts: Vec<String>) {
        if !parts.is_empty() && self.folders.len() < self.caps.files {
            self.folders.insert(parts);
        }
    }

    /// A stand-in for each folder without a file or a folder in it.
    pub(super) fn empty_folders(&self) -> Vec<File> {
        let mut empty: BTreeSet<_> = self.folders.iter().map(Vec::as_slice).collect();
        for folder in &self.folders {
            for depth in 1..folder.len() {
                empty.remove(&folder[..depth]);
            }
        }
        for file in &self.files {
            for depth in 1..=file.parts.len() {
                empty.remove(&file.parts[..depth]);
            }
        }
        empty.into_iter().map(File::standing_in_for).collect()
    }

    pub(super) fn add(&mut self, other: Self) {
        for folder in other.folders {
            self.note_folder(folder);
        }
        for file in other.files {
            self.keep(file);
        }
    }

    /// Reads a file's bytes, unless it is too large or of a kind that is never graded.
    pub(super) fn read(&mut self, reader: impl Read, name: &str) -> Result<Vec<u8>, Reason> {
        if let Some(refusal) = refusal(name) {
            // All that matters is whether it is empty.
            let start = self.read_up_to(reader, 1)?;
            return if start.is_empty() {
                Ok(start)
            } else {
                Err(refusal)
            };
        }
        let is_zip = extension(name) == "zip";
        let is_list = name.ends_with(GRADESCOPE_LIST);
        let limit = if is_zip || is_list {
            INNER_ZIP.bytes
        } else {
            FILE_BYTES
        };
        let mut bytes = self.read_up_to(reader, limit + 1)?;
        if bytes.len() as u64 > limit {
            let most = limit / MIB;
            return Err(if is_zip {
                Reason::ZipTooLarge { most }
            } else {
                Reason::TooLarge { most }
            });
        }
        bytes.shrink_to_fit();
        Ok(bytes)
    }

    fn read_up_to(&mut self, reader: impl Read, limit: u64) -> Result<Vec<u8>, Reason> {
        let mut bytes = Vec::new();
        let outcome = reader.take(limit).read_to_end(&mut bytes);
        self.unpacked_bytes += bytes.len() as u64;
        match outcome {
            Ok(_) => Ok(bytes),
            Err(_) => Err(Reason::Damaged),
        }
    }

    pub(super) fn keep(&mut self, file: File) {
        let size = file.content.as_ref().map_or(0, Vec::len) as u64;
        self.kept_bytes += size;
        self.by_size.push((size, self.files.len()));
        self.files.push(file);
        while self.kept_bytes > KEPT_BYTES
            && let Some((size, largest)) = self.by_size.pop()
        {
            self.kept_bytes -= size;
            self.files[largest].content = Err(Reason::CrowdedOut {
                most: KEPT_BYTES / MIB,
            });
        }
    }

    pub(super) fn check_caps(&self) -> Result<(), Reason> {
        let Caps { files, bytes } = self.caps;
        if self.files.len() <= files && self.unpacked_bytes <= bytes {
            return Ok(());
        }
        Err(Reason::ZipTooFull {
            files,
            size: bytes / MIB,
        })
    }
}

/// Why a file of this kind is never graded.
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
