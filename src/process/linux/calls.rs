//! The system calls that the gate answers, by kind.

use std::sync::LazyLock;

use libc::*;

/// Which arguments name the file.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Path(usize),
    /// A folder's descriptor, followed by a path.
    At(usize),
    Descriptor,
}

#[derive(Clone, Copy)]
pub(super) enum Call {
    /// The flags follow the path.
    Open(Target),
    Change(Target),
    MakeFolder(Target),
    /// From one name to another.
    Move(Target, Target),
    /// Landlock does not cover modes, owners and times.
    Metadata(Target),
    Clone,
    Fork,
    Signal,
    SignalHandler,
    Socket,
    Connect,
    Forbidden(&'static str),
}

pub(super) static CALLS: LazyLock<Vec<(c_long, Call)>> = LazyLock::new(|| {
    use Call::*;
    use Target::*;
    #[rustfmt::skip]
    let common = [
        (SYS_openat, Open(At(0))), (SYS_clone, Clone), (SYS_rt_sigaction, SignalHandler),
        (SYS_mkdirat, MakeFolder(At(0))), (SYS_unlinkat, Change(At(0))), (SYS_renameat2, Move(At(0), At(2))),
        (SYS_mknodat, Change(At(0))), (SYS_linkat, Move(At(0), At(2))), (SYS_symlinkat, Change(At(1))),
        (SYS_truncate, Change(Path(0))),
        (SYS_fchmod, Metadata(Descriptor)), (SYS_fchown, Metadata(Descriptor)), (SYS_fchmodat, Metadata(At(0))),
        (SYS_fchownat, Metadata(At(0))), (SYS_utimensat, Metadata(At(0))), (SYS_setxattr, Metadata(Path(0))),
        (SYS_lsetxattr, Metadata(Path(0))), (SYS_fsetxattr, Metadata(Descriptor)), (SYS_removexattr, Metadata(Path(0))),
        (SYS_kill, Signal), (SYS_tkill, Signal), (SYS_tgkill, Signal), (SYS_rt_sigqueueinfo, Signal),
        (SYS_rt_tgsigqueueinfo, Signal),
        (SYS_socket, Socket), (SYS_connect, Connect), (SYS_bind, Connect),
        (SYS_ptrace, Forbidden("ptrace")), (SYS_process_vm_readv, Forbidden("process_vm_readv")),
        (SYS_process_vm_writev, Forbidden("process_vm_writev")), (SYS_prlimit64, Forbidden("prlimit")),
        (SYS_setpriority, Forbidden("setpriority")), (SYS_unshare, Forbidden("unshare")), (SYS_setns, Forbidden("setns")),
        (SYS_mount, Forbidden("mount")), (SYS_chroot, Forbidden("chroot")), (SYS_keyctl, Forbidden("keyctl")),
        (SYS_add_key, Forbidden("add_key")), (SYS_shmget, Forbidden("shmget")), (SYS_msgget, Forbidden("msgget")),
        (SYS_semget, Forbidden("semget")), (SYS_mq_open, Forbidden("mq_open")),
    ];
    #[cfg(target_arch = "x86_64")]
    #[rustfmt::skip]
    let older = [
        (SYS_open, Open(Path(0))), (SYS_fork, Fork), (SYS_vfork, Fork), (SYS_creat, Change(Path(0))),
        (SYS_mkdir, MakeFolder(Path(0))), (SYS_rmdir, Change(Path(0))), (SYS_unlink, Change(Path(0))),
        (SYS_rename, Move(Path(0), Path(1))), (SYS_renameat, Move(At(0), At(2))), (SYS_link, Move(Path(0), Path(1))),
        (SYS_symlink, Change(Path(1))), (SYS_mknod, Change(Path(0))), (SYS_chmod, Metadata(Path(0))),
        (SYS_chown, Metadata(Path(0))), (SYS_lchown, Metadata(Path(0))), (SYS_utime, Metadata(Path(0))),
        (SYS_utimes, Metadata(Path(0))),
    ];
    // renameat, which the libc crate does not name on every ARM target.
    #[cfg(not(target_arch = "x86_64"))]
    let older = [(38, Move(At(0), At(2)))];
    common.into_iter().chain(older).collect()
});
