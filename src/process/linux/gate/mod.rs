//! Decides the system calls that the filter hands to the judge.
//!
//! A path read from a program's memory can change before the kernel uses it. So no path ever
//! permits anything here: Landlock decides, and the gate only learns what to tell the student.

mod caller;
mod file_calls;
mod listener;
mod refusals;

use std::{
    os::fd::{AsFd, BorrowedFd, OwnedFd},
    path::{Path, PathBuf},
};

use libc::*;

use self::{
    caller::Caller,
    listener::{Answer, Listener, Request},
    refusals::Refusals,
};
use super::{
    calls::Call,
    sys::SOCK_TYPE_MASK,
    tree::{self, Relation},
};
use crate::verdict::{MOST_PROCESSES, MOST_THREADS, Refusal};

const NEW_NAMESPACES: c_int = CLONE_NEWNS
    | CLONE_NEWCGROUP
    | CLONE_NEWUTS
    | CLONE_NEWIPC
    | CLONE_NEWUSER
    | CLONE_NEWPID
    | CLONE_NEWNET;

/// The C library asks the daemons in these folders for the user's name.
const NAME_SERVICES: [&str; 4] = ["/var/run/nscd", "/run/nscd", "/run/systemd", "/var/lib/sss"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Running,
    /// The program has ended or must end, so it may start nothing new.
    Closing,
}

pub(super) struct Gate {
    listener: Listener,
    launcher: i32,
    readable: Vec<PathBuf>,
    scratch: PathBuf,
    run: Run,
}

/// What the gate knows of the current run.
#[derive(Default)]
struct Run {
    /// This and `threads` are upper bounds: starts are counted, ends are not.
    processes: usize,
    threads: usize,
    wrote: bool,
    started_a_task: bool,
    refusals: Refusals,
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

impl Gate {
    pub(super) fn new(
        listener: OwnedFd,
        launcher: i32,
        readable: Vec<PathBuf>,
        scratch: &Path,
    ) -> Self {
        Self {
            listener: Listener::new(listener),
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

    /// Whether this run asked the kernel for another process or thread.
    pub(super) fn saw_starting(&self) -> bool {
        self.run.started_a_task
    }

    /// Ends the run, and returns what the student should know was refused.
    pub(super) fn finish(&mut self, stderr: &[u8]) -> Vec<Refusal> {
        let run = std::mem::take(&mut self.run);
        run.refusals.worth_telling(stderr)
    }

    /// Answers one waiting call.
    pub(super) fn answer(&mut self, stage: Stage) {
        if let Some(request) = self.listener.receive() {
            let answer = self.decide(&request, stage);
            self.listener.send(&request, answer);
        }
    }

    fn decide(&mut self, request: &Request, stage: Stage) -> Answer {
        let caller = &request.caller;
        // The launcher is trusted. Its last call before a run is the fork that starts the program.
        if caller.thread == self.launcher {
            self.run = Run::starting();
            return Answer::Proceed;
        }
        let Some(call) = Call::with_number(request.number) else {
            return Answer::Fail(ENOSYS);
        };
        match call {
            Call::Open(file) => self.open(request, file),
            Call::Change(file) => self.change(caller, &[file]),
            Call::Move(from, to) => self.change(caller, &[from, to]),
            Call::MakeFolder(folder) => self.make_folder(caller, folder),
            Call::Metadata(file) => self.change_metadata(caller, file),
            Call::Clone | Call::Fork if stage == Stage::Closing => Answer::Fail(EAGAIN),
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

    fn refuse(&mut self, refusal: Refusal, errno: c_int) -> Answer {
        self.run.refusals.note(refusal);
        Answer::Fail(errno)
    }

    fn clone_task(&mut self, caller: &Caller) -> Answer {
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
    fn start(&mut self, task: Task) -> Answer {
        if !self.run.has_room_for(task) {
            // Some may have ended since they were counted.
            let alive = tree::descendants(self.launcher);
            self.run.processes = alive.len();
            self.run.threads = alive.iter().map(|process| process.thread_count).sum();
        }
        if !self.run.has_room_for(task) {
            return self.refuse(Refusal::Processes, EAGAIN);
        }
        if task == Task::Process {
            self.run.processes += 1;
        }
        self.run.threads += 1;
        self.run.started_a_task = true;
        Answer::Proceed
    }

    fn signal(&mut self, caller: &Caller) -> Answer {
        let pid = caller.int(0);
        let is_group = pid <= 0;
        match tree::relation(pid, self.launcher) {
            Relation::Descendant => Answer::Proceed,
            Relation::NoSuchProcess if !is_group => Answer::Fail(ESRCH),
            Relation::NoSuchProcess | Relation::Stranger => self.refuse(Refusal::Signal, EPERM),
        }
    }

    fn socket(&mut self, caller: &Caller) -> Answer {
        let family = caller.int(0);
        let kind = caller.int(1) & SOCK_TYPE_MASK;
        // An unconnected local stream reaches nothing, and `connect` then tells what it was for.
        if family == AF_UNIX && kind == SOCK_STREAM {
            return Answer::Proceed;
        }
        self.refuse(Refusal::Network, EACCES)
    }

    fn connect(&mut self, caller: &Caller) -> Answer {
        match caller.socket_path() {
            Some(socket) if is_name_service(&socket) => Answer::Fail(ENOENT),
            _ => self.refuse(Refusal::Network, EACCES),
        }
    }
}

impl AsFd for Gate {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }
}

fn is_name_service(socket: &Path) -> bool {
    NAME_SERVICES
        .iter()
        .any(|folder| socket.starts_with(folder))
}
