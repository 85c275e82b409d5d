//! Chooses the cases that are run again, and what to look for in each.

use std::{collections::HashSet, fmt};

use super::is_general;
use crate::{
    compare::diff::{Diff, Side},
    verdict::{CaseResult, Cause, Ending, Exceeded, Failure, Hint, Part},
};

/// Each costs a run.
const MOST_CRASHES: usize = 4;

pub(crate) struct Question {
    /// The case's position in its exercise.
    pub(crate) case: usize,
    pub(super) goal: Goal,
    is_calls: bool,
    /// Which of the case's statements failed. `None` for a program, or while it is loaded.
    statement: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Crash,
    Endless,
    /// The first wrong character: its line from 1, and its column from 0.
    Printed {
        line: usize,
        column: usize,
    },
    Returned,
}

/// The smallest visible case of each way to fail. `is_calls` says it of a case's position.
pub(crate) fn questions(cases: &[CaseResult], is_calls: impl Fn(usize) -> bool) -> Vec<Question> {
    let mut failures = Vec::new();
    for (position, case) in cases.iter().enumerate().filter(|(_, case)| !case.hidden) {
        if let Some(failure) = &case.failure
            && let Some(goal) = goal_of(failure)
            && (goal != Goal::Crash || case.hints.iter().all(is_general))
        {
            let question = Question {
                case: position,
                goal,
                is_calls: is_calls(position),
                statement: failure.call.as_ref().map(|call| call.position),
            };
            failures.push((question, &**failure));
        }
    }
    failures.sort_by_key(|(question, failure)| {
        let needs_no_more = cases[question.case].hints.iter().any(Hint::tells_all);
        (needs_no_more, failure.input_lines, failure.input.len())
    });

    let mut chosen = Vec::new();
    let mut repeats = Vec::new();
    let mut ways = HashSet::new();
    for (question, failure) in failures {
        let way = match question.goal {
            Goal::Crash => failure.way_of_crashing(),
            Goal::Endless => "endless",
            Goal::Printed { .. } | Goal::Returned => "wrong",
        };
        if ways.insert(way) {
            chosen.push(question);
        } else if question.goal == Goal::Crash {
            repeats.push(question);
        }
    }
    let (mut crashes, others): (Vec<_>, Vec<_>) =
        chosen.into_iter().partition(|it| it.goal == Goal::Crash);
    crashes.append(&mut repeats);
    crashes
        .into_iter()
        .take(MOST_CRASHES)
        .chain(others)
        .collect()
}

fn goal_of(failure: &Failure) -> Option<Goal> {
    match (&failure.cause, &failure.part) {
        (Cause::Raised | Cause::Crashed(Ending::Exit(1)), _) => Some(Goal::Crash),
        (Cause::Exceeded(Exceeded::Cpu | Exceeded::Output | Exceeded::Memory, _), _) => {
            Some(Goal::Endless)
        }
        (Cause::Differs(_), Part::Returned) => Some(Goal::Returned),
        (Cause::Differs(diff), Part::Output | Part::Printed) => {
            Some(first_wrong_place(diff, failure))
        }
        _ => None,
    }
}

/// Where lines are only missing, that is past the end.
fn first_wrong_place(diff: &Diff, failure: &Failure) -> Goal {
    let first_on = |side: Side| diff.rows.iter().find(|row| row.side == side);
    let wanted_line = first_on(Side::Expected).map(|row| row.line);
    let line = match (first_on(Side::Output), wanted_line) {
        (Some(row), Some(wanted)) if !diff.any_order => row.line.min(wanted),
        (Some(row), _) => row.line,
        (None, Some(wanted)) if !diff.any_order => wanted,
        (None, _) => diff.output_lines + 1,
    };
    let [expected, output] = [&failure.expected, &failure.output]
        .map(|text| text.lines().nth(line.saturating_sub(1)).unwrap_or_default());
    let shared = expected
        .chars()
        .zip(output.chars())
        .take_while(|(a, b)| a == b);
    Goal::Printed {
        line,
        column: shared.count(),
    }
}

/// As the harness reads it.
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (goal, line, column) = match self.goal {
            Goal::Crash => ("crash", 0, 0),
            Goal::Endless => ("endless", 0, 0),
            Goal::Printed { line, column } => ("printed", line, column),
            Goal::Returned => ("returned", 0, 0),
        };
        let kind = if self.is_calls { "calls" } else { "program" };
        let statement = self.statement.map_or("-1".into(), |it| it.to_string());
        writeln!(f, "{goal} {kind} {statement} {line} {column}")
    }
}
