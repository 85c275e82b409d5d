//! Asks whether two rows are one student, and holds the marks that the answer could change.

use super::{
    Standing,
    attempts::{attempts, latest},
    piles::Piles,
};
use crate::{
    class::{
        Problem,
        decisions::Decision,
        intake::Reason,
        notice::{Kind, Notice, some_of},
        record::Record,
        who::MayBe,
    },
    messages::message,
};

impl Standing<'_> {
    pub(super) fn ask_about_namesakes(&mut self, piles: &Piles, record: &Record) {
        for MayBe { student, others } in self.who.unsettled.clone() {
            let name = self.name_of(student).clone();
            let other_names: Vec<_> = others.iter().map(|&it| self.name_of(it).clone()).collect();
            let text = match &other_names[..] {
                [other] => message!("question-same-student", name, other),
                several => message!("question-which-student", name, others = some_of(several)),
            };
            let question = Notice::new(Kind::SameStudent, text)
                .about([&name].into_iter().chain(&other_names))
                .answered_by(same_or_apart(&name, &other_names));
            self.notices.push(question);
            if let Some(path) = piles.paths[student] {
                self.problems.push(Problem {
                    student: Some(name),
                    file: path.clone(),
                    reason: Reason::LooksLike {
                        student: other_names.join(", "),
                    },
                    is_asked: true,
                });
            }
            for other in others {
                for column in 0..self.columns.len() {
                    self.hold_if_joining_matters(student, other, column, piles, record);
                    self.hold_if_joining_matters(other, student, column, piles, record);
                }
            }
        }
    }

    /// Holds the mark of `student` if it would be another with the work of `other` added.
    fn hold_if_joining_matters(
        &mut self,
        student: usize,
        other: usize,
        column: usize,
        piles: &Piles,
        record: &Record,
    ) {
        let own = &self.cells[student][column];
        if own.is_decided {
            return;
        }
        let [own_pile, their_pile] = [student, other].map(|it| &piles.by_student[it][column]);
        let together = [&own_pile.hand_ins[..], &their_pile.hand_ins[..]].concat();
        let keeps_its_program = match (&own.attempt, &latest(&attempts(&together, record))[..]) {
            (Some(own), [joint]) => own.is_as_good_as(joint),
            (None, []) => their_pile.problems.is_empty(),
            _ => false,
        };
        if !keeps_its_program || self.cells[other][column].is_decided {
            let why = message!("file-work-may-be-theirs", student = self.name_of(other));
            self.cells[student][column].hold(why);
        }
    }
}

/// The answers to whether `name` is one of `others`.
pub(crate) fn same_or_apart(name: &str, others: &[String]) -> Vec<Decision> {
    const MOST_OFFERED: usize = 6;
    let pairs = || {
        let offered = others.iter().take(MOST_OFFERED);
        offered.map(|other| [name.to_owned(), other.clone()])
    };
    let same = pairs().map(Decision::Same);
    same.chain(pairs().map(Decision::Apart)).collect()
}
