//! Looks for the cause of a failure once the verdicts stand, in a second run where needed.
//!
//! Nothing here changes a verdict, and whatever goes wrong here only costs a hint.

mod compiled;
mod python;
mod syntax;

pub(super) use compiled::compile_hints;
pub(super) use syntax::syntax_hint;

use super::Prepared;
use crate::{course::Exercise, round::Wording, verdict::CaseResult};

/// `results` are in the order of the exercise's cases.
pub(super) fn explain_failures(
    exercise: &Exercise,
    program: &Prepared,
    wording: &Wording,
    results: &mut [CaseResult],
) {
    let Prepared::External(external) = program else {
        return;
    };
    if results.iter().all(CaseResult::is_accepted) {
        return;
    }
    compiled::explain(exercise, program, results);
    syntax::explain(external, results);
    python::explain(exercise, program, wording, results);
}
