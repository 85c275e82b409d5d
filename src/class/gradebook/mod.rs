//! Fills in a copy of the grade sheet that a teacher downloaded from Moodle, Canvas or Brightspace.

mod layout;
mod matching;

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, bail, ensure};

use self::{
    layout::{Item, Layout, Person, Platform},
    matching::{Match, is_stranger, match_up},
};
use super::{Grades, Row, adds_work, sheet::Sheet, total_of};
use crate::{
    course::Exercise,
    messages::Lang,
    text::{fold_name, inert},
    verdict::rounded,
};

pub(crate) struct Gradebook {
    sheet: Sheet,
    platform: Platform,
    item: Item,
    /// The exercise that the column is named for.
    exercise: Option<String>,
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
    /// The exercises that each mark adds up, and their points.
    pub(crate) exercises: Vec<String>,
    pub(crate) points: f64,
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
    TwoRows,
    NoStudent,
    NoTotal,
    NothingHandedIn,
    HoldsText,
    OtherId,
    OtherName,
    Replaced,
}

impl Gradebook {
    /// Of several columns it takes `column`, else the one that is named for the only exercise that is `graded`.
    pub(crate) fn read(
        path: &Path,
        column: Option<&str>,
        graded: &[&Exercise],
        course: &[Exercise],
    ) -> Result<Self> {
        Self::of(Sheet::read(path)?, column, graded, course)
            .with_context(|| format!("cannot fill in {}", path.display()))
    }

    fn of(
        sheet: Sheet,
        column: Option<&str>,
        graded: &[&Exercise],
        course: &[Exercise],
    ) -> Result<Self> {
        let layout = Layout::of(&sheet)?;
        let items = layout.items(&sheet)?;
        let item = choose(
            &items,
            column,
            graded.first().copied().filter(|_| graded.len() == 1),
        )?
        .clone();
        let is_graded = |exercise: &Exercise| graded.iter().any(|it| it.id == exercise.id);
        let (own, others): (Vec<_>, Vec<_>) = course
            .iter()
            .filter(|it| is_named_for(&item, it))
            .partition(|it| is_graded(it));
        if let ([], [other, ..], None) = (&own[..], &others[..], column) {
            let (title, id) = (inert(&item.title), inert(&other.id));
            bail!(
                "its column is for {id}, which is not being graded; give the right sheet, or add --column \"{title}\""
            );
        }
        let named = if own.is_empty() { others } else { own };
        let exercise = named
            .first()
            .filter(|_| named.len() == 1)
            .map(|it| it.id.clone());
        let people = layout.people(&sheet);
        ensure!(
            !people.is_empty(),
            "it has headings but no students; download it again, for the whole class"
        );
        let stated: Vec<_> = people
            .iter()
            .map(|person| layout.maximum(&sheet, person.row, item.column))
            .collect();
        let maximum = |(row, text): (usize, &str)| {
            number(text)
                .filter(|&maximum| maximum > 0.0)
                .with_context(|| {
                    let (line, text) = (sheet.line(row), inert(text));
                    format!(
                        "line {line} gives `{text}` as the maximum; it must be a number above 0"
                    )
                })
        };
        let maxima = stated
            .iter()
            .map(|stated| stated.map(maximum).transpose())
            .collect::<Result<_>>()?;

        let marks =
            (0..sheet.rows.len()).flat_map(|row| items.iter().map(move |item| (row, item.column)));
        let written = marks
            .map(|(row, column)| sheet.cell(row, column))
            .chain(stated.iter().flatten().map(|it| it.1));
        let shown = written
            .filter(|text| number(text).is_some())
            .find_map(decimal_mark);
        let decimal_mark = shown.unwrap_or(if sheet.separator == Some(';') {
            ","
        } else {
            "."
        });
        Ok(Self {
            platform: layout.platform,
            sheet,
            item,
            exercise,
            people,
            maxima,
            decimal_mark,
        })
    }

