//! Recognises a platform's grade sheet: who is in which row, and which columns take marks.

use std::ops::Range;

use anyhow::{Result, bail, ensure};

pub(crate) use super::platform::Platform;
use super::{
    numbers::number,
    platform::{LAST_NAME, NAME, USER_NAME, position},
};
use crate::{
    class::sheet::{Sheet, is_label, is_summary, is_team, ungarbled},
    messages::message,
    text::fold_name,
};

// Headings as `fold_name` gives them.
const FIRST_NAME: &[&str] = &["firstname", "voornaam"];
const OTHER_IDS: &[&str] = &[
    "idnumber",
    "idnummer",
    "sisuserid",
    "sisloginid",
    "email",
    "emailaddress",
    "emailadres",
];
const MOODLE_SCALE: &[&str] = &["scale", "schaal"];
const MOODLE_GROUP: &[&str] = &["group", "groep"];
const MOODLE_CHANGEABLE: &[&str] = &["gradecanbechanged", "hetcijferkangewijzigdworden"];
/// How the headings of Canvas's totals end.
const CANVAS_TOTALS: &[&str] = &[
    "currentscore",
    "finalscore",
    "currentpoints",
    "finalpoints",
    "currentgrade",
    "finalgrade",
    "overridescore",
    "overridegrade",
    "overridestatus",
];

/// One for the posting policy and one for the points, and room for empty ones between them.
const CANVAS_ROWS_ABOVE_STUDENTS: usize = 5;

// Cells as `fold_name` gives them.
const NO: &[&str] = &["no", "nee"];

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
    pub(crate) group: Option<String>,
    /// Moodle ignores a mark in this row.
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
    /// The headings may lie below a title. `None` if they are no platform's.
    pub(super) fn of(sheet: &'a Sheet) -> Option<Self> {
        for (heading_row, cells) in sheet.rows.iter().enumerate() {
            let headings: Vec<_> = cells.iter().map(|cell| fold_name(cell)).collect();
            if let Some((platform, id_column)) = Platform::recognise(&headings) {
                return Some(Self {
                    sheet,
                    platform,
                    heading_row,
                    id_column,
                    headings,
                });
            }
        }
        None
    }

    /// A teacher may head a column `ID` or `Username` too, but marks as a platform does not.
    pub(super) fn may_be_home_made(&self) -> bool {
        let mut headings = self.sheet.rows[self.heading_row].iter();
        self.platform != Platform::Moodle
            && headings.all(|heading| self.platform.title_in(heading.trim()).is_none())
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
    pub(super) fn people(&self) -> Result<Vec<Person>> {
        let mut people = Vec::new();
        for row in self.rows_below_headings() {
            ensure!(
                !self.is_shifted(row),
                "line {} has more cells than there are headings, so its mark could land in the \
                 wrong column; download the sheet again, and give it without saving it in Excel",
                self.sheet.line(row)
            );
            let id = self.platform.plain_id(self.sheet.cell(row, self.id_column));
            let other_ids = self.other_ids(row);
            let has_id = !id.is_empty() || !other_ids.is_empty();
            if has_id && !self.is_added_by_hand(row) {
                people.push(Person {
                    row,
                    name: ungarbled(&self.name(row)),
                    id: id.to_owned(),
                    other_ids,
                    group: self.group(row),
                    is_locked: self.is_locked(row),
                });
            }
        }
        Ok(people)
    }

    /// As when `Example, Ada` has lost its quotes.
    fn is_shifted(&self, row: usize) -> bool {
        let cells = &self.sheet.rows[row];
        let surplus = cells.get(self.headings.len()..).unwrap_or_default();
        let id_cell = self.sheet.cell(row, self.id_column);
        let has_text_for_id = !id_cell.is_empty() && self.platform.plain_id(id_cell).is_empty();
        let has_surplus_text = surplus.iter().any(|cell| !cell.trim().is_empty());
        (has_surplus_text || (!surplus.is_empty() && has_text_for_id))
            && !self.is_added_by_hand(row)
    }

    /// The headings once more, a total or a footer.
    fn is_added_by_hand(&self, row: usize) -> bool {
        let id_cell = self.sheet.cell(row, self.id_column);
        let first_cell = self.sheet.cell(row, 0);
        let is_footer = (is_label(first_cell) || first_cell.starts_with("```"))
            && self.sheet.rows[row][1..].concat().trim().is_empty();
        fold_name(id_cell) == self.headings[self.id_column] || is_summary(first_cell) || is_footer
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
        (self.platform == Platform::Moodle && is_team(group)).then(|| ungarbled(group))
    }

    fn is_locked(&self, row: usize) -> bool {
        NO.contains(&fold_name(self.cell_under(MOODLE_CHANGEABLE, row)).as_str())
    }

    /// Only Moodle has one.
    pub(super) fn for_comments(&self) -> Option<usize> {
        let heads_comments = |heading: &String| {
            heading.contains("feedback")
                && (heading.contains("comment") || heading.contains("opmerking"))
        };
        let column = self.headings.iter().position(heads_comments);
        column.filter(|_| self.platform == Platform::Moodle)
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
            if let Some(title) = self.platform.title_in(heading)
                && !self.is_computed(index, title)
            {
                columns.push(MarkColumn {
                    index,
                    heading: heading.to_owned(),
                    title: ungarbled(title.trim()),
                });
            }
        }
        ensure!(
            !columns.is_empty(),
            message!(
                "list-no-platform-column",
                line = self.sheet.line(self.heading_row),
                platform = format!("{:?}", self.platform),
                heading = self.platform.example_heading()
            )
        );
        Ok(columns)
    }

    /// Canvas heads its totals `Current Score (2025)` in a grading period named 2025.
    fn is_computed(&self, column: usize, title: &str) -> bool {
        if self.platform != Platform::Canvas {
            return false;
        }
        let mut above_students = self.rows_below_headings().take(CANVAS_ROWS_ABOVE_STUDENTS);
        let points = above_students.find_map(|row| {
            let cell = self.sheet.cell(row, column);
            let is_points = cell.starts_with('(') || number(cell).is_some();
            (is_points && self.sheet.cell(row, self.id_column).is_empty()).then_some(cell)
        });
        match points {
            // `(read only)`, in any language. An assignment has its points there.
            Some(points) => points.starts_with('('),
            None => CANVAS_TOTALS
                .iter()
                .any(|total| fold_name(title).ends_with(total)),
        }
    }

    /// The maximum for each person's cell in a column.
    pub(super) fn maxima(
        &self,
        people: &[Person],
        column: usize,
    ) -> Vec<Option<StatedMaximum<'a>>> {
        let for_all = match self.platform {
            Platform::Moodle => None,
            Platform::Canvas => self.maximum_in_points_row(column),
            Platform::Brightspace => self.maximum_in_heading(column),
        };
        let mut maxima = Vec::new();
        for person in people {
            let stated = match self.platform {
                Platform::Moodle => self.maximum_in_own_row(person.row),
                _ => for_all,
            };
            maxima.push(stated.filter(|stated| !stated.text.is_empty()));
        }
        maxima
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
        const LABELS: [&str; 2] = ["maxpoints:", "max points:"];
        let row = self.heading_row;
        let heading = self.sheet.cell(row, column);
        let lowercase = heading.to_ascii_lowercase();
        let label = LABELS.into_iter().find(|label| lowercase.contains(label))?;
        let start = lowercase.find(label)? + label.len();
        let text = heading[start..].trim_start().split([' ', '>']).next()?;
        Some(StatedMaximum { row, text })
    }
}
