//! Warnings about cases that pass `judge check` and would still grade a class badly.

use std::time::Duration;

use super::duplicates::repeats;
use crate::{
    course::{Case, Exercise},
    judging::{parallel, score},
    text::{counted, inert, shorten, units::Seconds},
    verdict::{ProgramResult, Verdict},
};

/// With two possible answers one always earns half, so "most" has to lie well above that.
const MOST: f64 = 2.0 / 3.0 - 1e-9;
const PAIRS_SHOWN: usize = 3;
const CASES_IN_A_SHARE: usize = 256;

pub(crate) fn weak_cases(exercise: &Exercise, jobs: usize) -> impl Iterator<Item = String> {
    [constant_answer(exercise, jobs), same_inputs(exercise, jobs)]
        .into_iter()
        .flatten()
}

/// The Boyer-Moore majority vote, by weight: it finds an answer that most cases share while holding only one text.
#[derive(Default)]
struct Vote {
    answer: String,
    lead: f64,
}

impl Vote {
    fn against(self, other: Self, case: &Case) -> Self {
        if case
            .settings
            .compare
            .accepts_text(&other.answer, &self.answer)
        {
            Self {
                lead: self.lead + other.lead,
                ..self
            }
        } else if self.lead >= other.lead {
            Self {
                lead: self.lead - other.lead,
                ..self
            }
        } else {
            Self {
                lead: other.lead - self.lead,
                ..other
            }
        }
    }

    fn among(cases: &[Case]) -> Self {
        cases
            .iter()
            .fold(Self::default(), |vote, case| match case.expected.text() {
                Ok(answer) => vote.against(
                    Self {
                        answer,
                        lead: case.settings.weight,
                    },
                    case,
                ),
                Err(_) => vote,
            })
    }
}

fn constant_answer(exercise: &Exercise, jobs: usize) -> Option<String> {
    // Under a checker, expected.txt need not be an answer at all.
    if exercise.cases.len() < 2 || exercise.points == 0.0 || !exercise.checkers().is_empty() {
        return None;
    }
    let shares: Vec<_> = exercise.cases.chunks(CASES_IN_A_SHARE).collect();
    let votes = parallel::map(&shares, jobs, || (), |(), _, share| Vote::among(share));
    let Vote { answer, lead } = votes
        .into_iter()
        .zip(&shares)
        .fold(Vote::default(), |vote, (other, share)| {
            vote.against(other, &share[0])
        });
    // An answer with most of the weight leads by at least this much, which usually saves reading the cases again.
    if lead
        < (2.0 * MOST - 1.0)
            * exercise
                .cases
                .iter()
                .map(|case| case.settings.weight)
                .sum::<f64>()
    {
        return None;
    }
    let passed = parallel::map(
        &exercise.cases,
        jobs,
        || (),
        |(), _, case| {
            case.expected
                .text()
                .is_ok_and(|expected| case.settings.compare.accepts_text(&expected, &answer))
        },
    );
    let share = score(exercise, &passed) / exercise.points;
    let printed = match answer.trim_end() {
        "" => "nothing".into(),
        answer => format!("`{}`", inert(&shorten(answer, 40))),
    };
    (share >= MOST).then(|| {
        format!(
            "{}: a program that always prints {printed} earns {:.0}% of the points; add cases with other answers",
            exercise.id,
            share * 100.0
        )
    })
}

fn same_inputs(exercise: &Exercise, jobs: usize) -> Option<String> {
    let pairs = repeats(exercise, jobs);
    let shown: Vec<_> = pairs
        .iter()
        .take(PAIRS_SHOWN)
        .map(|(first, again)| format!("{first} and {again}"))
        .collect();
    let more = match pairs.len() - shown.len() {
        0 => String::new(),
        count => format!("; {}", counted(count, "more pair", "more pairs")),
    };
    (!pairs.is_empty()).then(|| {
        format!(
            "{}: cases have the same input ({}{more}); remove or change one of each",
            exercise.id,
            shown.join("; ")
        )
    })
}

/// A solution above half its time may fail on a slower machine, and so may a student's like it.
pub(crate) fn near_time_limit(exercise: &Exercise, result: &ProgramResult) -> Option<String> {
    let runs = exercise
        .cases
        .iter()
        .zip(&result.cases)
        .filter(|(_, ran)| ran.verdict == Verdict::Accepted);
    let times =
        runs.filter_map(|(case, ran)| Some((case, Duration::from_millis(ran.usage?.cpu_ms))));
    let share = |&(case, time): &(&Case, Duration)| time.div_duration_f64(case.settings.time.0);
    let (case, time) = times
        .filter(|run| share(run) > 0.5)
        .max_by(|a, b| share(a).total_cmp(&share(b)))?;
    Some(format!(
        "{}: {} takes {} on {}, more than half the time limit of {}; raise `time` under [limits], or shrink the case",
        exercise.id,
        result.program,
        Seconds(time),
        case.name,
        case.settings.time
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        course::Course,
        judging::{Judge, Program},
    };

    #[test]
    fn only_more_than_half_the_time_is_near_the_limit() {
        let course = Course::built_in();
        let knight = course.find("knight").unwrap();
        let reference = Program::Solver(knight.solver.unwrap());
        let mut result = Judge::new(&course)
            .unwrap()
            .judge(knight, &reference, 1, &|_| ());
        result.cases[0].usage.as_mut().unwrap().cpu_ms = 1000;
        assert_eq!(near_time_limit(knight, &result), None);
        result.cases[0].usage.as_mut().unwrap().cpu_ms = 1001;
        result.cases[1].usage.as_mut().unwrap().cpu_ms = 1500;
        let warning = near_time_limit(knight, &result).unwrap();
        assert!(
            warning.contains("on example-2, more than half the time limit of 2"),
            "{warning}"
        );
    }
}
