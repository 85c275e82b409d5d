//! Chooses the column that takes the marks, and finds the exercise that it is named for.

use anyhow::{Result, bail};

use super::columns::MarkColumn;
use crate::{
    course::Exercise,
    messages::{Lang, message},
    text::{fold_name, inert},
};

/// The column that the teacher `asked` for, or the only one, or the one that is named for the only
/// exercise that is `graded`.
pub(super) fn choose_column<'a>(
    columns: &'a [MarkColumn],
    asked: Option<&str>,
    graded: &[&Exercise],
) -> Result<&'a MarkColumn> {
    let fitting = if let Some(name) = asked {
        columns_called(name, columns)
    } else if let [only] = columns {
        vec![only]
    } else if let [exercise] = graded {
        those_that(columns, |column| is_named_for(column, exercise))
    } else {
        Vec::new()
    };
    if let [column] = fitting[..] {
        return Ok(column);
    }
    let choices = choices(columns);
    if let Some(name) = asked
        && fitting.is_empty()
    {
        bail!(message!("list-no-such-column", name, choices));
    }
    bail!(message!("list-several-columns", choices))
}

fn columns_called<'a>(name: &str, columns: &'a [MarkColumn]) -> Vec<&'a MarkColumn> {
    let by_heading = those_that(columns, |column| column.heading == name);
    if !by_heading.is_empty() {
        return by_heading;
    }
    let by_title = those_that(columns, |column| column.title == name);
    if !by_title.is_empty() {
        return by_title;
    }
    // "Lab 1.1" is not "Lab 11", so here punctuation counts.
    let lowercase = name.trim().to_lowercase();
    those_that(columns, |column| column.title.to_lowercase() == lowercase)
}

fn those_that(columns: &[MarkColumn], fit: impl Fn(&MarkColumn) -> bool) -> Vec<&MarkColumn> {
    columns.iter().filter(|column| fit(column)).collect()
}

/// A line for each column, with the flag that chooses it.
pub(super) fn choices(columns: &[MarkColumn]) -> String {
    let mut lines = String::new();
    for column in columns {
        let shares_title = those_that(columns, |other| other.title == column.title).len() > 1;
        let name = if shares_title {
            &column.heading
        } else {
            &column.title
        };
        lines += &format!("\n  --column \"{}\"", inert(name));
    }
    lines
}

/// The id of the one exercise that the column is named for. Those that are `graded` go first.
///
/// A column for an exercise that is not being graded is refused, unless the teacher `asked` for it.
pub(super) fn exercise_of(
    column: &MarkColumn,
    asked: Option<&str>,
    graded: &[&Exercise],
    course: &[Exercise],
) -> Result<Option<String>> {
    let mut among_graded = Vec::new();
    let mut among_others = Vec::new();
    for exercise in course {
        if !is_named_for(column, exercise) {
            continue;
        }
        if graded.iter().any(|graded| graded.id == exercise.id) {
            among_graded.push(exercise);
        } else {
            among_others.push(exercise);
        }
    }
    match (&among_graded[..], &among_others[..]) {
        ([], [other, ..]) if asked.is_none() => bail!(message!(
            "list-other-exercise",
            exercise = inert(&other.id),
            title = inert(&column.title)
        )),
        ([only], _) | ([], [only]) => Ok(Some(only.id.clone())),
        _ => Ok(None),
    }
}

pub(super) fn is_named_for(column: &MarkColumn, exercise: &Exercise) -> bool {
    let titles = Lang::all().map(|lang| exercise.title(lang));
    let mut names = exercise.names().chain(titles);
    names.any(|name| is_same_title(name, &column.title))
}

/// Folding alone would take "Lab 1.1" for "Lab 11".
fn is_same_title(a: &str, b: &str) -> bool {
    fold_name(a) == fold_name(b) && digit_groups(a) == digit_groups(b)
}

fn digit_groups(name: &str) -> Vec<&str> {
    name.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .collect()
}
