//! One request, and the ways to answer it: a page in the window's layout, or another address.

use std::sync::Arc;

use askama::Template;
use axum::{
    extract::{FromRequestParts, Path},
    http::{header, request::Parts},
    response::{Html, IntoResponse, Redirect},
};

use super::{
    address::{WholeAddress, encoded, with_value},
    recent::Recent,
    trouble::{Answer, Trouble},
    window::Window,
};
use crate::{
    messages::{Lang, Message, message},
    text::{inert, inert_lines},
};

/// The name under which an address carries the number of a notice.
const NOTICE: &str = "notice";

/// A part of the window, with its place in the top bar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Exercises,
    Grading,
    Neither,
}

/// Answers a later request, such as the one for "Undo".
pub(super) type Later = Box<dyn Fn(&Visit) -> Answer + Send + Sync>;

/// A line at the top of the next page, which says what was done.
pub(super) struct Notice {
    message: Message,
    is_warning: bool,
    undo: Option<Later>,
    undo_label: Message,
}

impl Notice {
    pub(super) fn done(message: Message) -> Self {
        Self {
            message,
            is_warning: false,
            undo: None,
            undo_label: message!("window-undo"),
        }
    }

    pub(super) fn warning(message: Message) -> Self {
        Self {
            is_warning: true,
            ..Self::done(message)
        }
    }

    /// Adds an "Undo" button. It may be pressed late or twice, so `undo` must look before it acts.
    pub(super) fn with_undo(self, undo: impl Fn(&Visit) -> Answer + Send + Sync + 'static) -> Self {
        Self {
            undo: Some(Box::new(undo)),
            ..self
        }
    }

    /// Other words for that button.
    pub(super) fn labelled(self, undo_label: Message) -> Self {
        Self { undo_label, ..self }
    }
}

#[derive(Clone)]
pub(super) struct Visit {
    pub(super) window: Arc<Window>,
    pub(super) lang: Lang,
    /// What was asked for.
    pub(super) address: String,
    /// The address of the page that the request came from, or else of the first page.
    pub(super) came_from: String,
    notice: Option<u64>,
}

#[derive(Template)]
#[template(path = "layout.html", config = "src/web/askama.toml")]
struct Layout<'a> {
    lang: Lang,
    base: &'a str,
    section: Section,
    title: &'a str,
    course: &'a str,
    is_unprotected: bool,
    notice: Option<ShownNotice>,
    body: String,
}

struct ShownNotice {
    number: u64,
    text: String,
    is_warning: bool,
    /// The words on its button, if it has one.
    undo: Option<String>,
}

impl Visit {
    pub(super) fn new(window: Arc<Window>, request: &Parts) -> Self {
        let referrer = request.headers.get(header::REFERER);
        let referrer = referrer.and_then(|it| it.to_str().ok()).unwrap_or_default();
        let came_from = referrer.split_once(&window.base).unwrap_or_default().1;
        // Within a nested router, `request.uri` has lost its start.
        let whole = request.extensions.get::<WholeAddress>();
        let address = whole.map(|it| it.0.to_string()).unwrap_or_default();
        let mut notice = None;
        for pair in request.uri.query().unwrap_or_default().split('&') {
            if let Some((NOTICE, number)) = pair.split_once('=') {
                notice = number.parse().ok();
            }
        }
        Self {
            lang: window.lang(),
            address: address.trim_start_matches('/').to_owned(),
            came_from: came_from.to_owned(),
            notice,
            window,
        }
    }

    /// `body` is what goes in the page's `<main>`.
    pub(super) fn page(&self, section: Section, title: &str, body: &impl Template) -> Answer {
        let course = self.window.setup.root.file_name().unwrap_or_default();
        let layout = Layout {
            lang: self.lang,
            base: &self.window.base,
            section,
            title: &inert(title),
            course: &inert(&course.to_string_lossy()),
            is_unprotected: self.window.runs_unprotected(),
            notice: self.shown_notice(),
            body: body.render()?,
        };
        Ok(Html(layout.render()?).into_response())
    }

    pub(super) fn go_to(&self, address: &str) -> Answer {
        Ok(Redirect::to(&format!("{}{address}", self.window.base)).into_response())
    }

    pub(super) fn go_with(&self, address: &str, notice: Notice) -> Answer {
        self.go_to(&self.address_with(address, notice))
    }

    /// An address whose page shows `notice`.
    pub(super) fn address_with(&self, address: &str, notice: Notice) -> String {
        let number = self.window.kept::<Recent<Notice>>().add(notice);
        with_value(address, NOTICE, &number.to_string())
    }

    fn shown_notice(&self) -> Option<ShownNotice> {
        let number = self.notice?;
        let notice = self.window.kept::<Recent<Notice>>().get(number)?;
        Some(ShownNotice {
            number,
            text: inert_lines(&notice.message.text(self.lang)).to_string(),
            is_warning: notice.is_warning,
            undo: notice
                .undo
                .is_some()
                .then(|| notice.undo_label.text(self.lang)),
        })
    }
}

impl FromRequestParts<Arc<Window>> for Visit {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(
        request: &mut Parts,
        window: &Arc<Window>,
    ) -> Result<Self, Self::Rejection> {
        Ok(Self::new(window.clone(), request))
    }
}

/// A file that the browser saves under `name`.
pub(super) fn attachment(name: &str, bytes: Vec<u8>) -> Answer {
    let disposition = format!("attachment; filename*=UTF-8''{}", encoded(name));
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream"),
        (header::CONTENT_DISPOSITION, &disposition),
    ];
    Ok((headers, bytes).into_response())
}

pub(super) async fn undo(visit: Visit, Path(number): Path<u64>) -> Answer {
    let notice = visit.window.kept::<Recent<Notice>>().get(number);
    let undo = notice.as_ref().and_then(|notice| notice.undo.as_ref());
    undo.ok_or_else(Trouble::not_found)?(&visit)
}
