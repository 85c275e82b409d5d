//! Judges programming exercises. Most people want the `judge` command; this is its Rust interface.
//!
//! ```
//! use exercise_judge::{Course, Judge, Verdict};
//!
//! let course = Course::load(".")?;
//! let knight = course.exercise("knight")?;
//! let result = Judge::new(&course)?.run(knight, "solutions/knight/accepted/knight.py")?;
//! assert_eq!(result.verdict, Verdict::Accepted);
//! # Ok::<(), exercise_judge::Error>(())
//! ```

// On wasm there is only the pure core, of which the practice page uses a part.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// The pure core: no files, processes, environment or clock.
mod calls;
mod case;
mod code;
mod compare;
mod explain;
mod messages;
mod practice;
mod present;
mod round;
mod solvers;
mod text;
mod verdict;

#[cfg(not(target_family = "wasm"))]
mod api;
#[cfg(not(target_family = "wasm"))]
mod authoring;
#[cfg(not(target_family = "wasm"))]
mod class;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod course;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod export;
#[cfg(test)]
mod fuzz;
#[cfg(not(target_family = "wasm"))]
mod hunt;
#[cfg(not(target_family = "wasm"))]
mod import;
#[cfg(not(target_family = "wasm"))]
mod judging;
#[cfg(not(target_family = "wasm"))]
mod language;
#[cfg(not(target_family = "wasm"))]
mod operations;
#[cfg(not(target_family = "wasm"))]
mod process;
#[cfg(not(target_family = "wasm"))]
mod report;
#[cfg(not(target_family = "wasm"))]
mod web;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run_command_line;
pub use verdict::{CaseResult, ProgramResult, Verdict};
#[cfg(not(target_family = "wasm"))]
pub use {
    api::{DiffLine, Error, Hint, Language, Options},
    course::Course,
    course::Exercise,
    judging::Judge,
};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
