//! What every operation is given: how to run programs, and whom to tell how it goes.

use std::path::Path;

use anyhow::{Result, anyhow};

use crate::{
    course::{Course, Exercise},
    judging::{Judge, Options, Progress},
    process::sandbox_level,
};

/// Something that a front end may want to show while a job runs.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Programs are about to run with limits only, though nobody asked for that.
    NoSandbox {
        reason: String,
    },
    /// Programs are about to run in a sandbox that lets them signal other processes.
    OpenSignals,
    /// A stretch of work begins. A job may have several, one after another.
    Started {
        steps: usize,
    },
    /// This many more steps are done. Any thread may send it.
    Advanced {
        steps: usize,
    },
    Finished,
    /// Another job is writing the same results, and this one goes on after it.
    Waiting,
    /// A hunt begins, which has a time and no number of steps.
    Hunting,
    /// The reference gave no answer for some inputs: it refuses them, or has a fault of its own.
    InputsLeftOut {
        count: usize,
        first_reason: String,
    },
    /// The cases that are being made would grade a class badly.
    WeakCases {
        warning: String,
    },
}

/// One run of one operation. The cancellation in its options stops this job and no other.
pub(crate) struct Job {
    options: Options,
    listener: Box<dyn Fn(Event) + Send + Sync>,
}

impl Job {
    pub(crate) fn new(options: Options, listener: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self {
            options,
            listener: Box::new(listener),
        }
    }

    pub(crate) fn tell(&self, event: Event) {
        (self.listener)(event);
    }

    /// Fails if the job is cancelled, for a caller that goes on after other errors.
    pub(crate) fn check_cancellation(&self) -> Result<()> {
        Ok(self.options.cancellation.check()?)
    }

    /// Why there is no sandbox, unless there is one or it was declined.
    pub(crate) fn missing_sandbox(&self) -> Option<String> {
        if self.options.no_sandbox {
            return None;
        }
        sandbox_level().err()
    }

    /// A judge that keeps programs out of the course and out of `secret`.
    pub(crate) fn judge(&self, course: &Course, secret: &[&Path]) -> Result<Judge> {
        if let Some(reason) = self.missing_sandbox() {
            self.tell(Event::NoSandbox { reason });
        }
        if self.options.leaves_signals_open() {
            self.tell(Event::OpenSignals);
        }
        self.quiet_judge(course, secret)
    }

    /// Like [`Self::judge`], for a job that deals with a missing sandbox itself.
    pub(crate) fn quiet_judge(&self, course: &Course, secret: &[&Path]) -> Result<Judge> {
        let mut options = self.options.clone();
        options.secret.extend(secret.iter().map(Into::into));
        Judge::with_options(course, options).map_err(|fault| anyhow!(fault))
    }

    /// A judge that runs only the reference. A built-in solver needs no sandbox.
    pub(super) fn judge_of_reference(&self, course: &Course, exercise: &Exercise) -> Result<Judge> {
        if exercise.solver.is_some() {
            self.quiet_judge(course, &[])
        } else {
            self.judge(course, &[])
        }
    }

    /// Runs one stretch of work. What a cancelled stretch made is incomplete, so it is dropped.
    pub(crate) fn in_steps<T>(&self, steps: usize, work: impl FnOnce(Progress) -> T) -> Result<T> {
        self.tell(Event::Started { steps });
        let made = work(&|steps| self.tell(Event::Advanced { steps }));
        self.tell(Event::Finished);
        self.check_cancellation()?;
        Ok(made)
    }
}
