//! Runs a program on one input after another, until one fails or the budget is spent.
//!
//! Several threads share the work, and the result is that of one thread going through the inputs
//! in order.

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{
    bench::{Bench, Doubt, HuntRules, Outcome, SampleRun},
    inputs::Inputs,
    sample::Sample,
};
use crate::judging::{Cancellation, Prepared, parallel};

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(crate) time: Duration,
    /// How long it may take instead, if that is enough to try every input.
    pub(crate) time_for_all: Duration,
    pub(crate) inputs: usize,
}

impl Budget {
    pub(crate) const USUAL: Self = Self {
        time: Duration::from_secs(10),
        time_for_all: Duration::from_secs(60),
        inputs: usize::MAX,
    };
}

#[derive(Default)]
pub(super) struct Searched {
    /// How many inputs were tried, up to and including the failure.
    pub(super) tried: usize,
    pub(super) failure: Option<SampleRun>,
    pub(super) doubts: Vec<Doubt>,
}

/// An input that did not pass.
struct Incident {
    /// Its place in the order of the inputs.
    number: usize,
    outcome: Outcome,
}

pub(super) struct Search<'s, 'a> {
    inputs: &'s Mutex<Inputs<'a>>,
    /// How many inputs there are, where that is known.
    total: Option<usize>,
    budget: Budget,
    cancellation: &'s Cancellation,
    started: Instant,
    /// The number of the next input to hand out.
    next: AtomicUsize,
    /// No input from this number on is needed. A failure lowers it.
    end: AtomicUsize,
}

impl<'s, 'a> Search<'s, 'a> {
    pub(super) fn new(
        inputs: &'s Mutex<Inputs<'a>>,
        budget: Budget,
        cancellation: &'s Cancellation,
    ) -> Self {
        let started = Instant::now();
        let total = inputs
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .total();
        Self {
            inputs,
            total,
            budget,
            cancellation,
            started,
            next: AtomicUsize::new(0),
            end: AtomicUsize::new(budget.inputs),
        }
    }

    pub(super) fn run(
        self,
        rules: &HuntRules,
        program: &Prepared,
        jobs: usize,
    ) -> Result<Searched> {
        // One empty item for each thread: the threads take their inputs from `take_next`.
        let threads = vec![(); jobs.max(1)];
        let shares = parallel::map(
            &threads,
            jobs,
            || rules.bench(program),
            |bench, _, ()| self.work(bench).inspect_err(|_| self.stop_all_threads()),
        );
        let mut searched = Searched {
            tried: self.next.into_inner().min(self.end.into_inner()),
            ..Searched::default()
        };
        for share in shares {
            for Incident { number, outcome } in share? {
                match outcome {
                    // This thread was already past the first failure.
                    _ if number >= searched.tried => {}
                    Outcome::Passed => {}
                    Outcome::Doubtful(doubt) => searched.doubts.push(doubt),
                    Outcome::Failed(run) => searched.failure = Some(*run),
                }
            }
        }
        Ok(searched)
    }

    /// The share of one thread.
    fn work(&self, bench: &mut Bench) -> Result<Vec<Incident>> {
        let mut incidents = Vec::new();
        while !self.should_stop() {
            let Some((number, sample)) = self.take_next()? else {
                break;
            };
            let outcome = bench.attempt(sample)?;
            match outcome {
                Outcome::Passed => continue,
                Outcome::Doubtful(_) => {}
                Outcome::Failed(_) => self.end_before(number + 1),
            }
            incidents.push(Incident { number, outcome });
        }
        Ok(incidents)
    }

    /// Numbers are handed out under the lock, so every input before a failure is run too.
    fn take_next(&self) -> Result<Option<(usize, Sample)>> {
        let mut inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        let number = self.next.load(Relaxed);
        let Some(sample) = inputs.get(number, &|| self.should_stop())? else {
            return Ok(None);
        };
        self.next.store(number + 1, Relaxed);
        Ok(Some((number, sample.clone())))
    }

    fn end_before(&self, number: usize) {
        self.end.fetch_min(number, Relaxed);
    }

    fn stop_all_threads(&self) {
        self.end_before(0);
    }

    /// However short the time, one input is tried.
    fn should_stop(&self) -> bool {
        let handed_out = self.next.load(Relaxed);
        handed_out >= self.end.load(Relaxed)
            || (handed_out > 0 && self.is_out_of_time(handed_out))
            || self.cancellation.is_cancelled()
    }

    fn is_out_of_time(&self, handed_out: usize) -> bool {
        let spent = self.started.elapsed();
        if spent <= self.budget.time {
            return false;
        }
        let Some(total) = self.total else {
            return true;
        };
        let seconds_for_one = spent.as_secs_f64() / handed_out as f64;
        let seconds_for_all = seconds_for_one * total as f64;
        seconds_for_all > self.budget.time_for_all.as_secs_f64()
    }
}
