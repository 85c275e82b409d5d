//! A program and all that it starts, held in a process group.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{Child, Command},
    sync::mpsc::{
        Receiver, RecvTimeoutError, {self},
    },
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use crate::verdict::{Ending, Facts};

const MOST_MEASURED: usize = 256;

unsafe extern "C" {
    /// Fills in a numerator and a denominator. The libc crate has deprecated its own declaration.
    fn mach_timebase_info(ratio: *mut [u32; 2]) -> i32;
}

pub(super) struct Tree {
    pub(super) child: Child,
    ended: Receiver<()>,
    is_reaped: bool,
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
        // The leader is left unreaped, so that the group's id cannot pass to another process before the kill.
        thread::Builder::new().spawn(move || {
            let _ = rustix::io::retry_on_intr(|| {
                waitid(
                    WaitId::Pid(pid),
                    WaitIdOptions::EXITED | WaitIdOptions::NOWAIT,
                )
            });
            drop(running);
        })?;
        Ok(tree)
    }

    pub(super) fn has_ended_within(&self, time: Duration) -> bool {
        self.ended.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    pub(super) fn measure(&self, facts: &mut Facts) {
        let (mut members, mut ratio) = ([0_i32; MOST_MEASURED], [1_u32; 2]);
        let (mut ticks, mut memory) = (0, 0);
        // SAFETY: each buffer is plain data of the size or flavour that is passed with it.
        unsafe {
            mach_timebase_info(&mut ratio);
            libc::proc_listpgrppids(
                self.child.id() as i32,
                members.as_mut_ptr().cast(),
                size_of_val(&members) as i32,
            );
            for pid in members.into_iter().filter(|&pid| pid > 0) {
                let mut usage: libc::rusage_info_v2 = std::mem::zeroed();
                libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut usage).cast());
                ticks += usage.ri_user_time
                    + usage.ri_system_time
                    + usage.ri_child_user_time
                    + usage.ri_child_system_time;
                memory += usage.ri_phys_footprint;
            }
        }
        facts.cpu = facts.cpu.max(Duration::from_nanos(
            ticks * u64::from(ratio[0]) / u64::from(ratio[1]),
        ));
        facts.memory = facts.memory.max(memory);
    }

    pub(super) fn finish(mut self, facts: &mut Facts) -> io::Result<()> {
        let (status, usage) = self.kill_and_reap()?;
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        facts.cpu = facts.cpu.max(time(usage.ru_utime) + time(usage.ru_stime));
        facts.memory = facts.memory.max(usage.ru_maxrss as u64);
        facts.ending = Ending::of_wait_status(status);
        Ok(())
    }

    fn kill_and_reap(&mut self) -> io::Result<(i32, libc::rusage)> {
        self.is_reaped = true;
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.ended.recv();
        // SAFETY: `rusage` is plain data, and both pointers are valid.
        unsafe {
            let (mut status, mut usage) = (0, std::mem::zeroed());
            match libc::wait4(self.child.id() as i32, &mut status, 0, &mut usage) {
                -1 => Err(io::Error::last_os_error()),
                _ => Ok((status, usage)),
            }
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
