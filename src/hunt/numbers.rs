//! Draws one number: mostly a small one, and often one at which a program may go wrong.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{
    sizes::{Role, Scale, simplest_number},
    style::{End, Style, random_scale},
};
use crate::course::description::{Number, ONE, Slot, parse_number};

/// A line that keeps breaking its condition may need larger values.
const CHANCE_OF_ANOTHER_SCALE: f64 = 0.2;
const CHANCE_OF_THE_YARDSTICK: f64 = 0.85;
const CHANCE_OF_A_LANDMARK: f64 = 0.12;
const CHANCE_OF_A_NEGATIVE_LANDMARK: f64 = 0.3;
/// A range up to this width is used whole, except at the tiniest scale.
const NARROW_RANGE: Number = 120 * ONE;
/// Among fewer numbers than this, chance finds the round ones.
const LEAST_STEPS_FOR_ROUNDING: Number = 30;

/// The multiples of `step` from `low` to `high`.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) low: Number,
    pub(super) high: Number,
    pub(super) step: Number,
}

impl Span {
    fn simplest(self) -> Number {
        simplest_number(self.low, self.high)
    }

    fn contains(self, number: Number) -> bool {
        (self.low..=self.high).contains(&number)
    }

    /// The part between two numbers, which must lie on either side of the simplest.
    fn between(self, low: Number, high: Number) -> Self {
        Self {
            low: self.low.max(low),
            high: self.high.min(high),
            step: self.step,
        }
    }

    /// The part that lies no further than `reach` from the simplest number.
    fn within(self, reach: Number) -> Self {
        self.between(self.simplest() - reach, self.simplest() + reach)
    }

    fn round_to_step(self, number: Number) -> Number {
        number / self.step * self.step
    }

    fn any(self, rng: &mut impl Rng) -> Number {
        rng.random_range(self.low / self.step..=self.high / self.step) * self.step
    }

    /// The number itself, or the one before or after it.
    fn near(self, rng: &mut impl Rng, number: Number) -> Number {
        self.round_to_step(number) + rng.random_range(-1..=1) * self.step
    }
}

/// A place in the input that needs a number.
pub(super) struct NumberSlot<'a> {
    pub(super) slot: &'a Slot<'a>,
    /// What the description allows here.
    pub(super) allowed: Span,
    pub(super) role: Role,
    /// An earlier number that a condition compares this one with.
    pub(super) yardstick: Option<Number>,
    /// Numbers at which the answer may change.
    pub(super) landmarks: &'a [Number],
}

impl NumberSlot<'_> {
    pub(super) fn draw(&self, rng: &mut impl Rng, style: Style) -> Number {
        if self.role == Role::Plain
            && rng.random_bool(CHANCE_OF_A_LANDMARK)
            && let Some(number) = self.near_a_landmark(rng)
        {
            return number;
        }
        let span = self.span_for(rng, style);
        match style.extreme {
            Some(End::Low) if !self.slot.is_retry => span.low,
            Some(End::High) if !self.slot.is_retry => span.high,
            _ => match self.notable_number(rng, span) {
                Some(number) if span.contains(number) => number,
                _ => span.any(rng),
            },
        }
    }

    fn near_a_landmark(&self, rng: &mut impl Rng) -> Option<Number> {
        let mut landmark = *self.landmarks.choose(rng)?;
        if self.allowed.low < 0 && rng.random_bool(CHANCE_OF_A_NEGATIVE_LANDMARK) {
            landmark = -landmark;
        }
        let number = self.allowed.near(rng, landmark);
        let modest = self.allowed.within(self.role.reach(Scale::Largest));
        modest.contains(number).then_some(number)
    }

    /// The part of what is allowed that suits the style.
    fn span_for(&self, rng: &mut impl Rng, style: Style) -> Span {
        let mut scale = style.scale;
        if self.slot.is_retry && rng.random_bool(CHANCE_OF_ANOTHER_SCALE) {
            scale = random_scale(rng);
        }
        let is_narrow = self.allowed.high - self.allowed.low <= NARROW_RANGE;
        let mut span = match self.yardstick {
            Some(yardstick) if rng.random_bool(CHANCE_OF_THE_YARDSTICK) => self.up_to(yardstick),
            _ if self.role == Role::Plain && is_narrow && scale > Scale::Tiny => self.allowed,
            _ => self.allowed.within(self.role.reach(scale)),
        };
        if !style.has_negatives && span.high > 0 {
            span.low = span.low.max(0);
        }
        span
    }

    /// From the simplest number to the yardstick, and one step past each.
    fn up_to(&self, yardstick: Number) -> Span {
        let simplest = self.allowed.simplest();
        let reach = Role::Plain.reach(Scale::Largest);
        let far = self.allowed.round_to_step(yardstick);
        let far = far.clamp(simplest - reach, simplest + reach);
        let step = self.allowed.step;
        self.allowed
            .between(far.min(simplest) - step, far.max(simplest) + step)
    }

    /// Half of the time, a number of a sort that programs get wrong. It may lie outside `span`.
    fn notable_number(&self, rng: &mut impl Rng, span: Span) -> Option<Number> {
        let number = match rng.random_range(0..10) {
            0 => *[span.low, span.high, self.allowed.simplest()].choose(rng)?,
            1 => self.any_earlier_number(rng)?,
            2 => self.number_of_previous_field()? + span.step,
            3 | 4 => return round_number(rng, span),
            _ => return None,
        };
        Some(span.near(rng, number))
    }

    fn any_earlier_number(&self, rng: &mut impl Rng) -> Option<Number> {
        let column = self.slot.known.choose(rng)?;
        column.choose(rng)?.number()
    }

    fn number_of_previous_field(&self) -> Option<Number> {
        let previous = self.slot.field.checked_sub(1)?;
        self.slot.known[previous].last()?.number()
    }
}

/// Rules tend to change at numbers such as 400 and 2500.
fn round_number(rng: &mut impl Rng, span: Span) -> Option<Number> {
    if span.high - span.low <= LEAST_STEPS_FOR_ROUNDING * span.step {
        return None;
    }
    let steps = span.any(rng) / span.step;
    let digits = steps.abs().checked_ilog10().unwrap_or(0) + 1;
    let digits_kept = rng.random_range(1..=2);
    let unit = Number::pow(10, digits.saturating_sub(digits_kept));
    let round = steps / unit * unit * span.step;
    if rng.random_bool(0.5) {
        return Some(round);
    }
    Some(span.near(rng, round))
}

/// The numbers written in a program.
pub(super) fn numbers_in(source: &str) -> Vec<Number> {
    let largest = Number::from(i64::MAX) * ONE;
    let is_separator = |c: char| !c.is_alphanumeric() && c != '.' && c != '_';
    let mut numbers = Vec::new();
    for word in source.split(is_separator) {
        if let Some((number, _)) = parse_number(&word.replace('_', ""))
            && number <= largest
        {
            numbers.push(number);
        }
    }
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
