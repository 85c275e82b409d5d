//! Runs programs on Windows and macOS: limits only, with a fresh process for each case.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "macos.rs")]
mod tree;

use std::{
    io::{
        Read, Write, {self},
    },
    process::{Command, Stdio},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use tree::Tree;

use super::{
    Launch, PATIENCE, SAMPLE_EVERY, Scratch, abandoned, base_environment, capture::Capture,
};
use crate::verdict::{Exceeded, Facts, wall_limit};

pub(crate) const CAN_FORK_SERVE: bool = false;
/// A program that hardly computes for this long is taken to be asleep.
const STRETCH: Duration = Duration::from_millis(250);
/// How long the pipes may stay open once the tree is dead, held by a process that left it.
const LAST_OUTPUT: Duration = Duration::from_secs(5);

pub(crate) fn sandbox_level() -> Result<u32, String> {
    Err("the sandbox needs Linux".into())
}

pub(crate) struct Runner {
    launch: Launch,
    scratch: Scratch,
}

type Shared = Arc<Mutex<Capture>>;

impl Runner {
    pub(crate) fn start(launch: &Launch) -> io::Result<Self> {
        Ok(Self {
            launch: launch.clone(),
            scratch: Scratch::new()?,
        })
    }

    /// The program's working folder. The caller fills and clears it.
    pub(crate) fn scratch(&self) -> &Scratch {
        &self.scratch
    }

    pub(crate) fn run(
        &mut self,
        arguments: &[&str],
        input: &[u8],
        abandon: &dyn Fn() -> bool,
    ) -> io::Result<Facts> {
        let Launch {
            command: words,
            env,
            limits,
            ..
        } = &self.launch;
        let (program, rest) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command
            .args(rest)
            .args(arguments)
            .current_dir(self.scratch.path());
        command
            .env_clear()
            .envs(base_environment(self.scratch.path()))
            .envs(env.iter().cloned());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut tree = Tree::spawn(command).map_err(|error| {
            io::Error::other(format!("cannot start {}: {error}", program.display()))
        })?;

        let (stdin, input) = (tree.child.stdin.take(), input.to_vec());
        // A program need not read its input.
        thread::Builder::new().spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)))?;
        let (reading, all_read) = mpsc::channel();
        let outputs = [
            collect(
                tree.child.stdout.take(),
                Capture::stdout(limits.output),
                reading.clone(),
            )?,
            collect(
                tree.child.stderr.take(),
                Capture::stderr(limits.output),
                reading,
            )?,
        ];
        let overflowed = || outputs.iter().any(|output| lock(output).overflowed());

        let mut facts = Facts::default();
        let mut clock = WallClock::new(wall_limit(limits.cpu));
        while facts.exceeded.is_none() && !tree.has_ended_within(SAMPLE_EVERY) {
            if abandon() {
                return Err(abandoned());
            }
            tree.measure(&mut facts);
            facts.exceeded = overflowed()
                .then_some(Exceeded::Output)
                .or(clock.has_run_out(facts.cpu).then_some(Exceeded::Wall));
            facts.settle(limits);
        }
        tree.finish(&mut facts)?;
        let _ = all_read.recv_timeout(LAST_OUTPUT);
        facts.exceeded = overflowed().then_some(Exceeded::Output).or(facts.exceeded);
        [facts.stdout, facts.stderr] = outputs
            .map(|output| std::mem::replace(&mut *lock(&output), Capture::stdout(0)).into_bytes());
        facts.settle(limits);
        Ok(facts)
    }
}

fn lock(capture: &Shared) -> MutexGuard<'_, Capture> {
    capture.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads a pipe on a thread of its own, which drops `reading` when it is done.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    capture: Capture,
    reading: mpsc::Sender<()>,
) -> io::Result<Shared> {
    let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
    let shared = Arc::new(Mutex::new(capture));
    let capture = Arc::clone(&shared);
    thread::Builder::new().spawn(move || {
        let mut chunk = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            lock(&capture).push(&chunk[..length]);
        }
        drop(reading);
    })?;
    Ok(shared)
}

/// Counts sleeping but not waiting for a processor, told apart by whether the CPU time still grows.
struct WallClock {
    limit: Duration,
    stretch_began: (Instant, Duration),
    asleep: Duration,
    elapsed: Duration,
}

impl WallClock {
    fn new(limit: Duration) -> Self {
        Self {
            limit,
            stretch_began: (Instant::now(), Duration::ZERO),
            asleep: Duration::ZERO,
            elapsed: Duration::ZERO,
        }
    }

    fn has_run_out(&mut self, cpu: Duration) -> bool {
        let (began, cpu_then) = self.stretch_began;
        // Counted in whole stretches, so that a laptop whose lid was closed loses only one.
        if began.elapsed() >= STRETCH {
            self.elapsed += STRETCH;
            if cpu.saturating_sub(cpu_then) < STRETCH / 50 {
                self.asleep += STRETCH;
            }
            self.stretch_began = (Instant::now(), cpu);
        }
        self.asleep + cpu > self.limit || self.elapsed > self.limit * PATIENCE
    }
}
