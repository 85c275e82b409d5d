//! One mark, as the pages show it and as their forms name it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::class::Opened;
use crate::{
    class::{Adjustment, Grades, Mark},
    explain::wording,
    messages::{Lang, Message, Translations, message},
    report::html::parts::{self, Standing},
    text::{inert, units::typed_number},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) row: usize,
    pub(super) column: usize,
}

/// A mark in a grid or a list, which leads to its review.
pub(super) struct Link {
    pub(super) address: String,
    pub(super) student: String,
    pub(super) score: String,
    pub(super) standing: Standing,
    /// How it comes to differ from the automatic score.
    pub(super) adjusted: Option<String>,
    pub(super) is_by_hand: bool,
    pub(super) is_late: bool,
    pub(super) is_kept: bool,
    pub(super) has_comment: bool,
}

impl Position {
    pub(super) fn find(grades: &Grades, student: &str, exercise: &str) -> Option<Self> {
        let row = grades
            .rows
            .iter()
            .position(|it| it.student.name == student)?;
        let column = column_of(grades, exercise)?;
        Some(Self { row, column })
    }

    pub(super) fn mark(self, grades: &Grades) -> &Mark {
        &grades.rows[self.row].marks[self.column]
    }
}

pub(super) fn column_of(grades: &Grades, exercise: &str) -> Option<usize> {
    grades.columns.iter().position(|it| it.exercise == exercise)
}

impl Opened {
    pub(super) fn review_address(&self, at: Position) -> String {
        let grades = self.grades();
        let student = &grades.rows[at.row].student.name;
        let exercise = &grades.columns[at.column].exercise;
        self.class.review_address(student, exercise)
    }

    pub(super) fn link(&self, at: Position) -> Link {
        let (mark, lang) = (at.mark(self.grades()), self.lang());
        Link {
            address: self.review_address(at),
            student: inert(&self.grades().rows[at.row].student.name),
            score: wording::mark(mark.result.score, mark.result.max_score, lang),
            standing: parts::standing(mark, lang),
            adjusted: parts::adjustment(mark, lang),
            is_by_hand: score_by_hand(mark).is_some(),
            is_late: mark.is_late,
            is_kept: mark.kept.is_some(),
            has_comment: mark.comment.is_some(),
        }
    }
}

pub(super) fn score_by_hand(mark: &Mark) -> Option<f64> {
    let is_by_hand = mark.adjustment == Some(Adjustment::ByHand);
    mark.result.score.filter(|_| is_by_hand)
}

/// Stands for all that the teacher had before them when they filled in a form on this mark.
pub(super) fn version(mark: &Mark) -> String {
    let program = mark.source.as_ref().map(|source| &source.files);
    let question = mark.held.as_ref().map(Message::to_string);
    let score = score_by_hand(mark).map(f64::to_bits);
    let points = mark.result.max_score.to_bits();
    key_of(&(score, &mark.comment, program, question, points))
}

/// A short name for a value, which holds for as long as the window is open.
pub(super) fn key_of(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// An empty field gives no score.
pub(super) fn typed_score(typed: &str, points: f64) -> Result<Option<f64>, Message> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    match typed_number(typed) {
        Some(score) if score <= points => Ok(Some(score)),
        _ => Err(message!("review-score-unfit", points = number(points))),
    }
}

/// A browser sends a line end as two characters.
pub(super) fn typed_comment(typed: &str) -> String {
    typed.replace("\r\n", "\n").trim().to_owned()
}

/// For a sentence that is worded later, since each language has its own decimal mark.
pub(super) fn number(value: f64) -> Translations {
    let in_each = Lang::all().map(|lang| (lang, wording::number(value, lang)));
    let in_each = std::collections::BTreeMap::from_iter(in_each);
    Translations::new(|lang| &in_each[&lang])
}
