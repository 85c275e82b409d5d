//! What one student gets, alone or among the class. Results reach it only as a [`StudentView`].

use askama::Template;

use super::{
    Asset, FEEDBACK_STYLE, STEPPER_SCRIPT,
    detail::{Depth, Detail},
    listing::{Listing, MOST_SOURCE},
    remarks::remarks,
};
use crate::{
    class::{Grades, Row},
    explain::wording,
    messages::{Lang, say},
    report::Entry,
    text::inert,
    verdict::StudentView,
};

/// One student's feedback, as a page of its own.
#[derive(Template)]
#[template(path = "feedback.html", config = "src/report/html/askama.toml")]
pub(super) struct Feedback {
    lang: Lang,
    style: &'static Asset,
    /// Only where there is a run to step through.
    script: Option<&'static Asset>,
    name: String,
    /// The HTML of all that is printed.
    pub(super) sheets: String,
}

#[derive(Template)]
#[template(path = "sheets.html", config = "src/report/html/askama.toml")]
struct Sheets<'a> {
    lang: Lang,
    name: &'a str,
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

impl Feedback {
    pub(super) fn new(grades: &Grades, row: &Row, lang: Lang) -> askama::Result<Self> {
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
                detail: Detail::new(
                    remarks(mark, lang),
                    &Entry::for_student(view),
                    Depth::FULL,
                    lang,
                ),
                listing: mark
                    .source_to_show()
                    .map(|source| Listing::new(&source, MOST_SOURCE, lang)),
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
        let name = inert(&row.student.name);
        let sheets = Sheets {
            lang,
            name: &name,
            total,
            exercises,
        }
        .render()?;
        Ok(Self {
            lang,
            style: &FEEDBACK_STYLE,
            script: has_trace.then_some(&*STEPPER_SCRIPT),
            name,
            sheets,
        })
    }
}

/// The page that prints the whole class, still without its students.
#[derive(Template)]
#[template(path = "class_feedback.html", config = "src/report/html/askama.toml")]
pub(super) struct ClassPage {
    lang: Lang,
    style: &'static Asset,
    students: String,
}

/// The HTML before and after the students' sheets.
pub(super) struct Around {
    pub(super) start: String,
    pub(super) end: String,
}

impl ClassPage {
    pub(super) fn around_students(grades: &Grades, lang: Lang) -> askama::Result<Around> {
        let page = Self {
            lang,
            style: &FEEDBACK_STYLE,
            students: say!(lang, "count-students", count = grades.rows.len()),
        };
        let mut start = page.render()?;
        let end = start.split_off(start.rfind("</main>").unwrap_or(start.len()));
        Ok(Around { start, end })
    }
}
