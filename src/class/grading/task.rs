//! One program to judge, and what may stand in its way.

use super::results::exercise_fingerprint;
use crate::{
    class::record::StoredProgram,
    course::{Course, Exercise},
    judging::{Fingerprint, Judge, Program},
    messages::{Lang, Message, message},
    verdict::{ProgramResult, Verdict},
};

/// A column's exercise, as far as today's course has it.
pub(in crate::class) struct ExerciseToday<'a> {
    pub(in crate::class) id: String,
    pub(in crate::class) in_course: Option<&'a Exercise>,
    /// Or why nothing can be judged on it.
    pub(super) fingerprint: Result<Fingerprint, Obstacle>,
}

/// Why a program cannot be judged today.
#[derive(Clone)]
pub(super) enum Obstacle {
    NotInCourse,
    ProgramGone,
    /// Of the course or the machine.
    Fault(Message),
}

/// One program on one exercise.
pub(super) struct Task {
    pub(super) column: usize,
    /// `None` for the reference.
    pub(super) stored: Option<StoredProgram>,
    pub(super) program: Option<Program>,
    /// `None` if the result is not to be stored.
    pub(super) fingerprint: Option<String>,
    pub(super) state: State,
}

pub(super) enum State {
    Stale,
    Unchanged(ProgramResult),
    Fresh(ProgramResult),
    Blocked(Obstacle),
}

impl<'a> ExerciseToday<'a> {
    pub(super) fn of(id: &str, judge: &Judge, course: &'a Course) -> Self {
        let in_course = course.exercises.iter().find(|exercise| exercise.id == id);
        let fault = |why: &dyn ToString| Obstacle::Fault(Message::verbatim(why.to_string()));
        let fingerprint = match in_course {
            Some(exercise) => match course.sound(exercise) {
                Ok(_) => exercise_fingerprint(judge, exercise).map_err(|why| fault(&why)),
                Err(why) => Err(fault(&why)),
            },
            // A broken file may be why it is not found.
            None => match course.raise(|it| it.exercise.as_deref().is_none_or(|of| of == id)) {
                Ok(()) => Err(Obstacle::NotInCourse),
                Err(why) => Err(fault(&why)),
            },
        };
        Self {
            id: id.to_owned(),
            in_course,
            fingerprint,
        }
    }
}

impl Task {
    pub(super) fn good_result(&self) -> Option<&ProgramResult> {
        match &self.state {
            State::Unchanged(result) | State::Fresh(result)
                if result.verdict != Verdict::JudgeError =>
            {
                Some(result)
            }
            _ => None,
        }
    }

    /// Why there is no good result.
    pub(super) fn obstacle(&self) -> Obstacle {
        match &self.state {
            State::Blocked(obstacle) => obstacle.clone(),
            State::Unchanged(result) | State::Fresh(result) => {
                let in_english =
                    || Message::verbatim(result.fault(Lang::ENGLISH).unwrap_or_default());
                Obstacle::Fault(result.reason.clone().unwrap_or_else(in_english))
            }
            State::Stale => Obstacle::ProgramGone,
        }
    }
}

impl Obstacle {
    pub(super) fn reason(&self) -> Message {
        match self {
            Self::NotInCourse => message!("kept-not-in-course"),
            Self::ProgramGone => message!("kept-program-gone"),
            Self::Fault(fault) => fault.clone(),
        }
    }
}
