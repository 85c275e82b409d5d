//! One exercise's visible cases, in a form that a page can hold.

use std::{collections::HashMap, io, sync::Arc};

use serde::{Deserialize, Serialize};

use super::bytes::Bytes;
use crate::{
    case::{Case, Content, Settings},
    code::CodeRules,
    round::Scheme,
};

/// All that a browser needs to judge a program. Students can read every byte of it.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Task {
    pub(super) id: String,
    /// What tracebacks call the program.
    pub(super) file_name: String,
    pub(super) points: f64,
    pub(super) zero_for_one_answer: bool,
    pub(super) code: CodeRules,
    pub(super) cases: Vec<PackedCase>,
    /// Each is here once, however many cases share it. So are the `files`.
    pub(super) settings: Vec<PackedSettings>,
    pub(super) files: Vec<Bytes>,
}

/// A position in [`Task::files`].
pub(super) type FileNumber = usize;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct PackedCase {
    pub(super) name: String,
    /// A position in [`Task::settings`].
    pub(super) settings: usize,
    pub(super) input: FileNumber,
    pub(super) expected: FileNumber,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) stdin: Option<FileNumber>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) stderr: Option<FileNumber>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) expected_files: Vec<(String, FileNumber)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) translated: Vec<(String, FileNumber)>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct PackedSettings {
    pub(super) values: Settings,
    pub(super) data: Vec<(String, FileNumber)>,
    /// As text, since JavaScript rounds a large number.
    pub(super) random_seed: Option<String>,
}

impl Task {
    /// Leaves out the hidden cases. An error names a file that cannot be read.
    pub(crate) fn new(scheme: Scheme, file_name: &str) -> io::Result<Self> {
        let mut packer = Packer::default();
        let mut cases = Vec::new();
        for case in scheme.cases.iter().filter(|case| !case.settings.hidden) {
            cases.push(packer.case(case)?);
        }
        Ok(Self {
            id: scheme.id.to_owned(),
            file_name: file_name.to_owned(),
            points: scheme.points,
            zero_for_one_answer: scheme.zero_for_one_answer,
            code: scheme.code.clone(),
            cases,
            settings: packer.settings,
            files: packer.files,
        })
    }

    /// Of the cases' files together.
    pub(crate) fn bytes(&self) -> usize {
        self.files.iter().map(|file| file.0.len()).sum()
    }
}

/// Numbers the files and the settings as it meets them.
#[derive(Default)]
struct Packer {
    files: Vec<Bytes>,
    file_numbers: HashMap<Vec<u8>, FileNumber>,
    settings: Vec<PackedSettings>,
    settings_numbers: HashMap<*const Settings, usize>,
}

impl Packer {
    fn case(&mut self, case: &Case) -> io::Result<PackedCase> {
        Ok(PackedCase {
            name: case.name.clone(),
            settings: self.settings(&case.settings)?,
            input: self.file(&case.input)?,
            expected: self.file(&case.expected)?,
            stdin: self.optional_file(case.extras.stdin.as_ref())?,
            stderr: self.optional_file(case.extras.stderr.as_ref())?,
            expected_files: self.named_files(&case.extras.files)?,
            translated: self.named_files(&case.extras.translated)?,
        })
    }

    fn settings(&mut self, settings: &Arc<Settings>) -> io::Result<usize> {
        if let Some(&number) = self.settings_numbers.get(&Arc::as_ptr(settings)) {
            return Ok(number);
        }
        let packed = PackedSettings {
            values: Settings {
                random_seed: None,
                checker: None,
                checker_arguments: Vec::new(),
                ..Settings::clone(settings)
            },
            data: self.named_files(&settings.data)?,
            random_seed: settings.random_seed.map(|seed| seed.to_string()),
        };
        let number = self.settings.len();
        self.settings.push(packed);
        self.settings_numbers.insert(Arc::as_ptr(settings), number);
        Ok(number)
    }

    fn file(&mut self, content: &Content) -> io::Result<FileNumber> {
        let bytes = content.bytes()?;
        if let Some(&number) = self.file_numbers.get(&*bytes) {
            return Ok(number);
        }
        let number = self.files.len();
        self.files.push(Bytes(bytes.to_vec()));
        self.file_numbers.insert(bytes.into_owned(), number);
        Ok(number)
    }

    fn optional_file(&mut self, content: Option<&Content>) -> io::Result<Option<FileNumber>> {
        content.map(|content| self.file(content)).transpose()
    }

    fn named_files(
        &mut self,
        files: &[(String, Content)],
    ) -> io::Result<Vec<(String, FileNumber)>> {
        let mut numbered = Vec::new();
        for (name, content) in files {
            numbered.push((name.clone(), self.file(content)?));
        }
        Ok(numbered)
    }
}
