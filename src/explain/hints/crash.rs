//! Recognises beginners' crashes by their error message.

use super::Hint;
use crate::text::shorten;

// Python's messages, or how they start.
const END_OF_INPUT: &str = "EOFError: EOF when reading a line";
const NOT_AN_INT: &str = "ValueError: invalid literal for int() with base 10: ";
const TOO_FEW_VALUES: &str = "ValueError: not enough values";
const WRONG_OPERANDS: &str = "TypeError: unsupported operand type(s) for ";
const TEXT_AS_INTEGER: &str = "TypeError: 'str' object cannot be interpreted as an integer";

const LONGEST_QUOTE: usize = 30;

pub(crate) fn diagnose_crash(input: &str, stderr: &str) -> Option<Hint> {
    let error = stderr.trim_end().lines().last()?;
    if error == END_OF_INPUT || scanner_ran_out(stderr) || readline_ran_out(input, stderr, error) {
        let lines = input.lines().count();
        return Some(Hint::ReadPastInput { lines });
    }
    if error.starts_with("IndexError: ") && error.ends_with("index out of range") {
        return Some(Hint::IndexOutOfRange);
    }
    if error == TEXT_AS_INTEGER || computed_with_text(error) {
        return Some(Hint::TextAsNumber);
    }
    if error.starts_with(TOO_FEW_VALUES) {
        return values_on_line(stderr, error);
    }
    int_on_several_numbers(error)
}

fn scanner_ran_out(stderr: &str) -> bool {
    stderr.contains("java.util.NoSuchElementException") && stderr.contains("java.util.Scanner.")
}

/// `readline` gives an empty text at the end of the input, and the crash comes when that is used.
fn readline_ran_out(input: &str, stderr: &str, error: &str) -> bool {
    let converted_nothing = error.strip_prefix(NOT_AN_INT) == Some("''");
    let unpacked_nothing = error.starts_with(TOO_FEW_VALUES) && error.ends_with("got 0)");
    if !(converted_nothing || unpacked_nothing) || !stderr.contains("readline()") {
        return false;
    }
    // An empty text has two other sources.
    let split_at_separator = stderr.contains("split(\"") || stderr.contains("split('");
    let has_blank_line = input.lines().any(|line| line.trim().is_empty());
    !split_at_separator && !has_blank_line
}

fn computed_with_text(error: &str) -> bool {
    let Some(operands) = error.strip_prefix(WRONG_OPERANDS) else {
        return false;
    };
    let mut quoted_types = operands.split('\'').skip(1).step_by(2);
    operands.contains("'str'") && quoted_types.all(|name| matches!(name, "str" | "int" | "float"))
}

fn values_on_line(stderr: &str, error: &str) -> Option<Hint> {
    let split_an_input = stderr.contains("input(") && stderr.contains(").split()");
    if !split_an_input {
        return None;
    }
    let details = error.strip_prefix(TOO_FEW_VALUES)?;
    let counts = details.strip_prefix(" to unpack (expected ")?;
    let (read, found) = counts.strip_suffix(')')?.split_once(", got ")?;
    Some(Hint::ValuesOnLine {
        found: found.parse().ok()?,
        read: read.parse().ok()?,
    })
}

fn int_on_several_numbers(error: &str) -> Option<Hint> {
    let quoted = error.strip_prefix(NOT_AN_INT)?;
    let line = quoted.trim_matches('\'').trim_end_matches("\\n").trim();
    let words: Vec<_> = line.split_whitespace().collect();
    if words.len() < 2 || words.iter().any(|word| word.parse::<i64>().is_err()) {
        return None;
    }
    let text = shorten(line, LONGEST_QUOTE);
    Some(Hint::IntOnSeveralNumbers { text })
}
