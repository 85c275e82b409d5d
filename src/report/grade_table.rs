//! The table of marks that `grades.csv` and `grades.xlsx` both hold.

use super::adjustment;
use crate::{
    class::{Grades, Mark, Row},
    explain::wording,
    messages::Lang,
    text::inert,
    verdict::{Verdict, rounded},
};

pub(super) enum Cell {
    Text(String),
    Number(f64),
    Empty,
}

/// The headings, then a row for each student.
pub(super) fn cells(grades: &Grades, lang: Lang) -> Vec<Vec<Cell>> {
    let mut headings = vec![text(&lang.say("column-student"))];
    for column in &grades.columns {
        headings.push(text(&column.exercise));
    }
    headings.push(text(&lang.say("column-total")));
    headings.push(text(&lang.say("column-notes")));
    let mut table = vec![headings];
    for row in &grades.rows {
        table.push(cells_of(row, grades, lang));
    }
    table
}

fn cells_of(row: &Row, grades: &Grades, lang: Lang) -> Vec<Cell> {
    let mut cells = vec![text(&row.student.name)];
    let mut notes = Vec::new();
    for (mark, column) in row.marks.iter().zip(&grades.columns) {
        cells.push(number(mark.result.score, mark.result.max_score));
        let remarks = [
            note(mark, lang),
            adjustment::note(mark, lang),
            mark.comment.clone(),
        ];
        for note in remarks.into_iter().flatten() {
            notes.push(format!("{}: {}", column.exercise, note.replace('\n', " ")));
        }
    }
    cells.push(number(row.total(), grades.points()));
    cells.push(text(&notes.join(", ")));
    cells
}

fn number(score: Option<f64>, most: f64) -> Cell {
    match score {
        Some(score) => Cell::Number(rounded(score, most)),
        None => Cell::Empty,
    }
}

fn text(text: &str) -> Cell {
    if text.is_empty() {
        Cell::Empty
    } else {
        Cell::Text(inert(text))
    }
}

fn note(mark: &Mark, lang: Lang) -> Option<String> {
    if mark.result.score.is_none() {
        Some(lang.say("sheet-note-not-judged"))
    } else if mark.kept.is_some() {
        Some(lang.say("sheet-note-kept"))
    } else if let Some(note) = mark.in_place_of_program() {
        Some(note.text(lang))
    } else {
        (mark.result.verdict == Verdict::Missing).then(|| wording::verdict(Verdict::Missing, lang))
    }
}
