//! How the gate answers the system calls that name a file.

use std::path::{Component, Path, PathBuf};

use libc::{
    EACCES, EMFILE, EPERM, O_ACCMODE, O_CREAT, O_EXCL, O_NOFOLLOW, O_PATH, O_RDONLY, O_RDWR,
    O_TMPFILE, O_TRUNC, O_WRONLY, c_int,
};

use super::{caller::Caller, keeper::Keeper, listener::Answer};
use crate::{
    messages::message,
    process::linux::{
        calls::Target,
        files::{ABI_WITH_MOVES, ABI_WITH_TRUNCATION},
    },
    verdict::Refusal,
};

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

impl Keeper {
    pub(super) fn open(&self, caller: &Caller, file: Target) -> Answer {
        let flags = caller.int(file.next_position());
        let may_change = flags & (O_ACCMODE | O_CREAT | O_TRUNC) != O_RDONLY;
        if self.landlock_abi < ABI_WITH_TRUNCATION && truncates_without_writing(flags) {
            return self.truncate(caller, file);
        }
        let Some(mut path) = caller.path(file) else {
            self.run().wrote |= may_change;
            return Answer::Proceed;
        };
        if wants_temporary_file(&path, flags) {
            return self.lend_temporary_file(caller);
        }

        // Only a run that has written can have made a link that leads out of its folder.
        let may_be_link = self.run().wrote && path.starts_with(&self.scratch);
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
    fn lend_temporary_file(&self, caller: &Caller) -> Answer {
        self.run().wrote = true;
        if let Ok(file) = tempfile::tempfile_in(&self.scratch)
            && let Ok(descriptor) = self.listener.hand_over(caller.request, &file)
        {
            return Answer::Return(descriptor.into());
        }
        Answer::Fail(EMFILE)
    }

    pub(super) fn change(&self, caller: &Caller, files: &[Target]) -> Answer {
        if caller
            .path(files[0])
            .as_deref()
            .is_some_and(is_passing_name)
        {
            return Answer::Return(0);
        }
        for &file in files {
            self.note_change(caller.path(file));
        }
        Answer::Proceed
    }

    /// An older Landlock would let any file be truncated, so there none may be.
    pub(super) fn truncate(&self, caller: &Caller, file: Target) -> Answer {
        if self.landlock_abi >= ABI_WITH_TRUNCATION {
            return self.change(caller, &[file]);
        }
        self.note_change(caller.path(file));
        if self.own_folder_of(caller, file).is_some() {
            self.run().shortage = Some(message!("short-of-truncation"));
        }
        Answer::Fail(EACCES)
    }

    /// The oldest Landlock lets no file be moved or linked to another folder.
    pub(super) fn move_file(&self, caller: &Caller, from: Target, to: Target) -> Answer {
        if self.landlock_abi < ABI_WITH_MOVES
            && let Some(old_folder) = self.own_folder_of(caller, from)
            && let Some(new_folder) = self.own_folder_of(caller, to)
            && old_folder != new_folder
        {
            self.run().shortage = Some(message!("short-of-moves"));
        }
        self.change(caller, &[from, to])
    }

    /// The folder that holds the file, if that is in the scratch folder.
    fn own_folder_of(&self, caller: &Caller, file: Target) -> Option<PathBuf> {
        let path = with_real_folder(caller.path(file)?);
        let folder = path.parent()?;
        folder.starts_with(&self.scratch).then(|| folder.to_owned())
    }

    pub(super) fn make_folder(&self, caller: &Caller, folder: Target) -> Answer {
        // `mkdir -p` tries every folder on the way, and those that exist are not refused.
        let new_folder = caller.path(folder).filter(|path| !path.exists());
        self.note_change(new_folder);
        Answer::Proceed
    }

    /// Never carried out. Pretending is enough for `shutil.copy`, `touch` and linkers.
    pub(super) fn change_metadata(&self, caller: &Caller, file: Target) -> Answer {
        let Some(path) = caller.path(file) else {
            return Answer::Fail(EPERM);
        };
        let path = with_real_folder(path);
        if path.starts_with(&self.scratch) {
            return Answer::Return(0);
        }
        self.note(Refusal::Change(path.display().to_string()));
        Answer::Fail(EPERM)
    }

    /// Notes a read that Landlock is about to refuse.
    fn note_read(&self, mut path: PathBuf) {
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
            self.note(Refusal::Read(path.display().to_string()));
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
    fn note_change(&self, path: Option<PathBuf>) {
        self.run().wrote = true;
        let Some(path) = path else {
            return;
        };
        if is_under_any(&path, &STREAMS) {
            return;
        }
        let path = with_real_folder(path);
        if !path.starts_with(&self.scratch) {
            self.note(Refusal::Change(path.display().to_string()));
        }
    }
}

fn is_under_any(path: &Path, folders: &[impl AsRef<Path>]) -> bool {
    folders.iter().any(|folder| path.starts_with(folder))
}

/// Landlock asks no right to write for such an `open`.
fn truncates_without_writing(flags: c_int) -> bool {
    flags & O_TRUNC != 0 && !matches!(flags & O_ACCMODE, O_WRONLY | O_RDWR)
}

/// Whether this is how `tmpfile` or `sem_open` opens its file.
fn wants_temporary_file(path: &Path, flags: c_int) -> bool {
    if flags & O_TMPFILE == O_TMPFILE && path == Path::new("/tmp") {
        return true;
    }
    flags & O_EXCL != 0 && is_passing_name(path)
}

/// Python's `multiprocessing` makes semaphores and shared values, and removes each name at once.
/// So the name need never exist.
fn is_passing_name(path: &Path) -> bool {
    let path = path.to_str().unwrap_or_default();
    let Some(name) = path.strip_prefix("/dev/shm/") else {
        return false;
    };
    (name.starts_with("sem.") || name.starts_with("pym-")) && !name.contains('/')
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
