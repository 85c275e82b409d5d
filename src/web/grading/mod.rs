//! The screens under "Grading": from a download to marks that can be handed back.

mod changes;
mod class;
mod folders;
mod frame;
mod hand_back;
mod intake;
mod list;
mod marks;
mod mistakes;
mod overview;
mod questions;
mod review;
mod similar;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use super::window::Window;

pub(super) fn routes() -> Router<Arc<Window>> {
    let class = Router::new()
        .route("/", get(overview::show))
        .route("/regrade", post(overview::regrade))
        .route("/penalty", post(overview::set_penalty))
        .route("/question", get(questions::show))
        .route("/answer", post(questions::answer))
        .route("/history/{number}", post(changes::undo_or_redo))
        .route("/review", get(review::show).post(review::save))
        .route("/mistakes", get(mistakes::list))
        .route("/mistake", get(mistakes::show).post(mistakes::save))
        .route("/similar", get(similar::show))
        .route("/add", get(intake::add_work))
        .route(
            "/hand-back",
            get(hand_back::show).post(hand_back::translate),
        )
        .route("/files/{file}", get(hand_back::download));
    let receive = post(intake::receive).layer(DefaultBodyLimit::disable());
    Router::new()
        .route("/grading", get(list::show))
        .route("/uploads", receive)
        .route("/uploads/{number}", get(intake::show).post(intake::grade))
        .nest("/grading/{class}", class)
}
