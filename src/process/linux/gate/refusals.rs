//! Keeps what the sandbox refused during a run, as far as the student needs to hear of it.

use std::path::Path;

use crate::verdict::Refusal;

const MOST_REFUSALS: usize = 32;
/// Routine refusals stop here, so that they cannot crowd out the others.
const MOST_ROUTINE_REFUSALS: usize = 16;
const SYSTEM_FOLDERS: [&str; 6] = ["/proc/", "/sys/", "/dev/", "/etc/", "/run/", "/var/lib/"];

#[derive(Default)]
pub(super) struct Refusals(Vec<Refusal>);

impl Refusals {
    pub(super) fn note(&mut self, refusal: Refusal) {
        let room = match routine_path(&refusal) {
            Some(_) => MOST_ROUTINE_REFUSALS,
            None => MOST_REFUSALS,
        };
        if self.0.len() < room && !self.0.contains(&refusal) {
            self.0.push(refusal);
        }
    }

    pub(super) fn note_read(&mut self, path: &Path) {
        self.note(Refusal::Read(path.display().to_string()));
    }

    pub(super) fn note_change(&mut self, path: &Path) {
        self.note(Refusal::Change(path.display().to_string()));
    }

    /// A routine refusal counts only if the program complained of that path.
    pub(super) fn worth_telling(mut self, stderr: &[u8]) -> Vec<Refusal> {
        self.0.retain(|refusal| match routine_path(refusal) {
            Some(path) => String::from_utf8_lossy(stderr).contains(path),
            None => true,
        });
        self.0
    }
}

/// The refused path, if it is of a kind that run-time libraries try unasked.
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
