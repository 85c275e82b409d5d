//! Attends to one run: passes its input and output, and holds it to its limits.

use std::{
    io,
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
};

use super::{
    channel,
    gate::{Gate, Stage},
    gateless,
    pipes::Pipes,
    protocol::{self, Reply},
    quotas,
    runner::Runner,
    tree::{self, Process},
};
use crate::{
    messages::Message,
    process::{
        PATIENCE, SAMPLE_EVERY, abandoned, free_space,
        scratch_usage::{self, Usage},
    },
    verdict::{Ending, Exceeded, Facts, Refusal, wall_limit},
};

/// Most runs end sooner, with output that fits a pipe, so the judge need not wake for their pipes.
const PIPES_WATCHED_AFTER: Duration = Duration::from_millis(4);
/// A longer gap between samples means that the judge itself was suspended.
const LONGEST_GAP: Duration = Duration::from_millis(250);

impl Runner {
    /// Runs the program once. After an error the runner is spent.
    pub(crate) fn run(
        &mut self,
        arguments: &[&str],
        input: &[u8],
        abandon: &dyn Fn() -> bool,
    ) -> io::Result<Facts> {
        let (mut pipes, theirs) = Pipes::open(input, self.limits.output)?;
        let scratch_before = Usage::of(&self.scratch);
        pipes.feed();
        if let Some(gate) = self.gate() {
            gate.enter(Stage::Running);
        }

        let request = protocol::request(arguments);
        if channel::send(&self.control, request.as_bytes(), &theirs.descriptors()).is_err() {
            return Err(self.fault());
        }
        // `theirs.stdin` stays open, so a program that never reads its input breaks no pipe.
        drop(theirs.stdout);
        drop(theirs.stderr);

        let mut watch = Watch::new(self, pipes, scratch_before);
        watch.until_done(abandon)?;
        Ok(watch.finish())
    }
}

/// A run that is under way.
struct Watch<'a> {
    runner: &'a mut Runner,
    pipes: Pipes<'a>,
    scratch_before: Usage,
    facts: Facts,
    stage: Stage,
    /// The caller no longer wants the result.
    is_abandoned: bool,
    started: Instant,
    last_sample: Instant,
    /// The time since the start, less any for which the judge was suspended.
    elapsed: Duration,
    /// The part of `elapsed` in which the program slept by its own choice.
    asleep: Duration,
}

/// What wants the judge's attention.
#[derive(Clone, Copy)]
struct Ready {
    launcher: bool,
    pipes: bool,
}

impl<'a> Watch<'a> {
    fn new(runner: &'a mut Runner, pipes: Pipes<'a>, scratch_before: Usage) -> Self {
        let started = Instant::now();
        Self {
            runner,
            pipes,
            scratch_before,
            facts: Facts::default(),
            stage: Stage::Running,
            is_abandoned: false,
            started,
            last_sample: started,
            elapsed: Duration::ZERO,
            asleep: Duration::ZERO,
        }
    }

    /// Returns once every process of the program has ended.
    fn until_done(&mut self, abandon: &dyn Fn() -> bool) -> io::Result<()> {
        loop {
            let was_running = self.stage == Stage::Running;
            let ready = self.wait()?;
            if ready.pipes {
                self.pipes.feed();
                self.collect_output();
            }
            if ready.launcher {
                let reply = self.receive_reply()?;
                self.record_ending(&reply);
                if !reply.has_processes_left {
                    break;
                }
            }

            let is_sample_due = self.last_sample.elapsed() >= SAMPLE_EVERY;
            if is_sample_due {
                self.sample(ready)?;
                self.is_abandoned |= abandon();
                self.last_sample = Instant::now();
            }

            if self.is_abandoned || self.facts.exceeded.is_some() {
                self.close();
            }
            // Kill at once, and again at each sample: a fork may have slipped through.
            if self.stage == Stage::Closing && (was_running || is_sample_due) {
                self.runner.kill_program();
            }
            if self.is_abandoned && tree::descendants(self.runner.pid()).is_empty() {
                break;
            }
        }
        if self.is_abandoned {
            return Err(abandoned());
        }
        Ok(())
    }

    /// Sleeps until something wants attention, or until it is time to look for ourselves.
    fn wait(&self) -> io::Result<Ready> {
        let mut watched = vec![PollFd::new(&self.runner.control, PollFlags::IN)];
        let first_pipe = watched.len();

        let mut wake_at = self.last_sample + SAMPLE_EVERY;
        if self.stage == Stage::Running {
            if self.started.elapsed() < PIPES_WATCHED_AFTER {
                wake_at = self.started + PIPES_WATCHED_AFTER;
            } else {
                self.pipes.add_to(&mut watched);
            }
        }
        poll_until(&mut watched, wake_at)?;

        let (launcher, pipes) = watched.split_at(first_pipe);
        Ok(Ready {
            launcher: launcher.iter().any(has_any_event),
            pipes: pipes.iter().any(has_any_event),
        })
    }

