//! What the statements of a case gave, as `judge_calls.py` reports it on standard output.
//!
//! Between what the program prints, the harness writes a line for each step: [`MARK`] and a tuple.
//! A program could write such a line itself, but it can claim nothing that it could not return.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Ending, Transcript, Value, statements, transcript::Call};

pub(crate) const MARK: &str = "\0\x1ejudge:";

#[derive(Debug, Default)]
pub(crate) struct Observed {
    /// A statement that is no Python, with Python's complaint. This is known before the program is
    /// loaded, so it is never the program's doing.
    pub(crate) invalid_statement: Option<String>,
    pub(crate) is_loaded: bool,
    /// The line at which the program asked for input or quit while it was loaded.
    pub(crate) stopped_at: Option<usize>,
    /// Up to the statement that was running when the program ended.
    pub(crate) calls: Vec<ObservedCall>,
}

#[derive(Debug)]
pub(crate) struct ObservedCall {
    pub(crate) statement: String,
    pub(crate) printed: String,
    pub(crate) outcome: Outcome,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Returned(Value),
    Unshowable(Unshowable),
    Raised(Raised),
    Unfinished,
}

/// Why a returned value cannot be written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unshowable {
    Cyclic,
    Huge,
    /// Its `__repr__` fails.
    Unprintable,
}

#[derive(Debug)]
pub(crate) struct Raised {
    /// Its type, and then those that it derives from.
    pub(crate) kinds: Vec<String>,
    /// On one line.
    pub(crate) message: String,
    /// By a `raise` or an `assert` in the program, and not by Python.
    pub(crate) is_deliberate: bool,
    pub(crate) traceback: String,
    pub(crate) trouble: Option<Trouble>,
}

/// Why a statement could not even call the program.
#[derive(Debug)]
pub(crate) enum Trouble {
    NoSuchName {
        name: String,
        known: Vec<String>,
    },
    NoSuchMember {
        name: String,
        known: Vec<String>,
    },
    OtherParameters {
        name: String,
        parameters: Vec<String>,
    },
}

/// What the harness reads: the statements, and then the input for them.
pub(crate) fn request(input: &str, stdin: &[u8]) -> Vec<u8> {
    let statements = statements(&input.replace('\0', "")).join("\0");
    [statements.as_bytes(), b"\0\0", stdin].concat()
}

impl Observed {
    pub(crate) fn read(stdout: &[u8], input: &str) -> Self {
        let stdout = String::from_utf8_lossy(stdout).replace("\r\n", "\n");
        let mut steps = stdout.split(MARK).skip(1).map(Step::read);
        let mut observed = Self::default();
        let Some(first) = steps.next() else {
            return observed;
        };
        if let [Value::Text(tag), Value::Text(complaint)] = &first.fields[..]
            && tag == "invalid"
        {
            observed.invalid_statement = Some(complaint.clone());
            return observed;
        }
        let Some(loaded) = steps.next() else {
            return observed;
        };
        observed.is_loaded = true;
        if let [_, Value::Int(line)] = &loaded.fields[..] {
            observed.stopped_at = line.parse().ok();
        }
        let mut printed = loaded.printed_after;
        for statement in statements(input) {
            let step = steps.next();
            let outcome = step.as_ref().and_then(|it| outcome_in(&it.fields));
            let is_last = outcome.is_none();
            observed.calls.push(ObservedCall {
                statement,
                printed: printed.to_owned(),
                outcome: outcome.unwrap_or(Outcome::Unfinished),
            });
            if is_last {
                break;
            }
            printed = step.map_or("", |step| step.printed_after);
        }
        observed
    }

    /// The statement that was running when the program ended.
    pub(crate) fn unfinished(&self) -> Option<usize> {
        let last = self.calls.last()?;
        matches!(last.outcome, Outcome::Unfinished).then(|| self.calls.len() - 1)
    }

    /// As an expected.txt would have it. Python words its own errors differently in each version,
    /// so only a deliberate one keeps its message.
    pub(crate) fn transcript(&self) -> Transcript {
        let mut calls = Vec::new();
        for call in &self.calls {
            let ending = match &call.outcome {
                Outcome::Returned(value) => Ending::Returns(value.clone()),
                Outcome::Raised(raised) => raised.ending(raised.is_deliberate),
                Outcome::Unshowable(_) | Outcome::Unfinished => Ending::ReturnsAnything,
            };
            calls.push(Call {
                statement: call.statement.clone(),
                printed: Some(call.printed.clone()),
                ending,
            });
        }
        Transcript { calls }
    }
}

impl Transcript {
    /// The different things that its statements give, whichever statements those are.
    pub(crate) fn answers(&self) -> BTreeSet<String> {
        let mut answers = BTreeSet::new();
        for call in self.calls.iter().filter(|call| !call.gives_nothing()) {
            let ending = match &call.ending {
                Ending::Returns(value) => value.canonical(),
                other => other.to_string(),
            };
            answers.insert(format!(
                "{}\n{ending}",
                call.printed.as_deref().unwrap_or_default().trim_end()
            ));
        }
        answers
    }
}

impl Raised {
    pub(super) fn ending(&self, with_message: bool) -> Ending {
        Ending::Raises {
            kind: self.kinds.first().cloned().unwrap_or_default(),
            message: Some(self.message.clone()).filter(|it| with_message && !it.is_empty()),
        }
    }
}

struct Step<'a> {
    /// Empty if the line is damaged.
    fields: Vec<Value>,
    printed_after: &'a str,
}

impl<'a> Step<'a> {
    fn read(text: &'a str) -> Self {
        let (line, printed_after) = text.split_once('\n').unwrap_or_default();
        let fields = match Value::parse(line) {
            Ok(Value::Tuple(fields)) => fields,
            _ => Vec::new(),
        };
        Self {
            fields,
            printed_after,
        }
    }
}

fn outcome_in(fields: &[Value]) -> Option<Outcome> {
    use Value::{Bool, Text};
    let [Text(tag), rest @ ..] = fields else {
        return None;
    };
    Some(match (tag.as_str(), rest) {
        ("returned", [value]) => Outcome::Returned(value.clone()),
        ("cyclic", []) => Outcome::Unshowable(Unshowable::Cyclic),
        ("huge", []) => Outcome::Unshowable(Unshowable::Huge),
        ("unprintable", []) => Outcome::Unshowable(Unshowable::Unprintable),
        (
            "raised",
            [
                kinds,
                Text(message),
                Bool(is_deliberate),
                Text(traceback),
                trouble,
            ],
        ) => Outcome::Raised(Raised {
            kinds: texts_in(kinds),
            message: message.trim().replace('\n', "\\n"),
            is_deliberate: *is_deliberate,
            traceback: traceback.clone(),
            trouble: trouble_in(trouble),
        }),
        _ => return None,
    })
}

fn trouble_in(value: &Value) -> Option<Trouble> {
    let Value::Tuple(fields) = value else {
        return None;
    };
    let [Value::Text(tag), Value::Text(name), names] = &fields[..] else {
        return None;
    };
    let (name, known) = (name.clone(), texts_in(names));
    match tag.as_str() {
        "name" => Some(Trouble::NoSuchName { name, known }),
        "member" => Some(Trouble::NoSuchMember { name, known }),
        "parameters" => Some(Trouble::OtherParameters {
            name,
            parameters: known,
        }),
        _ => None,
    }
}

fn texts_in(value: &Value) -> Vec<String> {
    let mut texts = Vec::new();
    if let Value::List(items) = value {
        for item in items {
            if let Value::Text(text) = item {
                texts.push(text.clone());
            }
        }
    }
    texts
}
