//! The screens under "Exercises": the course, and a tab for each thing to do with one exercise.

mod adding;
mod answers;
mod cases;
mod check;
mod editor;
mod export;
mod frame;
mod generating;
mod languages;
mod list;
mod settings;
mod statement;
mod trying;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use super::window::Window;

pub(super) fn routes() -> Router<Arc<Window>> {
    let try_program = get(trying::show).post(trying::run);
    Router::new()
        .route(
            "/exercises",
            get(list::show).post(list::start_with_examples),
        )
        .route("/export", get(export::ask))
        .route("/export/summary", get(export::summarise))
        .route("/export/practice.zip", get(export::download))
        .route("/new-exercise", get(list::ask).post(list::make))
        .route("/exercises/{id}", get(statement::show))
        .route("/exercises/{id}/file", get(statement::file))
        .route("/exercises/{id}/statement", get(editor::statement))
        .route("/exercises/{id}/reference", get(editor::reference))
        .route("/exercises/{id}/edit", get(editor::show).post(editor::save))
        .route("/exercises/{id}/version", get(editor::version))
        .route(
            "/exercises/{id}/settings",
            get(settings::show).post(settings::save),
        )
        .route("/exercises/{id}/cases", get(cases::show).post(adding::add))
        .route("/exercises/{id}/case", get(cases::edit))
        .route("/exercises/{id}/answer", post(adding::answer))
        .route(
            "/exercises/{id}/allow-any-input",
            post(adding::allow_any_input),
        )
        .route("/exercises/{id}/hide", post(cases::hide))
        .route("/exercises/{id}/delete", post(cases::delete))
        .route("/exercises/{id}/restore", post(cases::restore))
        .route("/exercises/{id}/generate", post(generating::generate))
        .route("/exercises/{id}/check", get(check::run))
        .route("/exercises/{id}/answers", post(answers::review))
        .route(
            "/exercises/{id}/try",
            try_program.layer(DefaultBodyLimit::disable()),
        )
}
