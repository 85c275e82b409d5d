//! Every program that was handed in, by content. This is stored data.
//!
//! The programs that one run brings share a file in `.judge/programs`, which is never changed. So
//! a run waits for the disk once, and not once for each student.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::Path,
};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::{class::OutFolder, judging::Fingerprint, language::ProgramSource};

const FOLDER: &str = "programs";
/// Starts the `content` of a program that format 1 had lost.
pub(super) const GONE: &str = "gone-";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredProgram {
    /// A hash. The name of a lone file is no part of it, since that often holds the student's.
    pub(crate) content: String,
    pub(crate) name: String,
}

impl StoredProgram {
    pub(crate) fn of(source: &ProgramSource) -> Self {
        let mut print = Fingerprint::default();
        for (path, bytes) in &source.files {
            print.add(path_to_store(source, path)).add(bytes);
        }
        Self {
            content: print.hex(),
            name: source.name.clone(),
        }
    }

    pub(crate) fn has_known_content(&self) -> bool {
        !self.content.starts_with(GONE)
    }

    pub(crate) fn key(&self) -> String {
        format!("{} {}", self.content, self.name)
    }
}

/// Empty for a lone file that the program is named after.
fn path_to_store<'a>(source: &ProgramSource, path: &'a str) -> &'a str {
    if source.files.len() == 1 && path == source.name {
        ""
    } else {
        path
    }
}

#[derive(Clone, Deserialize, Serialize)]
struct StoredFile {
    path: String,
    #[serde(flatten)]
    bytes: Bytes,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Bytes {
    Text(String),
    Base64(String),
}

#[derive(Default)]
pub(crate) struct Programs {
    saved: HashMap<String, Vec<StoredFile>>,
    unsaved: BTreeMap<String, Vec<StoredFile>>,
}

impl Programs {
    /// The programs in a damaged file count as gone: their marks stay, and grading their download
    /// brings them back.
    pub(super) fn load(private: &Path) -> Self {
        let mut programs = Self::default();
        for entry in fs::read_dir(private.join(FOLDER))
            .into_iter()
            .flatten()
            .flatten()
        {
            let bytes = fs::read(entry.path()).unwrap_or_default();
            let batch: HashMap<_, _> = serde_json::from_slice(&bytes).unwrap_or_default();
            programs.saved.extend(batch);
        }
        programs
    }

    pub(crate) fn add(&mut self, source: &ProgramSource) -> StoredProgram {
        let program = StoredProgram::of(source);
        if self.files_of(&program).is_none() {
            let mut files = Vec::new();
            for (path, bytes) in &source.files {
                let bytes = match str::from_utf8(bytes) {
                    Ok(text) => Bytes::Text(text.to_owned()),
                    Err(_) => Bytes::Base64(BASE64_STANDARD.encode(bytes)),
                };
                let path = path_to_store(source, path).to_owned();
                files.push(StoredFile { path, bytes });
            }
            self.unsaved.insert(program.content.clone(), files);
        }
        program
    }

    /// `None` if it is gone, or is not what was stored.
    pub(crate) fn source(&self, program: &StoredProgram) -> Option<ProgramSource> {
        let mut files = Vec::new();
        for StoredFile { path, bytes } in self.files_of(program)? {
            let path = if path.is_empty() { &program.name } else { path };
            let bytes = match bytes {
                Bytes::Text(text) => text.clone().into_bytes(),
                Bytes::Base64(text) => BASE64_STANDARD.decode(text).ok()?,
            };
            files.push((path.clone(), bytes));
        }
        let name = program.name.clone();
        let source = ProgramSource { name, files };
        (StoredProgram::of(&source) == *program).then_some(source)
    }

    fn files_of(&self, program: &StoredProgram) -> Option<&Vec<StoredFile>> {
        let content = &program.content;
        self.saved.get(content).or(self.unsaved.get(content))
    }

    pub(super) fn save(&mut self, folder: &OutFolder) -> Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let bytes = serde_json::to_vec(&self.unsaved)?;
        let name = Fingerprint::default().add(&bytes).hex();
        folder.replace(
            &folder.private(&format!("{FOLDER}/{name}.json")),
            &bytes,
            true,
        )?;
        self.saved.extend(std::mem::take(&mut self.unsaved));
        Ok(())
    }
}
