//! The standard input, output and error of one run. The judge's ends never block.

use std::{
    io,
    os::fd::{AsFd, BorrowedFd, OwnedFd},
};

use rustix::{
    event::{PollFd, PollFlags},
    io::{Errno, ioctl_fionbio, read, write},
    pipe::{PipeFlags, pipe_with},
};

use crate::{
    process::capture::{Capture, READ_AT_ONCE},
    verdict::Facts,
};

/// The judge's ends.
pub(super) struct Pipes<'a> {
    /// Closed once all the input is sent.
    stdin: Option<OwnedFd>,
    unsent: &'a [u8],
    stdout: Output,
    stderr: Output,
}

/// The program's ends.
pub(super) struct ProgramEnds {
    pub(super) stdin: OwnedFd,
    pub(super) stdout: OwnedFd,
    pub(super) stderr: OwnedFd,
}

impl ProgramEnds {
    pub(super) fn descriptors(&self) -> [BorrowedFd<'_>; 3] {
        [self.stdin.as_fd(), self.stdout.as_fd(), self.stderr.as_fd()]
    }
}

impl<'a> Pipes<'a> {
    pub(super) fn open(input: &'a [u8], output_limit: u64) -> io::Result<(Self, ProgramEnds)> {
        let (their_stdin, stdin) = pipe_with(PipeFlags::CLOEXEC)?;
        let (stdout, their_stdout) = pipe_with(PipeFlags::CLOEXEC)?;
        let (stderr, their_stderr) = pipe_with(PipeFlags::CLOEXEC)?;
        for pipe in [&stdin, &stdout, &stderr] {
            ioctl_fionbio(pipe, true)?;
        }
        let ours = Self {
            stdin: Some(stdin),
            unsent: input,
            stdout: Output::new(stdout, Capture::stdout(output_limit)),
            stderr: Output::new(stderr, Capture::stderr(output_limit)),
        };
        let theirs = ProgramEnds {
            stdin: their_stdin,
            stdout: their_stdout,
            stderr: their_stderr,
        };
        Ok((ours, theirs))
    }

    /// Sends as much of the input as the pipe has room for.
    pub(super) fn feed(&mut self) {
        if let Some(stdin) = &self.stdin {
            let sent = write(stdin, self.unsent).unwrap_or(0);
            self.unsent = &self.unsent[sent..];
        }
        if self.unsent.is_empty() {
            self.stdin = None;
        }
    }

    /// Reads what the program has written so far.
    pub(super) fn drain(&mut self) {
        self.stdout.drain();
        self.stderr.drain();
    }

    pub(super) fn overflowed(&self) -> bool {
        self.stdout.capture.overflowed() || self.stderr.capture.overflowed()
    }

    /// Adds the pipes that are still open to a list for `poll`.
    pub(super) fn add_to<'fd>(&'fd self, watched: &mut Vec<PollFd<'fd>>) {
        if let Some(stdin) = &self.stdin {
            watched.push(PollFd::new(stdin, PollFlags::OUT));
        }
        for output in [&self.stdout, &self.stderr] {
            if let Some(pipe) = &output.pipe {
                watched.push(PollFd::new(pipe, PollFlags::IN));
            }
        }
    }

    pub(super) fn move_output_to(self, facts: &mut Facts) {
        facts.stdout = self.stdout.into_bytes();
        facts.stderr = self.stderr.into_bytes();
    }
}

struct Output {
    /// Closed at the end of the output.
    pipe: Option<OwnedFd>,
    capture: Capture,
}

impl Output {
    fn new(pipe: OwnedFd, capture: Capture) -> Self {
        Self {
            pipe: Some(pipe),
            capture,
        }
    }

    fn drain(&mut self) {
        let mut chunk = [0; READ_AT_ONCE];
        while let Some(pipe) = &self.pipe
            && !self.capture.overflowed()
        {
            match read(pipe, &mut chunk) {
                Err(Errno::AGAIN | Errno::INTR) => return,
                Ok(0) | Err(_) => self.pipe = None,
                Ok(length) => self.capture.push(&chunk[..length]),
            }
        }
    }

    fn into_bytes(mut self) -> Vec<u8> {
        self.capture.take_bytes()
    }
}
