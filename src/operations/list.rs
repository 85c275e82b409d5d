//! Lists a course's exercises, also while they are being written.

use anyhow::Result;

use super::one_or_all;
use crate::course::{Course, Exercise, Fault};

pub(crate) struct Listed<'a> {
    pub(crate) exercises: Vec<&'a Exercise>,
    /// What they still lack, such as cases.
    pub(crate) unfinished: Option<String>,
}

/// Lists the named exercise, or else all of them.
pub(crate) fn list<'a>(course: &'a Course, only: Option<&str>) -> Result<Listed<'a>> {
    let only = only.map(|name| course.find(name)).transpose()?;
    let concerns = |fault: &Fault| only.is_none_or(|exercise| fault.spoils(exercise));
    let is_grave = |fault: &Fault| !fault.unfinished || course.exercises.is_empty();
    course.raise(|fault| concerns(fault) && is_grave(fault))?;
    Ok(Listed {
        exercises: one_or_all(course, only),
        unfinished: course.raise(concerns).err().map(|why| why.to_string()),
    })
}
