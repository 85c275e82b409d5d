//! The system calls that the gate answers, by kind.

use libc::*;

use self::{Call::*, Target::*};

/// Which arguments name the file. Positions count from 0.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// A path at this position.
    Path(usize),
    /// A folder's descriptor at this position, followed by a path.
    At(usize),
    /// The file's own descriptor, which comes first.
    Descriptor,
}

impl Target {
    /// The position of the argument that follows the file.
    pub(super) fn next_position(self) -> usize {
        match self {
            Path(position) => position + 1,
            At(position) => position + 2,
            Descriptor => 1,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Call {
    /// The flags follow the path.
    Open(Target),
    Change(Target),
    Truncate(Target),
    MakeFolder(Target),
    /// From one name to another.
    Move(Target, Target),
    /// Modes, owners and times, which Landlock does not cover.
    Metadata(Target),
    Clone,
    #[cfg_attr(
        not(target_arch = "x86_64"),
        expect(dead_code, reason = "ARM64 forks with clone")
    )]
    Fork,
    Signal,
    SignalHandler,
    Socket,
    Connect,
    /// With the name that the student is shown.
    Forbidden(&'static str),
}

impl Call {
    pub(super) fn with_number(number: c_long) -> Option<Self> {
        let (_, call) = all().find(|(known, _)| *known == number)?;
        Some(*call)
    }
}

/// Each call's number and kind.
pub(super) fn all() -> impl Iterator<Item = &'static (c_long, Call)> {
    EVERYWHERE.iter().chain(ON_THIS_PROCESSOR)
}

const EVERYWHERE: &[(c_long, Call)] = &[
    (SYS_openat, Open(At(0))),
    (SYS_clone, Clone),
    (SYS_rt_sigaction, SignalHandler),
    (SYS_mkdirat, MakeFolder(At(0))),
    (SYS_unlinkat, Change(At(0))),
    (SYS_renameat2, Move(At(0), At(2))),
    (SYS_mknodat, Change(At(0))),
    (SYS_linkat, Move(At(0), At(2))),
    (SYS_symlinkat, Change(At(1))),
    (SYS_truncate, Truncate(Path(0))),
    (SYS_fchmod, Metadata(Descriptor)),
    (SYS_fchown, Metadata(Descriptor)),
    (SYS_fchmodat, Metadata(At(0))),
    (SYS_fchownat, Metadata(At(0))),
    (SYS_utimensat, Metadata(At(0))),
    (SYS_setxattr, Metadata(Path(0))),
    (SYS_lsetxattr, Metadata(Path(0))),
    (SYS_fsetxattr, Metadata(Descriptor)),
    (SYS_removexattr, Metadata(Path(0))),
    (SYS_kill, Signal),
    (SYS_tkill, Signal),
    (SYS_tgkill, Signal),
    (SYS_rt_sigqueueinfo, Signal),
    (SYS_rt_tgsigqueueinfo, Signal),
    (SYS_socket, Socket),
    (SYS_connect, Connect),
    (SYS_bind, Forbidden("bind")),
    (SYS_ptrace, Forbidden("ptrace")),
    (SYS_process_vm_readv, Forbidden("process_vm_readv")),
    (SYS_process_vm_writev, Forbidden("process_vm_writev")),
    (SYS_prlimit64, Forbidden("prlimit")),
    (SYS_setpriority, Forbidden("setpriority")),
    (SYS_unshare, Forbidden("unshare")),
    (SYS_setns, Forbidden("setns")),
    (SYS_mount, Forbidden("mount")),
    (SYS_chroot, Forbidden("chroot")),
    (SYS_keyctl, Forbidden("keyctl")),
    (SYS_add_key, Forbidden("add_key")),
    (SYS_shmget, Forbidden("shmget")),
    (SYS_msgget, Forbidden("msgget")),
    (SYS_semget, Forbidden("semget")),
    (SYS_mq_open, Forbidden("mq_open")),
];

/// Older forms of the calls above.
#[cfg(target_arch = "x86_64")]
const ON_THIS_PROCESSOR: &[(c_long, Call)] = &[
    (SYS_open, Open(Path(0))),
    (SYS_fork, Fork),
    (SYS_vfork, Fork),
    (SYS_creat, Change(Path(0))),
    (SYS_mkdir, MakeFolder(Path(0))),
    (SYS_rmdir, Change(Path(0))),
    (SYS_unlink, Change(Path(0))),
    (SYS_rename, Move(Path(0), Path(1))),
    (SYS_renameat, Move(At(0), At(2))),
    (SYS_link, Move(Path(0), Path(1))),
    (SYS_symlink, Change(Path(1))),
    (SYS_mknod, Change(Path(0))),
    (SYS_chmod, Metadata(Path(0))),
    (SYS_chown, Metadata(Path(0))),
    (SYS_lchown, Metadata(Path(0))),
    (SYS_utime, Metadata(Path(0))),
    (SYS_utimes, Metadata(Path(0))),
];

#[cfg(not(target_arch = "x86_64"))]
const ON_THIS_PROCESSOR: &[(c_long, Call)] = &[(RENAMEAT_ON_ARM, Move(At(0), At(2)))];

/// The libc crate does not name this call on every target.
#[cfg(not(target_arch = "x86_64"))]
const RENAMEAT_ON_ARM: c_long = 38;
