//! Decides where the inputs for an exercise come from.

use anyhow::{Context, Result, bail};
use rand::{Rng, seq::SliceRandom};

use super::{
    candidate::{Candidate, Origin},
    draw::Drawer,
    enumerate::every_input,
    numbers::numbers_in,
};
use crate::{
    course::{Exercise, Test},
    judging::{Judge, Prepared, Program, Reference},
};

/// With no more inputs than this, all of them are tried.
const MOST_FOR_ALL: usize = 20_000;
/// In bytes. A longer case tests speed, which a hunt does not.
const LONGEST_CASE: usize = 8 << 10;

pub(super) enum Supply<'a> {
    /// Every valid input, in a random order.
    Listed {
        remaining: Vec<String>,
        total: usize,
    },
    /// Inputs that are drawn from the description.
    Drawn(Drawer<'a>),
    /// What the teacher's generator prints.
    Generated(Prepared<'a>),
}

impl<'a> Supply<'a> {
    pub(super) fn new(
        judge: &'a Judge,
        exercise: &'a Exercise,
        reference: &Reference,
        rng: &mut impl Rng,
    ) -> Result<Self> {
        let id = &exercise.id;
        if let Some(files) = &exercise.generator {
            let name = files
                .first()
                .map_or_else(String::new, |(name, _)| name.clone());
            // The exercise's driver is not for the generator.
            let for_naming = Some(exercise).filter(|it| !it.has_driver());
            let generator = judge
                .prepare(&Program::from_files(name, files)?, for_naming)
                .with_context(|| format!("cannot run the generator of {id}"))?;
            return Ok(Self::Generated(generator));
        }
        let Some(description) = exercise.description.as_deref() else {
            let example = match exercise.settings.test {
                Test::Program => "n: 1..10\nrepeat n: -100..100",
                Test::Calls => "total(list 0..10 of -100..100)",
            };
            bail!(
                "{id} does not say what its inputs are; \
                 at the top of cases/{id}/exercise.toml, describe each line:\n\n\
                 input = \"\"\"\n{example}\n\"\"\"\n\n\
                 or name a program that prints an input for the seed in its argument: \
                 generator = \"gen.py\""
            );
        };
        if let Some(mut remaining) = every_input(description, MOST_FOR_ALL) {
            remaining.shuffle(rng);
            let total = remaining.len();
            return Ok(Self::Listed { remaining, total });
        }
        let landmarks = numbers_in(&reference.source);
        Ok(Self::Drawn(Drawer::new(description, landmarks)))
    }

    pub(super) fn is_drawn(&self) -> bool {
        matches!(self, Self::Drawn(_))
    }

    /// The visible cases that are short and valid.
    pub(super) fn cases_to_start_from(&self, exercise: &Exercise) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for case in exercise.cases.iter().filter(|case| !case.settings.hidden) {
            // A hunt gives every input to the exercise's own kind of test, and nothing with it.
            if case.settings.test != exercise.settings.test
                || case.settings.arguments != exercise.settings.arguments
                || case.extras.stdin.is_some()
            {
                continue;
            }
            let Ok(input) = case.input.text() else {
                continue;
            };
            if input.len() > LONGEST_CASE || exercise.validate(&input, &exercise.settings).is_err()
            {
                continue;
            }
            let columns = match self {
                Self::Drawn(drawer) => drawer.description.read(&input).ok(),
                _ => None,
            };
            candidates.push(Candidate {
                input: exercise.usual_form(&input),
                columns,
                origin: Origin::Case,
            });
        }
        candidates
    }
}
