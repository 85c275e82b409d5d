//! Sets an exercise's expected.txt files against its reference.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail};

use crate::{
    compare::{Rules, diff::Diff},
    course::{Content, Course, EXPECTED, Exercise, Settings},
    disk::draft_in,
    judging::{Checkers, Progress, Referee, Reference, Session, Trial, parallel},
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

pub(crate) fn answer_files<'a>(course: &'a Course, exercise: &'a Exercise) -> Vec<AnswerFile<'a>> {
    let missing = course
        .unanswered
        .iter()
        .filter(|case| case.exercise == exercise.id)
        .map(|case| AnswerFile {
            path: case.folder.join(EXPECTED),
            input: &case.input,
            expected: None,
            settings: &case.settings,
        });
    let present = exercise.cases.iter().filter_map(|case| {
        let Content::File(path) = &case.expected else {
            return None;
        };
        let (input, expected) = (&case.input, Some(&case.expected));
        Some(AnswerFile {
            path: path.clone(),
            input,
            expected,
            settings: &case.settings,
        })
    });
    missing.chain(present).collect()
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
        let Some(expected) = self.expected.map(Content::text).transpose()? else {
            let write = || {
                Ok(self
                    .draft(&answer)?
                    .persist_noclobber(&self.path)
                    .map(drop)?)
            };
            return self.writing(write()).map(|()| Finding::Filled);
        };
        let facts = Facts {
            stdout: answer.clone().into_bytes(),
            ..Facts::default()
        };
        let mut against = |expected| {
            let trial = Trial {
                name: "",
                settings: self.settings,
                input: &input,
                expected,
            };
            referee.decide(&trial, &facts).context(self.input.label())
        };
        if against(&expected)?.verdict == Verdict::Accepted {
            return Ok(Finding::Agrees);
        }
        let ruling = against(&answer)?;
        if ruling.verdict != Verdict::Accepted {
            let why = ruling
                .for_teacher
                .or(ruling.for_student)
                .map(|why| format!("\n{why}"))
                .unwrap_or_default();
            let label = self.input.label();
            bail!(
                "{label}: the checker rejects the reference's answer, even as expected.txt; mend one of them{why}"
            );
        }
        let rules = if self.settings.checker.is_some() {
            Rules::default()
        } else {
            self.settings.compare
        };
        Ok(Finding::Differs {
            diff: Diff::new(&rules, &expected, &answer),
            answer,
        })
    }

    /// A link is replaced and not followed, since other cases may share the file behind it.
    pub(crate) fn replace(&self, answer: &str) -> Result<()> {
        let write = || {
            let file = self.draft(answer)?;
            file.as_file()
                .set_permissions(fs::metadata(&self.path)?.permissions())?;
            Ok(file.persist(&self.path).map(drop)?)
        };
        self.writing(write())
    }

    fn draft(&self, text: &str) -> std::io::Result<tempfile::NamedTempFile> {
        draft_in(self.path.parent().unwrap_or(&self.path), text.as_bytes())
    }

    fn writing(&self, written: std::io::Result<()>) -> Result<()> {
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}
