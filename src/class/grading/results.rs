//! The details of each judged program, in `.judge/results`, under a hash of all that could change
//! them. One that is lost or unreadable is only judged again.

use std::{collections::HashSet, fs, io, path::PathBuf};

use anyhow::Result;

use crate::{
    class::OutFolder,
    course::{Case, Exercise},
    judging::{Fingerprint, Judge},
    verdict::ProgramResult,
};

const FOLDER: &str = "results";

pub(super) struct Results<'a>(pub(super) &'a OutFolder);

impl Results<'_> {
    fn path(&self, fingerprint: &str) -> PathBuf {
        self.0.private(&format!("{FOLDER}/{fingerprint}.json"))
    }

    pub(super) fn load(&self, fingerprint: &str) -> Option<ProgramResult> {
        serde_json::from_slice(&fs::read(self.path(fingerprint)).ok()?).ok()
    }

    pub(super) fn save(&self, fingerprint: &str, result: &ProgramResult) -> Result<()> {
        self.0
            .replace(&self.path(fingerprint), &serde_json::to_vec(result)?, false)
    }

    pub(super) fn keep_only(&self, used: &HashSet<&str>) {
        for entry in fs::read_dir(self.0.private(FOLDER))
            .into_iter()
            .flatten()
            .flatten()
        {
            let name = entry.file_name();
            let fingerprint = name.to_str().and_then(|name| name.strip_suffix(".json"));
            if fingerprint.is_some_and(|it| !used.contains(it)) {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Covers everything but the program that could change a result.
pub(super) fn exercise_fingerprint(judge: &Judge, exercise: &Exercise) -> io::Result<Fingerprint> {
    let mut print = Fingerprint::default();
    print
        .add(judge.conditions())
        .add(&exercise.id)
        .add(exercise.points.to_le_bytes())
        .add([u8::from(exercise.zero_for_one_answer)])
        .add(serde_json::to_vec(&exercise.code)?);
    print.add(judge.driver_fingerprint(exercise)?);
    for checker in exercise.checkers() {
        print.add(judge.checker_fingerprint(checker)?);
    }
    for mistake in &exercise.mistakes {
        print.add(serde_json::to_vec(&mistake.description)?);
        for (name, content) in &mistake.solution.files {
            print.add(name).add(content.bytes()?);
        }
    }
    for case in &exercise.cases {
        print
            .add(&case.name)
            .add(input_of(case)?)
            .add(case.expected.text()?)
            .add(serde_json::to_vec(&*case.settings)?);
        for (name, content) in case.extras.all() {
            print.add(name).add(content.bytes()?);
        }
        for (name, content) in &case.settings.data {
            print.add(name).add(content.bytes()?);
        }
    }
    Ok(print)
}

fn input_of(case: &Case) -> io::Result<Vec<u8>> {
    if case.settings.exact_input {
        return Ok(case.input.bytes()?.into_owned());
    }
    Ok(case.input.text()?.into_bytes())
}
