//! An exercise's cases, with the form for a new one.

use askama::Template;
use axum::{Form, extract::Query};
use serde::Deserialize;

use super::{
    editor,
    frame::{Opened, Tab, readable, worded},
    settings,
};
use crate::{
    course::Test,
    messages::{Lang, Message, message},
    operations::{
        add::NewCase,
        cases::{self, Deleted, ListedCase},
        edit::{Basics, Version},
    },
    text::{inert, inert_lines, shell_word},
    web::{
        address::encoded,
        trouble::{Answer, Trouble},
        visit::Notice,
    },
};

const BYTES_SHOWN: usize = 2000;
const DELETED_SHOWN: usize = 30;

/// A case as it is typed.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    pub(super) input: String,
    /// Empty for the first free one.
    pub(super) name: String,
    pub(super) hidden: bool,
    /// If the case of that name is being edited: its input as the form first showed it.
    pub(super) version: Option<Version>,
}

/// What came of a draft.
pub(super) enum Reply {
    Answer(String),
    /// It does not fit the exercise's description of the valid inputs.
    Misfit(Trouble),
    /// The reference gives no answer, with its own words on why.
    Refused(Message),
    Failure(Trouble),
}

#[derive(Template)]
#[template(path = "exercises/cases.html", config = "src/web/askama.toml")]
struct Page<'a> {
    lang: Lang,
    address: String,
    has_calls: bool,
    draft: &'a Draft,
    answer: Option<String>,
    error: Option<String>,
    is_misfit: bool,
    refusal: Option<String>,
    can_generate: bool,
    description: String,
    rows: Vec<Row>,
    has_unanswered: bool,
    deleted: Vec<Deleted>,
}

struct Row {
    name: String,
    is_hidden: bool,
    is_editable: bool,
    arguments: String,
    input: String,
    expected: Option<String>,
}

impl Row {
    fn new(case: &ListedCase) -> Self {
        let arguments = case.settings.arguments.iter();
        let arguments: Vec<_> = arguments.map(|it| shell_word(it)).collect();
        Self {
            name: case.name.to_owned(),
            is_hidden: case.settings.hidden,
            is_editable: case.is_editable(),
            arguments: inert(&arguments.join(" ")),
            input: text_or_reason(case.input.start(BYTES_SHOWN)),
            expected: case.start_of_answer(BYTES_SHOWN).map(text_or_reason),
        }
    }
}

fn text_or_reason(read: std::io::Result<String>) -> String {
    inert_lines(&read.unwrap_or_else(|why| why.to_string()))
}

pub(super) async fn show(opened: Opened) -> Answer {
    let draft = Draft {
        hidden: opened.exercise.settings.hidden,
        ..Draft::default()
    };
    page(&opened, &draft, None)
}

pub(super) async fn edit(opened: Opened, Query(Named { name, .. }): Query<Named>) -> Answer {
    let case = NewCase::in_place_of(&opened.course, opened.id(), &name)?;
    let input = case.input_file()?.read()?;
    let draft = Draft {
        input: input.text,
        name,
        version: Some(input.version),
        ..Draft::default()
    };
    page(&opened, &draft, None)
}

pub(super) fn page(opened: &Opened, draft: &Draft, reply: Option<&Reply>) -> Answer {
    let Opened {
        visit,
        course,
        exercise,
    } = opened;
    let listed = cases::list(course, exercise);
    let mut page = Page {
        lang: visit.lang,
        address: opened.address(),
        has_calls: exercise.settings.test == Test::Calls,
        draft,
        answer: None,
        error: None,
        refusal: None,
        is_misfit: matches!(reply, Some(Reply::Misfit(_))),
        can_generate: exercise.description.is_some() || exercise.generator.is_some(),
        description: description(opened).unwrap_or_default(),
        rows: listed.iter().map(Row::new).collect(),
        has_unanswered: course
            .unanswered
            .iter()
            .any(|it| it.exercise == exercise.id),
        deleted: cases::deleted(course, exercise).unwrap_or_default(),
    };
    page.deleted.truncate(DELETED_SHOWN);
    match reply {
        Some(Reply::Answer(answer)) => page.answer = Some(inert_lines(answer)),
        Some(Reply::Misfit(why) | Reply::Failure(why)) => page.error = Some(worded(visit, why)),
        Some(Reply::Refused(why)) => page.refusal = Some(readable(visit, &why.text(visit.lang))),
        None => {}
    }
    opened.page(Tab::Cases, &page)
}

fn description(opened: &Opened) -> Option<String> {
    let text = editor::on_disk(opened, &settings::path(opened)).ok()?.text;
    let basics = Basics::read(&opened.exercise, &text, opened.visit.lang).ok()?;
    Some(inert_lines(basics.description.trim()))
}

#[derive(Deserialize)]
pub(super) struct Named {
    name: String,
    #[serde(default)]
    hidden: bool,
}

pub(super) async fn hide(opened: Opened, Form(Named { name, hidden }): Form<Named>) -> Answer {
    cases::set_hidden(&opened.course, &opened.exercise, &name, hidden)?;
    let done = if hidden {
        message!("cases-was-hidden", name)
    } else {
        message!("cases-was-shown", name)
    };
    go_back(&opened, Notice::done(done))
}

pub(super) async fn delete(opened: Opened, Form(Named { name, .. }): Form<Named>) -> Answer {
    let number = cases::delete(&opened.course, &opened.exercise, &name)?;
    let id = opened.id().to_owned();
    let notice = Notice::done(message!("cases-was-deleted", name))
        .with_undo(move |visit| bring_back(&Opened::new(visit, &id)?, number));
    go_back(&opened, notice)
}

#[derive(Deserialize)]
pub(super) struct Numbered {
    number: u64,
}

pub(super) async fn restore(opened: Opened, Form(case): Form<Numbered>) -> Answer {
    bring_back(&opened, case.number)
}

fn bring_back(opened: &Opened, number: u64) -> Answer {
    let name = cases::restore(&opened.course, &opened.exercise, number)?;
    go_back(opened, Notice::done(message!("cases-was-restored", name)))
}

pub(super) fn go_back(opened: &Opened, notice: Notice) -> Answer {
    opened.visit.go_with(&opened.address_of(Tab::Cases), notice)
}
