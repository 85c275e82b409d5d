//! Lists an exercise's cases, hides and deletes them, and brings them back.

use std::io;

use anyhow::{Result, bail};

pub(crate) use crate::authoring::bin::{Deleted, delete, deleted, restore};
use crate::{
    authoring::{
        basics::with_hidden,
        bin::own_folder,
        edit::{CourseFile, Saving},
        root_of,
    },
    course::{Case, Content, Course, Exercise, SETTINGS, Settings},
    messages::message,
    text::{natural_order, shorten},
};

pub(crate) struct ListedCase<'a> {
    pub(crate) name: &'a str,
    pub(crate) input: &'a Content,
    /// `None` if it has no answer yet.
    answered: Option<&'a Case>,
    pub(crate) settings: &'a Settings,
}

impl ListedCase<'_> {
    pub(crate) fn is_editable(&self) -> bool {
        self.answered.is_some_and(super::add::is_editable)
    }

    /// About `bytes` of all that the case expects, unless it has no answer yet.
    pub(crate) fn start_of_answer(&self, bytes: usize) -> Option<io::Result<String>> {
        let case = self.answered?;
        let expects_only_output = case.extras.stderr.is_none()
            && case.settings.exit_status.is_none()
            && case.settings.output_files.is_empty();
        if expects_only_output {
            return Some(case.expected.start(bytes));
        }
        Some(
            case.answer_as_written()
                .map(|it| shorten(&it.in_full(), bytes)),
        )
    }
}

/// With and without an answer, in the order in which they run.
pub(crate) fn list<'a>(course: &'a Course, exercise: &'a Exercise) -> Vec<ListedCase<'a>> {
    let mut cases = Vec::new();
    for case in &exercise.cases {
        cases.push(ListedCase {
            name: &case.name,
            input: &case.input,
            answered: Some(case),
            settings: &case.settings,
        });
    }
    for case in &course.unanswered {
        if case.exercise == exercise.id {
            cases.push(ListedCase {
                name: &case.name,
                input: &case.input,
                answered: None,
                settings: &case.settings,
            });
        }
    }
    cases.sort_by(|a, b| natural_order(a.name, b.name));
    cases
}

/// Says so in the case's own exercise.toml.
pub(crate) fn set_hidden(
    course: &Course,
    exercise: &Exercise,
    name: &str,
    is_hidden: bool,
) -> Result<()> {
    let path = format!("{}/{SETTINGS}", own_folder(course, exercise, name)?);
    let file = CourseFile::new(root_of(course)?, &path)?;
    let before = file.read()?;
    match file.save(&with_hidden(&before.text, is_hidden)?, &before.version)? {
        Saving::Done => Ok(()),
        Saving::ChangedOutside(_) => bail!(message!("edit-changed-meanwhile", path)),
    }
}
