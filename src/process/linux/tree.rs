//! A launcher's descendants, as /proc shows them.

use std::{
    collections::HashMap, fs, os::unix::fs::MetadataExt, path::Path, sync::LazyLock, time::Duration,
};

use rustix::{
    param::{clock_ticks_per_second, page_size},
    process::{Pid, Signal, kill_process},
};

pub(super) struct Process {
    pid: i32,
    parent: i32,
    state: char,
    /// With that of the children that it has waited for.
    ticks: u64,
    pub(super) threads: usize,
    /// Virtual bytes and resident pages.
    size: (u64, u64),
}

impl Process {
    fn read(pid: i32) -> Option<Self> {
        Self::read_at(&format!("/proc/{pid}"), pid)
    }

    fn read_at(folder: &str, pid: i32) -> Option<Self> {
        let stat = fs::read(format!("{folder}/stat")).ok()?;
        // The name, in brackets, may hold anything.
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_ascii_whitespace().collect();
        let number = |at: usize| fields.get(at)?.parse::<u64>().ok();
        Some(Self {
            pid,
            parent: number(1)? as i32,
            state: fields.first()?.chars().next()?,
            ticks: (11..15).filter_map(number).sum(),
            threads: number(17)? as usize,
            size: (number(20)?, number(21)?),
        })
    }

    /// Computing, or waiting for a processor.
    fn is_busy(&self) -> bool {
        self.state == 'R'
            || self.threads > 1
                && tasks(self.pid)
                    .filter_map(Self::read_task)
                    .any(|task| task.state == 'R')
    }

    fn read_task(task: i32) -> Option<Self> {
        Self::read_at(&format!("/proc/{task}/task/{task}"), task)
    }

    /// A main thread that has ended shows no memory, while its other threads still use it.
    fn resident(&self) -> u64 {
        let pages = match self.state {
            'Z' => tasks(self.pid)
                .filter_map(Self::read_task)
                .map(|task| task.size.1)
                .max()
                .unwrap_or(0),
            _ => self.size.1,
        };
        pages * page_size() as u64
    }

    /// Resident bytes, with each shared page divided among its users.
    fn proportional(&self) -> Option<u64> {
        let rollup = fs::read_to_string(format!("/proc/{}/smaps_rollup", self.pid)).ok()?;
        let line = rollup.lines().find_map(|line| line.strip_prefix("Pss:"))?;
        Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
    }
}

fn numbered(folder: &str) -> impl Iterator<Item = i32> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn tasks(pid: i32) -> impl Iterator<Item = i32> {
    numbered(&format!("/proc/{pid}/task"))
}

fn children(pid: i32) -> Vec<Process> {
    static LISTED: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if !*LISTED {
        return numbered("/proc")
            .filter_map(Process::read)
            .filter(|process| process.parent == pid)
            .collect();
    }
    let lists = tasks(pid)
        .filter_map(|task| fs::read_to_string(format!("/proc/{pid}/task/{task}/children")).ok());
    let pids: String = lists.collect();
    pids.split_ascii_whitespace()
        .filter_map(|child| Process::read(child.parse().ok()?))
        .collect()
}

/// Parents come before their children, so a child that is reaped meanwhile is not counted twice.
pub(super) fn descendants(root: i32) -> Vec<Process> {
    let mut found = children(root);
    let mut next = 0;
    while let Some(process) = found.get(next) {
        found.extend(children(process.pid));
        next += 1;
    }
    found
}

/// `None` if there is no such process.
pub(super) fn descends_from(pid: i32, root: i32) -> Option<bool> {
    let mut process = Process::read(pid)?;
    while process.parent != root {
        match Process::read(process.parent) {
            Some(parent) => process = parent,
            None => return Some(false),
        }
    }
    Some(true)
}

pub(super) fn kill(root: i32) {
    for pid in descendants(root)
        .iter()
        .filter_map(|process| Pid::from_raw(process.pid))
    {
        let _ = kill_process(pid, Signal::KILL);
    }
}

pub(super) fn cpu(processes: &[Process]) -> Duration {
    let ticks: u64 = processes.iter().map(|process| process.ticks).sum();
    Duration::from_millis(ticks * 1000 / clock_ticks_per_second())
}

pub(super) fn is_asleep(processes: &[Process]) -> bool {
    !processes.is_empty() && !processes.iter().any(Process::is_busy)
}

/// Pages that processes share count once.
pub(super) fn memory(processes: &[Process], limit: u64) -> u64 {
    let resident = processes.iter().map(Process::resident);
    let (largest, total) = (resident.clone().max().unwrap_or(0), resident.sum::<u64>());
    if total <= limit || processes.len() == 1 {
        return largest;
    }
    // Between vfork and exec, a child has its parent's very memory.
    let borrows = |child: &Process| {
        processes.iter().any(|parent| {
            parent.pid == child.parent && parent.state == 'D' && parent.size.0 == child.size.0
        })
    };
    processes
        .iter()
        .filter(|process| !borrows(process))
        .filter_map(Process::proportional)
        .sum::<u64>()
        .max(largest)
}

/// The bytes in files that are open but have no name, which a walk of the scratch folder misses.
pub(super) fn unnamed_bytes(processes: &[Process]) -> u64 {
    let open = processes.iter().flat_map(|process| {
        fs::read_dir(format!("/proc/{}/fd", process.pid))
            .into_iter()
            .flatten()
            .flatten()
    });
    let unnamed = open
        .filter_map(|entry| fs::metadata(entry.path()).ok())
        .filter(|file| file.is_file() && file.nlink() == 0);
    unnamed
        .map(|file| (file.ino(), file.len()))
        .collect::<HashMap<_, _>>()
        .values()
        .sum()
}
