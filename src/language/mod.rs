//! Languages as data: how to recognise, build and run a program.

mod course_file;
mod java;
mod layout;
mod python;
mod source;
mod toolchain;

use std::{collections::BTreeMap, path::Path};

pub(crate) use layout::{Layout, NoLayout, is_import};
pub(crate) use python::PythonSupport;
use serde::{Deserialize, Serialize};
pub(crate) use source::Source;
pub(crate) use toolchain::Toolchain;

use crate::text::units::Size;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Recipe {
    pub(crate) name: String,
    pub(crate) extensions: Vec<String>,
    pub(crate) headers: Vec<String>,
    /// The first of these that is installed is used.
    tool: Vec<String>,
    locate: Option<Locate>,
    install: String,
    /// Text that marks a file as the one to start.
    entry: Option<String>,
    pub(crate) build: Vec<String>,
    pub(crate) run: Vec<String>,
    /// Tells a syntax error from a crash.
    pub(crate) syntax_check: Vec<String>,
    pub(crate) env: BTreeMap<String, String>,
    /// More folders that the toolchain needs to read.
    read: Vec<String>,
    pub(crate) support: Option<Support>,
    /// What the run-time system takes beside the program's own memory.
    pub(crate) memory_overhead: Option<Size>,
    pub(crate) out_of_memory: Vec<String>,
    pub(crate) self_test: Option<String>,
}

/// A command that prints where the real tool is, behind any shim.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Locate {
    command: Vec<String>,
    after: String,
    then: Option<String>,
}

/// Help for a language that data cannot express.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Support {
    Python,
    Java,
}

/// A course's own recipes come first, so that they win a shared extension.
pub(crate) struct Recipes(pub(crate) Vec<Recipe>);

impl Recipes {
    /// The language whose tool has this name, whatever its version.
    pub(crate) fn for_tool(&self, tool: &str) -> Option<&Recipe> {
        let unversioned = |name: &'_ str| {
            name.rsplit(std::path::is_separator)
                .next()
                .unwrap_or(name)
                .trim_end_matches(".exe")
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
                .to_owned()
        };
        self.0.iter().find(|recipe| {
            recipe
                .tool
                .iter()
                .any(|name| unversioned(name) == unversioned(tool))
        })
    }
}

impl Recipe {
    pub(crate) fn owns(&self, name: &str) -> bool {
        self.extensions.contains(&extension(name))
    }
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(name: &str) -> String {
    Path::new(name)
        .extension()
        .map(|text| text.to_string_lossy().to_lowercase())
        .unwrap_or_default()
}

pub(crate) fn stem(name: &str) -> &str {
    Path::new(name)
        .file_stem()
        .and_then(|stem| stem.to_str())
        .unwrap_or(name)
}