    fn close(&mut self) {
        self.stage = Stage::Closing;
        if let Some(gate) = self.runner.gate() {
            gate.enter(Stage::Closing);
        }
    }

    fn collect_output(&mut self) {
        self.pipes.drain();
        if self.pipes.overflowed() {
            self.exceed(Exceeded::Output);
        }
    }

    /// The first limit to be passed is the one that counts.
    fn exceed(&mut self, limit: Exceeded) {
        self.facts.exceeded.get_or_insert(limit);
    }

    fn receive_reply(&mut self) -> io::Result<Reply> {
        Reply::receive(&self.runner.control).ok_or_else(|| self.runner.fault())
    }

    fn record_ending(&mut self, reply: &Reply) {
        self.facts.ending = Ending::of_wait_status(reply.wait_status);
        self.facts.record_cpu(reply.cpu());
        self.facts.record_memory(reply.peak_bytes());
        self.close();
    }

    /// Measures the program, and holds it against its limits.
    fn sample(&mut self, ready: Ready) -> io::Result<()> {
        let limits = self.runner.limits;
        let wall = wall_limit(limits.cpu);
        let gap = self.last_sample.elapsed().min(LONGEST_GAP);
        self.elapsed += gap;
        // The program was killed a whole wall limit ago, so it is the launcher that is stuck.
        if self.elapsed > wall * (PATIENCE + 1) {
            return Err(self.runner.fault());
        }
        if self.stage == Stage::Closing {
            return Ok(());
        }

        if self.runner.is_gateless() && gateless::is_crowded(self.runner.pid()) {
            // The gate would have refused one more, and the program might have gone on without.
            self.facts.refusals.push(Refusal::Processes);
            self.facts.shortage = Some(gateless::no_listener());
            self.close();
            return Ok(());
        }

        let before = self.runner.gate().map(|gate| (gate, gate.now()));
        let processes = tree::descendants(self.runner.pid());
        let is_asleep = tree::is_asleep(&processes);
        let waits_for_gate = before.is_some_and(|(gate, then)| gate.was_awaited_since(then));
        self.facts.record_cpu(tree::cpu(&processes));
        let memory = tree::memory(&processes, limits.memory);
        self.facts.record_memory(memory);
        if is_asleep && !ready.pipes && !waits_for_gate {
            self.asleep += gap;
        }

        self.facts.settle(&limits);
        // Waiting for a processor is not the program's fault, so it counts only in the long run.
        if self.asleep + self.facts.cpu > wall || self.elapsed > wall * PATIENCE {
            self.exceed(Exceeded::Wall);
        }
        self.check_scratch(&processes);
        Ok(())
    }

    fn check_scratch(&mut self, alive: &[Process]) {
        if !self.runner.saw_writing() {
            return;
        }
        let unnamed_bytes = tree::unnamed_bytes(alive);
        let scratch = &self.runner.scratch;
        if scratch_usage::is_overfull(scratch, self.scratch_before, unnamed_bytes) {
            self.exceed(Exceeded::Scratch);
        }
    }

    /// What the machine lacks that this run may have needed. Only the gate can rule a need out.
    fn shortage(&self) -> Option<Message> {
        let gate = self.runner.gate();
        if gate.is_none_or(Gate::saw_writing)
            && let Some(shortage) = free_space::shortage(&self.runner.scratch, self.scratch_before)
        {
            return Some(shortage);
        }
        if gate.is_none_or(Gate::saw_starting)
            && let Some(shortage) = quotas::process_shortage()
        {
            return Some(shortage);
        }
        quotas::low_ulimit(&self.runner.limits)
    }

    fn finish(mut self) -> Facts {
        self.collect_output();
        self.check_scratch(&[]);
        let of_machine = self.shortage();
        let mut facts = self.facts;
        self.pipes.move_output_to(&mut facts);
        if facts.shortage.is_none() {
            facts.shortage = of_machine.or(self.runner.guard.shortage(&facts));
        }
        if self.runner.saw_writing() && hit_file_size_limit(&facts) {
            facts.exceeded.get_or_insert(Exceeded::Scratch);
        }
        if let Some(gate) = self.runner.gate() {
            facts.refusals = gate.finish(&facts.stderr);
        }
        facts.settle(&self.runner.limits);
        facts
    }
}

fn poll_until(watched: &mut [PollFd], deadline: Instant) -> io::Result<()> {
    let time_left = deadline.saturating_duration_since(Instant::now());
    let timeout = Timespec::try_from(time_left).unwrap_or_default();
    match poll(watched, Some(&timeout)) {
        Ok(_) | Err(Errno::INTR) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

fn has_any_event(polled: &PollFd) -> bool {
    !polled.revents().is_empty()
}

fn hit_file_size_limit(facts: &Facts) -> bool {
    if facts.ending == Ending::Signal(libc::SIGXFSZ) {
        return true;
    }
    if facts.succeeded() {
        return false;
    }
    // Python, Java and Node ignore the signal and report the error instead.
    let stderr = String::from_utf8_lossy(&facts.stderr).to_lowercase();
    stderr.contains("file too large")
}
