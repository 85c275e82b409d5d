//! Recognises beginners' crashes by their error message.

use super::Hint;
use crate::text::shorten;

const NOT_AN_INT: &str = "ValueError: invalid literal for int() with base 10: ";

pub(crate) fn diagnose_crash(input: &str, stderr: &str) -> Option<Hint> {
    let last = stderr.trim_end().lines().last()?;
    let java_ran_out = stderr.contains("java.util.NoSuchElementException")
        && stderr.contains("java.util.Scanner.");
    // `readline` gives an empty text at the end, where a blank line gives a newline.
    let read_nothing = last.strip_prefix(NOT_AN_INT) == Some("''")
        || last.starts_with("ValueError: not enough values") && last.ends_with("got 0)");
    let used_readline = stderr.contains("readline()")
        && !stderr.contains("split(\"")
        && !stderr.contains("split('");
    if last == "EOFError: EOF when reading a line"
        || java_ran_out
        || read_nothing && used_readline && input.lines().all(|line| !line.trim().is_empty())
    {
        return Some(Hint::ReadPastInput {
            lines: input.lines().count(),
        });
    }
    if last.starts_with("IndexError: ") && last.ends_with("index out of range") {
        return Some(Hint::IndexOutOfRange);
    }
    let operands = last.strip_prefix("TypeError: unsupported operand type(s) for ");
    if operands.is_some_and(|rest| {
        rest.contains("'str'")
            && rest
                .split('\'')
                .skip(1)
                .step_by(2)
                .all(|kind| ["str", "int", "float"].contains(&kind))
    }) || last == "TypeError: 'str' object cannot be interpreted as an integer"
    {
        return Some(Hint::TextAsNumber);
    }
    if let Some(counts) = last.strip_prefix("ValueError: not enough values to unpack (expected ") {
        let (read, found) = counts.strip_suffix(')')?.split_once(", got ")?;
        let hint = Hint::ValuesOnLine {
            found: found.parse().ok()?,
            read: read.parse().ok()?,
        };
        return stderr
            .contains(").split()")
            .then_some(hint)
            .filter(|_| stderr.contains("input("));
    }
    let text = last
        .strip_prefix(NOT_AN_INT)?
        .trim_matches('\'')
        .trim_end_matches("\\n")
        .trim();
    let numbers: Vec<_> = text.split_whitespace().collect();
    (numbers.len() > 1 && numbers.iter().all(|number| number.parse::<i64>().is_ok())).then(|| {
        Hint::IntOnSeveralNumbers {
            text: shorten(text, 30),
        }
    })
}
