//! What can be wrong in a course's files.

use std::fmt;

use super::{Course, Exercise};

/// Something wrong in a course's files.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    /// The exercise that it spoils; `None` spoils them all.
    pub(crate) exercise: Option<String>,
    /// The path, what is wrong and the mend.
    pub(crate) message: String,
    /// Work that is not done yet, which the authoring commands exist to do.
    pub(crate) unfinished: bool,
}

impl Fault {
    pub(crate) fn spoils(&self, exercise: &Exercise) -> bool {
        self.exercise.as_ref().is_none_or(|id| *id == exercise.id)
    }
}

/// Why a course, or an exercise in it, cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum CourseError {
    #[error("{0}")]
    Broken(Faults),
}

/// The messages of one or more faults.
#[derive(Debug)]
pub(crate) struct Faults(pub(crate) Vec<String>);

impl Faults {
    /// Fails unless there are none.
    pub(super) fn raise(self) -> Result<(), CourseError> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(CourseError::Broken(self))
        }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.len() > 1 {
            write!(f, "the course has {} faults\n\n", self.0.len())?;
        }
        f.write_str(&self.0.join("\n\n"))
    }
}

impl Course {
    /// Fails with every fault that `matters`.
    pub(crate) fn raise(&self, matters: impl Fn(&Fault) -> bool) -> Result<(), CourseError> {
        let mut messages = Vec::new();
        for fault in &self.faults {
            if matters(fault) {
                messages.push(fault.message.clone());
            }
        }
        Faults(messages).raise()
    }

    /// The exercise, provided that no fault spoils it.
    pub(crate) fn sound<'a>(&self, exercise: &'a Exercise) -> Result<&'a Exercise, CourseError> {
        self.raise(|fault| fault.spoils(exercise))?;
        Ok(exercise)
    }
}
