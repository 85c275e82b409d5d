//! Runs and contains programs. It returns facts; turning those into a verdict happens elsewhere.
//!
//! All platform code and all `unsafe` code of the judge is in this module.
#![allow(unsafe_code)]

mod capture;
mod environment;
mod free_space;
mod level;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
mod probe;
mod scratch;
mod scratch_usage;

use std::{
    ffi::{OsStr, OsString},
    io,
    time::Duration,
};

pub(crate) use environment::system_path;
pub(crate) use free_space::name_full_disk;
pub(crate) use level::Level;
#[cfg(target_os = "linux")]
pub(crate) use linux::{CAN_FORK_SERVE, Runner, process_shortage, sandbox_level};
#[cfg(not(target_os = "linux"))]
pub(crate) use portable::{CAN_FORK_SERVE, Runner, process_shortage, sandbox_level};
pub(crate) use probe::Probe;
pub(crate) use scratch::{Scratch, make_executable};
use serde::{Deserialize, Serialize};

use crate::verdict::{Exceeded, Facts};

/// How much stack a program can count on, less a margin.
pub(crate) const STACK_KIB: u32 = if cfg!(windows) { 900 } else { 7800 };
/// The keys that end typed input.
pub(crate) const END_OF_INPUT_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};
/// Whether names such as `aux.py` and `nul` are forbidden for files.
pub(crate) const RESERVES_DEVICE_NAMES: bool = cfg!(windows);

/// How often a running program is measured.
const SAMPLE_EVERY: Duration = Duration::from_millis(10);
/// However busy the machine, a run ends after this many wall limits.
const PATIENCE: u32 = 30;

/// How to start a program, any number of times.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Launch {
    pub(crate) command: Vec<OsString>,
    /// On top of a minimal environment.
    pub(crate) env: Vec<(OsString, OsString)>,
    /// The command is itself a fork server, started once.
    pub(crate) forks_itself: bool,
    pub(crate) limits: Limits,
    /// `None` runs without a sandbox.
    pub(crate) sandbox: Option<Grants>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Limits {
    pub(crate) cpu: Duration,
    /// In bytes, as is `output`.
    pub(crate) memory: u64,
    pub(crate) output: u64,
}

/// What a sandboxed program may read beside the system's own programs and libraries.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Grants {
    pub(crate) readable: Vec<OsString>,
    /// Cut out of any readable folder that holds them.
    pub(crate) secret: Vec<OsString>,
}

#[cfg(unix)]
impl crate::verdict::Ending {
    fn of_wait_status(status: i32) -> Self {
        if libc::WIFEXITED(status) {
            Self::Exit(libc::WEXITSTATUS(status))
        } else {
            Self::Signal(libc::WTERMSIG(status))
        }
    }
}

impl Facts {
    /// Keeps the highest figure, since a sample can miss processes that have ended.
    #[cfg(unix)]
    fn record_cpu(&mut self, cpu: Duration) {
        self.cpu = self.cpu.max(cpu);
    }

    fn record_memory(&mut self, bytes: u64) {
        self.memory = self.memory.max(bytes);
    }

    /// Holds the figures against the limits. This is done once more after the run, so that a
    /// verdict never depends on when a sample was taken.
    fn settle(&mut self, limits: &Limits) {
        if self.memory > limits.memory {
            self.exceeded = Some(Exceeded::Memory);
        } else if self.cpu > limits.cpu {
            self.exceeded.get_or_insert(Exceeded::Cpu);
        }
    }
}

/// The error of a run that was cut short and so proves nothing.
fn abandoned() -> io::Error {
    io::Error::new(io::ErrorKind::Interrupted, "interrupted")
}

fn cannot_start(program: &OsStr, error: &io::Error) -> io::Error {
    io::Error::other(format!("cannot start {}: {error}", program.display()))
}
