//! The gate's own thread, which decides each call.

use std::{
    os::{fd::AsFd, unix::net::UnixStream},
    path::{Path, PathBuf},
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
};

use libc::*;
use rustix::event::{PollFd, PollFlags, poll};

use super::{
    caller::Caller,
    listener::{Answer, Listener, Request},
    refusals::{Note, Refusals},
};
use crate::{
    messages::Message,
    process::linux::{
        calls::Call,
        sys::{NEW_NAMESPACES, SOCK_TYPE_MASK},
        tree::{self, Relation},
    },
    verdict::{MOST_PROCESSES, MOST_THREADS, Refusal},
};

/// The C library asks the daemons in these folders for the user's name.
const NAME_SERVICES: [&str; 4] = ["/var/run/nscd", "/run/nscd", "/run/systemd", "/var/lib/sss"];

pub(super) struct Keeper {
    pub(super) listener: Listener,
    pub(super) launcher: i32,
    pub(super) landlock_abi: u32,
    pub(super) readable: Vec<PathBuf>,
    pub(super) scratch: PathBuf,
    /// The program has ended or must end, so it may start nothing new.
    pub(super) is_closing: AtomicBool,
    /// Goes up before and after each answer, so it is odd during one.
    pub(super) steps: AtomicU64,
    pub(super) run: Mutex<Run>,
}

/// What the gate knows of the current run.
#[derive(Default)]
pub(super) struct Run {
    /// This and `threads` are upper bounds: starts are counted, ends are not.
    processes: usize,
    threads: usize,
    pub(super) wrote: bool,
    pub(super) started_a_task: bool,
    pub(super) refusals: Refusals,
    /// What the program did that only a newer kernel can allow.
    pub(super) shortage: Option<Message>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Process,
    Thread,
}

impl Run {
    fn starting() -> Self {
        Self {
            processes: 1,
            threads: 1,
            ..Self::default()
        }
    }

    fn has_room_for(&self, task: Task) -> bool {
        match task {
            Task::Thread => self.threads < MOST_THREADS,
            Task::Process => self.threads < MOST_THREADS && self.processes < MOST_PROCESSES,
        }
    }
}

impl Keeper {
    /// Answers calls until the other end of `stop` closes, or no process is left to make one.
    pub(super) fn serve(&self, stop: &UnixStream) {
        loop {
            let mut watched = [
                PollFd::from_borrowed_fd(self.listener.as_fd(), PollFlags::IN),
                PollFd::new(stop, PollFlags::IN),
            ];
            if poll(&mut watched, None).is_err() {
                continue;
            }
            let [calls, stop] = watched.map(|polled| polled.revents());
            if !stop.is_empty() || calls.contains(PollFlags::HUP) {
                return;
            }
            if calls.contains(PollFlags::IN) {
                self.answer();
            }
        }
    }

    /// The thread that enforces limits takes this lock too, so no path is resolved under it.
    pub(super) fn run(&self) -> MutexGuard<'_, Run> {
        self.run.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn note(&self, refusal: Refusal) {
        let note = Note::of(refusal);
        self.run().refusals.add(note);
    }

    fn answer(&self) {
        self.steps.fetch_add(1, SeqCst);
        if let Some(request) = self.listener.receive() {
            let answer = self.decide(&request);
            self.listener.send(&request, answer);
        }
        self.steps.fetch_add(1, SeqCst);
    }

    fn decide(&self, request: &Request) -> Answer {
        let listener = &self.listener;
        let caller = &Caller { listener, request };
        // The launcher is trusted. Its last call before a run is the fork that starts the program.
        if request.thread == self.launcher {
            *self.run() = Run::starting();
            return Answer::Proceed;
        }
        let Some(call) = Call::with_number(request.number) else {
            return Answer::Fail(ENOSYS);
        };
        match call {
            Call::Open(file) => self.open(caller, file),
            Call::Change(file) => self.change(caller, &[file]),
            Call::Truncate(file) => self.truncate(caller, file),
            Call::Move(from, to) => self.move_file(caller, from, to),
            Call::MakeFolder(folder) => self.make_folder(caller, folder),
            Call::Metadata(file) => self.change_metadata(caller, file),
            Call::Clone | Call::Fork if self.is_closing.load(SeqCst) => Answer::Fail(EAGAIN),
            Call::Clone => self.clone_task(caller),
            Call::Fork => self.start(Task::Process),
            Call::Signal => self.signal(caller),
            Call::SignalHandler => {
                caller.make_handler_restart_calls();
                Answer::Proceed
            }
            Call::Socket => self.socket(caller),
            Call::Connect => self.connect(caller),
            Call::Forbidden(name) => self.refuse(Refusal::SystemCall(name.into()), EPERM),
        }
    }

    fn refuse(&self, refusal: Refusal, errno: c_int) -> Answer {
        self.note(refusal);
        Answer::Fail(errno)
    }

    fn clone_task(&self, caller: &Caller) -> Answer {
        let flags = caller.int(0);
        if flags & NEW_NAMESPACES != 0 {
            self.refuse(Refusal::SystemCall("clone".into()), EPERM)
        } else if flags & CLONE_THREAD != 0 {
            self.start(Task::Thread)
        } else {
            self.start(Task::Process)
        }
    }

    /// Counted here because RLIMIT_NPROC would count the user's other processes, and exempts root.
    fn start(&self, task: Task) -> Answer {
        let mut run = self.run();
        if !run.has_room_for(task) {
            // Some may have ended since they were counted.
            let alive = tree::descendants(self.launcher);
            run.processes = alive.len();
            run.threads = alive.iter().map(|process| process.thread_count).sum();
        }
        if !run.has_room_for(task) {
            drop(run);
            return self.refuse(Refusal::Processes, EAGAIN);
        }
        if task == Task::Process {
            run.processes += 1;
        }
        run.threads += 1;
        run.started_a_task = true;
        Answer::Proceed
    }

    fn signal(&self, caller: &Caller) -> Answer {
        let pid = caller.int(0);
        let is_group = pid <= 0;
        match tree::relation(pid, self.launcher) {
            Relation::Descendant => Answer::Proceed,
            Relation::NoSuchProcess if !is_group => Answer::Fail(ESRCH),
            Relation::NoSuchProcess | Relation::Stranger => self.refuse(Refusal::Signal, EPERM),
        }
    }

    fn socket(&self, caller: &Caller) -> Answer {
        let family = caller.int(0);
        let kind = caller.int(1) & SOCK_TYPE_MASK;
        // An unconnected local stream reaches nothing, and `connect` then tells what it was for.
        if family == AF_UNIX && kind == SOCK_STREAM {
            return Answer::Proceed;
        }
        self.refuse(Refusal::Network, EACCES)
    }

    fn connect(&self, caller: &Caller) -> Answer {
        match caller.socket_path() {
            Some(socket) if is_name_service(&socket) => Answer::Fail(ENOENT),
            _ => self.refuse(Refusal::Network, EACCES),
        }
    }
}

fn is_name_service(socket: &Path) -> bool {
    NAME_SERVICES
        .iter()
        .any(|folder| socket.starts_with(folder))
}
