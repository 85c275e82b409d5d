//! Decides the system calls that the filter hands to the judge.
//!
//! A path read from a program's memory can change before the kernel uses it. So no path ever
//! permits anything here: Landlock decides, and the gate only learns what to tell the student.
//!
//! A program chooses those paths, and so how long they take to resolve. The gate therefore has a
//! thread of its own, for which the thread that enforces limits never waits.

mod caller;
mod file_calls;
mod keeper;
mod listener;
mod refusals;

use std::{
    io,
    os::{
        fd::{AsFd, OwnedFd},
        unix::net::UnixStream,
    },
    sync::{Arc, atomic::Ordering::SeqCst},
    thread,
};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use self::{keeper::Keeper, listener::Listener};
use super::protocol::Setup;
use crate::{messages::Message, verdict::Refusal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Running,
    /// The program has ended or must end, so it may start nothing new.
    Closing,
}

pub(super) struct Gate {
    keeper: Arc<Keeper>,
    /// When this closes, the thread ends.
    _stop: UnixStream,
}

/// How far the gate had got with its answers at some moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Moment(u64);

impl Gate {
    pub(super) fn start(listener: OwnedFd, launcher: i32, setup: &Setup) -> io::Result<Self> {
        let keeper = Arc::new(Keeper {
            listener: Listener::new(listener),
            launcher,
            landlock_abi: setup.level.landlock_abi,
            readable: setup.readable.iter().map(Into::into).collect(),
            scratch: setup.scratch.clone().into(),
            is_closing: false.into(),
            steps: 0.into(),
            run: Default::default(),
        });
        let (stop, their_stop) = UnixStream::pair()?;
        let theirs = Arc::clone(&keeper);
        thread::Builder::new().spawn(move || theirs.serve(&their_stop))?;
        Ok(Self {
            keeper,
            _stop: stop,
        })
    }

    pub(super) fn enter(&self, stage: Stage) {
        let is_closing = stage == Stage::Closing;
        self.keeper.is_closing.store(is_closing, SeqCst);
    }

    pub(super) fn now(&self) -> Moment {
        Moment(self.keeper.steps.load(SeqCst))
    }

    /// Whether a call has waited for its answer at any time since then.
    pub(super) fn was_awaited_since(&self, then: Moment) -> bool {
        let was_answering = then.0 % 2 == 1;
        was_answering || self.has_unread_call() || self.now() != then
    }

    fn has_unread_call(&self) -> bool {
        let listener = self.keeper.listener.as_fd();
        let mut watched = [PollFd::from_borrowed_fd(listener, PollFlags::IN)];
        poll(&mut watched, Some(&Timespec::default())).is_ok_and(|ready| ready > 0)
    }

    /// Whether this run may have made a file.
    pub(super) fn saw_writing(&self) -> bool {
        self.keeper.run().wrote
    }

    /// Whether this run asked the kernel for another process or thread.
    pub(super) fn saw_starting(&self) -> bool {
        self.keeper.run().started_a_task
    }

    /// What this run did that only a newer kernel can allow.
    pub(super) fn shortage(&self) -> Option<Message> {
        self.keeper.run().shortage.clone()
    }

    /// Ends the run, and returns what the student should know was refused.
    pub(super) fn finish(&self, stderr: &[u8]) -> Vec<Refusal> {
        let run = std::mem::take(&mut *self.keeper.run());
        run.refusals.worth_telling(stderr)
    }
}
