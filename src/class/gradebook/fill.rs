//! Writes each student's mark and comments into their row, and notes what the teacher should check.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    columns::{Person, Platform},
    comment::comment_cell,
    numbers::number,
    read::Gradebook,
    remarks::{Filled, Remark},
};
use crate::{
    class::{
        Grades, Mark, Row,
        record::Record,
        sheet::{Position, comparable_id},
        who::{Answer, FoundIn, Name, Signature},
    },
    verdict::rounded,
};

pub(crate) struct Filling<'a> {
    book: &'a Gradebook,
    grades: &'a Grades,
    record: &'a Record,
    /// The columns of the grades that add up to the mark.
    counted: Vec<usize>,
    filled: Filled,
}

impl<'a> Filling<'a> {
    /// The marks for `exercises` are added up.
    pub(crate) fn new(
        book: &'a Gradebook,
        exercises: &BTreeSet<String>,
        grades: &'a Grades,
        record: &'a Record,
    ) -> Self {
        let mut counted = Vec::new();
        let mut filled = Filled::of(book);
        for (at, column) in grades.columns.iter().enumerate() {
            if exercises.contains(&column.exercise) {
                counted.push(at);
                filled.exercises.push(column.exercise.clone());
                filled.points += column.points;
            }
        }
        Self {
            book,
            grades,
            record,
            counted,
            filled,
        }
    }

    /// There is an answer for each person in the sheet.
    pub(crate) fn fill(mut self, answers: &[Answer]) -> Filled {
        let (book, rows) = (self.book, &self.grades.rows);
        let mut placed = BTreeMap::new();
        let mut in_question = BTreeSet::new();
        for (person, answer) in answers.iter().enumerate() {
            match answer {
                Answer::Same(student) => _ = placed.insert(*student, person),
                Answer::Ask(students) => in_question.extend(students.iter().copied()),
                Answer::Another => self
                    .filled
                    .remark(Remark::NoStudent, book.people[person].name_or_id()),
            }
        }
        for (student, row) in rows.iter().enumerate() {
            match placed.get(&student) {
                Some(&person) => self.enter(row, person),
                None if in_question.contains(&student) => {
                    self.filled.remark(Remark::AmbiguousRow, &row.student.name)
                }
                None => self.filled.remark(Remark::NoRow, &row.student.name),
            }
        }
        self.filled
    }

    /// Writes a student's mark, or notes why their cell stays as it is.
    fn enter(&mut self, row: &Row, person: usize) {
        let book = self.book;
        let name = &row.student.name;
        let marks: Vec<_> = self
            .counted
            .iter()
            .map(|&column| &row.marks[column])
            .collect();
        let total: Option<f64> = marks.iter().map(|mark| mark.result.score).sum();
        let old = book.cell(person, book.column.index);
        if book.people[person].is_locked {
            return self.filled.remark(Remark::Locked, name);
        }
        self.write_comments(row, person);
        let Some(total) = total else {
            return self.filled.remark(Remark::NoTotal, name);
        };
        if marks.iter().copied().all(Mark::is_for_nothing)
            && !self.is_ours(person, book.column.index)
        {
            self.filled.remark(Remark::NothingHandedIn, name);
        } else if book.has_formula(person) {
            self.filled.remark(Remark::HoldsFormula, name);
        } else if book.is_text(old) {
            self.filled
                .remark(Remark::HoldsText, &format!("{name} ({old})"));
        } else {
            self.write_mark(person, total, name);
            self.note_weak_match(row, &book.people[person]);
        }
    }

    /// Scales the total to the sheet's maximum.
    fn write_mark(&mut self, person: usize, total: f64, name: &str) {
        let book = self.book;
        let points = self.filled.points;
        if book.maxima[person].is_none() && book.platform.is_some() {
            self.filled.remark(Remark::NoMaximum, name);
        }
        let maximum = book.maxima[person].unwrap_or(points);
        let mark = if total > 0.0 {
            rounded(total / points * maximum, maximum)
        } else {
            0.0
        };
        let new = mark
            .to_string()
            .replace('.', &book.decimal_mark.to_string());
        let old = book.cell(person, book.column.index);
        if number(old).is_some_and(|old| old != mark) && !self.is_ours(person, book.column.index) {
            self.filled
                .remark(Remark::Replaced, &format!("{name} ({old} → {new})"));
        }
        self.filled.marks += 1;
        self.put(person, book.column.index, new);
    }

