//! The result that stands in when a program cannot be judged today.

use std::collections::HashSet;

use super::results::Results;
use crate::{class::record::Outcome, course::Exercise, verdict::ProgramResult};

/// `bare` has the exercise's id and points, and `today` is the exercise if the course has it.
pub(super) fn recall(
    outcome: &Outcome,
    bare: ProgramResult,
    today: Option<&Exercise>,
    results: &Results,
) -> ProgramResult {
    let (exercise, points) = (bare.exercise.clone(), bare.max_score);
    let mut result = results.load(&outcome.fingerprint).unwrap_or(bare);
    if let Some(today) = today {
        hide_what_has_been_hidden_since(&mut result, today);
    }
    // The exercise's points may have changed since.
    let scale = if outcome.max_score > 0.0 {
        points / outcome.max_score
    } else {
        0.0
    };
    ProgramResult {
        exercise,
        verdict: outcome.verdict,
        score: outcome.score.map(|score| score * scale),
        max_score: points,
        ..result
    }
}

/// Moving a case to a hidden group changes its name, so any name that is not shown today may be one.
fn hide_what_has_been_hidden_since(result: &mut ProgramResult, today: &Exercise) {
    let mut shown = HashSet::new();
    for case in today.cases.iter().filter(|case| !case.settings.hidden) {
        shown.insert(&case.name);
    }
    if shown.len() < today.cases.len() {
        for case in &mut result.cases {
            case.hidden |= !shown.contains(&case.name);
        }
    }
}
