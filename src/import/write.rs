//! Puts an exercise's files into a course, around whatever the teacher has changed there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    Change, Record, Source, is_within,
    layout::Files,
    ledger::{Entry, Ledger, hash},
    split,
};
use crate::{
    course::{Course, EXPECTED, INPUT, SETTINGS},
    disk::draft_in,
};

type Hashes = BTreeMap<String, String>;

pub(super) struct Writer {
    course: PathBuf,
    source: PathBuf,
    ledger: Ledger,
    /// The exercises that the course had before.
    present: Vec<String>,
}

impl Writer {
    pub(super) fn open(course: &Path, source: &Source) -> Result<Self> {
        let (shown, course) = (course.display(), resolve(course)?);
        ensure!(!course.is_file(), "{shown} is a file; give -C a folder");
        ensure!(
            !course.starts_with(&source.root),
            "the course ({shown}) would lie in the source, which is never changed; give -C a folder outside it"
        );
        for folder in ["cases", "solutions"] {
            ensure!(
                !source.root.starts_with(resolve(&course.join(folder))?),
                "the source lies in the course's `{folder}` folder; move it out, or give -C another course"
            );
        }
        let exercises = Course::read(&course)
            .map(|course| course.exercises)
            .unwrap_or_default();
        let present = exercises.into_iter().map(|exercise| exercise.id).collect();
        Ok(Self {
            ledger: Ledger::read(&course)?,
            source: source.root.clone(),
            course,
            present,
        })
    }

    pub(super) fn write(
        &mut self,
        id: &str,
        folder: &str,
        files: &Files,
        record: &mut Record,
    ) -> Result<()> {
        let wanted = rehearse(files)?;
        let origin = hash(self.source.join(folder).as_os_str().as_encoded_bytes());
        let known = self.ledger.exercises.get(id).cloned();
        self.ensure_room(id, &origin, known.as_ref(), &wanted)?;
        let status = if known.is_some() {
            Change::Updated
        } else {
            Change::New
        };
        let mut entry = Entry {
            origin,
            ..known.unwrap_or_default()
        };
        record.status = Change::Unchanged;
        let settings = format!("cases/{id}/{SETTINGS}");
        if entry.files.contains_key(&settings) && self.on_disk(&settings).is_none() {
            record.kept.push(format!("cases/{id} (deleted)"));
            return Ok(());
        }
        let result = units(&wanted, &entry.files)
            .into_iter()
            .try_for_each(|(unit, paths)| {
                let now: Vec<_> = paths.iter().map(|path| self.on_disk(path)).collect();
                let agrees = |with: &Hashes| {
                    paths
                        .iter()
                        .zip(&now)
                        .all(|(path, now)| with.get(path) == now.as_ref())
                };
                let (current, untouched) = (agrees(&wanted), agrees(&entry.files));
                if !current && !untouched {
                    let how = if now.iter().all(Option::is_none) {
                        "deleted"
                    } else {
                        "edited"
                    };
                    let moved_on = paths
                        .iter()
                        .any(|path| wanted.get(path) != entry.files.get(path));
                    record.kept.push(format!(
                        "{unit} ({how}{})",
                        if moved_on {
                            "; the source has changed too"
                        } else {
                            ""
                        }
                    ));
                    return Ok(());
                }
                for path in paths {
                    if !current {
                        self.put(&path, files)?;
                        record.status = status;
                    }
                    match wanted.get(&path) {
                        Some(hash) => entry.files.insert(path, hash.clone()),
                        None => entry.files.remove(&path),
                    };
                }
                anyhow::Ok(())
            });
        self.ledger.exercises.insert(id.to_owned(), entry);
        result.inspect_err(|_| record.status = Change::Skipped)
    }

    pub(super) fn finish(&self) -> Result<()> {
        if self.ledger.exercises.is_empty() {
            Ok(())
        } else {
            self.ledger.save(&self.course)
        }
    }

