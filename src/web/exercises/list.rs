//! The course's exercises, and the ways to start one.

use askama::Template;
use axum::{Form, http::StatusCode, response::IntoResponse};
use serde::Deserialize;

use super::frame::{address_of, readable, worded};
use crate::{
    course::{Course, Exercise, Test},
    explain::wording,
    messages::{Lang, message},
    operations::start::{Example, NewExercise, empty_course, new_course, new_exercise},
    text::inert,
    web::{
        trouble::Answer,
        visit::{Notice, Section, Visit},
    },
};

#[derive(Template)]
#[template(path = "exercises/list.html", config = "src/web/askama.toml")]
struct List {
    lang: Lang,
    folder: String,
    has_course: bool,
    rows: Vec<Row>,
    /// Those that belong to no exercise.
    faults: Vec<String>,
}

struct Row {
    address: String,
    title: String,
    id: String,
    cases: usize,
    points: String,
    state: State,
}

enum State {
    Faulty,
    Unfinished,
    Usable,
}

impl Row {
    fn new(course: &Course, exercise: &Exercise, lang: Lang) -> Self {
        let faults: Vec<_> = course
            .faults
            .iter()
            .filter(|it| it.spoils(exercise))
            .collect();
        let state = if faults.iter().any(|fault| !fault.unfinished) {
            State::Faulty
        } else if faults.is_empty() {
            State::Usable
        } else {
            State::Unfinished
        };
        Self {
            address: address_of(&exercise.id),
            title: inert(exercise.title(lang)),
            id: inert(&exercise.id),
            cases: exercise.cases.len(),
            points: wording::number(exercise.points, lang),
            state,
        }
    }
}

pub(super) async fn show(visit: Visit) -> Answer {
    let lang = visit.lang;
    let course = visit.window.course();
    let mut list = List {
        lang,
        folder: inert(&visit.window.setup.root.to_string_lossy()),
        has_course: course.is_some(),
        rows: Vec::new(),
        faults: Vec::new(),
    };
    if let Some(course) = &course {
        for exercise in &course.exercises {
            list.rows.push(Row::new(course, exercise, lang));
        }
        for fault in &course.faults {
            if fault.exercise.is_none() && !fault.unfinished {
                list.faults.push(readable(&visit, &fault.message));
            }
        }
    }
    visit.page(Section::Exercises, &lang.say("window-exercises"), &list)
}

pub(super) async fn start_with_examples(visit: Visit) -> Answer {
    if visit.window.course().is_some() {
        return visit.go_to("exercises");
    }
    new_course(&visit.window.setup.root)?;
    visit.go_with("exercises", Notice::done(message!("course-started")))
}

#[derive(Deserialize)]
pub(super) struct Wish {
    name: String,
    test: Test,
}

#[derive(Template)]
#[template(path = "exercises/new.html", config = "src/web/askama.toml")]
struct New<'a> {
    lang: Lang,
    wish: &'a Wish,
    error: Option<String>,
}

pub(super) async fn ask(visit: Visit) -> Answer {
    let wish = Wish {
        name: String::new(),
        test: Test::Program,
    };
    form(&visit, &wish, None)
}

fn form(visit: &Visit, wish: &Wish, error: Option<String>) -> Answer {
    let lang = visit.lang;
    let page = New { lang, wish, error };
    visit.page(Section::Exercises, &lang.say("course-new-exercise"), &page)
}

pub(super) async fn make(visit: Visit, Form(wish): Form<Wish>) -> Answer {
    match made(&visit, &wish) {
        Ok(made) => visit.go_with(&address_of(&made.id), Notice::done(message!("new-made"))),
        Err(error) => {
            let page = form(&visit, &wish, Some(worded(&visit, &error.into())))?;
            Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response())
        }
    }
}

fn made(visit: &Visit, wish: &Wish) -> anyhow::Result<NewExercise> {
    let course = match visit.window.course() {
        Some(course) => course,
        None => empty_course(&visit.window.setup.root)?,
    };
    let example = match wish.test {
        Test::Program => Example::PROGRAM,
        Test::Calls => Example::FUNCTION,
    };
    new_exercise(&course, wish.name.trim(), &example, visit.lang)
}
