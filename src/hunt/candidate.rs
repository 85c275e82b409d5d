//! An input that may be chosen for the program to run on.

use super::{
    answers::{Kind, gist},
    sample::Sample,
};
use crate::course::description::{Columns, Written};
use crate::verdict::Answer;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// The exercise has it as a case.
    Case,
    /// It was not made from another input.
    Fresh,
    /// It differs in one or two values from a parent with this kind of answer.
    Near(Kind),
    /// It was made from a parent by a larger change.
    Far,
}

pub(super) struct Candidate {
    pub(super) input: String,
    /// Its values, if other inputs may be made from it.
    pub(super) columns: Option<Columns>,
    pub(super) origin: Origin,
}

impl Candidate {
    /// An input from which no others are made.
    pub(super) fn fixed(input: String) -> Self {
        Self {
            input,
            columns: None,
            origin: Origin::Fresh,
        }
    }

    pub(super) fn drawn(written: Written, origin: Origin) -> Self {
        Self {
            input: written.text,
            columns: Some(written.columns),
            origin,
        }
    }
}

/// A candidate with the reference's answer.
pub(super) struct Answered {
    pub(super) candidate: Candidate,
    answer: Answer,
    pub(super) gist: String,
}

impl Answered {
    pub(super) fn new(candidate: Candidate, answer: Answer) -> Self {
        Self {
            candidate,
            gist: gist(&answer),
            answer,
        }
    }

    pub(super) fn into_sample(self) -> Sample {
        Sample {
            is_case: self.candidate.origin == Origin::Case,
            input: self.candidate.input,
            expected: self.answer,
        }
    }
}
