//! Finds what students are given of an exercise.

use anyhow::{Result, bail, ensure};

use crate::{
    course::{Course, Exercise, Handout, Statement, id_list, statement_name},
    messages::{Lang, message},
};

/// It has a statement, an attachment or both.
pub(crate) struct Shown<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) handout: Handout,
    pub(crate) statement: Option<Statement>,
    pub(crate) starter_code: Option<String>,
}

/// A course's only exercise needs no name. A fault in the cases is no reason to withhold the statement.
pub(crate) fn show<'a>(
    course: &'a Course,
    exercise: Option<&str>,
    lang: Lang,
) -> Result<Shown<'a>> {
    let exercise = match (exercise, &course.exercises[..]) {
        (Some(name), _) => course.find(name)?,
        (None, [only]) => only,
        (None, all) => {
            course.raise(|_| all.is_empty())?;
            bail!(message!("show-which", ids = id_list(Vec::from_iter(all))))
        }
    };
    let handout = course.handout(exercise);
    let statement = handout.statement(lang)?;
    let path = format!("cases/{}/{}", exercise.id, statement_name(lang));
    ensure!(
        statement.is_some() || !handout.attachments().is_empty(),
        message!("statement-missing", path)
    );
    Ok(Shown {
        exercise,
        starter_code: handout.starter_code(lang)?,
        statement,
        handout,
    })
}
