//! What went into a copy, and what did not.

use crate::messages::Message;

#[derive(Default)]
pub(crate) struct Summary {
    /// By their id.
    pub(crate) exercises: Vec<String>,
    pub(crate) cases: usize,
    pub(crate) hidden_cases: usize,
    pub(crate) solutions: usize,
    /// The paths from the course of all else in the exercises' folders, such as a generator.
    pub(crate) other_files: Vec<String>,
    /// Exercises with visible cases that the copy lacks.
    pub(crate) incomplete: Vec<Unavailable>,
    pub(crate) not_in_browser: Vec<Unavailable>,
    pub(crate) works_offline: bool,
}

/// Something that an exercise cannot offer to students.
pub(crate) struct Unavailable {
    pub(crate) exercise: String,
    pub(crate) reason: Message,
}
