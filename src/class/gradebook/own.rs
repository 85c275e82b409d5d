//! Reads a sheet that the teacher made: a class list with columns for marks, as in `Naam;Klas;BMI`.

use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

use super::{
    choice::{choices, choose_column, exercise_of, is_named_for},
    columns::{MarkColumn, Person},
    numbers::number,
    read::{Gradebook, Wanted, decimal_mark},
};
use crate::{
    class::{
        record::FurtherColumn,
        roster::{self, Listed, Table},
        sheet::{Sheet, ungarbled},
    },
    messages::message,
    text::{fold_name, inert},
};

/// `BMI /20`, `BMI (op 20)` or `BMI (max. 20 punten)`, but not the date in `Test 12/10`.
static TITLE_AND_MAXIMUM: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?isx) ^
        (?: (?<word>.*?[^\d\s(\[]) \s* /
          | (?<title>.+?) [\s(\[]+ (?: / | op | out\sof | max\w*[.:]? ) )
        \s* (?<maximum>\d{1,3}(?:[.,]\d\d?)?)
        \s* (?: p | ptn? | pts | punten | points )? [\s)\]]* $";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Whether the teacher means a column that a platform would not take for one with marks.
pub(super) fn has_wanted_column(sheet: &Sheet, wanted: &Wanted) -> bool {
    let Ok(Some(table)) = roster::table(sheet) else {
        return false;
    };
    let columns = mark_columns(sheet, &table);
    let has_column = |exercise| columns.iter().any(|column| is_named_for(column, exercise));
    wanted.column.is_some() || wanted.graded.iter().copied().any(has_column)
}

/// `sheet` was read from `bytes`.
pub(super) fn read(sheet: Sheet, bytes: &[u8], wanted: &Wanted) -> Result<Gradebook> {
    ensure!(!sheet.rows.is_empty(), message!("list-empty"));
    let table = roster::table(&sheet)?.ok_or_else(|| message!("list-no-headings"))?;
    ensure!(!table.students.is_empty(), message!("list-only-headings"));
    let columns = mark_columns(&sheet, &table);
    ensure!(
        !columns.is_empty(),
        message!("list-no-mark-column", line = sheet.line(table.heading_row))
    );
    let (column, further) = choose(&columns, &sheet, &table, wanted)?;
    let mut people = Vec::new();
    for student in table.students {
        require_in_line(&student, column, &sheet)?;
        people.push(person(student));
    }
    Ok(Gradebook {
        platform: None,
        exercise: exercise_of(column, wanted.column, wanted.graded, wanted.course)?,
        maxima: vec![title_and_maximum(&column.heading).1; people.len()],
        decimal_mark: decimal_mark(&sheet, &columns, &[]),
        original: sheet.original(bytes)?,
        column: column.clone(),
        comments_column: None,
        further,
        people,
        sheet,
    })
}

pub(super) fn mark_columns(sheet: &Sheet, table: &Table) -> Vec<MarkColumn> {
    let mut columns = Vec::new();
    for &index in &table.free_columns {
        let heading = sheet.cell(table.heading_row, index);
        if !heading.is_empty() {
            columns.push(MarkColumn {
                index,
                heading: heading.to_owned(),
                title: ungarbled(title_and_maximum(heading).0),
            });
        }
    }
    columns
}

fn title_and_maximum(heading: &str) -> (&str, Option<f64>) {
    if let Some(found) = TITLE_AND_MAXIMUM.captures(heading)
        && let Some(title) = found.name("word").or(found.name("title"))
        && let Some(maximum) = number(&found["maximum"]).filter(|&it| it > 0.0)
    {
        return (title.as_str(), Some(maximum));
    }
    (heading, None)
}

/// The column that was asked for, or else every one that is named for an exercise that is graded.
/// Any other may hold other marks, so it is only taken if it is empty and there is no choice.
fn choose<'a>(
    columns: &'a [MarkColumn],
    sheet: &Sheet,
    table: &Table,
    wanted: &Wanted,
) -> Result<(&'a MarkColumn, Vec<FurtherColumn>)> {
    if wanted.column.is_some() {
        return Ok((choose_column(columns, wanted.column, &[])?, Vec::new()));
    }
    let mut first = None;
    let mut further = Vec::new();
    for column in columns {
        let mut named = wanted.graded.to_vec();
        named.retain(|exercise| is_named_for(column, exercise));
        let [exercise] = named[..] else { continue };
        let is_rival =
            |other: &&MarkColumn| other.index > column.index && is_named_for(other, exercise);
        if let Some(rival) = columns.iter().find(is_rival) {
            bail!(message!(
                "list-rival-columns",
                one = inert(&column.heading),
                other = inert(&rival.heading),
                exercise = inert(&exercise.id)
            ));
        }
        if first.is_none() {
            first = Some(column);
        } else {
            further.push(FurtherColumn {
                column: column.heading.clone(),
                exercise: exercise.id.clone(),
            });
        }
    }
    let is_empty = |column: &MarkColumn| {
        let mut rows = table.students.iter().map(|student| student.row);
        rows.all(|row| sheet.cell(row, column.index).is_empty())
    };
    match (first, columns) {
        (Some(first), _) => Ok((first, further)),
        (None, [only]) if is_empty(only) => Ok((only, further)),
        (None, _) => bail!(message!("list-no-named-column", choices = choices(columns))),
    }
}

fn require_in_line(student: &Listed, column: &MarkColumn, sheet: &Sheet) -> Result<()> {
    ensure!(
        !student.is_shifted,
        message!("list-shifted-line", line = sheet.line(student.row))
    );
    let heading_above = sheet.cell(student.heading_row, column.index);
    ensure!(
        fold_name(heading_above) == fold_name(&column.heading),
        message!(
            "list-other-headings",
            line = sheet.line(student.heading_row),
            heading = inert(&column.heading)
        )
    );
    Ok(())
}

/// A column `Group` makes no teams here: in a sheet of marks, it may as well be the class.
fn person(student: Listed) -> Person {
    let mut ids = student.entry.ids.into_iter();
    Person {
        row: student.row,
        name: student.entry.name,
        id: ids.next().unwrap_or_default(),
        other_ids: ids.collect(),
        group: None,
        is_locked: false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_may_give_its_maximum() {
        for heading in [
            "BMI/20",
            "BMI / 20",
            "BMI (/20)",
            "BMI\n(op 20)",
            "BMI out of 20",
            "BMI [Max. 20,0 punten]",
        ] {
            assert_eq!(title_and_maximum(heading), ("BMI", Some(20.0)), "{heading}");
        }
        assert_eq!(title_and_maximum("Lab 1 /5"), ("Lab 1", Some(5.0)));
        for heading in [
            "Test 12/10",
            "Test op 12/10",
            "Loop 2",
            "BMI (2)",
            "BMI /0",
            "Toets/2025",
        ] {
            assert_eq!(title_and_maximum(heading), (heading, None));
        }
    }
}
