//! A program and all that it starts, held in a process group.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{Child, Command},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use rustix::{
    io::retry_on_intr,
    process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid},
};

use crate::verdict::{Ending, Facts};

const MOST_MEASURED: usize = 256;

/// How many nanoseconds a tick of the processor's clock lasts, as a fraction.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    /// The libc crate has deprecated its own declaration.
    fn mach_timebase_info(timebase: *mut Timebase) -> i32;
}

pub(super) struct Tree {
    pub(super) child: Child,
    /// Carries no messages. It disconnects when the child has ended.
    ended: Receiver<()>,
    is_reaped: bool,
}

struct Reaped {
    wait_status: i32,
    usage: libc::rusage,
}

impl Tree {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let (running, ended) = mpsc::channel();
        let tree = Self {
            child: command.process_group(0).spawn()?,
            ended,
            is_reaped: false,
        };
        let pid = Pid::from_child(&tree.child);
        thread::Builder::new().spawn(move || {
            wait_without_reaping(pid);
            drop(running);
        })?;
        Ok(tree)
    }

    pub(super) fn has_ended_within(&self, time: Duration) -> bool {
        self.ended.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    pub(super) fn measure(&self, facts: &mut Facts) {
        let timebase = Timebase::of_this_machine();
        let mut ticks = 0;
        let mut memory = 0;
        for pid in self.members() {
            let usage = usage_of(pid);
            ticks += usage.ri_user_time + usage.ri_system_time;
            ticks += usage.ri_child_user_time + usage.ri_child_system_time;
            memory += usage.ri_phys_footprint;
        }
        facts.record_cpu(timebase.duration_of(ticks));
        facts.record_memory(memory);
    }

    fn members(&self) -> impl Iterator<Item = i32> {
        let group = self.child.id() as i32;
        let mut pids = [0_i32; MOST_MEASURED];
        let size = size_of_val(&pids) as i32;
        // SAFETY: the buffer is plain data of the size that is passed with it.
        unsafe { libc::proc_listpgrppids(group, pids.as_mut_ptr().cast(), size) };
        pids.into_iter().filter(|&pid| pid > 0)
    }

    /// Kills what is left, and records the ending and the final figures.
    pub(super) fn finish(mut self, facts: &mut Facts) -> io::Result<()> {
        let Reaped { wait_status, usage } = self.kill_and_reap()?;
        facts.record_cpu(duration(usage.ru_utime) + duration(usage.ru_stime));
        facts.record_memory(usage.ru_maxrss as u64);
        facts.ending = Ending::of_wait_status(wait_status);
        Ok(())
    }

    fn kill_and_reap(&mut self) -> io::Result<Reaped> {
        self.is_reaped = true;
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.ended.recv();

        let mut wait_status = 0;
        // SAFETY: `rusage` is plain data.
        let mut usage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are valid.
        match unsafe { libc::wait4(self.child.id() as i32, &mut wait_status, 0, &mut usage) } {
            -1 => Err(io::Error::last_os_error()),
            _ => Ok(Reaped { wait_status, usage }),
        }
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.kill_and_reap();
        }
    }
}

impl Timebase {
    fn of_this_machine() -> Self {
        let mut timebase = Self {
            numerator: 1,
            denominator: 1,
        };
        // SAFETY: the pointer is valid, and the layout is the system's.
        unsafe { mach_timebase_info(&mut timebase) };
        timebase
    }

    fn duration_of(&self, ticks: u64) -> Duration {
        Duration::from_nanos(ticks * u64::from(self.numerator) / u64::from(self.denominator))
    }
}

/// While the leader is unreaped, its group's id cannot pass to another process before the kill.
fn wait_without_reaping(leader: Pid) {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    let _ = retry_on_intr(|| waitid(WaitId::Pid(leader), options));
}

/// All zero if the process has gone.
fn usage_of(pid: i32) -> libc::rusage_info_v2 {
    // SAFETY: the buffer is plain data of the flavour that is passed with it.
    unsafe {
        let mut usage: libc::rusage_info_v2 = std::mem::zeroed();
        libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut usage).cast());
        usage
    }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
