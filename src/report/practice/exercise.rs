//! One exercise, as the practice page holds it.

use std::{collections::BTreeMap, io};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Serialize;

use crate::{
    course::{Exercise, Handout, SharedFile},
    messages::{Lang, Message},
    practice::Task,
    report::statement,
    text::last_part,
};

/// A value for each language, by its code.
type Translated<T> = BTreeMap<&'static str, T>;

/// What a student needs to work on one exercise.
pub(crate) struct PracticeExercise {
    name: String,
    file_name: String,
    titles: Translated<String>,
    /// A language that has none of its own reads the English one, so that pictures are there once.
    statements: Translated<ShownStatement>,
    starter_code: Translated<String>,
    attachments: Vec<Attachment>,
    task: Result<Task, Message>,
}

#[derive(PartialEq, Serialize)]
struct ShownStatement {
    html: String,
    /// The language that it is written in, if its file's name says so.
    language: Option<String>,
}

#[derive(Serialize)]
struct Attachment {
    name: String,
    base64: String,
}

/// What the list shows of an exercise.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Summary<'a> {
    name: &'a str,
    titles: &'a Translated<String>,
    can_be_checked: bool,
}

/// The rest of it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Details<'a> {
    file_name: &'a str,
    statements: &'a Translated<ShownStatement>,
    starter_code: &'a Translated<String>,
    attachments: &'a [Attachment],
    task: Option<&'a Task>,
    obstacle: Translated<String>,
}

impl PracticeExercise {
    /// Takes the titles from `exercise`, and from `handout` the statements with their pictures, the
    /// starter code and the attachments. `file_name` is one that `grade` recognises. An error in
    /// `task` tells the student why the browser cannot judge this exercise.
    pub(crate) fn new(
        exercise: &Exercise,
        handout: &Handout,
        file_name: String,
        task: Result<Task, Message>,
    ) -> io::Result<Self> {
        let mut titles = Translated::new();
        let mut statements = Translated::new();
        let mut starter_code = Translated::new();
        for lang in Lang::all() {
            let title = exercise.title(lang);
            titles.insert(lang.code(), title.to_owned());
            starter_code.insert(lang.code(), handout.starter_code(lang)?.unwrap_or_default());
            if let Some(written) = handout.statement(lang)? {
                let shown = ShownStatement {
                    html: statement::html(&written, title, handout, data_address),
                    language: written.language,
                };
                if statements.get(Lang::ENGLISH.code()) != Some(&shown) {
                    statements.insert(lang.code(), shown);
                }
            }
        }
        let mut attachments = Vec::new();
        for file in handout.attachments() {
            attachments.push(Attachment {
                name: last_part(&file.path).to_owned(),
                base64: STANDARD.encode(file.content.bytes()?),
            });
        }
        Ok(Self {
            name: exercise.id.clone(),
            file_name,
            titles,
            statements,
            starter_code,
            attachments,
            task,
        })
    }

    pub(super) fn summary(&self) -> Summary<'_> {
        Summary {
            name: &self.name,
            titles: &self.titles,
            can_be_checked: self.task.is_ok(),
        }
    }

    pub(super) fn details(&self) -> Details<'_> {
        let mut obstacle = Translated::new();
        if let Err(reason) = &self.task {
            for lang in Lang::all() {
                obstacle.insert(lang.code(), reason.text(lang.marking_code()));
            }
        }
        Details {
            file_name: &self.file_name,
            statements: &self.statements,
            starter_code: &self.starter_code,
            attachments: &self.attachments,
            task: self.task.as_ref().ok(),
            obstacle,
        }
    }
}

fn data_address(picture: &SharedFile) -> Option<String> {
    let base64 = STANDARD.encode(picture.content.bytes().ok()?);
    Some(format!("data:{};base64,{base64}", picture.picture_type()?))
}
