//! The window's style sheet, script and icon, which are built into the binary.

use std::sync::Arc;

use axum::{Router, http::header::CONTENT_TYPE, response::IntoResponse, routing::get};

use super::window::Window;
use crate::report::html::{ELEMENTS, PLAIN_NAMES, SHARED_STYLE, SIMILAR_STYLE, STEPPER};

const STYLE: &[&str] = &[
    SHARED_STYLE,
    SIMILAR_STYLE,
    include_str!("assets/window.css"),
    include_str!("assets/exercises.css"),
    include_str!("assets/grading.css"),
];
/// They run as one module, so their top-level names must differ.
const SCRIPT: &[&str] = &[
    STEPPER,
    PLAIN_NAMES,
    ELEMENTS,
    include_str!("assets/window.js"),
    include_str!("assets/exercises.js"),
    include_str!("assets/grading.js"),
];
const ICON: &[&str] = &[include_str!("assets/icon.svg")];

pub(super) fn routes() -> Router<Arc<Window>> {
    Router::new()
        .route("/window.css", get(async || joined("text/css", STYLE)))
        .route(
            "/window.js",
            get(async || joined("text/javascript", SCRIPT)),
        )
        .route("/icon.svg", get(async || joined("image/svg+xml", ICON)))
}

fn joined(kind: &str, parts: &[&str]) -> impl IntoResponse + use<> {
    let kind = format!("{kind}; charset=utf-8");
    ([(CONTENT_TYPE, kind)], parts.join("\n"))
}
