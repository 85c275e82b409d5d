//! The files that hold a case's answer.

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, value};

use crate::{
    course::{EXPECTED, EXPECTED_FILES, EXPECTED_STDERR, INPUT, SETTINGS, Settings},
    verdict::Answer,
};

/// A file in a case's folder.
pub(crate) struct CaseFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl CaseFile {
    fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let (name, bytes) = (name.to_owned(), bytes.into());
        Self { name, bytes }
    }
}

/// A case that is not on disk yet.
#[derive(Clone, Copy)]
pub(crate) struct CaseContents<'a> {
    pub(crate) input: &'a [u8],
    /// Its own, if it does not take those from above.
    pub(crate) arguments: Option<&'a [String]>,
    /// `None` leaves it to the settings from above.
    pub(crate) hidden: Option<bool>,
    pub(crate) answer: &'a Answer,
}

impl<'a> CaseContents<'a> {
    pub(crate) fn new(input: &'a str, answer: &'a Answer) -> Self {
        Self {
            input: input.as_bytes(),
            arguments: None,
            hidden: None,
            answer,
        }
    }

    /// `above` are the settings that it gets from the folders around it.
    pub(crate) fn files(&self, above: &Settings) -> Result<Vec<CaseFile>> {
        let mut own = DocumentMut::new();
        if let Some(arguments) = self.arguments {
            own["arguments"] = value(Array::from_iter(arguments));
        }
        if let Some(hidden) = self.hidden.filter(|hidden| *hidden != above.hidden) {
            own["hidden"] = value(hidden);
        }
        let mut files = vec![CaseFile::new(INPUT, self.input)];
        files.extend(answer_files(self.answer));
        let own = own.to_string();
        let own = settings_with(self.answer, above, &own)?.unwrap_or(own);
        if !own.is_empty() {
            files.push(CaseFile::new(SETTINGS, own));
        }
        Ok(files)
    }
}

/// expected.txt comes last, since a case counts as answered once it has that.
pub(super) fn answer_files(answer: &Answer) -> Vec<CaseFile> {
    let mut files = Vec::new();
    if let Some(stderr) = &answer.stderr {
        files.push(CaseFile::new(EXPECTED_STDERR, &**stderr));
    }
    for file in &answer.files {
        let name = format!("{EXPECTED_FILES}/{}", file.name);
        files.push(CaseFile::new(&name, &*file.bytes));
    }
    files.push(CaseFile::new(EXPECTED, &*answer.output));
    files
}

/// The case's own exercise.toml with what the answer changes in it, if anything. Comments stay.
pub(super) fn settings_with(
    answer: &Answer,
    settings: &Settings,
    own: &str,
) -> Result<Option<String>> {
    let has_other_status = answer.exit_status != settings.exit_status.unwrap_or(0);
    let has_fewer_files = answer.files.len() != settings.output_files.len();
    if !has_other_status && !has_fewer_files {
        return Ok(None);
    }
    let mut own: DocumentMut = own.parse().context("its exercise.toml is not valid")?;
    if has_other_status {
        own["exit_status"] = value(i64::from(answer.exit_status));
    }
    if has_fewer_files {
        let names = answer.files.iter().map(|file| &file.name);
        own["output_files"] = value(Array::from_iter(names));
    }
    Ok(Some(own.to_string()))
}
