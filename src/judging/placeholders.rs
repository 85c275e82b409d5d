//! Fills in the placeholders of a recipe's command, such as `{tool}` and `{main}`.

use std::{ffi::OsString, path::Path};

use super::prepared::executable_name;
use crate::{language::ProgramFiles, process::STACK_KIB};

/// Run-time systems refuse to start with a smaller heap.
const LEAST_MEMORY_MIB: u64 = 16;

/// What the placeholders stand for.
pub(super) struct Placeholders<'a> {
    pub(super) tool: &'a Path,
    pub(super) program: &'a ProgramFiles<'a>,
    /// Where the program's files lie.
    pub(super) folder: &'a Path,
    /// The memory limit, in bytes.
    pub(super) memory: u64,
}

impl Placeholders<'_> {
    pub(super) fn expand(&self, template: &[String]) -> Vec<OsString> {
        let mut command = Vec::new();
        for word in template {
            match word.as_str() {
                "{sources}" => {
                    for source in &self.program.sources {
                        command.push(self.folder.join(source).into());
                    }
                }
                "{includes}" => {
                    for headers in self.program.header_folders() {
                        command.push("-iquote".into());
                        command.push(self.folder.join(headers).into());
                    }
                }
                word => command.push(self.fill(word)),
            }
        }
        command
    }

    /// Braces that hold no placeholder stay, as do any in a value.
    fn fill(&self, word: &str) -> OsString {
        let mut filled = OsString::new();
        let mut rest = word;
        while let Some((before, after_brace)) = rest.split_once('{') {
            filled.push(before);
            if let Some((name, after_name)) = after_brace.split_once('}')
                && let Some(value) = self.value_of(name)
            {
                filled.push(value);
                rest = after_name;
            } else {
                filled.push("{");
                rest = after_brace;
            }
        }
        filled.push(rest);
        filled
    }

    fn value_of(&self, name: &str) -> Option<OsString> {
        Some(match name {
            "tool" => self.tool.into(),
            "tool_folder" => self.tool.parent().unwrap_or(self.tool).into(),
            "folder" => self.folder.into(),
            "main" => self.folder.join(&self.program.main).into(),
            "executable" => self.folder.join(executable_name()).into(),
            "main_class" => self.program.main_class.clone().into(),
            "memory_mib" => (self.memory >> 20).max(LEAST_MEMORY_MIB).to_string().into(),
            "stack_kib" => STACK_KIB.to_string().into(),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_placeholders_are_filled_in() {
        let placeholders = Placeholders {
            tool: Path::new("{folder}"),
            program: &ProgramFiles::default(),
            folder: Path::new("here"),
            memory: 64 << 20,
        };
        let filled = placeholders.fill("{ {tool} } {{folder}} ${x} -Xmx{memory_mib}m {");
        assert_eq!(filled, "{ {folder} } {here} ${x} -Xmx64m {");
    }
}
