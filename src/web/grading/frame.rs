//! The heading and the tabs that all the pages of one class share.

use askama::Template;

use super::class::Opened;
use crate::{
    messages::Lang,
    web::{trouble::Answer, visit::Section},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Marks,
    Review,
    Mistakes,
    Similar,
    HandBack,
    AddWork,
}

#[derive(Template)]
#[template(path = "grading/frame.html", config = "src/web/askama.toml")]
struct Frame<'a> {
    lang: Lang,
    title: &'a str,
    address: String,
    tab: Tab,
    questions: usize,
    similar: usize,
    is_behind_the_course: bool,
    body: String,
}

impl Opened {
    pub(super) fn page(&self, tab: Tab, body: &impl Template) -> Answer {
        let (class, title) = (&self.class, &self.class.title());
        let frame = Frame {
            lang: self.lang(),
            title,
            address: class.address(),
            tab,
            questions: self.grades().questions().count(),
            similar: self.grades().similar.len(),
            is_behind_the_course: class.is_behind_the_course(&self.snapshot),
            body: body.render()?,
        };
        class.visit.page(Section::Grading, title, &frame)
    }
}
