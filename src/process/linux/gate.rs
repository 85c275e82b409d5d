//! Answers the system calls that the filter hands to the judge.
//!
//! A path read from a program's memory can change before the kernel uses it. So no path ever permits anything
//! here: Landlock decides, and the gate only learns what to tell the student.

use std::{
    os::fd::{AsRawFd, OwnedFd},
    path::{Component, Path, PathBuf},
};

use libc::*;

use super::{
    caller::Caller,
    calls::{CALLS, Call, Target},
    ioctl, tree,
};
use crate::verdict::{MOST_PROCESSES, MOST_THREADS, Refusal};

const MOST_REFUSALS: usize = 16;
const NAMESPACES: c_int = CLONE_NEWNS
    | CLONE_NEWCGROUP
    | CLONE_NEWUTS
    | CLONE_NEWIPC
    | CLONE_NEWUSER
    | CLONE_NEWPID
    | CLONE_NEWNET;

enum Answer {
    Proceed,
    Return(i64),
    Fail(c_int),
}

pub(super) struct Gate {
    pub(super) listener: OwnedFd,
    launcher: i32,
    readable: Vec<PathBuf>,
    scratch: PathBuf,
    run: Run,
}

/// What the gate knows of the current run.
#[derive(Default)]
struct Run {
    /// Upper bounds: starts are counted, ends are not.
    processes: usize,
    threads: usize,
    wrote: bool,
    refusals: Vec<Refusal>,
}

impl Gate {
    pub(super) fn new(
        listener: OwnedFd,
        launcher: i32,
        readable: Vec<PathBuf>,
        scratch: &Path,
    ) -> Self {
        // Asks for the program and the judge to hand one processor back and forth. Kernels before 6.6 decline.
        let (set_flags, sync_wake_up) = (0x4008_2104, 1_u64);
        // SAFETY: this request takes its argument by value.
        unsafe { libc::ioctl(listener.as_raw_fd(), set_flags, sync_wake_up) };
        Self {
            listener,
            launcher,
            readable,
            scratch: scratch.to_owned(),
            run: Run::default(),
        }
    }

    /// Whether this run may have made a file.
    pub(super) fn saw_writing(&self) -> bool {
        self.run.wrote
    }

    /// Ends the run. Run-time libraries look at system files unasked, so those count only if `stderr` names them.
    pub(super) fn finish(&mut self, stderr: &[u8]) -> Vec<Refusal> {
        let mut refusals = std::mem::take(&mut self.run).refusals;
        refusals.retain(|refusal| match refusal {
            Refusal::Read(path) | Refusal::Change(path) if is_routine(refusal) => {
                String::from_utf8_lossy(stderr).contains(path)
            }
            _ => true,
        });
        refusals
    }

