//! What was found to be wrong in a run, before it is cut to size.

use crate::{
    compare::{Rules, diff::Diff},
    verdict::{Cause, Hint, Part},
};

pub(super) struct Diagnosis {
    pub(super) cause: Cause,
    pub(super) part: Part,
    /// These two are of that part.
    pub(super) expected: String,
    pub(super) output: String,
    /// What to show in place of the program's standard error.
    pub(super) stderr: Option<String>,
    pub(super) hints: Vec<Hint>,
}

impl Diagnosis {
    pub(super) fn of(cause: Cause) -> Self {
        Self {
            cause,
            part: Part::Output,
            expected: String::new(),
            output: String::new(),
            stderr: None,
            hints: Vec::new(),
        }
    }

    pub(super) fn differing(part: Part, rules: &Rules, expected: String, output: String) -> Self {
        let cause = Cause::Differs(Diff::new(rules, &expected, &output));
        Self {
            part,
            expected,
            output,
            ..Self::of(cause)
        }
    }
}
