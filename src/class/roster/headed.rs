//! Reads the students below a roster's headings.

use std::collections::HashSet;

use super::{
    headings::{Headings, is_heading},
    line::{Cause, Doubt, Entry, Line, after_marker, first_name_first, has_digit, plain_id},
};
use crate::{
    class::sheet::{is_label, is_summary, is_team},
    text::fold_name,
};

/// Canvas's sheet has these among its students.
const NOT_STUDENTS: [&str; 3] = ["pointspossible", "mogelijkepunten", "teststudent"];
/// A title such as `Name: Ms Smith` looks like headings, if better ones lie this close below it.
const MOST_LINES_IN_A_TITLE: usize = 4;
/// So many names in a row are no title.
const FEWEST_NAMES_IN_A_LIST: usize = 3;
/// A number of at most this length, alone on its line, may be a count.
const MOST_DIGITS_IN_A_COUNT: usize = 3;
const DIGITS_IN_A_YEAR: usize = 4;

/// The first headings, and which of the lines has them.
pub(super) struct Start {
    pub(super) index: usize,
    pub(super) headings: Headings,
}

/// A student, and where the sheet lists them.
pub(crate) struct Listed {
    pub(crate) entry: Entry,
    pub(crate) row: usize,
    /// The nearest headings above them.
    pub(crate) heading_row: usize,
    /// Their cells are not all under the headings that they belong to.
    pub(crate) is_shifted: bool,
}

pub(super) fn start(lines: &[Line]) -> Option<Start> {
    let start_at = |index| {
        Some(Start {
            index,
            headings: Headings::of(lines.get(index)?)?,
        })
    };
    let first = (0..lines.len()).find_map(start_at)?;
    if first.headings.known == 1 {
        let nearby = (1..=MOST_LINES_IN_A_TITLE).map(|distance| first.index + distance);
        for later in nearby.filter_map(start_at) {
            if later.headings.known > 1 && later.headings.unknown.len() <= later.headings.known {
                return Some(later);
            }
        }
    }
    Some(first)
}

pub(super) fn entries(lines: &[Line], start: Start) -> Result<Vec<Listed>, Doubt> {
    let Start {
        index,
        mut headings,
    } = start;
    let below = &lines[index + 1..];
    if has_students_above(&lines[..=index], &headings) {
        return Err(lines[index].doubt(Cause::HeadingsAmongStudents));
    }
    if headings.name.is_empty() && headings.unknown.iter().any(|&at| holds_names(below, at)) {
        return Err(lines[index].doubt(Cause::NoNameHeading));
    }
    let mut entries = Vec::new();
    let mut labels = Vec::new();
    let mut odd_lines = Vec::new();
    let mut heading_row = lines[index].row;
    for line in below {
        if let Some(repeated) = headings_again(line, &headings) {
            headings = repeated;
            heading_row = line.row;
            continue;
        }
        let Some(entry) = entry(line, &headings)? else {
            continue;
        };
        let listed = Listed {
            entry,
            row: line.row,
            heading_row,
            is_shifted: is_shifted(line, &headings),
        };
        let entry = &listed.entry;
        let has_own_id = entry.ids.iter().any(|id| *id != entry.name);
        if !has_own_id && (is_label(&entry.name) || is_heading(&entry.name)) {
            labels.push(listed);
            continue;
        }
        if !has_own_id && is_odd(&entry.name, &headings) {
            odd_lines.push(line);
        }
        entries.push(listed);
    }
    // If most are odd, that is how this roster names its students.
    if let Some(line) = odd_lines.first()
        && odd_lines.len() * 2 <= entries.len()
    {
        return Err(line.doubt(Cause::NoName));
    }
    // A roster may list nothing but `Team 1`, `Team 2` and so on.
    if entries.is_empty() && labels.len() > 1 {
        return Ok(labels);
    }
    Ok(entries)
}

fn is_shifted(line: &Line, headings: &Headings) -> bool {
    let mut surplus = headings.width..line.cells.len();
    surplus.any(|at| !line.cell(at).is_empty()) || with_name_rejoined(line, headings).is_some()
}

