//! Starts and ends a launcher, from the judge's side. `watch` runs the cases on it.

use std::{
    io::{self, Read},
    os::{fd::OwnedFd, unix::net::UnixStream},
    process::{Child, Command},
    sync::OnceLock,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::{
    channel, files,
    gate::Gate,
    gateless::Gateless,
    protocol::{LAUNCHER_MARKER, LISTENER_IS_TAKEN, Setup},
    quotas::process_shortage,
    tree,
};
use crate::{
    messages::{Message, message},
    process::{Grants, Launch, Level, Limits, Scratch},
    verdict::Facts,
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
    pub(super) guard: Guard,
    pub(super) limits: Limits,
    pub(super) scratch: Scratch,
}

/// What stands between a program and the machine.
pub(super) enum Guard {
    LimitsOnly,
    Gate(Gate),
    Gateless(Gateless),
}

impl Guard {
    /// What this run may have needed, and a whole sandbox would have allowed.
    pub(super) fn shortage(&self, facts: &Facts) -> Option<Message> {
        match self {
            Self::LimitsOnly => None,
            Self::Gate(gate) => gate.shortage(),
            Self::Gateless(gateless) => gateless.shortage(facts),
        }
    }
}

impl Runner {
    pub(crate) fn start(launch: &Launch) -> io::Result<Self> {
        let level = match launch.sandbox {
            Some(_) => sandbox_level().map_err(io::Error::other)?,
            None => Level::default(),
        };
        Self::start_at(level, launch, Scratch::new()?)
    }

    fn start_at(level: Level, launch: &Launch, scratch: Scratch) -> io::Result<Self> {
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
            level,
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
            guard: Guard::LimitsOnly,
            limits: launch.limits,
            scratch,
        };
        runner.set_up(&setup)?;
        Ok(runner)
    }

    /// Sends the setup, and waits until the launcher is ready.
    fn set_up(&mut self, setup: &Setup) -> io::Result<()> {
        if channel::send_long(&self.control, &serde_json::to_vec(setup)?).is_err() {
            return Err(self.fault());
        }
        let mut buffer = [0; 8];
        let Ok(Some(mut ready)) = channel::receive(&self.control, &mut buffer) else {
            return Err(self.fault());
        };
        if setup.level.has_listener {
            let Some(listener) = ready.descriptors.pop() else {
                return Err(self.fault());
            };
            let gate = Gate::start(listener, self.pid(), setup).map_err(name_process_shortage)?;
            self.guard = Guard::Gate(gate);
        } else if setup.launch.sandbox.is_some() {
            self.guard = Guard::Gateless(Gateless::new(setup));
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

    pub(super) fn gate(&self) -> Option<&Gate> {
        match &self.guard {
            Guard::Gate(gate) => Some(gate),
            Guard::LimitsOnly | Guard::Gateless(_) => None,
        }
    }

    pub(super) fn is_gateless(&self) -> bool {
        matches!(self.guard, Guard::Gateless(_))
    }

    /// Whether the current run is in a sandbox, and may have made a file.
    pub(super) fn saw_writing(&self) -> bool {
        self.is_gateless() || self.gate().is_some_and(Gate::saw_writing)
    }

    /// Kills the program's processes, and leaves the launcher.
    pub(super) fn kill_program(&self) {
        match Pid::from_raw(self.pid()) {
            // No gate keeps them from forking faster than they are killed, so all stop first.
            Some(launcher) if self.is_gateless() => {
                let _ = kill_process_group(launcher, Signal::STOP);
                tree::kill(self.pid());
                let _ = kill_process(launcher, Signal::CONT);
            }
            _ => tree::kill(self.pid()),
        }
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
        self.kill_program();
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

/// The sandbox in use, or why there is none.
pub(crate) fn sandbox_level() -> Result<Level, String> {
    static LEVEL: OnceLock<Result<Level, String>> = OnceLock::new();
    LEVEL.get_or_init(try_sandbox).clone()
}

/// The most that works here.
fn try_sandbox() -> Result<Level, String> {
    let mut level = Level {
        landlock_abi: files::landlock_abi(),
        has_listener: true,
    };
    if level.landlock_abi == 0 {
        return Err("this kernel does not offer Landlock".to_owned());
    }
    match try_level(level) {
        Err(fault) if fault.contains(LISTENER_IS_TAKEN) => {
            level.has_listener = false;
            try_level(level)
        }
        outcome => outcome,
    }
}

/// Proves that the sandbox works by setting one up, with no program in it.
fn try_level(level: Level) -> Result<Level, String> {
    // Without a temporary folder no program can run, and each attempt says why.
    let Ok(scratch) = Scratch::new() else {
        return Ok(level);
    };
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
    match Runner::start_at(level, &launch, scratch) {
        // A shortage may pass, and programs must not then run without a sandbox.
        Err(error) if !is_shortage(&error) => Err(error.to_string()),
        _ => Ok(level),
    }
}

fn is_shortage(error: &io::Error) -> bool {
    use io::ErrorKind::{OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    matches!(
        error.kind(),
        StorageFull | QuotaExceeded | WouldBlock | OutOfMemory
    )
}