    /// A column that is named for an exercise gets that mark, and any other the total.
    pub(crate) fn fill(&self, grades: &Grades) -> Filled {
        let own = grades
            .columns
            .iter()
            .position(|column| self.exercise.as_ref() == Some(&column.exercise));
        let counted = own.map_or(0..grades.columns.len(), |at| at..at + 1);
        let columns = &grades.columns[counted.clone()];
        let points = columns.iter().map(|column| column.points).sum();
        let mut remarks: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut remark =
            |remark, who: &str| remarks.entry(remark).or_default().push(who.to_owned());
        let mut cells = BTreeMap::new();
        let mut unmatched: BTreeMap<_, _> = self.people.iter().enumerate().collect();
        let students: Vec<_> = grades.rows.iter().map(|row| &row.student).collect();
        let matches: Vec<_> = grades
            .rows
            .iter()
            .zip(match_up(&students, &self.people))
            .collect();
        let unplaced: Vec<_> = matches
            .iter()
            .filter(|(_, found)| *found == Match::Ambiguous)
            .map(|(row, _)| *row)
            .collect();
        for (row, found) in matches {
            let (name, marks) = (&row.student.name, &row.marks[counted.clone()]);
            // Moodle's ids can split one student over two rows, each with a part of the work.
            let holds_the_rest = |other: &&Row| {
                other.student.plain_name() == row.student.plain_name()
                    && adds_work(&other.marks[counted.clone()], marks)
            };
            let (Match::ById(index) | Match::ByName(index)) = found else {
                remark(
                    if found == Match::Absent {
                        Remark::NoRow
                    } else {
                        Remark::AmbiguousRow
                    },
                    name,
                );
                continue;
            };
            unmatched.remove(&index);
            let person = &self.people[index];
            let old = self.sheet.cell(person.row, self.item.column);
            match total_of(marks) {
                None => remark(Remark::NoTotal, name),
                _ if unplaced.iter().any(holds_the_rest) => remark(Remark::TwoRows, name),
                _ if marks.iter().all(|mark| !mark.has_program()) => {
                    remark(Remark::NothingHandedIn, name)
                }
                // Such as Canvas's EX, for a student who is excused.
                _ if old.contains(char::is_alphabetic) && number(old).is_none() => {
                    remark(Remark::HoldsText, &format!("{name} ({old})"))
                }
                Some(total) => {
                    let maximum = self.maxima[index].unwrap_or(points);
                    let mark = if total > 0.0 {
                        rounded(total / points * maximum, maximum)
                    } else {
                        0.0
                    };
                    let new = mark.to_string().replace('.', self.decimal_mark);
                    if self.maxima[index].is_none() {
                        remark(Remark::NoMaximum, name);
                    }
                    // Brightspace's downloads have numbers that its sheets lack.
                    if found == Match::ByName(index)
                        && row.student.id.is_some()
                        && !row
                            .student
                            .other_keys
                            .iter()
                            .any(|key| key.ends_with(&format!("-{}", person.id)))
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
            let who = [&person.name, &person.id]
                .into_iter()
                .chain(&person.other_ids)
                .find(|text| !text.is_empty());
            remark(Remark::NoStudent, who.map_or("", String::as_str));
        }
        Filled {
            bytes: self.sheet.with_cells(self.item.column, &cells),
            platform: self.platform,
            column: self.item.title.clone(),
            marks: cells.len(),
            exercises: columns
                .iter()
                .map(|column| column.exercise.clone())
                .collect(),
            points,
            maximum: self.maxima[0]
                .filter(|_| self.maxima.iter().all(|maximum| *maximum == self.maxima[0])),
            remarks,
        }
    }
}

fn choose<'a>(
    items: &'a [Item],
    column: Option<&str>,
    exercise: Option<&Exercise>,
) -> Result<&'a Item> {
    let fitting: Vec<_> = match column {
        Some(name) if items.iter().any(|item| item.heading == name) => {
            items.iter().filter(|item| item.heading == name).collect()
        }
        Some(name) if items.iter().any(|item| item.title == name) => {
            items.iter().filter(|item| item.title == name).collect()
        }
        // "Lab 1.1" is not "Lab 11", so here punctuation counts.
        Some(name) => items
            .iter()
            .filter(|item| item.title.to_lowercase() == name.trim().to_lowercase())
            .collect(),
        None if items.len() == 1 => items.iter().collect(),
        None => items
            .iter()
            .filter(|item| exercise.is_some_and(|it| is_named_for(item, it)))
            .collect(),
    };
    if let [item] = fitting[..] {
        return Ok(item);
    }
    let shortest = |item: &'a Item| {
        if items
            .iter()
            .filter(|other| other.title == item.title)
            .count()
            > 1
        {
            &item.heading
        } else {
            &item.title
        }
    };
    let choices: String = items
        .iter()
        .map(|item| format!("\n  --column \"{}\"", inert(shortest(item))))
        .collect();
    match column {
        Some(name) if fitting.is_empty() => {
            bail!("it has no column for marks named `{name}`; choose from:{choices}")
        }
        _ => bail!("several of its columns could take the marks; choose one:{choices}"),
    }
}

fn is_named_for(item: &Item, exercise: &Exercise) -> bool {
    let mut names = exercise
        .names()
        .chain(Lang::all().map(|lang| exercise.title(lang)));
    names.any(|name| {
        fold_name(name) == fold_name(&item.title) && numbers(name) == numbers(&item.title)
    })
}

fn numbers(name: &str) -> Vec<&str> {
    name.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .collect()
}

/// The last point or comma.
fn decimal_mark(number: &str) -> Option<&'static str> {
    number.rfind(['.', ',']).map(|at| {
        if number[at..].starts_with('.') {
            "."
        } else {
            ","
        }
    })
}

/// Reads `8.5`, `8,5` and `1.000,00`.
fn number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let whole = whole.replace(|c: char| c.is_whitespace() || c == '.' || c == ',', "");
    format!("{whole}.{fraction}")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}
