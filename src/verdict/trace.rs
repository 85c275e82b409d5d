//! What a program did on its way to a wrong answer. It holds nothing of the reference.

use serde::{Deserialize, Serialize};

use super::SourceLine;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Trace {
    /// The few moments that led to the first wrong thing, which is the last of them.
    pub(crate) story: Vec<Moment>,
    /// The run from its start, up to [`MOST_STEPS`].
    pub(crate) steps: Vec<Step>,
    /// The run went on after the last step.
    pub(crate) is_cut: bool,
    /// The start of what it printed.
    pub(crate) output: String,
    /// The lines that the steps are on, or all of a short program.
    pub(crate) lines: Vec<SourceLine>,
}

pub(crate) const MOST_STEPS: usize = 200;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Moment {
    pub(crate) event: Event,
    /// `None` for the end of a function or of the program.
    pub(crate) line: Option<SourceLine>,
    pub(crate) values: Vec<Variable>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Condition(bool),
    /// A `for` loop that ended after this many rounds.
    Loop(usize),
    /// The last change to this variable.
    Changed(String),
    Printed,
    Returned(String),
    /// Without a `return`, or without printing more.
    Ended,
}

/// The moment before a line runs.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Step {
    pub(crate) line: usize,
    /// Those whose value is not what it was in the step before. All of them, in a new function.
    pub(crate) variables: Vec<Variable>,
    /// The name of the function, if the step before was in another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) enters: Option<String>,
    /// How many characters had been printed.
    pub(crate) printed: usize,
}

/// A variable or another small expression, with its value as Python shows it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) value: String,
}
