//! A list or a tuple as Python prints one, where its items should stand.

use super::Mismatch;
use crate::{calls::Value, compare::words};

pub(super) fn is_printed(mismatch: &Mismatch) -> bool {
    let expected = mismatch.expected.trim();
    let output = mismatch.output.trim();
    if expected.contains(['[', '(']) || output.lines().any(|line| line.trim() == expected) {
        return false;
    }
    let last_line = output.lines().last().unwrap_or_default().trim();
    let Ok(value @ (Value::List(_) | Value::Tuple(_))) = Value::parse(last_line) else {
        return false;
    };
    if value.to_string() != last_line {
        return false;
    }
    let items = items_of(&value);
    let last_expected = expected.lines().last().unwrap_or_default();
    // Round brackets around other values may as well be a point, or a result of another kind.
    let may_hold_other_values = matches!(value, Value::List(_)) && items.len() > 1;
    [expected, last_expected].into_iter().any(|answer| {
        let is_the_answer = bare(answer) == bare(&items.concat());
        is_the_answer || (may_hold_other_values && words(answer).count() > 1)
    })
}

/// As `print` shows each.
fn items_of(value: &Value) -> Vec<String> {
    match value {
        Value::List(items) | Value::Tuple(items) => items.iter().flat_map(items_of).collect(),
        Value::Text(text) => vec![text.clone()],
        other => vec![other.to_string()],
    }
}

/// Without what may separate items.
fn bare(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || c == ',', "")
}
