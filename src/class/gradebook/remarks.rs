//! What went into a grade sheet, and what did not.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};

use super::{columns::Platform, numbers::number, read::Gradebook};
use crate::{
    class::{
        Grades,
        notice::{Kind, MOST_NAMED, Notice, some_of},
        record::Record,
        sheet::Position,
        standing::same_or_apart,
        who::{Answer, SignatureId},
    },
    messages::{Message, message},
    text::inert,
};

pub(crate) struct Filled {
    /// The sheet as CSV.
    pub(crate) bytes: Vec<u8>,
    /// The teacher's own workbook, if that is what they gave.
    pub(crate) workbook: Option<Vec<u8>>,
    /// `None` for a sheet that the teacher made.
    pub(crate) platform: Option<Platform>,
    pub(crate) column: String,
    /// How many were written.
    pub(crate) marks: usize,
    /// The exercises that each mark adds up, and their points.
    pub(crate) exercises: Vec<String>,
    pub(crate) points: f64,
    /// The sheet's maximum, if it has one for everybody.
    pub(crate) maximum: Option<f64>,
    /// Whom each remark is about.
    pub(crate) remarks: BTreeMap<Remark, Vec<String>>,
    /// The name of each cell that was written, with what went into it.
    pub(super) written: Vec<(String, String)>,
    pub(super) cells: BTreeMap<Position, String>,
    /// The other columns that were filled in. Their cells and remarks have moved to this one.
    pub(crate) further: Vec<Self>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remark {
    /// The sheet gives no maximum, so the mark is not scaled.
    NoMaximum,
    /// The student is not in the sheet.
    NoRow,
    AmbiguousRow,
    /// A person in the sheet was not graded.
    NoStudent,
    /// One of the marks to add up is empty.
    NoTotal,
    NothingHandedIn,
    /// The cell has a word in it, such as Canvas's EX for a student who is excused.
    HoldsText,
    HoldsFormula,
    /// The platform would ignore a mark in this row.
    Locked,
    /// Matched by name, though the ids differ.
    OtherId,
    /// Matched by id, though the names differ.
    OtherName,
    /// The cell had another mark, which the judge did not write.
    Replaced,
}

impl Remark {
    /// Whether the list of what needs attention has this remark, with all these names.
    pub(crate) fn is_in_a_notice(self, about: &[String]) -> bool {
        about.len() <= MOST_NAMED && self.as_notice(some_of(about)).is_some()
    }

    fn as_notice(self, who: Message) -> Option<Message> {
        Some(match self {
            Self::Replaced => message!("attention-sheet-replaced", who),
            Self::Locked => message!("attention-sheet-locked", who),
            Self::NoRow => message!("attention-sheet-no-row", who),
            Self::NoStudent => message!("attention-sheet-no-work", who),
            Self::NothingHandedIn => message!("attention-sheet-no-zero", who),
            _ => return None,
        })
    }

    /// The others are about a row, and so the same for every column.
    fn is_about_a_cell(self) -> bool {
        matches!(
            self,
            Self::NoTotal
                | Self::NothingHandedIn
                | Self::HoldsText
                | Self::HoldsFormula
                | Self::Replaced
        )
    }
}

impl Filled {
    pub(super) fn of(book: &Gradebook) -> Self {
        let first = book.maxima[0];
        let is_common = book.maxima.iter().all(|&maximum| maximum == first);
        Self {
            bytes: Vec::new(),
            workbook: None,
            cells: BTreeMap::new(),
            further: Vec::new(),
            platform: book.platform,
            column: book.column.title.clone(),
            marks: 0,
            exercises: Vec::new(),
            points: 0.0,
            maximum: first.filter(|_| is_common),
            remarks: BTreeMap::new(),
            written: Vec::new(),
        }
    }

    /// Adds another column of the same sheet.
    pub(crate) fn add(&mut self, mut other: Self) {
        self.cells.append(&mut other.cells);
        self.written.append(&mut other.written);
        for (remark, about) in std::mem::take(&mut other.remarks) {
            if remark.is_about_a_cell() {
                self.remarks.entry(remark).or_default().extend(about);
            }
        }
        self.further.push(other);
    }

    /// Where several columns are filled in, a remark about a cell says in which it lies.
    pub(crate) fn name_column_in_remarks(&mut self) {
        for (remark, about) in &mut self.remarks {
            if remark.is_about_a_cell() {
                for who in about {
                    *who += &format!(" [{}]", inert(&self.column));
                }
            }
        }
    }

    /// Makes the files, once every column is in.
    pub(crate) fn write(&mut self, book: &Gradebook) -> Result<()> {
        self.bytes = book.sheet.with_cells(&self.cells);
        if let Some(original) = &book.original {
            let mut numbers = BTreeMap::new();
            for (&position, text) in &self.cells {
                numbers.extend(number(text).map(|mark| (position, mark)));
            }
            let workbook = original.with_numbers(&numbers).context(
                "cannot write in the grade sheet; open it, save it as .xlsx or CSV, \
                 and give it again with `judge grade --gradebook`",
            )?;
            self.workbook = Some(workbook);
        }
        Ok(())
    }

    pub(super) fn remark(&mut self, remark: Remark, about: &str) {
        self.remarks.entry(remark).or_default().push(inert(about));
    }

    /// The remarks that could cost somebody a mark unseen, or where the sheet and the marks differ.
    pub(crate) fn notices(&self, grades: &Grades) -> Vec<Notice> {
        let on_owners = grades.questions().filter(|it| it.kind == Kind::WhoseFile);
        let in_question: HashSet<_> = on_owners.flat_map(|it| &it.students).collect();
        let mut notices = Vec::new();
        for (remark, about) in &self.remarks {
            let mut about = Vec::from_iter(about);
            // Work without a row may yet turn out to be that of a row without work.
            if matches!(remark, Remark::NoRow | Remark::NoStudent) {
                about.retain(|name| !in_question.contains(name));
            }
            if about.is_empty() {
                continue;
            }
            let text = remark.as_notice(some_of(&about));
            notices.extend(text.map(|text| Notice::new(Kind::Sheet, text)));
        }
        notices
    }

    pub(crate) fn remember(&self, record: &mut Record) {
        for (cell, text) in self.written.iter().filter(|(_, text)| !text.is_empty()) {
            record
                .written_cells
                .entry(cell.clone())
                .or_default()
                .insert(text.clone());
        }
    }
}

/// A question for each row of the sheet that may be a student's. There is an answer for each row.
pub(crate) fn questions(
    rows: &[SignatureId],
    answers: &[Answer],
    grades: &Grades,
    record: &Record,
) -> Vec<Notice> {
    let mut questions = Vec::new();
    for (&row, answer) in rows.iter().zip(answers) {
        if let Answer::Ask(students) = answer {
            let row = &record.signatures[row].label;
            let names: Vec<_> = students
                .iter()
                .map(|&it| grades.rows[it].student.name.clone())
                .collect();
            let text = message!("question-sheet-row", row, students = some_of(&names));
            let question =
                Notice::new(Kind::SheetRow, text).answered_by(same_or_apart(row, &names));
            questions.push(question.about(names));
        }
    }
    questions
}
