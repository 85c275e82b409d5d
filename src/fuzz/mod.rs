//! Feeds damaged texts to every parser of our own. None may panic or take long.
//!
//! `cargo test` runs each target on its seeds and on the same few mutations every time.
//! For ten minutes of coverage-guided fuzzing, with a C++ compiler to build libFuzzer:
//!
//! ```text
//! src/fuzz/run 600
//! ```
//!
//! An input fails if it panics or takes ten seconds, and is saved in `target/fuzz/failed`.

#[cfg(fuzzing)]
mod guided;
mod quick;
mod seeds;
mod targets;
