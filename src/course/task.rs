//! Whether a browser can judge an exercise, and what it needs for that.

use std::io;

use super::{Case, Exercise};
use crate::{
    messages::{Message, message},
    practice::Task,
    text::units::Size,
};

/// A page holds its cases whole, and a phone must be able to open it.
const MOST_BYTES: usize = 16 << 20;

/// Why a browser cannot judge an exercise.
#[derive(Debug)]
pub(crate) enum Obstacle {
    /// It stays with the teacher.
    Checker,
    Driver,
    NoVisibleCases,
    TooLarge,
    /// The words are for `judge check` to say: they name the teacher's folders.
    FaultyCase {
        name: String,
    },
}

impl Obstacle {
    /// For teachers and students alike.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Checker => message!("browser-no-checker"),
            Self::Driver => message!("browser-no-driver"),
            Self::NoVisibleCases => message!("export-no-cases"),
            Self::TooLarge => {
                let limit = Size(MOST_BYTES as u64).to_string();
                message!("browser-too-large", limit)
            }
            Self::FaultyCase { name } => message!("browser-faulty-case", name),
        }
    }
}

impl Exercise {
    /// The visible cases, for a program called `file_name`. The outer error is an unreadable file.
    pub(crate) fn task(&self, file_name: &str) -> io::Result<Result<Task, Obstacle>> {
        if let Some(obstacle) = self.obstacle() {
            return Ok(Err(obstacle));
        }
        let task = Task::new(self.scheme(), file_name)?;
        if task.bytes() > MOST_BYTES {
            return Ok(Err(Obstacle::TooLarge));
        }
        Ok(Ok(task))
    }

    fn obstacle(&self) -> Option<Obstacle> {
        if self.has_driver() {
            return Some(Obstacle::Driver);
        }
        if self.cases.iter().all(|case| case.settings.hidden) {
            return Some(Obstacle::NoVisibleCases);
        }
        for case in self.cases.iter().filter(|case| !case.settings.hidden) {
            if case.settings.checker.is_some() {
                return Some(Obstacle::Checker);
            }
            if !self.is_sound(case) {
                let name = case.name.clone();
                return Some(Obstacle::FaultyCase { name });
            }
        }
        None
    }

    /// A browser has no solver or description, and so could not tell whose fault a failure is.
    fn is_sound(&self, case: &Case) -> bool {
        let Ok(given) = case.given() else {
            return false;
        };
        case.answer(&given.input).is_ok() && self.validate(&given.input, &case.settings).is_ok()
    }
}
