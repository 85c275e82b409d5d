//! Cases that call Python functions: the statements, what they should give, and what they gave.

mod literal;
mod matching;
mod observed;
mod shortfall;
mod statements;
#[cfg(test)]
mod tests;
mod transcript;
mod value;

pub(crate) use self::{
    observed::{MARK, Observed, Outcome, Raised, Trouble, Unshowable, request},
    shortfall::{Aspect, Shortfall},
    statements::statements,
    transcript::{Call, Ending, Transcript},
    value::{Value, ValueKind},
};

/// As a first statement, this runs the program as a script.
pub(crate) const RUN_PROGRAM: &str = "run_program()";
