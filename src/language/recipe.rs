//! What the judge knows of a language. docs/languages.md describes each key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{file_name::extension, java, scan};
use crate::{
    code::scan::Dialect,
    text::units::{Seconds, Size},
};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Recipe {
    /// The name of its table.
    #[serde(skip)]
    pub(super) id: String,
    pub(crate) name: String,
    pub(crate) extensions: Vec<String>,
    /// The extensions of code that is included, rather than compiled by itself.
    pub(crate) headers: Vec<String>,
    /// Compilers or interpreters. The first that is installed is used.
    pub(super) tool: Vec<String>,
    pub(super) locate: Option<Locate>,
    /// Advice for someone who has none of the tools. The catalogue has it for built-in recipes.
    pub(super) install: String,
    /// Text that marks a file as the one to start.
    pub(super) entry: Option<String>,
    pub(crate) build: Vec<String>,
    pub(crate) run: Vec<String>,
    /// A command that tells a syntax error from a crash.
    pub(crate) syntax_check: Vec<String>,
    pub(crate) env: BTreeMap<String, String>,
    /// More folders that the toolchain needs to read.
    pub(super) read: Vec<String>,
    pub(crate) support: Option<Support>,
    /// What the run-time system takes beside the program's own memory.
    pub(crate) memory_overhead: Option<Size>,
    /// What the run-time system may take to start, beside the program's own time.
    pub(crate) time_overhead: Option<Seconds>,
    /// Texts on standard error that mean that memory ran out.
    pub(crate) out_of_memory: Vec<String>,
    /// A program that reads a number and prints its double.
    pub(crate) self_test: Option<String>,
}

/// A command that prints where the real tool is, behind any shim.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Locate {
    pub(super) command: Vec<String>,
    /// The path is the rest of the first line that starts with this.
    pub(super) after: String,
    /// If that path is a folder: where the tool is inside it.
    pub(super) then: Option<String>,
}

/// Help for a language that data cannot express.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Support {
    Python,
    Java,
}

impl Recipe {
    /// Whether a file of this name is a source file of this language.
    pub(crate) fn owns(&self, name: &str) -> bool {
        self.extensions.contains(&extension(name))
    }

    /// Whether a program can start in this text; `None` in a language where any file can.
    pub(crate) fn has_entry(&self, text: &str) -> Option<bool> {
        if self.support == Some(Support::Java) {
            return Some(java::Outline::of(text).main_class.is_some());
        }
        let entry = self.entry.as_ref()?;
        Some(scan::has_entry(text, entry))
    }

    pub(crate) fn is_header(&self, name: &str) -> bool {
        self.headers.contains(&extension(name))
    }

    pub(crate) fn is_code(&self, name: &str) -> bool {
        self.owns(name) || self.is_header(name)
    }

    /// How its code is read, if the judge's scanner can.
    pub(crate) fn dialect(&self) -> Option<Dialect> {
        let dialects = [
            ("a.cpp", Dialect::Cpp),
            ("a.c", Dialect::C),
            ("a.java", Dialect::Java),
            ("a.js", Dialect::JavaScript),
        ];
        let found = dialects.into_iter().find(|(file, _)| self.owns(file));
        found.map(|(_, dialect)| dialect)
    }

    pub(crate) fn is_compiled(&self) -> bool {
        !self.build.is_empty()
    }

    pub(super) fn is_shell(&self) -> bool {
        self.owns("script.sh")
    }

    pub(super) fn uses_tool(&self, tool: &str) -> bool {
        let wanted = bare_name(tool);
        self.tool.iter().any(|own| bare_name(own) == wanted)
    }
}

/// A course's own recipes come first, so that they win a shared extension.
pub(crate) struct Recipes(pub(crate) Vec<Recipe>);

impl Recipes {
    pub(crate) fn with_support(&self, support: Support) -> Option<&Recipe> {
        self.0.iter().find(|recipe| recipe.support == Some(support))
    }

    /// The language whose tool has this name, whatever its version.
    pub(crate) fn for_tool(&self, tool: &str) -> Option<&Recipe> {
        self.0.iter().find(|recipe| recipe.uses_tool(tool))
    }
}

/// `python` for `/usr/bin/python3.12` or `python.exe`.
fn bare_name(tool: &str) -> &str {
    let file_name = tool.rsplit(std::path::is_separator).next().unwrap_or(tool);
    file_name
        .trim_end_matches(".exe")
        .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
}
