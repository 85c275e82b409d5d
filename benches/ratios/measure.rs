//! Takes times and peaks, and holds them against their targets.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

const SAMPLE_EVERY: Duration = Duration::from_millis(5);

/// Two times, in seconds.
pub struct Ratio {
    pub measured: f64,
    pub baseline: f64,
}

impl Ratio {
    pub fn inverse(self) -> Self {
        Self {
            measured: self.baseline,
            baseline: self.measured,
        }
    }

    pub fn report(self, what: &str, most: f64) {
        let Self { measured, baseline } = self;
        let what = format!("{what} ({measured:.3} s / {baseline:.3} s)");
        report(&what, measured / baseline, most);
    }
}

pub fn report(what: &str, figure: f64, most: f64) {
    let outcome = if figure <= most { "met" } else { "MISSED" };
    println!("{outcome:<6} {figure:>7.3}, at most {most:<5} {what}");
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// The median time of each side. They take turns, so that noise hits both.
pub fn race(rounds: usize, measured: impl Fn(), baseline: impl Fn()) -> Ratio {
    let mut measured_times = Vec::new();
    let mut baseline_times = Vec::new();
    for _ in 0..rounds {
        measured_times.push(seconds(&measured));
        baseline_times.push(seconds(&baseline));
    }
    Ratio {
        measured: median(measured_times),
        baseline: median(baseline_times),
    }
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The command's own peak, without its children's. NaN if it could not be seen.
pub fn peak_megabytes(mut command: Command) -> f64 {
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        if let Some(bytes) = peak_bytes_so_far(child.id()) {
            peak = bytes / 1e6;
        }
        thread::sleep(SAMPLE_EVERY);
    }
    assert!(child.wait().unwrap().success());
    peak
}

fn peak_bytes_so_far(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let size = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = size.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024.0)
}