    /// A comment that was typed on the platform stays, with ours after it.
    fn write_comments(&mut self, row: &Row, person: usize) {
        let Some(column) = self.book.comments_column else {
            return;
        };
        let ours = self
            .comments_of(row)
            .map(|text| comment_cell(&text))
            .unwrap_or_default();
        let old = self.book.cell(person, column);
        let mut theirs = old;
        for earlier in self.written(person, column).into_iter().flatten() {
            theirs = theirs
                .strip_suffix(earlier.as_str())
                .unwrap_or(theirs)
                .trim_end();
        }
        let new = [theirs, &ours].join(" ").trim().to_owned();
        if !ours.is_empty() || theirs != old.trim_end() {
            self.filled
                .written
                .push((self.book.key_of(person, column), ours));
            self.filled
                .cells
                .insert(self.book.position(person, column), new);
        }
    }

    fn comments_of(&self, row: &Row) -> Option<String> {
        let mut lines = Vec::new();
        for &column in &self.counted {
            match &row.marks[column].comment {
                Some(comment) if self.counted.len() == 1 => lines.push(comment.clone()),
                Some(comment) => {
                    lines.push(format!("{}: {comment}", self.grades.columns[column].title))
                }
                None => {}
            }
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn put(&mut self, person: usize, column: usize, text: String) {
        self.filled
            .written
            .push((self.book.key_of(person, column), text.clone()));
        self.filled
            .cells
            .insert(self.book.position(person, column), text);
    }

    fn written(&self, person: usize, column: usize) -> Option<&'a BTreeSet<String>> {
        self.record
            .written_cells
            .get(&self.book.key_of(person, column))
    }

    /// Whether the mark in this cell came from an earlier copy of ours.
    fn is_ours(&self, person: usize, column: usize) -> bool {
        let old = number(self.book.cell(person, column));
        let mut written = self.written(person, column).into_iter().flatten();
        old.is_some() && written.any(|text| number(text) == old)
    }

    fn note_weak_match(&mut self, row: &Row, person: &Person) {
        let own: Vec<&Signature> = row
            .student
            .signatures
            .iter()
            .map(|&at| &self.record.signatures[at])
            .collect();
        let their_ids: Vec<_> = [&person.id]
            .into_iter()
            .chain(&person.other_ids)
            .map(|id| comparable_id(id))
            .collect();
        let mut own_ids = own.iter().flat_map(|it| it.ids());
        let shares_an_id = own_ids.any(|id| their_ids.contains(&comparable_id(id)));
        let their_name = Name::new(&person.name);
        let is_like_theirs = |it: &&Signature| {
            let name = Name::new(&it.name);
            name.is_same_as(&their_name)
                || name.is_related_to(&their_name)
                || their_ids.contains(&comparable_id(&it.name))
        };
        // Brightspace's downloads have numbers that its sheets lack, and so may the teacher's own.
        let should_share_an_id = matches!(
            self.book.platform,
            Some(Platform::Moodle | Platform::Canvas)
        ) && own
            .iter()
            .any(|it| it.id.is_some() && it.found_in != FoundIn::Sheet);
        if should_share_an_id && !shares_an_id {
            self.filled.remark(Remark::OtherId, &row.student.name);
        } else if shares_an_id && !person.name.is_empty() && !own.iter().any(is_like_theirs) {
            let both_names = format!("{} ({})", row.student.name, person.name);
            self.filled.remark(Remark::OtherName, &both_names);
        }
    }
}

impl Gradebook {
    fn position(&self, person: usize, column: usize) -> Position {
        let row = self.people[person].row;
        Position { row, column }
    }

    fn has_formula(&self, person: usize) -> bool {
        let position = self.position(person, self.column.index);
        let original = self.original.as_ref();
        original.is_some_and(|original| original.has_formula(position))
    }

    /// A word, or in the teacher's own sheet also a mark such as `7/10`.
    fn is_text(&self, cell: &str) -> bool {
        let has_text = match self.platform {
            Some(_) => cell.contains(char::is_alphabetic),
            None => cell.contains(char::is_alphanumeric),
        };
        has_text && number(cell).is_none()
    }

    /// What a cell holds before it is filled in.
    fn cell(&self, person: usize, column: usize) -> &str {
        self.sheet.cell(self.people[person].row, column)
    }

    /// Names a cell in every download of this sheet.
    fn key_of(&self, person: usize, column: usize) -> String {
        let heading = if column == self.column.index {
            &self.column.heading
        } else {
            "comments"
        };
        let person = &self.people[person];
        format!("{heading}: {} {}", comparable_id(&person.id), person.name)
    }
}
