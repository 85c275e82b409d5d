//! The table of marks that `grades.csv` and `grades.xlsx` both hold.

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
    let exercises = grades.columns.iter().map(|column| column.exercise.as_str());
    let last = lang.pick(["Total", "Notes"], ["Totaal", "Opmerkingen"]);
    let headings = [lang.pick("Student", "Leerling")]
        .into_iter()
        .chain(exercises)
        .chain(last)
        .map(text)
        .collect();
    [headings]
        .into_iter()
        .chain(grades.rows.iter().map(|row| cells_of(row, grades, lang)))
        .collect()
}

fn cells_of(row: &Row, grades: &Grades, lang: Lang) -> Vec<Cell> {
    let number = |score: Option<f64>, most| {
        score.map_or(Cell::Empty, |score| Cell::Number(rounded(score, most)))
    };
    let marks = row.marks.iter().zip(&grades.columns);
    let notes = marks
        .clone()
        .filter_map(|(mark, column)| Some(format!("{}: {}", column.exercise, note(mark, lang)?)));
    let mut cells = vec![text(&row.student.name)];
    cells.extend(marks.map(|(mark, _)| number(mark.result.score, mark.result.max_score)));
    cells.extend([
        number(row.total(), grades.points()),
        text(&notes.collect::<Vec<_>>().join(", ")),
    ]);
    cells
}

fn text(text: &str) -> Cell {
    if text.is_empty() {
        Cell::Empty
    } else {
        Cell::Text(inert(text))
    }
}

fn note(mark: &Mark, lang: Lang) -> Option<&'static str> {
    if mark.kept.is_some() {
        Some(lang.pick(
            "kept from an earlier run",
            "overgenomen van een vorige keer",
        ))
    } else if mark.result.score.is_none() {
        Some(lang.pick("not judged", "niet beoordeeld"))
    } else {
        (mark.result.verdict == Verdict::Missing).then(|| wording::verdict(Verdict::Missing, lang))
    }
}
