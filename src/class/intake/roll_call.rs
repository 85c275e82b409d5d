//! Matches the students in a download to the roster, and finds who is absent.

use std::collections::BTreeMap;

use super::{roster::Roster, wording::Reason};
use crate::class::roster::Entry;
use crate::{
    class::Student,
    text::{fold_name, inert},
};

#[derive(Default)]
pub(super) struct Attendance {
    pub(super) absent: Vec<Absentee>,
    /// The indexes of the students who could not be found on the roster.
    pub(super) unlisted: Vec<usize>,
}

pub(super) struct Absentee {
    pub(super) student: Student,
    /// A reason to think that they handed in after all.
    pub(super) doubt: Option<Reason>,
}

/// Gives the students who are on the roster their listed name.
pub(super) fn call(roster: &Roster, students: Vec<&mut Student>) -> Attendance {
    let mut roll_call = RollCall {
        roster,
        ticks: vec![Tick::default(); roster.entries.len()],
        is_found: vec![false; students.len()],
        students,
    };
    // Each round considers only what the surer ones have left.
    for evidence in Evidence::SUREST_FIRST {
        for (entries, claimants) in roll_call.claimants_by_entries(evidence) {
            roll_call.settle(entries, &claimants, evidence);
        }
    }
    roll_call.finish()
}

/// What a student has in common with an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    Id,
    ExactName,
    /// The name in another order, or with other capitals or accents.
    Name,
    OneWord,
}

impl Evidence {
    const SUREST_FIRST: [Self; 4] = [Self::Id, Self::ExactName, Self::Name, Self::OneWord];
}

/// What the roll call has learnt about an entry.
#[derive(Clone, Default)]
struct Tick {
    is_present: bool,
    /// One of several with this name, of whom it cannot be told which handed in.
    is_interchangeable: bool,
    doubt: Option<Reason>,
}

/// Entries and students are known by their indexes.
struct RollCall<'a> {
    roster: &'a Roster,
    /// One for each entry.
    ticks: Vec<Tick>,
    students: Vec<&'a mut Student>,
    /// One for each student.
    is_found: Vec<bool>,
}

impl RollCall<'_> {
    /// The students who are not yet found, grouped by the entries that they fit.
    fn claimants_by_entries(&self, evidence: Evidence) -> BTreeMap<Vec<usize>, Vec<usize>> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, student) in self.students.iter().enumerate() {
            if self.is_found[index] {
                continue;
            }
            let mut entries = self.entries_that_fit(student, evidence);
            self.drop_present(&mut entries);
            if !entries.is_empty() {
                groups.entry(entries).or_default().push(index);
            }
        }
        groups
    }

    fn entries_that_fit(&self, student: &Student, evidence: Evidence) -> Vec<usize> {
        let roster = self.roster;
        let mut by_name = roster.by_name.find(&student.name).to_vec();
        match evidence {
            Evidence::Id => {
                let id = student.id.as_ref().unwrap_or(&student.name);
                let mut by_id = roster.by_id.find(id).to_vec();
                // The roster's ids may be the school's, not the platform's, so a name overrules.
                if !by_name.is_empty() {
                    by_id.retain(|entry| by_name.contains(entry));
                }
                by_id
            }
            Evidence::ExactName => {
                by_name.retain(|&entry| roster.entries[entry].name == student.name);
                by_name
            }
            Evidence::Name => by_name,
            Evidence::OneWord => roster.by_word.find(&student.name).to_vec(),
        }
    }

    fn drop_present(&self, entries: &mut Vec<usize>) {
        entries.retain(|&entry| !self.ticks[entry].is_present);
    }

    /// Pairs the claimants with the entries that they all fit, unless that would be a guess.
    fn settle(&mut self, mut entries: Vec<usize>, claimants: &[usize], evidence: Evidence) {
        // An earlier group of this round may have taken some.
        self.drop_present(&mut entries);
        if let ([entry], [student]) = (&entries[..], claimants) {
            self.pair(*entry, *student);
            self.lend_id(*entry, *student);
        } else if evidence != Evidence::OneWord && self.are_namesakes(&entries) {
            for &entry in &entries {
                self.ticks[entry].is_interchangeable = true;
            }
            for (&entry, &student) in entries.iter().zip(claimants) {
                self.pair(entry, student);
            }
        } else {
            for entry in entries {
                self.ticks[entry].doubt = Some(Reason::WorkMayBeTheirs {
                    student: self.students[claimants[0]].name.clone(),
                });
            }
        }
    }

    fn are_namesakes(&self, entries: &[usize]) -> bool {
        let listed = &self.roster.entries;
        entries
            .windows(2)
            .all(|pair| listed[pair[0]].name == listed[pair[1]].name)
    }

    fn pair(&mut self, entry: usize, student: usize) {
        self.ticks[entry].is_present = true;
        self.is_found[student] = true;
        self.students[student].name = inert(&self.roster.entries[entry].name);
    }

    fn lend_id(&mut self, entry: usize, student: usize) {
        let student = &mut self.students[student];
        if student.id.is_none() {
            student.id = first_id(&self.roster.entries[entry]);
        }
    }

    fn finish(self) -> Attendance {
        let mut attendance = Attendance::default();
        for (entry, tick) in self.roster.entries.iter().zip(self.ticks) {
            if !tick.is_present {
                attendance.absent.push(absentee(entry, tick));
            }
        }
        for (student, is_found) in self.is_found.into_iter().enumerate() {
            if !is_found {
                attendance.unlisted.push(student);
            }
        }
        attendance
    }
}

fn absentee(entry: &Entry, tick: Tick) -> Absentee {
    let mut student = Student {
        key: fold_name(&entry.name),
        name: inert(&entry.name),
        ..Student::default()
    };
    // Which of two namesakes is absent cannot be told, so the row must not claim either's id.
    if !tick.is_interchangeable
        && let Some(id) = first_id(entry)
    {
        student.key = format!("{}-{id}", student.key);
        student.id = Some(id);
    }
    Absentee {
        student,
        doubt: tick.doubt,
    }
}

fn first_id(entry: &Entry) -> Option<String> {
    entry.ids.first().map(|id| inert(id))
}
