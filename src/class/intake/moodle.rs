//! Moodle numbers a student anew in each assignment, so only the name links the downloads of two.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Claim, Reading, names::Catalogue};

/// The folders around the students' own.
type Place = Vec<String>;

#[derive(Default)]
struct Download {
    exercises: BTreeSet<usize>,
    names: BTreeSet<String>,
}

/// What one id handed in, and where.
#[derive(Default)]
struct Work {
    exercises: BTreeSet<usize>,
    places: BTreeSet<Place>,
}

#[derive(Default)]
struct Downloads {
    by_place: HashMap<Place, Download>,
    same_class: HashMap<[Place; 2], bool>,
}

impl Downloads {
    fn is_one_student(&mut self, a: &Work, b: &Work) -> bool {
        let mut pairs = a
            .places
            .iter()
            .flat_map(|a| b.places.iter().map(move |b| [a, b]));
        // Namesakes in two classes were set the same exercises.
        let was_not_set = |work: &Work, other: &Work| {
            other
                .places
                .iter()
                .all(|place| work.exercises.is_disjoint(&self.by_place[place].exercises))
        };
        let complements = !a.exercises.is_empty()
            && !b.exercises.is_empty()
            && (was_not_set(a, b) || was_not_set(b, a));
        a.places.is_disjoint(&b.places)
            && (complements || pairs.any(|places| self.is_same_class(places)))
    }

    fn is_same_class(&mut self, places: [&Place; 2]) -> bool {
        *self
            .same_class
            .entry(places.map(Place::clone))
            .or_insert_with(|| {
                let [a, b] = places.map(|place| &self.by_place[place].names);
                let shared = a.intersection(b).count();
                shared > 1 && shared * 2 > a.len().min(b.len())
            })
    }
}

pub(super) fn join_assignments(readings: &mut [Reading], catalogue: &Catalogue) {
    let mut by_name: HashMap<String, (BTreeMap<String, Work>, Vec<&mut Claim>)> = HashMap::new();
    let mut downloads = Downloads::default();
    for reading in readings {
        let Reading::Claimed(claim) = reading else {
            continue;
        };
        let filed =
            Some(catalogue.named_in(&claim.around.join(" "))).filter(|named| named.len() == 1);
        let exercises =
            filed.unwrap_or_else(|| catalogue.named_by(&claim.name, &claim.own.join(" ")));
        let download = downloads.by_place.entry(claim.around.clone()).or_default();
        download.exercises.extend(&exercises);
        download.names.insert(claim.name.clone());
        let (by_id, claims) = by_name.entry(claim.name.clone()).or_default();
        let work = by_id
            .entry(claim.id.clone().unwrap_or_default())
            .or_default();
        work.exercises.extend(exercises);
        work.places.insert(claim.around.clone());
        claims.push(claim);
    }
    by_name.retain(|name, _| !["Participant", "Deelnemer"].contains(&name.as_str()));
    for (by_id, claims) in by_name.into_values() {
        let is_one = by_id.values().enumerate().all(|(at, a)| {
            by_id
                .values()
                .take(at)
                .all(|b| downloads.is_one_student(a, b))
        });
        let Some((id, _)) = by_id
            .iter()
            .min_by_key(|(_, work)| work.exercises.first())
            .filter(|_| is_one)
        else {
            continue;
        };
        for claim in claims {
            claim.id = Some(id.clone());
            claim.other_ids = by_id.keys().filter(|other| *other != id).cloned().collect();
        }
    }
}
