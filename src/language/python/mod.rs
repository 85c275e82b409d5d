//! What Python programs get beyond their recipe: quiet prompts, a fork server and clean tracebacks.

use std::{ffi::OsString, io, path::PathBuf};

use crate::process::Scratch;

/// The judge's own Python files, written where the interpreter can read them.
pub(crate) struct PythonSupport(Scratch);

impl PythonSupport {
    pub(crate) fn new() -> io::Result<Self> {
        let folder = Scratch::new()?;
        folder.write("sitecustomize.py", include_bytes!("sitecustomize.py"))?;
        folder.write("fork_server.py", include_bytes!("fork_server.py"))?;
        Ok(Self(folder))
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.0.path().to_owned()
    }

    pub(crate) fn fork_server(&self) -> OsString {
        self.0.path().join("fork_server.py").into()
    }

    /// Drops the traceback entries that lie in these files.
    pub(crate) fn hide_own_frames(&self, stderr: &str) -> String {
        let ours = format!("  File \"{}", self.0.path().display());
        let mut in_our_frame = false;
        let is_theirs = |line: &&str| {
            in_our_frame = line.starts_with(&ours) || in_our_frame && line.starts_with("    ");
            !in_our_frame
        };
        stderr.split_inclusive('\n').filter(is_theirs).collect()
    }
}

/// Whether the source names its own encoding, other than UTF-8. Python then decodes it itself.
pub(super) fn declares_encoding(source: &str) -> bool {
    let declares = |line: &str| {
        line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    source
        .lines()
        .take(2)
        .any(|line| declares(line) && !line.to_lowercase().contains("utf"))
}
