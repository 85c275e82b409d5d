//! One run: feed the input, collect the output, answer the gate and hold the program to its limits.

use std::{
    io,
    os::fd::{AsFd, BorrowedFd, OwnedFd},
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::{Errno, ioctl_fionbio, read, write},
    pipe::{PipeFlags, pipe_with},
};

use super::{Runner, channel, gate::Gate, tree};
use crate::{
    process::{PATIENCE, SAMPLE_EVERY, abandoned, capture::Capture},
    verdict::{Ending, Exceeded, Facts, wall_limit},
};

/// Most runs end sooner, with output that fits a pipe. Leaving the pipes alone until then saves waking for them.
const PIPES_WATCHED_AFTER: Duration = Duration::from_millis(4);
/// A longer gap between samples means that the judge itself was suspended.
const LONGEST_GAP: Duration = Duration::from_millis(250);

struct Output {
    pipe: Option<OwnedFd>,
    capture: Capture,
}

impl Output {
    fn drain(&mut self) {
        let mut chunk = [0; 16 << 10];
        while let (Some(pipe), false) = (&self.pipe, self.capture.overflowed()) {
            match read(pipe, &mut chunk) {
                Ok(length @ 1..) => self.capture.push(&chunk[..length]),
                Err(Errno::AGAIN | Errno::INTR) => return,
                _ => self.pipe = None,
            }
        }
    }
}

struct Watch<'a> {
    runner: &'a mut Runner,
    stdin: Option<OwnedFd>,
    unsent: &'a [u8],
    outputs: [Output; 2],
    facts: Facts,
    /// The scratch folder's usage before the run.
    furnished: (u64, usize),
    asleep: Duration,
    elapsed: Duration,
    /// The program has ended or must end.
    closing: bool,
}

pub(super) fn run(
    runner: &mut Runner,
    arguments: &[&str],
    input: &[u8],
    abandon: &dyn Fn() -> bool,
) -> io::Result<Facts> {
    let pipe = || pipe_with(PipeFlags::CLOEXEC);
    let ((their_stdin, stdin), (stdout, their_stdout), (stderr, their_stderr)) =
        (pipe()?, pipe()?, pipe()?);
    [&stdin, &stdout, &stderr]
        .into_iter()
        .try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
    let limit = runner.limits.output;
    let outputs = [
        (stdout, Capture::stdout(limit)),
        (stderr, Capture::stderr(limit)),
    ];
    let mut watch = Watch {
        furnished: runner.scratch.usage(usize::MAX),
        runner,
        stdin: Some(stdin),
        unsent: input,
        outputs: outputs.map(|(pipe, capture)| Output {
            pipe: Some(pipe),
            capture,
        }),
        facts: Facts::default(),
        asleep: Duration::ZERO,
        elapsed: Duration::ZERO,
        closing: false,
    };
    watch.feed();
    let request = [&["run"], arguments].concat().join("\0");
    let sent = channel::send(
        &watch.runner.control,
        request.as_bytes(),
        &[
            their_stdin.as_fd(),
            their_stdout.as_fd(),
            their_stderr.as_fd(),
        ],
    );
    sent.map_err(|_| watch.runner.fault())?;
    // The judge keeps the input's other end open, so a program that never reads it breaks no pipe.
    drop((their_stdout, their_stderr));
    watch.until_done(abandon)?;
    Ok(watch.finish())
}

