//! The students' copy, as a download.

use anyhow::{Result, ensure};
use askama::Template;
use axum::extract::{Query, RawQuery};

use crate::{
    course::Course,
    export::{Paragraph, Stage, Summary},
    messages::{Lang, message},
    operations::export::{ExportOptions, staged},
    web::{
        trouble::{Answer, Trouble},
        visit::{Section, Visit, attachment},
    },
};

/// The form's ticked boxes, each with an exercise's id as its value.
type Ticked = Query<Vec<(String, String)>>;

#[derive(Template)]
#[template(path = "exercises/export.html", config = "src/web/askama.toml")]
struct Choice<'a> {
    lang: Lang,
    course: &'a Course,
}

#[derive(Template)]
#[template(path = "exercises/exported.html", config = "src/web/askama.toml")]
struct Exported {
    lang: Lang,
    paragraphs: Vec<Paragraph>,
    query: String,
}

pub(super) async fn ask(visit: Visit) -> Answer {
    let lang = visit.lang;
    let course = &visit.window.course().ok_or_else(Trouble::not_found)?;
    let page = Choice { lang, course };
    visit.page(Section::Exercises, &lang.say("export-title"), &page)
}

pub(super) async fn summarise(visit: Visit, RawQuery(query): RawQuery, ticked: Ticked) -> Answer {
    let lang = visit.lang;
    let (_, summary) = copy_of(&visit, ticked)?;
    let page = Exported {
        lang,
        paragraphs: summary.paragraphs(lang.for_window()),
        query: query.unwrap_or_default(),
    };
    visit.page(Section::Exercises, &lang.say("export-title"), &page)
}

/// Made anew, so that it lacks a case that was hidden since the summary.
pub(super) async fn download(visit: Visit, ticked: Ticked) -> Answer {
    let (stage, _) = copy_of(&visit, ticked)?;
    attachment("practice.zip", stage.zip()?)
}

fn copy_of(visit: &Visit, Query(ticked): Ticked) -> Result<(Stage, Summary)> {
    ensure!(!ticked.is_empty(), message!("export-choose-one"));
    let options = ExportOptions {
        exercises: ticked.into_iter().map(|(_, id)| id).collect(),
        runtime: None,
    };
    staged(&Course::read(&visit.window.setup.root)?, &options)
}
