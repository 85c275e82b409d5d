//! Makes a failing input smaller, through valid inputs only.

use std::collections::{BTreeSet, HashSet};

use super::{
    draw::{Drawer, Role, Style, simplest},
    lists::List,
    mutate::map,
    random::Random,
};
use crate::course::description::{Columns, Description, Domain, Number, ONE, Value, Written};

const FRESH_STARTS: usize = 150;
/// The values of a field that are lowered one by one.
const MOST_LOWERED: usize = 40;
/// The values in drafts that lead to no run, which `fails` never hears of and so cannot stop.
const MOST_WASTED: usize = 2_000_000;

/// `fails` tries an input, and gives `None` when it has had enough. The last one that failed is the smallest.
pub(super) fn shrink(
    description: &Description,
    input: &str,
    fails: &mut dyn FnMut(&str) -> Option<bool>,
) -> Option<()> {
    let mut best = Written {
        columns: description.read(input).ok()?,
        text: input.to_owned(),
    };
    let (drawer, mut tried, mut random) = (Drawer::new(description), HashSet::new(), Random(0));
    let mut wasted = 0;
    let mut improve = |best: &mut Written, next: Option<Written>| {
        let next = next.filter(|next| size(next) < size(best) && tried.insert(next.text.clone()));
        let Some(next) = next else {
            wasted += size(best).0;
            return (wasted < MOST_WASTED).then_some(false);
        };
        let has_failed = fails(&next.text)?;
        if has_failed {
            *best = next;
        }
        Some(has_failed)
    };
    let mut fresh_starts = 0..FRESH_STARTS;
    'smaller: loop {
        for draft in steps(&drawer, &best.columns.clone()) {
            if improve(&mut best, fit(description, &draft))? {
                continue 'smaller;
            }
        }
        // No single step helps, but a quite different input may still be shorter.
        for _ in fresh_starts.by_ref() {
            let fresh = drawer
                .fresh(&mut random, Style::TINY)
                .filter(|fresh| size(fresh).0 < size(&best).0);
            if improve(&mut best, fresh)? {
                continue 'smaller;
            }
        }
        return Some(());
    }
}

/// The number of values, then the length, then the sum of the numbers.
fn size(input: &Written) -> (usize, usize, Number) {
    let values = || input.columns.iter().flatten();
    let sum = values()
        .filter_map(Value::number)
        .fold(0, |sum: Number, number| sum.saturating_add(number.abs()));
    (values().count(), input.text.len(), sum)
}

/// Pulls each value into its range, which may have narrowed.
fn fit(description: &Description, draft: &Columns) -> Option<Written> {
    description.write(1, &mut |slot| match (
        slot.domain,
        draft[slot.field].get(slot.known[slot.field].len()),
    ) {
        (Domain::Range { low, high, step }, Some(Value::Number(number))) => {
            Some(Value::Number((number / step * step).clamp(*low, *high)))
        }
        (domain, Some(value)) if domain.holds(value) => Some(value.clone()),
        (Domain::Word { longest, .. }, Some(Value::Text(text))) => {
            Some(Value::Text(text.chars().take(*longest).collect()))
        }
        (domain, _) => simplest(domain),
    })
}

/// The boldest steps come first.
fn steps<'a>(drawer: &'a Drawer, columns: &'a Columns) -> impl Iterator<Item = Columns> + 'a {
    let changed = move |change: &dyn Fn(&mut Columns)| {
        let mut draft = columns.clone();
        change(&mut draft);
        draft
    };
    let shorter = List::all(drawer.description)
        .into_iter()
        .flat_map(move |list| {
            let length = list.len(columns);
            cuts(length).map(move |cut| {
                changed(&|draft| {
                    list.rearrange(
                        draft,
                        &Vec::from_iter((0..length).filter(|at| !cut.contains(at))),
                    )
                })
            })
        });
    // Moves of all numbers at once keep which is larger than which.
    let open = move || (0..columns.len()).filter(|&field| drawer.roles[field] != Role::Size);
    let together = move |change: &dyn Fn(Number) -> Number| {
        changed(&|draft| open().for_each(|field| map(&mut draft[field], change)))
    };
    let numbers = open()
        .flat_map(|field| &columns[field])
        .filter_map(Value::number);
    let levels = Vec::from_iter(numbers.map(Number::abs).chain([0]).collect::<BTreeSet<_>>());
    let ranked = together(&|number| {
        number.signum() * levels.partition_point(|level| *level < number.abs()) as Number * ONE
    });
    let closer = (1..levels.len().min(MOST_LOWERED)).flat_map(move |at| {
        let (level, gap) = (levels[at], levels[at] - levels[at - 1]);
        let closings = [gap, gap - ONE, gap / 2 / ONE * ONE, ONE]
            .into_iter()
            .filter(move |by| (1..=gap).contains(by));
        closings.map(move |by| {
            together(&|number| {
                if number.abs() >= level {
                    number - number.signum() * by
                } else {
                    number
                }
            })
        })
    });
    let lower = (0..columns.len()).flat_map(move |field| {
        columns[field]
            .iter()
            .enumerate()
            .take(MOST_LOWERED)
            .flat_map(move |(at, value)| {
                let values = smaller(value, drawer.description.fields[field].step());
                values
                    .into_iter()
                    .map(move |value| changed(&|draft| draft[field][at] = value.clone()))
            })
    });
    shorter.chain([ranked]).chain(closer).chain(lower)
}

/// The whole, its halves, its quarters, and so on.
fn cuts(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let widths = std::iter::successors(Some(length).filter(|length| *length > 0), |width| {
        (*width > 1).then(|| width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        (0..length)
            .step_by(width)
            .map(move |start| start..start + width)
    })
}

fn smaller(value: &Value, step: Number) -> Vec<Value> {
    match value {
        Value::Number(number) => {
            let falls = std::iter::successors(Some(number / step), |fall| Some(fall / 2))
                .take_while(|fall| *fall != 0);
            // A round fall keeps the last digits, on which many rules turn.
            let round = (1..7)
                .rev()
                .flat_map(|power| [4, 1].map(|digit| digit * (10 as Number).pow(power)));
            let round = round
                .filter(|fall| fall * step <= number.abs())
                .map(|fall| fall * number.signum());
            falls
                .chain(round)
                .map(|fall| number - fall * step)
                .chain([number / ONE * ONE])
                .map(Value::Number)
                .collect()
        }
        Value::Text(text) => {
            let without = |cut: std::ops::Range<usize>| {
                text.chars()
                    .enumerate()
                    .filter(|(at, _)| !cut.contains(at))
                    .map(|(_, c)| c)
                    .collect()
            };
            cuts(text.chars().count())
                .map(without)
                .filter(|text: &String| !text.contains("  "))
                .map(Value::Text)
                .collect()
        }
    }
}
