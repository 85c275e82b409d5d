//! Why a request cannot be answered. The server turns it into the error page.

use std::sync::Arc;

use axum::{
    Extension,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use crate::messages::{CODE_MARK, Lang, Message, message};

/// What a handler gives. `?` turns any error into the error page.
pub(super) type Answer = Result<Response, Trouble>;

#[derive(Clone)]
pub(super) struct Trouble {
    pub(super) status: StatusCode,
    error: Arc<anyhow::Error>,
    /// Where the error page leads back to, if not to the page before it.
    pub(super) back: Option<String>,
}

impl Trouble {
    pub(super) fn new(status: StatusCode, error: impl Into<anyhow::Error>) -> Self {
        Self {
            status,
            error: Arc::new(error.into()),
            back: None,
        }
    }

    pub(super) fn with_way_back(mut self, address: &str) -> Self {
        self.back.get_or_insert_with(|| address.to_owned());
        self
    }

    pub(super) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, message!("window-not-found"))
    }

    /// Plain text, with quotes where a terminal has backticks.
    pub(super) fn text(&self, lang: Lang) -> String {
        let text = Message::of_error(&**self.error).text(lang.for_window().marking_code());
        text.replace(CODE_MARK, "\"")
    }
}

impl<E: Into<anyhow::Error>> From<E> for Trouble {
    fn from(error: E) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, error)
    }
}

impl IntoResponse for Trouble {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}
