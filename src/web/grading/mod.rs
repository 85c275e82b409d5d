//! The screens under "Grading".

use std::sync::Arc;

use askama::Template;
use axum::{Router, routing::get};

use super::{
    trouble::Answer,
    visit::{Section, Visit},
    window::Window,
};
use crate::messages::Lang;

pub(super) fn routes() -> Router<Arc<Window>> {
    Router::new().route("/grading", get(list))
}

#[derive(Template)]
#[template(path = "grading/list.html", config = "src/web/askama.toml")]
struct List {
    lang: Lang,
}

async fn list(visit: Visit) -> Answer {
    let lang = visit.lang;
    visit.page(
        Section::Grading,
        &lang.say("window-grading"),
        &List { lang },
    )
}
