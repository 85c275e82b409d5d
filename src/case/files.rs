//! The files of a case beside input.txt and expected.txt, and how they are all read.

use std::{collections::HashMap, io};

use super::{Case, Content, EXPECTED, INPUT, Settings, Test};
use crate::{
    calls::Transcript,
    verdict::{Answer, ExpectedFile},
};

pub(crate) const STDIN: &str = "stdin.txt";
pub(crate) const EXPECTED_STDERR: &str = "expected-stderr.txt";
pub(crate) const EXPECTED_FILES: &str = "expected-files";
/// Of a longer standard error, only the start and the end are kept.
pub(crate) const LONGEST_STDERR: usize = 32 << 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Extras {
    /// What the functions of a case read.
    pub(crate) stdin: Option<Content>,
    pub(crate) stderr: Option<Content>,
    /// By their path within `expected-files`.
    pub(crate) files: Vec<(String, Content)>,
    /// Such as input.nl.txt, by their name.
    pub(crate) translated: Vec<(String, Content)>,
}

/// What a case gives a program.
pub(crate) struct Given {
    /// The text of input.txt.
    pub(crate) input: String,
    /// Standard input, where it is not that text.
    pub(crate) stdin: Option<Vec<u8>>,
}

/// Takes the extra files out of a listing, and gives them by the folder of their case.
pub(crate) fn take_extras(files: &mut Vec<(String, Content)>) -> HashMap<String, Extras> {
    let mut extras: HashMap<String, Extras> = HashMap::new();
    let expected_files = format!("/{EXPECTED_FILES}/");
    files.retain(|(path, content)| {
        let (folder, name) = path.rsplit_once('/').unwrap_or_default();
        if let Some((folder, name)) = path.split_once(&expected_files) {
            let file = (name.to_owned(), content.clone());
            of_case(&mut extras, folder).files.push(file);
        } else if name.eq_ignore_ascii_case(STDIN) {
            of_case(&mut extras, folder).stdin = Some(content.clone());
        } else if name.eq_ignore_ascii_case(EXPECTED_STDERR) {
            of_case(&mut extras, folder).stderr = Some(content.clone());
        } else if is_translated_name(name) {
            let file = (name.to_owned(), content.clone());
            of_case(&mut extras, folder).translated.push(file);
        } else {
            return true;
        }
        false
    });
    extras
}

fn of_case<'a>(extras: &'a mut HashMap<String, Extras>, folder: &str) -> &'a mut Extras {
    extras.entry(folder.to_owned()).or_default()
}

/// Such as `nl`.
pub(crate) fn is_language_code(code: &str) -> bool {
    code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// `input.nl.txt` for `input.txt`.
pub(crate) fn translated_name(name: &str, language: &str) -> String {
    name.replace(".txt", &format!(".{language}.txt"))
}

fn is_translated_name(name: &str) -> bool {
    let language = name.split('.').nth(1).unwrap_or_default();
    let is_version_of = |original: &&str| translated_name(original, language) == name;
    is_language_code(language) && [INPUT, EXPECTED].iter().any(is_version_of)
}

impl Extras {
    pub(crate) fn given(&self, input: &Content, settings: &Settings) -> io::Result<Given> {
        let mut given = Given {
            input: String::new(),
            stdin: None,
        };
        let exact_or_clean = |content: &Content| -> io::Result<Vec<u8>> {
            if settings.exact_input {
                return Ok(content.bytes()?.into_owned());
            }
            Ok(content.text()?.into_bytes())
        };
        if settings.test == Test::Calls {
            given.input = input.text()?;
            given.stdin = self.stdin.as_ref().map(exact_or_clean).transpose()?;
        } else if settings.exact_input {
            let bytes = exact_or_clean(input)?;
            given.input = String::from_utf8_lossy(&bytes).into_owned();
            given.stdin = Some(bytes);
        } else {
            given.input = input.text()?;
        }
        Ok(given)
    }

    pub(crate) fn file(&self, name: &str) -> Option<&Content> {
        let found = self.files.iter().find(|(own, _)| own == name);
        found.map(|(_, content)| content)
    }

    /// The first of the `output_files` that has nothing to be compared with.
    pub(crate) fn missing_file<'a>(&self, settings: &'a Settings) -> Option<&'a String> {
        let mut names = settings.output_files.iter();
        names.find(|name| self.file(name).is_none())
    }

    /// Every file, under a name of its own.
    pub(crate) fn all(&self) -> Vec<(&str, &Content)> {
        let mut all = Vec::new();
        all.extend(self.stdin.as_ref().map(|content| ("/stdin", content)));
        all.extend(self.stderr.as_ref().map(|content| ("/stderr", content)));
        for (name, content) in self.files.iter().chain(&self.translated) {
            all.push((name, content));
        }
        all
    }
}

impl Case {
    /// The files that judging it reads, by their path from its folder. Its data is not among them.
    pub(crate) fn files(&self) -> Vec<(String, &Content)> {
        let extras = &self.extras;
        let mut files = vec![
            (INPUT.into(), &self.input),
            (EXPECTED.into(), &self.expected),
        ];
        files.extend(extras.stdin.as_ref().map(|it| (STDIN.into(), it)));
        files.extend(
            extras
                .stderr
                .as_ref()
                .map(|it| (EXPECTED_STDERR.into(), it)),
        );
        for name in &self.settings.output_files {
            files.extend(
                extras
                    .file(name)
                    .map(|it| (format!("{EXPECTED_FILES}/{name}"), it)),
            );
        }
        for (name, content) in &extras.translated {
            files.push((name.clone(), content));
        }
        files
    }

    /// With input.txt and expected.txt replaced by their translations, where it has those.
    pub(crate) fn in_language(&self, language: &str) -> Self {
        let mut case = self.clone();
        for (name, content) in &self.extras.translated {
            if *name == translated_name(INPUT, language) {
                case.input = content.clone();
            } else if *name == translated_name(EXPECTED, language) {
                case.expected = content.clone();
            }
        }
        case
    }

    pub(crate) fn given(&self) -> io::Result<Given> {
        self.extras.given(&self.input, &self.settings)
    }

    /// `input` is the text of its input.txt. An error names the file.
    pub(crate) fn answer(&self, input: &str) -> io::Result<Answer> {
        let mut answer = self.answer_as_written()?;
        if self.settings.compares_calls() {
            let in_file = |fault| io::Error::other(format!("{}: {fault}", self.expected.label()));
            answer.transcript = Some(Transcript::parse(&answer.output, input).map_err(in_file)?);
        }
        Ok(answer)
    }

    /// Without reading any meaning into expected.txt.
    pub(crate) fn answer_as_written(&self) -> io::Result<Answer> {
        let mut answer = Answer::from(self.expected.text()?);
        answer.exit_status = self.settings.exit_status.unwrap_or(0);
        if let Some(content) = &self.extras.stderr {
            let text = content.text()?;
            if text.len() > LONGEST_STDERR {
                let (file, most) = (content.label(), LONGEST_STDERR >> 10);
                return Err(io::Error::other(format!(
                    "{file}: it is longer than {most} KiB; make it shorter"
                )));
            }
            answer.stderr = Some(text);
        }
        for name in &self.settings.output_files {
            if let Some(content) = self.extras.file(name) {
                let (name, bytes) = (name.clone(), content.bytes()?.into_owned());
                answer.files.push(ExpectedFile { name, bytes });
            }
        }
        Ok(answer)
    }
}
