//! Reads a roster: a sheet with headings, or a plain list of names.
//!
//! A line that is surely no student is skipped. One that may be either is an error, since an
//! invented student would get a zero.

mod bare;
mod headed;
mod headings;
mod line;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Result, ensure};

use self::line::{Doubt, Line};
pub(crate) use self::{headed::Listed, line::Entry};
use crate::{
    class::{errors::unreadable, sheet::Sheet},
    disk::read_small,
    messages::message,
    text::{inert, shorten},
};

const MOST_CHARACTERS_QUOTED: usize = 60;

pub(crate) fn read(path: &Path) -> Result<Vec<Entry>> {
    let name = path.display().to_string();
    let read = || entries(&Sheet::parse(&read_small(path)?)?);
    let entries = read().map_err(|why| unreadable(&name, why))?;
    ensure!(!entries.is_empty(), message!("list-no-students", name));
    Ok(entries)
}

/// A list of students below headings.
pub(crate) struct Table {
    pub(crate) heading_row: usize,
    /// The columns that say nothing about who a student is.
    pub(crate) free_columns: Vec<usize>,
    pub(crate) students: Vec<Listed>,
}

/// `None` if no line heads names or ids.
pub(crate) fn table(sheet: &Sheet) -> Result<Option<Table>> {
    let lines = Line::all_in(sheet);
    let Some(start) = headed::start(&lines) else {
        return Ok(None);
    };
    Ok(Some(Table {
        heading_row: lines[start.index].row,
        free_columns: start.headings.free.clone(),
        students: headed::entries(&lines, start).map_err(|doubt| refusal(&doubt, sheet))?,
    }))
}

fn entries(sheet: &Sheet) -> Result<Vec<Entry>> {
    match table(sheet)? {
        Some(table) => Ok(table.students.into_iter().map(|it| it.entry).collect()),
        None => bare::entries(&Line::all_in(sheet)).map_err(|doubt| refusal(&doubt, sheet)),
    }
}

fn refusal(doubt: &Doubt, sheet: &Sheet) -> anyhow::Error {
    let cells = sheet.rows[doubt.row].join(&sheet.separator.unwrap_or(',').to_string());
    let text = shorten(
        cells.trim_matches([' ', '\t', ',', ';']),
        MOST_CHARACTERS_QUOTED,
    );
    let (line, cause) = (sheet.line(doubt.row), doubt.cause.message());
    message!("list-line", line, text = inert(&text), cause).into()
}
