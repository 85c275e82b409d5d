//! Reads the text below a doctest's statement as what it prints, returns or raises.

use anyhow::{Context, Result, bail, ensure};

use super::examples::Example;
use crate::{
    calls::{Call, Ending, Value},
    import::dodona::{
        python_code::{self, Kind, enclosed},
        script,
    },
};

const TRACEBACK: &str = "Traceback (most recent call last)";
const KNOWN_FLAGS: [&str; 8] = [
    "STDOUT",
    "RETURN",
    "REPR",
    "NEWCONTEXT",
    "NOEXEC",
    "NOSHOW",
    "NOSTICKY",
    "CLEARSTICKY",
];
/// The names that are a value by themselves.
const CONSTANTS: [&str; 6] = ["True", "False", "None", "NotImplemented", "inf", "nan"];

/// What the text below a statement stands for.
#[derive(Clone, Copy)]
pub(super) enum Channels {
    Returned,
    Printed,
    Both,
}

impl Channels {
    /// From `stdout` and `return`. `None` if neither is named.
    pub(super) fn named<'a>(words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let named: Vec<_> = words.map(str::to_lowercase).collect();
        let has = |channel: &str| named.iter().any(|word| word == channel);
        match (has("stdout"), has("return")) {
            (true, true) => Some(Self::Both),
            (true, false) => Some(Self::Printed),
            (false, true) => Some(Self::Returned),
            (false, false) => None,
        }
    }
}

/// An answer, divided over the two channels.
#[derive(PartialEq)]
struct Parts<'a> {
    printed: &'a str,
    returned: &'a str,
}

impl<'a> Parts<'a> {
    fn of(answer: &'a str, channels: Channels) -> Result<Self> {
        let (printed, returned) = match channels {
            Channels::Returned => ("", answer.trim_end_matches('\n')),
            Channels::Printed => (answer, ""),
            Channels::Both => return Self::of_both(answer),
        };
        Ok(Self { printed, returned })
    }

    /// Dodona's manual has the value on the last line, and its own exercises on the first.
    fn of_both(answer: &'a str) -> Result<Self> {
        let (returned, printed) = answer.split_once('\n').unwrap_or_default();
        let first = Self { printed, returned };
        let lines = answer.trim_end_matches('\n');
        let (printed, returned) = lines.split_at(lines.rfind('\n').map_or(0, |end| end + 1));
        let last = Self { printed, returned };
        match (is_one_value(first.returned), is_one_value(last.returned)) {
            (true, true) if first != last => {
                bail!("with `+STDOUT +RETURN`, it is unclear which line is the returned value")
            }
            (false, true) => Ok(last),
            _ => Ok(first),
        }
    }
}

/// `expects_text` says that a returned string may be written without its quotes.
pub(super) fn call(example: &Example, usual: Channels, expects_text: bool) -> Result<Call> {
    for flag in &example.flags {
        let is_known = KNOWN_FLAGS.contains(&flag.as_str());
        ensure!(is_known, "the doctest flag `{flag}` is not supported");
    }
    ensure!(
        !example.has_loose_text,
        "text follows a blank line; write <BLANKLINE> if that line is printed"
    );
    let answer = example.answer.trim_end_matches('\n');
    let mut call = Call::giving_nothing(example.statement.clone());
    if answer.starts_with(TRACEBACK) {
        call.printed = None;
        call.ending = exception(answer)?;
        return Ok(call);
    }
    if example.has_flag("REPR") {
        call.statement = format!("repr({})", enclosed(&example.statement));
        call.ending = Ending::Returns(Value::Text(answer.to_owned()));
        return Ok(call);
    }
    let own = Channels::named(example.flags.iter().map(String::as_str));
    let Parts { printed, returned } = Parts::of(&example.answer, own.unwrap_or(usual))?;
    call.printed = Some(printed.to_owned());
    call.ending = value(returned, expects_text)?;
    ensure!(
        call.ending == Ending::Returns(Value::None) || python_code::is_expression(&call.statement),
        "a value is expected of a statement that has none"
    );
    Ok(call)
}

/// The indented lines of a traceback mean nothing.
fn exception(traceback: &str) -> Result<Ending> {
    let below = traceback.lines().skip(1);
    let is_frame = |line: &&str| line.starts_with([' ', '\t', '.']);
    let text = below.skip_while(is_frame).collect::<Vec<_>>().join("\n");
    let (path, message) = text.split_once(':').unwrap_or((&text, ""));
    let kind = path.trim().rsplit('.').next();
    let kind = kind.filter(|kind| python_code::is_name(kind));
    let kind = kind.context("its traceback names no exception")?;
    Ok(script::raises(kind, Some(message)))
}

fn value(text: &str, expects_text: bool) -> Result<Ending> {
    if matches!(text.trim(), "" | "None") {
        return Ok(Ending::Returns(Value::None));
    }
    let tokens = python_code::significant(text);
    let is_quoted = matches!(tokens.as_slice(), [only] if only.kind == Kind::Text);
    if is_one_value(text) && (is_quoted || !expects_text) {
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        if let Ok(value) = Value::parse(&enclosed(&lines.join(" "))) {
            return Ok(Ending::Returns(value));
        }
    }
    if expects_text || text.contains('\n') {
        return Ok(Ending::Returns(Value::Text(text.to_owned())));
    }
    bail!("what it must return is not a Python value; is `+STDOUT` or `+REPR` missing?")
}

/// Whether this is a literal or the making of an object, and not plain text or a sum.
fn is_one_value(text: &str) -> bool {
    let mut outline = String::new();
    for token in python_code::tokens(text.trim()) {
        let is_closing = matches!(token.text, ")" | "]" | "}");
        if token.kind == Kind::Text && token.text.contains('\n') {
            return false;
        } else if token.depth == 0 && !is_closing {
            outline += if token.kind == Kind::Text {
                "'"
            } else {
                token.text
            };
        }
    }
    outline
        .split(',')
        .all(|part| is_value_outline(part.trim_matches(' ')))
}

/// In an outline, a string is `'` and all that is in brackets is the opening one.
fn is_value_outline(outline: &str) -> bool {
    let is_call = outline
        .strip_suffix('(')
        .is_some_and(|path| path.split('.').all(python_code::is_name));
    let is_number = outline.parse::<f64>().is_ok();
    let is_literal = matches!(outline, "'" | "b'" | "r'" | "u'" | "(" | "[" | "{");
    is_call || is_number || is_literal || CONSTANTS.contains(&outline)
}
