//! One program beside its failures, with a form for its mark.

use askama::Template;
use axum::{Form, extract::Query};
use serde::Deserialize;

use super::{
    changes::{self, Plan, Route},
    class::{Class, Opened},
    frame::Tab,
    marks::{Link, Position, number, score_by_hand, typed_comment, typed_score, version},
    mistakes::{self, Shared},
    questions::Question,
};
use crate::{
    class::{
        Grades, Mark,
        decisions::{Decision, Kept},
    },
    explain::wording,
    messages::{Lang, Message, message, say},
    report::html::parts,
    text::inert,
    web::{trouble::Answer, visit::Notice},
};

/// Which mark a page is about. Without names, it is the first.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Which {
    student: String,
    exercise: String,
}

/// The form. An empty score stands for the automatic one.
#[derive(Clone, Deserialize)]
pub(super) struct Typed {
    score: String,
    comment: String,
    /// The version of the mark, and the two fields, as the form first showed them.
    seen: String,
    score_was: String,
    comment_was: String,
    /// The address to go to afterwards.
    #[serde(default)]
    then: String,
}

#[derive(Template)]
#[template(path = "grading/review.html", config = "src/web/askama.toml")]
struct Review {
    lang: Lang,
    mark: Link,
    points: String,
    automatic: String,
    kept: Option<String>,
    typed: Typed,
    /// Why what was typed is not saved.
    complaint: Option<String>,
    questions: Vec<Question>,
    exercises: Vec<ExerciseLink>,
    students: Vec<Link>,
    place: String,
    previous: Option<String>,
    next: String,
    is_last: bool,
    shared: Vec<Shared>,
    source: Option<String>,
    result: String,
}

struct ExerciseLink {
    title: String,
    address: String,
}

impl Which {
    fn position(&self, grades: &Grades) -> Option<Position> {
        if self.student.is_empty() && grades.marks().next().is_some() {
            return Some(Position { row: 0, column: 0 });
        }
        Position::find(grades, &self.student, &self.exercise)
    }
}

impl Typed {
    fn of(mark: &Mark, lang: Lang) -> Self {
        let score = score_by_hand(mark).map(|score| wording::number(score, lang));
        let score = score.unwrap_or_default();
        let comment = mark.comment.clone().unwrap_or_default();
        Self {
            seen: version(mark),
            score_was: score.clone(),
            comment_was: comment.clone(),
            score,
            comment,
            then: String::new(),
        }
    }

    fn has_new_score(&self) -> bool {
        self.score.trim() != self.score_was
    }

    fn has_new_comment(&self) -> bool {
        typed_comment(&self.comment) != typed_comment(&self.comment_was)
    }

    /// The form for the mark as it is today, with what the teacher had changed in this one.
    fn over(&self, mut today: Self) -> Self {
        if self.has_new_score() {
            today.score.clone_from(&self.score);
        }
        if self.has_new_comment() {
            today.comment.clone_from(&self.comment);
        }
        today
    }
}

pub(super) async fn show(opened: Opened, Query(which): Query<Which>) -> Answer {
    page(&opened, &which, None)
}

/// What the teacher typed, and why it is not saved.
struct Refused {
    typed: Typed,
    why: Message,
}

fn page(opened: &Opened, which: &Which, refused: Option<&Refused>) -> Answer {
    let (class, grades, lang) = (&opened.class, opened.grades(), opened.lang());
    let Some(at) = which.position(grades) else {
        let Which { student, exercise } = which;
        let mut gone = message!("review-mark-gone", student, exercise);
        if let Some(Refused { typed, .. }) = refused {
            let (score, comment) = (&typed.score, &typed.comment);
            gone = message!("review-mark-gone-unsaved", gone, score, comment);
        }
        return class.visit.go_with(&class.address(), Notice::warning(gone));
    };
    let mark = at.mark(grades);
    let today = Typed::of(mark, lang);
    let (count, rows) = (grades.rows.len(), 0..grades.rows.len());
    let [previous, next] = neighbours(at, grades).map(|it| Some(opened.review_address(it?)));
    let questions = questions(opened, at);
    // A question says by itself why the mark waits.
    let is_asked =
        |why: &&Message| !questions.is_empty() && grades.questions().any(|it| it.text == **why);
    let held = mark.held.as_ref().filter(|why| !is_asked(why));
    let review = Review {
        lang,
        mark: opened.link(at),
        points: wording::number(grades.columns[at.column].points, lang),
        automatic: placeholder(mark, lang),
        kept: mark.kept.as_ref().map(|why| inert(&why.text(lang))),
        complaint: refused.map(|refused| refused.why.text(lang)),
        typed: match refused {
            Some(refused) => refused.typed.over(today),
            None => today,
        },
        questions,
        exercises: exercises(opened, at),
        students: Vec::from_iter(rows.map(|row| opened.link(Position { row, ..at }))),
        place: say!(lang, "review-place", number = at.row + 1, count),
        previous,
        is_last: next.is_none(),
        next: next.unwrap_or_else(|| class.address()),
        shared: mistakes::shared_with_others(opened, at),
        source: mark
            .source_to_show()
            .map(|it| parts::source(&it, lang))
            .transpose()?,
        result: parts::marked_result(mark, held, lang)?,
    };
    opened.page(Tab::Review, &review)
}

