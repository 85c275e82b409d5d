//! The `--out` folder. Writes are atomic, and a file that someone edited is copied before it is replaced.

use std::{
    collections::{BTreeSet, HashSet},
    fs::{
        File, TryLockError, {self},
    },
    io::{
        Write, {self},
    },
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use crate::{
    disk::{draft_in, read_if_present},
    judging::Fingerprint,
};

/// The judge's own files, within the folder.
const PRIVATE: &str = ".judge";
/// A line for each file that the judge wrote: its hash and its name. A line goes in before its file does.
const LEDGER: &str = "written";

pub(crate) struct OutFolder {
    root: PathBuf,
    ours: HashSet<String>,
    written: BTreeSet<String>,
    /// Folders that this run writes in full, each ending in `/`.
    renewed: Vec<String>,
    /// Each edited file, with the name of its copy.
    pub(crate) set_aside: Vec<(String, String)>,
    _lock: File,
}

fn ledger_line(name: &str, bytes: &[u8]) -> String {
    format!("{} {name}", Fingerprint::default().add(bytes).hex())
}

fn name_in(line: &str) -> Option<&str> {
    line.split_once(' ').map(|(_, name)| name)
}

/// The file is not held open, since Windows could then not replace it.
fn append(path: &Path, text: &str) -> io::Result<()> {
    File::options()
        .append(true)
        .create(true)
        .open(path)?
        .write_all(text.as_bytes())
}

impl OutFolder {
    pub(crate) fn open(root: &Path) -> Result<Self> {
        let private = root.join(PRIVATE);
        let cannot = || {
            format!(
                "cannot write in {}; give --out a folder that you may write in",
                root.display()
            )
        };
        fs::create_dir_all(&private).with_context(cannot)?;
        let lock = File::create(private.join("lock")).with_context(cannot)?;
        // Some network drives have no locks, which should not stop anyone.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(
                "another `judge grade` is writing in {}; wait for it to end",
                root.display()
            );
        }
        let _ = fs::remove_dir_all(private.join("unfinished"));
        fs::create_dir_all(private.join("unfinished")).with_context(cannot)?;
        append(&private.join(LEDGER), "").with_context(cannot)?;
        let lines = fs::read(private.join(LEDGER)).with_context(cannot)?;
        let ours = String::from_utf8_lossy(&lines)
            .lines()
            .map(str::to_owned)
            .collect();
        Ok(Self {
            root: root.to_owned(),
            ours,
            written: BTreeSet::new(),
            renewed: vec!["feedback/".into()],
            set_aside: Vec::new(),
            _lock: lock,
        })
    }

    pub(crate) fn private(&self, name: &str) -> PathBuf {
        self.root.join(PRIVATE).join(name)
    }

    /// `durable` waits for the disk, which is too slow for thousands of files that a rerun can make again.
    pub(super) fn replace(&self, path: &Path, bytes: &[u8], durable: bool) -> Result<()> {
        let replace = || -> io::Result<()> {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let file = draft_in(&self.private("unfinished"), bytes)?;
            if durable {
                file.as_file().sync_all()?;
            }
            file.persist(path).map(drop).map_err(|error| error.error)
        };
        replace().map_err(|error| {
            let mend = match error.kind() {
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "free some space",
                _ => "close it if it is open in another program",
            };
            anyhow::anyhow!(
                "cannot write {}: {error}; {mend}, then run the same command to carry on",
                path.display()
            )
        })
    }

    /// `name` is relative, with `/`.
    pub(crate) fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let (path, line) = (self.root.join(name), ledger_line(name, bytes));
        let present = read_if_present(&path)
            .with_context(|| format!("cannot read {}; close it or move it away", path.display()))?;
        if present.as_deref() != Some(bytes) {
            if let Some(edited) =
                present.filter(|present| !self.ours.contains(&ledger_line(name, present)))
            {
                self.keep_copy(name, &edited)?;
            }
            // The newline in front closes a line that a crash cut short.
            let noted = append(&self.private(LEDGER), &format!("\n{line}\n"));
            noted.with_context(|| {
                format!(
                    "cannot write in {}; free some space and run the same command",
                    self.root.display()
                )
            })?;
            self.replace(&path, bytes, !name.contains('/'))?;
        }
        self.written.insert(line);
        Ok(())
    }

    fn keep_copy(&mut self, name: &str, edited: &[u8]) -> Result<()> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
        let is_free = |copy: &String| {
            fs::read(self.root.join(copy))
                .map_or(!self.root.join(copy).exists(), |held| held == edited)
        };
        let copy = (1_u64..)
            .map(|number| format!("{stem}.edited-{number}.{extension}"))
            .find(is_free)
            .unwrap_or_default();
        self.replace(&self.root.join(&copy), edited, true)?;
        self.set_aside.push((name.to_owned(), copy));
        Ok(())
    }

    /// Has `finish` clear what earlier runs wrote in this folder, as it does for the feedback.
    pub(crate) fn renew(&mut self, folder: String) {
        self.renewed.push(folder);
    }

    /// Removes the unedited feedback that this run did not write again. Other files, such as a gradebook, stay.
    pub(crate) fn finish(mut self) -> Result<Vec<(String, String)>> {
        let current: HashSet<_> = self
            .written
            .iter()
            .filter_map(|line| name_in(line))
            .map(str::to_lowercase)
            .collect();
        for line in &self.ours {
            let Some(name) = name_in(line).filter(|name| !current.contains(&name.to_lowercase()))
            else {
                continue;
            };
            if fs::read(self.root.join(name)).is_ok_and(|bytes| ledger_line(name, &bytes) == *line)
            {
                let is_removed = self.renewed.iter().any(|folder| name.starts_with(folder))
                    && !name.contains("..")
                    && fs::remove_file(self.root.join(name)).is_ok();
                // Only an empty folder can be removed.
                let folders = name
                    .rmatch_indices('/')
                    .map(|(end, _)| self.root.join(&name[..end]));
                folders
                    .filter(|_| is_removed)
                    .for_each(|folder| _ = fs::remove_dir(folder));
                self.written.extend((!is_removed).then(|| line.clone()));
            }
        }
        let lines: String = self
            .written
            .iter()
            .map(|line| format!("{line}\n"))
            .collect();
        self.replace(&self.private(LEDGER), lines.as_bytes(), true)?;
        Ok(self.set_aside)
    }
}
