//! Gives each student one name that nobody else in the class has.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{
    name::Name,
    signature::{FoundIn, Signature, SignatureId},
};
use crate::text::{natural_order, without_accents};

#[derive(Clone, Debug, Default)]
pub(crate) struct Student {
    /// Unique within the class: a namesake has their id or a number added.
    pub(crate) name: String,
    /// The platform's number or user name, or else the roster's.
    pub(crate) id: Option<String>,
    /// In the order in which they were first seen. There is at least one.
    pub(crate) signatures: Vec<SignatureId>,
    pub(crate) is_on_a_roster: bool,
}

/// A student for each group of signatures, in order of name.
pub(super) fn students(
    groups: Vec<Vec<SignatureId>>,
    signatures: &[Signature],
    names: &[Name],
) -> Vec<Student> {
    let mut students = Vec::new();
    for group in groups {
        students.push(student(group, signatures, names));
    }
    tell_namesakes_apart(&mut students, signatures);
    let mut keyed: Vec<_> = students
        .into_iter()
        .map(|it| (without_accents(&it.name), it))
        .collect();
    keyed.sort_by(|(a, _), (b, _)| natural_order(a, b));
    keyed.into_iter().map(|(_, student)| student).collect()
}

fn student(group: Vec<SignatureId>, signatures: &[Signature], names: &[Name]) -> Student {
    let mut best = group[0];
    for &at in &group {
        if Trust::of(at, signatures, names) > Trust::of(best, signatures, names) {
            best = at;
        }
    }
    let own = || group.iter().map(|&at| &signatures[at]);
    let of_platform = own().find_map(|signature| Some(&signature.id.as_ref()?.value));
    Student {
        name: signatures[best].name.clone(),
        id: of_platform.or(own().find_map(Signature::best_id)).cloned(),
        is_on_a_roster: own().any(|signature| signature.found_in == FoundIn::Roster),
        signatures: group,
    }
}

/// How likely a name is to be spelt well. Each field outweighs all those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Trust {
    is_no_mere_id: bool,
    is_from_a_roster: bool,
    has_several_words: bool,
    is_from_a_platform: bool,
    is_earlier: Reverse<SignatureId>,
}

impl Trust {
    fn of(at: SignatureId, signatures: &[Signature], names: &[Name]) -> Self {
        let signature = &signatures[at];
        Self {
            is_no_mere_id: !names[at].words.is_empty()
                && signature.best_id() != Some(&signature.name),
            is_from_a_roster: signature.found_in == FoundIn::Roster,
            has_several_words: names[at].words.len() > 1,
            is_from_a_platform: signature.id.is_some(),
            is_earlier: Reverse(at),
        }
    }
}

fn tell_namesakes_apart(students: &mut [Student], signatures: &[Signature]) {
    let mut bearers: HashMap<String, usize> = HashMap::new();
    for student in students.iter() {
        *bearers.entry(student.name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for student in students {
        let label = &signatures[student.signatures[0]].label;
        if bearers[&student.name] > 1 {
            student.name = match &student.id {
                Some(id) => format!("{} ({id})", student.name),
                None => label.clone(),
            };
        }
        if taken.contains(&student.name) {
            student.name = format!("{} #{}", student.name, student.signatures[0] + 1);
        }
        taken.insert(student.name.clone());
    }
}
