//! What a class's results say about what to teach next. Each finding claims only what the runs showed.

use std::{
    cmp::Reverse,
    collections::HashMap,
    hash::Hash,
    mem::{Discriminant, discriminant},
};

use super::Grades;
use crate::verdict::{CaseResult, Cause, Failure, Hint, ProgramResult, Verdict};

pub(crate) const BANDS: usize = 10;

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
            // The margin keeps 0.7 + 0.1 in the band of 0.8.
            bands[((total / points * BANDS as f64 + 1e-7) as usize).min(BANDS - 1)] += 1;
        }
        let count = totals.len();
        let mean = (count > 0).then(|| totals.iter().sum::<f64>() / count as f64);
        let median = (count > 0).then(|| totals[(count - 1) / 2].midpoint(totals[count / 2]));
        Self {
            bands,
            mean,
            median,
        }
    }
}

pub(crate) struct HardCase<'a> {
    pub(crate) name: &'a str,
    pub(crate) failed: usize,
    /// The programs that ran on it.
    pub(crate) tried: usize,
}

/// The cases that anyone failed, the most failed first.
pub(crate) fn hardest_cases(grades: &Grades, column: usize) -> Vec<HardCase<'_>> {
    let runs = judged(grades, column)
        .flat_map(|(_, result)| &result.cases)
        .filter(|case| ran(case));
    let mut cases: Vec<_> =
        gather(runs.map(|case| (case.name.as_str(), case.verdict != Verdict::Accepted)))
            .into_iter()
            .map(|(name, runs)| HardCase {
                name,
                failed: runs.iter().filter(|failed| **failed).count(),
                tried: runs.len(),
            })
            .filter(|case| case.failed > 0)
            .collect();
    cases.sort_by_key(|case| Reverse(case.failed));
    cases
}

/// What some programs have in common.
#[derive(Clone, Copy)]
pub(crate) enum Evidence<'a> {
    /// A hint of this one's kind.
    Hint(&'a Hint),
    CompileError,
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

#[derive(Clone, PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Hint(Discriminant<Hint>),
    CompileError,
    Failures(Vec<(&'a str, Verdict, &'a str)>),
}

/// The largest group first. A student with hints of several kinds is in several.
pub(crate) fn mistakes(grades: &Grades, column: usize) -> Vec<Mistake<'_>> {
    let signs = judged(grades, column).flat_map(|(row, result)| {
        signs(result)
            .into_iter()
            .map(move |(likeness, evidence, example)| (likeness, (row, evidence, example)))
    });
    let mut mistakes = Vec::new();
    for (_, members) in gather(signs) {
        let (_, evidence, example) = members[0];
        let mut students: Vec<_> = members.iter().map(|(row, ..)| *row).collect();
        students.dedup();
        if students.len() > 1 || matches!(evidence, Evidence::Hint(_) | Evidence::CompileError) {
            mistakes.push(Mistake {
                evidence,
                example,
                students,
            });
        }
    }
    mistakes.sort_by_key(|mistake| Reverse(mistake.students.len()));
    mistakes
}

fn signs(result: &ProgramResult) -> Vec<(Likeness<'_>, Evidence<'_>, Option<&CaseResult>)> {
    if result.verdict == Verdict::CompileError {
        return vec![(Likeness::CompileError, Evidence::CompileError, None)];
    }
    let failed: Vec<_> = result
        .cases
        .iter()
        .filter(|case| ran(case) && case.verdict != Verdict::Accepted)
        .collect();
    let hints = failed.iter().flat_map(|&case| {
        case.hints.iter().map(move |hint| {
            (
                Likeness::Hint(discriminant(hint)),
                Evidence::Hint(hint),
                Some(case),
            )
        })
    });
    let hints: Vec<_> = hints.collect();
    if !hints.is_empty() || failed.is_empty() {
        return hints;
    }
    let is_whole_answer = |case: &&CaseResult| {
        case.verdict == Verdict::WrongAnswer
            && case
                .failure
                .as_ref()
                .is_some_and(|failure| !failure.truncated)
    };
    let evidence = if failed.iter().all(is_whole_answer) {
        Evidence::SameAnswers
    } else {
        Evidence::SameCases
    };
    let failures = failed.iter().map(|case| {
        (
            &*case.name,
            case.verdict,
            case.failure.as_deref().map_or("", outcome),
        )
    });
    vec![(
        Likeness::Failures(failures.collect()),
        evidence(failed.len()),
        Some(failed[0]),
    )]
}

/// The part of a failure that does not depend on how the program is laid out.
fn outcome(failure: &Failure) -> &str {
    match failure.cause {
        Cause::Differs(_) | Cause::Rejected { .. } => failure.output.trim_end(),
        Cause::Crashed(_) => {
            let names_error = |line: &&str| line.contains("Error") || line.contains("Exception");
            failure
                .stderr
                .lines()
                .rev()
                .find(names_error)
                .unwrap_or(&failure.stderr)
        }
        Cause::Exceeded(..) | Cause::Judge(_) => "",
    }
}

fn judged(grades: &Grades, column: usize) -> impl Iterator<Item = (usize, &ProgramResult)> {
    let results = grades.rows.iter().map(move |row| &row.marks[column].result);
    results
        .enumerate()
        .filter(|(_, result)| result.score.is_some())
}

fn ran(case: &CaseResult) -> bool {
    !matches!(
        case.verdict,
        Verdict::Skipped | Verdict::CompileError | Verdict::Missing | Verdict::JudgeError
    )
}

/// The values of each key, in order of first appearance.
fn gather<K: Clone + Eq + Hash, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for (key, value) in pairs {
        let place = *places.entry(key).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(value);
    }
    groups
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
