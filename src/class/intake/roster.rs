//! The teacher's list of who should have handed in.

use std::{collections::HashMap, path::Path};

use anyhow::ensure;
use unicode_normalization::UnicodeNormalization;

use super::Reason;
use crate::{
    class::{Student, sheet::Sheet},
    text::{fold_name, inert},
};

const FULL: &str = "name fullname student studentname naam volledigenaam leerling cursist";
const FIRST: &str = "firstname givenname first voornaam roepnaam";
const INFIX: &str = "tussenvoegsel tussenvoegsels voorvoegsel";
const LAST: &str = "lastname surname familyname last achternaam familienaam";
const ID: &str = "id identifier identificatie studentid userid orgdefinedid idnumber idnummer studentnumber \
    studentnummer leerlingnummer stamnummer username gebruikersnaam login sisloginid";

struct Entry {
    name: String,
    ids: Vec<String>,
}

pub(super) struct Roster {
    entries: Vec<Entry>,
    /// By folded id, by folded name in any order, and by a single word of the name.
    indexes: [HashMap<String, Vec<usize>>; 3],
}

#[derive(Default)]
pub(super) struct Call {
    /// Each with the reason to doubt their absence, if there is one.
    pub(super) absent: Vec<(Student, Option<Reason>)>,
    /// Students who could not be found on the roster.
    pub(super) unlisted: Vec<usize>,
}

impl Roster {
    pub(super) fn read(path: &Path) -> anyhow::Result<Self> {
        let mut rows = Sheet::read(path)?.rows;
        rows.retain(|row| !is_decoration(&row.concat()));
        let entries = entries(&rows);
        ensure!(
            !entries.is_empty(),
            "{} lists no students; write one name on each line",
            path.display()
        );
        let mut indexes: [HashMap<String, Vec<usize>>; 3] = Default::default();
        for (at, entry) in entries.iter().enumerate() {
            let words: Vec<_> = entry.name.split_whitespace().map(fold_name).collect();
            let orders = (0..words.len())
                .map(|turn| words[turn..].concat() + &words[..turn].concat())
                .collect();
            let ids = entry.ids.iter().map(|id| fold_name(id)).collect();
            for (index, keys) in indexes.iter_mut().zip([ids, orders, words]) {
                for key in keys.into_iter().filter(|key| !key.is_empty()) {
                    let listed = index.entry(key).or_default();
                    listed.extend((listed.last() != Some(&at)).then_some(at));
                }
            }
        }
        Ok(Self { entries, indexes })
    }

    pub(super) fn lists(&self, name: &str) -> bool {
        self.indexes[1].contains_key(&fold_name(name))
    }

    /// Gives those present their listed name, and finds who is absent.
    pub(super) fn call(&self, students: &mut [Student]) -> Call {
        let (mut seen, mut found) = (vec![false; self.entries.len()], vec![false; students.len()]);
        let mut nameless_ids = vec![false; self.entries.len()];
        let mut doubts = vec![None; self.entries.len()];
        // The surest evidence goes first, and each round considers only what is left.
        for round in 0..4 {
            let mut groups: HashMap<Vec<usize>, Vec<usize>> = HashMap::new();
            for (at, student) in students.iter().enumerate().filter(|(at, _)| !found[*at]) {
                let look = |index: usize, key: &str| {
                    self.indexes[index]
                        .get(&fold_name(key))
                        .cloned()
                        .unwrap_or_default()
                };
                let by_name = look(1, &student.name);
                let mut fits = match round {
                    0 => look(0, student.id.as_ref().unwrap_or(&student.name)),
                    1 => by_name
                        .iter()
                        .copied()
                        .filter(|&entry| self.entries[entry].name == student.name)
                        .collect(),
                    2 => by_name.clone(),
                    _ => look(2, &student.name),
                };
                // The roster's numbers may be the school's and not the platform's, so a name can overrule them.
                fits.retain(|entry| {
                    !seen[*entry] && (round > 0 || by_name.is_empty() || by_name.contains(entry))
                });
                if !fits.is_empty() {
                    groups.entry(fits).or_default().push(at);
                }
            }
            let mut groups: Vec<_> = groups.into_iter().collect();
            groups.sort();
            for (mut fits, claimants) in groups {
                fits.retain(|&entry| !seen[entry]);
                let is_sure = fits.len() == 1 && claimants.len() == 1;
                let are_namesakes = fits
                    .iter()
                    .all(|&entry| self.entries[entry].name == self.entries[fits[0]].name);
                if !is_sure && (round == 3 || !are_namesakes) {
                    let doubt = Reason::WorkMayBeTheirs {
                        student: students[claimants[0]].name.clone(),
                    };
                    fits.iter()
                        .for_each(|&entry| doubts[entry] = Some(doubt.clone()));
                    continue;
                }
                fits.iter()
                    .for_each(|&entry| nameless_ids[entry] = !is_sure);
                for (&entry, &at) in fits.iter().zip(&claimants) {
                    (seen[entry], found[at]) = (true, true);
                    students[at].name = inert(&self.entries[entry].name);
                    if is_sure && students[at].id.is_none() {
                        students[at].id = self.entries[entry].ids.first().map(|id| inert(id));
                    }
                }
            }
        }
        let absent = self
            .entries
            .iter()
            .zip(doubts)
            .enumerate()
            .filter(|(at, _)| !seen[*at])
            .map(|(at, (entry, doubt))| {
                // Which of two namesakes is absent cannot be told, so the row must not claim either's id.
                let id = entry
                    .ids
                    .first()
                    .filter(|_| !nameless_ids[at])
                    .map(|id| inert(id));
                let key = format!(
                    "{}{}",
                    fold_name(&entry.name),
                    id.as_ref().map_or(String::new(), |id| format!("-{id}"))
                );
                (
                    Student {
                        key,
                        name: inert(&entry.name),
                        id,
                        ..Student::default()
                    },
                    doubt,
                )
            });
        let unlisted = (0..students.len()).filter(|&at| !found[at]);
        Call {
            absent: absent.collect(),
            unlisted: unlisted.collect(),
        }
    }
}

