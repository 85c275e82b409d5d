//! Chooses new cases: varied, with the kinds of answer in balance.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::Result;

use crate::{
    course::{Course, Exercise},
    hunt::{
        Sample,
        answers::{Kind, Kinds},
        inputs::Inputs,
        sample::input_hash,
        turns::{Queue, take_in_turn},
    },
};

/// How many inputs to choose from: enough to meet a rare answer, and few enough for a reference
/// that starts slowly.
const LEAST_SEEN: usize = 300;
const LEAST_SEEN_WITH_A_SOLVER: usize = 1200;
const SEEN_FOR_EACH_CASE: usize = 4;

/// Up to `count` inputs that the exercise does not have yet.
pub(crate) fn choose(
    course: &Course,
    exercise: &Exercise,
    inputs: &mut Inputs,
    count: usize,
) -> Result<Vec<Sample>> {
    let existing = existing_inputs(course, exercise)?;
    let least = match exercise.solver {
        Some(_) => LEAST_SEEN_WITH_A_SOLVER,
        None => LEAST_SEEN,
    };
    let to_see = existing.len() + least.max(count * SEEN_FOR_EACH_CASE);
    inputs.get(to_see, &|| false)?;

    let mut new: Vec<&Sample> = inputs.samples.iter().collect();
    new.retain(|sample| !existing.contains(&input_hash(&sample.input)));
    let queues = by_kind(mix_early_and_late(new)).into_values().map(queue_of);
    Ok(take_in_turn(queues, count).into_iter().cloned().collect())
}

/// The hashes of the exercise's inputs, with or without an answer.
fn existing_inputs(course: &Course, exercise: &Exercise) -> Result<HashSet<u64>> {
    let mut hashes = HashSet::new();
    for case in &exercise.cases {
        hashes.insert(input_hash(&case.input.text()?));
    }
    for case in &course.unanswered {
        if case.exercise == exercise.id {
            hashes.insert(input_hash(&case.input.text()?));
        }
    }
    Ok(hashes)
}

/// The first inputs are the smallest, so this takes two from the start for each one from the end.
fn mix_early_and_late(mut samples: Vec<&Sample>) -> Vec<&Sample> {
    let mut late = samples.split_off(samples.len() / 3);
    late.reverse();
    take_in_turn([Queue::new(2, samples), Queue::new(1, late)], usize::MAX)
}

fn by_kind(samples: Vec<&Sample>) -> BTreeMap<Kind, Vec<&Sample>> {
    let mut kinds = Kinds::default();
    for sample in &samples {
        kinds.note(&sample.expected);
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for sample in samples {
        let kind = kinds.of(&sample.expected);
        groups.entry(kind).or_default().push(sample);
    }
    groups
}

/// Every answer comes once before any comes again, and a kind with many answers gets more turns.
fn queue_of(samples: Vec<&Sample>) -> Queue<&Sample> {
    let mut times_seen = HashMap::<&str, usize>::new();
    let mut by_times_seen = BTreeMap::<usize, Vec<&Sample>>::new();
    for sample in samples {
        let times = times_seen.entry(&sample.expected).or_default();
        *times += 1;
        by_times_seen.entry(*times).or_default().push(sample);
    }
    // One more turn for three times as many different answers.
    let share = 1 + times_seen.len().max(1).ilog(3) as usize;
    Queue::new(share, by_times_seen.into_values().flatten().collect())
}
