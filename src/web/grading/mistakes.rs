//! The mistakes that students share, and one mark or comment for all who made one.

use askama::Template;
use axum::{Form, extract::Query};
use serde::Deserialize;

use super::{
    changes::{self, Plan, Route},
    class::{Class, Opened},
    frame::Tab,
    marks::{Link, Position, column_of, key_of, number, typed_comment, typed_score, version},
};
use crate::{
    class::{
        Grades,
        decisions::Decision,
        insights::{self, Mistake},
    },
    explain::wording,
    messages::{Lang, Message, message, say},
    report::html::parts::{self, Prose},
    text::inert,
    web::{address::encoded, trouble::Answer, visit::Notice},
};

/// A mistake, as a link to its page.
pub(super) struct Shared {
    pub(super) headline: Prose,
    pub(super) students: String,
    pub(super) address: String,
}

#[derive(Template)]
#[template(path = "grading/mistakes.html", config = "src/web/askama.toml")]
struct List {
    lang: Lang,
    exercises: Vec<Exercise>,
}

struct Exercise {
    title: String,
    mistakes: Vec<Shared>,
    /// The failing students who are in no group.
    others: Vec<Link>,
}

#[derive(Template)]
#[template(path = "grading/mistake.html", config = "src/web/askama.toml")]
struct Page<'a> {
    lang: Lang,
    title: String,
    points: String,
    mistake: Shared,
    example: Option<Example>,
    members: Vec<Member>,
    typed: &'a Typed,
    complaint: Option<String>,
}

struct Example {
    student: String,
    case: String,
}

struct Member {
    mark: Link,
    comment: String,
    /// The version of the mark, a space and the student's name.
    value: String,
    is_ticked: bool,
}

#[derive(Clone, Deserialize)]
pub(super) struct Which {
    exercise: String,
    key: String,
}

#[derive(Clone, Default)]
struct Typed {
    score: String,
    comment: String,
    ticked: Vec<Ticked>,
}

#[derive(Clone)]
struct Ticked {
    seen: String,
    student: String,
}

impl Shared {
    fn new(opened: &Opened, column: usize, mistake: &Mistake) -> Self {
        let (grades, lang) = (opened.grades(), opened.lang());
        let which = Which {
            exercise: grades.columns[column].exercise.clone(),
            key: key_of_mistake(mistake, grades),
        };
        Self {
            headline: parts::headline(mistake, lang.marking_code()).into(),
            students: say!(lang, "count-students", count = mistake.students.len()),
            address: which.address(&opened.class),
        }
    }
}

impl Which {
    fn address(&self, class: &Class) -> String {
        let (exercise, key) = (encoded(&self.exercise), encoded(&self.key));
        format!("{}/mistake?exercise={exercise}&key={key}", class.address())
    }
}

impl Typed {
    fn of(fields: Vec<(String, String)>) -> Self {
        let mut typed = Self::default();
        for (name, value) in fields {
            match (name.as_str(), value.split_once(' ')) {
                ("score", _) => typed.score = value,
                ("comment", _) => typed.comment = typed_comment(&value),
                ("student", Some((seen, student))) => typed.ticked.push(Ticked {
                    seen: seen.to_owned(),
                    student: student.to_owned(),
                }),
                _ => {}
            }
        }
        typed
    }
}

fn key_of_mistake(mistake: &Mistake, grades: &Grades) -> String {
    let name = |&row: &usize| &grades.rows[row].student.name;
    let students = Vec::from_iter(mistake.students.iter().map(name));
    key_of(&(parts::headline(mistake, Lang::ENGLISH), students))
}

pub(super) fn shared_with_others(opened: &Opened, at: Position) -> Vec<Shared> {
    let mut shared = Vec::new();
    for mistake in insights::mistakes(opened.grades(), at.column) {
        if mistake.students.len() > 1 && mistake.students.contains(&at.row) {
            shared.push(Shared::new(opened, at.column, &mistake));
        }
    }
    shared
}

pub(super) async fn list(opened: Opened) -> Answer {
    let grades = opened.grades();
    let mut exercises = Vec::new();
    for (column, exercise) in grades.columns.iter().enumerate() {
        let mut others = insights::failing_rows(grades, column);
        let mut mistakes = Vec::new();
        for mistake in insights::mistakes(grades, column) {
            others.retain(|row| !mistake.students.contains(row));
            mistakes.push(Shared::new(&opened, column, &mistake));
        }
        let link = |row| opened.link(Position { row, column });
        exercises.push(Exercise {
            title: inert(&exercise.title),
            mistakes,
            others: others.into_iter().map(link).collect(),
        });
    }
    let lang = opened.lang();
    opened.page(Tab::Mistakes, &List { lang, exercises })
}

