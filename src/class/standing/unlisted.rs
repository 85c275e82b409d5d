//! Asks whose the work of somebody unlisted is, while somebody who is listed has none.

use std::collections::{BTreeSet, HashSet};

use super::Standing;
use crate::{
    class::{
        decisions::Decision,
        notice::{Kind, Notice, some_of},
        record::Record,
        who::{Answer, SignatureId},
    },
    messages::message,
};

/// A question offers answers for at most this many students.
const MOST_OFFERED: usize = 6;
/// A question names at most this many of those whom an earlier one names too.
const MOST_REPEATED: usize = 40;

/// A file under a name that may be nobody's, such as `untitled.py`.
struct Work {
    column: usize,
    path: String,
}

/// Those on a list who have no work. Only the first question that fits one is sure to name them,
/// or the reports would grow with the files times the students.
#[derive(Default)]
struct Waiting {
    unnamed: Vec<SignatureId>,
    named: Vec<SignatureId>,
}

impl Waiting {
    fn name_those(&mut self, fits: impl Fn(SignatureId) -> bool) -> Vec<SignatureId> {
        let earlier = self.named.iter().take(MOST_REPEATED);
        let mut fitting: Vec<_> = earlier.copied().filter(|&it| fits(it)).collect();
        for new in self.unnamed.extract_if(.., |it| fits(*it)) {
            self.named.push(new);
            fitting.push(new);
        }
        fitting
    }
}

impl Standing<'_> {
    /// Holds the zeros of those on a roster that such work could lift.
    pub(super) fn ask_about_unlisted(&mut self, record: &Record) {
        if record.rosters.is_empty() || !record.doubts_unlisted {
            return;
        }
        let mut waiting = self.listed_without_work();
        let mut spoken_for = self.chosen_paths();
        let about_strays = self.notices.iter().filter(|it| it.kind == Kind::WhoseFile);
        spoken_for.extend(about_strays.filter_map(|it| it.file.clone()));
        let in_question: HashSet<_> = self.who.unsettled.iter().map(|it| it.student).collect();

        for student in 0..self.cells.len() {
            if !self.is_unlisted(student, record) || in_question.contains(&student) {
                continue;
            }
            let all_work = self.unclaimed_work(student, &spoken_for);
            let mut owners = BTreeSet::new();
            for Work { column, path } in &all_work {
                for listed in waiting[*column].name_those(|it| self.who.may_be(student, it)) {
                    if let Some(owner) = self.who.student_of(listed) {
                        self.cells[owner][*column].hold(message!("file-file-may-be-theirs", path));
                        owners.insert(owner);
                    }
                }
            }
            let names = owners.iter().map(|&it| self.name_of(it).clone()).collect();
            self.notices
                .extend(self.whose_work(student, &all_work, names));
        }
    }

    /// Without a roster, the `rows` of a grade sheet name the class. There is an answer for each.
    pub(crate) fn questions_on_rowless(
        &self,
        rows: &[SignatureId],
        answers: &[Answer],
        record: &Record,
    ) -> Vec<Notice> {
        if !record.rosters.is_empty() || !record.doubts_unlisted {
            return Vec::new();
        }
        let mut waiting = Waiting::default();
        let mut accounted_for: HashSet<_> =
            self.who.unsettled.iter().map(|it| it.student).collect();
        for (&row, answer) in rows.iter().zip(answers) {
            match answer {
                Answer::Same(student) => _ = accounted_for.insert(*student),
                Answer::Ask(students) => accounted_for.extend(students),
                Answer::Another => waiting.unnamed.push(row),
            }
        }
        let chosen = self.chosen_paths();
        let mut questions = Vec::new();
        for (student, known) in self.who.students.iter().enumerate() {
            // A platform knows who handed in, and no zero is at stake here.
            if accounted_for.contains(&student) || known.id.is_some() {
                continue;
            }
            let all_work = self.unclaimed_work(student, &chosen);
            if !all_work.is_empty() {
                let free_rows = waiting.name_those(|row| self.who.may_be(student, row));
                let labels = free_rows.iter().map(|&row| &record.signatures[row].label);
                questions.extend(self.whose_work(student, &all_work, labels.cloned().collect()));
            }
        }
        questions
    }

    /// For each column. Whoever has a like name in a download is asked about that first.
    fn listed_without_work(&self) -> Vec<Waiting> {
        let unsettled = self.who.unsettled.iter();
        let in_question: HashSet<_> = unsettled.flat_map(|it| &it.others).collect();
        let mut waiting: Vec<_> = self.columns.iter().map(|_| Waiting::default()).collect();
        for (index, student) in self.who.students.iter().enumerate() {
            for (cell, waiting) in self.cells[index].iter().zip(&mut waiting) {
                let is_asked = cell.held.is_some() && in_question.contains(&index);
                if student.is_on_a_roster && cell.is_bare() && !is_asked {
                    waiting.unnamed.push(student.signatures[0]);
                }
            }
        }
        waiting
    }

    /// The files that the teacher has given to somebody other than the name that they lie under.
    fn chosen_paths(&self) -> HashSet<String> {
        let cells = self.cells.iter().flatten();
        let given = cells.filter(|cell| cell.has_foreign_program);
        given.filter_map(|cell| cell.path.clone()).collect()
    }

    fn unclaimed_work(&self, student: usize, spoken_for: &HashSet<String>) -> Vec<Work> {
        let mut all_work = Vec::new();
        if self.who.is_known_to_be_unlisted(student) {
            return all_work;
        }
        for (column, cell) in self.cells[student].iter().enumerate() {
            if let Some(path) = cell.path.clone().filter(|it| !spoken_for.contains(it)) {
                all_work.push(Work { column, path });
            }
        }
        all_work
    }

    /// It is about `student` first, and then about the possible `owners`.
    fn whose_work(&self, student: usize, all_work: &[Work], owners: Vec<String>) -> Option<Notice> {
        let Work { column, path } = all_work.first().filter(|_| !owners.is_empty())?;
        let name = self.name_of(student);
        let mut answers = Vec::new();
        for owner in owners.iter().take(MOST_OFFERED) {
            answers.push(Decision::Same([name.clone(), owner.clone()]));
        }
        answers.push(Decision::Unlisted(name.clone()));
        let students = some_of(&owners);
        let text = message!("question-whose-work", path, name, students);
        let question = Notice::new(Kind::WhoseFile, text).about([name]);
        let question = question.about(owners).on(&self.columns[*column]);
        Some(question.at(Some(path)).answered_by(answers))
    }
}
