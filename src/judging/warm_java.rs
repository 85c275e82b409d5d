//! Runs a Java program on many cases in one JVM, ahead of judging them.
//!
//! A batch gets less time, memory, stack and output than any one of its cases, so what fits here
//! fits a cold run. The facts may accept a case or give a reference's answer, but never fail anything.

use std::{
    collections::BTreeMap,
    io,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use super::{
    Prepared,
    launch::grant_reading,
    parallel,
    prepared::{External, Form},
};
use crate::{
    course::{Case, Settings, Test},
    language::{Recipe, Support, warm_java_source},
    process::{Launch, Limits, Runner},
    round::Wording,
    verdict::Facts,
};

/// Fewer cases do not repay a JVM that may be started in vain.
const SMALLEST_BATCH: usize = 4;
const LARGEST_BATCH: usize = 64;
/// A cold run finds this much waiting in its pipe, so that no read comes up short.
const LONGEST_INPUT: usize = 8 << 10;
/// Half of this is the smallest heap that a JVM gets.
const LEAST_MEMORY: u64 = 32 << 20;
/// What an endless loop may waste.
const MOST_TIME: Duration = Duration::from_secs(2);
const MOST_OUTPUT: u64 = 1 << 20;
/// Starts each reply of `JudgeWarm.java`.
const MARK: &[u8] = b"JUDG";
/// The message of a failed cast names the loader of the classes, which a cold run does not have.
const HARNESS_NAME: &str = "JudgeWarm";

/// A program that catches the end of its smaller stack or heap must not go on to an answer.
const JVM_OPTIONS: [&str; 6] = [
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:AbortVMOnException=java.lang.StackOverflowError",
    "-XX:+SuppressFatalErrorMessage",
    "-XX:-CreateCoredumpOnCrash",
    "-XX:-OmitStackTraceInFastThrow",
];

/// The runs that ended in good order, by the position of their case.
#[derive(Default)]
pub(super) struct WarmRuns(BTreeMap<usize, Reply>);

/// One case's part of a batch.
struct Reply {
    stdout: Vec<u8>,
    /// An equal share of the batch's.
    time: Duration,
    /// The peak of the whole JVM.
    memory: u64,
}

/// Cases with equal limits, which are all hidden or all visible.
struct Batch<'a> {
    settings: &'a Settings,
    positions: Vec<usize>,
    /// Each case's input, after its length.
    inputs: Vec<u8>,
}

#[derive(Default)]
struct Batches<'a>(Vec<Batch<'a>>);

/// What each batch of one program needs.
struct Warming<'a> {
    program: &'a External<'a>,
    harness: &'a External<'a>,
    has_given_up: AtomicBool,
}

impl WarmRuns {
    /// Empty for a program that cannot run warm, for whatever reason.
    pub(super) fn of(program: &Prepared, cases: &[Case], wording: &Wording, jobs: usize) -> Self {
        let Some(program) = program.sharing_a_jvm() else {
            return Self::default();
        };
        let mut batches = Batches::default();
        for (position, case) in cases.iter().enumerate() {
            if is_plain(&case.settings)
                && let Ok(given) = wording.translate(case).given()
            {
                let stdin = given.stdin.as_deref().unwrap_or(given.input.as_bytes());
                batches.add(position, &case.settings, stdin);
            }
        }
        Self::of_batches(program, batches, jobs)
    }

    /// Like `of`, for inputs that the judge made up.
    pub(super) fn on_inputs(
        program: &Prepared,
        settings: &Settings,
        inputs: &[&str],
        jobs: usize,
    ) -> Self {
        let Some(program) = program.sharing_a_jvm().filter(|_| is_plain(settings)) else {
            return Self::default();
        };
        let mut batches = Batches::default();
        for (position, input) in inputs.iter().enumerate() {
            batches.add(position, settings, input.as_bytes());
        }
        Self::of_batches(program, batches, jobs)
    }

    fn of_batches(program: &External, Batches(mut batches): Batches, jobs: usize) -> Self {
        let mut runs = Self::default();
        batches.retain(|batch| batch.positions.len() >= SMALLEST_BATCH);
        if batches.is_empty() {
            return runs;
        }
        let Ok(Prepared::External(harness)) = program.judge.prepare_once(&warm_java_source())
        else {
            return runs;
        };
        let warming = Warming {
            program,
            harness: &harness,
            has_given_up: AtomicBool::new(false),
        };
        let (hidden, visible): (Vec<_>, _) = batches.into_iter().partition(|it| it.settings.hidden);
        // In this order, a hidden case cannot even decide whether a visible one runs warm.
        for batches in [visible, hidden] {
            let replies = parallel::each(&batches, jobs, |it| warming.serve(it));
            for (batch, replies) in batches.into_iter().zip(replies) {
                runs.0.extend(batch.positions.into_iter().zip(replies));
            }
        }
        runs
    }

