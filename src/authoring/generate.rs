//! Chooses new cases: varied, with the kinds of answer in balance.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::Result;

use crate::{
    course::{Course, Exercise},
    hunt::{
        Sample,
        answers::{Kinds, in_turn},
        inputs::{Inputs, hash},
    },
};

/// Enough to meet a rare answer, and little enough for a reference that starts slowly.
const LEAST_SEEN: usize = 300;
const SEEN_FOR_EACH: usize = 4;

/// Up to `count` inputs that the exercise does not have yet.
pub(crate) fn choose(
    course: &Course,
    exercise: &Exercise,
    inputs: &mut Inputs,
    count: usize,
) -> Result<Vec<Sample>> {
    let unanswered = course
        .unanswered
        .iter()
        .filter(|case| case.exercise == exercise.id)
        .map(|case| &case.input);
    let existing = exercise
        .cases
        .iter()
        .map(|case| &case.input)
        .chain(unanswered);
    let existing: HashSet<_> = existing
        .map(|input| Ok(hash(&input.text()?)))
        .collect::<Result<_>>()?;
    let least = if exercise.solver.is_some() {
        4 * LEAST_SEEN
    } else {
        LEAST_SEEN
    };
    inputs.get(existing.len() + least.max(count * SEEN_FOR_EACH), &|| false)?;

    let mut new: Vec<_> = inputs
        .samples
        .iter()
        .filter(|sample| !existing.contains(&hash(&sample.input)))
        .collect();
    // The first inputs are the smallest, so alternate between the early ones and the late.
    let late = new.split_off(new.len() / 3);
    let new = in_turn(
        [(2, new), (1, late.into_iter().rev().collect())],
        usize::MAX,
    );
    let mut kinds = Kinds::default();
    new.iter().for_each(|sample| kinds.note(&sample.expected));
    let (mut groups, mut times_seen) = (BTreeMap::<_, Vec<_>>::new(), HashMap::new());
    for sample in new {
        let times: &mut usize = times_seen.entry(&sample.expected).or_default();
        *times += 1;
        groups
            .entry(kinds.of(&sample.expected))
            .or_default()
            .push((*times, sample));
    }
    // Within a kind, answers that are new come first, and a kind with many answers gets more turns.
    groups
        .values_mut()
        .for_each(|group| group.sort_by_key(|(times, _)| *times));
    let share = |group: &[(usize, _)]| {
        group
            .iter()
            .filter(|(times, _)| *times == 1)
            .count()
            .max(1)
            .ilog(3) as usize
            + 1
    };
    let chosen = in_turn(
        groups.into_values().map(|group| (share(&group), group)),
        count,
    );
    Ok(chosen
        .into_iter()
        .map(|(_, sample)| sample.clone())
        .collect())
}
