//! Keeps what the sandbox refused during a run, as far as the student needs to hear of it.

use std::path::Path;

use crate::verdict::Refusal;

const MOST_REFUSALS: usize = 32;
/// Routine refusals stop here, so that they cannot crowd out the others.
const MOST_ROUTINE_REFUSALS: usize = 16;
const SYSTEM_FOLDERS: [&str; 6] = ["/proc/", "/sys/", "/dev/", "/etc/", "/run/", "/var/lib/"];

/// One refusal, and whether it is routine.
#[derive(PartialEq)]
pub(super) struct Note {
    refusal: Refusal,
    /// The refused path, if it is of a kind that run-time libraries try unasked.
    routine_path: Option<String>,
}

impl Note {
    /// Asks the file system about the refused path.
    pub(super) fn of(refusal: Refusal) -> Self {
        let routine_path = routine_path(&refusal).map(str::to_owned);
        Self {
            refusal,
            routine_path,
        }
    }
}

#[derive(Default)]
pub(super) struct Refusals(Vec<Note>);

impl Refusals {
    pub(super) fn add(&mut self, note: Note) {
        let room = match note.routine_path {
            Some(_) => MOST_ROUTINE_REFUSALS,
            None => MOST_REFUSALS,
        };
        if self.0.len() < room && !self.0.contains(&note) {
            self.0.push(note);
        }
    }

    /// A routine refusal counts only if the program complained of that path.
    pub(super) fn worth_telling(self, stderr: &[u8]) -> Vec<Refusal> {
        let mut told = Vec::new();
        for note in self.0 {
            let is_told = match &note.routine_path {
                Some(path) => String::from_utf8_lossy(stderr).contains(path),
                None => true,
            };
            if is_told {
                told.push(note.refusal);
            }
        }
        told
    }
}

fn routine_path(refusal: &Refusal) -> Option<&str> {
    match refusal {
        Refusal::Read(path) if Path::new(path).is_dir() || is_system_file(path) => Some(path),
        Refusal::Change(path) if path.starts_with("/proc/") || path == "/dev/tty" => Some(path),
        _ => None,
    }
}

fn is_system_file(path: &str) -> bool {
    SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
}
