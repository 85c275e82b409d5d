//! How each platform heads its grade sheet and writes its ids.

use crate::text::fold_name;

// Headings as `fold_name` gives them.
pub(super) const NAME: &[&str] = &["fullname", "volledigenaam", "student", "cursist"];
pub(super) const LAST_NAME: &[&str] = &["lastname", "achternaam"];
pub(super) const USER_NAME: &[&str] = &["username", "gebruikersnaam"];
const MOODLE_ID: &[&str] = &["identifier", "identificatie"];
const MOODLE_GRADE: &[&str] = &["grade", "cijfer", "beoordeling"];
const CANVAS_ID: &[&str] = &["id"];
const BRIGHTSPACE_ID: &[&str] = &["orgdefinedid"];

/// Where a grade sheet comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Moodle,
    Canvas,
    Brightspace,
}

impl Platform {
    /// The platform that has these folded headings, and the column of its ids.
    pub(super) fn recognise(headings: &[String]) -> Option<(Self, usize)> {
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

    /// The id in `Participant 12`, `12.0` or `#12`. Empty if the cell holds something else.
    pub(super) fn plain_id(self, cell: &str) -> &str {
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            Self::Moodle => {
                let id = cell.trim_start_matches(|c| !is_digit(c));
                if id.chars().all(is_digit) { id } else { "" }
            }
            Self::Canvas if !cell.contains(is_digit) => "",
            Self::Canvas => cell.trim_start_matches('\'').trim_end_matches(".0"),
            Self::Brightspace if !cell.contains(char::is_alphanumeric) => "",
            Self::Brightspace => cell.trim_start_matches(['#', '\'']),
        }
    }

    /// The title in a heading, if it is that of a column for marks.
    pub(super) fn title_in(self, heading: &str) -> Option<&str> {
        match self {
            Self::Moodle => {
                let is_grade = MOODLE_GRADE.contains(&fold_name(heading).as_str());
                is_grade.then_some(heading)
            }
            Self::Canvas => {
                let (title, id) = heading
                    .strip_suffix([')', '）'])?
                    .rsplit_once(['(', '（'])?;
                id.parse::<u64>().is_ok().then_some(title)
            }
            Self::Brightspace => {
                let end = heading.to_ascii_lowercase().rfind(" points grade")?;
                Some(&heading[..end])
            }
        }
    }

    pub(super) fn example_heading(self) -> &'static str {
        match self {
            Self::Moodle => "Grade",
            Self::Canvas => "Title (123)",
            Self::Brightspace => "Title Points Grade",
        }
    }
}

/// The first column that has one of the `wanted` headings.
pub(super) fn position(headings: &[String], wanted: &[&str]) -> Option<usize> {
    headings
        .iter()
        .position(|heading| wanted.contains(&heading.as_str()))
}
