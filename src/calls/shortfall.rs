//! The first statement that does not give what it should.

use super::{
    Ending, Observed, Outcome, Raised, Transcript, observed::ObservedCall, transcript::Call,
};
use crate::compare::Rules;

pub(crate) struct Shortfall<'a> {
    /// How many statements come before it.
    pub(crate) position: usize,
    pub(crate) wanted: &'a Call,
    pub(crate) got: &'a ObservedCall,
    pub(crate) aspect: Aspect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aspect {
    /// It raised or ended where it should not have.
    Crash,
    /// It should have raised, or raised something else.
    Exception,
    Value,
    Printed,
}

impl Transcript {
    /// Says nothing of the statements that were never reached.
    pub(crate) fn first_shortfall<'a>(
        &'a self,
        observed: &'a Observed,
        rules: &Rules,
    ) -> Option<Shortfall<'a>> {
        for (position, (wanted, got)) in self.calls.iter().zip(&observed.calls).enumerate() {
            if let Some(aspect) = wanted.shortfall_of(got, rules) {
                return Some(Shortfall {
                    position,
                    wanted,
                    got,
                    aspect,
                });
            }
        }
        None
    }
}

impl Call {
    fn shortfall_of(&self, got: &ObservedCall, rules: &Rules) -> Option<Aspect> {
        let of_ending = match (&self.ending, &got.outcome) {
            (_, Outcome::Unfinished) => Some(Aspect::Crash),
            (Ending::Raises { kind, message }, Outcome::Raised(raised)) => {
                raised.shortfall_against(kind, message.as_deref(), rules)
            }
            (_, Outcome::Raised(_)) => Some(Aspect::Crash),
            (Ending::Raises { .. }, _) => Some(Aspect::Exception),
            (Ending::ReturnsAnything, _) => None,
            (Ending::Returns(wanted), Outcome::Returned(got)) if wanted.is_met_by(got, rules) => {
                None
            }
            (Ending::Returns(_), _) => Some(Aspect::Value),
        };
        let prints_well = self
            .printed
            .as_ref()
            .is_none_or(|it| rules.accepts(it, got.printed.as_bytes()));
        of_ending.or((!prints_well).then_some(Aspect::Printed))
    }
}

impl Raised {
    fn shortfall_against(
        &self,
        kind: &str,
        message: Option<&str>,
        rules: &Rules,
    ) -> Option<Aspect> {
        // A function that is not there raises too, but that is not the function's doing.
        if self.trouble.is_some() {
            return Some(Aspect::Crash);
        }
        let has_its_message = message.is_none_or(|it| rules.accepts_text(it, &self.message));
        if has_its_message && self.kinds.iter().any(|own| own == kind) {
            None
        } else if self.is_deliberate {
            Some(Aspect::Exception)
        } else {
            Some(Aspect::Crash)
        }
    }

    /// As Python would show it.
    pub(crate) fn last_line(&self) -> String {
        self.ending(true).to_string()
    }
}
