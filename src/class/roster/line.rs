//! A line of a roster, and what it turns out to be: a student or a doubt.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::{
    class::sheet::{Sheet, comparable_id, ungarbled},
    messages::{Message, message},
};

/// What Moodle, Brightspace and Excel put before an id.
const ID_PREFIXES: [&str; 4] = ["Participant", "Deelnemer", "#", "'"];

/// What comes before an item of a list: `1.`, `2)`, `3 -`, `4 ` or a bullet.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x) ^\s*
        ( \(?\d{1,5}[.):]\s* | \d{1,3}\s+([-–]\s+)? | ([-–•·]|\*\s)\s*(\[.\])? )
        (?<item>\D.*)$";
    Regex::new(pattern).expect("the pattern is valid")
});

/// A student as the roster lists them.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// The first name comes first. In a roster without names, this is an id.
    pub(crate) name: String,
    pub(crate) ids: Vec<String>,
    /// The team that hands in together.
    pub(crate) group: Option<String>,
}

/// A row of the sheet that cannot be read without guessing.
pub(super) struct Doubt {
    pub(super) row: usize,
    pub(super) cause: Cause,
}

pub(super) enum Cause {
    MayBeTitle,
    NoName,
    SeveralNames,
    NoNameHeading,
    HeadingsAmongStudents,
    DestroyedId,
}

impl Cause {
    /// It continues "line 3 (`…`)".
    pub(super) fn message(&self) -> Message {
        match self {
            Self::MayBeTitle => message!("list-line-may-be-title"),
            Self::NoName => message!("list-line-no-name"),
            Self::SeveralNames => message!("list-line-several-names"),
            Self::NoNameHeading => message!("list-line-no-name-heading"),
            Self::HeadingsAmongStudents => message!("list-line-late-headings"),
            Self::DestroyedId => message!("list-line-destroyed-id"),
        }
    }
}

/// A row that holds some text.
pub(super) struct Line {
    pub(super) row: usize,
    /// Not trimmed.
    pub(super) cells: Vec<String>,
    pub(super) follows_blank: bool,
}

impl Line {
    pub(super) fn all_in(sheet: &Sheet) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut follows_blank = false;
        for (row, cells) in sheet.rows.iter().enumerate() {
            let text = cells.concat();
            if !is_decoration(&text) && !is_comment(&cells[0]) {
                let cells = cells.iter().map(|cell| ungarbled(cell)).collect();
                lines.push(Self {
                    row,
                    cells,
                    follows_blank,
                });
            }
            follows_blank = text.trim().is_empty();
        }
        lines
    }

    /// Trimmed, and empty where the line is too short.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// Trimmed.
    pub(super) fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(|cell| cell.trim())
            .filter(|cell| !cell.is_empty())
    }

    pub(super) fn doubt(&self, cause: Cause) -> Doubt {
        Doubt {
            row: self.row,
            cause,
        }
    }
}

/// A ruled line, or the fence around a list that was pasted from a chat.
fn is_decoration(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) || text.trim_start().starts_with("```")
}

/// `# Class 5B`, but neither the id `#12` nor the heading `#`.
fn is_comment(first_cell: &str) -> bool {
    let text = first_cell.trim();
    text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
}

/// What follows the number or bullet of a list, if the text starts with one.
pub(super) fn after_marker(text: &str) -> Option<&str> {
    let item = MARKER.captures(text)?.name("item")?.as_str();
    item.contains(char::is_alphabetic).then_some(item.trim())
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// `None` if the cell is empty or Excel has destroyed the id.
pub(super) fn plain_id(cell: &str) -> Option<String> {
    let stripped = ID_PREFIXES
        .iter()
        .find_map(|start| cell.strip_prefix(start));
    let id = stripped.unwrap_or(cell).trim();
    let is_usable = !comparable_id(cell).is_empty() && id.contains(char::is_alphanumeric);
    is_usable.then(|| id.to_owned())
}

/// `Example,  Ada` becomes `Ada Example`.
pub(super) fn first_name_first(name: &str) -> String {
    let name = name.trim_matches([',', ';', ' ', '*']);
    let turned = match name.split_once(',') {
        Some((last, first)) => format!("{first} {last}"),
        None => name.to_owned(),
    };
    let words: Vec<_> = turned.split_whitespace().collect();
    words.join(" ").nfc().collect()
}
