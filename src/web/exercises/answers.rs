//! The cases to which the reference gives another answer, and the choice to take those answers.

use askama::Template;
use axum::Form;
use serde::Deserialize;

use super::frame::{Opened, Tab, readable};
use crate::{
    messages::{Lang, Message, message, say},
    operations::{
        answers::{self, Answers},
        edit::Version,
    },
    report::html::parts,
    web::{
        tasks::{self, Ending},
        trouble::Answer,
        visit::Notice,
    },
};

const ERRORS_SHOWN: usize = 3;

#[derive(Deserialize)]
pub(super) struct Choice {
    /// The versions of the answers to take, with spaces between them.
    #[serde(default)]
    accepted: String,
}

#[derive(Template)]
#[template(path = "exercises/answers.html", config = "src/web/askama.toml")]
struct Page {
    lang: Lang,
    address: String,
    done: Option<String>,
    changes: Vec<Change>,
    all_versions: String,
    has_more_errors: bool,
    errors: Vec<String>,
}

struct Change {
    html: String,
    version: Version,
}

pub(super) async fn review(opened: Opened, Form(choice): Form<Choice>) -> Answer {
    let about = opened.about(Tab::Cases, message!("answers-busy"));
    tasks::start(&opened.visit.clone(), about, move |job, _| {
        let accepted = choice.accepted.split_whitespace();
        let accepted: Vec<_> = accepted.map(|it| Version(it.to_owned())).collect();
        let found = answers::review(job, &opened.course, opened.id(), &accepted)?;
        if !found.changed.is_empty() || !found.errors.is_empty() {
            let cases = message!("count-cases", count = found.replaced);
            let done = (found.replaced > 0).then(|| message!("answers-replaced", cases));
            return Ok(ending(opened.id().to_owned(), found, done));
        }
        let cases = message!("count-cases", count = found.filled + found.replaced);
        let notice = Notice::done(message!("answers-done", cases));
        let cases = opened.address_of(Tab::Cases);
        Ok(Ending::go_to(opened.visit.address_with(&cases, notice)))
    })
}

/// `done` says what has just been saved.
pub(super) fn ending(id: String, found: Answers, done: Option<Message>) -> Ending {
    Ending::show(move |visit| page(&Opened::new(visit, &id)?, &found, done.as_ref()))
}

fn page(opened: &Opened, found: &Answers, done: Option<&Message>) -> Answer {
    let lang = opened.visit.lang;
    let mut page = Page {
        lang,
        address: opened.address(),
        done: done.map(|it| it.text(lang)),
        changes: Vec::new(),
        all_versions: String::new(),
        has_more_errors: found.errors.len() > ERRORS_SHOWN,
        errors: Vec::new(),
    };
    for changed in &found.changed {
        page.all_versions += &format!("{} ", changed.version.0);
        page.changes.push(Change {
            html: parts::changed_answer(&changed.case, &changed.input, &changed.diff, lang)?,
            version: changed.version.clone(),
        });
    }
    for error in found.errors.iter().take(ERRORS_SHOWN) {
        page.errors.push(readable(&opened.visit, error));
    }
    opened.page(Tab::Cases, &page)
}
