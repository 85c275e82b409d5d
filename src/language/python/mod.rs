//! What Python programs get beyond their recipe: quiet prompts, a fork server and clean tracebacks.

use std::{ffi::OsString, io, path::PathBuf, sync::Once};

use crate::process::Scratch;

/// Lists what a program uses, for the rules on code.
pub(crate) const PYTHON_READER: &str = include_str!("read_code.py");

/// The judge's own Python files, written where the interpreter can read them.
pub(crate) struct PythonSupport {
    folder: Scratch,
    /// Done when a failure is first explained.
    pub(crate) compiled: Once,
}

impl PythonSupport {
    pub(crate) fn new() -> io::Result<Self> {
        let folder = Scratch::new()?;
        folder.write("sitecustomize.py", include_bytes!("sitecustomize.py"))?;
        folder.write("fork_server.py", include_bytes!("fork_server.py"))?;
        folder.write("judge_calls.py", include_bytes!("judge_calls.py"))?;
        folder.write("judge_values.py", include_bytes!("judge_values.py"))?;
        folder.write("judge_explain.py", include_bytes!("judge_explain.py"))?;
        folder.write("judge_crashes.py", include_bytes!("judge_crashes.py"))?;
        folder.write("judge_trace.py", include_bytes!("judge_trace.py"))?;
        folder.write("judge_source.py", include_bytes!("judge_source.py"))?;
        folder.write("prompts.cjs", super::javascript::PROMPTS.as_bytes())?;
        folder.write("judge_pause.py", include_bytes!("judge_pause.py"))?;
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

    /// Whether sitecustomize.py says that the program ended while it only waited for Enter.
    pub(crate) fn tells_of_pause(&self, stderr: &str) -> bool {
        let file = self.folder.path().join("sitecustomize.py");
        stderr.contains(&format!("  File \"{}\", pause", file.display()))
    }

    pub(crate) fn explaining_harness(&self) -> OsString {
        self.folder.path().join("judge_explain.py").into()
    }

    /// Drops the traceback entries that lie in these files.
    pub(crate) fn hide_own_frames(&self, stderr: &str) -> String {
        let our_frame = format!("  File \"{}", self.folder.path().display());
        let mut shown = String::new();
        let mut is_hidden = false;
        for line in stderr.split_inclusive('\n') {
            // An entry's source lines follow it, indented further.
            let continues_entry = line.starts_with("    ");
            if !continues_entry {
                is_hidden = line.starts_with(&our_frame);
            }
            let is_ours_in_node = line.starts_with("    at ") && line.contains("prompts.cjs:");
            if !is_hidden && !is_ours_in_node {
                shown.push_str(line);
            }
        }
        shown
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
