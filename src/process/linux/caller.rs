//! Reads the arguments of a system call out of the program's memory.

use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt, path::PathBuf};

use libc::{
    AT_FDCWD, SA_RESTART, c_int, c_ulong, c_void, iovec, pid_t, process_vm_readv, process_vm_writev,
};

use super::calls::Target;

/// The thread that waits in a system call.
pub(super) struct Caller(pub(super) i32);

impl Caller {
    pub(super) fn path(&self, target: Target, arguments: &[u64; 6]) -> Option<PathBuf> {
        let (folder, path) = match target {
            Target::Path(at) => (AT_FDCWD, self.text(arguments[at])?),
            Target::At(at) => (
                arguments[at] as c_int,
                self.text(arguments[at + 1]).unwrap_or_default(),
            ),
            Target::Descriptor => (arguments[0] as c_int, PathBuf::new()),
        };
        if path.is_absolute() {
            return Some(path);
        }
        let link = if folder == AT_FDCWD {
            "cwd".into()
        } else {
            format!("fd/{folder}")
        };
        Some(
            fs::read_link(format!("/proc/{}/{link}", self.0))
                .ok()?
                .join(path),
        )
    }

    pub(super) fn text(&self, address: u64) -> Option<PathBuf> {
        let mut buffer = [0; 1024];
        let length = self.transfer(process_vm_readv, address, &mut buffer)?;
        let end = buffer[..length].iter().position(|&byte| byte == 0)?;
        Some(OsStr::from_bytes(&buffer[..end]).into())
    }

    /// A call that waits for the gate fails with EINTR if a handler without SA_RESTART runs meanwhile. The shell
    /// `dash` has such a handler for SIGCHLD, and its pipelines would fail now and then. So the flag is added.
    pub(super) fn make_restarting(&self, action: u64) {
        let (flags_at, mut flags) = (action.wrapping_add(8), [0; 8]);
        if self
            .transfer(process_vm_readv, flags_at, &mut flags)
            .is_some()
        {
            flags = (u64::from_ne_bytes(flags) | SA_RESTART as u64).to_ne_bytes();
            self.transfer(process_vm_writev, flags_at, &mut flags);
        }
    }

    fn transfer(&self, call: Transfer, address: u64, buffer: &mut [u8]) -> Option<usize> {
        let local = iovec {
            iov_base: buffer.as_mut_ptr().cast(),
            iov_len: buffer.len(),
        };
        let remote = iovec {
            iov_base: address as *mut c_void,
            iov_len: buffer.len(),
        };
        // SAFETY: `local` is our own buffer, and the kernel checks `remote`.
        usize::try_from(unsafe { call(self.0, &local, 1, &remote, 1, 0) }).ok()
    }
}

type Transfer =
    unsafe extern "C" fn(pid_t, *const iovec, c_ulong, *const iovec, c_ulong, c_ulong) -> isize;
