//! Starts and ends a launcher, from the judge's side. `watch` runs the cases on it.

use std::{
    io::{self, Read},
    os::{fd::OwnedFd, unix::net::UnixStream},
    path::PathBuf,
    process::{Child, Command},
    sync::OnceLock,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process_group};

use super::{
    channel, files,
    gate::Gate,
    protocol::{LAUNCHER_MARKER, Setup},
    quotas::process_shortage,
    tree,
};
use crate::{
    messages::message,
    process::{Grants, Launch, Limits, Scratch},
};

/// How many bytes of a launcher's last words are shown.
const LONGEST_FAULT: u64 = 4096;

pub(crate) struct Runner {
    launcher: Child,
    pub(super) control: OwnedFd,
    /// The launcher's standard error.
    faults: UnixStream,
    /// When this closes, the kernel kills the launcher and all that it started.
    _lifeline: UnixStream,
    /// `None` without a sandbox.
    pub(super) gate: Option<Gate>,
    pub(super) limits: Limits,
    pub(super) scratch: Scratch,
}

impl Runner {
    pub(crate) fn start(launch: &Launch) -> io::Result<Self> {
        let scratch = Scratch::new()?;
        let (control, their_control) = channel::pair()?;
        // Sockets, because a program could reopen the launcher's pipes through /proc.
        let (faults, their_faults) = UnixStream::pair()?;
        let (lifeline, their_lifeline) = UnixStream::pair()?;
        let readable = match &launch.sandbox {
            Some(grants) => files::readable(grants),
            None => Vec::new(),
        };
        let setup = Setup {
            launch: launch.clone(),
            scratch: scratch.path().into(),
            readable: readable.iter().map(Into::into).collect(),
            landlock_abi: files::landlock_abi(),
        };
        let launcher = Command::new("/proc/self/exe")
            .env(LAUNCHER_MARKER, "1")
            .stdin(their_control)
            .stdout(OwnedFd::from(their_lifeline))
            .stderr(OwnedFd::from(their_faults))
            .spawn()
            .map_err(name_process_shortage)?;
        let mut runner = Self {
            launcher,
            control,
            faults,
            _lifeline: lifeline,
            gate: None,
            limits: launch.limits,
            scratch,
        };
        runner.set_up(&setup, readable)?;
        Ok(runner)
    }

    /// Sends the setup, and waits until the launcher is ready.
    fn set_up(&mut self, setup: &Setup, readable: Vec<PathBuf>) -> io::Result<()> {
        if channel::send_long(&self.control, &serde_json::to_vec(setup)?).is_err() {
            return Err(self.fault());
        }
        let mut buffer = [0; 8];
        let Ok(Some(mut ready)) = channel::receive(&self.control, &mut buffer) else {
            return Err(self.fault());
        };
        if setup.launch.sandbox.is_some() {
            let Some(listener) = ready.descriptors.pop() else {
                return Err(self.fault());
            };
            let gate = Gate::new(listener, self.pid(), readable, self.scratch.path());
            self.gate = Some(gate);
        }
        Ok(())
    }

    /// The program's working folder. The caller fills and clears it.
    pub(crate) fn scratch(&self) -> &Scratch {
        &self.scratch
    }

    /// The launcher's process id.
    pub(super) fn pid(&self) -> i32 {
        self.launcher.id() as i32
    }

    /// Whether the current run may have made a file. Only a sandbox can tell.
    pub(super) fn saw_writing(&self) -> bool {
        self.gate.as_ref().is_some_and(Gate::saw_writing)
    }

    /// Ends the launcher, and says what went wrong with it.
    pub(super) fn fault(&mut self) -> io::Error {
        self.kill();
        let mut said = Vec::new();
        if self.faults.set_nonblocking(true).is_ok() {
            let _ = (&self.faults).take(LONGEST_FAULT).read_to_end(&mut said);
        }
        let said = match String::from_utf8_lossy(&said).trim() {
            "" => "the process that starts the program was ended".to_owned(),
            said => said.to_owned(),
        };
        match process_shortage() {
            Some(shortage) => io::Error::other(message!("shortage-and-words", shortage, said)),
            None => io::Error::other(said),
        }
    }

    fn kill(&mut self) {
        tree::kill(self.pid());
        if let Some(group) = Pid::from_raw(self.pid()) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        let _ = self.launcher.kill();
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.kill();
        let _ = self.launcher.wait();
    }
}

fn name_process_shortage(error: io::Error) -> io::Error {
    match process_shortage() {
        Some(shortage) if error.kind() == io::ErrorKind::WouldBlock => {
            io::Error::new(error.kind(), shortage)
        }
        _ => error,
    }
}

/// The Landlock ABI in use, or why there is no sandbox.
pub(crate) fn sandbox_level() -> Result<u32, String> {
    static LEVEL: OnceLock<Result<u32, String>> = OnceLock::new();
    LEVEL.get_or_init(try_sandbox).clone()
}

/// Proves that the sandbox works by setting one up, with no program in it.
fn try_sandbox() -> Result<u32, String> {
    if files::landlock_abi() == 0 {
        return Err("this kernel does not offer Landlock".to_owned());
    }
    let launch = Launch {
        command: Vec::new(),
        env: Vec::new(),
        forks_itself: false,
        limits: Limits {
            cpu: Duration::ZERO,
            memory: 0,
            output: 0,
        },
        sandbox: Some(Grants::default()),
    };
    match Runner::start(&launch) {
        // A shortage may pass, and programs must not then run without a sandbox.
        Err(error) if !is_shortage(&error) => Err(error.to_string()),
        _ => Ok(files::landlock_abi()),
    }
}

fn is_shortage(error: &io::Error) -> bool {
    use io::ErrorKind::{OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    matches!(
        error.kind(),
        StorageFull | QuotaExceeded | WouldBlock | OutOfMemory
    )
}
