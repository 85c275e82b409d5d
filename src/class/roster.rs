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

use anyhow::{Context, Result, anyhow, ensure};

pub(crate) use self::line::Entry;
use self::line::Line;
use crate::{
    class::sheet::Sheet,
    text::{inert, shorten},
};

const MOST_CHARACTERS_QUOTED: usize = 60;

pub(crate) fn read(path: &Path) -> Result<Vec<Entry>> {
    let entries =
        entries(&Sheet::read(path)?).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        !entries.is_empty(),
        "{} lists no students; write one name on each line",
        path.display()
    );
    Ok(entries)
}

fn entries(sheet: &Sheet) -> Result<Vec<Entry>> {
    let lines = Line::all_in(sheet);
    let entries = match headed::start(&lines) {
        Some(start) => headed::entries(&lines, start),
        None => bare::entries(&lines),
    };
    entries.map_err(|doubt| {
        let cells = sheet.rows[doubt.row].join(&sheet.separator.unwrap_or(',').to_string());
        let text = shorten(
            cells.trim_matches([' ', '\t', ',', ';']),
            MOST_CHARACTERS_QUOTED,
        );
        anyhow!(
            "line {} (`{}`) {}",
            sheet.line(doubt.row),
            inert(&text),
            doubt.cause
        )
    })
}
