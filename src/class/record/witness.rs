//! What the record has to say about who is who.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Download, Entry, Record};
use crate::class::who::{Evidence, FiledUnder, FoundIn, Name, Scope, SignatureId};

/// Finds whose a download's work is: its signature's, or for a group its members'.
pub(crate) struct Owners<'a> {
    members: HashMap<(usize, SignatureId), &'a [SignatureId]>,
}

impl Owners<'_> {
    pub(crate) fn of(&self, download: usize, signature: SignatureId) -> Vec<SignatureId> {
        match self.members.get(&(download, signature)) {
            Some(members) => members.to_vec(),
            None => vec![signature],
        }
    }
}

impl Record {
    pub(crate) fn owners(&self) -> Owners<'_> {
        let mut members = HashMap::new();
        for (at, download) in self.downloads.iter().enumerate() {
            for entry in download.entries.iter().filter(|it| !it.members.is_empty()) {
                members.insert((at, entry.signature), &entry.members[..]);
            }
        }
        Owners { members }
    }

    pub(crate) fn evidence(&self) -> Evidence {
        let mut evidence = Evidence {
            respelt: self.respelt.clone(),
            ..Evidence::default()
        };
        self.add_those_listed(&mut evidence);
        self.add_those_of_first_format(&mut evidence);
        self.add_those_in_downloads(&mut evidence);
        self.add_those_respelt_on_moodle(&mut evidence);
        self.seat_side_by_side(&mut evidence);
        self.seat_in_assignments(&mut evidence);
        self.seat_members(&mut evidence);
        self.seat_in_classes(&mut evidence);
        evidence
    }

    fn add_those_listed(&self, evidence: &mut Evidence) {
        for (at, roster) in self.rosters.iter().enumerate() {
            for &student in &roster.students {
                evidence.seats.push((Scope::Roster(at), student));
                evidence.present.insert(student);
            }
        }
    }

    /// Format 1 could give a student a row for each of Moodle's numbers. That shows only when the
    /// downloads are graded again.
    fn add_those_of_first_format(&self, evidence: &mut Evidence) {
        let mut keys_on_moodle = HashSet::new();
        for signature in self.signatures.iter().filter(|it| it.is_from_moodle()) {
            keys_on_moodle.extend(&signature.keys);
        }
        for (at, signature) in self.signatures.iter().enumerate() {
            if signature.found_in != FoundIn::FirstFormat {
                continue;
            }
            evidence.present.insert(at);
            evidence.seats.push((Scope::FirstFormatOrMoodle, at));
            if !signature
                .keys
                .iter()
                .any(|key| keys_on_moodle.contains(key))
            {
                evidence.seats.push((Scope::FirstFormat, at));
            }
        }
        for hand_in in &self.hand_ins {
            if self.arrivals[hand_in.arrival].is_of_first_format() {
                let scope = Scope::FirstFormatWork(hand_in.exercise.clone());
                evidence.seats.push((scope, hand_in.signature));
            }
        }
    }

    /// A name that has left its download keeps a row only if it has work.
    fn add_those_in_downloads(&self, evidence: &mut Evidence) {
        let owners = self.owners();
        let mut taken_out = HashSet::new();
        for (at, download) in self.downloads.iter().enumerate() {
            let withdrawn = download.entries.iter().filter(|entry| entry.is_withdrawn);
            taken_out.extend(withdrawn.map(|entry| entry.signature));
            let entries = download.entries.iter().filter(|entry| !entry.is_gone);
            let with_problems = download.problems.iter().filter_map(|it| it.owner);
            for signature in entries.map(|entry| entry.signature).chain(with_problems) {
                evidence.present.extend(owners.of(at, signature));
            }
        }
        for hand_in in &self.hand_ins {
            for owner in owners.of(hand_in.download, hand_in.signature) {
                if evidence.present.insert(owner) && taken_out.contains(&hand_in.signature) {
                    evidence.withdrawn.insert(owner);
                }
            }
        }
    }

    /// Two like names that handed in the same exercise under the same number.
    fn add_those_respelt_on_moodle(&self, evidence: &mut Evidence) {
        let mut first_with = HashMap::new();
        for hand_in in &self.hand_ins {
            let signature = &self.signatures[hand_in.signature];
            if !signature.is_from_moodle() {
                continue;
            }
            let work = (signature.best_id(), &hand_in.exercise);
            let first = *first_with.entry(work).or_insert(hand_in.signature);
            if first != hand_in.signature
                && Name::new(&signature.name).is_near(&Name::new(&self.signatures[first].name))
            {
                evidence.respelt.push([first, hand_in.signature]);
            }
        }
    }

    fn seat_side_by_side(&self, evidence: &mut Evidence) {
        for (download, Download { entries, .. }) in self.downloads.iter().enumerate() {
            for entry in entries.iter().filter(|entry| !entry.is_gone) {
                if self.signatures[entry.signature].id.is_some() {
                    continue;
                }
                for (exercise, sighting) in &entry.programs {
                    let scope = Scope::SideBySide {
                        download,
                        exercise: exercise.clone(),
                        is_late: sighting.is_late,
                    };
                    evidence.seats.push((scope, entry.signature));
                }
            }
        }
    }

    /// Within an assignment, two Moodle ids are two students.
    fn seat_in_assignments(&self, evidence: &mut Evidence) {
        let mut assignments = Assignments::default();
        for (at, download) in self.downloads.iter().enumerate() {
            for entry in download
                .entries
                .iter()
                .filter(|entry| self.signatures[entry.signature].is_from_moodle())
            {
                assignments.add(at, entry);
            }
        }
        for (folder, signatures) in assignments.seated.iter().enumerate() {
            let scope = Scope::Assignment(assignments.first_of(folder));
            for &signature in signatures {
                evidence.seats.push((scope.clone(), signature));
            }
        }
    }

    /// The members of one download's groups are different people, even those of one name.
    fn seat_members(&self, evidence: &mut Evidence) {
        for (at, download) in self.downloads.iter().enumerate() {
            for entry in download.entries.iter() {
                for &member in &entry.members {
                    evidence.seats.push((Scope::Members(at), member));
                }
            }
        }
    }

    /// `1a` and `1b` may as well be two assignments. They are classes if they share an exercise.
    fn seat_in_classes(&self, evidence: &mut Evidence) {
        let mut classes_by_exercise: HashMap<&String, BTreeSet<&String>> = HashMap::new();
        for download in &self.downloads {
            for entry in &download.entries {
                let signature = entry.signature;
                let folders = [
                    (Scope::Class, &self.signatures[signature].class),
                    (Scope::ClassOfDownload, &download.class),
                ];
                for (scope, class) in folders {
                    let Some(class) = class else { continue };
                    for exercise in entry.programs.keys() {
                        classes_by_exercise
                            .entry(exercise)
                            .or_default()
                            .insert(class);
                    }
                    let class = class.clone();
                    evidence.classes.push(FiledUnder {
                        signature,
                        scope,
                        class,
                    });
                }
            }
        }
        let shared = classes_by_exercise.into_values().filter(|it| it.len() > 1);
        let real: BTreeSet<_> = shared.flatten().collect();
        evidence.classes.retain(|it| real.contains(&it.class));
    }
}