/// A ruled line, or the fence around a list that was pasted from a chat.
fn is_decoration(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) || line.trim_start().starts_with("```")
}

fn entries(rows: &[Vec<String>]) -> Vec<Entry> {
    let column =
        |row: &[String], header: &str| row.iter().position(|cell| fold_name(cell) == header);
    let columns = |row: &[String], headers: &str| {
        headers
            .split(' ')
            .filter_map(|header| column(row, header))
            .collect::<Vec<_>>()
    };
    let is_header = |row: &Vec<String>| {
        [FULL, FIRST, LAST, ID]
            .iter()
            .any(|headers| !columns(row, headers).is_empty())
    };
    let Some(top) = rows.iter().take(10).position(is_header) else {
        return rows.iter().filter_map(|row| bare_entry(row)).collect();
    };
    let [full, first, infix, last] =
        [FULL, FIRST, INFIX, LAST].map(|headers| columns(&rows[top], headers).first().copied());
    // Beside `Voornaam`, `Naam` is the surname.
    let name_columns = if first.is_some() {
        [first, infix, last.or(full)]
    } else {
        [full.or(last), None, None]
    };
    let id_columns = columns(&rows[top], ID);
    let entry = |row: &Vec<String>| {
        let cell = |at: &usize| {
            row.get(*at)
                .map(|cell| cell.trim())
                .filter(|cell| !cell.is_empty())
        };
        let mut parts: Vec<_> = name_columns.iter().flatten().filter_map(cell).collect();
        if parts.len() > 1 && parts[parts.len() - 1].starts_with(&format!("{} ", parts[0])) {
            parts.drain(..parts.len() - 1);
        }
        // A list with one column has no quotes around `Example, Ada`.
        let name = if rows[top].len() == 1 {
            row.join(",")
        } else {
            parts.join(" ")
        };
        let ids: Vec<_> = id_columns.iter().filter_map(cell).map(plain_id).collect();
        let name = Some(first_name_first(&name))
            .filter(|name| !name.is_empty())
            .or(ids.first().cloned())?;
        // Canvas's sheet has these two among its students.
        (!["pointspossible", "teststudent"].contains(&fold_name(&name).as_str()))
            .then_some(Entry { name, ids })
    };
    rows[top + 1..].iter().filter_map(entry).collect()
}

/// A row without headers: a name, perhaps as `Last, First`, and perhaps a number or an address.
fn bare_entry(row: &[String]) -> Option<Entry> {
    let cells = row
        .iter()
        .map(|cell| cell.trim())
        .filter(|cell| !cell.is_empty());
    let is_id = |cell: &&str| {
        cell.contains(|c: char| c.is_ascii_digit() || c == '@') && !cell.contains(' ')
    };
    let (ids, names): (Vec<_>, Vec<_>) = cells.partition(is_id);
    let name = if names.is_empty() {
        (*ids.first()?).to_owned()
    } else {
        first_name_first(&names.join(","))
    };
    Some(Entry {
        name,
        ids: ids
            .into_iter()
            .filter(|_| !names.is_empty())
            .map(plain_id)
            .collect(),
    })
}

/// Without Moodle's `Participant` and Brightspace's `#`.
fn plain_id(cell: &str) -> String {
    ["Participant", "Deelnemer", "#"]
        .iter()
        .find_map(|start| cell.strip_prefix(start))
        .unwrap_or(cell)
        .trim()
        .to_owned()
}

fn first_name_first(name: &str) -> String {
    let turned = name
        .split_once(',')
        .map_or(name.to_owned(), |(last, first)| format!("{first} {last}"));
    turned
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}
