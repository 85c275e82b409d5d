//! What `judge grade` and `judge marks` print.

use std::{collections::BTreeSet, fmt::Write};

use super::{
    adjustment,
    attention::{Item, items},
    commands::Commands,
    hunted,
    style::{BOLD, NOTE},
    table,
};
use crate::{
    class::{Grades, Mark, Row, marking::Changes},
    explain::wording,
    messages::{Lang, say},
    text::{inert, last_part, shorten},
    verdict::Verdict,
};

const LONGEST_HEADING: usize = 16;
const LONGEST_NAME: usize = 40;

/// The marks, what needs attention, and what this run did.
pub(crate) fn summary(
    grades: &Grades,
    changes: &Changes,
    commands: &Commands,
    lang: Lang,
) -> String {
    let mut out = marks(grades, lang);
    out += &attention(&items(&grades.attention, commands, lang), lang);
    out += &moves(changes, lang);
    if !grades.hunts.is_empty() {
        out += &hunted::render(&grades.hunts, lang);
    }
    if !grades.similar.is_empty() {
        let count = grades.similar.len();
        _ = writeln!(out, "\n{}", say!(lang, "similar-summary", count));
    }
    if grades.had_limits_only() {
        _ = writeln!(out, "\n{NOTE}{}{NOTE:#}", wording::limits_only(lang));
    }
    let students = grades.rows.len();
    let Changes {
        judged, unchanged, ..
    } = changes;
    let counts = say!(lang, "grade-counts", students, judged, unchanged);
    format!("{out}\n{counts}\n")
}

/// What a decision has changed, and the questions that are still open.
pub(crate) fn after_decision(
    grades: &Grades,
    changes: &Changes,
    commands: &Commands,
    lang: Lang,
) -> String {
    let mut out = lang.say("decision-saved") + "\n";
    out += &moves(changes, lang);
    out + &attention(&items(grades.questions(), commands, lang), lang)
}

fn marks(grades: &Grades, lang: Lang) -> String {
    let mut cells = vec![headings(grades, lang)];
    for row in &grades.rows {
        cells.push(cells_of(row, grades.points(), lang));
    }
    let table = table::render(&cells, 1);
    let mut lines = table.lines();
    let mut out = format!("{BOLD}{}{BOLD:#}\n", lines.next().unwrap_or_default());
    for (line, row) in lines.zip(&grades.rows) {
        let line = format!("{line}   {}", notes(row, lang).join(", "));
        _ = writeln!(out, "{}", line.trim_end());
    }
    out
}

fn headings(grades: &Grades, lang: Lang) -> Vec<String> {
    let mut headings = vec![lang.say("grade-student")];
    for column in &grades.columns {
        headings.push(inert(&shorten(
            last_part(&column.exercise),
            LONGEST_HEADING,
        )));
    }
    let points = wording::number(grades.points(), lang);
    headings.push(format!("{} / {points}", lang.say("grade-total")));
    headings
}

fn cells_of(row: &Row, points: f64, lang: Lang) -> Vec<String> {
    let mut cells = vec![inert(&shorten(&row.student.name, LONGEST_NAME))];
    for Mark { result, .. } in &row.marks {
        cells.push(wording::mark(result.score, result.max_score, lang));
    }
    cells.push(wording::mark(row.total(), points, lang));
    cells
}

/// Each kind of verdict once, and then each mark that was changed.
fn notes(row: &Row, lang: Lang) -> Vec<String> {
    let verdicts: BTreeSet<_> = row
        .marks
        .iter()
        .filter_map(|it| verdict(it, lang))
        .collect();
    let mut notes = Vec::from_iter(verdicts);
    for mark in &row.marks {
        if let Some(note) = adjustment::note(mark, lang) {
            let exercise = inert(last_part(&mark.result.exercise));
            notes.push(format!("{exercise}: {note}"));
        }
    }
    notes
}

fn verdict(mark: &Mark, lang: Lang) -> Option<String> {
    if mark.held.is_some() {
        Some(lang.say("not-graded"))
    } else if mark.kept.is_some() {
        Some(lang.say("grade-note-kept"))
    } else if let Some(note) = mark.in_place_of_program() {
        Some(note.text(lang))
    } else {
        let verdict = mark.result.verdict;
        (verdict != Verdict::Accepted).then(|| wording::verdict(verdict, lang))
    }
}

fn attention(items: &[Item], lang: Lang) -> String {
    if items.is_empty() {
        return String::new();
    }
    let mut out = format!("\n{NOTE}{}{NOTE:#}\n", lang.say("needs-attention"));
    for item in items {
        let sign = if item.kind.is_question() { '?' } else { '-' };
        _ = writeln!(out, "  {sign} {}", item.message.replace('\n', "\n    "));
        for command in &item.commands {
            _ = writeln!(out, "      {}", inert(command));
        }
    }
    out
}

fn moves(changes: &Changes, lang: Lang) -> String {
    if changes.moves.is_empty() {
        return String::new();
    }
    let mut out = format!("\n{BOLD}{}{BOLD:#}\n", lang.say("marks-moved"));
    for moved in &changes.moves {
        let (student, exercise) = (inert(&moved.student), inert(&moved.exercise));
        let from = wording::mark(moved.from, moved.most, lang);
        let to = wording::mark(moved.to, moved.most, lang);
        _ = writeln!(out, "  {student}, {exercise}: {from} → {to}");
    }
    out
}