impl Watch<'_> {
    fn feed(&mut self) {
        if let Some(stdin) = &self.stdin {
            self.unsent = &self.unsent[write(stdin, self.unsent).unwrap_or(0)..];
        }
        self.stdin.take_if(|_| self.unsent.is_empty());
    }

    fn until_done(&mut self, abandon: &dyn Fn() -> bool) -> io::Result<()> {
        let started = Instant::now();
        let (mut sampled, mut is_abandoned) = (started, false);
        loop {
            let watches_pipes = started.elapsed() >= PIPES_WATCHED_AFTER && !self.closing;
            let wake_at = if watches_pipes || self.closing {
                sampled + SAMPLE_EVERY
            } else {
                started + PIPES_WATCHED_AFTER
            };
            let [replied, asks, piped] = self.wait(wake_at, watches_pipes)?;
            let was_closing = self.closing;
            if let (true, Some(gate)) = (asks, &mut self.runner.gate) {
                gate.answer(self.closing);
            }
            if piped {
                self.feed();
                self.drain();
            }
            if replied && self.take_reply()? {
                return if is_abandoned {
                    Err(abandoned())
                } else {
                    Ok(())
                };
            }
            let is_due = sampled.elapsed() >= SAMPLE_EVERY;
            if is_due {
                // A program that is waiting for the judge is not asleep by its own choice.
                self.sample(sampled.elapsed().min(LONGEST_GAP), !(asks || piped))?;
                is_abandoned |= abandon();
                sampled = Instant::now();
            }
            self.closing |= is_abandoned || self.facts.exceeded.is_some();
            if self.closing && (is_due || !was_closing) {
                tree::kill(self.runner.pid());
            }
            if is_abandoned && tree::descendants(self.runner.pid()).is_empty() {
                return Err(abandoned());
            }
        }
    }

    /// Whether the launcher, the gate and any of the pipes want attention.
    fn wait(&self, until: Instant, watches_pipes: bool) -> io::Result<[bool; 3]> {
        let mut watched: Vec<(usize, BorrowedFd, PollFlags)> =
            vec![(0, self.runner.control.as_fd(), PollFlags::IN)];
        watched.extend(
            self.runner
                .gate
                .iter()
                .map(|gate| (1, gate.listener.as_fd(), PollFlags::IN)),
        );
        if watches_pipes {
            watched.extend(
                self.stdin
                    .iter()
                    .map(|pipe| (2, pipe.as_fd(), PollFlags::OUT)),
            );
            watched.extend(
                self.outputs
                    .iter()
                    .flat_map(|output| &output.pipe)
                    .map(|pipe| (2, pipe.as_fd(), PollFlags::IN)),
            );
        }
        let mut polled: Vec<_> = watched
            .iter()
            .map(|&(_, fd, flags)| PollFd::from_borrowed_fd(fd, flags))
            .collect();
        let timeout =
            Timespec::try_from(until.saturating_duration_since(Instant::now())).unwrap_or_default();
        match poll(&mut polled, Some(&timeout)) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let mut ready = [false; 3];
        for (&(source, ..), polled) in watched.iter().zip(&polled) {
            // Receiving from a listener that has only hung up would block.
            ready[source] |= if source == 1 {
                polled.revents().contains(PollFlags::IN)
            } else {
                !polled.revents().is_empty()
            };
        }
        Ok(ready)
    }

    fn drain(&mut self) {
        self.outputs.iter_mut().for_each(Output::drain);
        if self
            .outputs
            .iter()
            .any(|output| output.capture.overflowed())
        {
            self.exceed(Exceeded::Output);
        }
    }

    fn exceed(&mut self, limit: Exceeded) {
        self.facts.exceeded.get_or_insert(limit);
    }

    /// Whether every process has ended.
    fn take_reply(&mut self) -> io::Result<bool> {
        let mut reply = [0; 128];
        let length = channel::receive(&self.runner.control, &mut reply)
            .ok()
            .flatten()
            .map_or(0, |(length, _)| length);
        let numbers: Vec<u64> = String::from_utf8_lossy(&reply[..length])
            .split(' ')
            .filter_map(|n| n.parse().ok())
            .collect();
        let [status, cpu, peak, more] = numbers[..] else {
            return Err(self.runner.fault());
        };
        self.facts.ending = Ending::of_wait_status(status as i32);
        self.facts.cpu = self.facts.cpu.max(Duration::from_micros(cpu));
        self.facts.memory = self.facts.memory.max(peak << 10);
        self.closing = true;
        Ok(more == 0)
    }

    fn sample(&mut self, gap: Duration, unhindered: bool) -> io::Result<()> {
        let limits = self.runner.limits;
        let wall = wall_limit(limits.cpu);
        self.elapsed += gap;
        if self.elapsed > wall * (PATIENCE + 1) {
            return Err(self.runner.fault());
        }
        if self.closing {
            return Ok(());
        }
        let processes = tree::descendants(self.runner.pid());
        self.facts.cpu = self.facts.cpu.max(tree::cpu(&processes));
        self.facts.memory = self
            .facts
            .memory
            .max(tree::memory(&processes, limits.memory));
        if unhindered && tree::is_asleep(&processes) {
            self.asleep += gap;
        }
        self.facts.settle(&limits);
        if self.asleep + self.facts.cpu > wall || self.elapsed > wall * PATIENCE {
            self.exceed(Exceeded::Wall);
        }
        self.check_scratch(|| tree::unnamed_bytes(&processes));
        Ok(())
    }

    fn check_scratch(&mut self, unnamed_bytes: impl FnOnce() -> u64) {
        if self.runner.gate.as_ref().is_some_and(Gate::saw_writing)
            && self
                .runner
                .scratch
                .is_overfull(self.furnished, unnamed_bytes())
        {
            self.exceed(Exceeded::Scratch);
        }
    }

    fn finish(mut self) -> Facts {
        self.drain();
        self.check_scratch(|| 0);
        let mut facts = self.facts;
        [facts.stdout, facts.stderr] = self.outputs.map(|output| output.capture.into_bytes());
        if self.runner.gate.as_ref().is_some_and(Gate::saw_writing) && outgrew_a_file(&facts) {
            facts.exceeded.get_or_insert(Exceeded::Scratch);
        }
        facts.refusals = self
            .runner
            .gate
            .as_mut()
            .map(|gate| gate.finish(&facts.stderr))
            .unwrap_or_default();
        facts.settle(&self.runner.limits);
        facts
    }
}

/// Python, Java and Node ignore the signal and report the error instead.
fn outgrew_a_file(facts: &Facts) -> bool {
    facts.ending == Ending::Signal(libc::SIGXFSZ)
        || !facts.succeeded()
            && String::from_utf8_lossy(&facts.stderr)
                .to_lowercase()
                .contains("file too large")
}
