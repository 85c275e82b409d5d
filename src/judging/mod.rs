//! Builds a program, runs it on the cases, decides each verdict and adds up the score.
//!
//! | Step                         | Modules                                   |
//! |------------------------------|-------------------------------------------|
//! | Get a `Program` ready        | `prepare`, `build`, `cache`, `self_test`  |
//! | Join it to a driver          | `driven`                                  |
//! | Run it                       | `session`, `launch`, `placeholders`       |
//! | Share work to save time      | `precompiled`, `warm_java`                |
//! | Decide one case              | `referee`, `checker`                      |
//! | Take it through an exercise  | `cases`, `code_rules`                     |
//! | Find the cause of a failure  | `explaining`, `watched`                   |
//! | Find what the failures share | `patterns`                                |

mod build;
mod cache;
mod cancel;
mod cases;
mod checker;
mod code_rules;
mod driven;
mod explaining;
mod fingerprint;
mod judge;
mod launch;
mod memo;
pub(crate) mod parallel;
mod patterns;
mod placeholders;
mod precompiled;
mod prepare;
mod prepared;
mod program;
mod protections;
mod recording;
mod referee;
mod reference;
mod self_test;
mod session;
#[cfg(test)]
mod source_hash;
mod unrun;
mod warm_java;
mod watched;

pub(crate) use cancel::Cancellation;
pub(crate) use cases::Progress;
pub(crate) use fingerprint::Fingerprint;
pub use judge::Judge;
pub(crate) use judge::Options;
pub(crate) use prepared::{Prepared, Unprepared};
pub(crate) use program::Program;
pub(crate) use protections::Finding;
pub(crate) use recording::Recording;
pub(crate) use referee::{Checkers, Referee};
pub(crate) use reference::{NoAnswer, Reference};
pub(crate) use session::{Request, Session};

pub(crate) use crate::round::{Ruling, Trial, case_points, known_answers, score};
