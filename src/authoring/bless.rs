//! Compares an exercise's expected.txt files with the reference's answers, and writes them.

use std::{fs, io, path::PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

use crate::{
    compare::{Rules, diff::Diff},
    course::{Content, Course, EXPECTED, Exercise, Settings},
    disk::draft_in,
    judging::{Checkers, Progress, Referee, Reference, Ruling, Session, Trial, parallel},
    verdict::{Facts, Verdict},
};

/// A case's expected.txt, which may not exist yet.
pub(crate) struct AnswerFile<'a> {
    pub(crate) path: PathBuf,
    input: &'a Content,
    expected: Option<&'a Content>,
    settings: &'a Settings,
}

pub(crate) enum Finding {
    Agrees,
    /// It was missing, and is now written.
    Filled,
    /// The exercise's comparison rejects the reference's answer. Nothing is written.
    Differs {
        diff: Diff,
        answer: String,
    },
}

/// The missing files come first.
pub(crate) fn answer_files<'a>(course: &'a Course, exercise: &'a Exercise) -> Vec<AnswerFile<'a>> {
    let mut files = Vec::new();
    for case in &course.unanswered {
        if case.exercise == exercise.id {
            files.push(AnswerFile {
                path: case.folder.join(EXPECTED),
                input: &case.input,
                expected: None,
                settings: &case.settings,
            });
        }
    }
    for case in &exercise.cases {
        if let Content::File(path) = &case.expected {
            files.push(AnswerFile {
                path: path.clone(),
                input: &case.input,
                expected: Some(&case.expected),
                settings: &case.settings,
            });
        }
    }
    files
}

/// Writes the missing files and compares the others. A fault in one case does not stop the rest.
pub(crate) fn examine(
    files: &[AnswerFile],
    reference: &Reference,
    checkers: &Checkers,
    jobs: usize,
    progress: Progress,
) -> Vec<Result<Finding>> {
    parallel::map(
        files,
        jobs,
        || (reference.session(), checkers.referee()),
        |(session, referee), _, file| {
            let finding = file.examine(reference, session, referee);
            progress(1);
            finding
        },
    )
}

impl AnswerFile<'_> {
    pub(crate) fn is_missing(&self) -> bool {
        self.expected.is_none()
    }

    fn examine(
        &self,
        reference: &Reference,
        session: &mut Session,
        referee: &mut Referee,
    ) -> Result<Finding> {
        referee.cancellation().check()?;
        let input = self.input.text()?;
        let answer = reference
            .answer(session, self.settings, &input)
            .context(self.input.label())?;
        let Some(expected) = self.expected else {
            self.create(&answer).with_context(|| self.cannot_write())?;
            return Ok(Finding::Filled);
        };
        let expected = expected.text()?;
        if self.decide(referee, &input, &expected, &answer)?.verdict == Verdict::Accepted {
            return Ok(Finding::Agrees);
        }
        self.ensure_replacing_helps(referee, &input, &answer)?;
        let rules = match self.settings.checker {
            Some(_) => Rules::default(),
            None => self.settings.compare,
        };
        Ok(Finding::Differs {
            diff: Diff::new(&rules, &expected, &answer),
            answer,
        })
    }

    /// A checker may reject the reference's answer whatever expected.txt holds.
    fn ensure_replacing_helps(
        &self,
        referee: &mut Referee,
        input: &str,
        answer: &str,
    ) -> Result<()> {
        let ruling = self.decide(referee, input, answer, answer)?;
        if ruling.verdict == Verdict::Accepted {
            return Ok(());
        }
        let why = match ruling.for_teacher.or(ruling.for_student) {
            Some(why) => format!("\n{why}"),
            None => String::new(),
        };
        bail!(
            "{}: the checker rejects the reference's answer, even as expected.txt; \
             mend one of them{why}",
            self.input.label()
        )
    }

    /// How a program that prints `output` would be judged if the file held `expected`.
    fn decide(
        &self,
        referee: &mut Referee,
        input: &str,
        expected: &str,
        output: &str,
    ) -> Result<Ruling> {
        let trial = Trial {
            name: "",
            settings: self.settings,
            input,
            expected,
        };
        let facts = Facts {
            stdout: output.into(),
            ..Facts::default()
        };
        referee.decide(&trial, &facts).context(self.input.label())
    }

    /// A link is replaced and not followed, since other cases may share the file behind it.
    pub(crate) fn replace(&self, answer: &str) -> Result<()> {
        self.overwrite(answer).with_context(|| self.cannot_write())
    }

    fn create(&self, answer: &str) -> io::Result<()> {
        self.draft(answer)?.persist_noclobber(&self.path)?;
        Ok(())
    }

    fn overwrite(&self, answer: &str) -> io::Result<()> {
        let draft = self.draft(answer)?;
        let permissions = fs::metadata(&self.path)?.permissions();
        draft.as_file().set_permissions(permissions)?;
        draft.persist(&self.path)?;
        Ok(())
    }

    fn draft(&self, text: &str) -> io::Result<NamedTempFile> {
        draft_in(self.path.parent().unwrap_or(&self.path), text.as_bytes())
    }

    fn cannot_write(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}
