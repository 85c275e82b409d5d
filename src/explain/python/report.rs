//! Reads the tuple that `judge_explain.py` writes.

use crate::{
    calls::{MARK, Value},
    text::shorten,
    verdict::{SourceLine, Variable},
};

const LONGEST_TEXT: usize = 160;
const MOST_VARIABLES: usize = 12;

pub(super) struct Report {
    /// `crash`, `endless` or `trace`, which says what the findings are.
    pub(super) kind: String,
    pub(super) findings: Value,
    pub(super) output: String,
    pub(super) steps: Value,
}

impl Report {
    pub(super) fn read(stdout: &[u8]) -> Option<Self> {
        let stdout = String::from_utf8_lossy(stdout);
        let (_, line) = stdout.rsplit_once(MARK)?;
        let Value::Tuple(fields) = Value::parse(line.trim_end()).ok()? else {
            return None;
        };
        match <[Value; 4]>::try_from(fields).ok()? {
            [Value::Text(kind), findings, Value::Text(output), steps] => Some(Self {
                kind,
                findings,
                output,
                steps,
            }),
            _ => None,
        }
    }
}

/// Of a list or a tuple. Anything else has none.
pub(super) fn items(value: &Value) -> &[Value] {
    match value {
        Value::List(items) | Value::Tuple(items) => items,
        _ => &[],
    }
}

pub(super) fn text(value: &Value) -> Option<String> {
    match value {
        Value::Text(text) => Some(shorten(text, LONGEST_TEXT)),
        _ => None,
    }
}

pub(super) fn number(value: &Value) -> Option<usize> {
    match value {
        Value::Int(digits) => digits.parse().ok(),
        _ => None,
    }
}

/// From its number and its text. Line 0 is none.
pub(super) fn source_line(value: &Value) -> Option<SourceLine> {
    let [line, code] = items(value) else {
        return None;
    };
    Some(SourceLine {
        file: None,
        number: number(line).filter(|&line| line > 0)?,
        text: text(code)?,
    })
}

pub(super) fn variables(value: &Value) -> Vec<Variable> {
    let mut variables = Vec::new();
    for pair in items(value).iter().take(MOST_VARIABLES) {
        if let [name, value] = items(pair)
            && let (Some(name), Some(value)) = (text(name), text(value))
        {
            variables.push(Variable { name, value });
        }
    }
    variables
}
