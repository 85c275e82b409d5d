//! What `grade` remembers between runs. This is stored data: every format version must keep opening.
//!
//! `marks.json` alone holds the marks. `results/` holds each judged program's details under a hash of all that
//! could change them; one that is lost or unreadable is only judged again. `sources/` holds the programs under the
//! same names, for the pages of marks that are kept.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::{Column, OutFolder, Student};
use crate::{
    disk::read_if_present,
    language::Source,
    verdict::{ProgramResult, Verdict},
};

const FORMAT: u32 = 1;
const MARKS: &str = "marks.json";

#[derive(Default, Deserialize, Serialize)]
pub(super) struct Marks {
    version: u32,
    pub(super) columns: Vec<Column>,
    pub(super) students: Vec<StoredRow>,
    /// For each download that was graded, a hash of where it last lay.
    #[serde(default)]
    pub(super) downloads: Vec<String>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct StoredRow {
    pub(super) student: Student,
    /// By exercise.
    pub(super) marks: BTreeMap<String, StoredMark>,
}

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct StoredMark {
    pub(super) program: String,
    pub(super) verdict: Verdict,
    pub(super) score: Option<f64>,
    pub(super) max_score: f64,
    /// The name of its details, if a program was judged.
    pub(super) fingerprint: Option<String>,
    /// Why the score is empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) reason: Option<String>,
    /// The index of the download that it came from.
    #[serde(default)]
    pub(super) download: Option<usize>,
}

impl StoredRow {
    pub(super) fn had_program(&self) -> bool {
        self.marks.values().any(StoredMark::had_program)
    }
}

impl StoredMark {
    pub(super) fn of(
        result: &ProgramResult,
        fingerprint: Option<String>,
        why_not: Option<String>,
    ) -> Self {
        let ProgramResult {
            verdict,
            score,
            max_score,
            ..
        } = *result;
        let reason = why_not.filter(|_| score.is_none());
        Self {
            program: result.program.clone(),
            verdict,
            score,
            max_score,
            fingerprint,
            reason,
            download: None,
        }
    }

    pub(super) fn had_program(&self) -> bool {
        self.verdict != Verdict::Missing
    }
}

impl OutFolder {
    pub(super) fn load_marks(&self) -> Result<Marks> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let path = self.private(MARKS);
        let damaged = || {
            format!(
                "cannot read the earlier marks in {}; restore that file, or choose another --out",
                path.display()
            )
        };
        let Some(bytes) = read_if_present(&path).with_context(damaged)? else {
            return Ok(Marks::default());
        };
        let Versioned { version } = serde_json::from_slice(&bytes).with_context(damaged)?;
        ensure!(
            version <= FORMAT,
            "{} was written by a newer judge; update this one, or choose another --out",
            path.display()
        );
        serde_json::from_slice(&bytes).with_context(damaged)
    }

    pub(super) fn save_marks(
        &self,
        columns: Vec<Column>,
        students: Vec<StoredRow>,
        downloads: Vec<String>,
    ) -> Result<()> {
        let marks = Marks {
            version: FORMAT,
            columns,
            students,
            downloads,
        };
        self.replace(&self.private(MARKS), &serde_json::to_vec(&marks)?, true)?;
        let used = marks
            .students
            .iter()
            .flat_map(|row| row.marks.values())
            .filter_map(|mark| mark.fingerprint.as_deref());
        let used: HashSet<_> = used.collect();
        for unused in self
            .stored_results()
            .iter()
            .filter(|fingerprint| !used.contains(fingerprint.as_str()))
        {
            let _ = fs::remove_file(self.source_path(unused));
            let _ = fs::remove_file(self.result_path(unused));
        }
        Ok(())
    }

    pub(super) fn stored_results(&self) -> HashSet<String> {
        let entries = fs::read_dir(self.private("results"))
            .into_iter()
            .flatten()
            .flatten();
        entries
            .filter_map(|entry| {
                Some(
                    entry
                        .file_name()
                        .to_str()?
                        .strip_suffix(".json")?
                        .to_owned(),
                )
            })
            .collect()
    }

    fn result_path(&self, fingerprint: &str) -> PathBuf {
        self.private(&format!("results/{fingerprint}.json"))
    }

    pub(super) fn load_result(&self, fingerprint: &str) -> Option<ProgramResult> {
        serde_json::from_slice(&fs::read(self.result_path(fingerprint)).ok()?).ok()
    }

    pub(super) fn save_result(&self, fingerprint: &str, result: &ProgramResult) -> Result<()> {
        self.replace(
            &self.result_path(fingerprint),
            &serde_json::to_vec(result)?,
            false,
        )
    }

    fn source_path(&self, fingerprint: &str) -> PathBuf {
        self.private(&format!("sources/{fingerprint}.json"))
    }

    pub(super) fn load_source(&self, fingerprint: &str) -> Option<Source> {
        let (name, files): (String, Vec<(String, String)>) =
            serde_json::from_slice(&fs::read(self.source_path(fingerprint)).ok()?).ok()?;
        let files = files
            .into_iter()
            .map(|(name, text)| Some((name, BASE64_STANDARD.decode(text).ok()?)));
        Some(Source {
            name,
            files: files.collect::<Option<_>>()?,
        })
    }

    pub(super) fn save_source(&self, fingerprint: &str, source: &Source) -> Result<()> {
        let path = self.source_path(fingerprint);
        if path.exists() {
            return Ok(());
        }
        let files: Vec<_> = source
            .files
            .iter()
            .map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes)))
            .collect();
        self.replace(&path, &serde_json::to_vec(&(&source.name, files))?, false)
    }
}
