//! What the values of one input have in common.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::sizes::Scale;

/// Each scale, with how often it is wanted.
const SCALES: [(Scale, u32); 5] = [
    (Scale::Tiny, 3),
    (Scale::Small, 4),
    (Scale::Medium, 3),
    (Scale::Large, 2),
    (Scale::Largest, 1),
];
const CHANCE_OF_NEGATIVES: f64 = 0.4;
const CHANCE_OF_NO_REPEATS: f64 = 0.25;
const CHANCE_OF_AN_EXTREME: f64 = 0.03;

/// An end of a range.
#[derive(Clone, Copy)]
pub(super) enum End {
    Low,
    High,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) scale: Scale,
    pub(super) has_negatives: bool,
    /// No value comes twice in a field, where that is possible.
    pub(super) avoids_repeats: bool,
    /// Every number lies at this end of its range.
    pub(super) extreme: Option<End>,
}

impl Style {
    pub(super) const TINY: Self = Self {
        scale: Scale::Tiny,
        has_negatives: false,
        avoids_repeats: false,
        extreme: None,
    };

    /// Early rounds keep to the smaller scales.
    pub(super) fn random(rng: &mut impl Rng, round: usize) -> Self {
        let largest = match round {
            0 => Scale::Medium,
            1 => Scale::Large,
            _ => Scale::Largest,
        };
        let mut extreme = None;
        if rng.random_bool(CHANCE_OF_AN_EXTREME) {
            extreme = [End::Low, End::High].choose(rng).copied();
        }
        Self {
            scale: random_scale(rng).min(largest),
            has_negatives: rng.random_bool(CHANCE_OF_NEGATIVES),
            avoids_repeats: rng.random_bool(CHANCE_OF_NO_REPEATS),
            extreme,
        }
    }
}

pub(super) fn random_scale(rng: &mut impl Rng) -> Scale {
    match SCALES.choose_weighted(rng, |(_, weight)| *weight) {
        Ok((scale, _)) => *scale,
        Err(_) => Scale::Tiny,
    }
}
