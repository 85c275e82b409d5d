//! Splits CSV into cells. CSV libraries do not tell where in the file a cell lies.

use std::{collections::BTreeMap, ops::Range};

use anyhow::{Result, bail};

use crate::messages::message;

/// In order of preference: a comma is the likeliest to be part of a name or a number, and a bar
/// only divides a table that was pasted from a chat.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// The longest first.
const LINE_ENDS: [&str; 4] = ["\r\r\n", "\r\n", "\n", "\r"];

/// An empty cell takes one byte in a file, and many in memory.
pub(super) const MOST_CELLS: usize = 2_000_000;
pub(super) const TOO_MANY_CELLS: &str =
    "it has more than 2,000,000 cells, empty ones included; copy the students to a new file";

/// Where a cell lies in the text, with its quotes.
pub(super) type Span = Range<usize>;

/// The one that a first line such as Excel's `sep=;` names.
pub(super) fn declared_separator(text: &str) -> Option<char> {
    let line = first_line(text).trim_start_matches('"').to_lowercase();
    line.strip_prefix("sep=")?.chars().next()
}

fn first_line(text: &str) -> &str {
    text.split(['\r', '\n']).next().unwrap_or_default()
}

pub(super) fn start_of_second_line(text: &str) -> usize {
    let end = first_line(text).len();
    end + line_end_length(&text[end..])
}

/// The one that gives the most rows of equal width.
pub(super) fn likeliest_separator(text: &str) -> Option<char> {
    let mut likeliest = None;
    let mut most_rows = 0;
    for separator in SEPARATORS {
        if let Some(rows) = rows_of_equal_width(text, separator)
            && rows > most_rows
        {
            likeliest = Some(separator);
            most_rows = rows;
        }
    }
    likeliest
}

/// How many rows have the commonest width. `None` if the separator divides fewer than half.
fn rows_of_equal_width(text: &str, separator: char) -> Option<usize> {
    let rows = match split(text, 0, Some(separator)) {
        Ok(rows) => rows,
        // A stray quote is reported later, with its line.
        Err(_) => split(&text.replace('"', ""), 0, Some(separator)).ok()?,
    };
    let mut rows_by_width = BTreeMap::new();
    for row in rows {
        let is_blank = row.iter().all(Span::is_empty);
        if !is_blank {
            *rows_by_width.entry(row.len()).or_insert(0) += 1;
        }
    }
    let undivided = rows_by_width.remove(&1).unwrap_or(0);
    let divided: usize = rows_by_width.values().sum();
    if divided < undivided {
        return None;
    }
    rows_by_width.into_values().max()
}

/// The rows from `start` on. Each has at least one cell.
pub(super) fn split(text: &str, start: usize, separator: Option<char>) -> Result<Vec<Vec<Span>>> {
    let mut rows = Vec::new();
    let mut row = Vec::new();
    let mut position = start;
    // A separator at the very end is followed by one more, empty cell.
    while position < text.len() || !row.is_empty() {
        let end = end_of_cell(text, position, separator)?;
        row.push(position..end);
        if let Some(separator) = separator
            && text[end..].starts_with(separator)
        {
            position = end + separator.len_utf8();
        } else {
            position = end + line_end_length(&text[end..]);
            rows.push(std::mem::take(&mut row));
        }
    }
    Ok(rows)
}

fn end_of_cell(text: &str, start: usize, separator: Option<char>) -> Result<usize> {
    let mut rest = &text[start..];
    // A doubled quote closes the cell and opens it again.
    while let Some(opened) = rest.strip_prefix('"') {
        let Some((_inside, after)) = opened.split_once('"') else {
            bail!(message!("list-open-quote", line = line_at(text, start)));
        };
        rest = after;
    }
    let after_quotes = text.len() - rest.len();
    let ends_cell = |c| Some(c) == separator || c == '\r' || c == '\n';
    Ok(after_quotes + rest.find(ends_cell).unwrap_or(rest.len()))
}

/// Of the line end that the text starts with, if any.
fn line_end_length(text: &str) -> usize {
    let line_end = LINE_ENDS.into_iter().find(|end| text.starts_with(end));
    line_end.map_or(0, str::len)
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    let line_end = if before.contains('\n') { '\n' } else { '\r' };
    1 + before.matches(line_end).count()
}

pub(super) fn cells(text: &str, row: &[Span]) -> Vec<String> {
    row.iter()
        .map(|span| unquoted(&text[span.clone()]))
        .collect()
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

pub(super) fn unquoted(cell: &str) -> String {
    if let Some(opened) = cell.trim_start().strip_prefix('"')
        && let Some((inside, after)) = opened.rsplit_once('"')
    {
        return inside.replace("\"\"", "\"") + after;
    }
    cell.to_owned()
}

/// A text as a cell, in quotes if it needs them.
pub(super) fn written(text: &str, separator: char) -> String {
    if text.contains([separator, '"', '\r', '\n']) {
        quoted(text)
    } else {
        text.to_owned()
    }
}
