//! Runs programs through a small fork server, the launcher.
//!
//! ```text
//! judge ── control socket ──> launcher ── fork ──> the program, once for each case
//!   └── seccomp listener <── system calls that need a decision ──┘
//! ```
//!
//! The launcher is the judge's own binary started again, or Python after that has set it up. It is sandboxed once
//! and every case inherits that. Being small, it adds nothing to a program's peak memory; being a subreaper, it
//! keeps every orphan within reach. A request carries the case's three pipes; the reply is the exit status and
//! the usage. Set-up faults travel on the launcher's standard error, apart from any program's.

mod caller;
mod calls;
mod channel;
mod files;
mod filter;
mod gate;
mod launcher;
mod tree;
mod watch;

use std::{
    io::{
        Read, {self},
    },
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::net::UnixStream,
    },
    process::{Child, Command},
    sync::OnceLock,
};

use gate::Gate;
use rustix::process::{Pid, Signal, kill_process_group};

use super::{Grants, Launch, Limits, Scratch};
use crate::verdict::Facts;

pub(crate) const CAN_FORK_SERVE: bool = true;

pub(crate) struct Runner {
    launcher: Child,
    control: OwnedFd,
    faults: UnixStream,
    _lifeline: UnixStream,
    gate: Option<Gate>,
    limits: Limits,
    scratch: Scratch,
}

impl Runner {
    pub(crate) fn start(launch: &Launch) -> io::Result<Self> {
        let scratch = Scratch::new()?;
        let (control, their_control) = channel::pair()?;
        // Sockets, because a program could reopen the launcher's pipes through /proc.
        let (faults, their_faults) = UnixStream::pair()?;
        let (lifeline, their_lifeline) = UnixStream::pair()?;
        let readable = launch.sandbox.as_ref().map(files::readable);
        let setup = launcher::Setup {
            launch: launch.clone(),
            scratch: scratch.path().into(),
            readable: readable.iter().flatten().map(Into::into).collect(),
            landlock_abi: files::landlock_abi(),
        };
        let launcher = Command::new("/proc/self/exe")
            .env(launcher::MARKER, "1")
            .stdin(their_control)
            .stdout(OwnedFd::from(their_lifeline))
            .stderr(OwnedFd::from(their_faults))
            .spawn()?;
        let mut runner = Self {
            launcher,
            control,
            faults,
            _lifeline: lifeline,
            gate: None,
            limits: launch.limits,
            scratch,
        };
        let ready = channel::send_long(&runner.control, &serde_json::to_vec(&setup)?)
            .and_then(|()| channel::receive(&runner.control, &mut [0; 8]));
        let Ok(Some((_, mut descriptors))) = ready else {
            return Err(runner.fault());
        };
        if let Some(readable) = readable {
            let listener = descriptors.pop().ok_or_else(|| runner.fault())?;
            runner.gate = Some(Gate::new(
                listener,
                runner.pid(),
                readable,
                runner.scratch.path(),
            ));
        }
        Ok(runner)
    }

    /// The program's working folder. The caller fills and clears it.
    pub(crate) fn scratch(&self) -> &Scratch {
        &self.scratch
    }

    /// Runs the program once. After an error the runner is spent.
    pub(crate) fn run(
        &mut self,
        arguments: &[&str],
        input: &[u8],
        abandon: &dyn Fn() -> bool,
    ) -> io::Result<Facts> {
        watch::run(self, arguments, input, abandon)
    }

    fn pid(&self) -> i32 {
        self.launcher.id() as i32
    }

    fn kill(&mut self) {
        tree::kill(self.pid());
        if let Some(group) = Pid::from_raw(self.pid()) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        let _ = self.launcher.kill();
    }

    /// Why the launcher has gone.
    fn fault(&mut self) -> io::Error {
        self.kill();
        let mut said = Vec::new();
        let _ = self
            .faults
            .set_nonblocking(true)
            .and_then(|()| (&self.faults).take(4096).read_to_end(&mut said));
        match String::from_utf8_lossy(&said).trim() {
            "" => io::Error::other("the process that starts the program was ended"),
            said => io::Error::other(said.to_owned()),
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.kill();
        let _ = self.launcher.wait();
    }
}

/// The Landlock ABI in use, or why there is no sandbox. Proved by setting one up.
pub(crate) fn sandbox_level() -> Result<u32, String> {
    static LEVEL: OnceLock<Result<u32, String>> = OnceLock::new();
    let probe = || {
        if files::landlock_abi() == 0 {
            return Err("this kernel does not offer Landlock".to_owned());
        }
        let limits = Limits {
            cpu: std::time::Duration::ZERO,
            memory: 0,
            output: 0,
        };
        let launch = Launch {
            command: Vec::new(),
            env: Vec::new(),
            forks_itself: false,
            limits,
            sandbox: Some(Grants::default()),
        };
        Runner::start(&launch)
            .map(|_| files::landlock_abi())
            .map_err(|error| error.to_string())
    };
    LEVEL.get_or_init(probe).clone()
}

/// Turns a C library result into an `io::Result`.
fn check<T: Into<i64> + Copy>(result: T) -> io::Result<T> {
    if result.into() < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(result)
    }
}

fn ioctl<T>(descriptor: &OwnedFd, request: libc::Ioctl, argument: &mut T) -> io::Result<i32> {
    // SAFETY: each caller passes the type that its request reads or fills.
    check(unsafe {
        libc::ioctl(
            descriptor.as_raw_fd(),
            request,
            std::ptr::from_mut(argument),
        )
    })
}
