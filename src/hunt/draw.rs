//! Draws random inputs that fit a description.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    numbers::{NumberSlot, Span},
    sizes::{LETTERS, Role, Scale, simplest_number, value_for},
    style::Style,
};
use crate::course::description::{
    Columns, Description, Domain, Number, Slot, Value, Written, whole,
};

/// How often a line is drawn before it is taken that none keeps its rules.
const TRIES_FOR_A_LINE: usize = 40;
const TRIES_TO_MEND_A_LINE: usize = 3;
const TRIES_FOR_A_NEW_VALUE: usize = 30;
/// Once a field has this many values, repeats are not avoided.
const MOST_WITHOUT_REPEATS: usize = 20;

const CHANCE_OF_FEW_LETTERS: f64 = 0.4;
const FEW_LETTERS: usize = 4;
const CHANCE_OF_A_SPACE: f64 = 0.22;
const CHANCE_OF_A_PALINDROME: f64 = 0.15;

/// Where a value lies in [`Columns`].
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    pub(super) field: usize,
    pub(super) index: usize,
}

pub(super) struct Drawer<'a> {
    pub(super) description: &'a Description,
    /// The role of each field.
    pub(super) roles: Vec<Role>,
    /// For each field, one on an earlier line that a condition compares it with.
    yardsticks: Vec<Option<usize>>,
    /// Numbers at which the answer may change.
    landmarks: Vec<Number>,
}

impl<'a> Drawer<'a> {
    pub(super) fn new(description: &'a Description, landmarks: Vec<Number>) -> Self {
        Self {
            description,
            roles: Role::all(description),
            yardsticks: yardsticks(description),
            landmarks,
        }
    }

    /// `None` if what was drawn keeps breaking a rule.
    pub(super) fn fresh(&self, rng: &mut impl Rng, style: Style) -> Option<Written> {
        self.description
            .write(TRIES_FOR_A_LINE, &mut |slot| self.value(rng, style, &slot))
    }

    /// Keeps what it can of `draft`. It draws the rest, and the value at `hole`.
    pub(super) fn mend(
        &self,
        rng: &mut impl Rng,
        style: Style,
        draft: &Columns,
        hole: Option<Place>,
    ) -> Option<Written> {
        self.description.write(TRIES_TO_MEND_A_LINE, &mut |slot| {
            let place = Place {
                field: slot.field,
                index: slot.known[slot.field].len(),
            };
            match value_for(&slot, draft) {
                Some(value) if hole != Some(place) && self.can_keep(&slot, value) => {
                    Some(value.clone())
                }
                _ => self.value(rng, style, &slot),
            }
        })
    }

    fn can_keep(&self, slot: &Slot, value: &Value) -> bool {
        !slot.is_retry && slot.domain.holds(value) && self.is_modest(slot, value)
    }

    fn is_modest(&self, slot: &Slot, value: &Value) -> bool {
        let (&Domain::Range { low, high, .. }, Value::Number(number)) = (slot.domain, value) else {
            return true;
        };
        let distance = (number - simplest_number(low, high)).abs();
        distance <= self.roles[slot.field].reach(Scale::Largest)
    }

    fn value(&self, rng: &mut impl Rng, style: Style, slot: &Slot) -> Option<Value> {
        let earlier = &slot.known[slot.field];
        if style.avoids_repeats && earlier.len() < MOST_WITHOUT_REPEATS {
            for _ in 0..TRIES_FOR_A_NEW_VALUE {
                let value = self.any_value(rng, style, slot)?;
                if !earlier.contains(&value) {
                    return Some(value);
                }
            }
        }
        self.any_value(rng, style, slot)
    }

    fn any_value(&self, rng: &mut impl Rng, style: Style, slot: &Slot) -> Option<Value> {
        match *slot.domain {
            Domain::Range { low, high, step } => {
                let number = NumberSlot {
                    slot,
                    allowed: Span { low, high, step },
                    role: self.roles[slot.field],
                    yardstick: self.yardstick_for(slot),
                    landmarks: &self.landmarks,
                };
                Some(Value::Number(number.draw(rng, style)))
            }
            Domain::Choice(ref options) => options.choose(rng).cloned(),
            Domain::Word {
                shortest,
                longest,
                letters,
                spaces,
            } => {
                let reach = 2 * whole(Role::Size.reach(style.scale));
                let length = shortest + rng.random_range(0..=reach.min(longest - shortest));
                let letters = alphabet(rng, letters.unwrap_or(LETTERS));
                let text = if spaces {
                    words(rng, length, &letters)
                } else {
                    word(rng, length, &letters)
                };
                Some(Value::Text(text))
            }
        }
    }

    fn yardstick_for(&self, slot: &Slot) -> Option<Number> {
        let field = self.yardsticks[slot.field]?;
        slot.known[field].last()?.number()
    }
}

fn yardsticks(description: &Description) -> Vec<Option<usize>> {
    let mut yardsticks = vec![None; description.fields.len()];
    for line in &description.lines {
        let compared = line.compares();
        let first_on_line = line.fields.start;
        let earlier = compared
            .iter()
            .copied()
            .find(|&field| field < first_on_line);
        for field in compared {
            if field >= first_on_line {
                yardsticks[field] = earlier;
            }
        }
    }
    yardsticks
}

/// All the letters, or just a few, which makes repeats likely.
fn alphabet(rng: &mut impl Rng, letters: &str) -> Vec<char> {
    let mut letters: Vec<char> = letters.chars().collect();
    if rng.random_bool(CHANCE_OF_FEW_LETTERS) {
        letters.shuffle(rng);
        letters.truncate(rng.random_range(1..=FEW_LETTERS));
    }
    letters
}

fn word(rng: &mut impl Rng, length: usize, letters: &[char]) -> String {
    let mut word: Vec<char> = Vec::new();
    for _ in 0..length {
        word.extend(letters.choose(rng));
    }
    if rng.random_bool(CHANCE_OF_A_PALINDROME) {
        for index in 0..word.len() / 2 {
            word[length - 1 - index] = word[index];
        }
    }
    String::from_iter(word)
}

/// Words with one space between them, `length` characters in all.
fn words(rng: &mut impl Rng, length: usize, letters: &[char]) -> String {
    let mut text = String::new();
    for index in 0..length {
        let may_be_a_space = index > 0 && index + 1 < length && !text.ends_with(' ');
        if may_be_a_space && rng.random_bool(CHANCE_OF_A_SPACE) {
            text.push(' ');
        } else {
            text.extend(letters.choose(rng));
        }
    }
    text
}
