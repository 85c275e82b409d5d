//! Proposes inputs, and learns from the reference's answers which of them are worth running.

use std::collections::BTreeMap;

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    answers::Kind,
    candidate::{Answered, Candidate, Origin},
    draw::Drawer,
    families::Families,
    mutate::mutate,
    sample::Sample,
    style::Style,
    turns::{Queue, take_in_turn},
};

/// Drawing and changing can fail to give a valid input.
const TRIES_FOR_EACH_CANDIDATE: usize = 4;
const CHANCE_OF_A_FRESH_INPUT: f64 = 0.5;
/// With a few different answers, changing an input is the way to the rare ones.
const CHANCE_OF_A_FRESH_INPUT_WITH_FEW_ANSWERS: f64 = 0.2;

/// Why an input is worth running.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    RareAnswer,
    /// A slight change lost the rare answer, so the input lies just across a border.
    NearRareAnswer,
    Ordinary,
}

impl Merit {
    /// How many such inputs are taken in each turn.
    fn share(self) -> usize {
        match self {
            Self::RareAnswer => 3,
            Self::NearRareAnswer => 8,
            Self::Ordinary => 1,
        }
    }
}

#[derive(Default)]
pub(super) struct Steering {
    families: Families,
}

impl Steering {
    pub(super) fn has_few_answers(&self) -> bool {
        self.families.has_few_answers()
    }

    /// Up to `count` inputs for the reference to answer.
    pub(super) fn propose(
        &self,
        drawer: &Drawer,
        rng: &mut impl Rng,
        round: usize,
        count: usize,
    ) -> Vec<Candidate> {
        let kinds = self.families.kinds_with_parents();
        let chance_of_fresh = if self.has_few_answers() && kinds.len() > 1 {
            CHANCE_OF_A_FRESH_INPUT_WITH_FEW_ANSWERS
        } else {
            CHANCE_OF_A_FRESH_INPUT
        };
        let mut candidates = Vec::new();
        for _ in 0..TRIES_FOR_EACH_CANDIDATE * count {
            let style = Style::random(rng, round);
            if kinds.is_empty() || rng.random_bool(chance_of_fresh) {
                if let Some(written) = drawer.fresh(rng, style) {
                    candidates.push(Candidate::drawn(written, Origin::Fresh));
                }
            } else if let Some(changed) = self.change_a_parent(drawer, rng, style, &kinds) {
                candidates.push(changed);
            }
            if candidates.len() == count {
                break;
            }
        }
        candidates
    }

    fn change_a_parent(
        &self,
        drawer: &Drawer,
        rng: &mut impl Rng,
        style: Style,
        kinds: &[Kind],
    ) -> Option<Candidate> {
        // Taking the rarer of two favours rare answers, and still leaves the others a chance.
        let one = *kinds.choose(rng)?;
        let other = *kinds.choose(rng)?;
        let kind = if self.families.is_rarer(other, one) {
            other
        } else {
            one
        };
        let parent = self.families.choose_parent(rng, kind)?;
        let mutant = mutate(drawer, rng, style, parent)?;
        let origin = if mutant.is_slight {
            Origin::Near(kind)
        } else {
            Origin::Far
        };
        Some(Candidate::drawn(mutant.written, origin))
    }

    /// Keeps `wanted` inputs: the cases, then above all rare answers and their neighbours.
    pub(super) fn select(&mut self, round: Vec<Answered>, wanted: usize) -> Vec<Sample> {
        self.families.learn(&round);
        let mut selected = Vec::new();
        let mut groups = BTreeMap::<(Merit, Kind), Vec<Sample>>::new();
        for answered in round {
            let origin = answered.candidate.origin;
            if origin == Origin::Case {
                selected.push(answered.into_sample());
            } else {
                let kind = self.families.kind_of(&answered.gist);
                let group = groups.entry((self.merit(origin, kind), kind)).or_default();
                group.push(answered.into_sample());
            }
        }

        let mut queues = Vec::new();
        for ((merit, _), samples) in groups {
            queues.push(Queue::new(merit.share(), samples));
        }
        let room = wanted.saturating_sub(selected.len());
        selected.extend(take_in_turn(queues, room));
        selected
    }

    fn merit(&self, origin: Origin, kind: Kind) -> Merit {
        match origin {
            Origin::Near(parent) if self.families.is_rarer(parent, kind) => Merit::NearRareAnswer,
            _ if self.families.is_rare(kind) => Merit::RareAnswer,
            _ => Merit::Ordinary,
        }
    }
}
