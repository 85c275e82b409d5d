//! The programs that share unusual code, side by side.

use askama::Template;

use super::{class::Opened, frame::Tab};
use crate::{messages::Lang, report::html::similar::Similar, web::trouble::Answer};

#[derive(Template)]
#[template(path = "grading/similar.html", config = "src/web/askama.toml")]
struct Page {
    lang: Lang,
    groups: Option<Similar>,
}

pub(super) async fn show(opened: Opened) -> Answer {
    let (grades, lang) = (opened.grades(), opened.lang());
    let groups = (!grades.similar.is_empty()).then(|| Similar::new(grades, lang));
    opened.page(Tab::Similar, &Page { lang, groups })
}
