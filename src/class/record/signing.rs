//! Enters signatures in the record, each with a label of its own.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Delivery, Record};
use crate::class::{
    sheet::comparable_id,
    who::{Evidence, Scope, Signature, SignatureId, Who},
};

pub(super) struct Labels {
    taken: HashSet<String>,
    /// For each name, the last number that was put after it.
    numbers: HashMap<String, usize>,
}

impl Labels {
    pub(super) fn of(signatures: &[Signature]) -> Self {
        Self {
            taken: signatures.iter().map(|it| it.label.clone()).collect(),
            numbers: HashMap::new(),
        }
    }

    /// It keeps the label that it comes with, if that is free.
    pub(super) fn register(&mut self, mut new: Signature, all: &mut Vec<Signature>) -> SignatureId {
        if new.label.is_empty() || self.taken.contains(&new.label) {
            new.label = self.free_label(&new);
        }
        self.taken.insert(new.label.clone());
        all.push(new);
        all.len() - 1
    }

    /// `Ada`, else `Ada (12)`, else `Ada #2`.
    fn free_label(&mut self, signature: &Signature) -> String {
        let name = &signature.name;
        let with_id = signature.best_id().map(|id| format!("{name} ({id})"));
        for label in [name].into_iter().chain(&with_id) {
            if !self.taken.contains(label) {
                return label.clone();
            }
        }
        let number = self.numbers.entry(name.clone()).or_insert(1);
        loop {
            *number += 1;
            let label = format!("{name} #{number}");
            if !self.taken.contains(&label) {
                return label;
            }
        }
    }
}

/// The signature for each line of a list. A line that the record has seen before keeps its own,
/// and two equal lines are two students unless they have an id.
pub(super) fn sign_list(lines: Vec<Signature>, all: &mut Vec<Signature>) -> Vec<SignatureId> {
    let mut known: HashMap<Signature, Vec<SignatureId>> = HashMap::new();
    for (at, signature) in all.iter().enumerate().rev() {
        let label = String::new();
        let unlabelled = Signature {
            label,
            ..signature.clone()
        };
        known.entry(unlabelled).or_default().push(at);
    }
    let mut labels = Labels::of(all);
    let mut signed = Vec::new();
    for line in lines {
        let has_id = line.best_id().is_some();
        let equals = known.entry(line.clone()).or_default();
        let at = equals.pop().unwrap_or_else(|| labels.register(line, all));
        if has_id {
            equals.push(at);
        }
        signed.push(at);
    }
    signed
}

impl Record {
    /// The signature for each name in a download.
    ///
    /// A bare name is only the same signature within the `versions` of one download: in another it
    /// may be a namesake's, so an answer about the one must not settle the other.
    pub(super) fn sign_download(
        &mut self,
        delivery: &Delivery,
        versions: &[usize],
    ) -> Vec<SignatureId> {
        let received = &delivery.intake.received;
        let mut fresh: Vec<_> = received.iter().map(|it| it.signature.clone()).collect();
        if let Some(roster) = delivery.roster {
            self.lend_roster_ids(&mut fresh, roster);
        }
        let mut known: HashMap<Signature, Vec<SignatureId>> = HashMap::new();
        for at in self.reusable_signatures(versions) {
            known
                .entry(as_written(&self.signatures[at]))
                .or_default()
                .push(at);
        }
        let mut labels = Labels::of(&self.signatures);
        let mut signed = Vec::new();
        for new in fresh {
            let mut equals = known.get(&as_written(&new)).cloned().unwrap_or_default();
            equals.retain(|&at| roster_ids_agree(&self.signatures[at], &new));
            match equals.last() {
                Some(&at) => {
                    if new.full_name.is_some() {
                        self.signatures[at].full_name = new.full_name;
                    }
                    if !new.roster_ids.is_empty() {
                        self.signatures[at].roster_ids = new.roster_ids;
                    }
                    signed.push(at);
                }
                None => signed.push(labels.register(new, &mut self.signatures)),
            }
        }
        signed
    }

    fn reusable_signatures(&self, versions: &[usize]) -> Vec<SignatureId> {
        let mut reusable = Vec::new();
        for (at, signature) in self.signatures.iter().enumerate() {
            if signature.id.is_some() {
                reusable.push(at);
            }
        }
        for &version in versions.iter().rev() {
            let entries = self.downloads[version].entries.iter().rev();
            reusable.extend(entries.map(|entry| entry.signature));
        }
        reusable
    }

    /// The roster that comes with a download says which of two namesakes in the record is meant.
    fn lend_roster_ids(&self, fresh: &mut [Signature], roster: usize) {
        let listed = &self.rosters[roster].students;
        let mut together = fresh.to_vec();
        let mut evidence = Evidence::default();
        for &line in BTreeSet::from_iter(listed) {
            evidence.seats.push((Scope::Roster(roster), together.len()));
            together.push(self.signatures[line].clone());
        }
        evidence.present = (0..together.len()).collect();
        for student in Who::resolve(&together, &evidence).students {
            let [own @ .., line] = &student.signatures[..] else {
                continue;
            };
            for &at in own.iter().filter(|_| student.is_on_a_roster) {
                fresh[at].roster_ids = together[*line].roster_ids.clone();
            }
        }
    }
}

/// Without what the record has added to it, or another download may leave out.
fn as_written(signature: &Signature) -> Signature {
    Signature {
        label: String::new(),
        full_name: None,
        roster_ids: Vec::new(),
        ..signature.clone()
    }
}

fn roster_ids_agree(old: &Signature, new: &Signature) -> bool {
    let is_shared = |id: &String| {
        let mut others = new.roster_ids.iter();
        others.any(|other| comparable_id(other) == comparable_id(id))
    };
    old.roster_ids.is_empty() || new.roster_ids.is_empty() || old.roster_ids.iter().any(is_shared)
}
