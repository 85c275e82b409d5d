//! Lists the files that the teacher should look at.

use std::collections::HashSet;

use super::{
    Standing,
    piles::{OwnedProblem, Piles},
};
use crate::class::{Problem, intake::Reason, notice::Kind, record::Record};

impl Standing<'_> {
    pub(super) fn list_problems(&mut self, piles: &Piles, record: &Record) {
        let mut asked_files = HashSet::new();
        for notice in &self.notices {
            asked_files.extend(notice.file.as_deref());
            asked_files.extend(notice.offered_files());
        }
        for problem in &piles.problems {
            let is_left_out = matches!(problem.file.reason, Reason::NotBeingGraded { .. });
            if !is_left_out && !self.is_past(problem) {
                self.problems.push(Problem {
                    student: problem.students.first().map(|&it| self.name_of(it).clone()),
                    file: problem.file.path.clone(),
                    reason: problem.file.reason.clone(),
                    is_asked: asked_files.contains(&*problem.file.path),
                });
            }
        }
        let asked: HashSet<_> = self.who.unsettled.iter().map(|it| it.student).collect();
        let about_owners = self.notices.iter().filter(|it| it.kind == Kind::WhoseFile);
        let doubted: HashSet<_> = about_owners.filter_map(|it| it.students.first()).collect();
        for (student, path) in piles.paths.iter().enumerate() {
            if let Some(path) = path.filter(|_| self.is_unlisted(student, record)) {
                self.problems.push(Problem {
                    student: Some(self.name_of(student).clone()),
                    file: path.clone(),
                    reason: Reason::NotOnRoster,
                    is_asked: asked.contains(&student) || doubted.contains(self.name_of(student)),
                });
            }
        }
    }

    /// Whether each mark that it put in doubt has since had a program, or the teacher's word.
    fn is_past(&self, OwnedProblem { file, students }: &OwnedProblem) -> bool {
        let is_settled = |student: usize, exercise: &String| {
            let Some(column) = self.columns.iter().position(|id| id == exercise) else {
                return false;
            };
            let cell = &self.cells[student][column];
            let has_replaced_it = cell
                .attempt
                .as_ref()
                .is_some_and(|attempt| !file.names_its_exercise || attempt.arrival > file.arrival);
            cell.is_decided || has_replaced_it
        };
        let is_settled_for =
            |&student: &usize| file.may_answer.iter().all(|id| is_settled(student, id));
        !students.is_empty() && !file.may_answer.is_empty() && students.iter().all(is_settled_for)
    }
}
