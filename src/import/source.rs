//! The files of a source. Readers see only these, so no link or `..` leads them outside it.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::paths::{join, parent};
use crate::{
    course::Content,
    text::{decode, is_junk, is_within, last_part, natural_order, slashed},
};

const LARGEST_PARSED_MB: u64 = 20;

/// The folder that is imported. Paths lead from its root, as in `paths`.
pub(super) struct SourceTree {
    pub(super) root: PathBuf,
    /// Where each file is on disk.
    files: BTreeMap<String, PathBuf>,
    pub(super) unread: Vec<Unread>,
}

/// A file or a folder that was not read.
pub(super) struct Unread {
    pub(super) path: String,
    pub(super) reason: String,
}

/// A file with its path from some folder.
#[derive(Clone)]
pub(super) struct NamedFile {
    pub(super) path: String,
    pub(super) content: Content,
}

impl NamedFile {
    pub(super) fn new(path: impl Into<String>, content: Content) -> Self {
        Self {
            path: path.into(),
            content,
        }
    }

    pub(super) fn moved_into(self, folder: &str) -> Self {
        Self::new(join(folder, &self.path), self.content)
    }
}

pub(super) fn has_path(files: &[NamedFile], path: &str) -> bool {
    files.iter().any(|file| file.path == path)
}

impl SourceTree {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let shown = path.display();
        let root = dunce::canonicalize(path).with_context(|| format!("cannot open {shown}"))?;
        ensure!(
            root.is_dir(),
            "{shown} is a file; give a folder, and unpack an archive first"
        );
        let mut tree = Self {
            root,
            files: BTreeMap::new(),
            unread: Vec::new(),
        };
        tree.list_files();
        Ok(tree)
    }

    fn list_files(&mut self) {
        let mut walk = WalkDir::new(&self.root)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.note_error(&error);
                    continue;
                }
            };
            let path = entry.path();
            let leads_outside = self.leads_outside(&entry);
            if leads_outside {
                self.note_unread(
                    path,
                    "this link leads outside the source, and is not followed",
                );
            }
            let is_wanted = !leads_outside && !self.is_clutter(path);
            if is_wanted && entry.file_type().is_file() {
                self.files.insert(self.relative(path), path.to_owned());
            }
            if !is_wanted && entry.file_type().is_dir() {
                walk.skip_current_dir();
            }
        }
    }

    fn note_error(&mut self, error: &walkdir::Error) {
        let reason = match error.io_error() {
            Some(cause) => format!("cannot be read: {cause}"),
            None => "cannot be read: it is a link that loops".to_owned(),
        };
        if let Some(path) = error.path() {
            self.note_unread(path, &reason);
        }
    }

    /// Nobody misses clutter, so that goes unmentioned.
    fn note_unread(&mut self, path: &Path, reason: &str) {
        if !self.is_clutter(path) {
            self.unread.push(Unread {
                path: self.relative(path),
                reason: reason.to_owned(),
            });
        }
    }

    fn leads_outside(&self, entry: &DirEntry) -> bool {
        if !entry.path_is_symlink() {
            return false;
        }
        match dunce::canonicalize(entry.path()) {
            Ok(target) => !target.starts_with(&self.root),
            Err(_) => true,
        }
    }

    fn is_clutter(&self, path: &Path) -> bool {
        path != self.root && is_junk(last_part(&self.relative(path)))
    }

    fn relative(&self, path: &Path) -> String {
        slashed(path.strip_prefix(&self.root).unwrap_or(path))
    }

    /// What the exercise in `folder` is called: the folder's path, or the root's own name.
    pub(super) fn name_of(&self, folder: &str) -> String {
        if !folder.is_empty() {
            return folder.to_owned();
        }
        let name = self.root.file_name().and_then(|name| name.to_str());
        name.unwrap_or("exercise").to_owned()
    }

    pub(super) fn file(&self, path: &str) -> Option<Content> {
        self.files.get(path).cloned().map(Content::File)
    }

    /// Decoded, with LF for CRLF.
    pub(super) fn text(&self, path: &str) -> Result<String> {
        let file = self
            .file(path)
            .with_context(|| format!("there is no file {path}"))?;
        let text = decode(&file.bytes()?).with_context(|| format!("cannot read {path}"))?;
        Ok(text.replace("\r\n", "\n"))
    }

    /// Like `text`, for a file that takes many times its size in memory once it is parsed.
    pub(super) fn short_text(&self, path: &str) -> Result<String> {
        let on_disk = self.files.get(path).and_then(|file| file.metadata().ok());
        ensure!(
            on_disk.is_none_or(|file| file.len() <= LARGEST_PARSED_MB * 1_000_000),
            "{path} is larger than {LARGEST_PARSED_MB} MB; move long texts to files of their own"
        );
        self.text(path)
    }

    /// The files at any depth in `folder`, by their path from it, in natural order.
    pub(super) fn under(&self, folder: &str) -> Vec<NamedFile> {
        let prefix = if folder.is_empty() {
            String::new()
        } else {
            format!("{folder}/")
        };
        let mut files = Vec::new();
        // Paths with the same start are neighbours in the map.
        for (path, on_disk) in self.files.range(prefix.clone()..) {
            let Some(inner) = path.strip_prefix(&prefix) else {
                break;
            };
            files.push(NamedFile::new(inner, Content::File(on_disk.clone())));
        }
        files.sort_by(|a, b| natural_order(&a.path, &b.path));
        files
    }

    pub(super) fn has(&self, folder: &str, name: &str) -> bool {
        self.files.contains_key(&join(folder, name))
    }

    /// The folders that hold a file called `name`.
    pub(super) fn folders_with(&self, name: &str) -> Vec<&str> {
        let mut folders = Vec::new();
        for path in self.files.keys() {
            if last_part(path) == name {
                folders.push(parent(path));
            }
        }
        folders
    }

    /// A line for each unread path in `folder`.
    pub(super) fn problems_under(&self, folder: &str) -> Vec<String> {
        let mut problems = Vec::new();
        for Unread { path, reason } in &self.unread {
            if is_within(path, folder) {
                problems.push(format!("{path}: {reason}"));
            }
        }
        problems
    }
}
