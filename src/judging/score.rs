//! Shares an exercise's points among the cases that passed.

use std::collections::HashSet;

use crate::course::{Exercise, Settings};

/// The weight that each case earns, in the exercise's order.
fn earned_weights(exercise: &Exercise, passed: &[bool]) -> Vec<f64> {
    let outcomes = || exercise.cases.iter().map(|case| &case.settings).zip(passed);
    let failed = outcomes().filter(|(_, passed)| !**passed);
    let lost: HashSet<_> = failed
        .filter_map(|(settings, _)| settings.all_or_nothing.as_ref())
        .collect();
    let counts = |settings: &Settings| {
        settings
            .all_or_nothing
            .as_ref()
            .is_none_or(|group| !lost.contains(group))
    };
    outcomes()
        .map(|(settings, passed)| {
            if *passed && counts(settings) {
                settings.weight
            } else {
                0.0
            }
        })
        .collect()
}

fn total_weight(exercise: &Exercise) -> f64 {
    exercise.cases.iter().map(|case| case.settings.weight).sum()
}

/// Each case's part of the [`score`].
pub(crate) fn case_points(exercise: &Exercise, passed: &[bool]) -> Vec<f64> {
    let total = total_weight(exercise);
    let points = |weight: f64| {
        if weight > 0.0 {
            exercise.points * weight / total
        } else {
            0.0
        }
    };
    earned_weights(exercise, passed)
        .into_iter()
        .map(points)
        .collect()
}

/// The points for passing these cases, in the exercise's order.
pub(crate) fn score(exercise: &Exercise, passed: &[bool]) -> f64 {
    let (earned, total) = (
        earned_weights(exercise, passed).iter().sum::<f64>(),
        total_weight(exercise),
    );
    // Rounding keeps 8.5 from being written as 8.500000000000002.
    if earned > 0.0 {
        (exercise.points * earned / total * 1e9).round() / 1e9
    } else {
        0.0
    }
}
