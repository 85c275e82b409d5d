//! The `--out` folder, in which the judge never overwrites a person's work.
//!
//! Writes are atomic, and a file that someone edited is copied before it is replaced.

use std::{
    collections::{BTreeSet, HashSet},
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use tempfile::NamedTempFile;

use crate::{
    disk::{draft_in, read_if_present},
    judging::Fingerprint,
};

/// The judge's own files, within the folder.
const PRIVATE: &str = ".judge";
/// Has a line for each file that the judge wrote, with its hash and its name. A line goes in before
/// its file does.
const LEDGER: &str = "written";
/// Where a file is written before it is moved into place.
const DRAFTS: &str = "unfinished";
const LOCK: &str = "lock";

pub(crate) struct OutFolder {
    root: PathBuf,
    /// The ledger's lines from earlier runs.
    earlier_lines: HashSet<String>,
    /// The lines that the ledger will have after this run.
    lines: BTreeSet<String>,
    /// How the names start of the files that this run writes in full, such as those in a folder.
    renewed: Vec<String>,
    set_aside: Vec<SetAside>,
    _lock: File,
}

/// A report that somebody had edited, and the name of the copy that keeps their work.
pub(crate) struct SetAside {
    pub(crate) name: String,
    pub(crate) copy: String,
}

#[derive(Debug, thiserror::Error)]
#[error("another `judge grade` or `judge marks` is writing in {0}; wait for it to end")]
pub(crate) struct FolderInUse(String);

impl OutFolder {
    pub(crate) fn open(root: &Path) -> Result<Self> {
        let private = private_folder(root);
        let cannot_write = || unwritable(root);
        fs::create_dir_all(&private).with_context(cannot_write)?;
        let lock = File::create(private.join(LOCK)).with_context(cannot_write)?;
        // Some network drives have no locks, which should not stop anyone.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(FolderInUse(root.display().to_string()));
        }
        let _ = fs::remove_dir_all(private.join(DRAFTS));
        fs::create_dir_all(private.join(DRAFTS)).with_context(cannot_write)?;
        Ok(Self {
            root: root.to_owned(),
            earlier_lines: open_ledger(&private.join(LEDGER)).with_context(cannot_write)?,
            lines: BTreeSet::new(),
            renewed: vec!["feedback".into()],
            set_aside: Vec::new(),
            _lock: lock,
        })
    }

    pub(crate) fn private(&self, name: &str) -> PathBuf {
        private_folder(&self.root).join(name)
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// `durable` waits for the disk, which is too slow for the thousands of files that a rerun can
    /// make again.
    pub(super) fn replace(&self, path: &Path, bytes: &[u8], durable: bool) -> Result<()> {
        self.replace_through_draft(path, bytes, durable)
            .map_err(|error| write_error(path, &error))
    }

    fn replace_through_draft(&self, path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let draft = draft_in(&self.private(DRAFTS), bytes)?;
        if durable {
            draft.as_file().sync_all()?;
        }
        draft.persist(path)?;
        Ok(())
    }

    /// `name` is relative, with `/`.
    pub(crate) fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(name);
        let line = ledger_line(name, bytes);
        let present = read_if_present(&path).with_context(|| unreadable(&path))?;
        if present.as_deref() != Some(bytes) {
            if let Some(present) = present
                && !self.earlier_lines.contains(&ledger_line(name, &present))
            {
                self.keep_copy(name, &present)?;
            }
            self.add_to_ledger(&line)?;
            let is_main_report = !name.contains('/');
            self.replace(&path, bytes, is_main_report)?;
        }
        self.lines.insert(line);
        Ok(())
    }

    /// An empty file for a report that is too large to hold in memory. `put` gives it its name.
    pub(crate) fn draft(&self, name: &str) -> Result<NamedTempFile> {
        draft_in(&self.private(DRAFTS), &[]).map_err(|error| self.cannot_write(name, &error))
    }

    /// As `write`, for what a draft holds.
    pub(crate) fn put(&mut self, name: &str, draft: NamedTempFile) -> Result<()> {
        let path = self.root.join(name);
        let line =
            ledger_line_of_file(name, draft.path()).map_err(|error| write_error(&path, &error))?;
        let present = match ledger_line_of_file(name, &path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            read => Some(read.with_context(|| unreadable(&path))?),
        };
        if present.as_ref() != Some(&line) {
            if present.is_some_and(|present| !self.earlier_lines.contains(&present)) {
                let edited = fs::read(&path).with_context(|| unreadable(&path))?;
                self.keep_copy(name, &edited)?;
            }
            self.add_to_ledger(&line)?;
            draft
                .persist(&path)
                .map_err(|failure| write_error(&path, &failure.error))?;
        }
        self.lines.insert(line);
        Ok(())
    }

    pub(crate) fn cannot_write(&self, name: &str, error: &io::Error) -> anyhow::Error {
        write_error(&self.root.join(name), error)
    }

    fn add_to_ledger(&self, line: &str) -> Result<()> {
        // The newline in front closes a line that a crash cut short.
        append(&self.private(LEDGER), &format!("\n{line}\n")).with_context(|| {
            format!(
                "cannot write in {}; free some space and run the same command",
                self.root.display()
            )
        })
    }

    fn keep_copy(&mut self, name: &str, edited: &[u8]) -> Result<()> {
        let copy = self.name_for_copy(name, edited);
        self.replace(&self.root.join(&copy), edited, true)?;
        let name = name.to_owned();
        self.set_aside.push(SetAside { name, copy });
        Ok(())
    }

    /// The first name like `grades.edited-1.csv` that is free, or that holds these very bytes.
    fn name_for_copy(&self, name: &str, edited: &[u8]) -> String {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
        let mut number = 1_u64;
        loop {
            let copy = format!("{stem}.edited-{number}.{extension}");
            let path = self.root.join(&copy);
            let is_free = match fs::read(&path) {
                Ok(held) => held == edited,
                Err(_) => !path.exists(),
            };
            if is_free {
                return copy;
            }
            number += 1;
        }
    }

    /// Has `finish` clear what earlier runs wrote under names that start so, as for the feedback.
    pub(crate) fn renew(&mut self, start: String) {
        self.renewed.push(start);
    }

    /// Removes the unedited feedback that this run did not write again. Other files, such as a
    /// gradebook, stay.
    pub(crate) fn finish(mut self) -> Result<Vec<SetAside>> {
        // Some file systems ignore case, and there the old name is the new file.
        let mut written_now = HashSet::new();
        for line in &self.lines {
            written_now.extend(name_in(line).map(str::to_lowercase));
        }
        for line in &self.earlier_lines {
            let Some(name) = name_in(line) else { continue };
            if written_now.contains(&name.to_lowercase()) || !self.is_unedited(name, line) {
                continue;
            }
            if self.is_renewed(name) && fs::remove_file(self.root.join(name)).is_ok() {
                self.remove_empty_folders_around(name);
            } else {
                self.lines.insert(line.clone());
            }
        }
        let ledger: String = self.lines.iter().map(|line| format!("{line}\n")).collect();
        self.replace(&self.private(LEDGER), ledger.as_bytes(), true)?;
        Ok(self.set_aside)
    }

    /// Whether the file is still as this line of the ledger describes it.
    fn is_unedited(&self, name: &str, line: &str) -> bool {
        ledger_line_of_file(name, &self.root.join(name)).is_ok_and(|present| present == line)
    }

    fn is_renewed(&self, name: &str) -> bool {
        self.renewed.iter().any(|folder| name.starts_with(folder)) && !name.contains("..")
    }

    fn remove_empty_folders_around(&self, name: &str) {
        for (end, _) in name.rmatch_indices('/') {
            // This fails unless the folder is empty.
            let _ = fs::remove_dir(self.root.join(&name[..end]));
        }
    }
}

