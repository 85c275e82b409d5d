//! The way to a wrong answer, and the loop that does not end.

use std::collections::BTreeSet;

use super::report::{Report, items, number, source_line, text, variables};
use crate::{
    calls::Value,
    explain::wording::values_in_words,
    messages::message,
    text::excerpt,
    verdict::{Event, Failure, Hint, MOST_STEPS, Moment, Part, SourceLine, Step, Trace, Variable},
};

const MOST_MOMENTS: usize = 6;
const MOST_LINES_LISTED: usize = 30;
const LONGEST_OUTPUT: usize = 2000;
/// With fewer rounds, the time may have gone elsewhere.
const FEWEST_ROUNDS: usize = 200;
const FEWEST_READS_PAST_THE_END: usize = 10;

/// `None` unless the second run went as the first did.
pub(super) fn trace(report: &Report, failure: &Failure, source: &str) -> Option<Trace> {
    let moments = items(&report.findings).iter().take(MOST_MOMENTS);
    let story: Vec<_> = moments.map(moment).collect::<Option<_>>()?;
    if report.kind != "trace" || !went_the_same(report, &story.last()?.event, failure) {
        return None;
    }
    let recorded = items(&report.steps);
    let steps = steps(&recorded[..recorded.len().min(MOST_STEPS)])?;
    let mut numbers: BTreeSet<_> = steps.iter().map(|step| step.line).collect();
    // The lines that it passed over tell as much as those that it ran.
    if source.lines().count() <= MOST_LINES_LISTED {
        numbers.extend(1..=MOST_LINES_LISTED);
    }
    let quote = |number: usize| SourceLine::with_indentation(source, number);
    Some(Trace {
        story,
        lines: numbers.into_iter().filter_map(quote).collect(),
        steps,
        is_cut: recorded.len() > MOST_STEPS,
        output: excerpt(&report.output, LONGEST_OUTPUT).to_owned(),
    })
}

/// A program that uses chance or the clock may not.
fn went_the_same(report: &Report, last: &Event, failure: &Failure) -> bool {
    if failure.part != Part::Returned {
        let first = failure.output.replace("\r\n", "\n");
        return report.output == first
            || failure.output_is_cut() && report.output.starts_with(&first);
    }
    match (last, Value::parse(&failure.output)) {
        (Event::Returned(shown), Ok(first)) => {
            // What is too long to show in full cannot be compared.
            shown.contains('…')
                || Value::parse(shown).is_ok_and(|it| it.is_met_by(&first, &Default::default()))
        }
        (Event::Returned(shown), Err(_)) => shown.contains('…'),
        (Event::Ended, first) => first == Ok(Value::None),
        _ => false,
    }
}

fn moment(value: &Value) -> Option<Moment> {
    let [what, line, detail, values] = items(value) else {
        return None;
    };
    let detail = text(detail)?;
    let event = match text(what)?.as_str() {
        "condition" => Event::Condition(detail == "True"),
        "loop" => Event::Loop(detail.parse().ok()?),
        "changed" => Event::Changed(detail),
        "printed" => Event::Printed,
        "returned" => Event::Returned(detail),
        "ended" => Event::Ended,
        _ => return None,
    };
    Some(Moment {
        event,
        line: source_line(line),
        values: variables(values),
    })
}

/// Each with only what has changed, which keeps a class's results small.
fn steps(recorded: &[Value]) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    let mut function_before = None;
    let mut before: Vec<Variable> = Vec::new();
    for step in recorded {
        let [line, function, values, printed] = items(step) else {
            return None;
        };
        let (function, now) = (text(function)?, variables(values));
        let has_lost_one = before
            .iter()
            .any(|old| now.iter().all(|it| it.name != old.name));
        let starts_afresh = function_before.as_ref() != Some(&function) || has_lost_one;
        let mut changed = now.clone();
        changed.retain(|it| starts_afresh || !before.contains(it));
        steps.push(Step {
            line: number(line)?,
            variables: changed,
            enters: starts_afresh.then(|| function.clone()),
            printed: number(printed)?,
        });
        (function_before, before) = (Some(function), now);
    }
    Some(steps)
}

pub(super) fn endless_loop(report: &Report) -> Option<Hint> {
    let [line, rounds, values, reads_past_the_end] = items(&report.findings) else {
        return None;
    };
    if report.kind != "endless" || number(rounds)? < FEWEST_ROUNDS {
        return None;
    }
    let line = source_line(line);
    if number(reads_past_the_end)? >= FEWEST_READS_PAST_THE_END {
        let (text, headline) = (
            message!("python-input-has-ended"),
            message!("headline-input-has-ended"),
        );
        return Some(Hint::found("input_has_ended", text, headline, line));
    }
    let (rounds, values) = (number(rounds)?, values_in_words(&variables(values)));
    let text = match values.as_str() {
        "" => message!("python-long-loop", rounds),
        _ => message!("python-long-loop-with-values", rounds, values),
    };
    Some(Hint::found(
        "long_loop",
        text,
        message!("headline-long-loop"),
        line,
    ))
}
