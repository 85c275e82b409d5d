//! Gets inputs from the teacher's own generator.

use anyhow::{Result, bail};
use rand::{Rng, RngExt};

use crate::{
    course::Exercise,
    judging::{Prepared, Request, Session, parallel},
    text::with_plain_line_ends,
};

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
    Ok(with_plain_line_ends(text))
}
