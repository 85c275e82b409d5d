//! A launcher's descendants, as /proc shows them.

use std::{
    collections::HashMap, fs, os::unix::fs::MetadataExt, path::Path, sync::LazyLock, time::Duration,
};

use rustix::{
    param::{clock_ticks_per_second, page_size},
    process::{Pid, Signal, kill_process},
};

/// Computing, or waiting for a processor.
const RUNNING: char = 'R';
/// Waiting in the kernel, as a parent does during `vfork`.
const UNINTERRUPTIBLE: char = 'D';
const ZOMBIE: char = 'Z';

/// Where the fields of a `stat` file are, counted from the first after the name.
mod field {
    pub(super) const STATE: usize = 0;
    pub(super) const PARENT: usize = 1;
    /// User and system time: the process's own, and that of the children it has waited for.
    pub(super) const TIMES: std::ops::Range<usize> = 11..15;
    pub(super) const THREADS: usize = 17;
    pub(super) const VIRTUAL_BYTES: usize = 20;
    pub(super) const RESIDENT_PAGES: usize = 21;
}

/// A process, or one of its threads.
pub(super) struct Process {
    pid: i32,
    parent: i32,
    state: char,
    cpu_ticks: u64,
    pub(super) thread_count: usize,
    virtual_bytes: u64,
    resident_pages: u64,
}

impl Process {
    fn read(pid: i32) -> Option<Self> {
        Self::from_stat(pid, &format!("/proc/{pid}/stat"))
    }

    fn read_thread(id: i32) -> Option<Self> {
        Self::from_stat(id, &format!("/proc/{id}/task/{id}/stat"))
    }

    fn from_stat(pid: i32, path: &str) -> Option<Self> {
        let stat = fs::read(path).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The name, in brackets, may hold anything.
        let (_, after_name) = stat.rsplit_once(')')?;
        let fields: Vec<_> = after_name.split_ascii_whitespace().collect();
        let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
        Some(Self {
            pid,
            parent: number(field::PARENT)? as i32,
            state: fields.get(field::STATE)?.chars().next()?,
            cpu_ticks: field::TIMES.filter_map(number).sum(),
            thread_count: number(field::THREADS)? as usize,
            virtual_bytes: number(field::VIRTUAL_BYTES)?,
            resident_pages: number(field::RESIDENT_PAGES)?,
        })
    }

    fn threads(&self) -> impl Iterator<Item = Self> {
        thread_ids(self.pid).filter_map(Self::read_thread)
    }

    fn is_busy(&self) -> bool {
        if self.state == RUNNING {
            return true;
        }
        self.thread_count > 1 && self.threads().any(|thread| thread.state == RUNNING)
    }

    fn resident_bytes(&self) -> u64 {
        let mut pages = self.resident_pages;
        // A main thread that has ended shows no memory, while the other threads still use it.
        if self.state == ZOMBIE {
            let of_each_thread = self.threads().map(|thread| thread.resident_pages);
            pages = of_each_thread.max().unwrap_or(0);
        }
        pages * page_size() as u64
    }

    /// Resident bytes, with each shared page divided among its users.
    fn proportional_bytes(&self) -> Option<u64> {
        let rollup = fs::read_to_string(format!("/proc/{}/smaps_rollup", self.pid)).ok()?;
        let size = rollup.lines().find_map(|line| line.strip_prefix("Pss:"))?;
        let kib: u64 = size.trim_end_matches("kB").trim().parse().ok()?;
        Some(kib << 10)
    }

    /// Between `vfork` and `exec`, a child uses its parent's own memory.
    fn borrows_memory_of(&self, other: &Self) -> bool {
        other.pid == self.parent
            && other.state == UNINTERRUPTIBLE
            && other.virtual_bytes == self.virtual_bytes
    }
}

