//! Whether the limits that the judge itself runs under leave a program what it is promised.

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use rustix::process::{Resource, getrlimit, getuid};

use super::confine::{LEAST_STACK, MOST_OPEN_FILES};
use crate::{
    messages::{Message, message},
    process::Limits,
    verdict::{MOST_THREADS, SCRATCH_BYTES},
};

/// The kernel counts a thread as a process, and calls both a task.
const PROMISED_TASKS: u64 = MOST_THREADS as u64;

/// A resource that `ulimit` caps for each process, and how much of it a program may need.
struct Need {
    /// The option of `ulimit`.
    option: char,
    /// `None` is unlimited.
    allowed: Option<u64>,
    needed: u64,
}

/// Names a `ulimit` that stops a program before its own `limits` do.
pub(super) fn low_ulimit(limits: &Limits) -> Option<Message> {
    let need = |option, allowed, needed| Need {
        option,
        allowed,
        needed,
    };
    let cpu_seconds = limits.cpu.as_secs_f64().ceil() as u64;
    let needs = [
        need('t', getrlimit(Resource::Cpu).current, cpu_seconds),
        need('v', getrlimit(Resource::As).current, limits.memory),
        need('d', getrlimit(Resource::Data).current, limits.memory),
        need('f', getrlimit(Resource::Fsize).current, SCRATCH_BYTES),
        // A launcher raises these two as far as it may.
        need('s', getrlimit(Resource::Stack).maximum, LEAST_STACK),
        need('n', getrlimit(Resource::Nofile).maximum, MOST_OPEN_FILES),
    ];
    for Need {
        option,
        allowed,
        needed,
    } in needs
    {
        if allowed.is_some_and(|allowed| allowed < needed) {
            return Some(message!("short-of-ulimit", option));
        }
    }
    None
}

/// Says so if a program could not start all the processes and threads that it may.
pub(crate) fn process_shortage() -> Option<Message> {
    static CAPPED_GROUPS: LazyLock<Vec<PathBuf>> = LazyLock::new(capped_groups);
    if user_is_short() {
        return Some(message!("short-of-processes", count = PROMISED_TASKS));
    }
    let group = CAPPED_GROUPS.iter().find(|group| group_is_short(group))?;
    let file = group.join("pids.max").display().to_string();
    Some(message!(
        "short-of-tasks-in-group",
        count = PROMISED_TASKS,
        file
    ))
}

/// `ulimit -u` counts all tasks of one user together, and exempts root.
fn user_is_short() -> bool {
    let user = getuid();
    let Some(most) = getrlimit(Resource::Nproc).current else {
        return false;
    };
    // The whole machine's count is one read, and nearly always settles it.
    if tasks_of_everyone().is_some_and(|tasks| has_room(tasks, most)) {
        return false;
    }
    let is_exempt = user.is_root() && !root_is_another_user();
    !is_exempt && !has_room(tasks_of_user(user.as_raw()), most)
}

/// As in a rootless container. The map starts with an id in here, and what that id is outside.
fn root_is_another_user() -> bool {
    let map = fs::read_to_string("/proc/self/uid_map").unwrap_or_default();
    let ids: Vec<_> = map.split_whitespace().take(2).collect();
    matches!(ids[..], ["0", outside] if outside != "0")
}

fn has_room(tasks: u64, most: u64) -> bool {
    tasks + PROMISED_TASKS <= most
}

/// From a line such as `0.20 0.18 0.12 1/80 11206`, which says that there are 80.
fn tasks_of_everyone() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let (_, after_slash) = load.split_once('/')?;
    after_slash.split(' ').next()?.parse().ok()
}

fn tasks_of_user(user: u32) -> u64 {
    /// A folder has these links, and one for each folder in it.
    const OWN_LINKS: u64 = 2;
    let mut tasks = 0;
    for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
        if let Ok(threads) = fs::metadata(process.path().join("task"))
            && threads.uid() == user
        {
            tasks += threads.nlink().saturating_sub(OWN_LINKS);
        }
    }
    tasks
}

/// The control groups around the judge that cap their tasks, as containers and services do.
fn capped_groups() -> Vec<PathBuf> {
    let memberships = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    capped_groups_in(Path::new("/sys/fs/cgroup"), &memberships)
}

/// Each membership reads `NUMBER:CONTROLLER:/PATH`. Version 2 names no controller.
fn capped_groups_in(root: &Path, memberships: &str) -> Vec<PathBuf> {
    let mut groups = Vec::new();
    for line in memberships.lines() {
        let fields: Vec<_> = line.splitn(3, ':').collect();
        let [_, controller @ ("" | "pids"), path] = fields[..] else {
            continue;
        };
        for ancestor in Path::new(path.trim_start_matches('/')).ancestors() {
            let group = root.join(controller).join(ancestor);
            if number_in(&group, "pids.max").is_some() {
                groups.push(group);
            }
        }
    }
    groups
}

fn group_is_short(group: &Path) -> bool {
    match (
        number_in(group, "pids.current"),
        number_in(group, "pids.max"),
    ) {
        (Some(tasks), Some(most)) => !has_room(tasks, most),
        _ => false,
    }
}

fn number_in(group: &Path, file: &str) -> Option<u64> {
    fs::read_to_string(group.join(file))
        .ok()?
        .trim()
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Scratch;

    #[test]
    fn a_cap_on_any_group_around_the_judge_counts() {
        let root = Scratch::new().unwrap();
        for (group, most) in [
            ("a", "200"),
            ("a/b", "max"),
            ("a/b/c", "900"),
            ("pids/d", "50"),
        ] {
            let write = |file, text: &str| root.write(&format!("{group}/{file}"), text.as_bytes());
            write("pids.max", &format!("{most}\n")).unwrap();
            write("pids.current", "80\n").unwrap();
        }
        let groups = capped_groups_in(root.path(), "2:cpu:/a\n1:pids:/d\n0::/a/b/c\n");
        assert_eq!(
            groups,
            ["pids/d", "a/b/c", "a"].map(|group| root.path().join(group))
        );
        let are_short: Vec<_> = groups.iter().map(|group| group_is_short(group)).collect();
        assert_eq!(are_short, [true, false, true]);
    }
}
