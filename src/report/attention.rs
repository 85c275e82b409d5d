//! The list of what needs the teacher's attention, worded once for the terminal, the page and JSON.

use serde::Serialize;

use super::commands::Commands;
use crate::{
    class::notice::{Kind, Notice},
    messages::Lang,
    text::inert_lines,
};

#[derive(Serialize)]
pub(super) struct Item<'a> {
    pub(super) kind: Kind,
    pub(super) message: String,
    students: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    exercise: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    /// Each of these answers the question, in its own way.
    pub(super) commands: Vec<String>,
}

pub(super) fn items<'a>(
    notices: impl IntoIterator<Item = &'a Notice>,
    commands: &Commands,
    lang: Lang,
) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    for notice in notices {
        items.push(Item {
            kind: notice.kind,
            message: inert_lines(&notice.text.text(lang)),
            students: &notice.students,
            exercise: notice.exercise.as_deref(),
            file: notice.file.as_deref(),
            commands: notice.answers.iter().map(|it| commands.line(it)).collect(),
        });
    }
    items
}
