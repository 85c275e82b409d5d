//! Runs and contains programs. It returns facts; turning those into a verdict happens elsewhere.
//!
//! All platform code and all `unsafe` code of the judge is in this module.
#![allow(unsafe_code)]

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
mod probe;
mod scratch;

use std::{ffi::OsString, path::PathBuf, time::Duration};

#[cfg(target_os = "linux")]
pub(crate) use linux::CAN_FORK_SERVE;
#[cfg(target_os = "linux")]
pub(crate) use linux::Runner;
#[cfg(target_os = "linux")]
pub(crate) use linux::sandbox_level;
#[cfg(not(target_os = "linux"))]
pub(crate) use portable::CAN_FORK_SERVE;
#[cfg(not(target_os = "linux"))]
pub(crate) use portable::Runner;
#[cfg(not(target_os = "linux"))]
pub(crate) use portable::sandbox_level;
pub(crate) use probe::Probe;
pub(crate) use scratch::{Scratch, make_executable};
use serde::{Deserialize, Serialize};

use crate::verdict::{Exceeded, Facts};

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

/// The error of a run that was cut short and so proves nothing.
fn abandoned() -> std::io::Error {
    std::io::Error::new(std::io::ErrorKind::Interrupted, "interrupted")
}
