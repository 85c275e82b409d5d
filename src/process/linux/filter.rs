//! The seccomp allowlist. It is assembled here because seccompiler cannot hand a call to a listener.

use std::{
    io,
    os::fd::{FromRawFd, OwnedFd},
};

use libc::*;

use super::{calls::CALLS, check};

const ALLOW: u32 = SECCOMP_RET_ALLOW;
const ASK: u32 = SECCOMP_RET_USER_NOTIF;
const PRETEND: u32 = SECCOMP_RET_ERRNO;
const ARCHITECTURE: Option<u32> = if cfg!(target_arch = "x86_64") {
    Some(0xC000_003E)
} else if cfg!(target_arch = "aarch64") {
    Some(0xC000_00B7)
} else {
    None
};

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Descriptors that are already open.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_preadv2,
    SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fsync, SYS_fdatasync,
    SYS_ftruncate, SYS_flock, SYS_getdents64, SYS_copy_file_range, SYS_splice, SYS_tee, SYS_readahead,
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername,
    SYS_getsockopt, SYS_setsockopt,
    // Looking at paths, and what Landlock decides.
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_execve, SYS_execveat,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    SYS_pkey_alloc, SYS_pkey_free, SYS_pkey_mprotect,
    // Waiting and time.
    SYS_futex, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2, SYS_eventfd2,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime, SYS_timer_create, SYS_timer_settime,
    SYS_timer_gettime, SYS_timer_getoverrun, SYS_timer_delete, SYS_getitimer, SYS_setitimer, SYS_wait4, SYS_waitid,
    SYS_sched_yield, SYS_restart_syscall,
    // The process itself.
    SYS_exit, SYS_exit_group, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid,
    SYS_getresgid, SYS_getgroups, SYS_getpgid, SYS_getsid, SYS_getrusage, SYS_getpriority, SYS_capget, SYS_getcpu,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min, SYS_uname, SYS_sysinfo, SYS_getrandom,
    // Without capabilities these can only set the ids that the process has already.
    SYS_setuid, SYS_setgid, SYS_setreuid, SYS_setregid, SYS_setresuid, SYS_setresgid,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_HERE: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_pause,
    SYS_alarm, SYS_time, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_getpgrp, SYS_arch_prctl, SYS_getrlimit,
    SYS_setrlimit, SYS_sendfile, SYS_fadvise64,
];
#[cfg(not(target_arch = "x86_64"))]
const HARMLESS_HERE: &[c_long] = &[];

const fn fail(errno: c_int) -> u32 {
    SECCOMP_RET_ERRNO | errno as u32
}

/// `action` applies when the low half of an argument, masked, has this value.
struct When {
    argument: u32,
    mask: u32,
    value: u32,
    action: u32,
}

fn equals(argument: u32, value: impl TryInto<u32>, action: u32) -> When {
    When {
        argument,
        mask: u32::MAX,
        value: value.try_into().unwrap_or(u32::MAX),
        action,
    }
}

fn masked(argument: u32, mask: c_int, value: c_int, action: u32) -> When {
    When {
        argument,
        mask: mask as u32,
        value: value as u32,
        action,
    }
}

#[derive(Default)]
struct Program(Vec<sock_filter>);

impl Program {
    fn push(&mut self, code: u32, k: u32, skip_if_false: usize) {
        self.0.push(sock_filter {
            code: code as u16,
            jt: 0,
            jf: skip_if_false as u8,
            k,
        });
    }

    /// The first test that holds decides the call; if none does, `otherwise`.
    fn rule(&mut self, call: c_long, tests: &[When], otherwise: u32) {
        self.push(BPF_JMP | BPF_JEQ | BPF_K, call as u32, 4 * tests.len() + 1);
        for test in tests {
            self.push(BPF_LD | BPF_W | BPF_ABS, 16 + 8 * test.argument, 0);
            self.push(BPF_ALU | BPF_AND | BPF_K, test.mask, 0);
            self.push(BPF_JMP | BPF_JEQ | BPF_K, test.value, 1);
            self.push(BPF_RET | BPF_K, test.action, 0);
        }
        self.push(BPF_RET | BPF_K, otherwise, 0);
    }

    fn rules(&mut self, calls: &[c_long], action: u32) {
        calls.iter().for_each(|&call| self.rule(call, &[], action));
    }
}

