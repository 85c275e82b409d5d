//! Recognises a platform's grade sheet: who is in which row, and which columns take marks.

use std::ops::Range;

use anyhow::{Result, bail, ensure};

use crate::{class::sheet::Sheet, text::fold_name};

// Headings as `fold_name` gives them.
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
const MOODLE_ID: &[&str] = &["identifier", "identificatie"];
const MOODLE_GRADE: &[&str] = &["grade", "cijfer", "beoordeling"];
const MOODLE_SCALE: &[&str] = &["scale", "schaal"];
const MOODLE_GROUP: &[&str] = &["group", "groep"];
const MOODLE_CHANGEABLE: &[&str] = &[
    "gradecanbechanged",
    "cijferkangewijzigdworden",
    "cijferkanwordengewijzigd",
    "beoordelingkangewijzigdworden",
    "beoordelingkanwordengewijzigd",
];
const MOODLE_COMMENTS: &[&str] = &[
    "feedbackcomments",
    "feedbackopmerkingen",
    "feedbackcommentaar",
];
const CANVAS_ID: &[&str] = &["id"];
const BRIGHTSPACE_ID: &[&str] = &["orgdefinedid"];

// Cells as `fold_name` gives them.
/// Where Moodle puts those who are in no group.
const DEFAULT_GROUP: &[&str] = &["defaultgroup", "standaardgroep"];
const NO: &[&str] = &["no", "nee"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Moodle,
    Canvas,
    Brightspace,
}

impl Platform {
    /// The platform that has these folded headings, and the column of its ids.
    fn recognise(headings: &[String]) -> Option<(Self, usize)> {
        if let Some(id) = position(headings, MOODLE_ID) {
            return Some((Self::Moodle, id));
        }
        let has_names = position(headings, NAME)
            .or(position(headings, LAST_NAME))
            .is_some();
        if has_names && let Some(id) = position(headings, CANVAS_ID) {
            return Some((Self::Canvas, id));
        }
        let id = position(headings, BRIGHTSPACE_ID).or(position(headings, USER_NAME))?;
        Some((Self::Brightspace, id))
    }

    /// The id in `Participant 12`, `12.0` or `#12`.
    fn plain_id(self, cell: &str) -> &str {
        match self {
            Self::Moodle => cell.trim_start_matches(|c: char| !c.is_ascii_digit()),
            Self::Canvas => cell.trim_end_matches(".0"),
            Self::Brightspace => cell.trim_start_matches('#'),
        }
    }

    /// The title in a heading, if it is that of a column for marks.
    fn title_in(self, heading: &str) -> Option<&str> {
        match self {
            Self::Moodle => {
                let is_grade = MOODLE_GRADE.contains(&fold_name(heading).as_str());
                is_grade.then_some(heading)
            }
            Self::Canvas => {
                let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
                id.parse::<u64>().is_ok().then_some(title)
            }
            Self::Brightspace => {
                let end = heading.to_ascii_lowercase().rfind(" points grade")?;
                Some(&heading[..end])
            }
        }
    }

    fn example_heading(self) -> &'static str {
        match self {
            Self::Moodle => "`Grade` or `Cijfer`",
            Self::Canvas => "like `Title (123)`",
            Self::Brightspace => "like `Title Points Grade`",
        }
    }
}

/// A student's row.
pub(crate) struct Person {
    pub(crate) row: usize,
    /// Empty under blind marking.
    pub(crate) name: String,
    /// The one that the platform imports by.
    pub(crate) id: String,
    /// User names, student numbers and e-mail addresses.
    pub(crate) other_ids: Vec<String>,
    /// The team that hands in together, in Moodle.
    #[allow(dead_code)]
    pub(crate) group: Option<String>,
    /// Moodle ignores a mark in this row.
    #[allow(dead_code)]
    pub(crate) is_locked: bool,
}

impl Person {
    pub(crate) fn name_or_id(&self) -> &str {
        let mut all = [&self.name, &self.id].into_iter().chain(&self.other_ids);
        all.find(|text| !text.is_empty()).map_or("", String::as_str)
    }
}

/// A column that takes marks.
#[derive(Clone)]
pub(super) struct MarkColumn {
    pub(super) index: usize,
    pub(super) heading: String,
    /// The heading without what the platform adds.
    pub(super) title: String,
}

/// The highest mark that a cell can take, as the sheet writes it.
#[derive(Clone, Copy)]
pub(super) struct StatedMaximum<'a> {
    /// The row that states it.
    pub(super) row: usize,
    pub(super) text: &'a str,
}

/// What the columns of a grade sheet mean.
pub(super) struct SheetColumns<'a> {
    sheet: &'a Sheet,
    pub(super) platform: Platform,
    heading_row: usize,
    id_column: usize,
    /// As `fold_name` gives them.
    headings: Vec<String>,
}

impl<'a> SheetColumns<'a> {
    /// The headings may lie below a title.
    pub(super) fn of(sheet: &'a Sheet) -> Result<Self> {
        for (heading_row, cells) in sheet.rows.iter().enumerate() {
            let headings: Vec<_> = cells.iter().map(|cell| fold_name(cell)).collect();
            if let Some((platform, id_column)) = Platform::recognise(&headings) {
                return Ok(Self {
                    sheet,
                    platform,
                    heading_row,
                    id_column,
                    headings,
                });
            }
        }
        bail!(
            "it lacks the headings of Moodle (Identifier), Canvas (Student and ID) and \
             Brightspace (OrgDefinedId or Username); give the sheet as you downloaded it \
             (in Moodle: the assignment's grading worksheet), or copy the marks from grades.xlsx"
        )
    }

    fn rows_below_headings(&self) -> Range<usize> {
        self.heading_row + 1..self.sheet.rows.len()
    }

