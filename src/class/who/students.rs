//! Gives each student one name that nobody else in the class has.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{
    groups::Link,
    name::Name,
    signature::{FoundIn, Signature, SignatureId},
};
use crate::text::{natural_order, without_accents};

#[derive(Clone, Debug, Default)]
pub(crate) struct Student {
    /// Unique within the class: a namesake has their id or a number added.
    pub(crate) name: String,
    /// Without that addition.
    pub(crate) plain_name: String,
    /// The platform's number or user name, or else the roster's.
    pub(crate) id: Option<String>,
    /// In the order in which they were first seen, but rows of sheets last. There is at least one.
    pub(crate) signatures: Vec<SignatureId>,
    pub(crate) is_on_a_roster: bool,
}

/// A student for each group of signatures, in order of name.
pub(super) fn students(
    groups: Vec<Vec<SignatureId>>,
    signatures: &[Signature],
    names: &[Name],
    respelt: &[Link],
) -> Vec<Student> {
    let misspelt: HashSet<_> = respelt.iter().map(|&[old, _]| old).collect();
    let trust = |at: SignatureId| Trust::of(at, &signatures[at], &names[at], &misspelt);
    let mut students = Vec::new();
    for mut group in groups {
        // Decisions go by the first, and must stay with the work if a row is taken away again.
        group.sort_by_key(|&at| signatures[at].found_in == FoundIn::Sheet);
        let best = group.iter().copied().max_by_key(|&at| trust(at));
        let best = best.map(|best| as_in_a_sheet(best, signatures, names).unwrap_or(best));
        students.extend(best.map(|best| student(group, best, signatures)));
    }
    tell_namesakes_apart(&mut students, signatures);
    let mut keyed: Vec<_> = students
        .into_iter()
        .map(|it| (without_accents(&it.name), it))
        .collect();
    keyed.sort_by(|(a, _), (b, _)| natural_order(a, b));
    keyed.into_iter().map(|(_, student)| student).collect()
}

/// The row of a grade sheet that has `Noah Janssens` for a file's `Noah_Janssens`. Only the spelling
/// is taken from it, so it need not be the same person.
fn as_in_a_sheet(at: SignatureId, signatures: &[Signature], names: &[Name]) -> Option<SignatureId> {
    let has_spaces = |at: SignatureId| signatures[at].name.contains(' ');
    if has_spaces(at) || names[at].words.len() < 2 || signatures[at].found_in == FoundIn::Roster {
        return None;
    }
    (0..signatures.len()).find(|&row| {
        signatures[row].found_in == FoundIn::Sheet
            && has_spaces(row)
            && names[row].words == names[at].words
    })
}

/// `best` has the name that is shown.
fn student(group: Vec<SignatureId>, best: SignatureId, signatures: &[Signature]) -> Student {
    let own = || group.iter().map(|&at| &signatures[at]);
    let of_platform = own().find_map(|signature| Some(&signature.id.as_ref()?.value));
    Student {
        name: signatures[best].name.clone(),
        plain_name: signatures[best].name.clone(),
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
    is_uncorrected: bool,
    has_several_words: bool,
    is_from_a_platform: bool,
    is_from_a_sheet: bool,
    is_earlier: Reverse<SignatureId>,
}

impl Trust {
    fn of(
        at: SignatureId,
        signature: &Signature,
        name: &Name,
        misspelt: &HashSet<SignatureId>,
    ) -> Self {
        let is_from_a_sheet = signature.found_in == FoundIn::Sheet;
        Self {
            is_no_mere_id: !name.words.is_empty() && signature.best_id() != Some(&signature.name),
            is_from_a_roster: signature.found_in == FoundIn::Roster,
            is_uncorrected: !misspelt.contains(&at),
            has_several_words: name.words.len() > 1 && signature.full_name.is_none(),
            is_from_a_platform: signature.id.is_some() && !is_from_a_sheet,
            is_from_a_sheet,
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
        let first = &signatures[student.signatures[0]];
        if bearers[&student.name] > 1 {
            // A row of format 1 keeps the name that it had there.
            let is_old_row = first.found_in == FoundIn::FirstFormat;
            student.name = match &student.id {
                Some(id) if !is_old_row => format!("{} ({id})", student.name),
                _ => first.label.clone(),
            };
        }
        if taken.contains(&student.name) {
            student.name = format!("{} #{}", student.name, student.signatures[0] + 1);
        }
        taken.insert(student.name.clone());
    }
}
