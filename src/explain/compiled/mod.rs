//! Finds causes in C, C++ and Java, from what their compilers and run-time checks report.

mod c_errors;
mod code;
mod diagnostics;
mod flow;
mod java_errors;
mod java_exceptions;
mod sanitizer;
mod second_run;
#[cfg(test)]
mod tests;
mod warnings;

pub(crate) use code::Code;
pub(crate) use java_exceptions::explain_exception;
pub(crate) use sanitizer::invalid_access;
pub(crate) use second_run::SecondRun;

use self::code::Mistake;
use crate::{code::scan::Dialect, messages::message, verdict::Hint};

/// For a program that passes once its input gets a last line end.
pub(crate) fn needs_line_end() -> Hint {
    Mistake::new("needs_line_end", message!("code-needs-line-end")).near(None)
}

/// About the first error only, since that often causes the others.
pub(crate) fn explain_compile_error(said: &str, code: &Code) -> Option<Hint> {
    match code.dialect {
        Dialect::C | Dialect::Cpp => c_errors::explain(said, code),
        Dialect::Java => java_errors::explain(said, code),
        Dialect::JavaScript => None,
    }
}
