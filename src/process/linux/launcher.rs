//! The launcher's side: contain this process, then start the program for each request.
//!
//! A request is `run` and further arguments, separated by NUL, with three descriptors. A reply is
//! `STATUS CPU_MICROSECONDS PEAK_KIB MORE`; while MORE is 1, processes are left and another reply follows.
//! `fork_server.py` speaks the same protocol.

use std::{
    ffi::{OsStr, OsString},
    io,
    os::{
        fd::{AsFd, FromRawFd, OwnedFd},
        unix::{ffi::OsStrExt, process::CommandExt},
    },
    path::Path,
    process::Command,
    time::Duration,
};

use rustix::{
    process::{Resource, Rlimit, getpid, getrlimit, set_child_subreaper, setrlimit, setsid},
    thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs},
};
use serde::{Deserialize, Serialize};

use super::{channel, check, files, filter};
use crate::{
    process::{Launch, base_environment},
    verdict::SCRATCH_BYTES,
};

pub(super) const MARKER: &str = "JUDGE_INTERNAL_LAUNCHER";
const CONTROL: i32 = 3;
const F_SETSIG: i32 = 10;

#[derive(Deserialize, Serialize)]
pub(super) struct Setup {
    pub(super) launch: Launch,
    pub(super) scratch: OsString,
    pub(super) readable: Vec<OsString>,
    pub(super) landlock_abi: u32,
}

/// Runs before `main`, so that any program that links this library can serve as its own launcher.
#[used]
#[unsafe(link_section = ".init_array")]
static BECOME_LAUNCHER: extern "C" fn() = {
    extern "C" fn become_launcher() {
        if std::env::var_os(MARKER).is_some() {
            let status = launch()
                .inspect_err(|error| eprintln!("{error}"))
                .map_or(1, |()| 0);
            // SAFETY: ends the process without running the host program.
            unsafe { libc::_exit(status) }
        }
    }
    become_launcher
};

fn launch() -> io::Result<()> {
    let control = arrange_descriptors()?;
    let Setup {
        launch,
        scratch,
        readable,
        landlock_abi,
    } = serde_json::from_slice(&channel::receive_long(&control)?)?;
    let scratch = Path::new(&scratch);
    std::env::set_current_dir(scratch)?;
    set_child_subreaper(Some(getpid()))?;
    set_resource_limits(&launch)?;
    // If the machine runs out of memory before the judge's next look, the program goes first.
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    if launch.sandbox.is_some() {
        let none = CapabilitySet::empty();
        set_no_new_privs(true)?;
        files::restrict(&readable, scratch, landlock_abi)?;
        set_capabilities(
            None,
            CapabilitySets {
                effective: none,
                permitted: none,
                inheritable: none,
            },
        )?;
        let listener = filter::install(landlock_abi)?;
        channel::send(&control, b"ready", &[listener.as_fd()])?;
    } else {
        channel::send(&control, b"ready", &[])?;
    }
    let Some((program, arguments)) = launch.command.split_first() else {
        return Ok(());
    };
    let environment = [base_environment(scratch), launch.env].concat();
    let command = || {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env_clear()
            .envs(environment.iter().map(|(name, value)| (name, value)));
        command
    };
    let failure = |error| io::Error::other(format!("cannot start {}: {error}", program.display()));
    if launch.forks_itself {
        return Err(failure(command().exec()));
    }
    rustix::io::fcntl_setfd(&control, rustix::io::FdFlags::CLOEXEC)?;
    let mut request = vec![0; 4096];
    while let Some((length, pipes)) = channel::receive(&control, &mut request)? {
        let [stdin, stdout, stderr] =
            <[OwnedFd; 3]>::try_from(pipes).map_err(|_| io::ErrorKind::InvalidData)?;
        let mut command = command();
        command.args(
            request[..length]
                .split(|&byte| byte == 0)
                .skip(1)
                .map(OsStr::from_bytes),
        );
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        let pid = spawn(command).map_err(failure)?;
        report(&control, pid)?;
    }
    Ok(())
}

/// Leaves the lifeline on 0, the fault channel on 1 and 2, the control socket on 3, and nothing else.
fn arrange_descriptors() -> io::Result<OwnedFd> {
    let group = setsid()?.as_raw_nonzero().get();
    // SAFETY: no other thread exists yet, and nothing owns these descriptors.
    unsafe {
        check(libc::dup2(0, CONTROL))?;
        check(libc::dup2(1, 0))?;
        check(libc::dup2(2, 1))?;
        if libc::syscall(libc::SYS_close_range, CONTROL + 1, u32::MAX, 0) < 0 {
            (CONTROL + 1..4096).for_each(|descriptor| _ = libc::close(descriptor));
        }
        // When the judge dies in any way, the kernel kills this process group.
        check(libc::fcntl(0, libc::F_SETOWN, -group))?;
        check(libc::fcntl(0, F_SETSIG, libc::SIGKILL))?;
        check(libc::fcntl(0, libc::F_SETFL, libc::O_ASYNC))?;
        // An ignored signal is inherited, for instance from `nohup`.
        (1..32).for_each(|signal| _ = libc::signal(signal, libc::SIG_DFL));
        Ok(OwnedFd::from_raw_fd(CONTROL))
    }
}

fn set_resource_limits(launch: &Launch) -> io::Result<()> {
    // Room for deep recursion, yet endless recursion is a crash before it is a memory limit.
    let stack = (launch.limits.memory / 2).clamp(8 << 20, 256 << 20);
    let caps = [(Resource::Fsize, SCRATCH_BYTES), (Resource::Nofile, 256)];
    let caps = caps.into_iter().filter(|_| launch.sandbox.is_some());
    for (resource, wanted) in [(Resource::Core, 0), (Resource::Stack, stack)]
        .into_iter()
        .chain(caps)
    {
        let limit = Some(
            getrlimit(resource)
                .maximum
                .map_or(wanted, |most| most.min(wanted)),
        );
        // Python programs that recurse deeply often raise their own stack limit.
        let maximum = if resource == Resource::Stack {
            getrlimit(resource).maximum
        } else {
            limit
        };
        setrlimit(
            resource,
            Rlimit {
                current: limit,
                maximum,
            },
        )?;
    }
    Ok(())
}

fn spawn(mut command: Command) -> io::Result<i32> {
    let mut tries = 0;
    loop {
        match command.spawn() {
            // Another thread of the judge forked while the file was open for writing, and has yet to exec.
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy && tries < 1000 => {
                tries += 1
            }
            result => return result.map(|child| child.id() as i32),
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Reaps the program and every orphan, and reports.
fn report(control: &OwnedFd, program: i32) -> io::Result<()> {
    let (mut status, mut cpu, mut peak, mut flags) = (0, 0, 0, 0);
    loop {
        let mut ended = 0;
        // SAFETY: `rusage` is plain data, and both pointers are valid.
        let (pid, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (
                libc::wait4(-1, &mut ended, flags | libc::__WALL, &mut usage),
                usage,
            )
        };
        cpu += [usage.ru_utime, usage.ru_stime]
            .iter()
            .map(|time| time.tv_sec * 1_000_000 + time.tv_usec)
            .sum::<i64>();
        peak = peak.max(usage.ru_maxrss);
        if pid == program {
            (status, flags) = (ended, libc::WNOHANG);
        } else if pid <= 0 {
            channel::send(
                control,
                format!("{status} {cpu} {peak} {}", u8::from(pid == 0)).as_bytes(),
                &[],
            )?;
            if pid < 0 {
                return Ok(());
            }
            flags = 0;
        }
    }
}
