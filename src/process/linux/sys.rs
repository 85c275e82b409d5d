//! What direct calls into the C library have in common.

use std::{ffi::c_int, io};

// The libc crate does not name these commands of `fcntl`.
pub(super) const F_SETSIG: c_int = 10;
pub(super) const F_SETOWN_EX: c_int = 15;
/// The bits of a socket's type that are not flags.
pub(super) const SOCK_TYPE_MASK: c_int = 0xF;

/// The flags of `clone` that make a namespace.
pub(super) const NEW_NAMESPACES: c_int = libc::CLONE_NEWNS
    | libc::CLONE_NEWCGROUP
    | libc::CLONE_NEWUTS
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWUSER
    | libc::CLONE_NEWPID
    | libc::CLONE_NEWNET;

/// Turns a C library result into an `io::Result`.
pub(super) fn check<T: Into<i64> + Copy>(result: T) -> io::Result<T> {
    if result.into() < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(result)
    }
}
