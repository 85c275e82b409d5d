//! The first page of "Grading": a place to drop a download, and the earlier results.

use std::time::SystemTime;

use askama::Template;

use super::{class::Class, folders, intake::DropForm};
use crate::{
    messages::{Lang, say},
    text::inert,
    web::{
        trouble::Answer,
        visit::{Section, Visit},
    },
};

const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

#[derive(Template)]
#[template(path = "grading/list.html", config = "src/web/askama.toml")]
struct List {
    lang: Lang,
    has_course: bool,
    form: DropForm,
    earlier: Vec<Earlier>,
}

struct Earlier {
    title: String,
    address: String,
    folder: String,
    age: String,
}

pub(super) async fn show(visit: Visit) -> Answer {
    let lang = visit.lang;
    let mut earlier = Vec::new();
    for found in folders::all(&visit.window.setup.root) {
        let class = Class::at(&visit, &found.name);
        earlier.push(Earlier {
            title: class.title(),
            address: class.address(),
            folder: inert(&found.name),
            age: age(found.changed, lang),
        });
    }
    let list = List {
        lang,
        has_course: visit.window.course().is_some(),
        form: DropForm { lang, into: None },
        earlier,
    };
    visit.page(Section::Grading, &lang.say("window-grading"), &list)
}

fn age(changed: SystemTime, lang: Lang) -> String {
    let days = changed.elapsed().unwrap_or_default().as_secs() / SECONDS_IN_A_DAY;
    say!(lang, "grading-age", days)
}
