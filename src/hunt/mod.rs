//! Looks for an input on which a program and the reference disagree.
//!
//! `inputs` offers inputs in a fixed order. Their `supply` is `enumerate`, the teacher's
//! `generator`, or `steer`, which uses `draw` for new ones and `mutate` for changed ones.
//! `search` runs the program on them at a `bench`, and `shrink` makes the first that fails smaller.
//! `hunter` joins these steps for one program, and `suggest` for a class.

pub(super) mod answers;
mod bench;
mod candidate;
mod cover;
mod draw;
mod enumerate;
mod families;
mod generator;
mod hunter;
pub(crate) mod inputs;
mod lists;
mod mutate;
mod nested;
mod numbers;
pub(super) mod sample;
mod search;
mod shrink;
mod sizes;
mod steer;
mod style;
pub(crate) mod suggest;
mod supply;
#[cfg(test)]
pub(crate) mod tests;
pub(super) mod turns;

pub(crate) use bench::Doubt;
pub(crate) use generator::SeedFlaw;
pub(crate) use hunter::{Find, Hunted, Hunter};
pub(crate) use sample::Sample;
pub(crate) use search::Budget;

pub(crate) const DEFAULT_SEED: u64 = 1;
