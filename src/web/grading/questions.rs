//! The judge's questions, each with a button for every answer.

use askama::Template;
use axum::{Form, extract::Query};
use serde::Deserialize;

use super::{
    changes::{self, Plan, Route},
    class::{Class, Opened},
    frame::Tab,
    marks::{Position, key_of, number, version},
};
use crate::{
    class::{
        Grades,
        decisions::Decision,
        notice::{Kind, Notice},
    },
    language::ProgramSource,
    messages::{Lang, Message, message},
    operations::grade::stored_programs,
    report::html::parts,
    text::{inert, inert_lines},
    web::trouble::Answer,
};

#[derive(Template)]
#[template(path = "grading/question.html", config = "src/web/askama.toml")]
pub(super) struct Question {
    lang: Lang,
    address: String,
    text: String,
    buttons: Vec<Offer>,
    /// Too many for a button each.
    further: Vec<Offer>,
    /// The review of the mark that it is about.
    review: Option<String>,
    /// The page with the programs that it offers.
    programs: Option<String>,
}

struct Offer {
    key: String,
    words: String,
}

impl Question {
    pub(super) fn new(question: &Notice, opened: &Opened) -> Self {
        let (grades, lang) = (opened.grades(), opened.lang());
        let offer = |answer: &Decision| Offer {
            key: key_of_answer(question, answer, grades),
            words: inert(&words(answer).text(lang)),
        };
        let has_code =
            !question.offered_files().is_empty() || work_in_question(question, grades).is_some();
        Self {
            lang,
            address: opened.class.address(),
            text: inert_lines(&question.text.text(lang.for_window())),
            buttons: question.answers.iter().map(offer).collect(),
            further: further_answers(question, grades)
                .iter()
                .map(offer)
                .collect(),
            review: mark_in_question(question, grades).map(|at| opened.review_address(at)),
            programs: has_code.then(|| {
                format!(
                    "{}/question?key={}",
                    opened.class.address(),
                    key_of_question(question)
                )
            }),
        }
    }

    /// For the page of the review itself.
    pub(super) fn without_link(self) -> Self {
        Self {
            review: None,
            ..self
        }
    }
}

fn key_of_question(question: &Notice) -> String {
    key_of(&question.text.to_string())
}

/// The program that lies under a name which may be nobody's.
fn work_in_question(question: &Notice, grades: &Grades) -> Option<ProgramSource> {
    let at = mark_in_question(question, grades).filter(|_| question.kind == Kind::WhoseFile)?;
    at.mark(grades).source_to_show()
}

fn mark_in_question(question: &Notice, grades: &Grades) -> Option<Position> {
    let (student, exercise) = (question.students.first()?, question.exercise.as_ref()?);
    Position::find(grades, student, exercise)
}

/// A file without an owner may be anybody's, and its question offers only the first few students.
fn further_answers(question: &Notice, grades: &Grades) -> Vec<Decision> {
    let mut answers = match (question.kind, question.answers.first()) {
        (Kind::WhoseFile, Some(Decision::Assign { file, .. })) => {
            assignments(file, question, grades)
        }
        (Kind::WhoseFile, Some(Decision::Same([name, _]))) => {
            let owners = question.students.iter().filter(|&it| it != name);
            owners
                .map(|owner| Decision::Same([name.clone(), owner.clone()]))
                .collect()
        }
        _ => Vec::new(),
    };
    answers.retain(|answer| !question.answers.contains(answer));
    answers
}

fn assignments(file: &str, question: &Notice, grades: &Grades) -> Vec<Decision> {
    let mut answers = Vec::new();
    for row in &grades.rows {
        if !question.students.contains(&row.student.name) {
            continue;
        }
        for (column, mark) in grades.columns.iter().zip(&row.marks) {
            if mark.held.is_some() && !mark.has_program() {
                answers.push(Decision::Assign {
                    file: file.to_owned(),
                    student: row.student.name.clone(),
                    exercise: column.exercise.clone(),
                });
            }
        }
    }
    answers
}

/// It is another as soon as the question, or the mark that it is about, has changed.
fn key_of_answer(question: &Notice, answer: &Decision, grades: &Grades) -> String {
    let mark = mark_in_question(question, grades).map(|at| version(at.mark(grades)));
    key_of(&(question.text.to_string(), format!("{answer:?}"), mark))
}

fn words(answer: &Decision) -> Message {
    match answer {
        Decision::Set {
            student,
            exercise,
            score,
            ..
        } => {
            let score = number(score.unwrap_or_default());
            message!("decision-score", student, exercise, score)
        }
        Decision::Reset {
            student, exercise, ..
        } => message!("decision-automatic", student, exercise),
        Decision::Assign {
            file,
            student,
            exercise,
        } => message!("decision-assign", file, student, exercise),
        Decision::Same([one, other]) => message!("decision-same", one, other),
        Decision::Apart([one, other]) => message!("decision-apart", one, other),
        Decision::Unlisted(name) => message!("decision-unlisted", name),
        Decision::LatePenalty { percent } => {
            message!("decision-penalty", percent = number(*percent))
        }
    }
}

fn find_answer(key: &str, grades: &Grades) -> Option<Decision> {
    for question in grades.questions() {
        for answer in [question.answers.clone(), further_answers(question, grades)].concat() {
            if key_of_answer(question, &answer, grades) == key {
                return Some(answer);
            }
        }
    }
    None
}

#[derive(Deserialize)]
pub(super) struct Which {
    key: String,
}

#[derive(Template)]
#[template(path = "grading/programs.html", config = "src/web/askama.toml")]
struct WithPrograms {
    question: Question,
    programs: Vec<Program>,
}

struct Program {
    name: String,
    source: String,
}

/// A question above the programs that it is about.
pub(super) async fn show(opened: Opened, Query(which): Query<Which>) -> Answer {
    let mut questions = opened.grades().questions();
    let Some(question) = questions.find(|it| key_of_question(it) == which.key) else {
        return opened.class.visit.go_to(&opened.class.address());
    };
    let mut sources = stored_programs(&opened.class.path, &question.offered_files())?;
    sources.extend(work_in_question(question, opened.grades()));
    let mut programs = Vec::new();
    for program in sources {
        programs.push(Program {
            name: inert(&program.name),
            source: parts::source(&program, opened.lang())?,
        });
    }
    let question = Question {
        programs: None,
        ..Question::new(question, &opened)
    };
    opened.page(Tab::Marks, &WithPrograms { question, programs })
}

#[derive(Deserialize)]
pub(super) struct Chosen {
    answer: String,
}

pub(super) async fn answer(class: Class, Form(chosen): Form<Chosen>) -> Answer {
    let is_from_review = class.visit.came_from.contains("/review?");
    let page = if is_from_review {
        class.visit.came_from.clone()
    } else {
        class.address()
    };
    changes::save(
        &class,
        Route::staying_at(page.clone()),
        move |_, graded| match find_answer(&chosen.answer, &graded.grades) {
            Some(answer) => Plan::Decide {
                summary: words(&answer),
                decisions: vec![answer],
            },
            None => Plan::refuse_with(page.clone(), message!("grading-question-gone")),
        },
    )
}
