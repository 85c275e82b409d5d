//! Changes an input in ways that keep most of its structure.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    draw::{Drawer, Place},
    lists::numbers_mut,
    sizes::Role,
    style::Style,
};
use crate::course::description::{Columns, Number, Value, Written};

/// Inputs with a rare answer often lie several symmetries apart, with nothing rare in between.
const CHANCE_OF_A_FURTHER_SYMMETRY: f64 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum Change {
    /// Draws one value anew.
    Redraw,
    /// Moves one number a step, or changes one letter.
    Nudge,
    SwapInField,
    SwapTwice,
    SwapFields,
    /// Turns the lowest numbers of a field into the highest, and the reverse.
    Reflect,
    /// Raises all numbers of a field, and wraps the highest around.
    Rotate,
}

/// Each change, with how often it is wanted.
const CHANGES: [(Change, u32); 7] = [
    (Change::Redraw, 4),
    (Change::Nudge, 2),
    (Change::SwapInField, 5),
    (Change::SwapTwice, 5),
    (Change::SwapFields, 1),
    (Change::Reflect, 1),
    (Change::Rotate, 2),
];
const CHANGES_AFTER_A_SYMMETRY: [(Change, u32); 4] = [
    (Change::Reflect, 1),
    (Change::Rotate, 2),
    (Change::SwapFields, 1),
    (Change::SwapInField, 1),
];

impl Change {
    fn choose(rng: &mut impl Rng, changes: &[(Self, u32)]) -> Option<Self> {
        let (change, _) = changes.choose_weighted(rng, |(_, weight)| *weight).ok()?;
        Some(*change)
    }

    fn is_slight(self) -> bool {
        matches!(self, Self::Redraw | Self::Nudge | Self::SwapInField)
    }

    fn is_symmetry(self) -> bool {
        matches!(self, Self::Reflect | Self::Rotate | Self::SwapFields)
    }
}

/// A valid input that was made from another.
pub(super) struct Mutant {
    pub(super) written: Written,
    /// Only one or two values differ.
    pub(super) is_slight: bool,
}

/// `None` if the change that was drawn does not apply, or leads to no valid input.
pub(super) fn mutate(
    drawer: &Drawer,
    rng: &mut impl Rng,
    style: Style,
    parent: &Columns,
) -> Option<Mutant> {
    let mut draft = Draft {
        drawer,
        columns: parent.clone(),
        hole: None,
    };
    let change = Change::choose(rng, &CHANGES)?;
    draft.apply(rng, change)?;
    while change.is_symmetry() && rng.random_bool(CHANCE_OF_A_FURTHER_SYMMETRY) {
        let further = Change::choose(rng, &CHANGES_AFTER_A_SYMMETRY)?;
        draft.apply(rng, further)?;
    }
    Some(Mutant {
        written: drawer.mend(rng, style, &draft.columns, draft.hole)?,
        is_slight: change.is_slight(),
    })
}

/// An input that is being changed, and may be invalid meanwhile.
struct Draft<'a> {
    drawer: &'a Drawer<'a>,
    columns: Columns,
    /// A value that is to be drawn anew.
    hole: Option<Place>,
}

impl Draft<'_> {
    fn apply(&mut self, rng: &mut impl Rng, change: Change) -> Option<()> {
        let field = self.any_open_field(rng)?;
        let step = self.drawer.description.fields[field].step();
        let column = &mut self.columns[field];
        let index = rng.random_range(0..column.len());
        match change {
            Change::Redraw => self.hole = Some(Place { field, index }),
            Change::Nudge => nudge(rng, &mut column[index], step),
            Change::SwapInField => swap_any_two(rng, column),
            Change::SwapTwice => {
                swap_any_two(rng, column);
                swap_any_two(rng, column);
            }
            Change::SwapFields => {
                let other = self.any_open_field(rng)?;
                self.columns.swap(field, other);
            }
            Change::Reflect => reflect(column),
            Change::Rotate => rotate(rng, column, step),
        }
        Some(())
    }

    /// A field that has values, and whose values do not decide how many others there are.
    fn any_open_field(&self, rng: &mut impl Rng) -> Option<usize> {
        let mut open = Vec::new();
        for (field, column) in self.columns.iter().enumerate() {
            if self.drawer.roles[field] != Role::Size && !column.is_empty() {
                open.push(field);
            }
        }
        open.choose(rng).copied()
    }
}

fn swap_any_two(rng: &mut impl Rng, column: &mut [Value]) {
    let one = rng.random_range(0..column.len());
    let other = rng.random_range(0..column.len());
    column.swap(one, other);
}

fn nudge(rng: &mut impl Rng, value: &mut Value, step: Number) {
    match value {
        Value::Number(number) if rng.random_bool(0.5) => *number += step,
        Value::Number(number) => *number -= step,
        Value::Text(text) => change_a_letter(rng, text),
    }
}

/// Adds, replaces or removes a letter. Only the text's own letters are known to be allowed.
fn change_a_letter(rng: &mut impl Rng, text: &mut String) {
    let mut letters: Vec<char> = text.chars().collect();
    let letter = match letters.choose(rng) {
        None | Some(' ') => return,
        Some(&letter) => letter,
    };
    let index = rng.random_range(0..letters.len());
    match rng.random_range(0..3) {
        0 => letters.insert(index, letter),
        1 => letters[index] = letter,
        _ => _ = letters.remove(index),
    }
    *text = String::from_iter(letters).replace("  ", " ");
}

fn reflect(column: &mut [Value]) {
    let (lowest, highest) = lowest_and_highest(column);
    for number in numbers_mut(column) {
        *number = lowest + highest - *number;
    }
}

fn rotate(rng: &mut impl Rng, column: &mut [Value], step: Number) {
    let (lowest, highest) = lowest_and_highest(column);
    let steps = (highest - lowest) / step;
    let shift = rng.random_range(1..=steps.max(1)) * step;
    let full_turn = highest - lowest + step;
    for number in numbers_mut(column) {
        *number = lowest + (*number - lowest + shift) % full_turn;
    }
}

fn lowest_and_highest(column: &[Value]) -> (Number, Number) {
    let numbers = column.iter().filter_map(Value::number);
    (
        numbers.clone().min().unwrap_or(0),
        numbers.max().unwrap_or(0),
    )
}
