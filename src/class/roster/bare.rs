//! Reads a roster without headings, in which only its shape tells a title from a student.

use std::{collections::HashMap, sync::LazyLock};

use regex_lite::Regex;

use super::line::{Cause, Doubt, Entry, Line, after_marker, first_name_first, has_digit, plain_id};
use crate::class::sheet::{is_label, is_summary};

/// A word with fewer digits, beside a name, may be a year or a class.
const FEWEST_DIGITS_IN_AN_ID: usize = 5;
/// Canvas lists it among the students.
const TEST_STUDENT: &str = "Test Student";

/// A class such as `5B` or `H4a`, a date, or a mark.
static NOT_AN_ID: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i)^(\d[a-z]{1,4}\d?|[a-z]\d[a-z]|\d+([-/]\d+){2}|\d{1,2}[.,][1-9]\d?)$";
    Regex::new(pattern).expect("the pattern is valid")
});

/// A line, taken apart.
struct Item<'a> {
    line: &'a Line,
    /// The cells that hold a name or a part of it.
    texts: Vec<String>,
    /// The cells and words that hold a number or an address.
    codes: Vec<&'a str>,
    /// It has the number or bullet of a list.
    has_marker: bool,
}

impl<'a> Item<'a> {
    fn of(line: &'a Line) -> Self {
        let mut item = Self {
            line,
            texts: Vec::new(),
            codes: Vec::new(),
            has_marker: false,
        };
        for (index, mut cell) in line.filled_cells().enumerate() {
            if index == 0
                && let Some(rest) = after_marker(cell)
            {
                item.has_marker = true;
                cell = rest;
            }
            item.add(cell);
        }
        item
    }

    fn add(&mut self, cell: &'a str) {
        if (has_digit(cell) || cell.contains('@')) && !cell.contains(' ') {
            self.codes.push(cell);
            return;
        }
        let mut words = Vec::new();
        for word in cell.split_whitespace() {
            if is_id_beside_name(word) {
                self.codes
                    .push(word.trim_matches(['(', ')', '<', '>', ',']));
            } else {
                words.push(word);
            }
        }
        let text = words.join(" ");
        if text.contains(char::is_alphanumeric) {
            self.texts.push(text.trim_matches([' ', '-']).to_owned());
        }
    }

    fn is_label(&self) -> bool {
        let text = self.texts.join(" ");
        let has_long_id = self.codes.iter().any(|code| is_id_beside_name(code));
        is_summary(&text) || (is_label(&text) && !has_long_id) || self.name() == TEST_STUDENT
    }

    fn name(&self) -> String {
        first_name_first(&self.texts.join(","))
    }

    fn has_full_name(&self) -> bool {
        self.name().contains(' ')
    }

    /// A name has no colon, and no digit but the one in `Jan Jansen 2`.
    fn is_odd(&self, is_first: bool) -> bool {
        let name = self.name();
        let name = match name.rsplit_once(' ') {
            Some((start, last)) if !is_first && last.len() == 1 => start,
            _ => &name,
        };
        has_digit(name) || name.contains(':')
    }

    fn entry(&self) -> Result<Entry, Doubt> {
        let mut name = self.name();
        if self
            .texts
            .join(",")
            .trim_end_matches(',')
            .matches([',', ';', '\t'])
            .count()
            > 1
        {
            return Err(self.line.doubt(Cause::SeveralNames));
        }
        let mut ids = Vec::new();
        if name.is_empty() {
            let id = self.codes.first().copied().and_then(plain_id);
            name = id.ok_or_else(|| self.line.doubt(Cause::DestroyedId))?;
        } else {
            let codes = self.codes.iter().filter(|code| !NOT_AN_ID.is_match(code));
            ids.extend(codes.copied().filter_map(plain_id));
        }
        Ok(Entry {
            name,
            ids,
            group: None,
        })
    }
}

fn is_id_beside_name(word: &str) -> bool {
    let digits = word.chars().filter(char::is_ascii_digit).count();
    word.contains('@') || (digits >= FEWEST_DIGITS_IN_AN_ID && !word.contains(['-', '/', ':']))
}

