//! Reads a roster: a sheet with headings, or a plain list of names.

use std::path::Path;

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::{class::sheet::Sheet, text::fold_name};

// Headings as `fold_name` gives them, in order of preference.
const FULL_NAME: &[&str] = &[
    "name",
    "fullname",
    "student",
    "studentname",
    "naam",
    "volledigenaam",
    "leerling",
    "cursist",
];
const FIRST_NAME: &[&str] = &["firstname", "givenname", "first", "voornaam", "roepnaam"];
const INFIX: &[&str] = &["tussenvoegsel", "tussenvoegsels", "voorvoegsel"];
const LAST_NAME: &[&str] = &[
    "lastname",
    "surname",
    "familyname",
    "last",
    "achternaam",
    "familienaam",
];
const ID: &[&str] = &[
    "id",
    "identifier",
    "identificatie",
    "studentid",
    "userid",
    "orgdefinedid",
    "idnumber",
    "idnummer",
    "studentnumber",
    "studentnummer",
    "leerlingnummer",
    "stamnummer",
    "username",
    "gebruikersnaam",
    "login",
    "sisloginid",
];
const GROUP: &[&str] = &[
    "team",
    "teamname",
    "teamnaam",
    "group",
    "groupname",
    "groep",
    "groepsnaam",
];

/// The headings may lie below a title, within this many rows.
const ROWS_SEARCHED_FOR_HEADINGS: usize = 10;
/// Canvas's sheet has these two among its students.
const NOT_STUDENTS: [&str; 2] = ["pointspossible", "teststudent"];
/// What Moodle and Brightspace put before an id.
const ID_PREFIXES: [&str; 3] = ["Participant", "Deelnemer", "#"];

/// A student as the roster lists them.
pub(crate) struct Entry {
    /// The first name comes first. In a roster without names, this is an id.
    pub(crate) name: String,
    pub(crate) ids: Vec<String>,
    /// The team that hands in together.
    #[allow(dead_code)]
    pub(crate) group: Option<String>,
}

pub(crate) fn read(path: &Path) -> Result<Vec<Entry>> {
    let mut rows = Sheet::read(path)?.rows;
    rows.retain(|row| !is_decoration(&row.concat()));
    let entries = entries(&rows);
    ensure!(
        !entries.is_empty(),
        "{} lists no students; write one name on each line",
        path.display()
    );
    Ok(entries)
}

/// A ruled line, or the fence around a list that was pasted from a chat.
fn is_decoration(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) || line.trim_start().starts_with("```")
}

fn entries(rows: &[Vec<String>]) -> Vec<Entry> {
    for (index, row) in rows.iter().enumerate().take(ROWS_SEARCHED_FOR_HEADINGS) {
        if has_headings(row) {
            let columns = Columns::under(row);
            let below = &rows[index + 1..];
            return below.iter().filter_map(|row| columns.entry(row)).collect();
        }
    }
    rows.iter().filter_map(|row| bare_entry(row)).collect()
}

fn has_headings(row: &[String]) -> bool {
    [FULL_NAME, FIRST_NAME, LAST_NAME, ID]
        .iter()
        .any(|headings| column_headed(row, headings).is_some())
}

fn column_headed(row: &[String], headings: &[&str]) -> Option<usize> {
    columns_headed(row, headings).first().copied()
}

/// In the order of `headings`.
fn columns_headed(row: &[String], headings: &[&str]) -> Vec<usize> {
    let mut columns = Vec::new();
    for heading in headings {
        columns.extend(row.iter().position(|cell| fold_name(cell) == *heading));
    }
    columns
}

/// Where a roster with headings has its names and ids.
struct Columns {
    /// The parts of the name, in the order in which they are spoken.
    name: Vec<usize>,
    ids: Vec<usize>,
    group: Option<usize>,
    is_single: bool,
}

impl Columns {
    fn under(headings: &[String]) -> Self {
        let full = column_headed(headings, FULL_NAME);
        let last = column_headed(headings, LAST_NAME);
        let mut name = Vec::new();
        if let Some(first) = column_headed(headings, FIRST_NAME) {
            name.push(first);
            name.extend(column_headed(headings, INFIX));
            // Beside `Voornaam`, `Naam` is the surname.
            name.extend(last.or(full));
        } else {
            name.extend(full.or(last));
        }
        Self {
            name,
            ids: columns_headed(headings, ID),
            group: column_headed(headings, GROUP),
            is_single: headings.len() == 1,
        }
    }

    fn entry(&self, row: &[String]) -> Option<Entry> {
        let ids = plain_ids(&filled_cells(row, &self.ids));
        let mut name = first_name_first(&self.written_name(row));
        if name.is_empty() {
            name = ids.first()?.clone();
        }
        if NOT_STUDENTS.contains(&fold_name(&name).as_str()) {
            return None;
        }
        let group = filled_cells(row, self.group.as_slice())
            .pop()
            .map(str::to_owned);
        Some(Entry { name, ids, group })
    }

    fn written_name(&self, row: &[String]) -> String {
        // A list with one column has no quotes around `Example, Ada`.
        if self.is_single {
            return row.join(",");
        }
        let parts = filled_cells(row, &self.name);
        // What looked like the surname may be the whole name.
        if let [first, .., last] = parts[..]
            && last.starts_with(&format!("{first} "))
        {
            return last.to_owned();
        }
        parts.join(" ")
    }
}

/// The trimmed cells in these columns, without the empty ones.
fn filled_cells<'a>(row: &'a [String], columns: &[usize]) -> Vec<&'a str> {
    let mut cells = Vec::new();
    for &column in columns {
        if let Some(cell) = row.get(column)
            && !cell.trim().is_empty()
        {
            cells.push(cell.trim());
        }
    }
    cells
}

/// A row without headings: a name, perhaps as `Last, First`, and perhaps a number or an address.
fn bare_entry(row: &[String]) -> Option<Entry> {
    let mut ids = Vec::new();
    let mut names = Vec::new();
    for cell in row {
        let cell = cell.trim();
        if looks_like_id(cell) {
            ids.push(cell);
        } else if !cell.is_empty() {
            names.push(cell);
        }
    }
    if names.is_empty() {
        return Some(Entry {
            name: ids.first()?.to_string(),
            ids: Vec::new(),
            group: None,
        });
    }
    Some(Entry {
        name: first_name_first(&names.join(",")),
        ids: plain_ids(&ids),
        group: None,
    })
}

fn looks_like_id(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit() || c == '@') && !cell.contains(' ')
}

fn plain_ids(cells: &[&str]) -> Vec<String> {
    let mut ids = Vec::new();
    for cell in cells {
        let stripped = ID_PREFIXES
            .iter()
            .find_map(|start| cell.strip_prefix(start));
        ids.push(stripped.unwrap_or(cell).trim().to_owned());
    }
    ids
}

/// `Example,  Ada` becomes `Ada Example`.
fn first_name_first(name: &str) -> String {
    let turned = match name.split_once(',') {
        Some((last, first)) => format!("{first} {last}"),
        None => name.to_owned(),
    };
    let words: Vec<_> = turned.split_whitespace().collect();
    words.join(" ").nfc().collect()
}
