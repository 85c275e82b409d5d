//! The standard input, output and error of one run, each served by a thread of its own.

use std::{
    io::{self, Read, Write},
    process::{Child, ChildStdin},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use crate::{
    process::capture::{Capture, READ_AT_ONCE},
    verdict::Facts,
};

/// How long to wait for pipes that a process outside the tree still holds open.
const LAST_OUTPUT: Duration = Duration::from_secs(5);

pub(super) struct Pipes {
    stdout: Output,
    stderr: Output,
    /// Carries no messages. It disconnects when both outputs have been read to their end.
    all_read: Receiver<()>,
}

impl Pipes {
    pub(super) fn attach(child: &mut Child, input: &[u8], limit: u64) -> io::Result<Self> {
        let stdin = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stdout = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stderr = child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
        feed(stdin, input.to_vec())?;
        let (reading, all_read) = mpsc::channel();
        Ok(Self {
            stdout: Output::collect(stdout, Capture::stdout(limit), reading.clone())?,
            stderr: Output::collect(stderr, Capture::stderr(limit), reading)?,
            all_read,
        })
    }

    pub(super) fn overflowed(&self) -> bool {
        self.stdout.lock().overflowed() || self.stderr.lock().overflowed()
    }

    pub(super) fn wait_for_last_output(&self) {
        let _ = self.all_read.recv_timeout(LAST_OUTPUT);
    }

    pub(super) fn move_output_to(self, facts: &mut Facts) {
        facts.stdout = self.stdout.lock().take_bytes();
        facts.stderr = self.stderr.lock().take_bytes();
    }
}

fn feed(mut stdin: ChildStdin, input: Vec<u8>) -> io::Result<()> {
    // A program need not read its input, so the write may fail.
    thread::Builder::new().spawn(move || stdin.write_all(&input))?;
    Ok(())
}

#[derive(Clone)]
struct Output(Arc<Mutex<Capture>>);

impl Output {
    /// Reads `pipe` on a new thread, which drops `reading` when it is done.
    fn collect(
        pipe: impl Read + Send + 'static,
        capture: Capture,
        reading: Sender<()>,
    ) -> io::Result<Self> {
        let output = Self(Arc::new(Mutex::new(capture)));
        let shared = output.clone();
        thread::Builder::new().spawn(move || {
            shared.fill_from(pipe);
            drop(reading);
        })?;
        Ok(output)
    }

    fn fill_from(&self, mut pipe: impl Read) {
        let mut chunk = [0; READ_AT_ONCE];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            self.lock().push(&chunk[..length]);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Capture> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
