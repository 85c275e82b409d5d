//! Signatures that have been found to be one person, and the rule for joining more.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    seats::{Objection, Scope, Seats},
    signature::SignatureId,
};

/// Two signatures that may be one person.
pub(crate) type Link = [SignatureId; 2];

/// A group is known by its first signature.
#[derive(Clone)]
pub(super) struct Groups {
    group_of: Vec<SignatureId>,
    members: Vec<Vec<SignatureId>>,
    seats: Vec<Seats>,
}

/// For each group, the groups that it may be joined to.
pub(super) type Neighbours = BTreeMap<SignatureId, BTreeSet<SignatureId>>;

impl Groups {
    pub(super) fn one_each(signatures: usize) -> Self {
        Self {
            group_of: (0..signatures).collect(),
            members: (0..signatures).map(|signature| vec![signature]).collect(),
            seats: vec![Seats::default(); signatures],
        }
    }

    pub(super) fn of(&self, signature: SignatureId) -> SignatureId {
        self.group_of[signature]
    }

    pub(super) fn members(&self, signature: SignatureId) -> &[SignatureId] {
        &self.members[self.of(signature)]
    }

    pub(super) fn seat(&mut self, signature: SignatureId, scope: Scope, seat: impl ToString) {
        let group = self.of(signature);
        self.seats[group].take(scope, seat.to_string());
    }

    pub(super) fn is_on_a_roster(&self, signature: SignatureId) -> bool {
        self.seats[self.of(signature)].is_on_a_roster()
    }

    pub(super) fn objection(&self, [a, b]: Link) -> Objection {
        self.seats[self.of(a)].objection_to(&self.seats[self.of(b)])
    }

    /// Whether they are not yet one person, and could be.
    pub(super) fn is_open(&self, [a, b]: Link) -> bool {
        self.of(a) != self.of(b) && self.objection([a, b]) < Objection::Proof
    }

    pub(super) fn join(&mut self, [a, b]: Link) {
        let first = self.of(a).min(self.of(b));
        let second = self.of(a).max(self.of(b));
        if first == second {
            return;
        }
        for member in std::mem::take(&mut self.members[second]) {
            self.group_of[member] = first;
            self.members[first].push(member);
        }
        let seats = std::mem::take(&mut self.seats[second]);
        self.seats[first].add_all(&seats);
    }

    /// Follows each link unless one of its ends could as well be somebody else. Whoever came first
    /// has no advantage, so the order of the downloads does not matter.
    pub(super) fn join_where_clear(&mut self, links: &[Link]) {
        // One join can rule out a candidate elsewhere.
        let mut has_joined = true;
        while has_joined {
            has_joined = false;
            let neighbours = self.neighbours(links);
            let clear = self.clear_among(&neighbours);
            for &group in &clear {
                for &other in &neighbours[&group] {
                    let link = [group, other];
                    if clear.contains(&other)
                        && self.is_open(link)
                        && self.objection(link) == Objection::None
                    {
                        self.join(link);
                        has_joined = true;
                    }
                }
            }
        }
    }

    pub(super) fn neighbours(&self, links: &[Link]) -> Neighbours {
        let mut neighbours = Neighbours::new();
        for &[a, b] in links.iter().filter(|&&link| self.is_open(link)) {
            neighbours.entry(self.of(a)).or_default().insert(self.of(b));
            neighbours.entry(self.of(b)).or_default().insert(self.of(a));
        }
        neighbours
    }

    /// The groups that could be one person with all their neighbours at once.
    pub(super) fn clear_among(&self, neighbours: &Neighbours) -> BTreeSet<SignatureId> {
        let mut clear = BTreeSet::new();
        for (&group, others) in neighbours {
            if self.could_all_be_one(group, others) {
                clear.insert(group);
            }
        }
        clear
    }

    fn could_all_be_one(&self, group: SignatureId, others: &BTreeSet<SignatureId>) -> bool {
        let mut together = self.seats[group].clone();
        for &other in others {
            if self.seats[other].objection_to(&together) > Objection::None {
                return false;
            }
            together.add_all(&self.seats[other]);
        }
        true
    }
}
