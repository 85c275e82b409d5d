//! The descriptor on which the kernel hands over system calls, and takes the answers.

use std::{
    fs::File,
    io,
    os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd},
};

use libc::{
    Ioctl, SECCOMP_IOCTL_NOTIF_ADDFD, SECCOMP_IOCTL_NOTIF_ID_VALID, SECCOMP_IOCTL_NOTIF_RECV,
    SECCOMP_IOCTL_NOTIF_SEND, SECCOMP_IOCTL_NOTIF_SET_FLAGS, SECCOMP_USER_NOTIF_FLAG_CONTINUE,
    c_int, c_long, seccomp_notif, seccomp_notif_addfd, seccomp_notif_resp,
};

use crate::process::linux::sys::check;

/// Asks that the program and the judge hand one processor back and forth.
const SYNC_WAKE_UP: u64 = 1;

/// A system call that waits for its answer.
pub(super) struct Request {
    id: u64,
    pub(super) number: c_long,
    pub(super) thread: i32,
    pub(super) arguments: [u64; 6],
}

/// The argument of one of the listener's operations.
///
/// # Safety
/// `OPERATION` reads or fills exactly one `Self`, and whatever it writes is a valid `Self`.
unsafe trait Operand {
    const OPERATION: Ioctl;
}

#[repr(transparent)]
struct RequestId(u64);

// SAFETY: each is plain data, of the type that linux/seccomp.h gives for its operation.
unsafe impl Operand for seccomp_notif {
    const OPERATION: Ioctl = SECCOMP_IOCTL_NOTIF_RECV;
}
// SAFETY: as above.
unsafe impl Operand for seccomp_notif_resp {
    const OPERATION: Ioctl = SECCOMP_IOCTL_NOTIF_SEND;
}
// SAFETY: as above.
unsafe impl Operand for seccomp_notif_addfd {
    const OPERATION: Ioctl = SECCOMP_IOCTL_NOTIF_ADDFD;
}
// SAFETY: as above.
unsafe impl Operand for RequestId {
    const OPERATION: Ioctl = SECCOMP_IOCTL_NOTIF_ID_VALID;
}

pub(super) enum Answer {
    /// The kernel carries out the call, as far as Landlock lets it.
    Proceed,
    /// The call is skipped, and seems to return this.
    Return(i64),
    Fail(c_int),
}

pub(super) struct Listener(OwnedFd);

impl Listener {
    pub(super) fn new(descriptor: OwnedFd) -> Self {
        let raw = descriptor.as_raw_fd();
        // Kernels before 6.6 decline, which only costs time.
        // SAFETY: this request takes its argument by value.
        unsafe { libc::ioctl(raw, SECCOMP_IOCTL_NOTIF_SET_FLAGS, SYNC_WAKE_UP) };
        Self(descriptor)
    }

    /// `None` if the caller has died or was interrupted.
    pub(super) fn receive(&self) -> Option<Request> {
        // SAFETY: plain data, which the kernel wants zeroed.
        let mut notice: seccomp_notif = unsafe { std::mem::zeroed() };
        self.ioctl(&mut notice).ok()?;
        Some(Request {
            id: notice.id,
            number: notice.data.nr.into(),
            thread: notice.pid as i32,
            arguments: notice.data.args,
        })
    }

    /// Whether the call still waits. Once it does not, its thread's id may be a stranger's.
    pub(super) fn is_waiting(&self, request: &Request) -> bool {
        self.ioctl(&mut RequestId(request.id)).is_ok()
    }

    pub(super) fn send(&self, request: &Request, answer: Answer) {
        let mut response = seccomp_notif_resp {
            id: request.id,
            val: 0,
            error: 0,
            flags: 0,
        };
        match answer {
            Answer::Proceed => response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
            Answer::Return(value) => response.val = value,
            Answer::Fail(errno) => response.error = -errno,
        }
        // This fails only if the caller has died or was interrupted.
        let _ = self.ioctl(&mut response);
    }

    /// Gives the caller a descriptor for `file`, and returns its number there.
    pub(super) fn hand_over(&self, request: &Request, file: &File) -> io::Result<i32> {
        let mut addition = seccomp_notif_addfd {
            id: request.id,
            flags: 0,
            srcfd: file.as_raw_fd() as u32,
            newfd: 0,
            newfd_flags: 0,
        };
        self.ioctl(&mut addition)
    }

    fn ioctl<T: Operand>(&self, operand: &mut T) -> io::Result<i32> {
        // SAFETY: the promise of `Operand`.
        check(unsafe {
            libc::ioctl(
                self.0.as_raw_fd(),
                T::OPERATION,
                std::ptr::from_mut(operand),
            )
        })
    }
}

impl AsFd for Listener {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