/// Sorting in Excel can put the headings, the last of these lines, among the students.
fn has_students_above(lines: &[Line], headings: &Headings) -> bool {
    let Some([above @ .., last]) = lines.last_chunk::<{ FEWEST_NAMES_IN_A_LIST + 1 }>() else {
        return false;
    };
    let is_student = |line: &Line| {
        let has_id = headings
            .ids
            .iter()
            .any(|&column| !line.cell(column).is_empty());
        is_name(&written_name(line, headings)) && (has_id || headings.ids.is_empty())
    };
    !last.follows_blank && above.iter().all(is_student)
}

fn is_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !has_digit(text)
        && !text.contains([':', '@'])
        && !is_label(text)
}

/// Whether most lines have a name of their own in this column.
fn holds_names(lines: &[Line], column: usize) -> bool {
    let cells = lines.iter().map(|line| line.cell(column));
    let names: HashSet<_> = cells.filter(|cell| is_name(cell)).collect();
    names.len() * 2 > lines.len()
}

/// The headings of a next page, or of a second list with its columns in another order.
fn headings_again(line: &Line, current: &Headings) -> Option<Headings> {
    // A student may have `Student` in a column of roles, but not as a name.
    let &key_column = current.name.first().or(current.ids.first())?;
    if !is_heading(line.cell(key_column)) {
        return None;
    }
    Headings::of(line).filter(|again| again.known >= current.known.min(2))
}

fn entry(line: &Line, headings: &Headings) -> Result<Option<Entry>, Doubt> {
    let mended = with_name_rejoined(line, headings);
    let line = mended.as_ref().unwrap_or(line);
    let mut name = first_name_first(&written_name(line, headings));
    let sums_up = is_summary(&name) || line.filled_cells().next().is_some_and(is_summary);
    if sums_up || NOT_STUDENTS.contains(&fold_name(&name).as_str()) {
        return Ok(None);
    }
    let id_cells = filled_cells(line, &headings.ids);
    let ids: Vec<_> = id_cells.iter().copied().filter_map(plain_id).collect();
    if name.is_empty() {
        match ids.first() {
            Some(id) => name.clone_from(id),
            None if id_cells.is_empty() => return Ok(None),
            None => return Err(line.doubt(Cause::DestroyedId)),
        }
    }
    let group = headings.group.map(|column| line.cell(column));
    let group = group.filter(|group| is_team(group)).map(str::to_owned);
    Ok(Some(Entry { name, ids, group }))
}

/// `Example, Ada` without its quotes takes two cells, and shifts the rest.
fn with_name_rejoined(line: &Line, headings: &Headings) -> Option<Line> {
    let [column] = headings.name[..] else {
        return None;
    };
    let is_split = line.cells.len() > headings.width
        && (headings.width == 1 || line.cells[column + 1].starts_with(' '));
    if !is_split {
        return None;
    }
    let mut cells = line.cells.clone();
    let first_name = cells.remove(column + 1);
    cells[column] += &format!(",{first_name}");
    Some(Line { cells, ..*line })
}

fn written_name(line: &Line, headings: &Headings) -> String {
    let parts = filled_cells(line, &headings.name);
    let name = match parts[..] {
        // What looked like a part may be the whole name.
        [first, .., last] if last.starts_with(&format!("{first} ")) => last.to_owned(),
        [first, .., last] if is_whole_name(first, last) => first.to_owned(),
        _ => parts.join(" "),
    };
    after_marker(&name).unwrap_or(&name).to_owned()
}

fn is_whole_name(name: &str, surname: &str) -> bool {
    name.ends_with(&format!(" {surname}")) || name.starts_with(&format!("{surname},"))
}

/// The trimmed cells in these columns, without the empty ones.
fn filled_cells<'a>(line: &'a Line, columns: &[usize]) -> Vec<&'a str> {
    let cells = columns.iter().map(|&column| line.cell(column));
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// A note, a date or a count, rather than a name or an id.
fn is_odd(name: &str, headings: &Headings) -> bool {
    let digits = name.chars().filter(char::is_ascii_digit).count();
    let is_count = digits == name.len() && digits <= MOST_DIGITS_IN_A_COUNT;
    let has_date = digits >= DIGITS_IN_A_YEAR && name.contains([' ', '-', '/']);
    name.contains(':') || has_date || (is_count && !headings.name.is_empty())
}
