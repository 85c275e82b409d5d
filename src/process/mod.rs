//! Runs and contains programs. It returns facts; turning those into a verdict happens elsewhere.
//!
//! All platform code and all `unsafe` code of the judge is in this module.
#![allow(unsafe_code)]

mod capture;
mod interrupt;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
mod probe;
mod scratch;

use std::{ffi::OsString, path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};

pub(crate) use interrupt::{catch_interrupts, interrupted};
#[cfg(target_os = "linux")]
pub(crate) use linux::{CAN_FORK_SERVE, Runner, sandbox_level};
#[cfg(not(target_os = "linux"))]
pub(crate) use portable::{CAN_FORK_SERVE, Runner, sandbox_level};
pub(crate) use probe::Probe;
pub(crate) use scratch::{Scratch, make_executable};

/// Caps on one run that no exercise can change.
pub(crate) const MOST_PROCESSES: usize = 32;
pub(crate) const MOST_THREADS: usize = 128;
pub(crate) const SCRATCH_BYTES: u64 = 64 << 20;
pub(crate) const SCRATCH_FILES: usize = 1000;

/// How much stack a program can count on, less a margin.
pub(crate) const STACK_KIB: u32 = if cfg!(windows) { 900 } else { 7800 };
/// What ends typed input.
pub(crate) const END_OF_INPUT_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};
/// Whether no file here can be called `aux.py` or `nul`.
pub(crate) const RESERVES_DEVICE_NAMES: bool = cfg!(windows);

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
    pub(crate) memory: u64,
    pub(crate) output: u64,
}

/// Computing and sleeping together. Waiting for a busy processor does not count.
pub(crate) fn wall_limit(cpu: Duration) -> Duration {
    cpu * 2 + Duration::from_secs(1)
}

/// What a sandboxed program may read beside the system's own programs and libraries.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Grants {
    pub(crate) readable: Vec<OsString>,
    /// Cut out of any readable folder that holds them.
    pub(crate) secret: Vec<OsString>,
}

/// What happened in one run.
#[derive(Debug, Default)]
pub(crate) struct Facts {
    pub(crate) ending: Ending,
    /// The limit that was passed, if any.
    pub(crate) exceeded: Option<Exceeded>,
    pub(crate) stdout: Vec<u8>,
    /// The start and the end, if it was long.
    pub(crate) stderr: Vec<u8>,
    pub(crate) cpu: Duration,
    pub(crate) memory: u64,
    pub(crate) refusals: Vec<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Exit(i32),
    Signal(i32),
}

#[cfg(unix)]
impl Ending {
    fn of_wait_status(status: i32) -> Self {
        if libc::WIFEXITED(status) {
            Self::Exit(libc::WEXITSTATUS(status))
        } else {
            Self::Signal(libc::WTERMSIG(status))
        }
    }
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exit(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exceeded {
    Cpu,
    Wall,
    Memory,
    Output,
    Scratch,
}

/// Something that the sandbox did not allow.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    Read(String),
    Change(String),
    Network,
    Signal,
    Processes,
    SystemCall(String),
}

impl Facts {
    pub(crate) fn succeeded(&self) -> bool {
        self.exceeded.is_none() && self.ending == Ending::Exit(0)
    }

    /// Holds the final figures against the limits, so that a verdict never depends on when a sample was taken.
    fn settle(&mut self, limits: &Limits) {
        if self.memory > limits.memory {
            self.exceeded = Some(Exceeded::Memory);
        } else if self.cpu > limits.cpu {
            self.exceeded = self.exceeded.or(Some(Exceeded::Cpu));
        }
    }
}

/// The same on every machine, so that no locale or time zone changes a verdict.
fn base_environment(scratch: &std::path::Path) -> Vec<(OsString, OsString)> {
    let locale = if cfg!(target_os = "macos") {
        "en_US.UTF-8"
    } else {
        "C.UTF-8"
    };
    let fixed = [
        ("LANG", locale),
        ("LC_ALL", locale),
        ("TZ", "UTC"),
        ("TERM", "dumb"),
        ("USER", "student"),
    ];
    let folders =
        ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"].map(|name| (name.into(), scratch.into()));
    // Programs do not start on Windows without the first few; linkers need the rest.
    let needed = [
        "SystemRoot",
        "SystemDrive",
        "ComSpec",
        "PATHEXT",
        "ProgramData",
        "ProgramFiles(x86)",
        "LIB",
        "INCLUDE",
    ];
    let needed = needed
        .into_iter()
        .filter(|_| cfg!(windows))
        .filter_map(|name| Some((name.into(), std::env::var_os(name)?)));
    fixed
        .into_iter()
        .map(|(name, value)| (name.into(), value.into()))
        .chain(folders)
        .chain(needed)
        .collect()
}

/// Where a program looks for the commands that it starts.
pub(crate) fn system_path() -> Vec<PathBuf> {
    ["/usr/local/bin", "/usr/bin", "/bin"]
        .map(PathBuf::from)
        .into()
}
