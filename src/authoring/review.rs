//! Warnings about cases that pass `judge check` and would still grade a class badly.

use std::time::Duration;

use super::duplicates::{Repeat, repeats};
use crate::{
    compare::Rules,
    course::{Case, Exercise},
    judging::{parallel, score},
    text::{counted, inert, shorten, units::Seconds},
    verdict::{ProgramResult, Verdict},
};

/// With two possible answers one always earns half, so "most" has to lie well above that.
const MOST: f64 = 2.0 / 3.0 - 1e-9;
const PAIRS_SHOWN: usize = 3;
const ANSWER_SHOWN: usize = 40;
/// How many cases one thread reads at a time.
const CASES_IN_A_BATCH: usize = 256;
/// A solution that takes more of its time than this may fail on a slower machine, and so may a
/// student's like it.
const SAFE_SHARE_OF_TIME: f64 = 0.5;

pub(crate) fn weak_cases(exercise: &Exercise, jobs: usize) -> impl Iterator<Item = String> {
    [constant_answer(exercise, jobs), same_inputs(exercise, jobs)]
        .into_iter()
        .flatten()
}

/// Warns if a program that always prints the same would earn most of the points.
fn constant_answer(exercise: &Exercise, jobs: usize) -> Option<String> {
    // Under a checker, expected.txt need not be an answer at all.
    let has_checker = !exercise.checkers().is_empty();
    let checks_more = exercise.checks_errors()
        || exercise
            .cases
            .iter()
            .any(|it| !it.settings.output_files.is_empty());
    if exercise.cases.len() < 2 || exercise.points == 0.0 || has_checker || checks_more {
        return None;
    }
    let answer = leading_answer(&exercise.cases, jobs)?;
    let passed = parallel::each(&exercise.cases, jobs, |case| accepts(case, &answer));
    let share = score(exercise.scheme(), &passed) / exercise.points;
    let earns_nothing = exercise.zero_for_one_answer && passed.contains(&false);
    if share < MOST || earns_nothing {
        return None;
    }
    let printed = match answer.trim_end() {
        "" => "nothing".into(),
        answer => format!("`{}`", inert(&shorten(answer, ANSWER_SHOWN))),
    };
    Some(format!(
        "{}: a program that always prints {printed} earns {:.0}% of the points; \
         add cases with other answers",
        exercise.id,
        share * 100.0
    ))
}

fn accepts(case: &Case, answer: &str) -> bool {
    match case.expected.text() {
        Ok(expected) => case.settings.compare.accepts_text(&expected, answer),
        Err(_) => false,
    }
}

/// The only answer that can have most of the weight. Whether it does must still be counted.
fn leading_answer(cases: &[Case], jobs: usize) -> Option<String> {
    let batches: Vec<_> = cases.chunks(CASES_IN_A_BATCH).collect();
    let votes = parallel::each(&batches, jobs, |batch| Vote::among(batch));
    let mut overall = Vote::default();
    for (vote, batch) in votes.into_iter().zip(batches) {
        overall.add(vote, &batch[0].settings.compare);
    }
    // An answer with most of the weight leads all the others together by at least this much.
    let weight: f64 = cases.iter().map(|case| case.settings.weight).sum();
    let least_lead = (2.0 * MOST - 1.0) * weight;
    if overall.lead < least_lead {
        return None;
    }
    Some(overall.answer)
}

/// The Boyer-Moore majority vote, by weight. It finds an answer that most cases share while it
/// holds only one text.
#[derive(Default)]
struct Vote {
    answer: String,
    lead: f64,
}

impl Vote {
    fn among(cases: &[Case]) -> Self {
        let mut vote = Self::default();
        for case in cases {
            if let Ok(answer) = case.expected.text() {
                let lead = case.settings.weight;
                vote.add(Self { answer, lead }, &case.settings.compare);
            }
        }
        vote
    }

    /// Equal answers add up, and different ones cancel out.
    fn add(&mut self, other: Self, rules: &Rules) {
        if rules.accepts_text(&other.answer, &self.answer) {
            self.lead += other.lead;
        } else if self.lead >= other.lead {
            self.lead -= other.lead;
        } else {
            self.answer = other.answer;
            self.lead = other.lead - self.lead;
        }
    }
}

fn same_inputs(exercise: &Exercise, jobs: usize) -> Option<String> {
    let repeats = repeats(exercise, jobs);
    if repeats.is_empty() {
        return None;
    }
    let mut listed = Vec::new();
    for Repeat { first, again } in repeats.iter().take(PAIRS_SHOWN) {
        listed.push(format!("{first} and {again}"));
    }
    if repeats.len() > PAIRS_SHOWN {
        listed.push(counted(
            repeats.len() - PAIRS_SHOWN,
            "more pair",
            "more pairs",
        ));
    }
    Some(format!(
        "{}: cases have the same input ({}); remove or change one of each",
        exercise.id,
        listed.join("; ")
    ))
}

/// Warns of the passed case that came nearest to its time limit, if that was too near.
pub(crate) fn near_time_limit(exercise: &Exercise, result: &ProgramResult) -> Option<String> {
    let mut nearest = None;
    let mut largest_share = 0.0;
    for (case, ran) in exercise.cases.iter().zip(&result.cases) {
        let Some(usage) = ran.usage else { continue };
        let time = Duration::from_millis(usage.cpu_ms);
        let share = time.div_duration_f64(case.settings.time.0);
        if ran.verdict == Verdict::Accepted && share >= largest_share {
            nearest = Some((case, time));
            largest_share = share;
        }
    }
    if largest_share <= SAFE_SHARE_OF_TIME {
        return None;
    }
    let (case, time) = nearest?;
    Some(format!(
        "{}: {} takes {} on {}, more than half the time limit of {}; \
         raise `time` under [limits], or shrink the case",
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
