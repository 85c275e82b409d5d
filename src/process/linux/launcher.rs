//! The launcher's main loop: start the program for each request, and report how it ended.

use std::{
    ffi::{OsStr, OsString},
    io,
    os::{
        fd::{AsFd, OwnedFd},
        unix::process::CommandExt,
    },
    path::Path,
    process::Command,
    time::Duration,
};

use rustix::{
    fs::{StatVfsMountFlags, statvfs},
    io::{FdFlags, fcntl_setfd},
};

use super::{
    channel, confine,
    protocol::{self, LAUNCHER_MARKER, LONGEST_REQUEST, READY, Reply, Setup},
    spawn::Spawner,
};
use crate::process::{cannot_start, environment::base_environment};

const MOST_RETRIES: u32 = 1000;
const RETRY_AFTER: Duration = Duration::from_millis(2);

/// Runs before `main`, so that any program that links this library can serve as its own launcher.
#[used]
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = become_launcher_if_asked;

extern "C" fn become_launcher_if_asked() {
    if std::env::var_os(LAUNCHER_MARKER).is_none() {
        return;
    }
    // SAFETY: `main` has not begun, so there is no other thread and no descriptor has an owner.
    let control = unsafe { confine::start_afresh() };
    // The control socket stays open until the fault is told, since the judge then ends us.
    let status = match &control {
        Ok(control) => launch(control).map_or_else(|error| tell_fault(&error), |()| 0),
        Err(error) => tell_fault(error),
    };
    // SAFETY: ends the process without running the host program.
    unsafe { libc::_exit(status) }
}

/// Returns the exit status.
fn tell_fault(error: &io::Error) -> i32 {
    eprintln!("{error}");
    1
}

fn launch(control: &OwnedFd) -> io::Result<()> {
    let setup: Setup = serde_json::from_slice(&channel::receive_long(control)?)?;
    confine::enter_scratch_and_limits(&setup)?;
    if setup.launch.sandbox.is_some()
        && let Some(listener) = confine::enter_sandbox(&setup)?
    {
        channel::send(control, READY, &[listener.as_fd()])?;
    } else {
        channel::send(control, READY, &[])?;
    }

    // Without a command, the judge only wanted to know that the sandbox works.
    let Some((path, arguments)) = setup.launch.command.split_first() else {
        return Ok(());
    };
    let mut variables = base_environment(Path::new(&setup.scratch));
    variables.extend(setup.launch.env);
    if setup.launch.forks_itself {
        // The fork server takes over this process and its control socket, unless `exec` fails.
        let mut server = Command::new(path);
        let error = server.args(arguments).env_clear().envs(variables).exec();
        return Err(why_not_started(path, &error));
    }
    // SAFETY: a launcher starts no thread, and `start_afresh` has left it no signal handler.
    let spawner = unsafe { Spawner::new(&setup.launch.command, &variables) };
    let spawner = spawner.map_err(|error| why_not_started(path, &error))?;
    serve(control, path, spawner)
}

/// Runs the program for each request, until the judge hangs up.
fn serve(control: &OwnedFd, path: &OsString, mut spawner: Spawner) -> io::Result<()> {
    fcntl_setfd(control, FdFlags::CLOEXEC)?;
    let mut buffer = vec![0; LONGEST_REQUEST];
    while let Some(request) = channel::receive(control, &mut buffer)? {
        let Ok(streams) = <[OwnedFd; 3]>::try_from(request.descriptors) else {
            return Err(io::ErrorKind::InvalidData.into());
        };
        let arguments: Vec<_> = protocol::arguments_of(request.bytes).collect();
        let pid = spawn(&mut spawner, &arguments, streams);
        let pid = pid.map_err(|error| why_not_started(path, &error))?;
        reap_and_reply(control, pid)?;
    }
    Ok(())
}

fn why_not_started(program: &OsString, error: &io::Error) -> io::Error {
    let is_noexec =
        statvfs(program).is_ok_and(|disk| disk.f_flag.contains(StatVfsMountFlags::NOEXEC));
    if error.kind() == io::ErrorKind::PermissionDenied && is_noexec {
        let cause = "its disk is mounted `noexec`; set TMPDIR to a folder where programs may run";
        return cannot_start(program, &io::Error::other(cause));
    }
    cannot_start(program, error)
}

/// Closes the launcher's copies of the streams.
fn spawn(spawner: &mut Spawner, arguments: &[&OsStr], streams: [OwnedFd; 3]) -> io::Result<i32> {
    let mut retries = 0;
    loop {
        let error = match spawner.spawn(arguments, &streams) {
            Ok(pid) => return Ok(pid),
            Err(error) => error,
        };
        // The file is busy if another thread of the judge forked while it was open for writing.
        // That passes as soon as the fork has called exec.
        if error.kind() != io::ErrorKind::ExecutableFileBusy || retries == MOST_RETRIES {
            return Err(error);
        }
        retries += 1;
        std::thread::sleep(RETRY_AFTER);
    }
}

/// Reaps the program and every orphan. If some outlive the program, an early reply tells the
/// judge to kill them.
fn reap_and_reply(control: &OwnedFd, program: i32) -> io::Result<()> {
    let mut reply = Reply::default();
    let mut wait = Wait::UntilOneEnds;
    loop {
        match reap(wait) {
            Reaped::Process { pid, status, usage } => {
                reply.cpu_microseconds += microseconds(usage.ru_utime);
                reply.cpu_microseconds += microseconds(usage.ru_stime);
                reply.peak_kib = reply.peak_kib.max(usage.ru_maxrss as u64);
                if pid == program {
                    reply.wait_status = status;
                    wait = Wait::NotAtAll;
                }
            }
            Reaped::AllStillRunning => {
                reply.has_processes_left = true;
                reply.send(control)?;
                wait = Wait::UntilOneEnds;
            }
            Reaped::NoneLeft => {
                reply.has_processes_left = false;
                return reply.send(control);
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Wait {
    UntilOneEnds,
    NotAtAll,
}

enum Reaped {
    Process {
        pid: i32,
        status: i32,
        usage: libc::rusage,
    },
    AllStillRunning,
    NoneLeft,
}

fn reap(wait: Wait) -> Reaped {
    const ANY_CHILD: i32 = -1;
    let flags = match wait {
        Wait::UntilOneEnds => libc::__WALL,
        Wait::NotAtAll => libc::__WALL | libc::WNOHANG,
    };
    let mut status = 0;
    // SAFETY: `rusage` is plain data.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are valid.
    match unsafe { libc::wait4(ANY_CHILD, &mut status, flags, &mut usage) } {
        ..0 => Reaped::NoneLeft,
        0 => Reaped::AllStillRunning,
        pid => Reaped::Process { pid, status, usage },
    }
}

fn microseconds(time: libc::timeval) -> u64 {
    (time.tv_sec * 1_000_000 + time.tv_usec) as u64
}
