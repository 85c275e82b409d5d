//! Fills in a copy of the grade sheet that a teacher downloaded from Moodle, Canvas or Brightspace.

mod layout;
mod matching;

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, bail, ensure};

use self::{
    layout::{Item, Layout, Person, Platform},
    matching::{Match, is_stranger, match_up},
};
use super::{Grades, rounded, sheet::Sheet};
use crate::{
    course::Verdict,
    text::{fold_name, inert},
};

pub(crate) struct Gradebook {
    sheet: Sheet,
    platform: Platform,
    item: Item,
    people: Vec<Person>,
    /// One for each person.
    maxima: Vec<Option<f64>>,
    decimal_mark: &'static str,
}

pub(crate) struct Filled {
    pub(crate) bytes: Vec<u8>,
    pub(crate) platform: Platform,
    pub(crate) column: String,
    pub(crate) marks: usize,
    /// The sheet's maximum, if it has one for everybody.
    pub(crate) maximum: Option<f64>,
    /// Whom each remark is about.
    pub(crate) remarks: BTreeMap<Remark, Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remark {
    NoMaximum,
    NoRow,
    AmbiguousRow,
    NoStudent,
    NoTotal,
    NothingHandedIn,
    HoldsText,
    OtherId,
    OtherName,
    Replaced,
}

impl Gradebook {
    /// Of several columns it takes `column`, else the one that has one of the exercise's `names`.
    pub(crate) fn read(path: &Path, column: Option<&str>, names: &[&str]) -> Result<Self> {
        Self::of(Sheet::read(path)?, column, names).with_context(|| format!("cannot fill in {}", path.display()))
    }

    fn of(sheet: Sheet, column: Option<&str>, names: &[&str]) -> Result<Self> {
        let layout = Layout::of(&sheet)?;
        let items = layout.items(&sheet)?;
        let item = choose(&items, column, names)?.clone();
        let people = layout.people(&sheet);
        ensure!(!people.is_empty(), "it has headings but no students; download it again, for the whole class");
        let stated: Vec<_> = people.iter().map(|person| layout.maximum(&sheet, person.row, item.column)).collect();
        let maximum = |(row, text): (usize, &str)| {
            number(text).filter(|&maximum| maximum > 0.0).with_context(|| {
                let (line, text) = (sheet.line(row), inert(text));
                format!("line {line} gives `{text}` as the maximum; it must be a number above 0")
            })
        };
        let maxima = stated.iter().map(|stated| stated.map(maximum).transpose()).collect::<Result<_>>()?;

        let marks = (0..sheet.rows.len()).flat_map(|row| items.iter().map(move |item| (row, item.column)));
        let written = marks.map(|(row, column)| sheet.cell(row, column)).chain(stated.iter().flatten().map(|it| it.1));
        let shown = written.filter(|text| number(text).is_some()).find_map(decimal_mark);
        let decimal_mark = shown.unwrap_or(if sheet.separator == Some(';') { "," } else { "." });
        Ok(Self { platform: layout.platform, sheet, item, people, maxima, decimal_mark })
    }