/// The folders with Moodle's work in them. Two are of one assignment if somebody has handed in the
/// same exercise in both under the same id.
#[derive(Default)]
struct Assignments<'a> {
    folders: HashMap<(usize, &'a String), usize>,
    /// For each folder, who is in it.
    seated: Vec<BTreeSet<SignatureId>>,
    /// For each folder, an earlier one of the same assignment, or else itself.
    earlier: Vec<usize>,
    first_folder_with: HashMap<(SignatureId, &'a String), usize>,
}

impl<'a> Assignments<'a> {
    fn add(&mut self, download: usize, entry: &'a Entry) {
        for place in &entry.places {
            let next = self.seated.len();
            let folder = *self.folders.entry((download, place)).or_insert(next);
            if folder == next {
                self.seated.push(BTreeSet::new());
                self.earlier.push(folder);
            }
            if entry.members.is_empty() {
                self.seated[folder].insert(entry.signature);
            }
            // With several folders, it is not known which exercise was in which.
            for exercise in entry.programs.keys().filter(|_| entry.places.len() == 1) {
                let work = (entry.signature, exercise);
                let first = *self.first_folder_with.entry(work).or_insert(folder);
                self.join(first, folder);
            }
        }
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.first_of(a), self.first_of(b));
        self.earlier[a.max(b)] = a.min(b);
    }

    fn first_of(&self, mut folder: usize) -> usize {
        while self.earlier[folder] != folder {
            folder = self.earlier[folder];
        }
        folder
    }
}