/// What can be listed of a folder in /proc, which may vanish at any moment.
fn entries(folder: &str) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn ids_in(folder: &str) -> impl Iterator<Item = i32> + use<> {
    entries(folder).filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn thread_ids(pid: i32) -> impl Iterator<Item = i32> {
    ids_in(&format!("/proc/{pid}/task"))
}

fn children(pid: i32) -> Vec<Process> {
    static KERNEL_LISTS_CHILDREN: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if !*KERNEL_LISTS_CHILDREN {
        let everyone = ids_in("/proc").filter_map(Process::read);
        return everyone.filter(|process| process.parent == pid).collect();
    }

    let mut listed = String::new();
    for thread in thread_ids(pid) {
        if let Ok(list) = fs::read_to_string(format!("/proc/{pid}/task/{thread}/children")) {
            listed.push_str(&list);
        }
    }
    listed
        .split_ascii_whitespace()
        .filter_map(|child| Process::read(child.parse().ok()?))
        .collect()
}

/// Parents come before their children, so a child that is reaped meanwhile is not counted twice.
pub(super) fn descendants(root: i32) -> Vec<Process> {
    first_descendants(root, usize::MAX)
}

/// Stops looking once it has found more than `enough`.
pub(super) fn first_descendants(root: i32, enough: usize) -> Vec<Process> {
    let mut found = children(root);
    let mut next = 0;
    while found.len() <= enough
        && let Some(process) = found.get(next)
    {
        found.extend(children(process.pid));
        next += 1;
    }
    found
}

pub(super) enum Relation {
    Descendant,
    Stranger,
    NoSuchProcess,
}

/// What `pid` is to `root`.
pub(super) fn relation(pid: i32, root: i32) -> Relation {
    let Some(mut process) = Process::read(pid) else {
        return Relation::NoSuchProcess;
    };
    while process.parent != root {
        match Process::read(process.parent) {
            Some(parent) => process = parent,
            None => return Relation::Stranger,
        }
    }
    Relation::Descendant
}

/// Kills the descendants of `root`, and leaves `root` itself.
pub(super) fn kill(root: i32) {
    for process in descendants(root) {
        if let Some(pid) = Pid::from_raw(process.pid) {
            let _ = kill_process(pid, Signal::KILL);
        }
    }
}

pub(super) fn cpu(processes: &[Process]) -> Duration {
    let ticks: u64 = processes.iter().map(|process| process.cpu_ticks).sum();
    Duration::from_millis(ticks * 1000 / clock_ticks_per_second())
}

pub(super) fn is_asleep(processes: &[Process]) -> bool {
    !processes.is_empty() && !processes.iter().any(Process::is_busy)
}

/// The bytes in use. Counting each shared page once is slow, so it is done only where `limit`
/// could be passed; elsewhere the largest process stands for them all.
pub(super) fn memory(processes: &[Process], limit: u64) -> u64 {
    let largest = processes.iter().map(Process::resident_bytes).max();
    let largest = largest.unwrap_or(0);
    let at_most: u64 = processes.iter().map(Process::resident_bytes).sum();
    if at_most <= limit || processes.len() == 1 {
        return largest;
    }

    let mut together = 0;
    for process in processes {
        let is_borrowed = processes
            .iter()
            .any(|other| process.borrows_memory_of(other));
        if !is_borrowed {
            together += process.proportional_bytes().unwrap_or(0);
        }
    }
    together.max(largest)
}

/// The bytes in files that are open but have no name, which a walk of the scratch folder misses.
pub(super) fn unnamed_bytes(processes: &[Process]) -> u64 {
    let mut size_by_inode = HashMap::new();
    for process in processes {
        for descriptor in entries(&format!("/proc/{}/fd", process.pid)) {
            if let Ok(file) = fs::metadata(descriptor.path())
                && file.is_file()
                && file.nlink() == 0
            {
                size_by_inode.insert(file.ino(), file.len());
            }
        }
    }
    size_by_inode.values().sum()
}
