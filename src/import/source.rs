//! The files of a source. Readers see only these, so no link or `..` leads them outside it.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::{is_within, join, split};
use crate::{
    course::Content,
    text::{decode, is_junk, natural_order, slashed},
};

/// Paths are relative to the source, with `/` between their parts. Its own folder is "".
pub(super) struct Source {
    pub(super) root: PathBuf,
    files: BTreeMap<String, PathBuf>,
    /// Paths that were not read, each with the reason.
    pub(super) problems: Vec<(String, String)>,
}

impl Source {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let root =
            dunce::canonicalize(path).with_context(|| format!("cannot open {}", path.display()))?;
        ensure!(
            root.is_dir(),
            "{} is a file; give a folder, and unpack an archive first",
            path.display()
        );
        let relative = |path: &Path| slashed(path.strip_prefix(&root).unwrap_or(path));
        let (mut files, mut problems) = (BTreeMap::new(), Vec::new());
        let mut walk = WalkDir::new(&root)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        while let Some(entry) = walk.next() {
            let is_clutter = |path: &Path| path != root && is_junk(split(&relative(path)).1);
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let reason = error
                        .io_error()
                        .map_or("it is a link that loops".into(), ToString::to_string);
                    let path = error.path().filter(|path| !is_clutter(path));
                    problems.extend(
                        path.map(|path| (relative(path), format!("cannot be read: {reason}"))),
                    );
                    continue;
                }
            };
            let path = entry.path();
            let escapes = entry.path_is_symlink()
                && !dunce::canonicalize(path).is_ok_and(|to| to.starts_with(&root));
            if is_clutter(path) || escapes {
                if !is_clutter(path) {
                    problems.push((
                        relative(path),
                        "this link leads outside the source, and is not followed".into(),
                    ));
                }
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
            } else if entry.file_type().is_file() {
                files.insert(relative(path), path.to_owned());
            }
        }
        Ok(Self {
            root,
            files,
            problems,
        })
    }

    pub(super) fn name(&self) -> &str {
        self.root
            .file_name()
            .and_then(|name| name.to_str())
            .unwrap_or("exercise")
    }

    /// The id of the exercise in `folder`.
    pub(super) fn id_for(&self, folder: &str) -> String {
        if folder.is_empty() {
            self.name()
        } else {
            folder
        }
        .to_owned()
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

    /// The files at any depth in `folder`, by their path from it, in natural order.
    pub(super) fn under(&self, folder: &str) -> Vec<(String, Content)> {
        let prefix = if folder.is_empty() {
            String::new()
        } else {
            format!("{folder}/")
        };
        let inside = self
            .files
            .range(prefix.clone()..)
            .map_while(|(path, file)| {
                Some((
                    path.strip_prefix(&prefix)?.to_owned(),
                    Content::File(file.clone()),
                ))
            });
        let mut files: Vec<_> = inside.collect();
        files.sort_by(|a, b| natural_order(&a.0, &b.0));
        files
    }

    pub(super) fn has(&self, folder: &str, name: &str) -> bool {
        self.files.contains_key(&join(folder, name))
    }

    /// The folders that hold a file called `name`.
    pub(super) fn folders_with(&self, name: &str) -> Vec<&str> {
        self.files
            .keys()
            .map(|path| split(path))
            .filter(|(_, file)| *file == name)
            .map(|(folder, _)| folder)
            .collect()
    }

    pub(super) fn problems_under(&self, folder: &str) -> impl Iterator<Item = String> {
        let inside = self
            .problems
            .iter()
            .filter(move |(path, _)| is_within(path, folder));
        inside.map(|(path, problem)| format!("{path}: {problem}"))
    }
}
