//! What all screens of one exercise share: its heading, its tabs and its faults.

use std::{path::MAIN_SEPARATOR, sync::Arc};

use askama::Template;
use axum::{
    extract::{FromRequestParts, Path},
    http::request::Parts,
};

use crate::{
    course::{Course, Exercise},
    explain::wording,
    messages::{Lang, Message},
    operations::edit::{Place, faults},
    text::{inert, inert_lines},
    web::{
        address::{encoded, with_value},
        tasks::About,
        trouble::{Answer, Trouble},
        visit::{Section, Visit},
        window::Window,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Statement,
    Reference,
    Cases,
    Check,
    Try,
    Settings,
}

impl Tab {
    const ALL: [Self; 6] = [
        Self::Statement,
        Self::Reference,
        Self::Cases,
        Self::Check,
        Self::Try,
        Self::Settings,
    ];

    fn path(self) -> &'static str {
        match self {
            Self::Statement => "",
            Self::Reference => "/reference",
            Self::Cases => "/cases",
            Self::Check => "/check",
            Self::Try => "/try",
            Self::Settings => "/settings",
        }
    }

    fn label(self, lang: Lang) -> String {
        match self {
            Self::Statement => lang.say("exercise-tab-statement"),
            Self::Reference => lang.say("exercise-tab-reference"),
            Self::Cases => lang.say("exercise-tab-cases"),
            Self::Check => lang.say("exercise-tab-check"),
            Self::Try => lang.say("exercise-tab-try"),
            Self::Settings => lang.say("exercise-tab-settings"),
        }
    }
}

/// The exercise that a request is about, as it is on disk at this moment.
pub(super) struct Opened {
    pub(super) visit: Visit,
    pub(super) course: Course,
    pub(super) exercise: Exercise,
}

impl FromRequestParts<Arc<Window>> for Opened {
    type Rejection = Trouble;

    async fn from_request_parts(
        request: &mut Parts,
        window: &Arc<Window>,
    ) -> Result<Self, Trouble> {
        let Path(id) = Path::<String>::from_request_parts(request, window).await?;
        Self::new(&Visit::new(window.clone(), request), &id)
    }
}

#[derive(Template)]
#[template(path = "exercises/frame.html", config = "src/web/askama.toml")]
struct Frame<'a> {
    lang: Lang,
    title: &'a str,
    id: String,
    points: String,
    address: String,
    tab: Tab,
    cases: usize,
    faults: Vec<ShownFault>,
    body: String,
}

pub(super) struct ShownFault {
    pub(super) text: String,
    pub(super) place: Option<Place>,
    /// Of the editor in which it can be mended.
    pub(super) address: Option<String>,
}

impl Opened {
    pub(super) fn new(visit: &Visit, id: &str) -> Result<Self, Trouble> {
        let course = visit.window.course().ok_or_else(Trouble::not_found)?;
        let exercise = course.exercises.iter().find(|it| it.id == id);
        Ok(Self {
            visit: visit.clone(),
            exercise: exercise.ok_or_else(Trouble::not_found)?.clone(),
            course,
        })
    }

    pub(super) fn id(&self) -> &str {
        &self.exercise.id
    }

    pub(super) fn address(&self) -> String {
        address_of(self.id())
    }

    pub(super) fn address_of(&self, tab: Tab) -> String {
        self.address() + tab.path()
    }

    pub(super) fn editor_address(&self, path: &str) -> String {
        with_value(&format!("{}/edit", self.address()), "file", path)
    }

    /// For a task that leads back to `tab`.
    pub(super) fn about(&self, tab: Tab, title: Message) -> About {
        About {
            section: Section::Exercises,
            title,
            back: self.address_of(tab),
        }
    }

    pub(super) fn faults(&self) -> Vec<ShownFault> {
        let mut shown = Vec::new();
        for fault in faults(&self.course, &self.exercise) {
            shown.push(ShownFault {
                text: readable(&self.visit, &fault.message),
                address: fault.place.as_ref().map(|it| self.editor_address(&it.path)),
                place: fault.place,
            });
        }
        shown
    }

    pub(super) fn page(&self, tab: Tab, body: &impl Template) -> Answer {
        self.page_with(self.faults(), tab, body)
    }

    /// For a page that shows some of the faults by itself.
    pub(super) fn page_with(
        &self,
        faults: Vec<ShownFault>,
        tab: Tab,
        body: &impl Template,
    ) -> Answer {
        let lang = self.visit.lang;
        let title = &inert(self.exercise.title(lang));
        let frame = Frame {
            lang,
            title,
            id: inert(self.id()),
            points: wording::points(self.exercise.points, lang),
            address: self.address(),
            tab,
            cases: self.exercise.cases.len(),
            faults,
            body: body.render()?,
        };
        self.visit.page(Section::Exercises, title, &frame)
    }
}

pub(super) fn address_of(id: &str) -> String {
    format!("exercises/{}", encoded(id))
}

/// An inert message, whose paths start in the course.
pub(super) fn readable(visit: &Visit, message: &str) -> String {
    let root = format!("{}{MAIN_SEPARATOR}", visit.window.setup.root.display());
    inert_lines(&message.replace(&root, ""))
}

pub(super) fn worded(visit: &Visit, trouble: &Trouble) -> String {
    readable(visit, &trouble.text(visit.lang))
}
