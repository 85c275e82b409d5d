//! The path of a file as a zip or a folder gives it, which cannot be trusted.

use unicode_normalization::UnicodeNormalization;

use crate::{
    language::extension,
    text::{excerpt, is_junk},
};

/// Looking for students and exercises in a path takes time by the square of its length.
pub(super) const PATH_BYTES: usize = 1024;

/// Cut to length, with `/` between its steps and with composed accents.
pub(super) struct EntryName(String);

impl EntryName {
    pub(super) fn new(written: &str) -> Self {
        let short = excerpt(written, PATH_BYTES);
        Self(short.replace('\\', "/").nfc().collect())
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    fn steps(&self) -> Vec<&str> {
        let steps = self.0.split('/');
        steps.filter(|step| !["", "."].contains(step)).collect()
    }

    fn is_absolute(&self) -> bool {
        let has_drive = self.0.as_bytes().get(1..3) == Some(b":/");
        self.0.starts_with('/') || has_drive
    }

    pub(super) fn leads_outside(&self) -> bool {
        self.is_absolute() || self.steps().contains(&"..")
    }

    /// Whether it can be left out without a word.
    pub(super) fn is_ignored(&self) -> bool {
        let steps = self.steps();
        !self.leads_outside() && (steps.is_empty() || lies_in_clutter(&steps))
    }

    /// The parts of the innermost folder on its path that no tool made.
    pub(super) fn folder_below(&self, folders: &[String]) -> Vec<String> {
        let mut steps = self.steps();
        if !self.0.ends_with('/') {
            steps.pop();
        }
        let mut parts = folders.to_vec();
        let made_by_hand = steps.iter().take_while(|step| !lies_in_clutter(&[step]));
        parts.extend(made_by_hand.map(ToString::to_string));
        parts
    }

    /// The parts of its path in the download. A path that leads outside tells whose it is only up
    /// to that point, and has no parts at all if that leaves nothing.
    pub(super) fn parts_below(&self, folders: &[String]) -> Vec<String> {
        let steps = self.steps();
        let mut parts = folders.to_vec();
        if !self.is_absolute() {
            let trusted = steps.iter().take_while(|&&step| step != "..");
            parts.extend(trusted.map(ToString::to_string));
        }
        if self.leads_outside() && !parts.is_empty() {
            parts.extend(steps.last().map(ToString::to_string));
        }
        parts
    }
}

/// Whether a path is, or leads through, something that a tool made.
pub(super) fn lies_in_clutter(steps: &[&str]) -> bool {
    for (index, step) in steps.iter().enumerate() {
        let is_clutter = is_junk(step) || ["site-packages", "CMakeFiles"].contains(step);
        if is_clutter && !is_program_in_venv(&steps[index..]) {
            return true;
        }
    }
    false
}

/// Beginners save programs at the top of a virtual environment, where Python itself puts none.
fn is_program_in_venv(steps: &[&str]) -> bool {
    matches!(steps, ["venv" | ".venv", name] if extension(name) == "py")
}
