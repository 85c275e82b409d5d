//! Finds causes in C, C++ and Java, from what their compilers and run-time checks report.

mod c_errors;
mod code;
mod diagnostics;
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

use crate::{code::scan::Dialect, verdict::Hint};

/// About the first error only, since that often causes the others.
pub(crate) fn explain_compile_error(said: &str, code: &Code) -> Option<Hint> {
    match code.dialect {
        Dialect::C | Dialect::Cpp => c_errors::explain(said, code),
        Dialect::Java => java_errors::explain(said, code),
        Dialect::JavaScript => None,
    }
}
