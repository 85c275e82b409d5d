//! Adds a case or changes its input, with the reference's answer.

use anyhow::{Context as _, Result, bail};
use serde::Serialize;

use super::{Job, exercise_in_progress};
use crate::{
    authoring::{
        CaseContents,
        bin::own_folder,
        bless::answer_files,
        duplicates::case_with,
        edit::{CourseFile, Saving, Version},
        free_name, new_case_name, root_of, save_case,
    },
    course::{Case, Content, Course, Exercise, Given, INPUT, Settings, Test, fault_in_arguments},
    judging::{Recording, Reference, Request},
    messages::message,
    text::{clean, slashed},
    verdict::Answer,
};

/// A case that has a name and nothing else yet. A bad name is refused before anybody types input.
pub(crate) struct NewCase<'a> {
    course: &'a Course,
    pub(crate) exercise: &'a Exercise,
    pub(crate) name: String,
    /// The case that it takes the place of.
    replaced: Option<&'a Case>,
}

#[derive(Serialize)]
pub(crate) struct SavedCase {
    pub(crate) name: String,
    /// Its folder.
    pub(crate) path: String,
    pub(crate) input: String,
    pub(crate) expected: String,
    /// `expected`, with standard error, the files and the exit status.
    #[serde(skip)]
    pub(crate) in_full: String,
}

/// What the teacher gives for a new case.
pub(crate) struct Typed<'a> {
    pub(crate) input: &'a [u8],
    /// Where the input came from, for messages.
    pub(crate) origin: &'a str,
    /// In place of those in the settings.
    pub(crate) arguments: Option<&'a [String]>,
    /// Standard error and the exit status are part of the answer.
    pub(crate) with_errors: bool,
    /// In place of what the settings say.
    pub(crate) hidden: Option<bool>,
}

impl Typed<'_> {
    fn given(&self, settings: &Settings) -> Result<Given> {
        given_by(self.input, settings).with_context(|| format!("cannot read {}", self.origin))
    }
}

impl<'a> NewCase<'a> {
    /// Without a name, the case gets the first free one.
    pub(crate) fn named(course: &'a Course, exercise: &str, name: Option<&str>) -> Result<Self> {
        root_of(course)?;
        let exercise = exercise_in_progress(course, exercise)?;
        let name = match name {
            Some(name) => new_case_name(course, exercise, name)?,
            None => free_name(course, exercise, "case")?,
        };
        Ok(Self {
            course,
            exercise,
            name,
            replaced: None,
        })
    }

    /// Another input for a case, which keeps its name and its settings.
    pub(crate) fn in_place_of(course: &'a Course, exercise: &str, name: &str) -> Result<Self> {
        let exercise = exercise_in_progress(course, exercise)?;
        let case = exercise
            .cases
            .iter()
            .find(|case| case.name == name && is_editable(case));
        Ok(Self {
            course,
            exercise,
            name: name.to_owned(),
            replaced: Some(case.ok_or_else(|| message!("case-is-gone"))?),
        })
    }

    /// The input.txt of the case that it takes the place of.
    pub(crate) fn input_file(&self) -> Result<CourseFile> {
        let folder = own_folder(self.course, self.exercise, &self.name)?;
        CourseFile::new(root_of(self.course)?, &format!("{folder}/{INPUT}"))
    }

    /// Writes the input and the reference's answer to it, if the input is still as it was `shown`.
    pub(crate) fn replace(&self, job: &Job, typed: &Typed, shown: &Version) -> Result<Answer> {
        let given = self.new_input(typed)?;
        let answer = self.answer(job, typed)?;
        let mut files = answer_files(self.course, self.exercise).into_iter();
        let expected = files.find(|file| file.name == self.name);
        let expected = expected.ok_or_else(|| message!("case-is-gone"))?;
        match self.input_file()?.save(&given.input, shown)? {
            Saving::Done => expected.replace(&answer)?,
            Saving::ChangedOutside(_) => bail!(message!("cases-changed-meanwhile")),
        }
        Ok(answer)
    }

    /// The first free name of `stem-1`, `stem-2` and so on.
    pub(super) fn numbered(course: &'a Course, exercise: &'a Exercise, stem: &str) -> Result<Self> {
        Ok(Self {
            course,
            exercise,
            name: free_name(course, exercise, stem)?,
            replaced: None,
        })
    }

    fn settings_with(&self, typed: &Typed) -> Result<Settings> {
        let mut settings = match self.replaced {
            Some(case) => Settings::clone(&case.settings),
            None => self.course.settings_for(self.exercise, &self.name).clone(),
        };
        if let Some(arguments) = typed.arguments {
            if let Some(fault) = fault_in_arguments(arguments) {
                bail!(fault);
            }
            settings.arguments = arguments.to_vec();
        }
        Ok(settings)
    }

    /// Refuses the input of another case.
    fn new_input(&self, typed: &Typed) -> Result<Given> {
        let settings = self.settings_with(typed)?;
        let given = typed.given(&settings)?;
        if let Some(other) = case_with(self.course, self.exercise, &given.input, &settings)?
            && other != self.name
        {
            bail!(message!(
                "case-has-this-input",
                other,
                id = self.exercise.id
            ));
        }
        Ok(given)
    }

    pub(crate) fn add(&self, job: &Job, typed: &Typed) -> Result<SavedCase> {
        let given = self.new_input(typed)?;
        self.save(CaseContents {
            input: given.stdin.as_deref().unwrap_or(given.input.as_bytes()),
            arguments: typed.arguments,
            hidden: typed.hidden,
            answer: &self.answer(job, typed)?,
        })
    }

    /// The answer that [`Self::add`] would save.
    pub(crate) fn answer(&self, job: &Job, typed: &Typed) -> Result<Answer> {
        let (course, exercise) = (self.course, self.exercise);
        let settings = self.settings_with(typed)?;
        let given = typed.given(&settings)?;
        let judge = job.judge_of_reference(course, exercise)?;
        let reference = Reference::new(&judge, course, exercise)?;
        let recording =
            Recording::for_a_teacher(&settings, typed.with_errors || exercise.checks_errors());
        let request = Request::of(&settings, &given);
        let recorded = reference.record(&mut reference.session(), request, recording);
        let (answer, _) = recorded.context(typed.origin.to_owned())?;
        Ok(answer)
    }

    pub(super) fn save(&self, contents: CaseContents) -> Result<SavedCase> {
        let folder = save_case(self.course, self.exercise, &self.name, contents)?;
        Ok(SavedCase {
            name: self.name.clone(),
            path: slashed(&folder),
            input: String::from_utf8_lossy(contents.input).into_owned(),
            expected: contents.answer.output.clone(),
            in_full: contents.answer.in_full(),
        })
    }
}

/// What a case with this input.txt would give a program.
pub(super) fn given_by(input: &[u8], settings: &Settings) -> Result<Given> {
    if settings.exact_input && settings.test == Test::Program {
        let (stdin, input) = (
            Some(input.to_vec()),
            String::from_utf8_lossy(input).into_owned(),
        );
        return Ok(Given { input, stdin });
    }
    Ok(Given {
        input: clean(input)?,
        stdin: None,
    })
}

/// Whether it is just an input and an output, in lines that a form gives back unharmed.
pub(super) fn is_editable(case: &Case) -> bool {
    let Case {
        input,
        extras,
        settings,
        ..
    } = case;
    matches!(input, Content::File(path) if path.ends_with(INPUT))
        && !settings.exact_input
        && extras.stdin.is_none()
        && extras.stderr.is_none()
        && extras.files.is_empty()
        && extras.translated.is_empty()
}
