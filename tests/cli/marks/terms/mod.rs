//! Random terms, played through the binary and compared with a model that knows who wrote what.
//!
//! `JUDGE_TERMS=300` plays more terms, and `JUDGE_FIRST_TERM=17` starts at that seed.

mod check;
mod model;
mod play;
mod school;

const TERMS: u64 = 8;

fn setting(name: &str, default: u64) -> u64 {
    match std::env::var(name) {
        Ok(value) => value.parse().expect(name),
        Err(_) => default,
    }
}

#[test]
fn every_mark_is_the_models_or_waits_for_an_answer() {
    let first = setting("JUDGE_FIRST_TERM", 0);
    let mut failures = Vec::new();
    for seed in first..first + setting("JUDGE_TERMS", TERMS) {
        let mut term = play::Term::new(seed);
        if let Err(fault) = term.play() {
            eprintln!("\nseed {seed}: {fault}\n{}", term.steps.join("\n"));
            failures.push(seed);
        }
    }
    assert!(failures.is_empty(), "these seeds failed: {failures:?}");
}
