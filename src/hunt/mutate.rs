//! Changes an input in ways that keep most of its structure.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    draw::{Drawer, Place},
    lists::{List, Members, numbers_mut},
    sizes::Role,
    style::Style,
};
use crate::course::description::{Columns, Number, Value, Written};

const CHANCE_OF_SHUFFLED_LINES: f64 = 0.7;
const CHANCE_OF_SHUFFLED_VALUES: f64 = 0.2;
const CHANCE_OF_FALLING_ORDER: f64 = 0.4;
/// Inputs with a rare answer often lie several symmetries apart, with nothing rare in between.
const CHANCE_OF_A_FURTHER_SYMMETRY: f64 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum Change {
    /// Draws one value anew.
    Redraw,
    /// Moves one number a step, or changes one letter.
    Nudge,
    /// Makes one value equal to another.
    Copy,
    SwapInField,
    SwapAcrossFields,
    SwapFields,
    SwapTwice,
    ShuffleField,
    SortField,
    /// Turns the lowest numbers of a field into the highest, and the reverse.
    Reflect,
    /// Raises all numbers of a field, and wraps the highest around.
    Rotate,
    AddMember,
    DropMember,
}

/// Each change, with how often it is wanted.
const CHANGES: [(Change, u32); 13] = [
    (Change::Redraw, 4),
    (Change::Nudge, 2),
    (Change::Copy, 1),
    (Change::SwapInField, 5),
    (Change::SwapAcrossFields, 1),
    (Change::SwapFields, 1),
    (Change::SwapTwice, 3),
    (Change::ShuffleField, 2),
    (Change::SortField, 1),
    (Change::Reflect, 1),
    (Change::Rotate, 2),
    (Change::AddMember, 2),
    (Change::DropMember, 1),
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
    /// Apart from their order, only one or two values differ.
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
        lists: List::all(drawer.description),
        columns: parent.clone(),
        hole: None,
    };
    draft.maybe_shuffle_a_list(rng);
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
    lists: Vec<List<'a>>,
    columns: Columns,
    /// A value that is to be drawn anew.
    hole: Option<Place>,
}

impl Draft<'_> {
    fn maybe_shuffle_a_list(&mut self, rng: &mut impl Rng) {
        let Some(list) = self.lists.choose(rng) else {
            return;
        };
        let chance = match list.members {
            Members::Lines => CHANCE_OF_SHUFFLED_LINES,
            Members::ValuesOnALine => CHANCE_OF_SHUFFLED_VALUES,
        };
        if rng.random_bool(chance) {
            let mut order = Vec::from_iter(0..list.len(&self.columns));
            order.shuffle(rng);
            list.rearrange(&mut self.columns, &order);
        }
    }

    fn apply(&mut self, rng: &mut impl Rng, change: Change) -> Option<()> {
        let field = self.any_open_field(rng)?;
        let other_field = self.any_open_field(rng)?;
        let step = self.drawer.description.fields[field].step();
        let column = &mut self.columns[field];
        let index = rng.random_range(0..column.len());
        match change {
            Change::Redraw => self.hole = Some(Place { field, index }),
            Change::Nudge => nudge(rng, &mut column[index], step),
            Change::Copy => {
                self.columns[field][index] = self.columns[other_field].choose(rng)?.clone()
            }
            Change::SwapInField => swap_any_two(rng, column),
            Change::SwapAcrossFields => {
                let [one, other] = self.columns.get_disjoint_mut([field, other_field]).ok()?;
                std::mem::swap(&mut one[index], other.get_mut(index)?);
            }
            Change::SwapFields => self.columns.swap(field, other_field),
            Change::SwapTwice => {
                swap_any_two(rng, column);
                swap_any_two(rng, column);
            }
            Change::ShuffleField => column.shuffle(rng),
            Change::SortField => self.sort_by(rng, field),
            Change::Reflect => reflect(column),
            Change::Rotate => rotate(rng, column, step),
            Change::AddMember => self.repeat_a_member(rng)?,
            Change::DropMember => self.drop_a_member(rng)?,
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

    /// By whole lines where the field lies on a repeated one, as people often write those in order.
    fn sort_by(&mut self, rng: &mut impl Rng, field: usize) {
        let mut order = Vec::from_iter(0..self.columns[field].len());
        order.sort_by_key(|&index| &self.columns[field][index]);
        if rng.random_bool(CHANCE_OF_FALLING_ORDER) {
            order.reverse();
        }
        for list in &self.lists {
            if list.holds(field) && list.len(&self.columns) == order.len() {
                list.rearrange(&mut self.columns, &order);
                return;
            }
        }
        self.columns[field].sort();
    }

    fn repeat_a_member(&mut self, rng: &mut impl Rng) -> Option<()> {
        let list = self.lists.choose(rng)?;
        let mut order = Vec::from_iter(0..list.len(&self.columns));
        // An empty list has none to repeat, so its new member is drawn when the draft is mended.
        let member = order.choose(rng).copied().unwrap_or(0);
        order.insert(rng.random_range(0..=order.len()), member);
        list.rearrange(&mut self.columns, &order);
        Some(())
    }

    fn drop_a_member(&mut self, rng: &mut impl Rng) -> Option<()> {
        let list = self.lists.choose(rng)?;
        let mut order = Vec::from_iter(0..list.len(&self.columns));
        let member = *order.choose(rng)?;
        order.remove(member);
        list.rearrange(&mut self.columns, &order);
        Some(())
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
