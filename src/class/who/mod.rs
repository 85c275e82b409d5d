//! Who is who, in downloads, rosters and grade sheets alike.
//!
//! Each of those gives a [`Signature`] for a student. Ids and equal names link signatures, seats
//! part them, and the teacher's word goes before both. Where that leaves a choice, nothing is
//! joined and there is a question.

mod groups;
mod links;
mod name;
mod resolve;
mod seats;
mod signature;
mod students;

use std::collections::{BTreeMap, BTreeSet};

use self::{groups::Groups, links::Cast, resolve::resolve};
pub(crate) use self::{
    groups::Link,
    name::Name,
    seats::Scope,
    signature::{FoundIn, Id, Issuer, Signature, SignatureId},
    students::Student,
};
use super::sheet::comparable_id;

/// All that is known, beside the signatures themselves.
#[derive(Default)]
pub(crate) struct Evidence {
    /// The signatures that stand for a student of the class.
    pub(crate) present: BTreeSet<SignatureId>,
    /// Those that the teacher has taken out of a download. Nobody is asked about them.
    pub(crate) withdrawn: BTreeSet<SignatureId>,
    /// Each of these is somebody other than the rest in its scope.
    pub(crate) seats: Vec<(Scope, SignatureId)>,
    /// The school class that a signature is filed under.
    pub(crate) classes: Vec<FiledUnder>,
    /// Names that were corrected, in a download or on the platform: the old and the new.
    pub(crate) respelt: Vec<Link>,
    pub(crate) same: Vec<Link>,
    pub(crate) apart: Vec<Link>,
    /// The teacher says that each is nobody on the roster or the grade sheet.
    pub(crate) unlisted: BTreeSet<SignatureId>,
}

impl Evidence {
    /// A row of a grade sheet that the teacher has given to a student is one of their names, unless
    /// somebody else may bear it too.
    pub(crate) fn add_confirmed_rows(&mut self, signatures: &[Signature]) {
        let mut rows = Vec::new();
        for &[a, b] in &self.same {
            for [row, student] in [[a, b], [b, a]] {
                if signatures[row].found_in == FoundIn::Sheet && self.present.contains(&student) {
                    rows.push(row);
                }
            }
        }
        if rows.is_empty() {
            return;
        }
        let mut bearers: BTreeMap<String, usize> = BTreeMap::new();
        for signature in signatures
            .iter()
            .filter(|it| it.found_in != FoundIn::Roster)
        {
            for key in signature.compared_name().keys {
                *bearers.entry(key).or_default() += 1;
            }
        }
        for row in rows {
            let keys = signatures[row].compared_name().keys;
            if keys.iter().all(|key| bearers[key] == 1) {
                self.present.insert(row);
            }
        }
    }
}

pub(crate) struct FiledUnder {
    pub(crate) signature: SignatureId,
    pub(crate) scope: Scope,
    pub(crate) class: String,
}

/// The class. A student is known by their index in it.
pub(crate) struct Who<'a> {
    /// In order of name.
    pub(crate) students: Vec<Student>,
    pub(crate) unsettled: Vec<MayBe>,
    signatures: &'a [Signature],
    names: Vec<Name>,
    groups: Groups,
    unlisted: BTreeSet<SignatureId>,
    student_by_group: BTreeMap<SignatureId, usize>,
}

/// A student who may be one of several others.
#[derive(Clone)]
pub(crate) struct MayBe {
    pub(crate) student: usize,
    pub(crate) others: Vec<usize>,
}

/// Who a row of a grade sheet is.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Same(usize),
    Another,
    Ask(Vec<usize>),
}

impl<'a> Who<'a> {
    pub(crate) fn resolve(signatures: &'a [Signature], evidence: &Evidence) -> Self {
        let names: Vec<_> = signatures.iter().map(Signature::compared_name).collect();
        let mut groups = seated(signatures, evidence);
        let present = Vec::from_iter(evidence.present.iter().copied());
        let cast = Cast {
            signatures,
            names: &names,
            present: &present,
        };
        let unsettled = resolve(&cast, &mut groups);

        let mut by_group: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &signature in &present {
            by_group
                .entry(groups.of(signature))
                .or_default()
                .push(signature);
        }
        let students = students::students(
            by_group.into_values().collect(),
            signatures,
            &names,
            &evidence.respelt,
        );
        let mut student_by_group = BTreeMap::new();
        for (index, student) in students.iter().enumerate() {
            student_by_group.insert(groups.of(student.signatures[0]), index);
        }
        let mut who = Self {
            students,
            unsettled: Vec::new(),
            signatures,
            names,
            groups,
            unlisted: evidence.unlisted.clone(),
            student_by_group,
        };
        for (group, others) in unsettled {
            who.ask_about(group, others, evidence);
        }
        who.unsettled.sort_by_key(|may_be| may_be.student);
        who
    }

    fn ask_about(
        &mut self,
        group: SignatureId,
        others: BTreeSet<SignatureId>,
        evidence: &Evidence,
    ) {
        let still_there = |group: SignatureId| {
            let student = self.student_of(group)?;
            let mut own = self.students[student].signatures.iter();
            own.any(|at| !evidence.withdrawn.contains(at))
                .then_some(student)
        };
        let others: Vec<_> = others.into_iter().filter_map(still_there).collect();
        if let Some(student) = still_there(group)
            && !others.is_empty()
        {
            self.unsettled.push(MayBe { student, others });
        }
    }

