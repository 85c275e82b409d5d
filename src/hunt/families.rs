//! Remembers inputs by their kind of answer, as parents for new inputs.

use std::collections::{BTreeMap, HashSet};

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    answers::{Kind, Kinds},
    candidate::{Answered, Origin},
    sample::unordered_hash,
};
use crate::course::description::Columns;

/// In a family with more, the oldest parent makes way.
const MOST_PARENTS: usize = 200;
/// The neighbours of the newest parents are the least explored.
const CHANCE_OF_A_NEW_PARENT: f64 = 0.4;
const NEW_PARENTS: usize = 12;

struct Parent {
    columns: Columns,
    answer: String,
}

/// What is known of one kind of answer.
#[derive(Default)]
struct Family {
    parents: Vec<Parent>,
    /// How often chance alone gave this kind of answer.
    times_drawn: usize,
}

#[derive(Default)]
pub(super) struct Families {
    kinds: Kinds,
    by_kind: BTreeMap<Kind, Family>,
    /// A parent with its lines in another order is not taken, or such would crowd out new ones.
    adopted: HashSet<u64>,
}

impl Families {
    pub(super) fn has_few_answers(&self) -> bool {
        self.kinds.are_few()
    }

    pub(super) fn kind_of(&mut self, answer: &str) -> Kind {
        self.kinds.of(answer)
    }

    /// Whether chance gives one kind of answer less often than the other. Where answers are many,
    /// none counts as rare.
    pub(super) fn is_rarer(&self, kind: Kind, other: Kind) -> bool {
        self.has_few_answers() && self.times_drawn(kind) < self.times_drawn(other)
    }

    pub(super) fn is_rare(&self, kind: Kind) -> bool {
        self.by_kind.keys().any(|&other| self.is_rarer(kind, other))
    }

    fn times_drawn(&self, kind: Kind) -> usize {
        self.by_kind
            .get(&kind)
            .map_or(0, |family| family.times_drawn)
    }

    pub(super) fn kinds_with_parents(&self) -> Vec<Kind> {
        let mut kinds = Vec::new();
        for (&kind, family) in &self.by_kind {
            if !family.parents.is_empty() {
                kinds.push(kind);
            }
        }
        kinds
    }

    pub(super) fn choose_parent(&self, rng: &mut impl Rng, kind: Kind) -> Option<&Columns> {
        let mut parents = &self.by_kind.get(&kind)?.parents[..];
        if rng.random_bool(CHANCE_OF_A_NEW_PARENT) {
            parents = &parents[parents.len().saturating_sub(NEW_PARENTS)..];
        }
        Some(&parents.choose(rng)?.columns)
    }

    /// Counts the answers of a round, and keeps its new inputs as parents.
    pub(super) fn learn(&mut self, round: &[Answered]) {
        let had_few_answers = self.has_few_answers();
        for answered in round {
            self.kinds.note(&answered.gist);
        }
        if had_few_answers && !self.has_few_answers() {
            self.regroup();
        }
        for answered in round {
            let kind = self.kinds.of(&answered.gist);
            if answered.candidate.origin == Origin::Fresh {
                self.by_kind.entry(kind).or_default().times_drawn += 1;
            }
            self.adopt_if_new(kind, answered);
        }
    }

    /// The kinds change when the answers turn out to be many.
    fn regroup(&mut self) {
        for family in std::mem::take(&mut self.by_kind).into_values() {
            for parent in family.parents {
                let kind = self.kinds.of(&parent.answer);
                self.by_kind.entry(kind).or_default().parents.push(parent);
            }
        }
    }

    fn adopt_if_new(&mut self, kind: Kind, answered: &Answered) {
        let Answered {
            candidate, gist, ..
        } = answered;
        let Some(columns) = &candidate.columns else {
            return;
        };
        let is_new = self.adopted.insert(unordered_hash(&candidate.input));
        if !is_new {
            return;
        }
        let parents = &mut self.by_kind.entry(kind).or_default().parents;
        if parents.len() >= MOST_PARENTS {
            parents.remove(0);
        }
        parents.push(Parent {
            columns: columns.clone(),
            answer: gist.clone(),
        });
    }
}