pub(super) fn private_folder(root: &Path) -> PathBuf {
    root.join(PRIVATE)
}

/// Its lines. It is made if it is not there.
fn open_ledger(path: &Path) -> io::Result<HashSet<String>> {
    append(path, "")?;
    let bytes = fs::read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.lines().map(str::to_owned).collect())
}

fn ledger_line(name: &str, bytes: &[u8]) -> String {
    format!("{} {name}", Fingerprint::default().add(bytes).hex())
}

fn ledger_line_of_file(name: &str, path: &Path) -> io::Result<String> {
    let hash = Fingerprint::default().add_contents_of(path)?.hex();
    Ok(format!("{hash} {name}"))
}

fn name_in(line: &str) -> Option<&str> {
    let (_hash, name) = line.split_once(' ')?;
    Some(name)
}

/// The file is not held open, since Windows could then not replace it.
fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().append(true).create(true).open(path)?;
    file.write_all(text.as_bytes())
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}; close it or move it away", path.display())
}

fn unwritable(root: &Path) -> String {
    format!(
        "cannot write in {}; give --out a folder that you may write in",
        root.display()
    )
}

fn write_error(path: &Path, error: &io::Error) -> anyhow::Error {
    let mend = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "free some space",
        _ => "close it if it is open in another program",
    };
    anyhow!(
        "cannot write {}: {error}; {mend}, then run the same command to carry on",
        path.display()
    )
}
