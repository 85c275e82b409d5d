//! Dodona's `info.csv`, which says whose each file is, and what it answers.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::{
    claim::{Claim, Reading},
    download::File,
    lists,
    moment::Sent,
    names::{class_among, lies_in_late_folder},
    wording::Arrangement,
};
use crate::class::sheet::Sheet;

const REQUIRED_HEADINGS: [&str; 3] = ["filename", "full_name", "id"];

/// Gives a reading for each file, or `None` unless there is such a list.
pub(super) fn read(files: &[File]) -> Option<(Arrangement, Vec<Reading>)> {
    let found = lists::named("info.csv", files);
    let lists: Vec<_> = found.into_iter().filter_map(List::read).collect();
    let mut claims = Vec::new();
    for file in files {
        claims.push(lists.iter().find_map(|list| list.claim(file)));
    }
    let folders: Vec<_> = lists.iter().map(|list| list.folders).collect();
    if !lists::are_the_platforms(&folders, claims.iter().flatten(), files) {
        return None;
    }
    let readings = claims.into_iter().map(Reading::from).collect();
    Some((Arrangement::Platform("Dodona"), readings))
}

struct List<'a> {
    /// The folders that the list lies in. Its paths start from there.
    folders: &'a [String],
    sheet: Sheet,
    rows_by_path: HashMap<String, usize>,
    has_several_exercises: bool,
}

impl<'a> List<'a> {
    fn read(file: &'a File) -> Option<Self> {
        let sheet = Sheet::parse(file.content.as_ref().ok()?).ok()?;
        for heading in REQUIRED_HEADINGS {
            column(&sheet, heading)?;
        }
        let mut rows_by_path = HashMap::new();
        let mut exercises = HashSet::new();
        for row in 1..sheet.rows.len() {
            rows_by_path.insert(cell(&sheet, row, "filename").nfc().collect(), row);
            exercises.insert(titles(&sheet, row));
        }
        Some(Self {
            folders: file.folders(),
            rows_by_path,
            has_several_exercises: exercises.len() > 1,
            sheet,
        })
    }

    fn claim(&self, file: &File) -> Option<Claim> {
        let sheet = &self.sheet;
        let path = file.parts.strip_prefix(self.folders)?;
        let row = *self.rows_by_path.get(&path.join("/"))?;
        let (file_name, folders) = path.split_last()?;
        let mut around = self.folders.to_vec();
        for title in titles(sheet, row) {
            if !title.is_empty() {
                around.push(title.to_owned());
            }
        }
        around.extend_from_slice(folders);
        let number = cell(sheet, row, "submission_id").parse().ok();
        Some(Claim {
            name: cell(sheet, row, "full_name").nfc().collect(),
            id: Some(cell(sheet, row, "id").to_owned()),
            around,
            own: vec![file_name.clone()],
            attempt: Vec::from_iter(number),
            is_late: lies_in_late_folder(self.folders),
            sent: number.map(|number| Sent::counted("dodona-submission", number)),
            class: class_among(self.folders),
            // This counts only for a file whose titles and path name none of our exercises.
            is_foreign: self.has_several_exercises,
            ..Claim::default()
        })
    }
}

fn column(sheet: &Sheet, heading: &str) -> Option<usize> {
    sheet.rows.first()?.iter().position(|cell| cell == heading)
}

/// Empty if there is no such column.
fn cell<'a>(sheet: &'a Sheet, row: usize, heading: &str) -> &'a str {
    column(sheet, heading).map_or("", |column| sheet.cell(row, column))
}

/// The exercise's, in both of Dodona's languages.
fn titles(sheet: &Sheet, row: usize) -> [&str; 2] {
    [cell(sheet, row, "name_en"), cell(sheet, row, "name_nl")]
}
