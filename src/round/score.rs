//! Shares an exercise's points among the cases that passed.

use std::collections::HashSet;

use super::Scheme;
use crate::verdict::Deductions;

/// Rounding to this many parts of a point keeps 8.5 from being written as 8.500000000000002.
const PARTS_OF_A_POINT: f64 = 1e9;

/// The points for passing these cases, in the exercise's order.
pub(crate) fn score(scheme: Scheme, passed: &[bool]) -> f64 {
    let earned = earned_weights(scheme, passed).iter().sum();
    let points = points_for(earned, total_weight(scheme), scheme);
    rounded(points)
}

/// The [`score`], less what is deducted.
pub(super) fn final_score(scheme: Scheme, passed: &[bool], deductions: &Deductions) -> f64 {
    rounded(score(scheme, passed) * deductions.share_left())
}

fn rounded(points: f64) -> f64 {
    (points * PARTS_OF_A_POINT).round() / PARTS_OF_A_POINT
}

/// Each case's part of the [`score`].
pub(crate) fn case_points(scheme: Scheme, passed: &[bool]) -> Vec<f64> {
    let total = total_weight(scheme);
    let mut points = Vec::new();
    for weight in earned_weights(scheme, passed) {
        points.push(points_for(weight, total, scheme));
    }
    points
}

fn points_for(weight: f64, total_weight: f64, scheme: Scheme) -> f64 {
    // The total may be zero too.
    if weight > 0.0 {
        scheme.points * weight / total_weight
    } else {
        0.0
    }
}

fn total_weight(scheme: Scheme) -> f64 {
    scheme.cases.iter().map(|case| case.settings.weight).sum()
}

/// The weight that each case earns, in the exercise's order.
fn earned_weights(scheme: Scheme, passed: &[bool]) -> Vec<f64> {
    let mut lost_groups = HashSet::new();
    for (case, &has_passed) in scheme.cases.iter().zip(passed) {
        if !has_passed && let Some(group) = &case.settings.all_or_nothing {
            lost_groups.insert(group);
        }
    }

    let mut weights = Vec::new();
    for (case, &has_passed) in scheme.cases.iter().zip(passed) {
        let group = case.settings.all_or_nothing.as_ref();
        let counts = has_passed && !group.is_some_and(|group| lost_groups.contains(group));
        weights.push(if counts { case.settings.weight } else { 0.0 });
    }
    weights
}