pub(super) async fn show(opened: Opened, Query(which): Query<Which>) -> Answer {
    page(&opened, &which, &Typed::default(), None)
}

fn page(opened: &Opened, which: &Which, typed: &Typed, complaint: Option<&Message>) -> Answer {
    let (class, grades, lang) = (&opened.class, opened.grades(), opened.lang());
    let Some((column, mistake)) = find(which, grades) else {
        let mut gone = message!("mistake-gone");
        if complaint.is_some() {
            let (score, comment) = (&typed.score, &typed.comment);
            gone = message!("review-mark-gone-unsaved", gone, score, comment);
        }
        let list = class.address() + "/mistakes";
        return class.visit.go_with(&list, Notice::warning(gone));
    };
    let mut members = Vec::new();
    for &row in &mistake.students {
        let at = Position { row, column };
        let (mark, student) = (at.mark(grades), &grades.rows[row].student.name);
        let link = opened.link(at);
        members.push(Member {
            is_ticked: match complaint {
                Some(_) => typed.ticked.iter().any(|it| it.student == *student),
                None => !link.is_by_hand,
            },
            mark: link,
            comment: mark.comment.clone().unwrap_or_default(),
            value: format!("{} {student}", version(mark)),
        });
    }
    let mut example = None;
    if let Some(shown) = mistake.example {
        example = Some(Example {
            student: inert(&grades.rows[shown.row].student.name),
            case: parts::example(grades, column, shown, lang)?,
        });
    }
    let page = Page {
        lang,
        title: inert(&grades.columns[column].title),
        points: wording::number(grades.columns[column].points, lang),
        mistake: Shared::new(opened, column, &mistake),
        example,
        members,
        typed,
        complaint: complaint.map(|complaint| complaint.text(lang)),
    };
    opened.page(Tab::Mistakes, &page)
}

/// With the index of its column.
fn find<'a>(which: &Which, grades: &'a Grades) -> Option<(usize, Mistake<'a>)> {
    let column = column_of(grades, &which.exercise)?;
    let mut mistakes = insights::mistakes(grades, column).into_iter();
    let mistake = mistakes.find(|it| key_of_mistake(it, grades) == which.key)?;
    Some((column, mistake))
}

pub(super) async fn save(
    class: Class,
    Query(which): Query<Which>,
    Form(fields): Form<Vec<(String, String)>>,
) -> Answer {
    let typed = Typed::of(fields);
    let route = Route::staying_at(which.address(&class));
    changes::save(&class, route, move |class, graded| {
        plan(&which.exercise, &typed, &graded.grades).unwrap_or_else(|why| {
            let (which, typed) = (which.clone(), typed.clone());
            Plan::refuse_on(class, move |it| page(it, &which, &typed, Some(&why)))
        })
    })
}

fn plan(exercise: &str, typed: &Typed, grades: &Grades) -> Result<Plan, Message> {
    let mut decisions = Vec::new();
    let mut score = None;
    for Ticked { seen, student } in &typed.ticked {
        let mark = Position::find(grades, student, exercise).map(|at| at.mark(grades));
        let Some(mark) = mark.filter(|mark| version(mark) == *seen) else {
            return Err(message!("mistake-changed-meanwhile", student));
        };
        score = typed_score(&typed.score, mark.result.max_score)?;
        decisions.push(Decision::Set {
            student: student.clone(),
            exercise: exercise.to_owned(),
            score,
            comment: joined(mark.comment.as_deref(), &typed.comment),
        });
    }
    if decisions.is_empty() || score.is_none() && typed.comment.is_empty() {
        return Err(message!("mistake-nothing-given"));
    }
    let student = message!("count-students", count = decisions.len());
    let summary = match score {
        None => message!("decision-comment", student, exercise),
        Some(score) => {
            let summary = message!("decision-score", student, exercise, score = number(score));
            if typed.comment.is_empty() {
                summary
            } else {
                message!("decision-with-comment", summary)
            }
        }
    };
    Ok(Plan::Decide { decisions, summary })
}

/// A student's own comment stays, and the shared one goes below it. `None` changes nothing.
fn joined(own: Option<&str>, shared: &str) -> Option<String> {
    match own {
        _ if shared.is_empty() => None,
        Some(own) if format!("\n{own}\n").contains(&format!("\n{shared}\n")) => None,
        Some(own) => Some(format!("{own}\n{shared}")),
        None => Some(shared.to_owned()),
    }
}
