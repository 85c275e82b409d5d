//! Many programs on few cases.

use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    bench::{Bench, CommandLine, PYTHON_KNIGHT, finish},
    measure::{Ratio, peak_megabytes, race, report, seconds},
};

pub fn grade(bench: &Bench) {
    let course = bench.course(30);
    let small = Class::new(bench, &course, 300);
    let large = Class::new(bench, &course, 3000);

    let first_run = || small.grade_afresh();
    let bare = || bench.bare_loop(&course, &small.programs);
    race(1, first_run, bare).report("grade, 300 programs / bare loop", 0.2);

    // Each rerun needs a first run before it.
    let rerun = || finish(small.grade_command());
    let times = race(3, first_run, rerun).inverse();
    times.report("grade, unchanged rerun / first run", 0.1);

    compare_sizes(&small, &large);
}

pub fn marks(bench: &Bench) {
    let class = Class::new(bench, &bench.course(30), 300);
    class.grade_afresh();

    // Another score each time, so that the reports really change.
    let score = Cell::new(0);
    let set = || {
        score.set(score.get() + 1);
        finish(class.set_command(score.get()));
    };
    let rerun = || finish(class.grade_command());
    race(9, set, rerun).report("marks set, 300 students / unchanged rerun", 1.0);
}

/// A hidden case is never run again, so hiding them all gives the time without explanations.
pub fn explain(bench: &Bench) {
    let course = bench.course(30);
    let class = Class::new(bench, &course, 100);
    class.spoil_half();
    let grade_with = |settings: &str| {
        fs::write(course.join("cases/knight/exercise.toml"), settings).unwrap();
        class.grade_afresh();
    };
    let explained = || grade_with("solver = \"knight\"\n");
    let unexplained = || grade_with("solver = \"knight\"\nhidden = true\n");
    race(3, explained, unexplained).report("grade, half fails / without explanations", 1.3);
}

/// The machine's speed drifts within minutes. So the small class gets as much time as the large
/// one: half before it, and half after.
fn compare_sizes(small: &Class, large: &Class) {
    let mut peak = 0.0;
    let before = mean_of_five_runs(small);
    let measured = seconds(|| peak = peak_megabytes(large.grade_command()));
    let after = mean_of_five_runs(small);

    let baseline = (before + after) / 2.0;
    Ratio { measured, baseline }.report("grade, 3,000 students / 300", 11.0);
    report("grade, 3,000 students, peak MB", peak, 500.0);
}

fn mean_of_five_runs(class: &Class) -> f64 {
    let mut total = 0.0;
    for _ in 0..5 {
        total += seconds(|| class.grade_afresh());
    }
    total / 5.0
}

struct Class<'a> {
    bench: &'a Bench,
    course: PathBuf,
    submissions: String,
    out: String,
    programs: Vec<CommandLine>,
}

impl<'a> Class<'a> {
    /// The programs all differ, so that none is judged from another's result.
    fn new(bench: &'a Bench, course: &Path, students: usize) -> Self {
        let submissions = format!("class-{students}");
        let mut programs = Vec::new();
        for number in 0..students {
            let folder = bench.path(&format!("{submissions}/Student {number}"));
            let program = folder.join("knight.py");
            fs::create_dir_all(folder).unwrap();
            fs::write(&program, format!("number = {number}\n{PYTHON_KNIGHT}")).unwrap();
            programs.push(vec![bench.python.clone(), program]);
        }
        Self {
            bench,
            course: course.to_owned(),
            submissions,
            out: format!("out-{students}"),
            programs,
        }
    }

    /// A quarter of the programs then gives wrong answers, and a quarter crashes.
    fn spoil_half(&self) {
        let slips = [("== 2", "> 2"), ("abs(b - d)", "abs(b - e)")];
        for (number, command) in self.programs.iter().step_by(2).enumerate() {
            let (right, wrong) = slips[number % slips.len()];
            let source = fs::read_to_string(&command[1]).unwrap();
            fs::write(&command[1], source.replace(right, wrong)).unwrap();
        }
    }

    fn grade_command(&self) -> Command {
        let arguments = ["grade", &self.submissions, "--out", &self.out];
        self.bench.judge(&self.course, &arguments)
    }

    fn set_command(&self, score: u32) -> Command {
        let arguments = ["marks", "set", "Student 150", "-e", "knight"];
        let mut command = self.bench.judge(&self.course, &arguments);
        command.args(["--score", &score.to_string(), "--out", &self.out]);
        command
    }

    fn grade_afresh(&self) {
        let _ = fs::remove_dir_all(self.bench.path(&self.out));
        finish(self.grade_command());
    }
}
