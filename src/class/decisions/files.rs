//! How the teacher names a file that was handed in.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
};

use anyhow::{Result, bail};

use super::{ChosenFile, Decisions};
use crate::{
    class::{
        record::{Arrival, Programs, Record, StoredProgram},
        who::SignatureId,
    },
    language::ProgramSource,
    text::{excerpt, inert, last_part, shell_word, slashed},
};

/// Of a program's hash, to tell two versions of one path apart.
const DIGITS: usize = 6;

/// Every program in the record, by its path within its download and then by its content.
pub(crate) struct FileNames(HashMap<String, BTreeMap<String, Known>>);

struct Known {
    owner: Option<SignatureId>,
    file: ChosenFile,
    /// The teacher chose it on disk, where its path may hold something else today.
    is_from_disk: bool,
    /// When the judge first saw it, if that is known.
    date: Option<String>,
}

impl FileNames {
    pub(crate) fn of(record: &Record, decisions: &Decisions) -> Self {
        let mut names = Self(HashMap::new());
        for it in &record.hand_ins {
            let arrival = &record.arrivals[it.arrival];
            names.add(
                Some(it.signature),
                &it.path,
                &it.program,
                it.is_late,
                arrival,
            );
        }
        for it in &record.spares {
            let arrival = &record.arrivals[it.arrival];
            names.add(it.owner, &it.path, &it.program, it.is_late, arrival);
        }
        for file in decisions.marks.iter().flat_map(|mark| &mark.file) {
            names.insert(Known {
                owner: None,
                file: file.clone(),
                is_from_disk: true,
                date: None,
            });
        }
        names
    }

    fn add(
        &mut self,
        owner: Option<SignatureId>,
        path: &str,
        program: &StoredProgram,
        is_late: bool,
        arrival: &Arrival,
    ) {
        let file = ChosenFile {
            path: path.to_owned(),
            late: is_late || arrival.is_late,
            program: program.clone(),
        };
        self.insert(Known {
            owner,
            file,
            is_from_disk: false,
            date: arrival.date.clone(),
        });
    }

    fn insert(&mut self, known: Known) {
        let versions = self.0.entry(known.file.path.clone()).or_default();
        versions
            .entry(known.file.program.content.clone())
            .or_insert(known);
    }

    /// The path, with `@` and the start of a hash unless the path alone says which program it is.
    pub(crate) fn name(&self, path: &str, program: &StoredProgram) -> String {
        let is_unclear = |versions: &BTreeMap<String, Known>| {
            versions.len() > 1 || versions.values().any(|it| it.is_from_disk)
        };
        if self.0.get(path).is_some_and(is_unclear) {
            with_hash(path, program)
        } else {
            path.to_owned()
        }
    }

    /// The program that [`Self::name`] calls so.
    pub(crate) fn program_called(&self, name: &str) -> Option<&StoredProgram> {
        let mut files = self
            .0
            .values()
            .flat_map(BTreeMap::values)
            .map(|it| &it.file);
        let file = files.find(|file| self.name(&file.path, &file.program) == name)?;
        Some(&file.program)
    }

    /// A file as the judge names it, else a file on disk, else the end of a path in the record.
    /// `own` are the signatures of the student who gets it.
    pub(super) fn find(
        &self,
        typed: &str,
        own: &[SignatureId],
        programs: &mut Programs,
    ) -> Result<ChosenFile> {
        let all = || self.0.values().flat_map(BTreeMap::values);
        let name_of = |known: &Known| self.name(&known.file.path, &known.file.program);
        let has_hash = |it: &&Known| with_hash(&it.file.path, &it.file.program) == typed;
        if let Some(known) = all().find(has_hash) {
            return Ok(known.file.clone());
        }
        if let Some(known) = all().find(|known| name_of(known) == typed) {
            require_no_other_on_disk(typed, &known.file)?;
            return Ok(known.file.clone());
        }
        let path = slashed(Path::new(typed));
        let is_end_of_typed =
            |known: &&Known| format!("/{path}").ends_with(&format!("/{}", known.file.path));
        if Path::new(typed).exists() {
            let program = programs.add(&ProgramSource::read(Path::new(typed))?);
            let mut in_record = all().filter(is_end_of_typed);
            return Ok(
                match in_record.find(|known| known.file.program.content == program.content) {
                    Some(known) => known.file.clone(),
                    None => ChosenFile {
                        path: inert(&path),
                        late: false,
                        program,
                    },
                },
            );
        }
        let is_own = |known: &&Known| known.owner.is_some_and(|owner| own.contains(&owner));
        let mut fitting: Vec<_> = all().filter(is_end_of_typed).collect();
        fitting.retain(|known| !known.is_from_disk);
        if fitting.is_empty() {
            let ending = format!("/{path}");
            fitting.extend(
                all()
                    .filter(is_own)
                    .filter(|it| it.file.path.ends_with(&ending)),
            );
        }
        let (problem, mut choices) = match fitting[..] {
            [only] => return Ok(only.file.clone()),
            [] => (
                "is no program in the results, and no file here",
                all().filter(is_own).collect(),
            ),
            _ => ("fits several programs", fitting),
        };
        if choices.is_empty() {
            bail!("`{typed}` {problem}; give the path of a source file");
        }
        choices.sort_by_key(|it| (&it.date, &it.file.path));
        let mut lines = String::new();
        for known in choices {
            lines += &format!("\n  {}", shell_word(&name_of(known)));
            if let Some(date) = &known.date {
                lines += &format!(
                    "   first graded {}",
                    inert(&date.replace('T', " ").replace('Z', " UTC"))
                );
            }
        }
        bail!("`{typed}` {problem}; choose from:{lines}")
    }
}

fn with_hash(path: &str, program: &StoredProgram) -> String {
    format!("{path}@{}", excerpt(&program.content, DIGITS))
}

/// A path within a download may also be that of a file here, which the teacher has mended.
fn require_no_other_on_disk(typed: &str, stored: &ChosenFile) -> Result<()> {
    let ChosenFile { path, program, .. } = stored;
    let is_lone_file = Path::new(typed).is_file() && program.name == last_part(path);
    if is_lone_file
        && let Ok(source) = ProgramSource::read(Path::new(typed))
        && StoredProgram::of(&source).content != program.content
    {
        bail!(
            "`{typed}` here differs from what was handed in; give {} for the file here, \
             or {} for what was handed in",
            shell_word(&format!("./{typed}")),
            shell_word(&with_hash(path, program))
        );
    }
    Ok(())
}
