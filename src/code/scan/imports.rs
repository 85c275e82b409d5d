//! Finds what a file includes, imports or requires.

use super::{Dialect, Kind, Notes, Outline};
use crate::code::reading::{ANY_MODULE, Certainty, Thing};

/// C's headers that C++ also has as `cmath` and so on.
const HEADERS_OF_C: [&str; 8] = [
    "math", "stdio", "stdlib", "string", "ctype", "time", "limits", "assert",
];

/// What a Java file may name without its owner.
#[derive(Default)]
pub(super) struct Wildcards {
    /// From `import java.util.*`.
    pub(super) packages: Vec<String>,
    /// From `import static`, each ending in a name or in `*`.
    pub(super) statics: Vec<String>,
}

impl<'a> Outline<'a> {
    /// The file that the token includes, if it is an `#include`.
    pub(crate) fn included(&self, at: usize) -> Option<&'a str> {
        let directive = self.text(at).strip_prefix('#')?.trim_start();
        let mut parts = directive.strip_prefix("include")?.split(['<', '>', '"']);
        parts.nth(1)
    }
}

impl Notes<'_> {
    pub(super) fn imports(&mut self) -> Wildcards {
        let mut wildcards = Wildcards::default();
        for at in 0..self.code.tokens.len() {
            match self.code.dialect {
                Dialect::C | Dialect::Cpp => self.include(at),
                Dialect::Java => self.java_import(at, &mut wildcards),
                Dialect::JavaScript => self.script_import(at),
            }
        }
        wildcards
    }

    fn note_import(&mut self, module: &str, at: usize) {
        self.note(Thing::Import(module.to_owned()), at, Certainty::Sure);
    }

    fn include(&mut self, at: usize) {
        let Some(header) = self.code.included(at) else {
            return;
        };
        if header == "bits/stdc++.h" {
            self.note(Thing::Import(ANY_MODULE.into()), at, Certainty::Doubtful);
        }
        self.note_import(header, at);
        for name in HEADERS_OF_C {
            if header.strip_prefix('c') == Some(name) {
                self.note_import(&format!("{name}.h"), at);
            } else if header.strip_suffix(".h") == Some(name) {
                self.note_import(&format!("c{name}"), at);
            }
        }
    }

    /// A class that is written out in full needs no import, and counts as one.
    fn java_import(&mut self, at: usize, wildcards: &mut Wildcards) {
        let code = self.code;
        let is_static = code.before(at) == "static" && code.before(at - 1) == "import";
        let is_imported = is_static || (code.before(at) == "import" && code.text(at) != "static");
        let is_in_full = ["java", "javax"].contains(&code.text(at)) && !code.is_member(at);
        if !is_imported && !is_in_full {
            return;
        }
        let mut path = code.text(at).to_owned();
        let mut dot = at + 1;
        while code.text(dot) == "." {
            path = format!("{path}.{}", code.text(dot + 1));
            dot += 2;
        }
        self.note_import(&path, at);
        if is_static {
            wildcards.statics.push(path);
        } else if let Some(package) = path.strip_suffix(".*") {
            wildcards.packages.push(package.to_owned());
        }
    }

    fn script_import(&mut self, at: usize) {
        let code = self.code;
        if code.tokens[at].kind != Kind::Literal {
            return;
        }
        let is_module = match code.before(at) {
            "from" | "import" => true,
            "(" => ["require", "import"].contains(&code.before(at - 1)),
            _ => false,
        };
        if is_module {
            let module = code.text(at).trim_matches(['"', '\'', '`']);
            self.note_import(module.trim_start_matches("node:"), at);
        }
    }
}
