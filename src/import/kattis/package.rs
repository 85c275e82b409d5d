//! The files of one package, with its problem.yaml and the constants that it defines.

use std::path::PathBuf;

use anyhow::Result;

use super::yaml::Yaml;
use crate::{
    course::Content,
    import::{
        exercise::in_memory,
        paths::join,
        source::{NamedFile, SourceTree},
    },
};

pub(super) const METADATA: &str = "problem.yaml";

/// Paths lead from the package's folder.
pub(super) struct Package<'a> {
    source: &'a SourceTree,
    folder: &'a str,
    pub(super) metadata: Yaml,
    pub(super) constants: Vec<Constant>,
}

/// `{{name}}` in a package's files stands for the value.
pub(super) struct Constant {
    pub(super) name: String,
    pub(super) value: String,
}

impl<'a> Package<'a> {
    pub(super) fn open(source: &'a SourceTree, folder: &'a str) -> Result<Self> {
        let metadata = Yaml::parse(METADATA, &source.text(&join(folder, METADATA))?)?;
        Ok(Self {
            source,
            folder,
            constants: constants_in(&metadata.part("constants")),
            metadata,
        })
    }

    pub(super) fn is_legacy(&self) -> bool {
        self.metadata
            .text("problem_format_version")
            .is_none_or(|version| version.starts_with("legacy"))
    }

    pub(super) fn is_scoring(&self) -> Result<bool> {
        self.metadata.has_word("type", "scoring")
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.source.has(self.folder, path)
    }

    pub(super) fn has_files_in(&self, folder: &str) -> bool {
        !self.under(folder).is_empty()
    }

    pub(super) fn file(&self, path: &str) -> Option<Content> {
        self.source.file(&join(self.folder, path))
    }

    pub(super) fn text(&self, path: &str) -> Result<String> {
        self.source.text(&join(self.folder, path))
    }

    /// For a file that the source does not list, because its name starts with a dot.
    pub(super) fn path_on_disk(&self, name: &str) -> PathBuf {
        self.source.root.join(self.folder).join(name)
    }

    /// Empty if there is no such file.
    pub(super) fn yaml(&self, path: &str) -> Result<Yaml> {
        let text = if self.has(path) {
            self.text(path)?
        } else {
            String::new()
        };
        Yaml::parse(path, &self.fill_in_constants(text))
    }

    /// The files at any depth in a folder, by their path from it.
    pub(super) fn under(&self, folder: &str) -> Vec<NamedFile> {
        self.source.under(&join(self.folder, folder))
    }

    /// Like `under`, with the constants filled in wherever a file is text.
    pub(super) fn filled_under(&self, folder: &str) -> Result<Vec<NamedFile>> {
        let mut files = self.under(folder);
        if self.constants.is_empty() {
            return Ok(files);
        }
        for file in &mut files {
            if let Ok(text) = String::from_utf8(file.content.bytes()?.into_owned()) {
                file.content = in_memory(&self.fill_in_constants(text));
            }
        }
        Ok(files)
    }

    fn fill_in_constants(&self, mut text: String) -> String {
        for Constant { name, value } in &self.constants {
            text = text.replace(&["{{", name, "}}"].concat(), value);
        }
        text
    }
}

/// A constant is a value, or a map of variants such as `tex` and `value`. It gives `name.variant`
/// for each variant, and both `name.value` and `name` for its value.
fn constants_in(defined: &Yaml) -> Vec<Constant> {
    let mut constants = Vec::new();
    for name in defined.names() {
        let variants = defined.part(name);
        for variant in variants.names() {
            if let Some(value) = variants.text(variant) {
                let name = format!("{name}.{variant}");
                constants.push(Constant { name, value });
            }
        }
        let value = defined.text(name).or(variants.text("value"));
        for name in [format!("{name}.value"), name.to_owned()] {
            let value = value.clone().unwrap_or_default();
            constants.push(Constant { name, value });
        }
    }
    constants
}
