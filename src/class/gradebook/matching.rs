//! Finds each student's row in a grade sheet.
//!
//! In doubt there is no match: a mark in another's row is worse than an empty cell.

use std::collections::{BTreeSet, HashMap};

use super::columns::Person;
use crate::{class::Student, text::fold_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Match {
    /// With the index of the person.
    ById(usize),
    ByName(usize),
    Ambiguous,
    Absent,
}

impl Match {
    pub(super) fn person(self) -> Option<usize> {
        match self {
            Self::ById(person) | Self::ByName(person) => Some(person),
            Self::Ambiguous | Self::Absent => None,
        }
    }
}

/// One answer for each student. No person is matched twice.
pub(super) fn match_up(students: &[&Student], people: &[Person]) -> Vec<Match> {
    let directory = Directory::of(people);
    let claims: Vec<_> = students
        .iter()
        .map(|student| directory.find(student))
        .collect();
    let count = |claim: Match| claims.iter().filter(|&&other| other == claim).count();
    let mut matches = Vec::new();
    for &claim in &claims {
        // A match by id goes before one by name.
        let claimants = match claim {
            Match::ById(_) => count(claim),
            Match::ByName(person) => count(claim) + count(Match::ById(person)),
            Match::Ambiguous | Match::Absent => 0,
        };
        matches.push(if claimants > 1 {
            Match::Ambiguous
        } else {
            claim
        });
    }
    matches
}

/// Whether the names have nothing in common, which casts doubt on a match by id.
pub(super) fn is_stranger(student: &Student, person: &Person) -> bool {
    // Blind marking has no names.
    if person.name.is_empty() {
        return false;
    }
    let name = fold_name(&student.name);
    let mut parts: Vec<_> = person.name.split([' ', ',', '-']).collect();
    parts.extend(person.other_ids.iter().map(String::as_str));
    parts.push(&person.id);
    let mut folded = parts.into_iter().map(fold_name);
    !folded.any(|part| !part.is_empty() && name.contains(&part))
}

/// The people of a sheet, by all that they can be known by.
#[derive(Default)]
struct Directory {
    ids: Index,
    other_ids: Index,
    names: Index,
}

impl Directory {
    fn of(people: &[Person]) -> Self {
        let mut directory = Self::default();
        for (index, person) in people.iter().enumerate() {
            directory.ids.add(person.id.to_lowercase(), index);
            for name in word_orders(&person.name) {
                directory.names.add(name, index);
            }
            for id in &person.other_ids {
                directory.other_ids.add(id.to_lowercase(), index);
                directory.names.add(fold_name(id), index);
            }
        }
        directory
    }

    fn find(&self, student: &Student) -> Match {
        let by_name = self.find_by_name(student);
        match (&self.find_by_id(student)[..], &by_name[..]) {
            // An id from another system can be somebody else's here.
            (&[person], _) if by_name.is_empty() || by_name.contains(&person) => {
                Match::ById(person)
            }
            ([], &[person]) => Match::ByName(person),
            ([], []) => Match::Absent,
            _ => Match::Ambiguous,
        }
    }

    fn find_by_id(&self, student: &Student) -> Vec<usize> {
        let id = student.id.as_deref().unwrap_or_default();
        let id = id.trim_start_matches('#').to_lowercase();
        let found = self.ids.get(&id);
        if found.is_empty() {
            return self.other_ids.get(&id);
        }
        found
    }

    fn find_by_name(&self, student: &Student) -> Vec<usize> {
        let found = self.names.get(&fold_name(&student.name));
        if found.is_empty() {
            let plain = without_remark(student.plain_name());
            return self.names.get(&fold_name(plain));
        }
        found
    }
}

/// A name may end in a remark between brackets.
fn without_remark(name: &str) -> &str {
    match name.rsplit_once(" (") {
        Some((plain, remark)) if remark.ends_with(')') => plain,
        _ => name,
    }
}

/// The name started at each of its words, so that "De Wit, Ada" is "Ada de Wit".
fn word_orders(name: &str) -> Vec<String> {
    let words: Vec<_> = name
        .split(|c: char| c == ',' || c.is_whitespace())
        .map(fold_name)
        .collect();
    (0..words.len())
        .map(|first| words[first..].concat() + &words[..first].concat())
        .collect()
}

#[derive(Default)]
struct Index(HashMap<String, BTreeSet<usize>>);

impl Index {
    fn add(&mut self, key: String, person: usize) {
        if !key.is_empty() {
            self.0.entry(key).or_default().insert(person);
        }
    }

    fn get(&self, key: &str) -> Vec<usize> {
        self.0.get(key).into_iter().flatten().copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Match::*, *};

    /// Both sides as (name, id).
    fn matched(students: &[(&str, &str)], people: &[(&str, &str)]) -> Vec<Match> {
        let student = |&(name, id): &(&str, &str)| Student {
            name: name.into(),
            id: Some(id.into()),
            ..Student::default()
        };
        let person = |&(name, id): &(&str, &str)| Person {
            group: None,
            is_locked: false,
            row: 0,
            name: name.into(),
            id: id.into(),
            other_ids: vec![],
        };
        let students: Vec<_> = students.iter().map(student).collect();
        match_up(
            &students.iter().collect::<Vec<_>>(),
            &people.iter().map(person).collect::<Vec<_>>(),
        )
    }

    #[test]
    fn a_name_is_found_in_either_order_without_its_accents() {
        let students = [("zoe de wit", ""), ("exampleada", ""), ("Bo", "")];
        let people = [("Ada Example", ""), ("De Wit, Zoë", ""), ("", "")];
        assert_eq!(matched(&students, &people), [ByName(1), ByName(0), Absent]);
    }

    #[test]
    fn only_ids_tell_namesakes_apart() {
        let two = [("Ada", "1"), ("Ada", "2")];
        assert_eq!(
            matched(&[("Ada (2)", "2"), ("Ada (1)", "1")], &two),
            [ById(1), ById(0)]
        );
        assert_eq!(matched(&[("Ada", "")], &two), [Ambiguous]);
        assert_eq!(
            matched(&[("Ada", ""), ("Ada #2", "")], &two[..1]),
            [Ambiguous, Ambiguous]
        );
        assert_eq!(
            matched(&[("Ada (7)", "7"), ("Ada (8)", "8")], &two[..1]),
            [Ambiguous, Ambiguous]
        );
        assert_eq!(
            matched(&[("Ada (1)", "1"), ("Ada (8)", "8")], &two[..1]),
            [ById(0), Ambiguous]
        );
    }

    #[test]
    fn an_id_that_contradicts_the_name_is_no_match() {
        assert_eq!(
            matched(&[("Ada", "2")], &[("Ada", "1"), ("Bo", "2")]),
            [Ambiguous]
        );
    }
}
