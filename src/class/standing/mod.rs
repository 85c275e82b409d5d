//! Which program counts for each mark, and which marks must wait for an answer.
//!
//! This is a pure function of the record and the decisions. Nothing is judged here.

mod attempts;
mod cell;
mod namesakes;
mod piles;
mod problems;
mod strays;
mod unlisted;

use std::collections::{BTreeSet, HashMap};

use self::{cell::Case, piles::Piles};
pub(crate) use self::{cell::Cell, namesakes::same_or_apart};
use super::{
    Problem,
    decisions::{self, Decisions, FileNames},
    notice::{Kind, Notice},
    record::Record,
    who::{Link, SignatureId, Who},
};
use crate::{
    messages::message,
    text::{inert, natural_order},
};

pub(crate) struct Standing<'a> {
    pub(crate) who: Who<'a>,
    /// The ids of the exercises.
    pub(crate) columns: Vec<String>,
    /// For each student, one for each column.
    pub(crate) cells: Vec<Vec<Cell>>,
    pub(crate) problems: Vec<Problem>,
    pub(crate) notices: Vec<Notice>,
}

type Labels<'a> = HashMap<&'a str, SignatureId>;

impl<'a> Standing<'a> {
    pub(crate) fn of(record: &'a Record, decisions: &Decisions) -> Self {
        let mut labels = Labels::new();
        for (at, signature) in record.signatures.iter().enumerate() {
            labels.insert(&signature.label, at);
        }
        let who = resolve(record, decisions, &labels);
        let columns = columns(record, decisions);
        let piles = Piles::of(record, decisions, &labels, &who, &columns);
        let files = FileNames::of(record, decisions);
        let mut standing = Self {
            who,
            columns,
            cells: Vec::new(),
            problems: Vec::new(),
            notices: unused_decisions(decisions, &labels, record),
        };
        standing.fill_cells(&piles, record, &files);
        standing.ask_about_namesakes(&piles, record);
        standing.ask_about_strays(&piles, record, &files);
        standing.ask_about_unlisted(record);
        standing.list_problems(&piles, record);
        standing
    }

    fn fill_cells(&mut self, piles: &Piles, record: &Record, files: &FileNames) {
        for (student, piles) in self.who.students.iter().zip(&piles.by_student) {
            let mut cells = Vec::new();
            for (exercise, pile) in self.columns.iter().zip(piles) {
                let case = Case::new(&student.name, exercise, pile, record, files);
                let (cell, question) = case.settle();
                cells.push(cell);
                self.notices.extend(question);
            }
            self.cells.push(cells);
        }
    }

    fn name_of(&self, student: usize) -> &String {
        &self.who.students[student].name
    }
}

fn resolve<'a>(record: &'a Record, decisions: &Decisions, labels: &Labels) -> Who<'a> {
    let link =
        |[a, b]: &[String; 2]| -> Option<Link> { Some([*labels.get(&**a)?, *labels.get(&**b)?]) };
    let mut evidence = record.evidence();
    evidence.same = decisions.same.iter().filter_map(link).collect();
    evidence.apart = decisions.apart.iter().filter_map(link).collect();
    for name in &decisions.unlisted {
        evidence.unlisted.extend(labels.get(&**name));
    }
    evidence.add_confirmed_rows(&record.signatures);
    // Whoever has a mark by hand keeps their row, even if their file is taken away.
    for mark in &decisions.marks {
        evidence.present.extend(labels.get(&*mark.student));
    }
    Who::resolve(&record.signatures, &evidence)
}

fn columns(record: &Record, decisions: &Decisions) -> Vec<String> {
    let mut ids = record.attempted();
    for mark in &decisions.marks {
        if record.exercises.contains_key(&mark.exercise) {
            ids.insert(&mark.exercise);
        }
    }
    let mut columns: Vec<_> = ids.into_iter().cloned().collect();
    columns.sort_by(|a, b| natural_order(a, b));
    columns
}

/// The file may have been edited by hand.
fn unused_decisions(decisions: &Decisions, labels: &Labels, record: &Record) -> Vec<Notice> {
    let mut students: Vec<_> = decisions
        .same
        .iter()
        .chain(&decisions.apart)
        .flatten()
        .chain(&decisions.unlisted)
        .collect();
    let mut unknown = BTreeSet::new();
    for mark in &decisions.marks {
        students.push(&mark.student);
        if !record.exercises.contains_key(&mark.exercise) {
            unknown.insert(&mark.exercise);
        }
    }
    unknown.extend(
        students
            .into_iter()
            .filter(|name| !labels.contains_key(name.as_str())),
    );
    let mut notices = Vec::new();
    for name in unknown {
        let text = message!(
            "attention-unused-decision",
            file = decisions::FILE,
            name = inert(name)
        );
        notices.push(Notice::new(Kind::UnusedDecision, text));
    }
    notices
}
