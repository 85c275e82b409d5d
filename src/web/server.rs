//! Listens on this computer only, and sends each request to its screen.

use std::{
    env, fs,
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use askama::Template;
use axum::{
    Form, Router,
    extract::{Request, State},
    http::{StatusCode, header::CONTENT_TYPE},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;
use tempfile::TempDir;
use tokio::runtime::{self, Handle};

use super::{
    assets, exercises, grading,
    guard::guard,
    tasks,
    trouble::{Answer, Trouble},
    upload::private_folder,
    visit::{self, Section, Visit},
    window::{Setup, Window},
};
use crate::{
    judging::Cancellation,
    messages::{Lang, message},
    text::inert_lines,
};

const SECRET_BYTES: usize = 16;
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// For a request that is saving something when the window is closed.
const TIME_TO_FINISH: Duration = Duration::from_secs(5);

pub(crate) struct Server {
    listener: TcpListener,
    window: Arc<Window>,
    /// Holds the page that leads a browser to the window.
    doorway: Option<TempDir>,
}

impl Server {
    /// Port 0 is any free one.
    pub(crate) fn bind(setup: Setup, port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; try without --port"))?;
        listener.set_nonblocking(true)?;
        let window = Window::new(setup, &new_secret()?, listener.local_addr()?.port());
        Ok(Self {
            listener,
            window: Arc::new(window),
            doorway: None,
        })
    }

    pub(crate) fn address(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.window.port, self.window.base)
    }

    /// A private file that leads to the window. Other users can read a browser's command line, so
    /// the browser is given this file and not the address.
    pub(crate) fn doorway(&mut self) -> Result<PathBuf> {
        let address = self.address();
        let page = format!(
            "<!doctype html><meta http-equiv=\"refresh\" content=\"0; url={address}\">\
             <title>judge</title><a href=\"{address}\">judge</a>\n"
        );
        let path = self
            .doorway
            .insert(private_folder(&place_for_doorway())?)
            .path()
            .join("open.html");
        fs::write(&path, page)?;
        Ok(path)
    }

    /// Serves until `stop` is cancelled.
    pub(crate) fn run(self, stop: &Cancellation) -> Result<()> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let app = app(&self.window);
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::spawn(axum::serve(listener, app).into_future());
            while !stop.is_cancelled() {
                tokio::time::sleep(TIME_BETWEEN_LOOKS).await;
            }
            anyhow::Ok(())
        })?;
        tasks::stop_all(&self.window);
        runtime.shutdown_timeout(TIME_TO_FINISH);
        self.window.forget_all();
        Ok(())
    }
}

/// A browser that is a snap, as Ubuntu's is, has a temporary folder of its own. It can read the
/// home folder, apart from what is hidden there.
fn place_for_doorway() -> PathBuf {
    let has_snaps = |home: &PathBuf| cfg!(target_os = "linux") && home.join("snap").is_dir();
    env::home_dir()
        .filter(has_snaps)
        .unwrap_or_else(env::temp_dir)
}

fn new_secret() -> Result<String> {
    let mut bytes = [0; SECRET_BYTES];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("cannot make a secret: {error}"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

fn app(window: &Arc<Window>) -> Router {
    let screens = Router::new()
        .route("/", get(async |visit: Visit| visit.go_to("exercises")))
        .route("/language", post(switch_language))
        .route("/undo/{number}", post(visit::undo))
        .merge(assets::routes())
        .merge(tasks::routes())
        .merge(exercises::routes())
        .merge(grading::routes())
        .fallback(async || Trouble::not_found())
        .layer(from_fn_with_state(window.clone(), answer))
        .with_state(window.clone());
    // The guard changes the path, so it must come before the routing.
    Router::new()
        .fallback_service(screens)
        .layer(from_fn_with_state(window.clone(), guard))
}

#[derive(Deserialize)]
struct Choice {
    lang: Lang,
}

async fn switch_language(visit: Visit, Form(choice): Form<Choice>) -> Answer {
    visit.window.switch_to(choice.lang);
    visit.go_to(&visit.came_from)
}

/// Gives the request a thread, on which it ends even if the browser leaves, and words its failure.
async fn answer(State(window): State<Arc<Window>>, request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    let visit = Visit::new(window, &head);
    let handling = next.run(Request::from_parts(head, body));
    let handled = tokio::task::spawn_blocking(|| Handle::current().block_on(handling)).await;
    let response = handled.unwrap_or_else(|_| {
        let status = StatusCode::INTERNAL_SERVER_ERROR;
        Trouble::new(status, message!("window-own-fault")).into_response()
    });
    match trouble_in(&response) {
        Some(trouble) => error_page(&visit, &trouble),
        None => response,
    }
}

fn trouble_in(response: &Response) -> Option<Trouble> {
    if let Some(trouble) = response.extensions().get::<Trouble>() {
        return Some(trouble.clone());
    }
    let kind = response.headers().get(CONTENT_TYPE);
    let is_page = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    // What the library refuses by itself, such as a form that lacks a field.
    match response.status() {
        status if is_page || !status.is_client_error() => None,
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            Some(Trouble::new(status, message!("window-form-too-large")))
        }
        status => Some(Trouble::new(status, message!("window-bad-request"))),
    }
}

#[derive(Template)]
#[template(path = "error.html", config = "src/web/askama.toml")]
struct ErrorPage<'a> {
    lang: Lang,
    text: &'a str,
    back: &'a str,
    /// The browser's own way back keeps what was typed in a form.
    is_one_step_back: bool,
}

fn error_page(visit: &Visit, trouble: &Trouble) -> Response {
    let lang = visit.lang;
    let text = trouble.text(lang);
    let page = ErrorPage {
        lang,
        text: &inert_lines(&text),
        back: trouble.back.as_ref().unwrap_or(&visit.came_from),
        is_one_step_back: trouble.back.is_none() && !visit.came_from.is_empty(),
    };
    let page = visit.page(Section::Neither, &lang.say("window-error-title"), &page);
    (trouble.status, page).into_response()
}