    /// Refuses to mix the exercise with another one, or to nest the two.
    fn ensure_room(
        &self,
        id: &str,
        origin: &str,
        known: Option<&Entry>,
        wanted: &Hashes,
    ) -> Result<()> {
        let mend = "rename one of the two, or import into another course";
        let lower = id.to_lowercase();
        let overlaps = |other: &str| is_within(&lower, other) || is_within(other, &lower);
        if let Some(other) = self
            .present
            .iter()
            .find(|other| *other != id && overlaps(&other.to_lowercase()))
        {
            bail!("it would overlap the course's exercise `{other}`; {mend}");
        }
        let answers = || wanted.iter().filter(|(path, _)| split(path).1 == EXPECTED);
        let same = match known {
            // The source may have moved since.
            Some(entry) if entry.origin != origin => {
                answers()
                    .filter(|&(path, hash)| entry.files.get(path) == Some(hash))
                    .count()
                    * 2
                    > answers().count()
                    && wanted.iter().any(|(path, hash)| {
                        split(path).1 == INPUT && entry.files.get(path) == Some(hash)
                    })
            }
            Some(_) => true,
            // An import that was cut short left files that are all as they should be.
            None => {
                !self.present.iter().any(|other| other == id)
                    || answers().any(|(path, _)| self.on_disk(path).is_some())
                        && wanted
                            .iter()
                            .all(|(path, hash)| self.on_disk(path).is_none_or(|now| now == *hash))
            }
        };
        ensure!(
            same,
            "the course has another exercise called `{id}`; {mend}"
        );
        Ok(())
    }

    /// What is there but cannot be read counts as edited.
    fn on_disk(&self, path: &str) -> Option<String> {
        let path = self.course.join(path);
        path.symlink_metadata().ok().map(|_| {
            fs::read(&path)
                .map(|bytes| hash(&bytes))
                .unwrap_or_default()
        })
    }

    /// Writes a file, or removes it if the source no longer has it.
    fn put(&self, name: &str, files: &Files) -> Result<()> {
        let path = self.course.join(name);
        ensure!(
            !resolve(&path)?.starts_with(&self.source),
            "{name} is a link into the source; remove the link"
        );
        if let Some(content) = files.get(name) {
            return replace(&path, &content.bytes()?);
        }
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
        Ok(())
    }
}

/// Loads the files as a course of their own, so that no faulty exercise reaches the real one.
fn rehearse(files: &Files) -> Result<Hashes> {
    let stage = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut hashes = Hashes::new();
    for (name, content) in files {
        let (path, bytes) = (stage.path().join(name), content.bytes()?);
        hashes.insert(name.clone(), hash(&bytes));
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        // Loading does not read a case, and cases can be large.
        let is_case = [INPUT, EXPECTED].contains(&split(name).1);
        fs::write(path, if is_case { &[] } else { &*bytes })?;
    }
    let course = Course::read(stage.path())?;
    if let Err(faults) = course.select(None).and_then(|all| course.solutions(&all)) {
        let stage = format!("{}{}", stage.path().display(), std::path::MAIN_SEPARATOR);
        bail!(
            "it would not load: {}",
            faults.to_string().replace(&stage, "")
        );
    }
    Ok(hashes)
}

/// The files that change together or not at all: an edited input must not get the source's new answer.
fn units(wanted: &Hashes, written: &Hashes) -> BTreeMap<String, BTreeSet<String>> {
    let mut units: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for path in wanted.keys().chain(written.keys()) {
        let folder = split(path).0;
        let answer = format!("{folder}/{EXPECTED}");
        let unit = if wanted.contains_key(&answer) || written.contains_key(&answer) {
            folder
        } else {
            path
        };
        units
            .entry(unit.to_owned())
            .or_default()
            .insert(path.clone());
    }
    units
}

/// Whole or not at all.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let draft = fs::create_dir_all(folder).and_then(|()| draft_in(folder, bytes));
    draft
        .and_then(|draft| Ok(draft.persist(path).map(drop)?))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Where a path leads, though its last parts may not exist yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(Path::new(".").join(path))?;
    let mut resolved = PathBuf::new();
    for part in absolute.components() {
        match part {
            Component::ParentDir => _ = resolved.pop(),
            Component::Normal(name) => {
                resolved.push(name);
                resolved = dunce::canonicalize(&resolved).unwrap_or(resolved);
            }
            _ => resolved.push(part),
        }
    }
    Ok(resolved)
}
