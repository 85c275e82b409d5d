//! Chooses new cases: varied, with the kinds of answer in balance.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::Result;

use crate::{
    course::{Course, Exercise, Test},
    hunt::{
        Sample, SeedFlaw,
        answers::{Kind, Kinds, gist, without_statements},
        inputs::Inputs,
        sample::input_hash,
        turns::{Queue, take_in_turn},
    },
    verdict::Answer,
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

pub(crate) fn seed_warning(exercise: &Exercise, inputs: &Inputs) -> Result<Option<String>> {
    let flaw = match inputs.seed_flaw()? {
        None => return Ok(None),
        Some(SeedFlaw::AlwaysTheSame) => "prints the same input for every seed",
        Some(SeedFlaw::Unrepeatable) => {
            "prints different inputs for one seed, so its inputs cannot be made again"
        }
    };
    Ok(Some(format!(
        "the generator of {} {flaw}; use its argument, as in random.seed(int(sys.argv[1]))",
        exercise.id
    )))
}

/// Warns if a program that does nothing would pass all the new cases.
pub(crate) fn silence_warning(exercise: &Exercise, samples: &[Sample]) -> Option<String> {
    // Under a checker, expected.txt need not be an answer at all.
    let has_checker = exercise.settings.checker.is_some();
    if has_checker || !samples.iter().all(|sample| is_silent(&sample.expected)) {
        return None;
    }
    let silence = match exercise.settings.test {
        Test::Program => "prints nothing",
        Test::Calls => "returns and prints nothing",
    };
    Some(format!(
        "the reference of {0} {silence} in any of the new cases, so a program that does nothing \
         passes them; look at solutions/{0}/accepted/",
        exercise.id
    ))
}

fn is_silent(answer: &Answer) -> bool {
    without_statements(&answer.output).trim().is_empty()
        && answer
            .files
            .iter()
            .all(|file| file.bytes.trim_ascii().is_empty())
        && answer.stderr.is_none()
        && answer.exit_status == 0
}

/// The hashes of the exercise's inputs, with or without an answer.
fn existing_inputs(course: &Course, exercise: &Exercise) -> Result<HashSet<u64>> {
    let mut hashes = HashSet::new();
    for case in &exercise.cases {
        hashes.insert(input_hash(&exercise.usual_form(&case.input.text()?)));
    }
    for case in &course.unanswered {
        if case.exercise == exercise.id {
            hashes.insert(input_hash(&exercise.usual_form(&case.input.text()?)));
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
        kinds.note(&gist(&sample.expected));
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for sample in samples {
        let kind = kinds.of(&gist(&sample.expected));
        groups.entry(kind).or_default().push(sample);
    }
    groups
}

/// Every answer comes once before any comes again, and a kind with many answers gets more turns.
fn queue_of(samples: Vec<&Sample>) -> Queue<&Sample> {
    let mut times_seen = HashMap::<String, usize>::new();
    let mut by_times_seen = BTreeMap::<usize, Vec<&Sample>>::new();
    for sample in samples {
        let times = times_seen.entry(gist(&sample.expected)).or_default();
        *times += 1;
        by_times_seen.entry(*times).or_default().push(sample);
    }
    // One more turn for three times as many different answers.
    let share = 1 + times_seen.len().max(1).ilog(3) as usize;
    Queue::new(share, by_times_seen.into_values().flatten().collect())
}