    pub(super) fn facts(&self, position: usize) -> Option<Facts> {
        let reply = self.0.get(&position)?;
        Some(Facts {
            stdout: reply.stdout.clone(),
            cpu: reply.time,
            memory: reply.memory,
            ..Facts::default()
        })
    }
}

impl Prepared<'_> {
    fn sharing_a_jvm(&self) -> Option<&External<'_>> {
        let Self::External(program) = self else {
            return None;
        };
        let may_share = program.has(Support::Java)
            && !program.judge.options.cold
            && program.judge.protections.sandbox
            && matches!(program.form, Form::Files { .. })
            && program.recipe.is_some_and(Recipe::runs_as_built_in);
        may_share.then_some(program)
    }
}

/// Whether such a case is an input and an output, and no more.
fn is_plain(settings: &Settings) -> bool {
    settings.test != Test::Calls
        && settings.arguments.is_empty()
        && settings.data.is_empty()
        && settings.output_files.is_empty()
        && settings.memory.0 >= LEAST_MEMORY
}

impl<'a> Batches<'a> {
    /// Passes over a long input.
    fn add(&mut self, position: usize, settings: &'a Settings, stdin: &[u8]) {
        if stdin.len() > LONGEST_INPUT {
            return;
        }
        let with_room = self.0.iter().rposition(|it| it.has_room_for(settings));
        let place = with_room.unwrap_or_else(|| {
            self.0.push(Batch {
                settings,
                positions: Vec::new(),
                inputs: Vec::new(),
            });
            self.0.len() - 1
        });
        let batch = &mut self.0[place];
        batch.positions.push(position);
        batch.inputs.extend((stdin.len() as u32).to_be_bytes());
        batch.inputs.extend(stdin);
    }
}

impl Batch<'_> {
    fn has_room_for(&self, other: &Settings) -> bool {
        let kind = |it: &Settings| (it.hidden, it.time.0, it.memory.0, it.output.0);
        self.positions.len() < LARGEST_BATCH && kind(self.settings) == kind(other)
    }
}

impl Warming<'_> {
    /// The replies to the batch's first cases. Once one is missing, no other batch starts.
    fn serve(&self, batch: &Batch) -> Vec<Reply> {
        if self.has_given_up.load(Ordering::Relaxed) {
            return Vec::new();
        }
        // If the machine is at fault, the cold run will say so.
        let replies = self.run(batch).unwrap_or_default();
        if replies.len() < batch.positions.len() {
            self.has_given_up.store(true, Ordering::Relaxed);
        }
        replies
    }

    fn run(&self, batch: &Batch) -> io::Result<Vec<Reply>> {
        let Some(launch) = self.launch(batch.settings) else {
            return Ok(Vec::new());
        };
        let count = (batch.positions.len() as u32).to_be_bytes();
        let requests = [&count[..], &batch.inputs].concat();
        let facts = Runner::start(&launch)?.run(&[], &requests, &|| self.program.is_cancelled())?;

        // A JVM is stopped a little after it passes a limit, so see what it really took.
        let cold = self.program.limits(batch.settings);
        let fits_one_case = facts.cpu <= cold.cpu && facts.memory <= launch.limits.memory;
        if !fits_one_case || !facts.stderr.is_empty() {
            return Ok(Vec::new());
        }
        let within_limit = facts.stdout.len().min(launch.limits.output as usize);
        let mut unread = &facts.stdout[..within_limit];
        let mut replies = Vec::new();
        let time = self.program.without_start_up(facts.cpu) / batch.positions.len() as u32;
        while let Some(stdout) = take_output(&mut unread)
            && !String::from_utf8_lossy(&stdout).contains(HARNESS_NAME)
        {
            replies.push(Reply {
                stdout,
                time,
                memory: facts.memory,
            });
        }
        Ok(replies)
    }

    /// The harness's command, in the program's sandbox, with half of a case's time and heap.
    fn launch(&self, settings: &Settings) -> Option<Launch> {
        let Form::Files { program, folder } = &self.program.form else {
            return None;
        };
        let Form::Files { folder: own, .. } = &self.harness.form else {
            return None;
        };
        let mut halved = settings.clone();
        halved.memory.0 /= 2;
        let mut command = self.harness.run_command(&halved);
        command.splice(1..1, JVM_OPTIONS.map(Into::into));
        command.push(folder.path().into());
        command.push(program.main_class.clone().into());

        let full = self.program.limits(&halved);
        let limits = Limits {
            cpu: (full.cpu / 2).min(MOST_TIME),
            memory: full.memory,
            output: full.output.min(MOST_OUTPUT),
        };
        let mut launch = self.program.launch(command, limits);
        grant_reading(&mut launch, own.path());
        Some(launch)
    }
}

/// `None` unless a whole reply follows.
fn take_output(unread: &mut &[u8]) -> Option<Vec<u8>> {
    let (length, rest) = unread.strip_prefix(MARK)?.split_first_chunk()?;
    let (output, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
    *unread = rest;
    Some(output.to_vec())
}
