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

#[cfg(test)]
mod tests {
    use std::{
        sync::{
            atomic::{AtomicU64, Ordering::SeqCst},
            mpsc,
        },
        thread,
    };

    use super::*;
    use crate::process::linux::{
        bpf::{Action, Filter},
        filter::architecture,
        gate::listener::Answer,
    };

    /// Makes a call that waits for the listener, and that looks like `sigaction` to a `Caller`.
    fn call_from_a_thread(action: u64) -> Option<Listener> {
        let (tell, told) = mpsc::channel();
        thread::spawn(move || {
            let mut filter = Filter::for_architecture(architecture().unwrap());
            filter.always(&[libc::SYS_getppid], Action::Ask);
            filter.otherwise(Action::Allow);
            rustix::thread::set_no_new_privs(true).unwrap();
            tell.send(filter.install_with_listener()).unwrap();
            // SAFETY: this call ignores its arguments.
            unsafe { libc::syscall(libc::SYS_getppid, 0, action) };
            // While the thread lives, only the check keeps the gate out of its memory.
            thread::sleep(std::time::Duration::from_secs(5));
        });
        told.recv().unwrap().ok().map(Listener::new)
    }

    #[test]
    fn memory_is_touched_only_while_the_call_waits() {
        let action = [AtomicU64::new(0), AtomicU64::new(0)];
        let flags = &action[1];
        let address = action.as_ptr() as u64;
        let Some(listener) = &call_from_a_thread(address) else {
            assert!(std::env::var_os("CI").is_none(), "CI needs a listener");
            return;
        };
        let request = &listener.receive().unwrap();
        let caller = Caller { listener, request };
        assert!(caller.make_handler_restart_calls().is_some());
        assert_eq!(flags.swap(0, SeqCst), SA_RESTART as u64);
        assert!(caller.path_at(address).is_some());

        listener.send(request, Answer::Proceed);
        assert!(caller.make_handler_restart_calls().is_none());
        assert_eq!(flags.load(SeqCst), 0);
        assert!(caller.path_at(address).is_none());
    }
}
