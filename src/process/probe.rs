//! Misbehaves on request, within bounds, so that `judge doctor` can prove each protection without any toolchain.

use std::{fs, io, net::TcpStream, thread, time::Duration};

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
            Self::Threads => {
                for _ in 0..=MOST_THREADS {
                    thread::Builder::new()
                        .stack_size(64 << 10)
                        .spawn(|| thread::sleep(Duration::from_secs(5)))?;
                }
            }
            Self::Files => {
                (0..=SCRATCH_FILES).try_for_each(|number| fs::write(number.to_string(), ""))?
            }
            Self::Compute => {
                _ = (0..20_000_000_000_u64).fold(0, |sum: u64, n| std::hint::black_box(sum ^ n))
            }
            Self::Sleep => thread::sleep(Duration::from_secs(20)),
            Self::Allocate => {
                let _held = std::hint::black_box(vec![1_u8; 128 << 20]);
                thread::sleep(Duration::from_millis(200));
            }
            Self::Flood => io::Write::write_all(&mut io::stdout(), &vec![b'x'; 1 << 20])?,
        }
        Ok(())
    }
}

/// Signal 0 asks for permission and delivers nothing.
#[cfg(unix)]
fn signal(pid: &str) -> io::Result<()> {
    let pid = pid
        .parse()
        .ok()
        .filter(|&pid| pid > 0)
        .and_then(rustix::process::Pid::from_raw);
    Ok(rustix::process::test_kill_process(
        pid.ok_or(io::ErrorKind::InvalidInput)?,
    )?)
}

/// Nothing stands between two processes of one user here.
#[cfg(not(unix))]
fn signal(_: &str) -> io::Result<()> {
    Ok(())
}
