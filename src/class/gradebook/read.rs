//! Reads a grade sheet and checks that it can be filled in, before any program is judged.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{
    choice::{choose_column, exercise_of},
    columns::{MarkColumn, Person, Platform, SheetColumns, StatedMaximum},
    numbers::{decimal_mark_in, number},
};
use crate::{class::sheet::Sheet, course::Exercise, disk::read_small, text::inert};

pub(crate) struct Gradebook {
    pub(super) sheet: Sheet,
    pub(super) platform: Platform,
    /// Where the marks go.
    pub(super) column: MarkColumn,
    /// Where Moodle takes feedback comments.
    #[allow(dead_code)]
    pub(super) comments_column: Option<usize>,
    /// The id of the exercise that the column is named for.
    pub(super) exercise: Option<String>,
    pub(super) people: Vec<Person>,
    /// One for each person.
    pub(super) maxima: Vec<Option<f64>>,
    pub(super) decimal_mark: char,
}

impl Gradebook {
    /// Of several columns it takes `column`, else the one that is named for the only exercise that
    /// is `graded`.
    pub(crate) fn read(
        path: &Path,
        column: Option<&str>,
        graded: &[&Exercise],
        course: &[Exercise],
    ) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = read_small(path).with_context(|| format!("cannot read {name}"))?;
        Self::parse(&name, &bytes, column, graded, course)
    }

    /// As `read`, for the content of the file that messages call `name`.
    pub(crate) fn parse(
        name: &str,
        bytes: &[u8],
        column: Option<&str>,
        graded: &[&Exercise],
        course: &[Exercise],
    ) -> Result<Self> {
        let sheet = Sheet::parse(bytes).with_context(|| format!("cannot read {name}"))?;
        Self::of(sheet, column, graded, course).with_context(|| format!("cannot fill in {name}"))
    }

    #[allow(dead_code)]
    pub(crate) fn people(&self) -> &[Person] {
        &self.people
    }

    #[allow(dead_code)]
    pub(crate) fn platform(&self) -> Platform {
        self.platform
    }

    fn of(
        sheet: Sheet,
        asked: Option<&str>,
        graded: &[&Exercise],
        course: &[Exercise],
    ) -> Result<Self> {
        let columns = SheetColumns::of(&sheet)?;
        let mark_columns = columns.for_marks()?;
        let column = choose_column(&mark_columns, asked, graded)?.clone();
        let exercise = exercise_of(&column, asked, graded, course)?;
        let people = columns.people();
        ensure!(
            !people.is_empty(),
            "it has headings but no students; download it again, for the whole class"
        );
        let mut stated_maxima = Vec::new();
        let mut maxima = Vec::new();
        for person in &people {
            if let Some(stated) = columns.maximum(person.row, column.index) {
                maxima.push(Some(parse_maximum(stated, &sheet)?));
                stated_maxima.push(stated);
            } else {
                maxima.push(None);
            }
        }
        Ok(Self {
            platform: columns.platform,
            comments_column: columns.for_comments(),
            decimal_mark: decimal_mark(&sheet, &mark_columns, &stated_maxima),
            sheet,
            column,
            exercise,
            people,
            maxima,
        })
    }
}

fn parse_maximum(stated: StatedMaximum, sheet: &Sheet) -> Result<f64> {
    match number(stated.text) {
        Some(maximum) if maximum > 0.0 => Ok(maximum),
        _ => bail!(
            "line {} gives `{}` as the maximum; it must be a number above 0",
            sheet.line(stated.row),
            inert(stated.text)
        ),
    }
}

/// The one that the sheet's marks or maxima have, or else the one that goes with its separator.
fn decimal_mark(sheet: &Sheet, columns: &[MarkColumn], maxima: &[StatedMaximum]) -> char {
    for row in 0..sheet.rows.len() {
        for column in columns {
            if let Some(mark) = decimal_mark_in(sheet.cell(row, column.index)) {
                return mark;
            }
        }
    }
    for maximum in maxima {
        if let Some(mark) = decimal_mark_in(maximum.text) {
            return mark;
        }
    }
    if sheet.separator == Some(';') {
        ','
    } else {
        '.'
    }
}
