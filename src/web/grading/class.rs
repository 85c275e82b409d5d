//! One results folder, and the marks that the window last got for it.
//!
//! The files are the truth. The marks in memory are shown only while the folder has their stamp.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::Result;
use axum::{
    extract::{FromRequestParts, Path},
    http::request::Parts,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use walkdir::WalkDir;

use super::folders;
use crate::{
    class::{FolderInUse, Grades, decisions::Change},
    course::Course,
    messages::{Lang, Message, message},
    operations::{
        Event, Job,
        grade::{
            Destination, GradeOptions, Graded, Revision, grade, remembered_course, revise, stamp_of,
        },
    },
    report::commands::Commands,
    text::inert,
    web::{
        address::encoded,
        recent::locked,
        tasks::{self, About, Ending},
        trouble::{Answer, Trouble},
        visit::{Section, Visit},
        window::Window,
    },
};

const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(250);

/// A request that is about one results folder.
#[derive(Clone)]
pub(super) struct Class {
    pub(super) visit: Visit,
    pub(super) name: String,
    pub(super) path: PathBuf,
}

/// A request for a page that shows marks. If those in memory will not do, they are fetched first.
pub(super) struct Opened {
    pub(super) class: Class,
    pub(super) snapshot: Snapshot,
}

#[derive(Clone)]
pub(super) struct Snapshot {
    pub(super) graded: Arc<Graded>,
    /// What the last run without a decision gave, for the marks that it moved.
    pub(super) last_grading: Arc<Graded>,
    course_stamp: u64,
}

#[derive(Default)]
struct Snapshots(Mutex<HashMap<PathBuf, Snapshot>>);

/// Held by the task that writes in a folder, since some network drives have no locks.
#[derive(Default)]
struct Turns(Mutex<HashMap<PathBuf, Arc<tokio::sync::Mutex<()>>>>);

impl Class {
    /// The folder need not exist yet.
    pub(super) fn at(visit: &Visit, name: &str) -> Self {
        Self {
            visit: visit.clone(),
            name: name.to_owned(),
            path: visit.window.setup.root.join(name),
        }
    }

    pub(super) fn find(visit: &Visit, name: &str) -> Result<Self, Trouble> {
        folders::find(&visit.window.setup.root, name).ok_or_else(Trouble::not_found)?;
        Ok(Self::at(visit, name))
    }

    pub(super) fn title(&self) -> String {
        inert(folders::title_of(&self.name))
    }

    pub(super) fn address(&self) -> String {
        format!("grading/{}", encoded(&self.name))
    }

    pub(super) fn review_address(&self, student: &str, exercise: &str) -> String {
        let (student, exercise) = (encoded(student), encoded(exercise));
        format!(
            "{}/review?exercise={exercise}&student={student}",
            self.address()
        )
    }

    /// As for `judge marks`: without a course here, the results say which one is theirs.
    pub(super) fn course(&self) -> Course {
        let course = self.visit.window.course();
        let course = course.or_else(|| remembered_course(&self.path));
        course.unwrap_or_else(Course::built_in)
    }

    /// The marks in memory, unless the folder has changed since.
    pub(super) fn snapshot(&self) -> Option<Snapshot> {
        let snapshot = self.last_snapshot()?;
        (stamp_of(&self.path).ok()? == snapshot.graded.stamp).then_some(snapshot)
    }

    pub(super) fn is_behind_the_course(&self, snapshot: &Snapshot) -> bool {
        snapshot.course_stamp != self.course_stamp()
    }

    /// The marks that `judge marks` would show.
    pub(super) fn current(&self, job: &Job) -> Result<Arc<Graded>> {
        match self.snapshot() {
            Some(snapshot) if !self.is_behind_the_course(&snapshot) => Ok(snapshot.graded),
            _ => self.grade(job, &GradeOptions::default(), None),
        }
    }

    /// `lang` is a new language for the reports.
    pub(super) fn grade(
        &self,
        job: &Job,
        options: &GradeOptions,
        lang: Option<Lang>,
    ) -> Result<Arc<Graded>> {
        self.in_turn(job, || {
            let course_stamp = self.course_stamp();
            let graded = Arc::new(grade(
                job,
                &self.course(),
                options,
                &self.destination(lang),
            )?);
            self.keep(Snapshot {
                graded: graded.clone(),
                last_grading: graded.clone(),
                course_stamp,
            });
            Ok(graded)
        })
    }

    /// Fails with `Outdated` if the folder is no longer as in `seen`.
    pub(super) fn revise(&self, job: &Job, revision: &Revision, seen: &Graded) -> Result<Change> {
        self.in_turn(job, || {
            let (course_stamp, to) = (self.course_stamp(), self.destination(None));
            let revised = revise(job, &self.course(), revision, &seen.stamp, &to)?;
            let graded = Arc::new(revised.graded);
            let last_grading = self.last_snapshot().map(|last| last.last_grading);
            self.keep(Snapshot {
                last_grading: last_grading.unwrap_or_else(|| graded.clone()),
                graded,
                course_stamp,
            });
            Ok(revised.change)
        })
    }

    /// Does `work` for this class behind a progress screen.
    pub(super) fn start(
        &self,
        title: Message,
        back: &str,
        work: impl FnOnce(&Self, &Job) -> Result<Ending, Trouble> + Send + 'static,
    ) -> Answer {
        let about = About {
            section: Section::Grading,
            title,
            back: back.to_owned(),
        };
        let class = self.clone();
        tasks::start(&self.visit, about, move |job, _| work(&class, job))
    }

    /// Shows a page with the marks. If those in memory will not do, they are fetched first.
    pub(super) fn with_marks(self, show: impl FnOnce(&Opened) -> Answer) -> Answer {
        match self.snapshot() {
            Some(snapshot) => show(&Opened {
                class: self,
                snapshot,
            }),
            None => self.open(),
        }
    }

    /// Brings the marks in memory up to date, and then asks for the same page again.
    fn open(&self) -> Answer {
        let address = self.visit.address.clone();
        let title = message!("grading-opening", name = self.title());
        self.start(title, "grading", |class, job| {
            class.current(job)?;
            Ok(Ending::go_to(address))
        })
    }

    /// Waits for as long as another task or another judge writes in the folder.
    fn in_turn<T>(&self, job: &Job, write: impl Fn() -> Result<T>) -> Result<T> {
        let turns = self.visit.window.kept::<Turns>();
        let turn = locked(&turns.0)
            .entry(self.path.clone())
            .or_default()
            .clone();
        loop {
            job.check_cancellation()?;
            if let Ok(_turn) = turn.try_lock() {
                match write() {
                    Err(error) if error.is::<FolderInUse>() => {}
                    outcome => return outcome,
                }
            }
            job.tell(Event::Waiting);
            std::thread::sleep(TIME_BETWEEN_TRIES);
        }
    }

    fn destination(&self, lang: Option<Lang>) -> Destination {
        let mut flags = vec!["--out".to_owned(), self.path.display().to_string()];
        flags.extend_from_slice(&self.visit.window.setup.flags);
        Destination {
            out: self.path.clone(),
            lang,
            default_lang: self.visit.lang,
            commands: Commands { flags },
        }
    }

    fn last_snapshot(&self) -> Option<Snapshot> {
        let snapshots = self.visit.window.kept::<Snapshots>();
        locked(&snapshots.0).get(&self.path).cloned()
    }

    fn keep(&self, snapshot: Snapshot) {
        let snapshots = self.visit.window.kept::<Snapshots>();
        locked(&snapshots.0).insert(self.path.clone(), snapshot);
    }

    /// Differs when a file of the course has been written, added or removed.
    fn course_stamp(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for part in ["cases", "solutions", "languages.toml"] {
            let walk = WalkDir::new(self.visit.window.setup.root.join(part)).follow_links(true);
            for entry in walk.sort_by_file_name().into_iter().flatten() {
                if let Ok(facts) = entry.metadata()
                    && facts.is_file()
                {
                    (entry.path(), facts.len(), facts.modified().ok()).hash(&mut hasher);
                }
            }
        }
        hasher.finish()
    }
}

impl Opened {
    pub(super) fn grades(&self) -> &Grades {
        &self.snapshot.graded.grades
    }

    pub(super) fn lang(&self) -> Lang {
        self.class.visit.lang
    }
}

#[derive(Deserialize)]
struct Named {
    class: String,
}

impl FromRequestParts<Arc<Window>> for Class {
    type Rejection = Trouble;

    async fn from_request_parts(
        request: &mut Parts,
        window: &Arc<Window>,
    ) -> Result<Self, Trouble> {
        let named = Path::<Named>::from_request_parts(request, window).await;
        let name = &named.map_err(|_| Trouble::not_found())?.class;
        Self::find(&Visit::new(window.clone(), request), name)
    }
}

impl FromRequestParts<Arc<Window>> for Opened {
    type Rejection = Response;

    async fn from_request_parts(
        request: &mut Parts,
        window: &Arc<Window>,
    ) -> Result<Self, Response> {
        let class = Class::from_request_parts(request, window).await;
        let class = class.map_err(Trouble::into_response)?;
        match class.snapshot() {
            Some(snapshot) => Ok(Self { class, snapshot }),
            None => Err(class.open().into_response()),
        }
    }
}
