//! Tells a corrected version of a download from a new download.
//!
//! No mark depends on this, since every program stays in the record either way. It only decides
//! whether a problem file or a doubtful name that is no longer there has been dealt with.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

use super::{Download, Entry, ProblemFile, Record, Sighting, StoredProgram};
use crate::{class::intake::Intake, judging::Fingerprint};

pub(super) fn place_of(path: &Path) -> String {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let bytes = path.as_os_str().as_encoded_bytes();
    Fingerprint::default().add(bytes).hex()
}

/// What a download holds, in the forms in which it is compared with an earlier one.
pub(super) struct Contents<'a> {
    pub(super) place: String,
    /// Equal for a download that is graded again.
    pub(super) fingerprint: String,
    names: HashSet<&'a str>,
    paths: HashSet<&'a str>,
    contents: HashSet<String>,
    programs: HashSet<Owned<'a>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Owned<'a> {
    name: &'a str,
    exercise: &'a str,
    content: String,
}

impl<'a> Contents<'a> {
    pub(super) fn of(path: &Path, intake: &'a Intake) -> Self {
        let mut print = Fingerprint::default();
        let mut all = Self {
            place: place_of(path),
            fingerprint: String::new(),
            names: HashSet::new(),
            paths: HashSet::new(),
            contents: HashSet::new(),
            programs: HashSet::new(),
        };
        for received in &intake.received {
            let name = &received.signature.name;
            all.names.insert(name);
            all.paths.insert(&received.first_path);
            print.add(&received.first_path);
            for handed in &received.programs {
                let content = StoredProgram::of(&handed.source).content;
                print.add(&handed.path).add(&handed.exercise).add(&content);
                all.paths.insert(&handed.path);
                all.contents.insert(content.clone());
                let exercise = &handed.exercise;
                all.programs.insert(Owned {
                    name,
                    exercise,
                    content,
                });
            }
        }
        for file in intake.problems.iter().chain(&intake.passed_over) {
            all.paths.insert(&file.path);
            print.add(&file.path);
            if let Some(program) = &file.program {
                print.add(StoredProgram::of(program).content);
            }
        }
        all.fingerprint = print.hex();
        all
    }
}

impl Record {
    /// The downloads that this is a version of, the one in the same place first.
    pub(super) fn earlier_versions(&self, new: &Contents) -> Vec<usize> {
        let is_repeat = self
            .arrivals
            .iter()
            .any(|it| it.fingerprint == new.fingerprint);
        let mut in_place = Vec::new();
        let mut elsewhere = Vec::new();
        for (at, old) in self.downloads.iter().enumerate() {
            if old.place == new.place && self.shares_a_file(old, new) {
                in_place.push(at);
            } else if old.fingerprint == new.fingerprint {
                elsewhere.insert(0, at);
            // An old download that comes again knows nothing of a newer one's problems.
            } else if !is_repeat && self.is_contained(old, new) {
                elsewhere.push(at);
            }
        }
        [in_place, elsewhere].concat()
    }

    /// A platform gives every week's download the same name, so the place alone says too little.
    fn shares_a_file(&self, old: &Download, new: &Contents) -> bool {
        let has_path = |path: &String| new.paths.contains(path.as_str());
        for entry in old.entries.iter().filter(|entry| !entry.is_gone) {
            // Format 1 did not keep the paths.
            let name = self.signatures[entry.signature].name.as_str();
            let is_known_by_name = old.reserved_arrival.is_some() && new.names.contains(name);
            let mut programs = entry.programs.values();
            if is_known_by_name || has_path(&entry.path) || programs.any(|it| has_path(&it.path)) {
                return true;
            }
        }
        old.problems.iter().any(|problem| {
            let program = problem.program.as_ref();
            has_path(&problem.path) || program.is_some_and(|it| new.contents.contains(&it.content))
        })
    }

    /// Whether `new` has every program of `old`, as when a zip is unpacked to mend a file in it.
    fn is_contained(&self, old: &Download, new: &Contents) -> bool {
        let mut has_a_program = false;
        for entry in old.entries.iter().filter(|entry| !entry.is_gone) {
            for (exercise, sighting) in &entry.programs {
                let program = Owned {
                    name: &self.signatures[entry.signature].name,
                    exercise,
                    content: sighting.content.clone(),
                };
                if !new.programs.contains(&program) {
                    return false;
                }
                has_a_program = true;
            }
        }
        has_a_program
    }
}

/// Whether every program was in the last version too. Otherwise this may be the next batch of work
/// in the same folder, and a name that it lacks says nothing.
pub(super) fn brings_nothing_new(new: &[Entry], old: &[Entry], problems: &[ProblemFile]) -> bool {
    let mut known = HashSet::new();
    let mut own = HashMap::new();
    for entry in old.iter().filter(|entry| !entry.is_gone) {
        for (exercise, sighting) in &entry.programs {
            known.insert(&sighting.content);
            own.insert((entry.signature, exercise), &sighting.content);
        }
    }
    for problem in problems {
        known.extend(problem.program.as_ref().map(|it| &it.content));
    }
    for entry in new {
        for (exercise, Sighting { content, .. }) in &entry.programs {
            let before = own.get(&(entry.signature, exercise));
            if !known.contains(content) || before.is_some_and(|&it| it != content) {
                return false;
            }
        }
    }
    true
}
