//! Finds this run's students among the earlier ones.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    intake::Received,
    store::{StoredMark, StoredRow},
};

/// By exercise.
pub(super) type EarlierMarks = BTreeMap<String, StoredMark>;

pub(super) struct Pairing {
    /// In this run's order.
    present: Vec<(Received, EarlierMarks)>,
    absent: Vec<StoredRow>,
}

impl Pairing {
    /// `renumbers` if the platform gives a student a new id in each assignment.
    pub(super) fn new(students: Vec<Received>, earlier: Vec<StoredRow>, renumbers: bool) -> Self {
        let heirs = heirs(&students, &earlier, renumbers);
        let present = students
            .into_iter()
            .map(|received| (received, EarlierMarks::new()))
            .collect();
        let mut pairing = Self {
            present,
            absent: Vec::new(),
        };
        for (row, heir) in earlier.into_iter().zip(heirs) {
            match heir {
                Some(at) => inherit(&mut pairing.present[at], row),
                None => pairing.absent.push(row),
            }
        }
        pairing
    }

    /// Every earlier mark with its exercise, and whether this run has a program for it.
    pub(super) fn earlier_marks(&self) -> impl Iterator<Item = (&String, &StoredMark, bool)> {
        let present = self.present.iter().flat_map(|(received, marks)| {
            marks
                .iter()
                .map(|(id, mark)| (id, mark, received.has_program_for(id)))
        });
        present.chain(
            self.absent
                .iter()
                .flat_map(|row| &row.marks)
                .map(|(id, mark)| (id, mark, false)),
        )
    }

    /// This run's students in their order, then the earlier ones with a mark that `stays`.
    pub(super) fn into_rows(
        self,
        stays: impl Fn(&String, &StoredMark) -> bool,
    ) -> Vec<(Received, EarlierMarks)> {
        let mut rows = self.present;
        let mut names: HashSet<_> = rows
            .iter()
            .map(|(received, _)| received.student.name.clone())
            .collect();
        for StoredRow { mut student, marks } in self.absent {
            if !marks.iter().any(|(exercise, mark)| stays(exercise, mark)) {
                continue;
            }
            if !names.insert(student.name.clone()) {
                student.name = format!(
                    "{} ({})",
                    student.plain_name(),
                    student.id.as_ref().unwrap_or(&student.key)
                );
            }
            rows.push((Received::absent(student, Vec::new()), marks));
        }
        rows
    }
}

/// For each earlier row, the student whose it is now.
fn heirs(students: &[Received], earlier: &[StoredRow], renumbers: bool) -> Vec<Option<usize>> {
    let keys = students
        .iter()
        .enumerate()
        .flat_map(|(at, it)| it.student.keys().map(move |key| (key, at)));
    let by_key: HashMap<_, _> = keys.collect();
    let mut heirs: Vec<_> = earlier
        .iter()
        .map(|row| row.student.keys().find_map(|key| by_key.get(key).copied()))
        .collect();
    let known: HashSet<_> = heirs.iter().flatten().copied().collect();
    let new: Vec<_> = (0..students.len())
        .filter(|at| !known.contains(at))
        .collect();

    // Of those who are left, a name links two only if no third has it.
    let mut by_name: HashMap<&str, [Vec<usize>; 2]> = HashMap::new();
    new.iter().for_each(|&at| {
        by_name
            .entry(students[at].student.plain_name())
            .or_default()[0]
            .push(at)
    });
    for (at, row) in earlier
        .iter()
        .enumerate()
        .filter(|(at, _)| heirs[*at].is_none())
    {
        by_name.entry(row.student.plain_name()).or_default()[1].push(at);
    }
    let links = by_name
        .into_values()
        .filter(|sides| sides.iter().all(|side| side.len() == 1));
    let links: Vec<_> = links.map(|[now, before]| (now[0], before[0])).collect();

    // Another class has a namesake or two; the same class in another assignment has mostly known names.
    let linked = links
        .iter()
        .filter(|(now, _)| !students[*now].is_absent)
        .count();
    let is_renumbered =
        renumbers && linked * 2 > new.iter().filter(|&&at| !students[at].is_absent).count();
    for (now, before) in links {
        let (received, row) = (&students[now], &earlier[before]);
        let overlaps = received
            .programs
            .iter()
            .any(|(id, _)| row.marks.get(id).is_some_and(StoredMark::had_program));
        let ids = received.student.id.as_ref().zip(row.student.id.as_ref());
        // Two ids are two people, but an absentee has only the roster's id, which need not be the platform's.
        let is_same = ids.is_none_or(|(now, before)| now == before)
            || received.is_absent
            || !row.had_program()
            || is_renumbered && (linked > 1 || !overlaps);
        heirs[before] = is_same.then_some(now);
    }
    heirs
}

/// Two earlier rows may turn out to be one student's.
fn inherit((received, marks): &mut (Received, EarlierMarks), row: StoredRow) {
    let student = &mut received.student;
    if received.is_absent && row.student.id.is_some() {
        (student.key, student.id) = (row.student.key.clone(), row.student.id.clone());
    }
    // Any other key could come to be a namesake's.
    let is_proven = row.student.id.is_some() && row.had_program();
    let keys = is_proven
        .then_some(row.student.key)
        .into_iter()
        .chain(row.student.other_keys);
    student
        .other_keys
        .extend(keys.filter(|key| *key != student.key));
    for (exercise, mark) in row.marks {
        if !marks.get(&exercise).is_some_and(StoredMark::had_program) {
            marks.insert(exercise, mark);
        }
    }
}