    pub(crate) fn fill(&self, grades: &Grades) -> Filled {
        let mut remarks: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut remark = |remark, who: &str| remarks.entry(remark).or_default().push(who.to_owned());
        let mut cells = BTreeMap::new();
        let mut unmatched: BTreeMap<_, _> = self.people.iter().enumerate().collect();
        let students: Vec<_> = grades.rows.iter().map(|row| &row.student).collect();
        for (row, found) in grades.rows.iter().zip(match_up(&students, &self.people)) {
            let name = &row.student.name;
            let (Match::ById(index) | Match::ByName(index)) = found else {
                remark(if found == Match::Absent { Remark::NoRow } else { Remark::AmbiguousRow }, name);
                continue;
            };
            unmatched.remove(&index);
            let person = &self.people[index];
            let old = self.sheet.cell(person.row, self.item.column);
            match row.total() {
                None => remark(Remark::NoTotal, name),
                _ if row.marks.iter().all(|mark| mark.result.verdict == Verdict::Missing) => {
                    remark(Remark::NothingHandedIn, name);
                }
                // Such as Canvas's EX, for a student who is excused.
                _ if old.contains(char::is_alphabetic) && number(old).is_none() => {
                    remark(Remark::HoldsText, &format!("{name} ({old})"))
                }
                Some(total) => {
                    let maximum = self.maxima[index].unwrap_or(grades.points());
                    let mark = if total > 0.0 { rounded(total / grades.points() * maximum, maximum) } else { 0.0 };
                    let new = mark.to_string().replace('.', self.decimal_mark);
                    if self.maxima[index].is_none() {
                        remark(Remark::NoMaximum, name);
                    }
                    // Brightspace's downloads have numbers that its sheets lack.
                    if found == Match::ByName(index)
                        && row.student.id.is_some()
                        && self.platform != Platform::Brightspace
                    {
                        remark(Remark::OtherId, name);
                    }
                    if found == Match::ById(index) && is_stranger(&row.student, person) {
                        remark(Remark::OtherName, &format!("{name} ({})", person.name));
                    }
                    if number(old).is_some_and(|old| old != mark) {
                        remark(Remark::Replaced, &format!("{name} ({old} → {new})"));
                    }
                    cells.insert(person.row, new);
                }
            }
        }
        for person in unmatched.values() {
            let who = [&person.name, &person.id].into_iter().chain(&person.other_ids).find(|text| !text.is_empty());
            remark(Remark::NoStudent, who.map_or("", String::as_str));
        }
        Filled {
            bytes: self.sheet.with_cells(self.item.column, &cells),
            platform: self.platform,
            column: self.item.title.clone(),
            marks: cells.len(),
            maximum: self.maxima[0].filter(|_| self.maxima.iter().all(|maximum| *maximum == self.maxima[0])),
            remarks,
        }
    }
}

fn choose<'a>(items: &'a [Item], column: Option<&str>, names: &[&str]) -> Result<&'a Item> {
    let is_named = |item: &Item, name: &str| fold_name(name) == fold_name(&item.title);
    let fitting: Vec<_> = match column {
        Some(name) if items.iter().any(|item| item.heading == name) => {
            items.iter().filter(|item| item.heading == name).collect()
        }
        Some(name) if items.iter().any(|item| item.title == name) => {
            items.iter().filter(|item| item.title == name).collect()
        }
        // "Lab 1.1" is not "Lab 11", so here punctuation counts.
        Some(name) => items.iter().filter(|item| item.title.to_lowercase() == name.trim().to_lowercase()).collect(),
        None if items.len() == 1 => items.iter().collect(),
        None => items
            .iter()
            .filter(|item| names.iter().any(|name| is_named(item, name) && numbers(name) == numbers(&item.title)))
            .collect(),
    };
    if let [item] = fitting[..] {
        return Ok(item);
    }
    let shortest = |item: &'a Item| {
        if items.iter().filter(|other| other.title == item.title).count() > 1 { &item.heading } else { &item.title }
    };
    let choices: String = items.iter().map(|item| format!("\n  --column \"{}\"", inert(shortest(item)))).collect();
    match column {
        Some(name) if fitting.is_empty() => bail!("it has no column for marks named `{name}`; choose from:{choices}"),
        _ => bail!("several of its columns could take the marks; choose one:{choices}"),
    }
}

fn numbers(name: &str) -> Vec<&str> {
    name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// The last point or comma.
fn decimal_mark(number: &str) -> Option<&'static str> {
    number.rfind(['.', ',']).map(|at| if number[at..].starts_with('.') { "." } else { "," })
}

/// Reads `8.5`, `8,5` and `1.000,00`.
fn number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let whole = whole.replace(|c: char| c.is_whitespace() || c == '.' || c == ',', "");
    format!("{whole}.{fraction}").parse().ok().filter(|number: &f64| number.is_finite())
}
