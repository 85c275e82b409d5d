//! Which system calls a program may make, and which the gate is asked about.

use std::{io, os::fd::OwnedFd};

use libc::*;

use super::{
    bpf::{
        Action::{self, Allow, Ask, Fail, Kill, Pretend},
        Argument, Filter,
    },
    calls::{self, Call},
    files::ABI_WITH_TRUNCATION,
    protocol::LISTENER_IS_TAKEN,
    sys::{F_SETOWN_EX, F_SETSIG, NEW_NAMESPACES, SOCK_TYPE_MASK},
};
use crate::process::Level;

#[cfg(test)]
mod tests;

const AUDIT_ARCH_X86_64: u32 = 0xC000_003E;
const AUDIT_ARCH_AARCH64: u32 = 0xC000_00B7;

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Descriptors that are already open.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_preadv2, SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2,
    SYS_fsync, SYS_fdatasync, SYS_ftruncate, SYS_flock, SYS_getdents64, SYS_copy_file_range,
    SYS_splice, SYS_tee, SYS_readahead, SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg,
    SYS_shutdown, SYS_getsockname, SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Looking at paths, and what Landlock decides.
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_execve, SYS_execveat,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_pkey_alloc, SYS_pkey_free, SYS_pkey_mprotect,
    // Waiting and time.
    SYS_futex, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres,
    SYS_gettimeofday, SYS_times, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_epoll_pwait2, SYS_eventfd2, SYS_timerfd_create, SYS_timerfd_settime,
    SYS_timerfd_gettime, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_getoverrun, SYS_timer_delete, SYS_getitimer, SYS_setitimer, SYS_wait4, SYS_waitid,
    SYS_sched_yield, SYS_restart_syscall,
    // The process itself.
    SYS_exit, SYS_exit_group, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend,
    SYS_rt_sigpending, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getpgid, SYS_getsid,
    SYS_getrusage, SYS_getpriority, SYS_capget, SYS_getcpu, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min, SYS_uname, SYS_sysinfo, SYS_getrandom,
    // Without capabilities these can only set the ids that the process has already.
    SYS_setuid, SYS_setgid, SYS_setreuid, SYS_setregid, SYS_setresuid, SYS_setresgid,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_ON_THIS_PROCESSOR: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_dup2, SYS_pipe, SYS_poll,
    SYS_select, SYS_pause, SYS_alarm, SYS_time, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd,
    SYS_getpgrp, SYS_arch_prctl, SYS_getrlimit, SYS_setrlimit, SYS_sendfile, SYS_fadvise64,
];
#[cfg(not(target_arch = "x86_64"))]
const HARMLESS_ON_THIS_PROCESSOR: &[c_long] = &[];

/// Not every file system has these, so programs know how to do without.
const UNSUPPORTED: &[c_long] = &[
    SYS_fallocate,
    SYS_getxattr,
    SYS_lgetxattr,
    SYS_fgetxattr,
    SYS_listxattr,
    SYS_llistxattr,
    SYS_flistxattr,
];

/// Puts this process under the filter, and returns the listener if the level has one.
pub(super) fn install(level: Level) -> io::Result<Option<OwnedFd>> {
    let filter = assemble(level, std::process::id())?;
    let installed = if level.has_listener {
        filter.install_with_listener().map(Some)
    } else {
        filter.install().map(|()| None)
    };
    installed.map_err(|error| match error.raw_os_error() {
        Some(EBUSY) => io::Error::other(LISTENER_IS_TAKEN),
        _ => io::Error::other(format!("seccomp failed: {error}")),
    })
}

fn assemble(level: Level, launcher: u32) -> io::Result<Filter> {
    let mut filter = Filter::for_architecture(architecture()?);
    restrict_control_calls(&mut filter);
    restrict_socket_pairs(&mut filter);
    restrict_process_settings(&mut filter, level);
    filter.always(UNSUPPORTED, Fail(EOPNOTSUPP));
    for &(number, call) in calls::all() {
        if level.has_listener {
            ask_gate(&mut filter, number, call);
        } else {
            stand_in_for_gate(&mut filter, number, call, level, launcher);
        }
    }
    filter.always(HARMLESS, Allow);
    filter.always(HARMLESS_ON_THIS_PROCESSOR, Allow);
    // Libraries fall back from a call that seems not to exist, such as clone3, openat2, io_uring
    // and memfd_create.
    filter.otherwise(Fail(ENOSYS));
    Ok(filter)
}

pub(super) fn architecture() -> io::Result<u32> {
    if cfg!(target_arch = "x86_64") {
        Ok(AUDIT_ARCH_X86_64)
    } else if cfg!(target_arch = "aarch64") {
        Ok(AUDIT_ARCH_AARCH64)
    } else {
        Err(io::Error::other(
            "there is no seccomp filter for this processor",
        ))
    }
}

