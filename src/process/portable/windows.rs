//! A program and all that it starts, held in a job object.
//!
//! Closing the job kills them, even if the judge dies.

use std::{
    ffi::c_void,
    io,
    os::windows::{
        io::{AsRawHandle, FromRawHandle, OwnedHandle},
        process::CommandExt,
    },
    process::{Child, Command},
    ptr::{from_mut, from_ref, null, null_mut},
    time::Duration,
};

use windows_sys::Win32::{
    Foundation::WAIT_TIMEOUT,
    System::{
        JobObjects::*,
        ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS},
        Threading::{
            CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
            WaitForSingleObject,
        },
    },
};

use crate::verdict::{Ending, Facts, MOST_PROCESSES};

const MOST_RETRIES: u32 = 3;
const RETRY_AFTER: Duration = Duration::from_millis(100);
const NANOSECONDS_PER_TICK: u64 = 100;

const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;
const DIVISION_BY_ZERO: u32 = 0xC000_0094;
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library does not hand out the main thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: *mut c_void) -> i32;
}

/// JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for every process.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

pub(super) struct Tree {
    pub(super) child: Child,
    job: OwnedHandle,
}

impl Tree {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let job = new_job()?;
        // Suspended, it starts nothing outside the job. Without our console, it gets no Ctrl-C.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW);
        let mut child = spawn_patiently(&mut command)?;
        if let Err(error) = resume_in_job(&child, &job) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(Self { child, job })
    }

    pub(super) fn has_ended_within(&self, time: Duration) -> bool {
        let milliseconds = time.as_millis() as u32;
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), milliseconds) != WAIT_TIMEOUT }
    }

    pub(super) fn measure(&self, facts: &mut Facts) {
        facts.cpu = self.cpu();
        facts.record_memory(self.memory());
    }

    /// Kills what is left, and records the ending and the final figures.
    pub(super) fn finish(mut self, facts: &mut Facts) -> io::Result<()> {
        self.measure(facts);
        // SAFETY: the handle is open.
        check(unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        let status = self.child.wait()?.code().unwrap_or(1);
        // A common crash gets the signal that it would be elsewhere, and so the same explanation.
        facts.ending = match status as u32 {
            ACCESS_VIOLATION | STACK_OVERFLOW => Ending::Signal(SIGSEGV),
            DIVISION_BY_ZERO => Ending::Signal(SIGFPE),
            _ => Ending::Exit(status),
        };
        Ok(())
    }

    fn cpu(&self) -> Duration {
        let mut accounts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        self.query(JobObjectBasicAccountingInformation, &mut accounts);
        let ticks = accounts.TotalUserTime + accounts.TotalKernelTime;
        Duration::from_nanos(ticks as u64 * NANOSECONDS_PER_TICK)
    }

    /// What all use together, or the highest peak of any one if that is more.
    fn memory(&self) -> u64 {
        let descendants = self.open_descendants();
        let handles = descendants.iter().map(AsRawHandle::as_raw_handle);
        let mut together = 0;
        let mut highest_peak = 0;
        for process in handles.chain([self.child.as_raw_handle()]) {
            let memory = memory_of(process);
            together += memory.WorkingSetSize;
            highest_peak = memory.PeakWorkingSetSize.max(highest_peak);
        }
        highest_peak.max(together) as u64
    }

    /// Every process in the job but the child itself.
    fn open_descendants(&self) -> Vec<OwnedHandle> {
        let mut members = Members {
            assigned: 0,
            listed: 0,
            ids: [0; MOST_PROCESSES],
        };
        self.query(JobObjectBasicProcessIdList, &mut members);
        let mut descendants = Vec::new();
        for &id in members.ids.iter().take(members.listed as usize) {
            if id as u32 != self.child.id()
                && let Ok(process) = open_process(id as u32)
            {
                descendants.push(process);
            }
        }
        descendants
    }

    /// Leaves `information` as it is on failure.
    fn query<T>(&self, class: JOBOBJECTINFOCLASS, information: &mut T) {
        // SAFETY: each caller passes the type that its class names.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                from_mut(information).cast(),
                size_of::<T>() as u32,
                null_mut(),
            )
        };
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    // SAFETY: CreateJobObjectW returns a new handle or null.
    let job = unsafe { own(CreateJobObjectW(null(), null())) }?;
    // SAFETY: the handle is open, and `limits` is the type that its class names.
    check(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            from_ref(&limits).cast(),
            size_of_val(&limits) as u32,
        )
    })?;
    Ok(job)
}

/// A virus scanner can hold a new file for a moment, and Wine now and then fails to start one.
fn spawn_patiently(command: &mut Command) -> io::Result<Child> {
    for _ in 0..MOST_RETRIES {
        if let Ok(child) = command.spawn() {
            return Ok(child);
        }
        std::thread::sleep(RETRY_AFTER);
    }
    command.spawn()
}

fn resume_in_job(child: &Child, job: &OwnedHandle) -> io::Result<()> {
    // SAFETY: both handles are open.
    check(unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) })?;
    // SAFETY: the handle is open.
    if unsafe { NtResumeProcess(child.as_raw_handle()) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

fn open_process(id: u32) -> io::Result<OwnedHandle> {
    // SAFETY: OpenProcess returns a new handle or null.
    unsafe { own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id)) }
}

fn memory_of(process: *mut c_void) -> PROCESS_MEMORY_COUNTERS {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open and the pointer is valid. On failure the figures stay zero.
    unsafe { K32GetProcessMemoryInfo(process, &mut memory, size_of_val(&memory) as u32) };
    memory
}

/// Turns a Windows `BOOL` into an `io::Result`.
fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// # Safety
/// `handle` is null, or open and owned by nobody.
unsafe fn own(handle: *mut c_void) -> io::Result<OwnedHandle> {
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
