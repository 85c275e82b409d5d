//! Work that runs programs: it goes on in the background, behind a screen with its progress.
//!
//! Where there is no sandbox, a task waits until the teacher has chosen to go on.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex},
    time::Duration,
};

use askama::Template;
use axum::{
    Json, Router,
    extract::Path,
    response::IntoResponse,
    routing::{get, post},
};
use serde::Serialize;

use super::{
    recent::{Recent, locked},
    trouble::{Answer, Trouble},
    visit::{Later, Notice, Section, Visit},
    window::Window,
};
use crate::{
    judging::{Cancellation, Options},
    messages::{Lang, Message, message, say},
    operations::{Event, Job},
};

/// Work that is over sooner gets no progress screen.
const PATIENCE: Duration = Duration::from_millis(700);
/// How long a cancelled task gets to stop its programs.
const TIME_TO_STOP: Duration = Duration::from_secs(10);

/// What the teacher is told of a task.
pub(super) struct About {
    pub(super) section: Section,
    /// Such as "Checking knight".
    pub(super) title: Message,
    /// Where "Cancel" leads, and the error page's way back.
    pub(super) back: String,
}

/// What the teacher sees when a task is done.
pub(super) struct Ending(Later);

impl Ending {
    pub(super) fn go_to(address: String) -> Self {
        Self::show(move |visit| visit.go_to(&address))
    }

    /// `show` is called again when the page is reloaded, or the language is switched.
    pub(super) fn show(show: impl Fn(&Visit) -> Answer + Send + Sync + 'static) -> Self {
        Self(Box::new(show))
    }
}

type Work = Box<dyn FnOnce(&Job) -> Result<Ending, Trouble> + Send>;

enum Stage {
    Waiting(Work),
    Running,
    Cancelled,
    Ended(Arc<Result<Ending, Trouble>>),
}

#[derive(Clone, Copy, Default, Serialize)]
struct Progress {
    done: usize,
    /// 0 while it is not known.
    steps: usize,
    is_waiting: bool,
    is_over: bool,
}

struct Task {
    about: About,
    cancellation: Cancellation,
    stage: Mutex<Stage>,
    stage_changed: Condvar,
    progress: Mutex<Progress>,
    /// The events that are not about progress.
    remarks: Arc<Remarks>,
}

/// What a job had to say besides its progress, such as that the new cases are weak.
#[derive(Default)]
pub(super) struct Remarks(Mutex<Vec<Event>>);

impl Remarks {
    pub(super) fn take(&self) -> Vec<Event> {
        std::mem::take(&mut locked(&self.0))
    }
}

/// Starts `work`, and leads to its progress screen, or straight to its ending if it is quick.
pub(super) fn start(
    visit: &Visit,
    about: About,
    work: impl FnOnce(&Job, &Remarks) -> Result<Ending, Trouble> + Send + 'static,
) -> Answer {
    let remarks = Arc::new(Remarks::default());
    let task = Arc::new(Task {
        about,
        cancellation: Cancellation::default(),
        remarks: remarks.clone(),
        stage: Mutex::new(Stage::Waiting(Box::new(move |job| work(job, &remarks)))),
        stage_changed: Condvar::new(),
        progress: Mutex::default(),
    });
    let number = visit.window.kept::<Recent<Task>>().add(task.clone());
    task.begin_if_allowed(&visit.window)?;
    visit.go_to(&format!("tasks/{number}"))
}

/// A job for an operation that runs no program, and so needs no task.
pub(super) fn job_without_programs(window: &Window) -> Job {
    Job::new(window.options(), |_| {})
}

/// Cancels every task, and waits for its programs to stop.
pub(super) fn stop_all(window: &Window) {
    let tasks = window.kept::<Recent<Task>>().all();
    for (_, task) in &tasks {
        task.cancel();
    }
    for (_, task) in &tasks {
        task.wait(TIME_TO_STOP);
    }
}

impl Task {
    fn begin_if_allowed(self: &Arc<Self>, window: &Window) -> std::io::Result<()> {
        if window.missing_sandbox().is_some() {
            return Ok(());
        }
        let Some(work) = self.take_work() else {
            return Ok(());
        };
        let options = Options {
            cancellation: self.cancellation.clone(),
            ..window.options()
        };
        let (task, listener) = (self.clone(), self.clone());
        let job = Job::new(options, move |event| listener.note(event));
        let started = std::thread::Builder::new().spawn(move || task.run(work, &job));
        if started.is_err() {
            self.end(Stage::Cancelled);
        }
        self.wait(PATIENCE);
        started.map(drop)
    }

