//! How the gate answers the system calls that name a file.

use std::path::{Component, Path, PathBuf};

use libc::{
    EMFILE, EPERM, O_ACCMODE, O_CREAT, O_EXCL, O_NOFOLLOW, O_PATH, O_RDONLY, O_TMPFILE, O_TRUNC,
    c_int,
};

use super::{
    Gate,
    caller::Caller,
    listener::{Answer, Request},
};
use crate::process::linux::calls::Target;

/// The program's own streams, and devices that hold nothing.
const STREAMS: [&str; 8] = [
    "/dev/stdin",
    "/dev/stdout",
    "/dev/stderr",
    "/dev/fd",
    "/proc/self/fd",
    "/dev/null",
    "/dev/zero",
    "/dev/urandom",
];

impl Gate {
    pub(super) fn open(&mut self, request: &Request, file: Target) -> Answer {
        let flags = request.caller.int(file.next_position());
        let may_change = flags & (O_ACCMODE | O_CREAT | O_TRUNC) != O_RDONLY;
        let Some(mut path) = request.caller.path(file) else {
            self.run.wrote |= may_change;
            return Answer::Proceed;
        };
        if wants_temporary_file(&path, flags) {
            return self.lend_temporary_file(request);
        }

        // Only a run that has written can have made a link that leads out of its folder.
        let may_be_link = self.run.wrote && path.starts_with(&self.scratch);
        if may_be_link && flags & O_NOFOLLOW == 0 {
            path = path.canonicalize().unwrap_or(path);
        }
        if may_change {
            self.note_change(Some(path));
        } else if flags & O_PATH == 0 {
            self.note_read(path);
        }
        Answer::Proceed
    }

    /// C's `tmpfile` and `sem_open` ignore TMPDIR, so they get a nameless file in the scratch
    /// folder.
    fn lend_temporary_file(&mut self, request: &Request) -> Answer {
        self.run.wrote = true;
        if let Ok(file) = tempfile::tempfile_in(&self.scratch)
            && let Ok(descriptor) = self.listener.hand_over(request, &file)
        {
            return Answer::Return(descriptor.into());
        }
        Answer::Fail(EMFILE)
    }

    pub(super) fn change(&mut self, caller: &Caller, files: &[Target]) -> Answer {
        if caller.path(files[0]).as_deref().is_some_and(is_semaphore) {
            return Answer::Return(0);
        }
        for &file in files {
            self.note_change(caller.path(file));
        }
        Answer::Proceed
    }

    pub(super) fn make_folder(&mut self, caller: &Caller, folder: Target) -> Answer {
        // `mkdir -p` tries every folder on the way, and those that exist are not refused.
        let new_folder = caller.path(folder).filter(|path| !path.exists());
        self.note_change(new_folder);
        Answer::Proceed
    }

    /// Never carried out. Pretending is enough for `shutil.copy`, `touch` and linkers.
    pub(super) fn change_metadata(&mut self, caller: &Caller, file: Target) -> Answer {
        let Some(path) = caller.path(file) else {
            return Answer::Fail(EPERM);
        };
        let path = with_real_folder(path);
        if path.starts_with(&self.scratch) {
            return Answer::Return(0);
        }
        self.run.refusals.note_change(&path);
        Answer::Fail(EPERM)
    }

    /// Notes a read that Landlock is about to refuse.
    fn note_read(&mut self, mut path: PathBuf) {
        if self.is_plainly_readable(&path) {
            return;
        }
        // The judge would find its own process behind /proc/self.
        if !path.starts_with("/proc") {
            // A file that does not exist is missing, not refused.
            let Ok(real) = path.canonicalize() else {
                return;
            };
            path = real;
        }
        if !self.is_plainly_readable(&path) {
            self.run.refusals.note_read(&path);
        }
    }

    /// Goes by the name alone, without asking the file system.
    fn is_plainly_readable(&self, path: &Path) -> bool {
        if path.components().any(|part| part == Component::ParentDir) {
            return false;
        }
        is_under_any(path, &STREAMS)
            || is_under_any(path, &self.readable)
            || path.starts_with(&self.scratch)
    }

    /// Notes that the run writes, and whether Landlock is about to refuse that.
    fn note_change(&mut self, path: Option<PathBuf>) {
        self.run.wrote = true;
        let Some(path) = path else {
            return;
        };
        if is_under_any(&path, &STREAMS) {
            return;
        }
        let path = with_real_folder(path);
        if !path.starts_with(&self.scratch) {
            self.run.refusals.note_change(&path);
        }
    }
}

fn is_under_any(path: &Path, folders: &[impl AsRef<Path>]) -> bool {
    folders.iter().any(|folder| path.starts_with(folder))
}

/// Whether this is how `tmpfile` or `sem_open` opens its file.
fn wants_temporary_file(path: &Path, flags: c_int) -> bool {
    if flags & O_TMPFILE == O_TMPFILE && path == Path::new("/tmp") {
        return true;
    }
    flags & O_EXCL != 0 && is_semaphore(path)
}

/// Python's `multiprocessing` makes these, and removes each name at once. So the name need never
/// exist.
fn is_semaphore(path: &Path) -> bool {
    let path = path.to_str().unwrap_or_default();
    path.strip_prefix("/dev/shm/sem.")
        .is_some_and(|name| !name.contains('/'))
}

/// Follows the links on the way to a file that need not exist. Those in /proc would lead to the
/// judge's own process.
fn with_real_folder(path: PathBuf) -> PathBuf {
    if let Some(folder) = path.parent()
        && let Some(name) = path.file_name()
        && let Ok(real_folder) = folder.canonicalize()
        && !path.starts_with("/proc")
    {
        return real_folder.join(name);
    }
    path
}
