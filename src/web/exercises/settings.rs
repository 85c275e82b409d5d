//! A form for the settings that most exercises need. The editor has all the others.

use askama::Template;
use axum::{Form, http::StatusCode, response::IntoResponse};
use serde::Deserialize;

use super::{
    editor::{self, Edit},
    frame::{Opened, Tab, readable},
};
use crate::{
    course::{SETTINGS, Test},
    messages::Lang,
    operations::edit::{Basics, Role, Version},
    web::trouble::Answer,
};

#[derive(Template)]
#[template(path = "exercises/settings.html", config = "src/web/askama.toml")]
struct Page {
    lang: Lang,
    address: String,
    editor_address: String,
    version_address: String,
    version: Version,
    basics: Basics,
    /// Why what was typed is not saved.
    faults: Vec<String>,
    has_calls: bool,
}

/// The library cannot read a number or a tick into a nested type, so the fields are named again.
#[derive(Deserialize)]
pub(super) struct Filled {
    version: Version,
    title: String,
    points: f64,
    description: String,
    time: String,
    #[serde(default)]
    ignore_case: bool,
}

pub(super) fn path(opened: &Opened) -> String {
    format!("cases/{}/{SETTINGS}", opened.id())
}

pub(super) async fn show(opened: Opened) -> Answer {
    let (lang, path) = (opened.visit.lang, path(&opened));
    // The form would show a default in place of a faulty value.
    let mut places = opened.faults().into_iter().filter_map(|fault| fault.place);
    if places.any(|place| place.path == path) {
        return editor::first_of(&opened, Role::Settings);
    }
    let Edit { version, text, .. } = editor::on_disk(&opened, &path)?;
    let basics = Basics::read(&opened.exercise, &text, lang)?;
    form(&opened, version, basics, Vec::new())
}

fn form(opened: &Opened, version: Version, basics: Basics, faults: Vec<String>) -> Answer {
    let (lang, path) = (opened.visit.lang, path(opened));
    let page = Page {
        lang,
        address: opened.address(),
        editor_address: opened.editor_address(&path),
        version_address: editor::version_address(opened, &path),
        version,
        basics,
        faults,
        has_calls: opened.exercise.settings.test == Test::Calls,
    };
    opened.page(Tab::Settings, &page)
}

pub(super) async fn save(opened: Opened, Form(filled): Form<Filled>) -> Answer {
    let basics = Basics {
        title: filled.title,
        points: filled.points,
        description: filled.description,
        time: filled.time,
        ignore_case: filled.ignore_case,
    };
    let current = editor::on_disk(&opened, &path(&opened))?;
    let text = basics.put_into(&opened.exercise, &current.text, opened.visit.lang)?;
    let faults = opened.course.faults_in_settings(&opened.exercise, &text);
    // After a change outside, the fault may be in that, and the editor shows both texts.
    if !faults.is_empty() && current.version == filled.version {
        let shown = faults.iter().map(|it| readable(&opened.visit, it));
        let page = form(&opened, filled.version, basics, shown.collect())?;
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response());
    }
    let edit = Edit {
        text,
        version: filled.version,
        ..current
    };
    editor::store(opened, edit, Some(Tab::Settings))
}
