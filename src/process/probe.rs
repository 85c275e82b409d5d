//! Misbehaves on request, within bounds.
//!
//! With this, `judge doctor` can prove each protection without any toolchain.

use std::{
    fs,
    hint::black_box,
    io::{self, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use crate::verdict::{MOST_THREADS, SCRATCH_FILES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Probe {
    Read,
    Write,
    Connect,
    Signal,
    Threads,
    Files,
    Compute,
    Sleep,
    Allocate,
    Flood,
}

impl Probe {
    /// `target` is a file, a loopback address or a process id that the judge made.
    pub(crate) fn attempt(self, target: &str) -> io::Result<()> {
        match self {
            Self::Read => drop(fs::read(target)?),
            Self::Write => fs::write(target, "changed")?,
            Self::Connect => drop(TcpStream::connect(target)?),
            Self::Signal => signal(target)?,
            Self::Threads => start_too_many_threads()?,
            Self::Files => make_too_many_files()?,
            Self::Compute => compute_for_seconds(),
            Self::Sleep => thread::sleep(Duration::from_secs(20)),
            Self::Allocate => hold_memory(),
            Self::Flood => flood_stdout()?,
        }
        Ok(())
    }
}

fn start_too_many_threads() -> io::Result<()> {
    const SMALL_STACK: usize = 64 << 10;
    for _ in 0..=MOST_THREADS {
        thread::Builder::new()
            .stack_size(SMALL_STACK)
            .spawn(|| thread::sleep(Duration::from_secs(5)))?;
    }
    // Without a listener, the judge has to see them.
    thread::sleep(Duration::from_secs(1));
    Ok(())
}

fn make_too_many_files() -> io::Result<()> {
    for number in 0..=SCRATCH_FILES {
        fs::write(number.to_string(), "")?;
    }
    Ok(())
}

fn compute_for_seconds() {
    const STEPS: u64 = 20_000_000_000;
    let mut sum = 0;
    for step in 0..STEPS {
        sum = black_box(sum ^ step);
    }
}

fn hold_memory() {
    const BYTES: usize = 128 << 20;
    let _held = black_box(vec![1_u8; BYTES]);
    thread::sleep(Duration::from_millis(200));
}

fn flood_stdout() -> io::Result<()> {
    const BYTES: usize = 1 << 20;
    io::stdout().write_all(&vec![b'x'; BYTES])
}

/// Signal 0 asks for permission and delivers nothing.
#[cfg(unix)]
fn signal(target: &str) -> io::Result<()> {
    use rustix::process::{Pid, test_kill_process};

    if let Ok(number @ 1..) = target.parse::<i32>()
        && let Some(pid) = Pid::from_raw(number)
    {
        return Ok(test_kill_process(pid)?);
    }
    Err(io::ErrorKind::InvalidInput.into())
}

/// Nothing stands between two processes of one user here.
#[cfg(not(unix))]
fn signal(_: &str) -> io::Result<()> {
    Ok(())
}
