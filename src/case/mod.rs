//! A case and its settings, as values. `course` finds them on disk.

mod content;
mod files;
mod settings;

use std::sync::Arc;

pub(crate) use content::Content;
pub(crate) use files::{
    EXPECTED_FILES, EXPECTED_STDERR, Extras, Given, LONGEST_STDERR, STDIN, is_language_code,
    take_extras, translated_name,
};
pub(crate) use settings::{Checker, LanguageSigns, Prompts, Settings, Test};

pub(crate) const INPUT: &str = "input.txt";
pub(crate) const EXPECTED: &str = "expected.txt";

/// An input with the output that it should give.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) input: Content,
    pub(crate) expected: Content,
    pub(crate) extras: Extras,
    pub(crate) settings: Arc<Settings>,
}
