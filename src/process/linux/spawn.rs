//! Starts the program for one case.
//!
//! `std::process::Command` asks after the handler of every signal at each start, which adds a
//! tenth to the run of a small program. A launcher has no handlers, so it can do without.

use std::{
    collections::BTreeMap,
    ffi::{CString, OsStr, OsString, c_char, c_int, c_void},
    io,
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::ffi::OsStrExt,
    },
    ptr,
};

use rustix::process::{Pid, WaitOptions, waitpid};

use super::sys::check;

/// In units that keep it aligned. The C library searches the PATH on this stack.
const STACK_LENGTH: usize = (256 << 10) / size_of::<u128>();
const FAILED_TO_START: c_int = 127;

/// A command and its environment, in the form that the kernel takes.
pub(super) struct Spawner {
    command: Vec<CString>,
    environment: Vec<CString>,
    /// The child's, until it has become the program.
    stack: Vec<u128>,
}

/// What the child reads of its parent's memory, and where it leaves its fault.
struct Start<'a> {
    words: Vec<*const c_char>,
    environment: Vec<*const c_char>,
    is_on_path: bool,
    streams: &'a [OwnedFd; 3],
    errno: Option<c_int>,
}

impl Spawner {
    /// Of two variables with one name, the later counts.
    ///
    /// # Safety
    /// This process has one thread and no signal handlers, for as long as the result lives.
    pub(super) unsafe fn new(
        command: &[OsString],
        variables: &[(OsString, OsString)],
    ) -> io::Result<Self> {
        let variables: BTreeMap<_, _> = variables.iter().cloned().collect();
        let mut environment = Vec::new();
        for (name, value) in &variables {
            environment.push(CString::new(
                [name.as_bytes(), value.as_bytes()].join(&b'='),
            )?);
        }
        if let Some(folders) = variables.get(OsStr::new("PATH")) {
            // `execvpe` searches its caller's PATH.
            // SAFETY: there is no other thread.
            unsafe { std::env::set_var("PATH", folders) };
        }
        Ok(Self {
            command: c_strings(command)?,
            environment,
            stack: vec![0; STACK_LENGTH],
        })
    }

    /// Returns the program's process id. `streams` become its standard input, output and error.
    pub(super) fn spawn(
        &mut self,
        arguments: &[&OsStr],
        streams: &[OwnedFd; 3],
    ) -> io::Result<i32> {
        let arguments = c_strings(arguments)?;
        let program = self.command.first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut start = Start {
            words: pointers(self.command.iter().chain(&arguments)),
            environment: pointers(&self.environment),
            is_on_path: !program.as_bytes().contains(&b'/'),
            streams,
            errno: None,
        };
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        let top_of_stack = self.stack.as_mut_ptr_range().end.cast();
        // SAFETY: with these flags this process stands still until the child has become the
        // program or has ended, so the child alone uses `start` and the stack.
        let pid = check(unsafe {
            libc::clone(become_program, top_of_stack, flags, (&raw mut start).cast())
        })?;
        match start.errno {
            None => Ok(pid),
            Some(errno) => {
                waitpid(Pid::from_raw(pid), WaitOptions::empty())?;
                Err(io::Error::from_raw_os_error(errno))
            }
        }
    }
}

/// Runs in the parent's memory, so it must neither allocate nor panic.
extern "C" fn become_program(start: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes its own `Start`, and waits.
    let start = unsafe { &mut *start.cast::<Start>() };
    start.errno = exec(start).err().and_then(|error| error.raw_os_error());
    FAILED_TO_START
}

/// Returns only if it fails.
fn exec(start: &Start) -> io::Result<c_int> {
    for (number, stream) in (0..).zip(start.streams) {
        // SAFETY: the child has its own table of descriptors, and nothing there owns these three.
        check(unsafe { libc::dup2(stream.as_raw_fd(), number) })?;
    }
    let words = start.words.as_ptr();
    let environment = start.environment.as_ptr();
    // SAFETY: both lists hold C strings and end with a null pointer, and `words` is not empty.
    check(unsafe {
        if start.is_on_path {
            libc::execvpe(*words, words, environment)
        } else {
            libc::execve(*words, words, environment)
        }
    })
}

fn c_strings(words: &[impl AsRef<OsStr>]) -> io::Result<Vec<CString>> {
    let mut strings = Vec::new();
    for word in words {
        strings.push(CString::new(word.as_ref().as_bytes())?);
    }
    Ok(strings)
}

fn pointers<'a>(strings: impl IntoIterator<Item = &'a CString>) -> Vec<*const c_char> {
    let pointers = strings.into_iter().map(|string| string.as_ptr());
    pointers.chain([ptr::null()]).collect()
}
