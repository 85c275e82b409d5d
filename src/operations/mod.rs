//! Whole jobs, for any front end. Each takes a [`Job`] and plain options, and returns a value.
//! None of them prints or reads the terminal.

pub(crate) mod add;
pub(crate) mod answers;
pub(crate) mod bless;
pub(crate) mod cases;
pub(crate) mod check;
pub(crate) mod doctor;
pub(crate) mod edit;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod hunt;
mod job;
pub(crate) mod list;
pub(crate) mod run;
pub(crate) mod show;
pub(crate) mod solve;
pub(crate) mod start;
pub(crate) mod subject;
#[cfg(test)]
mod tests;

pub(crate) use job::{Event, Job};

use crate::course::{Course, Exercise};

/// An exercise to work on: it may lack cases or answers, but has no other fault.
fn exercise_in_progress<'a>(course: &'a Course, name: &str) -> anyhow::Result<&'a Exercise> {
    let exercise = course.find(name)?;
    course.raise(|fault| fault.spoils(exercise) && !fault.unfinished)?;
    Ok(exercise)
}

/// The exercise that was asked for, or else all of them.
fn one_or_all<'a>(course: &'a Course, only: Option<&'a Exercise>) -> Vec<&'a Exercise> {
    match only {
        Some(exercise) => vec![exercise],
        None => course.exercises.iter().collect(),
    }
}
