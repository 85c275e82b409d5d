//! Moodle numbers a student anew in each assignment, so only the name links the downloads of two.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Claim, Reading, names::Catalogue};

/// The exercises that one id handed in, and those that anybody did in the same downloads.
#[derive(Default)]
struct Work {
    own: BTreeSet<usize>,
    in_download: BTreeSet<usize>,
}

impl Work {
    /// Namesakes in one download, or in those of two classes, were set the same exercises.
    fn complements(&self, other: &Self) -> bool {
        self.own.is_disjoint(&other.own)
            && (self.own.is_disjoint(&other.in_download) || other.own.is_disjoint(&self.in_download))
    }
}

pub(super) fn join_assignments(readings: &mut [Reading], catalogue: &Catalogue) {
    let mut by_name: HashMap<String, Vec<(&mut Claim, Vec<usize>)>> = HashMap::new();
    let mut by_download: HashMap<Vec<String>, BTreeSet<usize>> = HashMap::new();
    for reading in readings {
        let Reading::Claimed(claim) = reading else { continue };
        let filed = Some(catalogue.named_in(&claim.around.join(" "))).filter(|named| named.len() == 1);
        let exercises = filed.unwrap_or_else(|| catalogue.named_by(&claim.name, &claim.own.join(" ")));
        by_download.entry(claim.around.clone()).or_default().extend(&exercises);
        by_name.entry(claim.name.clone()).or_default().push((claim, exercises));
    }
    for (_, claims) in by_name.into_iter().filter(|(name, _)| !["Participant", "Deelnemer"].contains(&name.as_str())) {
        let mut by_id: BTreeMap<_, Work> = BTreeMap::new();
        for (claim, exercises) in &claims {
            let work = by_id.entry(claim.id.clone()).or_default();
            work.own.extend(exercises);
            work.in_download.extend(&by_download[&claim.around]);
        }
        let fits = |(id, work): (&Option<String>, &Work)| {
            !work.own.is_empty() && by_id.iter().all(|(other, theirs)| other == id || work.complements(theirs))
        };
        let first = by_id.iter().min_by_key(|(_, work)| work.own.first()).filter(|_| by_id.iter().all(fits));
        let Some((id, _)) = first else { continue };
        for (claim, _) in claims {
            claim.id.clone_from(id);
            claim.other_ids = by_id.keys().filter(|other| *other != id).flatten().cloned().collect();
        }
    }
}
