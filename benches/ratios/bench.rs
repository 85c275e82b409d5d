//! The workloads: courses of any size, and the ways to run a program on them.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// Without prompts, which the alternatives would count as output.
pub const PYTHON_KNIGHT: &str = "\
a, b, c, d = int(input()), int(input()), int(input()), int(input())
if abs(a - c) * abs(b - d) == 2:
    print('GELDIGE ZET')
else:
    print('ONGELDIGE ZET')
";

/// A program and its arguments.
pub type CommandLine = Vec<PathBuf>;

pub struct Bench {
    folder: tempfile::TempDir,
    pub jobs: usize,
    /// The interpreter itself, so that no shim slows the alternatives down.
    pub python: PathBuf,
}

impl Bench {
    pub fn new() -> Self {
        Self {
            python: real_python(),
            folder: tempfile::tempdir().unwrap(),
            jobs: thread::available_parallelism().map_or(1, usize::from),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A course with this many cases of `knight`. The parts share it.
    pub fn course(&self, cases: usize) -> PathBuf {
        let root = self.path(&format!("course-{cases}"));
        let exercise = root.join("cases/knight");
        for number in 0..cases {
            let case = exercise.join(number.to_string());
            if !case.exists() {
                write_knight_case(&case, number);
            }
        }
        fs::write(exercise.join("exercise.toml"), "solver = \"knight\"\n").unwrap();
        root
    }

    pub fn judge(&self, course: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command
            .arg("-C")
            .arg(course)
            .args(["--jobs", &self.jobs.to_string()])
            .args(arguments)
            .current_dir(self.folder.path())
            .env("JUDGE_CACHE_DIR", self.path("cache"));
        command
    }

    /// The floor: every program on every case, with no limits and no sandbox.
    pub fn bare_loop(&self, course: &Path, programs: &[CommandLine]) {
        let cases = cases_of(&course.join("cases/knight"));
        let next_run = AtomicUsize::new(0);
        thread::scope(|scope| {
            for _ in 0..self.jobs {
                scope.spawn(|| take_runs(&next_run, programs, &cases));
            }
        });
    }
}

fn real_python() -> PathBuf {
    let output = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output()
        .expect("python3");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

pub fn write_knight_case(case: &Path, number: usize) {
    // Each three bits of a scrambled number give one coordinate, from 1 to 8.
    let scrambled = number * 1237;
    let [x, y, to_x, to_y] = [0, 3, 6, 9].map(|shift| (scrambled >> shift) % 8 + 1);
    let answer = if x.abs_diff(to_x) * y.abs_diff(to_y) == 2 {
        "GELDIGE ZET\n"
    } else {
        "ONGELDIGE ZET\n"
    };
    let input = format!("{x}\n{y}\n{to_x}\n{to_y}\n");
    fs::create_dir_all(case).unwrap();
    fs::write(case.join("input.txt"), input).unwrap();
    fs::write(case.join("expected.txt"), answer).unwrap();
}

/// One thread's share of the bare loop.
fn take_runs(next_run: &AtomicUsize, programs: &[CommandLine], cases: &[PathBuf]) {
    loop {
        let run = next_run.fetch_add(1, Ordering::Relaxed);
        let Some(program) = programs.get(run / cases.len()) else {
            return;
        };
        run_bare(program, &cases[run % cases.len()]);
    }
}

/// Spawns, pipes, waits and compares.
pub fn run_bare(program: &[PathBuf], case: &Path) {
    let mut child = Command::new(&program[0])
        .args(&program[1..])
        // Cargo's library path would slow down every start.
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let input = fs::read(case.join("input.txt")).unwrap();
    child.stdin.take().unwrap().write_all(&input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.stdout, fs::read(case.join("expected.txt")).unwrap());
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
