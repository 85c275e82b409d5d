//! What the judge and a launcher say to each other.
//!
//! | From     | Message                                 | Descriptors                      |
//! |----------|-----------------------------------------|----------------------------------|
//! | judge    | the `Setup`, as JSON                    |                                  |
//! | launcher | `ready`                                 | the seccomp listener, if any     |
//! | judge    | `run` and arguments, separated by NUL   | standard input, output and error |
//! | launcher | `STATUS CPU_MICROSECONDS PEAK_KIB MORE` |                                  |
//!
//! The last two repeat for each case, and `fork_server.py` speaks them too. While MORE is 1,
//! processes are left and another reply follows.

use std::{
    ffi::{OsStr, OsString},
    io,
    os::{fd::OwnedFd, unix::ffi::OsStrExt},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::channel;
use crate::process::{Launch, Level};

/// The environment variable that turns the judge's binary into a launcher.
pub(super) const LAUNCHER_MARKER: &str = "JUDGE_INTERNAL_LAUNCHER";
/// The fault of a launcher that is refused a listener.
pub(super) const LISTENER_IS_TAKEN: &str = "another program has taken the seccomp listener";
pub(super) const READY: &[u8] = b"ready";
pub(super) const LONGEST_REQUEST: usize = 4096;
const LONGEST_REPLY: usize = 128;

#[derive(Deserialize, Serialize)]
pub(super) struct Setup {
    pub(super) launch: Launch,
    pub(super) scratch: OsString,
    pub(super) readable: Vec<OsString>,
    pub(super) level: Level,
}

/// Asks for one run, with these arguments after the command's own.
pub(super) fn request(arguments: &[&str]) -> String {
    [&["run"], arguments].concat().join("\0")
}

pub(super) fn arguments_of(request: &[u8]) -> impl Iterator<Item = &OsStr> {
    let words = request.split(|&byte| byte == 0);
    words.skip(1).map(OsStr::from_bytes)
}

/// How the program ended, and what the processes that have ended so far used.
#[derive(Default)]
pub(super) struct Reply {
    pub(super) wait_status: i32,
    pub(super) cpu_microseconds: u64,
    pub(super) peak_kib: u64,
    pub(super) has_processes_left: bool,
}

impl Reply {
    pub(super) fn send(&self, control: &OwnedFd) -> io::Result<()> {
        let more = u8::from(self.has_processes_left);
        let text = format!(
            "{} {} {} {more}",
            self.wait_status, self.cpu_microseconds, self.peak_kib
        );
        channel::send(control, text.as_bytes(), &[])
    }

    /// `None` if the launcher has gone, or makes no sense.
    pub(super) fn receive(control: &OwnedFd) -> Option<Self> {
        let mut buffer = [0; LONGEST_REPLY];
        let Ok(Some(message)) = channel::receive(control, &mut buffer) else {
            return None;
        };
        let numbers: Vec<u64> = String::from_utf8_lossy(message.bytes)
            .split(' ')
            .filter_map(|word| word.parse().ok())
            .collect();
        let [wait_status, cpu_microseconds, peak_kib, more] = numbers[..] else {
            return None;
        };
        Some(Self {
            wait_status: wait_status as i32,
            cpu_microseconds,
            peak_kib,
            has_processes_left: more != 0,
        })
    }

    pub(super) fn cpu(&self) -> Duration {
        Duration::from_micros(self.cpu_microseconds)
    }

    pub(super) fn peak_bytes(&self) -> u64 {
        self.peak_kib << 10
    }
}