    /// Answers one waiting call. While `closing`, the program can start nothing new.
    pub(super) fn answer(&mut self, closing: bool) {
        // SAFETY: plain data, which the kernel wants zeroed.
        let mut request: seccomp_notif = unsafe { std::mem::zeroed() };
        // Receiving and sending fail only when the caller has died or was interrupted.
        if ioctl(&self.listener, SECCOMP_IOCTL_NOTIF_RECV, &mut request).is_err() {
            return;
        }
        let (val, error, flags) = match self.decide(&request, closing) {
            Answer::Proceed => (0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
            Answer::Return(value) => (value, 0, 0),
            Answer::Fail(errno) => (0, -errno, 0),
        };
        let _ = ioctl(
            &self.listener,
            SECCOMP_IOCTL_NOTIF_SEND,
            &mut seccomp_notif_resp {
                id: request.id,
                val,
                error,
                flags,
            },
        );
    }

    fn decide(&mut self, request: &seccomp_notif, closing: bool) -> Answer {
        let (caller, arguments) = (Caller(request.pid as i32), request.data.args);
        if caller.0 == self.launcher {
            self.run = Run {
                processes: 1,
                threads: 1,
                ..Run::default()
            };
            return Answer::Proceed;
        }
        let Some(&(_, call)) = CALLS
            .iter()
            .find(|(number, _)| *number == c_long::from(request.data.nr))
        else {
            return Answer::Fail(ENOSYS);
        };
        match call {
            Call::Change(target) | Call::Move(target, _)
                if caller
                    .path(target, &arguments)
                    .as_deref()
                    .is_some_and(is_semaphore) =>
            {
                Answer::Return(0)
            }
            Call::Open(target) => {
                let flags = arguments[if matches!(target, Target::At(_)) {
                    2
                } else {
                    1
                }] as c_int;
                self.open(request.id, caller.path(target, &arguments), flags)
            }
            Call::Change(target) => {
                self.note_change(caller.path(target, &arguments));
                Answer::Proceed
            }
            // `mkdir -p` tries every folder on the way, and those that exist are not refused.
            Call::MakeFolder(target) => {
                self.note_change(
                    caller
                        .path(target, &arguments)
                        .filter(|path| !path.exists()),
                );
                Answer::Proceed
            }
            Call::Move(from, to) => {
                [from, to]
                    .into_iter()
                    .for_each(|target| self.note_change(caller.path(target, &arguments)));
                Answer::Proceed
            }
            // Pretending is enough for `shutil.copy`, `touch` and linkers.
            Call::Metadata(target) => match caller.path(target, &arguments).map(|path| real(&path))
            {
                Some(path) if path.starts_with(&self.scratch) => Answer::Return(0),
                Some(path) => self.refuse(Refusal::Change(path.display().to_string()), EPERM),
                None => Answer::Fail(EPERM),
            },
            Call::Clone | Call::Fork if closing => Answer::Fail(EAGAIN),
            Call::Clone => self.start_task(arguments[0] as c_int),
            Call::Fork => self.start_task(0),
            Call::Signal => match tree::descends_from(arguments[0] as i32, self.launcher) {
                Some(true) => Answer::Proceed,
                None if arguments[0] as i32 > 0 => Answer::Fail(ESRCH),
                _ => self.refuse(Refusal::Signal, EPERM),
            },
            Call::SignalHandler => {
                caller.make_restarting(arguments[1]);
                Answer::Proceed
            }
            // An unconnected local stream reaches nothing, and `connect` then tells what it was for.
            Call::Socket
                if arguments[0] as c_int == AF_UNIX
                    && arguments[1] as c_int & 0xF == SOCK_STREAM =>
            {
                Answer::Proceed
            }
            Call::Connect
                if caller
                    .text(arguments[1].wrapping_add(2))
                    .is_some_and(|path| is_name_service(&path)) =>
            {
                Answer::Fail(ENOENT)
            }
            Call::Socket | Call::Connect => self.refuse(Refusal::Network, EACCES),
            Call::Forbidden(name) => self.refuse(Refusal::SystemCall(name.into()), EPERM),
        }
    }

    fn refuse(&mut self, refusal: Refusal, errno: c_int) -> Answer {
        let room = if is_routine(&refusal) {
            MOST_REFUSALS
        } else {
            2 * MOST_REFUSALS
        };
        if self.run.refusals.len() < room && !self.run.refusals.contains(&refusal) {
            self.run.refusals.push(refusal);
        }
        Answer::Fail(errno)
    }

    fn open(&mut self, id: u64, path: Option<PathBuf>, flags: c_int) -> Answer {
        let is_tmpfile =
            flags & O_TMPFILE == O_TMPFILE && path.as_deref() == Some(Path::new("/tmp"));
        if is_tmpfile || flags & O_EXCL != 0 && path.as_deref().is_some_and(is_semaphore) {
            return self.lend_temporary_file(id);
        }
        // Only a run that has written can have made a link that leads out of its folder.
        let path = path.map(|path| {
            match self.run.wrote && flags & O_NOFOLLOW == 0 && path.starts_with(&self.scratch) {
                true => path.canonicalize().unwrap_or(path),
                false => path,
            }
        });
        if flags & (O_ACCMODE | O_CREAT | O_TRUNC) != O_RDONLY {
            self.note_change(path);
        } else if let Some(path) = path.filter(|path| flags & O_PATH == 0 && !self.may_read(path))
            && let Ok(path) = if path.starts_with("/proc") {
                Ok(path)
            } else {
                path.canonicalize()
            }
            && !self.may_read(&path)
        {
            self.refuse(Refusal::Read(path.display().to_string()), EACCES);
        }
        Answer::Proceed
    }

    fn may_read(&self, path: &Path) -> bool {
        !path.components().any(|part| part == Component::ParentDir)
            && (is_own_stream(path)
                || self
                    .readable
                    .iter()
                    .chain([&self.scratch])
                    .any(|folder| path.starts_with(folder)))
    }

    fn note_change(&mut self, path: Option<PathBuf>) {
        self.run.wrote = true;
        let outside = path
            .filter(|path| !is_own_stream(path))
            .map(|path| real(&path));
        if let Some(path) = outside.filter(|path| !path.starts_with(&self.scratch)) {
            self.refuse(Refusal::Change(path.display().to_string()), EACCES);
        }
    }

    /// C's `tmpfile` and `sem_open` ignore TMPDIR, so they are handed a nameless file in the scratch folder.
    fn lend_temporary_file(&mut self, id: u64) -> Answer {
        self.run.wrote = true;
        let lent = tempfile::tempfile_in(&self.scratch).and_then(|file| {
            let mut addition = seccomp_notif_addfd {
                id,
                flags: 0,
                srcfd: file.as_raw_fd() as u32,
                newfd: 0,
                newfd_flags: 0,
            };
            ioctl(&self.listener, SECCOMP_IOCTL_NOTIF_ADDFD, &mut addition)
        });
        lent.map_or(Answer::Fail(EMFILE), |descriptor| {
            Answer::Return(descriptor.into())
        })
    }

    /// RLIMIT_NPROC would count the user's other processes, and exempts root.
    fn start_task(&mut self, flags: c_int) -> Answer {
        if flags & NAMESPACES != 0 {
            return self.refuse(Refusal::SystemCall("clone".into()), EPERM);
        }
        let is_process = flags & CLONE_THREAD == 0;
        let is_full = |run: &Run| {
            run.threads >= MOST_THREADS || is_process && run.processes >= MOST_PROCESSES
        };
        if is_full(&self.run) {
            let alive = tree::descendants(self.launcher);
            self.run.processes = alive.len();
            self.run.threads = alive.iter().map(|process| process.threads).sum();
        }
        if is_full(&self.run) {
            return self.refuse(Refusal::Processes, EAGAIN);
        }
        self.run.processes += usize::from(is_process);
        self.run.threads += 1;
        Answer::Proceed
    }
}

fn is_own_stream(path: &Path) -> bool {
    let streams = [
        "/dev/stdin",
        "/dev/stdout",
        "/dev/stderr",
        "/dev/fd",
        "/proc/self/fd",
        "/dev/null",
        "/dev/zero",
        "/dev/urandom",
    ];
    streams.iter().any(|stream| path.starts_with(stream))
}

/// Python's `multiprocessing` makes these, and removes each name at once. So the name need never exist.
fn is_semaphore(path: &Path) -> bool {
    path.to_str()
        .and_then(|path| path.strip_prefix("/dev/shm/sem."))
        .is_some_and(|name| !name.contains('/'))
}

/// The C library asks these daemons for the user's name.
fn is_name_service(socket: &Path) -> bool {
    ["/var/run/nscd", "/run/nscd", "/run/systemd", "/var/lib/sss"]
        .iter()
        .any(|folder| socket.starts_with(folder))
}

fn is_routine(refusal: &Refusal) -> bool {
    match refusal {
        Refusal::Read(path) => {
            Path::new(path).is_dir()
                || ["/proc/", "/sys/", "/dev/", "/etc/", "/run/", "/var/lib/"]
                    .iter()
                    .any(|top| path.starts_with(top))
        }
        Refusal::Change(path) => path.starts_with("/proc/") || path == "/dev/tty",
        _ => false,
    }
}

/// Resolves the folder of a file that need not exist.
fn real(path: &Path) -> PathBuf {
    let resolved = path
        .parent()
        .zip(path.file_name())
        .and_then(|(folder, name)| Some(folder.canonicalize().ok()?.join(name)));
    resolved
        .filter(|_| !path.starts_with("/proc"))
        .unwrap_or_else(|| path.to_owned())
}