pub(super) fn entries(lines: &[Line]) -> Result<Vec<Entry>, Doubt> {
    let mut items: Vec<_> = lines.iter().map(Item::of).collect();
    // A roster may list nothing but `Team 1`, `Team 2` and so on.
    if items.len() == 1 || !items.iter().all(Item::is_label) {
        items.retain(|item| !item.is_label());
    }
    take_row_numbers(&mut items);
    drop_title_of_marked_list(&mut items);
    if let Some(item) = stranger(&items) {
        return Err(item.line.doubt(Cause::MayBeTitle));
    }
    if items.len() > 1 && items.iter().all(has_text_beside_name) {
        return Err(items[0].line.doubt(Cause::SeveralNames));
    }
    let mut entries = items
        .iter()
        .map(Item::entry)
        .collect::<Result<Vec<_>, _>>()?;
    drop_shared_ids(&mut entries);
    Ok(entries)
}

/// A first column that counts 1, 2, 3 holds no ids: they would be those of other students.
fn take_row_numbers(items: &mut [Item]) {
    let mut numbered = Vec::new();
    let mut previous = 0;
    for item in items {
        let first = item.line.filled_cells().next().unwrap_or_default();
        let Ok(number) = first.trim_end_matches(['.', ')']).parse::<usize>() else {
            continue;
        };
        let counts_on = number == previous + 1 || number == 1;
        if !counts_on || item.codes.is_empty() || item.line.filled_cells().count() == 1 {
            return;
        }
        previous = number;
        numbered.push(item);
    }
    if previous > 1 {
        for item in numbered {
            item.codes.remove(0);
            item.has_marker = true;
        }
    }
}

/// What stands above a list with numbers or bullets is its title.
fn drop_title_of_marked_list(items: &mut Vec<Item>) {
    if let Some(first) = items.iter().position(|item| item.has_marker)
        && is_mostly(items, |item| item.has_marker)
    {
        items.drain(..first);
    }
}

fn is_mostly(items: &[Item], fits: impl Fn(&Item) -> bool) -> bool {
    items.iter().filter(|item| fits(item)).count() * 2 > items.len()
}

/// The first item that does not have the shape of the others.
fn stranger<'a>(items: &'a [Item<'a>]) -> Option<&'a Item<'a>> {
    let is_marked_list = is_mostly(items, |item| item.has_marker);
    let has_odd_names = is_mostly(items, |item| item.is_odd(true));
    let has_full_names = is_mostly(items, |item| item.has_full_name());
    let has_names = is_mostly(items, |item| !item.texts.is_empty());
    for (index, item) in items.iter().enumerate() {
        let is_lone_code = item.texts.is_empty() && !item.codes.concat().contains('@');
        // Among user names, `bob99` is one too.
        let may_be_user_name = !has_full_names
            && item
                .codes
                .iter()
                .all(|code| code.starts_with(char::is_alphabetic));
        if item.has_marker != is_marked_list
            || (item.is_odd(index == 0) && !has_odd_names)
            || (is_lone_code && has_names && !may_be_user_name)
        {
            return Some(item);
        }
    }
    items.first().filter(|_| starts_with_title(items))
}

fn starts_with_title(items: &[Item]) -> bool {
    let [first, second, third, ..] = items else {
        return false;
    };
    let rest = &items[1..];
    let stands_apart = second.line.follows_blank && !third.line.follows_blank;
    let lacks_id = first.codes.is_empty()
        && rest.iter().all(|item| !item.codes.is_empty())
        && (first.has_full_name() || !second.texts.is_empty());
    let lacks_column = first.texts.len() == 1 && rest.iter().all(has_own_columns);
    !first.has_marker && (stands_apart || lacks_id || lacks_column)
}

/// `Example;Ada`, as opposed to `Example, Ada`.
fn has_own_columns(item: &Item) -> bool {
    item.texts.len() > 1 && !item.line.cells.iter().any(|cell| cell.starts_with(' '))
}

/// `Ada Example;Red`, in which the second cell is no part of the name.
fn has_text_beside_name(item: &Item) -> bool {
    has_own_columns(item) && item.texts[0].contains(' ')
}

/// What students with different names have in common is their class, or a year.
fn drop_shared_ids(entries: &mut [Entry]) {
    let mut sole_owners: HashMap<String, Option<String>> = HashMap::new();
    for entry in entries.iter() {
        for id in &entry.ids {
            let owner = sole_owners
                .entry(id.clone())
                .or_insert(Some(entry.name.clone()));
            owner.take_if(|name| *name != entry.name);
        }
    }
    for entry in entries {
        entry.ids.retain(|id| sole_owners[id].is_some());
    }
}
