//! The values that a field may take at one place in an input.

use super::{Expr, Field, Kind, Number, ONE, Value, whole};
use crate::{
    messages::{Message, message},
    text::inert,
};

/// What a field may be, given the values before it.
#[derive(Clone, Debug)]
pub(crate) enum Domain<'a> {
    /// Both ends are multiples of the step.
    Range {
        low: Number,
        high: Number,
        step: Number,
    },
    Choice(Vec<Value>),
    Word {
        shortest: usize,
        longest: usize,
        letters: Option<&'a str>,
        spaces: bool,
    },
}

impl Field {
    pub(super) fn must_be(&self, wanted: Message) -> Message {
        match &self.name {
            Some(name) => message!("input-name-must-be", name, wanted),
            None => message!("input-value-must-be", wanted),
        }
    }

    /// `None` where a bound cannot be worked out.
    pub(super) fn domain(&self, known: &[Vec<Value>]) -> Option<Domain<'_>> {
        let domain = match &self.kind {
            Kind::Range(low, high) => {
                let step = self.step();
                let low = round_up(bound(low, known)?, step);
                let high = round_down(bound(high, known)?, step);
                Domain::Range { low, high, step }
            }
            Kind::Choice(options) => {
                let values = options.iter().filter_map(|option| option.value(known));
                Domain::Choice(values.collect())
            }
            Kind::Word {
                shortest,
                longest,
                letters,
                spaces,
                may_be_empty,
            } => {
                let least = if *may_be_empty { 0 } else { 1 };
                Domain::Word {
                    shortest: whole(round_up(bound(shortest, known)?, ONE)).max(least),
                    longest: whole(bound(longest, known)?),
                    letters: letters.as_deref(),
                    spaces: *spaces,
                }
            }
        };
        Some(domain)
    }
}

/// Kept far from the ends of the type, so that sums of bounds cannot overflow.
fn bound(expr: &Expr, known: &[Vec<Value>]) -> Option<Number> {
    Some(expr.number(known)?.clamp(Number::MIN / 8, Number::MAX / 8))
}

fn round_down(number: Number, step: Number) -> Number {
    number.div_euclid(step) * step
}

fn round_up(number: Number, step: Number) -> Number {
    -round_down(-number, step)
}

impl Domain<'_> {
    pub(crate) fn holds(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Range { low, high, step }, Value::Number(number)) => {
                (low..=high).contains(&number) && number % step == 0
            }
            (Self::Choice(options), _) => options.contains(value),
            (
                &Self::Word {
                    shortest, longest, ..
                },
                Value::Text(text),
            ) => {
                let length = text.chars().count();
                (shortest..=longest).contains(&length) && text.chars().all(|c| self.allows(c))
            }
            _ => false,
        }
    }

    /// Whether a word of this domain may hold the character.
    fn allows(&self, c: char) -> bool {
        let Self::Word {
            letters, spaces, ..
        } = *self
        else {
            return false;
        };
        match c {
            ' ' => spaces,
            '\t' if !spaces => false,
            _ => letters.is_none_or(|letters| letters.contains(c)),
        }
    }

    /// In words that can follow "must be".
    pub(super) fn described(&self, decimals: usize) -> Message {
        match *self {
            Self::Range { low, high, .. } => describe_range(low, high, decimals),
            Self::Choice(ref options) => {
                let written: Vec<_> = options.iter().map(|it| it.written(decimals)).collect();
                message!("input-one-of", options = inert(&written.join(", ")))
            }
            Self::Word {
                shortest,
                longest,
                letters,
                ..
            } => {
                let length = message!("input-characters", shortest, longest);
                match letters {
                    Some(letters) => message!("input-out-of", length, letters = inert(letters)),
                    None => length,
                }
            }
        }
    }
}

fn describe_range(low: Number, high: Number, decimals: usize) -> Message {
    let from = Value::Number(low).written(decimals);
    let to = Value::Number(high).written(decimals);
    if low == high {
        return Message::verbatim(from);
    }
    if decimals == 0 {
        return message!("input-whole-number", from, to);
    }
    message!("input-number", from, to, decimals)
}