/// The mark that counts while the field is empty.
fn placeholder(mark: &Mark, lang: Lang) -> String {
    let score = match score_by_hand(mark) {
        Some(_) => mark.auto_score,
        None => mark.result.score,
    };
    wording::mark(score, mark.result.max_score, lang)
}

/// The marks before and after this one: student after student, and then the next exercise.
fn neighbours(at: Position, grades: &Grades) -> [Option<Position>; 2] {
    let students = grades.rows.len();
    let index = at.column * students + at.row;
    let position = |index: usize| Position {
        row: index % students,
        column: index / students,
    };
    let next = Some(position(index + 1)).filter(|next| next.column < grades.columns.len());
    [index.checked_sub(1).map(position), next]
}

fn exercises(opened: &Opened, at: Position) -> Vec<ExerciseLink> {
    let mut links = Vec::new();
    for (column, exercise) in opened.grades().columns.iter().enumerate() {
        links.push(ExerciseLink {
            title: inert(&exercise.title),
            address: opened.review_address(Position { column, ..at }),
        });
    }
    links
}

/// Those that keep this mark empty.
fn questions(opened: &Opened, at: Position) -> Vec<Question> {
    let grades = opened.grades();
    let student = &grades.rows[at.row].student.name;
    let exercise = &grades.columns[at.column].exercise;
    let mut questions = Vec::new();
    for question in grades.questions() {
        let is_about_it = question.students.contains(student)
            && question.exercise.as_ref().is_none_or(|id| id == exercise);
        if is_about_it && at.mark(grades).held.is_some() {
            questions.push(Question::new(question, opened).without_link());
        }
    }
    questions
}

pub(super) async fn save(
    class: Class,
    Query(which): Query<Which>,
    Form(typed): Form<Typed>,
) -> Answer {
    let from = class.review_address(&which.student, &which.exercise);
    let to = if typed.then.is_empty() {
        from.clone()
    } else {
        typed.then.clone()
    };
    if !typed.has_new_score() && !typed.has_new_comment() {
        return class.visit.go_to(&to);
    }
    changes::save(&class, Route { from, to }, move |class, graded| {
        plan(&which, &typed, &graded.grades).unwrap_or_else(|why| {
            let (which, typed) = (which.clone(), typed.clone());
            let refused = Refused { typed, why };
            Plan::refuse_on(class, move |it| page(it, &which, Some(&refused)))
        })
    })
}

fn plan(which: &Which, typed: &Typed, grades: &Grades) -> Result<Plan, Message> {
    let Which { student, exercise } = which;
    let mark = Position::find(grades, student, exercise).map(|at| at.mark(grades));
    let Some(mark) = mark.filter(|mark| version(mark) == typed.seen) else {
        return Err(message!("review-changed-meanwhile"));
    };
    let mut score = None;
    if typed.has_new_score() {
        score = typed_score(&typed.score, mark.result.max_score)?;
    }
    let comment = Some(typed_comment(&typed.comment)).filter(|_| typed.has_new_comment());

    let mut decisions = Vec::new();
    let mut summary = match score {
        Some(score) => message!("decision-score", student, exercise, score = number(score)),
        None if typed.has_new_score() => {
            decisions.push(Decision::Reset {
                student: student.clone(),
                exercise: exercise.clone(),
                kept: Kept {
                    comment: true,
                    file: true,
                },
            });
            message!("decision-automatic", student, exercise)
        }
        None => message!("decision-comment", student, exercise),
    };
    if typed.has_new_score() && comment.is_some() {
        summary = message!("decision-with-comment", summary);
    }
    if score.is_some() || comment.is_some() {
        decisions.push(Decision::Set {
            student: student.clone(),
            exercise: exercise.clone(),
            score,
            comment,
        });
    }
    Ok(Plan::Decide { decisions, summary })
}
