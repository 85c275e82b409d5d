//! What Python programs get beyond their recipe: quiet prompts, a fork server and clean tracebacks.

use std::{ffi::OsString, io, path::PathBuf, sync::Once};

use crate::{process::Scratch, round::python::HARNESS};

/// The judge's own Python files, written where the interpreter can read them.
pub(crate) struct PythonSupport {
    folder: Scratch,
    /// Done when a failure is first explained.
    pub(crate) compiled: Once,
}

impl PythonSupport {
    pub(crate) fn new() -> io::Result<Self> {
        let folder = Scratch::new()?;
        for (name, text) in HARNESS {
            folder.write(name, text.as_bytes())?;
        }
        folder.write("fork_server.py", include_bytes!("fork_server.py"))?;
        folder.write("prompts.cjs", super::javascript::PROMPTS.as_bytes())?;
        Ok(Self {
            folder,
            compiled: Once::new(),
        })
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.folder.path().to_owned()
    }

    pub(crate) fn fork_server(&self) -> OsString {
        self.folder.path().join("fork_server.py").into()
    }

    pub(crate) fn calls_harness(&self) -> OsString {
        self.folder.path().join("judge_calls.py").into()
    }

    /// Node's counterpart of `sitecustomize.py` lies here too, since every program may read here.
    pub(crate) fn node_prompts(&self) -> OsString {
        self.folder.path().join("prompts.cjs").into()
    }

    pub(crate) fn explaining_harness(&self) -> OsString {
        self.folder.path().join("judge_explain.py").into()
    }
}

/// Whether the source names its own encoding, other than UTF-8. Python then decodes it itself.
pub(super) fn declares_encoding(source: &str) -> bool {
    let mut first_lines = source.lines().take(2);
    first_lines.any(|line| is_declaration(line) && !line.to_lowercase().contains("utf"))
}

/// Such as `# -*- coding: latin-1 -*-`.
fn is_declaration(line: &str) -> bool {
    line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
}

/// Turns the declaration into a plain comment, so that the line numbers stay.
pub(super) fn without_declaration(source: &str) -> String {
    source.replacen("coding", "coding was", 1)
}
