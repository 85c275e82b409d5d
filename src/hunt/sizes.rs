//! How large a value may grow, so that a hunt tests answers and not speed.

use crate::course::description::{Columns, Description, Domain, Number, ONE, Slot, Value};

/// The letters of a word whose description names none.
pub(super) const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const LIGHT_DISTANCE: Number = 20 * ONE;
const LIGHT_LENGTH: usize = 20;

/// How large the values of one input are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scale {
    Tiny,
    Small,
    Medium,
    Large,
    Largest,
}

/// What a field means for the work that a program must do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A number of lines, values or letters.
    Size,
    /// Later values are compared with it, as throws are with the number of pins.
    Bound,
    Plain,
}

impl Role {
    /// How far a value may lie from the simplest one.
    pub(super) fn reach(self, scale: Scale) -> Number {
        let by_scale = match self {
            Self::Size => [3, 5, 8, 20, 100],
            Self::Bound => [5, 12, 20, 120, 1000],
            Self::Plain => [8, 20, 120, 3000, 1_000_000],
        };
        by_scale[scale as usize] * ONE
    }

    /// The role of each field.
    pub(super) fn all(description: &Description) -> Vec<Self> {
        let mut roles = vec![Self::Plain; description.fields.len()];
        for line in &description.lines {
            for field in line.compares() {
                let is_on_an_earlier_line = field < line.fields.start;
                if is_on_an_earlier_line {
                    roles[field] = Self::Bound;
                }
            }
        }
        // Backwards, because a field that decides a size is a size too.
        for (index, field) in description.fields.iter().enumerate().rev() {
            if description.is_count(index) {
                roles[index] = Self::Size;
            }
            let has_size_as_bound = roles[index] == Self::Size || field.is_word();
            for earlier in field.depends_on() {
                if has_size_as_bound {
                    roles[earlier] = Self::Size;
                } else if roles[earlier] == Self::Plain {
                    roles[earlier] = Self::Bound;
                }
            }
        }
        roles
    }
}

/// Zero, or the end of the range that is nearest to zero.
pub(super) fn simplest_number(low: Number, high: Number) -> Number {
    0.clamp(low, high)
}

pub(super) fn simplest(domain: &Domain) -> Option<Value> {
    match *domain {
        Domain::Range { low, high, .. } => Some(Value::Number(simplest_number(low, high))),
        Domain::Choice(ref options) => options.first().cloned(),
        Domain::Word {
            shortest, letters, ..
        } => {
            let first_letter: String = letters.unwrap_or(LETTERS).chars().take(1).collect();
            Some(Value::Text(first_letter.repeat(shortest)))
        }
    }
}

/// The value that `columns` has for this place in the input.
pub(super) fn value_for<'a>(slot: &Slot, columns: &'a Columns) -> Option<&'a Value> {
    let values_before = slot.known[slot.field].len();
    columns[slot.field].get(values_before)
}

/// Whether even a naive program has little to do: few values, all near their simplest.
pub(super) fn is_light(description: &Description, columns: &Columns) -> bool {
    // Writing the input again is the way to learn the domain of each value.
    let written = description.write(1, &mut |slot| light_value(&slot, columns));
    written.is_some()
}

fn light_value(slot: &Slot, columns: &Columns) -> Option<Value> {
    let value = value_for(slot, columns)?;
    let is_light = match (value, simplest(slot.domain)) {
        (Value::Number(number), Some(Value::Number(simplest))) => {
            (number - simplest).abs() <= LIGHT_DISTANCE
        }
        (Value::Number(_), _) => true,
        (Value::Text(text), _) => text.len() <= LIGHT_LENGTH,
    };
    if is_light { Some(value.clone()) } else { None }
}
