//! A program and all that it starts, held in a job object. Closing the job kills them, even if the judge dies.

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

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// # Safety
/// `handle` is null, or open and owned by nobody.
unsafe fn own(handle: *mut c_void) -> io::Result<OwnedHandle> {
    // SAFETY: the caller's promise.
    check((!handle.is_null()).into()).map(|()| unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// A virus scanner can hold a new file for a moment, and Wine now and then fails to start a process.
fn spawn_patiently(command: &mut Command) -> io::Result<Child> {
    (0..3).fold(command.spawn(), |spawned, _| {
        spawned.or_else(|_| {
            std::thread::sleep(Duration::from_millis(100));
            command.spawn()
        })
    })
}

impl Tree {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        // SAFETY: the handles are open, and `limits` is the type that its class names.
        unsafe {
            let job = own(CreateJobObjectW(null(), null()))?;
            check(SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                from_ref(&limits).cast(),
                size_of_val(&limits) as u32,
            ))?;
            // Suspended, so that it starts nothing outside the job. Without our console, Ctrl-C does not reach it.
            let mut child =
                spawn_patiently(command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW))?;
            check(AssignProcessToJobObject(
                job.as_raw_handle(),
                child.as_raw_handle(),
            ))
            .and_then(|()| check((NtResumeProcess(child.as_raw_handle()) >= 0).into()))
            .inspect_err(|_| _ = child.kill())?;
            Ok(Self { child, job })
        }
    }

    pub(super) fn has_ended_within(&self, time: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe {
            WaitForSingleObject(self.child.as_raw_handle(), time.as_millis() as u32) != WAIT_TIMEOUT
        }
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

    pub(super) fn measure(&self, facts: &mut Facts) {
        let mut accounts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        self.query(JobObjectBasicAccountingInformation, &mut accounts);
        let mut members = Members {
            assigned: 0,
            listed: 0,
            ids: [0; MOST_PROCESSES],
        };
        self.query(JobObjectBasicProcessIdList, &mut members);
        let others = members
            .ids
            .iter()
            .take(members.listed as usize)
            .filter(|&&id| id as u32 != self.child.id());
        // SAFETY: OpenProcess returns a new handle or null.
        let others: Vec<_> = others
            .filter_map(|&id| {
                unsafe { own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) }.ok()
            })
            .collect();
        let usages: Vec<_> = others
            .iter()
            .map(AsRawHandle::as_raw_handle)
            .chain([self.child.as_raw_handle()])
            .map(memory_of)
            .collect();

        facts.cpu =
            Duration::from_nanos((accounts.TotalUserTime + accounts.TotalKernelTime) as u64 * 100);
        let together = usages.iter().map(|memory| memory.WorkingSetSize).sum();
        let memory = usages
            .iter()
            .map(|memory| memory.PeakWorkingSetSize)
            .fold(together, usize::max);
        facts.memory = facts.memory.max(memory as u64);
    }

    pub(super) fn finish(mut self, facts: &mut Facts) -> io::Result<()> {
        self.measure(facts);
        // SAFETY: the handle is open.
        check(unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        // The common crashes get the signal that they would be elsewhere, and so the same explanation.
        facts.ending = match self.child.wait()?.code().unwrap_or(1) as u32 {
            0xC000_0005 | 0xC000_00FD => Ending::Signal(11),
            0xC000_0094 => Ending::Signal(8),
            status => Ending::Exit(status as i32),
        };
        Ok(())
    }
}

fn memory_of(process: *mut c_void) -> PROCESS_MEMORY_COUNTERS {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open and the pointer is valid. On failure the figures stay zero.
    unsafe { K32GetProcessMemoryInfo(process, &mut memory, size_of_val(&memory) as u32) };
    memory
}
