//! What a class's results say about what to teach next.
//!
//! Each finding claims only what the runs showed.

use std::{
    cmp::Reverse,
    collections::HashMap,
    hash::Hash,
    mem::{Discriminant, discriminant},
};

use super::Grades;
use crate::{
    code::BrokenRule,
    verdict::{CaseResult, Cause, Failure, Hint, ProgramResult, Verdict},
};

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

/// What some programs have in common.
#[derive(Clone, Copy)]
pub(crate) enum Evidence<'a> {
    /// A hint of this one's kind.
    Hint(&'a Hint),
    CompileError,
    BrokenRule(&'a BrokenRule),
    /// The same number of cases, each with the same wrong answer.
    SameAnswers(usize),
    /// The same cases, each with the same verdict and error.
    SameCases(usize),
}

pub(crate) struct Mistake<'a> {
    pub(crate) evidence: Evidence<'a>,
    /// A case on which the first student shows it.
    pub(crate) example: Option<&'a CaseResult>,
    /// Indexes of rows.
    pub(crate) students: Vec<usize>,
}

impl Mistake<'_> {
    /// Failed cases say something only when several students share them.
    fn is_telling(&self) -> bool {
        match self.evidence {
            Evidence::Hint(_) | Evidence::CompileError | Evidence::BrokenRule(_) => true,
            Evidence::SameAnswers(_) | Evidence::SameCases(_) => self.students.len() > 1,
        }
    }
}

/// The largest group first. A student with hints of several kinds is in several.
pub(crate) fn mistakes(grades: &Grades, column: usize) -> Vec<Mistake<'_>> {
    let mut by_likeness = Groups::new();
    for (row, result) in scored_results(grades, column) {
        for sign in signs(result) {
            let first = Mistake {
                evidence: sign.evidence,
                example: sign.example,
                students: Vec::new(),
            };
            let mistake = by_likeness.get_or_insert(sign.likeness, first);
            if mistake.students.last() != Some(&row) {
                mistake.students.push(row);
            }
        }
    }
    let mut mistakes = by_likeness.in_order;
    mistakes.retain(Mistake::is_telling);
    mistakes.sort_by_key(|mistake| Reverse(mistake.students.len()));
    mistakes
}

/// A sign of a mistake in one program.
struct Sign<'a> {
    likeness: Likeness<'a>,
    evidence: Evidence<'a>,
    example: Option<&'a CaseResult>,
}

/// Equal for programs that make the same mistake.
#[derive(PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Hint(Discriminant<Hint>),
    CompileError,
    BrokenRule(&'a str),
    Failures(Vec<FailedCase<'a>>),
}

#[derive(PartialEq, Eq, Hash)]
struct FailedCase<'a> {
    name: &'a str,
    verdict: Verdict,
    outcome: &'a str,
}

/// One for each hint and broken rule. Without hints, the failed cases are one sign.
fn signs(result: &ProgramResult) -> Vec<Sign<'_>> {
    if result.verdict == Verdict::CompileError {
        return vec![Sign {
            likeness: Likeness::CompileError,
            evidence: Evidence::CompileError,
            example: None,
        }];
    }
    let failed: Vec<_> = result
        .cases
        .iter()
        .filter(|case| ran(case) && case.verdict != Verdict::Accepted)
        .collect();
    let mut signs = Vec::new();
    for &case in &failed {
        for hint in &case.hints {
            signs.push(Sign {
                likeness: Likeness::Hint(discriminant(hint)),
                evidence: Evidence::Hint(hint),
                example: Some(case),
            });
        }
    }
    if signs.is_empty() && !failed.is_empty() {
        signs.push(sign_of_failures(&failed));
    }
    for broken in &result.deductions.broken_rules {
        signs.push(Sign {
            likeness: Likeness::BrokenRule(&broken.rule),
            evidence: Evidence::BrokenRule(broken),
            example: None,
        });
    }
    signs
}

fn sign_of_failures<'a>(failed: &[&'a CaseResult]) -> Sign<'a> {
    let mut failures = Vec::new();
    for case in failed {
        failures.push(FailedCase {
            name: &case.name,
            verdict: case.verdict,
            outcome: case.failure.as_deref().map_or("", outcome),
        });
    }
    let evidence = if failed.iter().copied().all(has_whole_wrong_answer) {
        Evidence::SameAnswers(failed.len())
    } else {
        Evidence::SameCases(failed.len())
    };
    Sign {
        likeness: Likeness::Failures(failures),
        evidence,
        example: failed.first().copied(),
    }
}

/// Answers that were cut short may differ in the part that is gone.
fn has_whole_wrong_answer(case: &CaseResult) -> bool {
    let Some(failure) = &case.failure else {
        return false;
    };
    case.verdict == Verdict::WrongAnswer && !failure.truncated
}

/// The part of a failure that does not depend on how the program is laid out.
fn outcome(failure: &Failure) -> &str {
    match failure.cause {
        Cause::Differs(_) | Cause::Rejected { .. } => failure.output.trim_end(),
        Cause::Crashed(_) | Cause::Raised => {
            last_error_line(&failure.stderr).unwrap_or(&failure.stderr)
        }
        _ => "",
    }
}

fn last_error_line(stderr: &str) -> Option<&str> {
    stderr
        .lines()
        .rfind(|line| line.contains("Error") || line.contains("Exception"))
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
