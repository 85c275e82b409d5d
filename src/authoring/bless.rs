//! Compares an exercise's answers with the reference's, and writes them.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::{
    case_writer::{answer_files as files_of, settings_with},
    save::put,
};
use crate::{
    compare::{Rules, diff::Diff},
    course::{Case, Content, Course, EXPECTED, Exercise, Extras, SETTINGS, Settings},
    disk::read_clean,
    judging::{
        Checkers, Progress, Recording, Referee, Reference, Request, Session, Trial, parallel,
    },
    verdict::{Answer, Facts, Verdict},
};

/// A case's expected.txt, which may not exist yet, with the files that go with it.
pub(crate) struct AnswerFile<'a> {
    pub(crate) path: PathBuf,
    /// Of the case.
    pub(crate) name: &'a str,
    pub(crate) input: &'a Content,
    extras: &'a Extras,
    settings: &'a Settings,
    answered: Option<&'a Case>,
    recording: Recording,
}

pub(crate) enum Finding {
    Agrees,
    /// It was missing in whole or in part, and is now written.
    Filled,
    /// The exercise's comparison rejects the reference's answer. Nothing is replaced.
    Differs {
        diff: Diff,
        answer: Box<Answer>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Existing {
    Keep,
    Replace,
}

/// The missing files come first.
pub(crate) fn answer_files<'a>(course: &'a Course, exercise: &'a Exercise) -> Vec<AnswerFile<'a>> {
    let checks_errors = exercise.checks_errors();
    let mut files = Vec::new();
    for case in course
        .unanswered
        .iter()
        .filter(|it| it.exercise == exercise.id)
    {
        let errors = checks_errors || case.extras.stderr.is_some();
        files.push(AnswerFile {
            path: case.folder.join(EXPECTED),
            name: &case.name,
            input: &case.input,
            extras: &case.extras,
            settings: &case.settings,
            answered: None,
            recording: Recording::for_a_teacher(&case.settings, errors),
        });
    }
    for case in &exercise.cases {
        if let Content::File(path) = &case.expected {
            files.push(AnswerFile {
                path: path.clone(),
                name: &case.name,
                input: &case.input,
                extras: &case.extras,
                settings: &case.settings,
                answered: Some(case),
                recording: Recording::for_a_teacher(&case.settings, checks_errors),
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
        self.answered.is_none() || self.extras.missing_file(self.settings).is_some()
    }

    /// All that the case's files expect. It is empty if the case has no answer yet.
    pub(crate) fn as_written(&self) -> Result<String> {
        match self.answered {
            Some(case) => Ok(case.answer_as_written()?.in_full()),
            None => Ok(String::new()),
        }
    }

    fn examine(
        &self,
        reference: &Reference,
        session: &mut Session,
        referee: &mut Referee,
    ) -> Result<Finding> {
        referee.cancellation().check()?;
        let given = self.extras.given(self.input, self.settings)?;
        let request = Request::of(self.settings, &given);
        let recorded = reference.record(session, request, self.recording);
        let (mut answer, facts) = recorded.context(self.input.label())?;
        // An expected-stderr.txt that is there stays, if need be empty.
        if self.extras.stderr.is_some() {
            answer.stderr.get_or_insert_default();
        }
        let Some(case) = self.answered else {
            self.write(&answer, Existing::Replace)?;
            return Ok(Finding::Filled);
        };
        answer.stderr.take_if(|_| self.extras.stderr.is_none());

        // An expected.txt that is for other statements is one that differs.
        let expected = case.answer(&given.input);
        let mut decide = |expected| self.decide(referee, &given.input, expected, &facts);
        if let Ok(expected) = &expected
            && decide(expected)?.is_none()
        {
            if !self.is_missing() {
                return Ok(Finding::Agrees);
            }
            self.write(&answer, Existing::Keep)?;
            return Ok(Finding::Filled);
        }
        if let Some(why) = decide(&answer)? {
            bail!("{}: {why}", self.input.label());
        }
        let rules = match self.settings.checker {
            None if !self.settings.compares_calls() => self.settings.compare,
            _ => Rules::default(),
        };
        let written = self.as_written()?;
        Ok(Finding::Differs {
            diff: Diff::new(&rules, &written, &answer.in_full()),
            answer: Box::new(answer),
        })
    }

    /// Why the reference's run would be rejected if the files held `expected`, if it would.
    fn decide(
        &self,
        referee: &mut Referee,
        input: &str,
        expected: &Answer,
        facts: &Facts,
    ) -> Result<Option<String>> {
        let trial = Trial {
            name: "",
            settings: self.settings,
            input,
            stdin: None,
            expected,
        };
        let ruling = referee.decide(&trial, facts).context(self.input.label())?;
        if ruling.verdict == Verdict::Accepted {
            return Ok(None);
        }
        let judge = if self.settings.checker.is_some() {
            "checker"
        } else {
            "comparison"
        };
        let said = ruling.for_teacher.or(ruling.for_student);
        let said = said.map(|words| format!("\n{words}")).unwrap_or_default();
        Ok(Some(format!(
            "the {judge} rejects the reference's answer, even as expected.txt; \
             mend one of them{said}"
        )))
    }

    pub(crate) fn replace(&self, answer: &Answer) -> Result<()> {
        self.write(answer, Existing::Replace)
    }

    fn write(&self, answer: &Answer, existing: Existing) -> Result<()> {
        let folder = self.path.parent().unwrap_or(&self.path);
        let own_settings = folder.join(SETTINGS);
        let own = if own_settings.exists() {
            read_clean(&own_settings)?
        } else {
            String::new()
        };
        if let Some(changed) = settings_with(answer, self.settings, &own)? {
            put(&own_settings, changed.as_bytes())?;
        }
        for file in files_of(answer) {
            // Its name may have other capitals on disk.
            let path = if file.name == EXPECTED {
                self.path.clone()
            } else {
                folder.join(&file.name)
            };
            if existing == Existing::Replace || !path.exists() {
                put(&path, &file.bytes)?;
            }
        }
        Ok(())
    }
}
