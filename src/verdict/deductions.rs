//! Why a program scores less than its cases earn.

use serde::{Deserialize, Serialize};

use crate::code::BrokenRule;

const WHOLE: f64 = 100.0;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Deductions {
    /// It gave one answer to everything, in an exercise that gives nothing for that.
    pub(crate) one_answer: bool,
    pub(crate) broken_rules: Vec<BrokenRule>,
    /// What any broken rule costs, as a percentage of the score.
    pub(crate) penalty: f64,
}

impl Deductions {
    pub(crate) fn is_empty(&self) -> bool {
        !self.one_answer && self.broken_rules.is_empty()
    }

    /// The part of the cases' points that is left, from 0 to 1.
    pub(crate) fn share_left(&self) -> f64 {
        if self.one_answer {
            0.0
        } else if self.broken_rules.is_empty() {
            1.0
        } else {
            (WHOLE - self.penalty) / WHOLE
        }
    }
}
