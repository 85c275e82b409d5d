//! Finds each student's row. In doubt there is no match: a mark in another's row is worse than an empty cell.

use std::collections::{BTreeSet, HashMap};

use super::layout::Person;
use crate::{class::Student, text::fold_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Match {
    /// With the index of the person.
    ById(usize),
    ByName(usize),
    Ambiguous,
    Absent,
}

/// One answer for each student. No person is matched twice.
pub(super) fn match_up(students: &[&Student], people: &[Person]) -> Vec<Match> {
    let ids = Index::of(people, |person| vec![person.id.to_lowercase()]);
    let other_ids = Index::of(people, |person| {
        person
            .other_ids
            .iter()
            .map(|id| id.to_lowercase())
            .collect()
    });
    let names = Index::of(people, |person| {
        word_orders(&person.name)
            .into_iter()
            .chain(person.other_ids.iter().map(|id| fold_name(id)))
            .collect()
    });
    let candidates = |student: &&Student| {
        let id = student
            .id
            .as_deref()
            .unwrap_or_default()
            .trim_start_matches('#')
            .to_lowercase();
        let by_id = Some(ids.get(&id))
            .filter(|found| !found.is_empty())
            .unwrap_or_else(|| other_ids.get(&id));
        // A name may end in a remark between brackets.
        let plain = student.plain_name();
        let plain = plain
            .strip_suffix(')')
            .and_then(|name| name.rsplit_once(" ("))
            .map_or(plain, |(name, _)| name);
        let mut by_name = names.get(&fold_name(&student.name));
        if by_name.is_empty() {
            by_name = names.get(&fold_name(plain));
        }
        match (&by_id[..], &by_name[..]) {
            // An id from another system can be somebody else's here.
            (&[person], _) if by_name.is_empty() || by_name.contains(&person) => {
                Match::ById(person)
            }
            ([], &[person]) => Match::ByName(person),
            ([], []) => Match::Absent,
            _ => Match::Ambiguous,
        }
    };
    let found: Vec<_> = students.iter().map(candidates).collect();
    let claims = |claim: Match| found.iter().filter(|&&other| other == claim).count();
    let settled = found.iter().map(|&claim| match claim {
        Match::ById(_) if claims(claim) > 1 => Match::Ambiguous,
        Match::ByName(person) if claims(claim) + claims(Match::ById(person)) > 1 => {
            Match::Ambiguous
        }
        _ => claim,
    });
    settled.collect()
}

/// Whether the names have nothing in common, which casts doubt on a match by id. Blind marking has no names.
pub(super) fn is_stranger(student: &Student, person: &Person) -> bool {
    let name = fold_name(&student.name);
    let parts = person.name.split([' ', ',', '-']).chain(
        person
            .other_ids
            .iter()
            .chain([&person.id])
            .map(String::as_str),
    );
    !person.name.is_empty()
        && !parts
            .map(fold_name)
            .any(|part| !part.is_empty() && name.contains(&part))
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

struct Index(HashMap<String, BTreeSet<usize>>);

impl Index {
    fn of(people: &[Person], keys: impl Fn(&Person) -> Vec<String>) -> Self {
        let mut index: HashMap<_, BTreeSet<_>> = HashMap::new();
        for (number, person) in people.iter().enumerate() {
            for key in keys(person).into_iter().filter(|key| !key.is_empty()) {
                index.entry(key).or_default().insert(number);
            }
        }
        Self(index)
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
