//! Moodle numbers a student anew in each assignment, so only the name links the downloads of two.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    catalogue::Catalogue,
    claim::{Claim, Reading},
};

/// What Moodle calls every student under blind marking.
const ANONYMOUS: [&str; 2] = ["Participant", "Deelnemer"];

/// The folders around the students' own.
type Place = Vec<String>;

/// Gives one id to the claims of a student who has several.
pub(super) fn join_assignments(readings: &mut [Reading], catalogue: &Catalogue) {
    let mut by_name: HashMap<String, Namesakes> = HashMap::new();
    let mut downloads = Downloads::default();
    for reading in readings {
        if let Reading::Claimed(claim) = reading {
            let exercises = exercises_of(claim, catalogue);
            downloads.add(claim, &exercises);
            let namesakes = by_name.entry(claim.name.clone()).or_default();
            namesakes.add(claim, &exercises);
        }
    }
    for (name, namesakes) in by_name {
        if !ANONYMOUS.contains(&name.as_str()) && namesakes.are_one_student(&mut downloads) {
            namesakes.join();
        }
    }
}

fn exercises_of(claim: &Claim, catalogue: &Catalogue) -> Vec<usize> {
    let filed_under = catalogue.named_in(&claim.around.join(" "));
    if filed_under.len() == 1 {
        return filed_under;
    }
    catalogue.named_by(&claim.name, &claim.own.join(" "))
}

/// What one id handed in, and where.
#[derive(Default)]
struct Uploads {
    exercises: BTreeSet<usize>,
    places: BTreeSet<Place>,
}

/// All that was handed in under one name.
#[derive(Default)]
struct Namesakes<'a> {
    by_id: BTreeMap<String, Uploads>,
    claims: Vec<&'a mut Claim>,
}

impl<'a> Namesakes<'a> {
    fn add(&mut self, claim: &'a mut Claim, exercises: &[usize]) {
        let id = claim.id.clone().unwrap_or_default();
        let uploads = self.by_id.entry(id).or_default();
        uploads.exercises.extend(exercises);
        uploads.places.insert(claim.around.clone());
        self.claims.push(claim);
    }

    fn are_one_student(&self, downloads: &mut Downloads) -> bool {
        for (index, a) in self.by_id.values().enumerate() {
            for b in self.by_id.values().take(index) {
                if !downloads.is_one_student(a, b) {
                    return false;
                }
            }
        }
        true
    }

    /// The id under which the first exercise was handed in becomes that of every claim.
    fn join(self) {
        let ids = self.by_id.iter();
        let Some((id, _)) = ids.min_by_key(|(_, uploads)| uploads.exercises.first()) else {
            return;
        };
        let other_ids: Vec<_> = self
            .by_id
            .keys()
            .filter(|other| *other != id)
            .cloned()
            .collect();
        for claim in self.claims {
            claim.id = Some(id.clone());
            claim.other_ids = other_ids.clone();
        }
    }
}

/// The download of one assignment.
#[derive(Default)]
struct Download {
    exercises: BTreeSet<usize>,
    names: BTreeSet<String>,
}

#[derive(Default)]
struct Downloads {
    by_place: HashMap<Place, Download>,
    /// The answers of `is_same_class` so far.
    same_class: HashMap<[Place; 2], bool>,
}

impl Downloads {
    fn add(&mut self, claim: &Claim, exercises: &[usize]) {
        let download = self.by_place.entry(claim.around.clone()).or_default();
        download.exercises.extend(exercises);
        download.names.insert(claim.name.clone());
    }

    fn is_one_student(&mut self, a: &Uploads, b: &Uploads) -> bool {
        if !a.places.is_disjoint(&b.places) {
            return false;
        }
        // Namesakes in two classes would have been set the same exercises.
        let both_name_exercises = !a.exercises.is_empty() && !b.exercises.is_empty();
        if both_name_exercises && (self.was_not_set(a, &b.places) || self.was_not_set(b, &a.places))
        {
            return true;
        }
        for place in &a.places {
            if b.places
                .iter()
                .any(|other| self.is_same_class(place, other))
            {
                return true;
            }
        }
        false
    }

    /// Whether nobody in these places handed in any of the same exercises.
    fn was_not_set(&self, uploads: &Uploads, places: &BTreeSet<Place>) -> bool {
        places.iter().all(|place| {
            uploads
                .exercises
                .is_disjoint(&self.by_place[place].exercises)
        })
    }

    /// Whether most names in the smaller download are also in the other.
    fn is_same_class(&mut self, a: &Place, b: &Place) -> bool {
        let answer = self.same_class.entry([a.clone(), b.clone()]);
        *answer.or_insert_with(|| {
            let a = &self.by_place[a].names;
            let b = &self.by_place[b].names;
            let shared = a.intersection(b).count();
            shared > 1 && shared * 2 > a.len().min(b.len())
        })
    }
}
