//! Gets inputs from the teacher's own generator.

use anyhow::{Result, bail};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    course::Exercise,
    judging::{Prepared, Request, Session, parallel},
    text::with_plain_line_ends,
};

/// Even a generator with only two inputs all but surely gives both for this many seeds.
const SEEDS_PROBED: usize = 24;

/// How a generator ignores its seed.
pub(crate) enum SeedFlaw {
    AlwaysTheSame,
    Unrepeatable,
}

pub(super) fn seed_flaw(
    exercise: &Exercise,
    generator: &Prepared,
    jobs: usize,
) -> Result<Option<SeedFlaw>> {
    let probe = || {
        let mut same_seeds = ChaCha8Rng::seed_from_u64(0);
        generate(exercise, generator, &mut same_seeds, SEEDS_PROBED, jobs)
    };
    let inputs = probe()?;
    if inputs.iter().all(|input| *input == inputs[0]) {
        return Ok(Some(SeedFlaw::AlwaysTheSame));
    }
    Ok((probe()? != inputs).then_some(SeedFlaw::Unrepeatable))
}

/// Runs the generator `count` times, each time with another seed.
pub(super) fn generate(
    exercise: &Exercise,
    generator: &Prepared,
    rng: &mut impl Rng,
    count: usize,
    jobs: usize,
) -> Result<Vec<String>> {
    let mut seeds = Vec::new();
    for _ in 0..count {
        // It fits an `int` in any language.
        seeds.push(rng.random_range(0..=i32::MAX).to_string());
    }
    let inputs = parallel::map(
        &seeds,
        jobs,
        || Session::new(generator),
        |session, _, seed| input_for(exercise, session, seed),
    );
    inputs.into_iter().collect()
}

fn input_for(exercise: &Exercise, session: &mut Session, seed: &str) -> Result<String> {
    let facts = session.serve(Request {
        arguments: &[seed],
        ..Request::new(&exercise.settings.for_a_helper(), "")
    })?;
    let generator = format!("the generator of {}, given the seed {seed},", exercise.id);
    if facts.exceeded.is_some() {
        bail!("{generator} passed the exercise's limits");
    }
    if !facts.succeeded() {
        let stderr = String::from_utf8_lossy(&facts.stderr);
        bail!("{generator} crashed\n{}", stderr.trim_end());
    }
    let Ok(text) = String::from_utf8(facts.stdout) else {
        bail!("{generator} printed bytes that are not UTF-8; print UTF-8");
    };
    Ok(exercise.usual_form(&with_plain_line_ends(text)))
}