    /// Empty if no column has one of these headings.
    fn cell_under(&self, headings: &[&str], row: usize) -> &'a str {
        match position(&self.headings, headings) {
            Some(column) => self.sheet.cell(row, column),
            None => "",
        }
    }

    /// The rows that have an id of some kind.
    pub(super) fn people(&self) -> Vec<Person> {
        let mut people = Vec::new();
        for row in self.rows_below_headings() {
            let id = self.platform.plain_id(self.sheet.cell(row, self.id_column));
            let other_ids = self.other_ids(row);
            if !id.is_empty() || !other_ids.is_empty() {
                people.push(Person {
                    row,
                    name: self.name(row),
                    id: id.to_owned(),
                    other_ids,
                    group: self.group(row),
                    is_locked: self.is_locked(row),
                });
            }
        }
        people
    }

    fn name(&self, row: usize) -> String {
        let full = self.cell_under(NAME, row);
        if !full.is_empty() {
            return full.to_owned();
        }
        let first = self.cell_under(FIRST_NAME, row);
        let last = self.cell_under(LAST_NAME, row);
        format!("{first} {last}").trim().to_owned()
    }

    fn group(&self, row: usize) -> Option<String> {
        let group = self.cell_under(MOODLE_GROUP, row);
        let is_team = self.platform == Platform::Moodle
            && !group.is_empty()
            && !DEFAULT_GROUP.contains(&fold_name(group).as_str());
        is_team.then(|| group.to_owned())
    }

    fn is_locked(&self, row: usize) -> bool {
        NO.contains(&fold_name(self.cell_under(MOODLE_CHANGEABLE, row)).as_str())
    }

    /// Only Moodle has one.
    pub(super) fn for_comments(&self) -> Option<usize> {
        position(&self.headings, MOODLE_COMMENTS).filter(|_| self.platform == Platform::Moodle)
    }

    fn other_ids(&self, row: usize) -> Vec<String> {
        let mut ids = Vec::new();
        for heading in USER_NAME.iter().chain(OTHER_IDS) {
            let id = self.cell_under(&[heading], row).trim_start_matches('#');
            ids.push(id.to_owned());
            if let Some((user, _domain)) = id.split_once('@') {
                ids.push(user.to_owned());
            }
        }
        ids.retain(|id| !id.is_empty());
        ids
    }

    /// At least one.
    pub(super) fn for_marks(&self) -> Result<Vec<MarkColumn>> {
        if self.platform == Platform::Moodle && position(&self.headings, MOODLE_SCALE).is_some() {
            bail!(
                "this assignment is graded on a scale of words; set its grade type to points \
                 and download the sheet again"
            );
        }
        let mut columns = Vec::new();
        for index in 0..self.headings.len() {
            let heading = self.sheet.cell(self.heading_row, index);
            if let Some(title) = self.platform.title_in(heading) {
                columns.push(MarkColumn {
                    index,
                    heading: heading.to_owned(),
                    title: title.trim().to_owned(),
                });
            }
        }
        ensure!(
            !columns.is_empty(),
            "line {} has no column for marks, which {:?} heads {}; give the assignment points \
             and download the sheet again",
            self.sheet.line(self.heading_row),
            self.platform,
            self.platform.example_heading()
        );
        Ok(columns)
    }

    /// The maximum for a student's cell.
    pub(super) fn maximum(&self, row: usize, column: usize) -> Option<StatedMaximum<'a>> {
        let stated = match self.platform {
            Platform::Moodle => self.maximum_in_own_row(row),
            Platform::Canvas => self.maximum_in_points_row(column),
            Platform::Brightspace => self.maximum_in_heading(column),
        };
        stated.filter(|stated| !stated.text.is_empty())
    }

    fn maximum_in_own_row(&self, row: usize) -> Option<StatedMaximum<'a>> {
        let mut headings = self.headings.iter();
        let column = headings.position(|heading| heading.starts_with("maxim"))?;
        let text = self.sheet.cell(row, column);
        Some(StatedMaximum { row, text })
    }

    fn maximum_in_points_row(&self, column: usize) -> Option<StatedMaximum<'a>> {
        let row = self.points_row(column)?;
        let text = self.sheet.cell(row, column);
        Some(StatedMaximum { row, text })
    }

    /// Canvas's row of `Points Possible`.
    fn points_row(&self, column: usize) -> Option<usize> {
        let sheet = self.sheet;
        for row in self.rows_below_headings() {
            if sheet.rows[row]
                .iter()
                .any(|cell| fold_name(cell) == "pointspossible")
            {
                return Some(row);
            }
        }
        // In any other language, it is the row above the students that has a number.
        for row in self.rows_below_headings() {
            let is_student = !sheet.cell(row, self.id_column).is_empty();
            if is_student {
                break;
            }
            if sheet
                .cell(row, column)
                .starts_with(|c: char| c.is_ascii_digit())
            {
                return Some(row);
            }
        }
        None
    }

    /// As in `Knight Points Grade <Numeric MaxPoints:10>`.
    fn maximum_in_heading(&self, column: usize) -> Option<StatedMaximum<'a>> {
        const LABEL: &str = "maxpoints:";
        let row = self.heading_row;
        let heading = self.sheet.cell(row, column);
        let start = heading.to_ascii_lowercase().find(LABEL)? + LABEL.len();
        let text = heading[start..].trim_start().split([' ', '>']).next()?;
        Some(StatedMaximum { row, text })
    }
}

/// The first column that has one of the `wanted` headings.
fn position(headings: &[String], wanted: &[&str]) -> Option<usize> {
    headings
        .iter()
        .position(|heading| wanted.contains(&heading.as_str()))
}