fn ask_gate(filter: &mut Filter, number: c_long, call: Call) {
    const NULL: u32 = 0;
    match call {
        // The gate amends a new handler for SIGCHLD: see `Caller::make_handler_restart_calls`.
        Call::SignalHandler => {
            let signal = Argument::at(0);
            let new_handler = Argument::at(1);
            let tests = [new_handler.is(NULL, Allow), signal.is(SIGCHLD, Ask)];
            filter.rule(number, &tests, Allow);
        }
        Call::Socket => {
            let family = Argument::at(0);
            filter.rule(number, &[family.is(AF_NETLINK, Fail(EACCES))], Ask);
        }
        _ => filter.always(&[number], Ask),
    }
}

/// Decides by a call's numbers alone. `Kill` marks what a right program may do and only the gate
/// can allow: see `gateless`.
fn stand_in_for_gate(filter: &mut Filter, number: c_long, call: Call, level: Level, launcher: u32) {
    let first = Argument::at(0);
    let guards_truncation = level.landlock_abi >= ABI_WITH_TRUNCATION;
    match call {
        Call::Open(file) => {
            let truncation = if guards_truncation {
                Allow
            } else {
                Fail(EACCES)
            };
            restrict_open(
                filter,
                number,
                Argument::at(file.next_position()),
                truncation,
            );
        }
        Call::Truncate(_) if !guards_truncation => filter.always(&[number], Kill),
        Call::Truncate(_)
        | Call::Change(_)
        | Call::MakeFolder(_)
        | Call::Move(..)
        | Call::Fork
        | Call::SignalHandler => filter.always(&[number], Allow),
        Call::Metadata(_) => filter.always(&[number], Pretend),
        Call::Clone => {
            let plain = first.masked(NEW_NAMESPACES).is(0, Allow);
            filter.rule(number, &[plain], Fail(EPERM));
        }
        Call::Signal => {
            let own_group = first.is(0, Fail(EPERM));
            let negative = first
                .masked(c_int::MIN)
                .is(c_int::MIN.cast_unsigned(), Fail(EPERM));
            let tests = [own_group, negative, first.is(launcher, Fail(EPERM))];
            filter.rule(number, &tests, Allow);
        }
        Call::Socket | Call::Connect => filter.always(&[number], Fail(EACCES)),
        Call::Forbidden(_) => filter.always(&[number], Fail(EPERM)),
    }
}

/// `truncation` decides O_TRUNC with the two modes for which Landlock asks no right to write.
fn restrict_open(filter: &mut Filter, number: c_long, flags: Argument, truncation: Action) {
    // C's `tmpfile` insists on /tmp. Python heeds TMPDIR, and differs in setting O_NOFOLLOW.
    const AS_TMPFILE: c_int = O_TMPFILE | O_EXCL;
    let mode = flags.masked(O_TRUNC | O_ACCMODE);
    let tests = [
        mode.is(O_TRUNC | O_RDONLY, truncation),
        mode.is(O_TRUNC | O_ACCMODE, truncation),
        flags.masked(AS_TMPFILE | O_NOFOLLOW).is(AS_TMPFILE, Kill),
    ];
    filter.rule(number, &tests, Allow);
}

/// `fcntl`, `ioctl` and `prctl` each stand for many operations.
fn restrict_control_calls(filter: &mut Filter) {
    // A descriptor's owner is sent signals, and a lease stalls other processes.
    let forbidden = [F_SETOWN, F_SETSIG, F_SETOWN_EX, F_SETLEASE, F_NOTIFY];
    let tests = forbidden.map(|command| Argument::at(1).is(command, Fail(EPERM)));
    filter.rule(SYS_fcntl, &tests, Allow);

    let allowed = [FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    let tests = allowed.map(|request| Argument::at(1).is(request, Allow));
    filter.rule(SYS_ioctl, &tests, Fail(ENOTTY));

    let allowed = [
        PR_SET_NAME,
        PR_GET_NAME,
        PR_SET_PDEATHSIG,
        PR_CAPBSET_READ,
        PR_SET_VMA,
        PR_GET_DUMPABLE,
    ];
    let tests = allowed.map(|option| Argument::at(0).is(option, Allow));
    filter.rule(SYS_prctl, &tests, Fail(EINVAL));
}

fn restrict_socket_pairs(filter: &mut Filter) {
    let kind = Argument::at(1).masked(SOCK_TYPE_MASK);
    // A datagram pair could be aimed at another socket.
    let connected = [kind.is(SOCK_STREAM, Allow), kind.is(SOCK_SEQPACKET, Allow)];
    filter.rule(SYS_socketpair, &connected, Fail(EACCES));
}

fn restrict_process_settings(filter: &mut Filter, level: Level) {
    const THIS_PROCESS: u32 = 0;
    let on_itself = [Argument::at(0).is(THIS_PROCESS, Allow)];
    let on_another = if level.has_listener { Ask } else { Fail(EPERM) };
    filter.rule(SYS_prlimit64, &on_itself, on_another);
    filter.rule(SYS_sched_setaffinity, &on_itself, Fail(EPERM));
    // Staying in the launcher's process group keeps every process within reach of the lifeline.
    filter.always(&[SYS_setsid, SYS_setpgid], Pretend);
}
