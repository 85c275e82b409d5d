//! Finds this run's students among the earlier ones.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    intake::Received,
    store::{StoredMark, StoredRow},
};
use crate::course::Verdict;

/// By exercise.
pub(super) type EarlierMarks = BTreeMap<String, StoredMark>;

pub(super) struct Pairing {
    /// In this run's order.
    present: Vec<(Received, EarlierMarks)>,
    absent: Vec<StoredRow>,
}

impl Pairing {
    /// `renumbered_for` holds this run's exercises if its platform gives a student a new id in each assignment.
    pub(super) fn new(
        students: Vec<Received>,
        earlier: Vec<StoredRow>,
        renumbered_for: Option<&HashSet<String>>,
    ) -> Self {
        let keys = students.iter().enumerate().flat_map(|(at, it)| it.student.keys().map(move |key| (key, at)));
        let by_key: HashMap<_, _> = keys.collect();
        // For each earlier row, the student whose it is now.
        let mut heirs: Vec<_> =
            earlier.iter().map(|row| row.student.keys().find_map(|key| by_key.get(key).copied())).collect();
        let known: HashSet<_> = heirs.iter().flatten().copied().collect();

        // Of those who are left, a name links two only if no third has it.
        let mut by_name: HashMap<&str, [Vec<usize>; 2]> = HashMap::new();
        for (at, received) in students.iter().enumerate().filter(|(at, _)| !known.contains(at)) {
            by_name.entry(received.student.plain_name()).or_default()[0].push(at);
        }
        for (at, row) in earlier.iter().enumerate().filter(|(at, _)| heirs[*at].is_none()) {
            by_name.entry(row.student.plain_name()).or_default()[1].push(at);
        }
        for [now, before] in by_name.into_values() {
            let (&[now], &[before]) = (&now[..], &before[..]) else { continue };
            let (id, row) = (&students[now].student.id, &earlier[before]);
            let is_other_assignment = had_program(&row.marks, None)
                && renumbered_for
                    .is_some_and(|exercises| !exercises.iter().any(|exercise| had_program(&row.marks, Some(exercise))));
            // An absentee from the roster gets a platform's id on handing in. Otherwise two ids are two people.
            if id.is_none() || row.student.id.is_none() || row.student.id == *id || is_other_assignment {
                heirs[before] = Some(now);
            }
        }

        let present = students.into_iter().map(|received| (received, EarlierMarks::new())).collect();
        let mut pairing = Self { present, absent: Vec::new() };
        for (row, heir) in earlier.into_iter().zip(heirs) {
            match heir {
                Some(at) => inherit(&mut pairing.present[at], row),
                None => pairing.absent.push(row),
            }
        }
        pairing
    }

    /// Whether this is the class's download again, and not some late work: most who had a program have one now.
    /// For an exercise that nobody had a program for, any exercise counts.
    pub(super) fn repeats(&self, exercise: &String) -> bool {
        let count = |exercise: Option<&String>| {
            let has_program =
                |received: &Received| received.programs.iter().any(|(id, _)| exercise.is_none_or(|it| it == id));
            let present = self.present.iter().filter(|(_, marks)| had_program(marks, exercise));
            let absent = self.absent.iter().filter(|row| had_program(&row.marks, exercise)).count();
            (present.clone().filter(|(received, _)| has_program(received)).count(), present.count() + absent)
        };
        let counts = [Some(exercise), None].map(count);
        counts.into_iter().find(|(_, before)| *before > 0).is_none_or(|(again, before)| again * 2 > before)
    }

    /// Whether any earlier run had a program for this exercise.
    pub(super) fn knows_program(&self, exercise: &String) -> bool {
        let mut all = self.present.iter().map(|(_, marks)| marks).chain(self.absent.iter().map(|row| &row.marks));
        all.any(|marks| had_program(marks, Some(exercise)))
    }

    /// This run's students in their order, then the earlier ones with a mark that `stays`.
    pub(super) fn into_rows(self, stays: impl Fn(&String, &StoredMark) -> bool) -> Vec<(Received, EarlierMarks)> {
        let mut rows = self.present;
        let mut names: HashSet<_> = rows.iter().map(|(received, _)| received.student.name.clone()).collect();
        for StoredRow { mut student, marks } in self.absent {
            if !marks.iter().any(|(exercise, mark)| stays(exercise, mark)) {
                continue;
            }
            if !names.insert(student.name.clone()) {
                student.name = format!("{} ({})", student.plain_name(), student.id.as_ref().unwrap_or(&student.key));
            }
            rows.push((Received { student, programs: Vec::new(), in_doubt: Vec::new() }, marks));
        }
        rows
    }
}

/// Two earlier rows may turn out to be one student's.
fn inherit((Received { student, .. }, marks): &mut (Received, EarlierMarks), row: StoredRow) {
    // A key without an id could come to be a namesake's.
    let key = row.student.id.is_some().then_some(row.student.key);
    student.other_keys.extend(key.into_iter().chain(row.student.other_keys).filter(|key| *key != student.key));
    for (exercise, mark) in row.marks {
        if !had_program(marks, Some(&exercise)) {
            marks.insert(exercise, mark);
        }
    }
}

/// `None` is any exercise.
fn had_program(marks: &EarlierMarks, exercise: Option<&String>) -> bool {
    marks.iter().any(|(id, mark)| mark.verdict != Verdict::Missing && exercise.is_none_or(|it| it == id))
}
