//! One input with its answer, under a case's settings.

use crate::{
    course::Settings,
    verdict::{Allowance, Criteria},
};

/// What a referee is asked about: a case, or an input that a hunt made up.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub(crate) name: &'a str,
    pub(crate) settings: &'a Settings,
    pub(crate) input: &'a str,
    pub(crate) expected: &'a str,
}

impl<'a> Trial<'a> {
    pub(super) fn criteria(&self) -> Criteria<'a> {
        let settings = self.settings;
        Criteria {
            name: self.name,
            hidden: settings.hidden,
            input: self.input,
            expected: self.expected,
            also_accept: &settings.also_accept,
            rules: &settings.compare,
            has_checker: settings.checker.is_some(),
            allowance: Allowance {
                time: settings.time,
                memory: settings.memory,
                output: settings.output,
            },
        }
    }
}
