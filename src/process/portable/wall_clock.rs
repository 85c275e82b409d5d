//! Counts the time that a program sleeps, but not the time that it waits for a processor.
//!
//! The two are told apart by whether its CPU time still grows.

use std::time::{Duration, Instant};

use crate::process::PATIENCE;

/// Time is counted in whole stretches, so that a laptop whose lid was closed loses only one.
const STRETCH: Duration = Duration::from_millis(250);
/// A program that computes less than this in a stretch is taken to be asleep.
const LEAST_CPU_WHEN_AWAKE: Duration = Duration::from_millis(5);

pub(super) struct WallClock {
    limit: Duration,
    stretch_began: Instant,
    cpu_before_stretch: Duration,
    asleep: Duration,
    elapsed: Duration,
}

impl WallClock {
    pub(super) fn new(limit: Duration) -> Self {
        Self {
            limit,
            stretch_began: Instant::now(),
            cpu_before_stretch: Duration::ZERO,
            asleep: Duration::ZERO,
            elapsed: Duration::ZERO,
        }
    }

    /// `cpu` is all that the program has used so far.
    pub(super) fn advance(&mut self, cpu: Duration) {
        if self.stretch_began.elapsed() < STRETCH {
            return;
        }
        self.elapsed += STRETCH;
        if cpu.saturating_sub(self.cpu_before_stretch) < LEAST_CPU_WHEN_AWAKE {
            self.asleep += STRETCH;
        }
        self.stretch_began = Instant::now();
        self.cpu_before_stretch = cpu;
    }

    pub(super) fn has_run_out(&self, cpu: Duration) -> bool {
        self.asleep + cpu > self.limit || self.elapsed > self.limit * PATIENCE
    }
}
