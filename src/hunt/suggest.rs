//! Hunts on many programs, and suggests the fewest new cases that catch them all.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use anyhow::{Result, anyhow};

use super::{Bench, Budget, DEFAULT_SEED, Doubt, Hunted, Hunter, Sample, cover::fewest};
use crate::{
    course::{Course, Exercise},
    judging::{Judge, Program, Progress, Reference, parallel},
    language::Source,
    text::excerpt,
    verdict::Verdict,
};

/// A number of inputs, unlike a time, gives the same result on every machine.
const INPUTS_EACH: usize = 1000;
const FEW_ENOUGH_FOR_ALL: usize = 5000;
/// Only a slow program comes this far.
const LONGEST_HUNT: Duration = Duration::from_secs(60);
const OUTPUT_KEPT: usize = 300;

/// Programs are known by their place in the list.
#[derive(Default)]
pub(crate) struct Suggestions {
    /// Those that catch the most come first.
    pub(crate) cases: Vec<Suggestion>,
    /// Programs that could not be hunted.
    pub(crate) faults: Vec<Problem>,
    /// Programs that were hunted, and neither caught nor cleared.
    pub(crate) doubts: Vec<Problem>,
}

pub(crate) struct Problem {
    pub(crate) program: usize,
    pub(crate) reason: Reason,
}

/// Why a hunt leaves open whether a program is right.
pub(crate) enum Reason {
    /// The hunt ended in this error.
    Fault(anyhow::Error),
    /// The program failed, but in a way that makes no case.
    Doubt(Doubt),
    /// The time ran out before the inputs did.
    OutOfTime { tried: usize },
}

pub(crate) struct Suggestion {
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) catches: Vec<Catch>,
}

pub(crate) struct Catch {
    pub(crate) program: usize,
    pub(crate) verdict: Verdict,
    /// The start of it.
    pub(crate) output: String,
}

/// A verdict other than accepted, with the start of the output.
type Miss = (Verdict, String);

pub(crate) fn suggest(
    judge: &Judge,
    course: &Course,
    exercise: &Exercise,
    sources: &[&Source],
    progress: Progress,
) -> Result<Suggestions> {
    let reference = Reference::new(judge, course, exercise)?;
    let hunter = Hunter::new(judge, exercise, &reference, DEFAULT_SEED)?;
    let total = hunter.inputs().total();
    let inputs = total
        .filter(|&total| total <= FEW_ENOUGH_FOR_ALL)
        .unwrap_or(INPUTS_EACH);
    let budget = Budget {
        time: LONGEST_HUNT,
        time_for_all: LONGEST_HUNT,
        inputs,
    };
    let programs: Vec<_> = sources
        .iter()
        .map(|&source| Program::Source(source.clone()))
        .collect();
    let share = (judge.jobs() / programs.len().max(1)).max(1);
    let hunts = parallel::map(
        &programs,
        judge.jobs(),
        || (),
        |(), _, program| {
            let hunted = hunter.hunt(program, budget, share);
            progress(1);
            hunted
        },
    );

    let mut finds: Vec<_> = hunts
        .iter()
        .flatten()
        .filter_map(|hunted| Some(&hunted.find.as_ref()?.sample))
        .collect();
    finds.sort_by_key(|&sample| (sample.input.len(), &sample.input));
    finds.dedup_by_key(|sample| &sample.input);
    // Programs that survived their own hunt are tried too, since a new case would cost them a mark as well.
    let crossed = parallel::map(
        &programs,
        judge.jobs(),
        || (),
        |(), at, program| {
            let hunted = hunts[at].as_ref().map_err(|fault| anyhow!("{fault:#}"))?;
            let prepared = judge.prepare(program, Some(exercise))?;
            let mut bench = hunter.bench(&prepared);
            let misses = finds
                .iter()
                .map(|sample| miss(&hunter, &mut bench, hunted, sample));
            anyhow::Ok((hunted, misses.collect::<Result<Vec<_>>>()?))
        },
    );

    let available = {
        let made = hunter.inputs();
        if made.has_ended() {
            inputs.min(made.samples.len())
        } else {
            inputs
        }
    };
    let (mut suggestions, mut misses) = (Suggestions::default(), BTreeMap::new());
    for (program, outcome) in crossed.into_iter().enumerate() {
        match outcome {
            Err(fault) => {
                let reason = Reason::Fault(fault);
                suggestions.faults.push(Problem { program, reason });
            }
            Ok((hunted, missed)) if missed.iter().all(Option::is_none) => {
                if let Some(reason) = reason_to_doubt(hunted, available) {
                    suggestions.doubts.push(Problem { program, reason });
                }
            }
            Ok((_, missed)) => _ = misses.insert(program, missed),
        }
    }
    suggestions.cases = choose(&finds, &misses);
    Ok(suggestions)
}

/// As in a hunt, a failure counts only if it happens twice.
fn miss(
    hunter: &Hunter,
    bench: &mut Bench,
    hunted: &Hunted,
    sample: &Sample,
) -> Result<Option<Miss>> {
    if let Some(own) = hunted
        .find
        .as_ref()
        .filter(|find| find.sample.input == sample.input)
    {
        return Ok(Some((
            own.result.verdict,
            excerpt(&own.output, OUTPUT_KEPT).to_owned(),
        )));
    }
    let (ruling, facts) = hunter.run(bench, sample)?;
    let verdict = ruling.verdict;
    let fails =
        verdict != Verdict::Accepted && hunter.run(bench, sample)?.0.verdict != Verdict::Accepted;
    Ok(fails.then(|| {
        (
            verdict,
            excerpt(&String::from_utf8_lossy(&facts.stdout), OUTPUT_KEPT).to_owned(),
        )
    }))
}

fn reason_to_doubt(hunted: &Hunted, available: usize) -> Option<Reason> {
    let tried = hunted.tried;
    match hunted.doubts.first() {
        Some(&doubt) => Some(Reason::Doubt(doubt)),
        None if tried < available => Some(Reason::OutOfTime { tried }),
        None => None,
    }
}

/// `misses` has, for each caught program, what it does on each find.
fn choose(finds: &[&Sample], misses: &BTreeMap<usize, Vec<Option<Miss>>>) -> Vec<Suggestion> {
    let row = |find: usize| {
        misses
            .values()
            .map(|missed| missed[find].is_some())
            .collect()
    };
    let suggestion = |find: usize| {
        let catches = misses.iter().filter_map(|(&program, missed)| {
            missed[find].clone().map(|(verdict, output)| Catch {
                program,
                verdict,
                output,
            })
        });
        let Sample {
            input, expected, ..
        } = finds[find].clone();
        Suggestion {
            input,
            expected,
            catches: catches.collect(),
        }
    };
    let mut cases: Vec<_> = fewest(&(0..finds.len()).map(row).collect::<Vec<_>>())
        .into_iter()
        .map(suggestion)
        .collect();
    cases.sort_by_key(|case| {
        (
            Reverse(case.catches.len()),
            case.catches.first().map(|catch| catch.program),
        )
    });
    cases
}
