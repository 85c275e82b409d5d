//! An exercise's statement as students read it, with its pictures and files.

use askama::Template;
use axum::{
    extract::Query,
    http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    response::IntoResponse,
};
use serde::Deserialize;

use super::frame::{Opened, Tab, readable};
use crate::{
    course::Handout,
    messages::Lang,
    report::statement,
    text::{inert, inert_lines, last_part},
    web::{
        address::with_value,
        trouble::{Answer, Trouble},
        visit::attachment,
    },
};

/// An SVG picture that is opened by itself is a document, and could hold a script.
const POLICY_OF_A_PICTURE: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'";

#[derive(Template)]
#[template(path = "exercises/statement.html", config = "src/web/askama.toml")]
struct Page {
    lang: Lang,
    address: String,
    has_cases: bool,
    html: Option<String>,
    starter_code: Option<String>,
    files: Vec<Attachment>,
    error: Option<String>,
}

struct Attachment {
    name: String,
    address: String,
}

pub(super) async fn show(opened: Opened) -> Answer {
    let handout = opened.course.handout(&opened.exercise);
    let mut page = Page {
        lang: opened.visit.lang,
        address: opened.address(),
        has_cases: !opened.exercise.cases.is_empty(),
        html: None,
        starter_code: None,
        files: Vec::new(),
        error: None,
    };
    if let Err(error) = page.add_texts(&opened, &handout) {
        page.error = Some(readable(&opened.visit, &error.to_string()));
    }
    for file in handout.attachments() {
        page.files.push(Attachment {
            name: inert(&file.path),
            address: file_address(&page.address, &file.path),
        });
    }
    opened.page(Tab::Statement, &page)
}

impl Page {
    fn add_texts(&mut self, opened: &Opened, handout: &Handout) -> std::io::Result<()> {
        if let Some(written) = handout.statement(self.lang)? {
            let (title, address) = (opened.exercise.title(self.lang), opened.address());
            self.html = Some(statement::html(&written, title, handout, move |picture| {
                Some(file_address(&address, &picture.path))
            }));
        }
        self.starter_code = handout.starter_code(self.lang)?.as_deref().map(inert_lines);
        Ok(())
    }
}

fn file_address(exercise: &str, path: &str) -> String {
    with_value(&format!("{exercise}/file"), "path", path)
}

#[derive(Deserialize)]
pub(super) struct Wanted {
    path: String,
}

/// A picture to show, or an attachment to download.
pub(super) async fn file(opened: Opened, Query(wanted): Query<Wanted>) -> Answer {
    let handout = opened.course.handout(&opened.exercise);
    if let Some(picture) = handout.picture(&wanted.path) {
        let headers = [
            (CONTENT_TYPE, picture.picture_type().unwrap_or_default()),
            (CONTENT_SECURITY_POLICY, POLICY_OF_A_PICTURE),
        ];
        return Ok((headers, picture.content.bytes()?.into_owned()).into_response());
    }
    let mut attachments = handout.attachments().into_iter();
    let file = attachments.find(|file| file.path == wanted.path);
    let file = file.ok_or_else(Trouble::not_found)?;
    attachment(last_part(&file.path), file.content.bytes()?.into_owned())
}
