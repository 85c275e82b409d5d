//! Whether the disk under the scratch folders has the room that a program is promised.

use std::{io, path::Path};

use super::{Scratch, scratch_usage::Usage};
use crate::{
    messages::{Message, message},
    verdict::{SCRATCH_BYTES, SCRATCH_FILES},
};

/// What an ordinary user can still add to a file system.
#[derive(Clone, Copy)]
struct Room {
    bytes: u64,
    files: u64,
}

impl Room {
    /// Whether a run had all that it is promised, if it has `used` this much of it.
    fn was_enough(self, used: Usage) -> bool {
        self.bytes.saturating_add(used.bytes) >= SCRATCH_BYTES
            && self.files.saturating_add(used.entries as u64) >= SCRATCH_FILES as u64
    }
}

/// Says so if the run that has just ended had too little room. `before` is what it found there.
pub(super) fn shortage(scratch: &Scratch, before: Usage) -> Option<Message> {
    let room = room_at(scratch.path())?;
    if room.was_enough(Usage::default()) {
        return None;
    }
    // A program that fills the disk by itself had the room.
    if room.was_enough(Usage::of(scratch).beyond(before)) {
        return None;
    }
    Some(disk_is_full())
}

/// For an error of writing in a scratch folder: if the disk is full, says which and what to do.
pub(crate) fn name_full_disk(error: io::Error) -> io::Error {
    match error.kind() {
        kind @ (io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) => {
            io::Error::new(kind, disk_is_full())
        }
        _ => error,
    }
}

fn disk_is_full() -> Message {
    let folder = std::env::temp_dir().display().to_string();
    message!(
        "short-of-space",
        folder,
        size = SCRATCH_BYTES >> 20,
        files = SCRATCH_FILES
    )
}

#[cfg(unix)]
fn room_at(folder: &Path) -> Option<Room> {
    let disk = rustix::fs::statvfs(folder).ok()?;
    // A total of zero means that the file system does not count these.
    let counted = |total: u64, left: u64| if total == 0 { u64::MAX } else { left };
    // The "available" figures leave out what only root may use.
    Some(Room {
        bytes: counted(disk.f_blocks, disk.f_bavail.saturating_mul(disk.f_frsize)),
        files: counted(disk.f_files, disk.f_favail),
    })
}

#[cfg(windows)]
fn room_at(folder: &Path) -> Option<Room> {
    use std::{os::windows::ffi::OsStrExt, ptr::null_mut};

    use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;

    let name: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut bytes = 0;
    // SAFETY: the name ends in zero, and the call skips the figures that are null.
    let status = unsafe { GetDiskFreeSpaceExW(name.as_ptr(), &mut bytes, null_mut(), null_mut()) };
    let files = u64::MAX;
    (status != 0).then_some(Room { bytes, files })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_program_used_counts_as_room_that_it_had() {
        let nothing = Usage::default();
        let all = Usage {
            bytes: SCRATCH_BYTES,
            entries: SCRATCH_FILES,
        };
        for (bytes, files) in [(0, u64::MAX), (SCRATCH_BYTES - 1, u64::MAX), (u64::MAX, 0)] {
            let room = Room { bytes, files };
            assert!(!room.was_enough(nothing));
            assert!(room.was_enough(all));
        }
    }
}
