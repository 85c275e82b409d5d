//! The page that one student gets. Results reach it only as a [`StudentView`].

use askama::Template;

use super::{
    Asset, FEEDBACK_STYLE, STEPPER_SCRIPT,
    detail::{Depth, Detail},
    listing::{Listing, MOST_SOURCE},
};
use crate::{
    class::{Grades, Row},
    explain::wording,
    messages::Lang,
    report::Entry,
    text::inert,
    verdict::StudentView,
};

#[derive(Template)]
#[template(path = "feedback.html", config = "src/report/html/askama.toml")]
struct Feedback<'a> {
    lang: Lang,
    style: &'a Asset,
    /// Only where there is a run to step through.
    script: Option<&'a Asset>,
    name: String,
    total: String,
    exercises: Vec<Section<'a>>,
}

struct Section<'a> {
    title: String,
    score: String,
    is_kept: bool,
    detail: Detail<'a>,
    listing: Option<Listing>,
}

pub(super) fn page(grades: &Grades, row: &Row, lang: Lang) -> askama::Result<String> {
    let views: Vec<_> = row
        .marks
        .iter()
        .map(|mark| StudentView::from(mark.result.clone()))
        .collect();
    let mut exercises = Vec::new();
    for (index, mark) in row.marks.iter().enumerate() {
        let view = &views[index];
        exercises.push(Section {
            title: inert(&grades.columns[index].title),
            score: wording::score(view, lang),
            is_kept: mark.kept.is_some(),
            detail: Detail::new(mark, &Entry::for_student(view), Depth::FULL, lang),
            listing: mark
                .source
                .as_ref()
                .map(|source| Listing::new(source, MOST_SOURCE, lang)),
        });
    }
    let mut cases = views.iter().flat_map(|view| &view.cases);
    let has_trace = cases.any(|case| case.trace.is_some());
    let points = grades.points();
    let total = format!(
        "{} / {}",
        wording::mark(row.total(), points, lang),
        wording::number(points, lang)
    );
    Feedback {
        lang,
        style: &FEEDBACK_STYLE,
        script: has_trace.then_some(&*STEPPER_SCRIPT),
        name: inert(&row.student.name),
        total,
        exercises,
    }
    .render()
}
