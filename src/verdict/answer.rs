//! All that a case expects of a run.

use std::{fmt::Write, ops::Deref};

use crate::{calls::Transcript, text::clean};

/// It reads as its `output`, which is all that most cases have.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answer {
    /// The text of expected.txt.
    pub(crate) output: String,
    /// What that text says, in a case that calls functions and has no checker.
    pub(crate) transcript: Option<Transcript>,
    pub(crate) exit_status: i32,
    /// `None` if anything may be written there.
    pub(crate) stderr: Option<String>,
    pub(crate) files: Vec<ExpectedFile>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExpectedFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl ExpectedFile {
    /// As a teacher's editor may have saved it. `None` if it is not text.
    pub(crate) fn text(&self) -> Option<String> {
        clean(&self.bytes).ok().filter(|text| !text.contains('\0'))
    }
}

impl Answer {
    /// All its parts in one text, for a teacher to read.
    pub(crate) fn in_full(&self) -> String {
        let mut text = self.output.clone();
        let mut add = |heading: &str, part: &str| {
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            _ = write!(text, "«{heading}»\n{part}");
        };
        if let Some(stderr) = &self.stderr {
            add("standard error", stderr);
        }
        for file in &self.files {
            add(&file.name, &String::from_utf8_lossy(&file.bytes));
        }
        if self.exit_status != 0 {
            add(&format!("exit status {}", self.exit_status), "");
        }
        text
    }
}

impl From<String> for Answer {
    fn from(output: String) -> Self {
        Self {
            output,
            ..Self::default()
        }
    }
}

impl Deref for Answer {
    type Target = str;

    fn deref(&self) -> &str {
        &self.output
    }
}
