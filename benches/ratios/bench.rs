//! Workloads and stopwatches.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::{Duration, Instant},
};

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

pub struct Bench {
    folder: tempfile::TempDir,
    pub jobs: usize,
    /// The interpreter itself, so that no shim slows the alternatives down.
    pub python: PathBuf,
}

impl Bench {
    pub fn new() -> Self {
        let asked = Command::new("python3")
            .args(["-c", "import sys; print(sys.executable)"])
            .output()
            .expect("python3");
        let python = String::from_utf8(asked.stdout).unwrap().trim().into();
        Self {
            folder: tempfile::tempdir().unwrap(),
            jobs: thread::available_parallelism().map_or(1, usize::from),
            python,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A course with this many cases of `knight`.
    pub fn course(&self, cases: usize) -> PathBuf {
        let root = self.path(&format!("course-{cases}"));
        for number in
            (0..cases).filter(|number| !root.join(format!("cases/knight/{number}")).exists())
        {
            let [a, b, c, d] = [0, 3, 6, 9].map(|shift| ((number * 1237) >> shift) % 8 + 1);
            let answer = if a.abs_diff(c) * b.abs_diff(d) == 2 {
                "GELDIGE ZET\n"
            } else {
                "ONGELDIGE ZET\n"
            };
            let case = root.join(format!("cases/knight/{number}"));
            fs::create_dir_all(&case).unwrap();
            fs::write(case.join("input.txt"), format!("{a}\n{b}\n{c}\n{d}\n")).unwrap();
            fs::write(case.join("expected.txt"), answer).unwrap();
        }
        fs::write(
            root.join("cases/knight/exercise.toml"),
            "solver = \"knight\"\n",
        )
        .unwrap();
        root
    }

    pub fn judge(&self, course: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command
            .arg("-C")
            .arg(course)
            .args(["--jobs", &self.jobs.to_string()])
            .args(arguments);
        command
            .current_dir(self.folder.path())
            .env("JUDGE_CACHE_DIR", self.path("cache"));
        command
    }

    /// The floor: spawn, pipe, wait and compare, with no limits and no sandbox.
    pub fn bare_loop(&self, course: &Path, commands: &[Vec<PathBuf>]) {
        let cases = cases_of(&course.join("cases/knight"));
        let next = AtomicUsize::new(0);
        let worker = || {
            for at in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)) {
                let Some(words) = commands.get(at / cases.len()) else {
                    return;
                };
                let case = &cases[at % cases.len()];
                let mut command = Command::new(&words[0]);
                // Cargo's library path would slow down every start.
                command
                    .args(&words[1..])
                    .env_clear()
                    .stdin(Stdio::piped())
                    .stdout(Stdio::piped());
                let mut child = command.spawn().unwrap();
                child
                    .stdin
                    .take()
                    .unwrap()
                    .write_all(&fs::read(case.join("input.txt")).unwrap())
                    .unwrap();
                assert_eq!(
                    child.wait_with_output().unwrap().stdout,
                    fs::read(case.join("expected.txt")).unwrap()
                );
            }
        };
        thread::scope(|scope| (0..self.jobs).for_each(|_| _ = scope.spawn(worker)));
    }
}

pub fn cases_of(exercise: &Path) -> Vec<PathBuf> {
    fs::read_dir(exercise)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect()
}

/// Runs a command that must succeed, and must not have warned that there is no sandbox.
pub fn finish(mut command: Command) {
    let output = command.stdout(Stdio::null()).output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && !stderr.contains("no sandbox"),
        "{command:?}: {stderr}"
    );
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// The median seconds of each side, taking turns so that noise hits both.
pub fn race(rounds: usize, first: impl Fn(), second: impl Fn()) -> (f64, f64) {
    let (mut firsts, mut others): (Vec<_>, Vec<_>) = (0..rounds)
        .map(|_| (seconds(&first), seconds(&second)))
        .unzip();
    firsts.sort_by(f64::total_cmp);
    others.sort_by(f64::total_cmp);
    (firsts[rounds / 2], others[rounds / 2])
}

/// The command's own peak, by watching its high-water mark.
pub fn peak_megabytes(mut command: Command) -> f64 {
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .trim_end_matches("kB")
                .trim()
                .parse::<f64>()
                .ok()
        });
        peak = kibibytes.map_or(peak, |size| size * 1024.0 / 1e6);
        thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success());
    peak
}

pub fn report_ratio(what: &str, (ours, theirs): (f64, f64), most: f64) {
    report(
        &format!("{what} ({ours:.3} s / {theirs:.3} s)"),
        ours / theirs,
        most,
    );
}

pub fn report(what: &str, figure: f64, most: f64) {
    println!(
        "{} {figure:>7.3}, at most {most:<5} {what}",
        if figure <= most { "met   " } else { "MISSED" }
    );
}
