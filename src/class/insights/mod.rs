//! What a class's results say about what to teach next.
//!
//! Each finding claims only what the runs showed.

mod causes;

use std::{cmp::Reverse, collections::HashMap, hash::Hash};

pub(crate) use self::causes::{Evidence, Example, Mistake, failing_rows, mistakes};
use super::Grades;
use crate::verdict::{CaseResult, ProgramResult, Verdict};

pub(crate) const BANDS: usize = 10;
/// Keeps 0.7 + 0.1 in the band of 0.8.
const ROUNDING_MARGIN: f64 = 1e-7;

/// The totals that are complete.
pub(crate) struct Distribution {
    /// Students in each tenth of the points. The last includes full marks.
    pub(crate) bands: [usize; BANDS],
    pub(crate) mean: Option<f64>,
    pub(crate) median: Option<f64>,
}

impl Distribution {
    pub(crate) fn of(totals: impl Iterator<Item = f64>, points: f64) -> Self {
        let mut totals: Vec<_> = totals.collect();
        totals.sort_by(f64::total_cmp);
        let mut bands = [0; BANDS];
        for total in &totals {
            let band = (total / points * BANDS as f64 + ROUNDING_MARGIN) as usize;
            bands[band.min(BANDS - 1)] += 1;
        }
        Self {
            bands,
            mean: mean(&totals),
            median: median(&totals),
        }
    }
}

fn mean(totals: &[f64]) -> Option<f64> {
    if totals.is_empty() {
        return None;
    }
    Some(totals.iter().sum::<f64>() / totals.len() as f64)
}

fn median(sorted: &[f64]) -> Option<f64> {
    if sorted.is_empty() {
        return None;
    }
    let lower_middle = sorted[(sorted.len() - 1) / 2];
    let upper_middle = sorted[sorted.len() / 2];
    Some(lower_middle.midpoint(upper_middle))
}

pub(crate) struct HardCase<'a> {
    pub(crate) name: &'a str,
    pub(crate) failed: usize,
    /// The programs that ran on it.
    pub(crate) tried: usize,
}

/// The cases that anyone failed, the most failed first.
pub(crate) fn hardest_cases(grades: &Grades, column: usize) -> Vec<HardCase<'_>> {
    let mut by_name = Groups::new();
    for (_, result) in scored_results(grades, column) {
        for case in result.cases.iter().filter(|case| ran(case)) {
            let name = case.name.as_str();
            let first = HardCase {
                name,
                failed: 0,
                tried: 0,
            };
            let tally = by_name.get_or_insert(name, first);
            tally.tried += 1;
            if case.verdict != Verdict::Accepted {
                tally.failed += 1;
            }
        }
    }
    let mut cases = by_name.in_order;
    cases.retain(|case| case.failed > 0);
    cases.sort_by_key(|case| Reverse(case.failed));
    cases
}

/// The results in a column that have a score, each with the index of its row.
fn scored_results(grades: &Grades, column: usize) -> Vec<(usize, &ProgramResult)> {
    let mut results = Vec::new();
    for (index, row) in grades.rows.iter().enumerate() {
        let result = &row.marks[column].result;
        if result.score.is_some() {
            results.push((index, result));
        }
    }
    results
}

fn ran(case: &CaseResult) -> bool {
    !matches!(
        case.verdict,
        Verdict::Skipped | Verdict::CompileError | Verdict::Missing | Verdict::JudgeError
    )
}

/// A value for each key, in order of first appearance.
struct Groups<K, V> {
    in_order: Vec<V>,
    indexes: HashMap<K, usize>,
}

impl<K: Eq + Hash, V> Groups<K, V> {
    fn new() -> Self {
        Self {
            in_order: Vec::new(),
            indexes: HashMap::new(),
        }
    }

    fn get_or_insert(&mut self, key: K, first: V) -> &mut V {
        let next = self.in_order.len();
        let index = *self.indexes.entry(key).or_insert(next);
        if index == next {
            self.in_order.push(first);
        }
        &mut self.in_order[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_on_a_boundary_is_in_the_higher_band() {
        let spread = Distribution::of([0.0, 0.7 + 0.1, 0.79, 1.0].into_iter(), 1.0);
        assert_eq!(spread.bands, [1, 0, 0, 0, 0, 0, 0, 1, 1, 1]);
        assert!((spread.median.unwrap() - 0.795).abs() < 1e-9);
    }

    #[test]
    fn no_totals_have_no_average() {
        let spread = Distribution::of([].into_iter(), 0.0);
        assert_eq!((spread.mean, spread.median), (None, None));
    }
}
