//! A sandbox without a seccomp listener, and so without a gate.
//!
//! The gate does some things for a program that a filter cannot. A run that may have failed for
//! want of those proves nothing about the program.

use std::{fs, path::Path};

use super::{files::ABI_WITH_MOVES, protocol::Setup, tree};
use crate::{
    messages::{Message, message},
    verdict::{Ending, Facts, MOST_PROCESSES, MOST_THREADS},
};

/// A shell reports a command that a signal ended as this, plus the signal.
const SIGNALLED: i32 = 128;
/// What Python says when `multiprocessing` gets no semaphore or shared value.
const SIGNS_OF_SHARING: [&str; 2] = ["SemLock", "/dev/shm/"];
const SIGN_OF_A_MOVE: &str = "cross-device link";

pub(super) struct Gateless {
    landlock_abi: u32,
    opens_semaphores: bool,
}

impl Gateless {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            landlock_abi: setup.level.landlock_abi,
            opens_semaphores: built_program(setup).is_some_and(|it| names_sem_open(&it)),
        }
    }

    /// Says so if this run may have needed the gate.
    pub(super) fn shortage(&self, facts: &Facts) -> Option<Message> {
        let stderr = String::from_utf8_lossy(&facts.stderr);
        if self.landlock_abi < ABI_WITH_MOVES && stderr.contains(SIGN_OF_A_MOVE) {
            return Some(message!("short-of-moves"));
        }
        let was_ended_by_filter = facts.ending == Ending::Signal(libc::SIGSYS)
            || facts.ending == Ending::Exit(SIGNALLED + libc::SIGSYS);
        let shares = SIGNS_OF_SHARING.iter().any(|sign| stderr.contains(sign));
        (was_ended_by_filter || shares || self.opens_semaphores).then(no_listener)
    }
}

pub(super) fn no_listener() -> Message {
    message!("short-of-listener")
}

/// Whether a launcher's program has more processes or threads than the gate would have let it.
pub(super) fn is_crowded(launcher: i32) -> bool {
    let alive = tree::first_descendants(launcher, MOST_PROCESSES);
    let threads: usize = alive.iter().map(|process| process.thread_count).sum();
    alive.len() > MOST_PROCESSES || threads > MOST_THREADS
}

/// The executable, if the judge built it: its folder then lies beside the scratch folder.
fn built_program(setup: &Setup) -> Option<Vec<u8>> {
    let program = Path::new(setup.launch.command.first()?);
    if program.parent()?.parent() != Path::new(&setup.scratch).parent() {
        return None;
    }
    fs::read(program).ok()
}

fn names_sem_open(executable: &[u8]) -> bool {
    const SYMBOL: &[u8] = b"sem_open\0";
    executable
        .windows(SYMBOL.len())
        .any(|bytes| bytes == SYMBOL)
}
