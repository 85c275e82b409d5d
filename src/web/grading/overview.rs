//! A class's marks, with the open questions above them.

use askama::Template;
use axum::Form;
use serde::Deserialize;

use super::{
    changes::{self, Listed, Plan, Route},
    class::{Class, Opened},
    frame::Tab,
    marks::{Link, Position, number},
    questions::Question,
};
use crate::{
    class::{SetAside, decisions::Decision, insights::Distribution},
    explain::wording,
    messages::{Lang, message, say},
    operations::grade::{GradeOptions, Graded},
    report::html::parts::Prose,
    text::{inert, inert_lines, units::typed_number},
    web::{tasks::Ending, trouble::Answer, visit::Notice},
};

#[derive(Template)]
#[template(path = "grading/overview.html", config = "src/web/askama.toml")]
struct Overview {
    lang: Lang,
    address: String,
    questions: Vec<Question>,
    remarks: Vec<Prose>,
    moves: Vec<Moved>,
    average: String,
    median: String,
    points: String,
    headings: Vec<Heading>,
    lines: Vec<Line>,
    /// The late penalty, if there is one or any work is late.
    penalty: Option<String>,
    changes: Vec<Listed>,
}

struct Heading {
    title: String,
    points: String,
}

struct Line {
    student: String,
    marks: Vec<Link>,
    total: String,
}

struct Moved {
    address: String,
    student: String,
    exercise: String,
    from: String,
    to: String,
}

pub(super) async fn show(opened: Opened) -> Answer {
    let (grades, lang) = (opened.grades(), opened.lang());
    let points = grades.points();
    let spread = Distribution::of(grades.rows.iter().filter_map(|row| row.total()), points);
    let percent = opened.snapshot.graded.late_penalty_percent;
    let has_penalty = percent > 0.0 || grades.marks().any(|mark| mark.is_late);
    let headings = grades.columns.iter().map(|column| Heading {
        title: inert(&column.title),
        points: wording::number(column.points, lang),
    });
    let overview = Overview {
        lang,
        address: opened.class.address(),
        questions: Vec::from_iter(grades.questions().map(|it| Question::new(it, &opened))),
        remarks: Prose::all(remarks(&opened)),
        moves: moves(&opened),
        average: wording::mark(spread.mean, points, lang),
        median: wording::mark(spread.median, points, lang),
        points: wording::number(points, lang),
        headings: headings.collect(),
        lines: lines(&opened),
        penalty: has_penalty.then(|| wording::number(percent, lang)),
        changes: changes::latest(&opened.class),
    };
    opened.page(Tab::Marks, &overview)
}

fn remarks(opened: &Opened) -> Vec<String> {
    let (grades, lang) = (opened.grades(), opened.lang());
    let mut remarks = Vec::new();
    for remark in grades.attention.iter().filter(|it| !it.kind.is_question()) {
        remarks.push(inert_lines(
            &remark.text.text(lang.for_window().marking_code()),
        ));
    }
    for SetAside { name, copy } in &opened.snapshot.graded.set_aside {
        remarks.push(inert(&say!(lang, "grading-file-was-edited", name, copy)));
    }
    if grades.had_limits_only() {
        remarks.push(wording::limits_only(lang));
    }
    remarks
}

fn moves(opened: &Opened) -> Vec<Moved> {
    let lang = opened.lang();
    let mut moves = Vec::new();
    for moved in &opened.snapshot.last_grading.changes.moves {
        moves.push(Moved {
            address: opened.class.review_address(&moved.student, &moved.exercise),
            student: inert(&moved.student),
            exercise: inert(&moved.exercise),
            from: wording::mark(moved.from, moved.most, lang),
            to: wording::mark(moved.to, moved.most, lang),
        });
    }
    moves
}

fn lines(opened: &Opened) -> Vec<Line> {
    let grades = opened.grades();
    let mut lines = Vec::new();
    for (row, student) in grades.rows.iter().enumerate() {
        let marks = (0..grades.columns.len()).map(|column| opened.link(Position { row, column }));
        lines.push(Line {
            student: inert(&student.student.name),
            marks: marks.collect(),
            total: wording::mark(student.total(), grades.points(), opened.lang()),
        });
    }
    lines
}

pub(super) async fn regrade(class: Class) -> Answer {
    let title = message!("grading-grading", name = class.title());
    // Going back to the class would start the grading again.
    class.start(title, "grading", |class, job| {
        let graded = class.grade(job, &GradeOptions::default(), None)?;
        Ok(after_grading(class, &graded))
    })
}

pub(super) fn after_grading(class: &Class, graded: &Graded) -> Ending {
    let counts = message!(
        "grade-counts",
        students = graded.grades.rows.len(),
        judged = graded.changes.judged,
        unchanged = graded.changes.unchanged
    );
    let notice = Notice::done(counts);
    Ending::go_to(class.visit.address_with(&class.address(), notice))
}

#[derive(Deserialize)]
pub(super) struct Penalty {
    percent: String,
    /// As the form showed it.
    was: String,
}

pub(super) async fn set_penalty(class: Class, Form(typed): Form<Penalty>) -> Answer {
    let percent = typed_number(typed.percent.trim().trim_end_matches('%'));
    let Some(percent) = percent.filter(|&percent| percent <= 100.0) else {
        let notice = Notice::warning(message!("grading-penalty-unfit"));
        return class.visit.go_with(&class.address(), notice);
    };
    changes::save(
        &class,
        Route::staying_at(class.address()),
        move |class, graded| {
            let today = wording::number(graded.late_penalty_percent, Lang::ENGLISH);
            if typed_number(&typed.was) != typed_number(&today) {
                return Plan::refuse_with(class.address(), message!("grading-penalty-changed"));
            }
            Plan::Decide {
                decisions: vec![Decision::LatePenalty { percent }],
                summary: message!("decision-penalty", percent = number(percent)),
            }
        },
    )
}
