//! Asks whose a file is, and holds the zeros that it could lift.

use std::collections::{BTreeSet, HashMap};

use super::{Standing, piles::Piles};
use crate::{
    class::{
        decisions::{Decision, FileNames},
        intake::{Reason, word_runs},
        notice::{Kind, Notice, some_of},
        record::{Record, StoredProgram},
        who::Name,
    },
    messages::message,
    text::fold_name,
};

/// A question offers answers for at most this many marks.
const MOST_OFFERED: usize = 5;
/// A question names at most this many of the marks that an earlier one names too.
const MOST_REPEATED: usize = 40;

/// A file of nobody, or of somebody who is not on the roster.
struct Stray<'a> {
    path: &'a str,
    reason: &'a Reason,
    program: Option<&'a StoredProgram>,
    may_answer: BTreeSet<&'a String>,
    /// The name that it is filed under.
    filed_under: Option<usize>,
}

#[derive(Clone, Copy)]
struct Position {
    student: usize,
    column: usize,
}

impl Standing<'_> {
    pub(super) fn ask_about_strays(&mut self, piles: &Piles, record: &Record, files: &FileNames) {
        let strays = self.strays(piles, record);
        if strays.is_empty() {
            return;
        }
        let by_name = self.students_by_name(record);
        // A file without an owner may be anybody's. Only the first question on its exercises lists
        // the whole class, or the reports would grow with the files times the students.
        let mut anybody: HashMap<&BTreeSet<&String>, Vec<Position>> = HashMap::new();
        for stray in &strays {
            let named = self.named_in(stray, &by_name);
            let mut zeros = self.zeros_of_named(&named);
            if stray.filed_under.is_none() && !stray.may_answer.is_empty() {
                let is_unnamed = |zero: &&Position| !named.contains(&zero.student);
                if let Some(all) = anybody.get(&stray.may_answer) {
                    zeros.extend(all.iter().filter(is_unnamed).take(MOST_REPEATED));
                } else {
                    let all = self.zeros_of_anybody(stray, piles);
                    zeros.extend(all.iter().filter(is_unnamed));
                    anybody.insert(&stray.may_answer, all);
                }
            }
            for &Position { student, column } in &zeros {
                let why = message!("file-file-may-be-theirs", path = stray.path);
                self.cells[student][column].hold(why);
            }
            if !zeros.is_empty() {
                self.notices.push(self.question(stray, &zeros, files));
            }
        }
    }

    fn strays<'p>(&self, piles: &Piles<'p>, record: &Record) -> Vec<Stray<'p>> {
        let mut strays = Vec::new();
        let is_unlisted = |student: usize| self.is_unlisted(student, record);
        for problem in &piles.problems {
            let filed_under = problem.students.first().copied();
            if filed_under.is_none_or(is_unlisted) {
                strays.push(Stray {
                    path: &problem.file.path,
                    reason: &problem.file.reason,
                    program: problem.file.program.as_ref(),
                    may_answer: problem.file.may_answer.iter().collect(),
                    filed_under,
                });
            }
        }
        for student in (0..self.cells.len()).filter(|&student| is_unlisted(student)) {
            for hand_in in piles.by_student[student]
                .iter()
                .flat_map(|pile| &pile.hand_ins)
            {
                strays.push(Stray {
                    path: &hand_in.path,
                    reason: &Reason::NotOnRoster,
                    program: Some(&hand_in.program),
                    may_answer: [&hand_in.exercise].into(),
                    filed_under: Some(student),
                });
            }
        }
        strays
    }

    pub(super) fn is_unlisted(&self, student: usize, record: &Record) -> bool {
        !record.rosters.is_empty() && !self.who.students[student].is_on_a_roster
    }

    fn students_by_name(&self, record: &Record) -> HashMap<String, Vec<usize>> {
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for student in (0..self.cells.len()).filter(|&it| !self.is_unlisted(it, record)) {
            for key in Name::new(self.name_of(student)).keys {
                by_name.entry(key).or_default().push(student);
            }
        }
        by_name
    }

    /// The students whose name is in the path. A like name has its own question.
    fn named_in(&self, stray: &Stray, by_name: &HashMap<String, Vec<usize>>) -> BTreeSet<usize> {
        let mut named = BTreeSet::new();
        for run in word_runs(stray.path) {
            named.extend(
                by_name
                    .get(&fold_name(&stray.path[run]))
                    .into_iter()
                    .flatten(),
            );
        }
        if let Some(owner) = stray.filed_under {
            let owner = Name::new(self.name_of(owner));
            named.retain(|&student| {
                let name = Name::new(self.name_of(student));
                !name.is_near(&owner) && !name.is_same_as(&owner)
            });
        }
        named
    }

    /// `Ada Knight.py` need not be for `knight` if it is all that Ada has.
    fn zeros_of_named(&self, named: &BTreeSet<usize>) -> Vec<Position> {
        let mut zeros = Vec::new();
        for &student in named {
            for column in 0..self.columns.len() {
                if self.cells[student][column].is_bare() {
                    zeros.push(Position { student, column });
                }
            }
        }
        zeros
    }

    fn zeros_of_anybody(&self, stray: &Stray, piles: &Piles) -> Vec<Position> {
        let mut zeros = Vec::new();
        for (student, cells) in self.cells.iter().enumerate() {
            let is_absent = piles.paths[student].is_none();
            for (column, exercise) in self.columns.iter().enumerate() {
                let may_answer = is_absent || stray.may_answer.contains(exercise);
                if may_answer && cells[column].is_bare() {
                    zeros.push(Position { student, column });
                }
            }
        }
        zeros
    }

    fn question(&self, stray: &Stray, zeros: &[Position], files: &FileNames) -> Notice {
        let mut assignments = Vec::new();
        let mut refusals = Vec::new();
        for zero in zeros.iter().take(MOST_OFFERED) {
            let student = self.name_of(zero.student).clone();
            let exercise = self.columns[zero.column].clone();
            if let Some(program) = stray.program {
                assignments.push(Decision::Assign {
                    file: files.name(stray.path, program),
                    student: student.clone(),
                    exercise: exercise.clone(),
                });
            }
            refusals.push(Decision::Set {
                student,
                exercise,
                score: Some(0.0),
                comment: None,
            });
        }
        let mut names: Vec<_> = zeros
            .iter()
            .map(|zero| self.name_of(zero.student))
            .collect();
        names.dedup();
        let (path, reason) = (stray.path, stray.reason.message());
        let text = message!(
            "question-whose-file",
            path,
            reason,
            students = some_of(&names)
        );
        Notice::new(Kind::WhoseFile, text)
            .about(names)
            .at(Some(path))
            .answered_by([assignments, refusals].concat())
    }
}
