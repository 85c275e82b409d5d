//! What a launcher does to its own process, so that every program inherits it.

use std::{
    io,
    os::fd::{FromRawFd, OwnedFd, RawFd},
    path::Path,
};

use rustix::{
    process::{Resource, Rlimit, getpid, getrlimit, set_child_subreaper, setrlimit, setsid},
    thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs},
};

use super::{
    files, filter,
    protocol::Setup,
    sys::{F_SETSIG, check},
};
use crate::{process::Launch, verdict::SCRATCH_BYTES};

const LIFELINE: RawFd = 0;
const CONTROL: RawFd = 3;
/// On a kernel without `close_range`, the descriptors below this are closed one by one.
const CLOSED_BELOW: RawFd = 4096;
const FIRST_REAL_TIME_SIGNAL: i32 = 32;

pub(super) const LEAST_STACK: u64 = 8 << 20;
const MOST_STACK: u64 = 256 << 20;
pub(super) const MOST_OPEN_FILES: u64 = 256;

/// Sheds what was inherited from the judge, and returns the control socket.
///
/// | Descriptor | Before         | After          |
/// |------------|----------------|----------------|
/// | 0          | control socket | lifeline       |
/// | 1          | lifeline       | faults         |
/// | 2          | faults         | faults         |
/// | 3          |                | control socket |
///
/// # Safety
/// No other thread exists, and nothing owns a descriptor.
pub(super) unsafe fn start_afresh() -> io::Result<OwnedFd> {
    let group = setsid()?.as_raw_nonzero().get();
    // SAFETY: the caller's promise.
    unsafe {
        check(libc::dup2(0, CONTROL))?;
        check(libc::dup2(1, LIFELINE))?;
        check(libc::dup2(2, 1))?;
        if libc::syscall(libc::SYS_close_range, CONTROL + 1, u32::MAX, 0) < 0 {
            for descriptor in CONTROL + 1..CLOSED_BELOW {
                libc::close(descriptor);
            }
        }

        // However the judge dies, the lifeline closes, and the kernel kills this process group.
        check(libc::fcntl(LIFELINE, libc::F_SETOWN, -group))?;
        check(libc::fcntl(LIFELINE, F_SETSIG, libc::SIGKILL))?;
        check(libc::fcntl(LIFELINE, libc::F_SETFL, libc::O_ASYNC))?;

        // An ignored signal is inherited, for instance from `nohup`.
        for signal in 1..FIRST_REAL_TIME_SIGNAL {
            libc::signal(signal, libc::SIG_DFL);
        }
        Ok(OwnedFd::from_raw_fd(CONTROL))
    }
}

/// What holds with or without a sandbox.
pub(super) fn enter_scratch_and_limits(setup: &Setup) -> io::Result<()> {
    std::env::set_current_dir(&setup.scratch)?;
    set_child_subreaper(Some(getpid()))?;
    set_resource_limits(&setup.launch)?;
    // If the machine runs out of memory before the judge's next look, the program goes first.
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    Ok(())
}

/// Returns the seccomp listener, if the level has one.
pub(super) fn enter_sandbox(setup: &Setup) -> io::Result<Option<OwnedFd>> {
    let scratch = Path::new(&setup.scratch);
    set_no_new_privs(true)?;
    files::restrict(&setup.readable, scratch, setup.level.landlock_abi)?;
    let no_capabilities = CapabilitySets {
        effective: CapabilitySet::empty(),
        permitted: CapabilitySet::empty(),
        inheritable: CapabilitySet::empty(),
    };
    set_capabilities(None, no_capabilities)?;
    filter::install(setup.level)
}

fn set_resource_limits(launch: &Launch) -> io::Result<()> {
    set_hard_limit(Resource::Core, 0)?;
    // Room for deep recursion, yet endless recursion is a crash before it is a memory limit.
    let stack = (launch.limits.memory / 2).clamp(LEAST_STACK, MOST_STACK);
    // Python programs that recurse deeply often raise their own stack limit.
    set_soft_limit(Resource::Stack, stack)?;
    if launch.sandbox.is_some() {
        set_hard_limit(Resource::Fsize, SCRATCH_BYTES)?;
        set_hard_limit(Resource::Nofile, MOST_OPEN_FILES)?;
    }
    Ok(())
}

/// A limit that the program cannot raise.
fn set_hard_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let current = Some(within_maximum(resource, wanted));
    let maximum = current;
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

/// A limit that the program may raise.
fn set_soft_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let current = Some(within_maximum(resource, wanted));
    let maximum = getrlimit(resource).maximum;
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

fn within_maximum(resource: Resource, wanted: u64) -> u64 {
    wanted.min(getrlimit(resource).maximum.unwrap_or(u64::MAX))
}
