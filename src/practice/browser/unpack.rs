//! Turns a task back into cases.

use std::{io, sync::Arc};

use crate::{
    case::{Case, Content, Extras, Settings},
    practice::{Task, task::FileNumber},
    round::Scheme,
};

impl Task {
    pub(super) fn scheme<'a>(&'a self, cases: &'a [Case]) -> Scheme<'a> {
        Scheme {
            id: &self.id,
            cases,
            points: self.points,
            zero_for_one_answer: self.zero_for_one_answer,
            code: &self.code,
        }
    }

    pub(super) fn unpack(&self) -> io::Result<Vec<Case>> {
        let mut files = Files(Vec::new());
        for bytes in &self.files {
            files.0.push(Content::Memory(bytes.0.as_slice().into()));
        }
        let mut settings = Vec::new();
        for packed in &self.settings {
            let seed = packed.random_seed.as_deref().map(str::parse);
            settings.push(Arc::new(Settings {
                data: files.named(&packed.data)?,
                random_seed: seed.transpose().map_err(io::Error::other)?,
                ..packed.values.clone()
            }));
        }
        let mut cases = Vec::new();
        for packed in &self.cases {
            cases.push(Case {
                name: packed.name.clone(),
                input: files.get(packed.input)?,
                expected: files.get(packed.expected)?,
                extras: Extras {
                    stdin: files.optional(packed.stdin)?,
                    stderr: files.optional(packed.stderr)?,
                    files: files.named(&packed.expected_files)?,
                    translated: files.named(&packed.translated)?,
                },
                settings: settings.get(packed.settings).ok_or_else(damaged)?.clone(),
            });
        }
        Ok(cases)
    }
}

struct Files(Vec<Content>);

impl Files {
    fn get(&self, number: FileNumber) -> io::Result<Content> {
        self.0.get(number).cloned().ok_or_else(damaged)
    }

    fn optional(&self, number: Option<FileNumber>) -> io::Result<Option<Content>> {
        number.map(|number| self.get(number)).transpose()
    }

    fn named(&self, numbered: &[(String, FileNumber)]) -> io::Result<Vec<(String, Content)>> {
        let mut files = Vec::new();
        for (name, number) in numbered {
            files.push((name.clone(), self.get(*number)?));
        }
        Ok(files)
    }
}

fn damaged() -> io::Error {
    io::Error::other("the page's cases are damaged; export it again")
}