fn assemble(architecture: u32, landlock_abi: u32) -> Program {
    let mut program = Program::default();
    program.push(BPF_LD | BPF_W | BPF_ABS, 4, 0);
    program.0.push(sock_filter {
        code: (BPF_JMP | BPF_JEQ | BPF_K) as u16,
        jt: 1,
        jf: 0,
        k: architecture,
    });
    program.push(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS, 0);
    program.push(BPF_LD | BPF_W | BPF_ABS, 0, 0);

    // Before ABI 3, Landlock lets a file be truncated that may not be written.
    if landlock_abi < 3 {
        let without_writing = |flags| {
            [O_RDONLY, O_ACCMODE]
                .map(|mode| masked(flags, O_TRUNC | O_ACCMODE, O_TRUNC | mode, fail(EACCES)))
        };
        program.rule(SYS_truncate, &[], fail(EACCES));
        program.rule(SYS_openat, &without_writing(2), ASK);
        #[cfg(target_arch = "x86_64")]
        program.rule(SYS_open, &without_writing(1), ASK);
    }
    program.rule(
        SYS_rt_sigaction,
        &[equals(1, 0, ALLOW), equals(0, SIGCHLD, ASK)],
        ALLOW,
    );
    // A descriptor's owner is sent signals, and a lease stalls other processes.
    let (f_setsig, f_setown_ex) = (10, 15);
    let commands = [F_SETOWN, f_setsig, f_setown_ex, F_SETLEASE, F_NOTIFY];
    program.rule(
        SYS_fcntl,
        &commands.map(|command| equals(1, command, fail(EPERM))),
        ALLOW,
    );
    let requests = [FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    program.rule(
        SYS_ioctl,
        &requests.map(|request| equals(1, request, ALLOW)),
        fail(ENOTTY),
    );
    let options = [
        PR_SET_NAME,
        PR_GET_NAME,
        PR_SET_PDEATHSIG,
        PR_CAPBSET_READ,
        PR_SET_VMA,
        PR_GET_DUMPABLE,
    ];
    program.rule(
        SYS_prctl,
        &options.map(|option| equals(0, option, ALLOW)),
        fail(EINVAL),
    );
    // A datagram pair could be aimed at another socket.
    program.rule(
        SYS_socketpair,
        &[SOCK_STREAM, SOCK_SEQPACKET].map(|kind| masked(1, 0xF, kind, ALLOW)),
        fail(EACCES),
    );
    program.rule(SYS_socket, &[equals(0, AF_NETLINK, fail(EACCES))], ASK);
    program.rule(SYS_prlimit64, &[equals(0, 0, ALLOW)], ASK);
    program.rule(SYS_sched_setaffinity, &[equals(0, 0, ALLOW)], fail(EPERM));
    // Staying in the launcher's process group keeps every process within reach of the lifeline.
    program.rules(&[SYS_setsid, SYS_setpgid], PRETEND);
    program.rules(
        &[SYS_fallocate, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr],
        fail(EOPNOTSUPP),
    );
    program.rules(
        &[SYS_listxattr, SYS_llistxattr, SYS_flistxattr],
        fail(EOPNOTSUPP),
    );
    program.rules(
        &CALLS.iter().map(|(call, _)| *call).collect::<Vec<_>>(),
        ASK,
    );
    program.rules(HARMLESS, ALLOW);
    program.rules(HARMLESS_HERE, ALLOW);
    // Libraries fall back from a call that seems not to exist: clone3, openat2, io_uring, memfd_create.
    program.push(BPF_RET | BPF_K, fail(ENOSYS), 0);
    program
}

/// Puts this process under the filter, and returns the listener.
pub(super) fn install(landlock_abi: u32) -> io::Result<OwnedFd> {
    let architecture = ARCHITECTURE
        .ok_or_else(|| io::Error::other("there is no seccomp filter for this processor"))?;
    let mut program = assemble(architecture, landlock_abi).0;
    let program = sock_fprog {
        len: program.len() as u16,
        filter: program.as_mut_ptr(),
    };
    // SAFETY: `program` outlives the call.
    let install = |flags: c_ulong| {
        check(unsafe {
            syscall(
                SYS_seccomp,
                SECCOMP_SET_MODE_FILTER,
                flags,
                &raw const program,
            )
        })
    };
    let flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    let listener = install(flags | SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV)
        .or_else(|_| install(flags))
        .map_err(|error| io::Error::other(format!("seccomp failed: {error}")))?;
    // SAFETY: the kernel has just made this descriptor.
    Ok(unsafe { OwnedFd::from_raw_fd(listener as i32) })
}
