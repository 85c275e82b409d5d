//! Recognises a platform's grade sheet: who is in which row, and which columns take marks.

use anyhow::{Result, bail, ensure};

use crate::{class::sheet::Sheet, text::fold_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Moodle,
    Canvas,
    Brightspace,
}

/// A student's row.
pub(super) struct Person {
    pub(super) row: usize,
    /// Empty under blind marking.
    pub(super) name: String,
    /// The one that the platform imports by.
    pub(super) id: String,
    /// User names, student numbers and e-mail addresses.
    pub(super) other_ids: Vec<String>,
}

/// A column that takes marks.
#[derive(Clone)]
pub(super) struct Item {
    pub(super) column: usize,
    pub(super) heading: String,
    /// The heading without what the platform adds.
    pub(super) title: String,
}

pub(super) struct Layout {
    pub(super) platform: Platform,
    header: usize,
    id: usize,
    /// As `fold_name` gives them.
    headings: Vec<String>,
}

const NAME: &[&str] = &["fullname", "volledigenaam", "student", "cursist"];
const FIRST_NAME: &[&str] = &["firstname", "voornaam"];
const LAST_NAME: &[&str] = &["lastname", "achternaam"];
const USER_NAME: &[&str] = &["username", "gebruikersnaam"];
const OTHER_IDS: &[&str] = &[
    "idnumber",
    "idnummer",
    "sisuserid",
    "sisloginid",
    "email",
    "emailaddress",
    "emailadres",
];

impl Layout {
    /// The headings may lie below a title.
    pub(super) fn of(sheet: &Sheet) -> Result<Self> {
        for (header, row) in sheet.rows.iter().enumerate() {
            let headings: Vec<_> = row.iter().map(|heading| fold_name(heading)).collect();
            let find = |names: &[&str]| position(&headings, names);
            let (platform, id) = if let Some(id) = find(&["identifier", "identificatie"]) {
                (Platform::Moodle, id)
            } else if let Some(id) =
                find(&["id"]).filter(|_| find(NAME).or(find(LAST_NAME)).is_some())
            {
                (Platform::Canvas, id)
            } else if let Some(id) = find(&["orgdefinedid"]).or(find(USER_NAME)) {
                (Platform::Brightspace, id)
            } else {
                continue;
            };
            return Ok(Self {
                platform,
                header,
                id,
                headings,
            });
        }
        bail!(
            "it lacks the headings of Moodle (Identifier), Canvas (Student and ID) and Brightspace (OrgDefinedId or \
             Username); give the sheet as you downloaded it (in Moodle: the assignment's grading worksheet), \
             or copy the marks from grades.xlsx"
        )
    }

    pub(super) fn people(&self, sheet: &Sheet) -> Vec<Person> {
        let person = |row| {
            let cell = |names: &[&str]| {
                position(&self.headings, names).map_or("", |column| sheet.cell(row, column))
            };
            let name = match cell(NAME) {
                "" => format!("{} {}", cell(FIRST_NAME), cell(LAST_NAME))
                    .trim()
                    .to_owned(),
                name => name.to_owned(),
            };
            let id = match self.platform {
                Platform::Moodle => sheet
                    .cell(row, self.id)
                    .trim_start_matches(|c: char| !c.is_ascii_digit()),
                Platform::Canvas => sheet.cell(row, self.id).trim_end_matches(".0"),
                Platform::Brightspace => sheet.cell(row, self.id).trim_start_matches('#'),
            };
            let others = USER_NAME
                .iter()
                .chain(OTHER_IDS)
                .map(|name| cell(&[name]).trim_start_matches('#'));
            let others =
                others.flat_map(|id| [id, id.split_once('@').map_or("", |(user, _)| user)]);
            let other_ids = others
                .filter(|id| !id.is_empty())
                .map(str::to_owned)
                .collect();
            Person {
                row,
                name,
                id: id.to_owned(),
                other_ids,
            }
        };
        let is_student = |person: &Person| !person.id.is_empty() || !person.other_ids.is_empty();
        (self.header + 1..sheet.rows.len())
            .map(person)
            .filter(is_student)
            .collect()
    }

    pub(super) fn items(&self, sheet: &Sheet) -> Result<Vec<Item>> {
        ensure!(
            self.platform != Platform::Moodle
                || position(&self.headings, &["scale", "schaal"]).is_none(),
            "this assignment is graded on a scale of words; set its grade type to points and download the sheet again"
        );
        let item = |column: usize| {
            let heading = sheet.cell(self.header, column);
            let title = match self.platform {
                Platform::Moodle => ["grade", "cijfer", "beoordeling"]
                    .contains(&self.headings[column].as_str())
                    .then_some(heading)?,
                Platform::Canvas => {
                    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
                    id.parse::<u64>().ok().map(|_| title)?
                }
                Platform::Brightspace => {
                    &heading[..heading.to_ascii_lowercase().rfind(" points grade")?]
                }
            };
            Some(Item {
                column,
                heading: heading.to_owned(),
                title: title.trim().to_owned(),
            })
        };
        let items: Vec<_> = (0..self.headings.len()).filter_map(item).collect();
        let wanted = match self.platform {
            Platform::Moodle => "`Grade` or `Cijfer`",
            Platform::Canvas => "like `Title (123)`",
            Platform::Brightspace => "like `Title Points Grade`",
        };
        ensure!(
            !items.is_empty(),
            "line {} has no column for marks, which {:?} heads {wanted}; give the assignment points and download the \
             sheet again",
            sheet.line(self.header),
            self.platform
        );
        Ok(items)
    }

    /// The row that states the maximum for a student's cell, and its text there.
    pub(super) fn maximum<'a>(
        &self,
        sheet: &'a Sheet,
        row: usize,
        column: usize,
    ) -> Option<(usize, &'a str)> {
        let found = match self.platform {
            Platform::Moodle => Some((
                row,
                sheet.cell(
                    row,
                    self.headings
                        .iter()
                        .position(|heading| heading.starts_with("maxim"))?,
                ),
            )),
            Platform::Canvas => {
                let is_labelled = |&row: &usize| {
                    sheet.rows[row]
                        .iter()
                        .any(|cell| fold_name(cell) == "pointspossible")
                };
                // In any other language, it is the row above the students that has a number.
                let has_number = |&row: &usize| {
                    sheet
                        .cell(row, column)
                        .starts_with(|c: char| c.is_ascii_digit())
                };
                let rows = self.header + 1..sheet.rows.len();
                let mut above = rows
                    .clone()
                    .take_while(|&row| sheet.cell(row, self.id).is_empty());
                let points = rows
                    .clone()
                    .find(is_labelled)
                    .or_else(|| above.find(has_number));
                points.map(|row| (row, sheet.cell(row, column)))
            }
            Platform::Brightspace => {
                let heading = sheet.cell(self.header, column);
                let label = "maxpoints:";
                let after = &heading[heading.to_ascii_lowercase().find(label)? + label.len()..];
                Some((self.header, after.trim_start().split([' ', '>']).next()?))
            }
        };
        found.filter(|(_, text)| !text.is_empty())
    }
}

fn position(headings: &[String], names: &[&str]) -> Option<usize> {
    headings
        .iter()
        .position(|heading| names.contains(&heading.as_str()))
}
