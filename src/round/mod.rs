//! The rules of taking a program through an exercise, wherever it runs.
//!
//! `judging` runs programs as processes, and `practice` has a browser run them. Both bring the
//! facts here.

mod findings;
mod outcome;
mod patterns;
pub(crate) mod python;
mod reply;
mod score;
mod translations;
mod trial;

pub(crate) use findings::Findings;
pub(crate) use outcome::{CaseOutcome, Round};
pub(crate) use patterns::{known_answers, shared_hints};
pub(crate) use score::{case_points, score};
pub(crate) use translations::Wording;
pub(crate) use trial::{Ruling, Trial};

use crate::{case::Case, code::CodeRules};

/// The part of an exercise that decides a result.
#[derive(Clone, Copy)]
pub(crate) struct Scheme<'a> {
    pub(crate) id: &'a str,
    pub(crate) cases: &'a [Case],
    pub(crate) points: f64,
    pub(crate) zero_for_one_answer: bool,
    pub(crate) code: &'a CodeRules,
}
