//! Too many or too few lines or values.

use std::cmp::Ordering;

use super::{Hint, Mismatch};
use crate::compare::words;

/// Speaks only when the shorter text is the start of the longer one.
pub(super) fn of_lines(mismatch: &Mismatch) -> Option<Hint> {
    let rules = mismatch.rules;
    let expected = rules.lines(mismatch.expected).count();
    let written = rules.lines(mismatch.output).count();
    let hint = match written.cmp(&expected) {
        Ordering::Less => Hint::MissingLines { written, expected },
        Ordering::Greater => Hint::ExtraLines { written, expected },
        Ordering::Equal => return None,
    };
    let wanted_lines = rules.lines(mismatch.expected);
    for (wanted, got) in wanted_lines.zip(rules.lines(mismatch.output)) {
        if !rules.accepts_text(wanted, got) {
            return None;
        }
    }
    Some(hint)
}

/// Far too many lines, whatever is on them.
pub(super) fn flood(mismatch: &Mismatch) -> Option<Hint> {
    let expected = mismatch.rules.lines(mismatch.expected).count();
    let written = mismatch.rules.lines(mismatch.output).count();
    Some(Hint::ExtraLines { written, expected }).filter(Hint::is_flood)
}

pub(super) fn of_values(mismatch: &Mismatch) -> Option<Hint> {
    let expected = values_in_row(mismatch.expected)?;
    let written = values_in_row(mismatch.output)?;
    (expected != written).then_some(Hint::ValueCount { written, expected })
}

/// `None` unless the text is a single row of several symbols or numbers.
fn values_in_row(text: &str) -> Option<usize> {
    let count = words(text).count();
    let is_one_line = text.trim().lines().count() == 1;
    (is_one_line && count > 1 && words(text).all(is_value)).then_some(count)
}

fn is_value(word: &str) -> bool {
    word.chars().count() == 1 || word.parse::<i64>().is_ok()
}
