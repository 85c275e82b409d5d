//! The settings that hold for a case, and their defaults.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use bytesize::MIB;
use serde::{Deserialize, Serialize};

use super::Content;
use crate::{
    compare::Rules,
    text::units::{Seconds, Size},
};

/// What becomes of the text in Python's `input("...")`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prompts {
    Ignore,
    Keep,
    /// Each prompt is a line of output.
    Line,
}

impl Prompts {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ignore => "ignore",
            Self::Keep => "keep",
            Self::Line => "line",
        }
    }
}

/// What a case's input.txt is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Test {
    /// The program's standard input.
    Program,
    /// Python statements that use what the program defines.
    Calls,
}

/// What shows that a program is written for a translation of the cases.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a table with `names` and `texts`"
)]
pub(crate) struct LanguageSigns {
    /// It defines these at its top level.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) names: BTreeSet<String>,
    /// Its code holds these.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) texts: BTreeSet<String>,
}

/// How a case is run, compared and scored.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Settings {
    pub(crate) test: Test,
    pub(crate) arguments: Vec<String>,
    /// `None` is 0, in a course that does not speak of it.
    pub(crate) exit_status: Option<i32>,
    /// What the program must leave in its working folder.
    pub(crate) output_files: Vec<String>,
    /// The input is given byte for byte.
    pub(crate) exact_input: bool,
    /// By the code of their language.
    pub(crate) translations: Arc<BTreeMap<String, LanguageSigns>>,
    /// In C and C++, an invalid access fails the case.
    pub(crate) memory_checks: bool,
    pub(crate) weight: f64,
    /// The folder whose cases score only together.
    pub(crate) all_or_nothing: Option<String>,
    pub(crate) hidden: bool,
    pub(crate) prompts: Prompts,
    #[serde(deserialize_with = "Seconds::as_serialized")]
    pub(crate) time: Seconds,
    #[serde(deserialize_with = "Size::as_serialized")]
    pub(crate) memory: Size,
    #[serde(deserialize_with = "Size::as_serialized")]
    pub(crate) output: Size,
    pub(crate) compare: Rules,
    /// Files that the program finds in its working folder.
    #[serde(skip)]
    pub(crate) data: Vec<(String, Content)>,
    /// For Python's `random` module.
    pub(crate) random_seed: Option<i64>,
    /// Outputs that are as right as expected.txt.
    pub(crate) also_accept: Vec<String>,
    /// Decides in place of `compare`.
    #[serde(skip_deserializing)]
    pub(crate) checker: Option<Arc<Checker>>,
    pub(crate) checker_arguments: Vec<String>,
    #[serde(deserialize_with = "Seconds::as_serialized")]
    pub(crate) checker_time: Seconds,
}

/// A program that decides whether an output is right.
#[derive(Debug, Serialize)]
pub(crate) struct Checker {
    /// From the course's root.
    pub(crate) path: String,
    #[serde(skip)]
    pub(crate) files: Vec<(String, Content)>,
}

impl Settings {
    /// Whether expected.txt is read as statements with their results.
    pub(crate) fn compares_calls(&self) -> bool {
        self.test == Test::Calls && self.checker.is_none()
    }

    /// For a helper of the teacher's, which only shares the limits and the data.
    pub(crate) fn for_a_helper(&self) -> Self {
        Self {
            test: Test::Program,
            arguments: Vec::new(),
            output_files: Vec::new(),
            ..self.clone()
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            test: Test::Program,
            arguments: Vec::new(),
            exit_status: None,
            output_files: Vec::new(),
            exact_input: false,
            memory_checks: false,
            translations: Arc::default(),
            weight: 1.0,
            all_or_nothing: None,
            hidden: false,
            prompts: Prompts::Ignore,
            time: Seconds(Duration::from_secs(2)),
            memory: Size(256 * MIB),
            output: Size(8 * MIB),
            compare: Rules::default(),
            data: Vec::new(),
            random_seed: None,
            also_accept: Vec::new(),
            checker: None,
            checker_arguments: Vec::new(),
            checker_time: Seconds(Duration::from_secs(10)),
        }
    }
}
