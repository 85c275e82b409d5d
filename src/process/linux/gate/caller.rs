//! Reads the arguments of a system call out of the program's memory.

use std::{
    ffi::OsStr,
    fs::{self, File},
    os::unix::{ffi::OsStrExt, fs::FileExt},
    path::{Path, PathBuf},
};

use libc::{AT_FDCWD, SA_RESTART, c_int, c_void, iovec, process_vm_readv};

use super::listener::{Listener, Request};
use crate::process::linux::calls::Target;

const LONGEST_PATH: usize = 1024;
/// In a `sockaddr_un`, the path follows the address family.
const SOCKET_PATH_OFFSET: u64 = 2;
/// In the kernel's `sigaction`, the flags follow the handler.
const SIGACTION_FLAGS_OFFSET: u64 = 8;

/// A thread that waits in a system call.
pub(super) struct Caller<'a> {
    pub(super) listener: &'a Listener,
    pub(super) request: &'a Request,
}

impl Caller<'_> {
    /// An argument whose type in C is `int`.
    pub(super) fn int(&self, position: usize) -> c_int {
        self.request.arguments[position] as c_int
    }

    /// The full path of the file that the call is about.
    pub(super) fn path(&self, target: Target) -> Option<PathBuf> {
        match target {
            Target::Path(position) => {
                let path = self.path_at(self.request.arguments[position])?;
                self.resolve(AT_FDCWD, path)
            }
            Target::At(position) => {
                // Without a path, the call is about the descriptor itself.
                let path = self.path_at(self.request.arguments[position + 1]);
                self.resolve(self.int(position), path.unwrap_or_default())
            }
            Target::Descriptor => self.resolve(self.int(0), PathBuf::new()),
        }
    }

    /// For `connect`: the address, read as that of a local socket.
    pub(super) fn socket_path(&self) -> Option<PathBuf> {
        let [_socket, address, ..] = self.request.arguments;
        self.path_at(address.wrapping_add(SOCKET_PATH_OFFSET))
    }

    /// For `sigaction`: adds SA_RESTART to the new handler.
    ///
    /// A call that waits for the gate fails with EINTR if a handler without that flag runs
    /// meanwhile. The shell `dash` has one for SIGCHLD, and its pipelines would fail now and then.
    pub(super) fn make_handler_restart_calls(&self) -> Option<()> {
        let [_signal, action, ..] = self.request.arguments;
        let address = action.wrapping_add(SIGACTION_FLAGS_OFFSET);
        // Unlike an id, the open file stays with the process that it was opened for.
        let path = format!("/proc/{}/mem", self.request.thread);
        let memory =
            self.while_waiting(|| File::options().read(true).write(true).open(path).ok())?;
        let mut bytes = [0; size_of::<u64>()];
        self.while_waiting(|| memory.read_exact_at(&mut bytes, address).ok())?;
        let flags = u64::from_ne_bytes(bytes) | SA_RESTART as u64;
        self.while_waiting(|| memory.write_all_at(&flags.to_ne_bytes(), address).ok())
    }

    /// Reaches into the caller only if its call still waits, and keeps what that gives only if it
    /// waited throughout.
    fn while_waiting<T>(&self, access: impl FnOnce() -> Option<T>) -> Option<T> {
        if !self.listener.is_waiting(self.request) {
            return None;
        }
        let found = access()?;
        self.listener.is_waiting(self.request).then_some(found)
    }

    /// A relative path starts at `folder`, one of the caller's descriptors.
    fn resolve(&self, folder: c_int, path: PathBuf) -> Option<PathBuf> {
        if path.is_absolute() {
            return Some(path);
        }
        let link = match folder {
            AT_FDCWD => format!("/proc/{}/cwd", self.request.thread),
            _ => format!("/proc/{}/fd/{folder}", self.request.thread),
        };
        let start = self.while_waiting(|| fs::read_link(link).ok())?;
        Some(start.join(path))
    }

    /// The C string at this address.
    fn path_at(&self, address: u64) -> Option<PathBuf> {
        let mut buffer = [0; LONGEST_PATH];
        let length = self.while_waiting(|| self.read(address, &mut buffer))?;
        let end = buffer[..length].iter().position(|&byte| byte == 0)?;
        Some(Path::new(OsStr::from_bytes(&buffer[..end])).to_owned())
    }

    /// Copies from the caller's memory, and returns the number of bytes.
    fn read(&self, address: u64, buffer: &mut [u8]) -> Option<usize> {
        let local = iovec {
            iov_base: buffer.as_mut_ptr().cast(),
            iov_len: buffer.len(),
        };
        let remote = iovec {
            iov_base: address as *mut c_void,
            iov_len: buffer.len(),
        };
        // SAFETY: `local` is our own buffer, and the kernel checks `remote`.
        let copied = unsafe { process_vm_readv(self.request.thread, &local, 1, &remote, 1, 0) };
        usize::try_from(copied).ok()
    }
}
