//! Changes to an input that keep most of its structure.

use super::{
    draw::{Drawer, Role, Style},
    lists::List,
    random::Random,
};
use crate::course::description::{Columns, Number, Value, Written};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Redraw,
    Nudge,
    Copy,
    SwapInField,
    SwapAcrossFields,
    SwapFields,
    SwapTwice,
    ShuffleField,
    SortField,
    Reflect,
    Rotate,
    AddMember,
    DropMember,
}

/// As often as each is wanted.
const CHANGES: [Change; 26] = {
    use Change::*;
    [
        Redraw,
        Redraw,
        Redraw,
        Redraw,
        Nudge,
        Nudge,
        Copy,
        SwapInField,
        SwapInField,
        SwapInField,
        SwapInField,
        SwapInField,
        SwapAcrossFields,
        SwapFields,
        SwapTwice,
        SwapTwice,
        SwapTwice,
        ShuffleField,
        ShuffleField,
        SortField,
        Reflect,
        Rotate,
        Rotate,
        AddMember,
        AddMember,
        DropMember,
    ]
};

/// A changed input, and whether it differs in just one or two values.
pub(super) fn mutate(
    drawer: &Drawer,
    lists: &[List],
    random: &mut Random,
    style: Style,
    parent: &Columns,
) -> Option<(Written, bool)> {
    let mut draft = parent.clone();
    if let Some(list) = random
        .pick(lists)
        .filter(|list| random.percent(if list.is_lines { 70 } else { 20 }))
    {
        let mut order: Vec<_> = (0..list.len(&draft)).collect();
        random.shuffle(&mut order);
        list.rearrange(&mut draft, &order);
    }
    let change = *random.pick(&CHANGES)?;
    let is_slight = matches!(change, Change::Redraw | Change::Nudge | Change::SwapInField);
    let place = apply(drawer, lists, random, &mut draft, change)?;
    // Inputs with a rare answer often lie several symmetries apart, with nothing rare in between.
    while matches!(
        change,
        Change::Reflect | Change::Rotate | Change::SwapFields
    ) && random.percent(60)
    {
        let next = *random.pick(&[
            Change::Reflect,
            Change::Rotate,
            Change::Rotate,
            Change::SwapFields,
            Change::SwapInField,
        ])?;
        apply(drawer, lists, random, &mut draft, next)?;
    }
    Some((
        drawer.mend(
            random,
            style,
            &draft,
            (change == Change::Redraw).then_some(place),
        )?,
        is_slight,
    ))
}

/// Returns the field and the place in it that it chose.
fn apply(
    drawer: &Drawer,
    lists: &[List],
    random: &mut Random,
    draft: &mut Columns,
    change: Change,
) -> Option<(usize, usize)> {
    let is_open = |field: &usize| drawer.roles[*field] != Role::Size && !draft[*field].is_empty();
    let fields: Vec<_> = (0..draft.len()).filter(is_open).collect();
    let (field, other) = (*random.pick(&fields)?, *random.pick(&fields)?);
    let (at, second) = (
        random.below(draft[field].len()),
        random.below(draft[field].len()),
    );
    let step = drawer.description.fields[field].step();
    let numbers = || draft[field].iter().filter_map(Value::number);
    let (low, high) = (numbers().min().unwrap_or(0), numbers().max().unwrap_or(0));
    match change {
        Change::Redraw => {}
        Change::Nudge => nudge(random, &mut draft[field][at], step),
        Change::Copy => draft[field][at] = random.pick(&draft[other])?.clone(),
        Change::SwapInField => draft[field].swap(at, second),
        Change::SwapAcrossFields => {
            let [a, b] = draft.get_disjoint_mut([field, other]).ok()?;
            std::mem::swap(&mut a[at], b.get_mut(at)?);
        }
        Change::SwapFields => draft.swap(field, other),
        Change::SwapTwice => {
            let column = &mut draft[field];
            column.swap(at, second);
            let (third, fourth) = (random.below(column.len()), random.below(column.len()));
            column.swap(third, fourth);
        }
        Change::ShuffleField => random.shuffle(&mut draft[field]),
        Change::SortField => sort(random, draft, lists, field),
        Change::Reflect => map(&mut draft[field], |number| low + high - number),
        Change::Rotate => {
            let shift = random.between(1, (high - low) / step) * step;
            map(&mut draft[field], |number| {
                low + (number - low + shift) % (high - low + step)
            });
        }
        Change::AddMember | Change::DropMember => {
            let list = random.pick(lists)?;
            let mut order: Vec<_> = (0..list.len(draft)).collect();
            if change == Change::AddMember {
                order.insert(random.below(order.len() + 1), random.below(order.len()));
            } else if !order.is_empty() {
                order.remove(random.below(order.len()));
            }
            list.rearrange(draft, &order);
        }
    }
    Some((field, at))
}

/// By whole lines where the field lies on a repeated one, since people often write those in order.
fn sort(random: &mut Random, draft: &mut Columns, lists: &[List], field: usize) {
    let mut order: Vec<_> = (0..draft[field].len()).collect();
    order.sort_by_key(|&at| &draft[field][at]);
    if random.percent(40) {
        order.reverse();
    }
    match lists
        .iter()
        .find(|list| list.holds(field) && list.len(draft) == order.len())
    {
        Some(list) => list.rearrange(draft, &order),
        None => draft[field].sort(),
    }
}

fn nudge(random: &mut Random, value: &mut Value, step: Number) {
    match value {
        Value::Number(number) => *number += if random.percent(50) { step } else { -step },
        Value::Text(text) => {
            let mut letters: Vec<char> = text.chars().collect();
            let Some(&letter) = random.pick(&letters).filter(|letter| **letter != ' ') else {
                return;
            };
            let at = random.below(letters.len());
            match random.below(3) {
                0 => letters.insert(at, letter),
                1 => letters[at] = letter,
                _ => _ = letters.remove(at),
            }
            *text = String::from_iter(letters).replace("  ", " ");
        }
    }
}

pub(super) fn map(column: &mut [Value], change: impl Fn(Number) -> Number) {
    for value in column {
        if let Value::Number(number) = value {
            *number = change(*number);
        }
    }
}