    fn take_work(&self) -> Option<Work> {
        let mut stage = locked(&self.stage);
        match std::mem::replace(&mut *stage, Stage::Running) {
            Stage::Waiting(work) => Some(work),
            other => {
                *stage = other;
                None
            }
        }
    }

    fn run(&self, work: Work, job: &Job) {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(job)));
        let outcome = outcome.unwrap_or_else(|_| Err(message!("window-own-fault").into()));
        if outcome.is_err() && self.cancellation.is_cancelled() {
            self.end(Stage::Cancelled);
        } else {
            self.end(Stage::Ended(Arc::new(outcome)));
        }
    }

    fn end(&self, stage: Stage) {
        *locked(&self.stage) = stage;
        locked(&self.progress).is_over = true;
        self.stage_changed.notify_all();
    }

    fn note(&self, event: Event) {
        let mut progress = locked(&self.progress);
        progress.is_waiting = event == Event::Waiting;
        match event {
            Event::Waiting => {}
            Event::Started { steps } => (progress.done, progress.steps) = (0, steps),
            Event::Advanced { steps } => progress.done += steps,
            Event::Finished | Event::Hunting => (progress.done, progress.steps) = (0, 0),
            remark => locked(&self.remarks.0).push(remark),
        }
    }

    fn cancel(&self) {
        self.cancellation.cancel();
        if self.take_work().is_some() {
            self.end(Stage::Cancelled);
        }
    }

    fn wait(&self, at_most: Duration) {
        let is_running = |stage: &mut Stage| matches!(stage, Stage::Running);
        let stage = locked(&self.stage);
        drop(
            self.stage_changed
                .wait_timeout_while(stage, at_most, is_running),
        );
    }
}

pub(super) fn routes() -> Router<Arc<Window>> {
    Router::new()
        .route("/tasks/{number}", get(show))
        .route("/tasks/{number}/progress", get(progress))
        .route("/tasks/{number}/cancel", post(cancel))
        .route("/tasks/{number}/go-on", post(go_on))
}

#[derive(Template)]
#[template(path = "busy.html", config = "src/web/askama.toml")]
struct Busy<'a> {
    lang: Lang,
    number: u64,
    title: &'a str,
    progress: Progress,
    is_stopping: bool,
}

#[derive(Template)]
#[template(path = "no-sandbox.html", config = "src/web/askama.toml")]
struct NoSandbox {
    lang: Lang,
    number: u64,
    reason: String,
}

fn find(visit: &Visit, number: u64) -> Result<Arc<Task>, Trouble> {
    let task = visit.window.kept::<Recent<Task>>().get(number);
    task.ok_or_else(Trouble::not_found)
}

async fn show(visit: Visit, Path(number): Path<u64>) -> Answer {
    let (task, lang) = (find(&visit, number)?, visit.lang);
    // The teacher may have chosen to go on in another tab.
    task.begin_if_allowed(&visit.window)?;
    let About { section, back, .. } = &task.about;
    let title = &task.about.title.text(lang);
    let stage = locked(&task.stage);
    match &*stage {
        Stage::Waiting(_) => {
            let reason = visit.window.missing_sandbox().unwrap_or_default();
            let question = NoSandbox {
                lang,
                number,
                reason: say!(lang, "window-no-sandbox-reason", reason),
            };
            visit.page(*section, title, &question)
        }
        Stage::Running => {
            let busy = Busy {
                lang,
                number,
                title,
                progress: *locked(&task.progress),
                is_stopping: task.cancellation.is_cancelled(),
            };
            visit.page(*section, title, &busy)
        }
        Stage::Cancelled => visit.go_with(back, Notice::warning(message!("window-cancelled"))),
        Stage::Ended(outcome) => {
            let outcome = outcome.clone();
            drop(stage);
            match &*outcome {
                Ok(Ending(show)) => show(&visit),
                Err(trouble) => Err(trouble.clone().with_way_back(back)),
            }
        }
    }
}

async fn progress(visit: Visit, Path(number): Path<u64>) -> Answer {
    let task = find(&visit, number)?;
    let progress = *locked(&task.progress);
    Ok(Json(progress).into_response())
}

async fn cancel(visit: Visit, Path(number): Path<u64>) -> Answer {
    let task = find(&visit, number)?;
    task.cancel();
    task.wait(PATIENCE);
    visit.go_to(&format!("tasks/{number}"))
}

async fn go_on(visit: Visit, Path(number): Path<u64>) -> Answer {
    find(&visit, number)?;
    if visit.window.missing_sandbox().is_some() {
        visit.window.go_on_without_sandbox();
    }
    visit.go_to(&format!("tasks/{number}"))
}
