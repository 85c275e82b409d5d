//! Writes each student's mark into their row, and notes what the teacher should check.

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use super::{
    columns::{Person, Platform},
    matching::{Match, is_stranger, match_up},
    numbers::number,
    read::Gradebook,
};
use crate::{
    class::{Grades, Mark, Row, Student, adds_work, sheet::Position, total_of},
    verdict::rounded,
};

pub(crate) struct Filled {
    pub(crate) bytes: Vec<u8>,
    pub(crate) platform: Platform,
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
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Remark {
    /// The sheet gives no maximum, so the mark is not scaled.
    NoMaximum,
    /// The student is not in the sheet.
    NoRow,
    AmbiguousRow,
    /// A namesake who could not be placed has the rest of the work.
    TwoRows,
    /// A person in the sheet was not graded.
    NoStudent,
    /// One of the marks to add up is empty.
    NoTotal,
    NothingHandedIn,
    /// The cell has a word in it, such as Canvas's EX for a student who is excused.
    HoldsText,
    /// Matched by name, though the ids differ.
    OtherId,
    /// Matched by id, though the names differ.
    OtherName,
    /// The cell had another mark.
    Replaced,
}

impl Gradebook {
    /// A column that is named for an exercise gets that mark, and any other the total.
    pub(crate) fn fill(&self, grades: &Grades) -> Filled {
        let students: Vec<_> = grades.rows.iter().map(|row| &row.student).collect();
        let matches = match_up(&students, &self.people);
        let mut filling = Filling::new(self, grades, &matches);
        for (row, &found) in grades.rows.iter().zip(&matches) {
            filling.enter(row, found);
        }
        filling.note_people_without_student(&matches);
        let counted = &grades.columns[filling.counted];
        Filled {
            bytes: self.sheet.with_cells(&filling.cells),
            platform: self.platform,
            column: self.column.title.clone(),
            marks: filling.cells.len(),
            exercises: counted
                .iter()
                .map(|column| column.exercise.clone())
                .collect(),
            points: filling.points,
            maximum: self.common_maximum(),
            remarks: filling.remarks,
        }
    }

    /// The columns of `grades` that add up to the mark.
    fn counted_columns(&self, grades: &Grades) -> Range<usize> {
        for (index, column) in grades.columns.iter().enumerate() {
            if self.exercise.as_ref() == Some(&column.exercise) {
                return index..index + 1;
            }
        }
        0..grades.columns.len()
    }

    fn common_maximum(&self) -> Option<f64> {
        let first = self.maxima[0];
        let is_common = self.maxima.iter().all(|&maximum| maximum == first);
        if is_common { first } else { None }
    }

    /// What the person's cell holds before it is filled in.
    fn old_cell(&self, person: usize) -> &str {
        self.sheet.cell(self.people[person].row, self.column.index)
    }
}

struct Filling<'a> {
    book: &'a Gradebook,
    /// The columns of the grades that add up to the mark.
    counted: Range<usize>,
    /// What those are worth together.
    points: f64,
    /// The students whose row in the sheet is unclear.
    unplaced: Vec<&'a Row>,
    /// The new texts.
    cells: BTreeMap<Position, String>,
    remarks: BTreeMap<Remark, Vec<String>>,
}

impl<'a> Filling<'a> {
    fn new(book: &'a Gradebook, grades: &'a Grades, matches: &[Match]) -> Self {
        let counted = book.counted_columns(grades);
        let columns = &grades.columns[counted.clone()];
        let mut unplaced = Vec::new();
        for (row, &found) in grades.rows.iter().zip(matches) {
            if found == Match::Ambiguous {
                unplaced.push(row);
            }
        }
        Self {
            book,
            counted,
            points: columns.iter().map(|column| column.points).sum(),
            unplaced,
            cells: BTreeMap::new(),
            remarks: BTreeMap::new(),
        }
    }

    fn remark(&mut self, remark: Remark, about: &str) {
        self.remarks
            .entry(remark)
            .or_default()
            .push(about.to_owned());
    }

    fn counted_marks<'r>(&self, row: &'r Row) -> &'r [Mark] {
        &row.marks[self.counted.clone()]
    }

    /// Writes a student's mark, or notes why their cell stays as it is.
    fn enter(&mut self, row: &Row, found: Match) {
        let name = &row.student.name;
        let person = match found {
            Match::ById(person) | Match::ByName(person) => person,
            Match::Absent => return self.remark(Remark::NoRow, name),
            Match::Ambiguous => return self.remark(Remark::AmbiguousRow, name),
        };
        let marks = self.counted_marks(row);
        let Some(total) = total_of(marks) else {
            return self.remark(Remark::NoTotal, name);
        };
        let old = self.book.old_cell(person);
        if self.has_work_in_another_row(row) {
            self.remark(Remark::TwoRows, name);
        } else if !marks.iter().any(Mark::has_program) {
            self.remark(Remark::NothingHandedIn, name);
        } else if old.contains(char::is_alphabetic) && number(old).is_none() {
            self.remark(Remark::HoldsText, &format!("{name} ({old})"));
        } else {
            self.write(person, total, name);
            self.note_weak_match(&row.student, found);
        }
    }

    /// Moodle's ids can split one student over two rows, each with a part of the work.
    fn has_work_in_another_row(&self, row: &Row) -> bool {
        self.unplaced.iter().any(|other| {
            other.student.plain_name() == row.student.plain_name()
                && adds_work(self.counted_marks(other), self.counted_marks(row))
        })
    }

    /// Scales the total to the sheet's maximum.
    fn write(&mut self, person: usize, total: f64, name: &str) {
        let book = self.book;
        if book.maxima[person].is_none() {
            self.remark(Remark::NoMaximum, name);
        }
        let maximum = book.maxima[person].unwrap_or(self.points);
        let mark = if total > 0.0 {
            rounded(total / self.points * maximum, maximum)
        } else {
            0.0
        };
        let new = mark
            .to_string()
            .replace('.', &book.decimal_mark.to_string());
        let old = book.old_cell(person);
        if number(old).is_some_and(|old| old != mark) {
            self.remark(Remark::Replaced, &format!("{name} ({old} → {new})"));
        }
        let (row, column) = (book.people[person].row, book.column.index);
        self.cells.insert(Position { row, column }, new);
    }

    fn note_weak_match(&mut self, student: &Student, found: Match) {
        let people = &self.book.people;
        match found {
            Match::ByName(person) if self.has_other_id(student, &people[person]) => {
                self.remark(Remark::OtherId, &student.name);
            }
            Match::ById(person) if is_stranger(student, &people[person]) => {
                let both_names = format!("{} ({})", student.name, people[person].name);
                self.remark(Remark::OtherName, &both_names);
            }
            _ => {}
        }
    }

    /// For a student who was not found by id: whether they should have been.
    fn has_other_id(&self, student: &Student, person: &Person) -> bool {
        // Brightspace's downloads have numbers that its sheets lack.
        if student.id.is_none() || self.book.platform == Platform::Brightspace {
            return false;
        }
        let ending = format!("-{}", person.id);
        !student.other_keys.iter().any(|key| key.ends_with(&ending))
    }

    fn note_people_without_student(&mut self, matches: &[Match]) {
        let matched: HashSet<_> = matches.iter().copied().filter_map(Match::person).collect();
        for (index, person) in self.book.people.iter().enumerate() {
            if !matched.contains(&index) {
                self.remark(Remark::NoStudent, person.name_or_id());
            }
        }
    }
}