    pub(crate) fn student_of(&self, signature: SignatureId) -> Option<usize> {
        self.student_by_group
            .get(&self.groups.of(signature))
            .copied()
    }

    pub(crate) fn are_one(&self, a: SignatureId, b: SignatureId) -> bool {
        self.groups.of(a) == self.groups.of(b)
    }

    /// Whether nothing proves that they are two people.
    pub(crate) fn may_be(&self, student: usize, other: SignatureId) -> bool {
        self.groups
            .is_open([self.students[student].signatures[0], other])
    }

    pub(crate) fn is_known_to_be_unlisted(&self, student: usize) -> bool {
        let mut own = self.students[student].signatures.iter();
        own.any(|at| self.unlisted.contains(at))
    }

    /// An answer for each row of a sheet. The class stays as it is, and no student gets two rows.
    pub(crate) fn place(&self, rows: &[SignatureId]) -> Vec<Answer> {
        let mut groups = self.groups.clone();
        let mut present = BTreeSet::from_iter(rows.iter().copied());
        for (index, student) in self.students.iter().enumerate() {
            groups.seat(student.signatures[0], Scope::Settled, index);
            present.extend(&student.signatures);
        }
        for (index, &row) in rows.iter().enumerate() {
            groups.seat(row, Scope::Sheet, index);
        }
        let cast = Cast {
            signatures: self.signatures,
            names: &self.names,
            present: &Vec::from_iter(present),
        };
        let unsettled = resolve(&cast, &mut groups);

        let mut student_by_group = BTreeMap::new();
        for (index, student) in self.students.iter().enumerate() {
            student_by_group.insert(groups.of(student.signatures[0]), index);
        }
        let mut candidates: BTreeMap<SignatureId, Vec<usize>> = BTreeMap::new();
        for (&group, others) in &unsettled {
            for &other in others {
                candidates
                    .entry(group)
                    .or_default()
                    .extend(student_by_group.get(&other));
                candidates
                    .entry(other)
                    .or_default()
                    .extend(student_by_group.get(&group));
            }
        }
        let mut rows_in_group: BTreeMap<SignatureId, usize> = BTreeMap::new();
        for &row in rows {
            *rows_in_group.entry(groups.of(row)).or_default() += 1;
        }
        let answer = |&row: &SignatureId| {
            let group = groups.of(row);
            match (student_by_group.get(&group), candidates.get(&group)) {
                (Some(&student), _) if rows_in_group[&group] == 1 => Answer::Same(student),
                (Some(&student), _) => Answer::Ask(vec![student]),
                (None, Some(students)) if !students.is_empty() => Answer::Ask(students.clone()),
                (None, _) => Answer::Another,
            }
        };
        rows.iter().map(answer).collect()
    }

    /// The students whom a teacher may mean by this name, label or id.
    pub(crate) fn find(&self, typed: &str) -> Vec<usize> {
        if let Some(exact) = self.students.iter().position(|it| it.name == typed) {
            return vec![exact];
        }
        let name = Name::new(typed);
        let id = comparable_id(typed);
        let mut found = BTreeSet::new();
        for (at, signature) in self.signatures.iter().enumerate() {
            let mut ids = signature.ids();
            let has_id = !id.is_empty() && ids.any(|own| comparable_id(own) == id);
            if signature.label == typed || has_id || self.names[at].is_same_as(&name) {
                found.extend(self.student_of(at));
            }
        }
        found.into_iter().collect()
    }
}

/// Each signature with its seats, joined only where the teacher has said so.
fn seated(signatures: &[Signature], evidence: &Evidence) -> Groups {
    let mut groups = Groups::one_each(signatures.len());
    let has_first_format = signatures
        .iter()
        .any(|it| it.found_in == FoundIn::FirstFormat);
    for (at, signature) in signatures.iter().enumerate() {
        for (scope, seat) in own_seats(signature) {
            let is_needed = scope != Scope::IdsOfAnyPlatform || has_first_format;
            // An id that Excel has destroyed proves nothing.
            if is_needed && !seat.is_empty() {
                groups.seat(at, scope, seat);
            }
        }
    }
    for (scope, signature) in &evidence.seats {
        let seat = match (scope, &signatures[*signature].id) {
            (Scope::Assignment(_), Some(id)) => id.value.clone(),
            _ => signature.to_string(),
        };
        groups.seat(*signature, scope.clone(), seat);
    }
    for filed in &evidence.classes {
        groups.seat(filed.signature, filed.scope.clone(), &filed.class);
    }
    for (decision, link) in evidence.apart.iter().enumerate() {
        for &signature in link {
            groups.seat(signature, Scope::Apart(decision), signature);
        }
    }
    for &link in &evidence.same {
        groups.join(link);
    }
    for &link in &evidence.respelt {
        if groups.is_open(link) {
            groups.join(link);
        }
    }
    groups
}

fn own_seats(signature: &Signature) -> Vec<(Scope, String)> {
    let mut seats = Vec::new();
    if let Some(Id { issuer, value }) = &signature.id {
        if matches!(issuer, Issuer::Platform(_) | Issuer::Pattern) {
            seats.push((Scope::Ids(issuer.clone()), comparable_id(value)));
        }
        if *issuer != Issuer::Moodle && signature.found_in != FoundIn::Sheet {
            seats.push((Scope::IdsOfAnyPlatform, comparable_id(value)));
        }
    }
    for id in &signature.roster_ids {
        seats.push((Scope::RosterIds, comparable_id(id)));
    }
    seats
}
