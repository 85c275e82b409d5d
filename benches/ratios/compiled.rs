//! A class whose programs must be built.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use crate::{
    bench::{Bench, CommandLine, cases_of, finish, run_bare},
    measure::race,
};

const PROGRAMS: usize = 30;
const CASES: usize = 32;
const ROUNDS: usize = 3;

const JAVA_KNIGHT: &str = r#"import java.util.Scanner;

public class Knight {
    static int student = NUMBER;

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt(), c = in.nextInt(), d = in.nextInt();
        boolean valid = Math.abs(a - c) * Math.abs(b - d) == 2;
        System.out.println(valid ? "GELDIGE ZET" : "ONGELDIGE ZET");
    }
}
"#;

const CPP_KNIGHT: &str = r#"#include <bits/stdc++.h>
using namespace std;

int student = NUMBER;

int main() {
    int a, b, c, d;
    cin >> a >> b >> c >> d;
    cout << (abs(a - c) * abs(b - d) == 2 ? "GELDIGE ZET" : "ONGELDIGE ZET") << endl;
}
"#;

struct Language {
    name: &'static str,
    file: &'static str,
    /// Each student gets another `NUMBER`.
    source: &'static str,
    /// Builds a source file into a folder, and says how to run it.
    build: fn(&Path, &Path) -> CommandLine,
    target: f64,
}

pub fn java(bench: &Bench) {
    let language = Language {
        name: "Java",
        file: "Knight.java",
        source: JAVA_KNIGHT,
        build: build_java,
        target: 0.35,
    };
    measure(bench, &language);
}

pub fn cpp(bench: &Bench) {
    let language = Language {
        name: "C++",
        file: "knight.cpp",
        source: CPP_KNIGHT,
        build: build_cpp,
        target: 0.45,
    };
    measure(bench, &language);
}

fn build_java(source: &Path, folder: &Path) -> CommandLine {
    let mut javac = Command::new("javac");
    javac.arg("-d").arg(folder).arg(source);
    finish(javac);
    let java = which::which("java").unwrap();
    vec![java, "-cp".into(), folder.into(), "Knight".into()]
}

fn build_cpp(source: &Path, folder: &Path) -> CommandLine {
    let executable = folder.join("knight");
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", "-std=gnu++20", "-pipe", "-pthread", "-o"]);
    compiler.arg(&executable).arg(source);
    finish(compiler);
    vec![executable]
}

fn measure(bench: &Bench, language: &Language) {
    let (programs, rounds) = match env::var("JUDGE_BENCH_PROGRAMS") {
        Ok(fewer) => (fewer.parse().expect("a number of programs"), 1),
        Err(_) => (PROGRAMS, ROUNDS),
    };
    let course = bench.course(CASES);
    let class = format!("class-{}", language.name);
    let mut sources = Vec::new();
    for number in 0..programs {
        let folder = bench.path(&format!("{class}/Student {number}"));
        let source = folder.join(language.file);
        fs::create_dir_all(folder).unwrap();
        fs::write(
            &source,
            language.source.replace("NUMBER", &number.to_string()),
        )
        .unwrap();
        sources.push(source);
    }

    let grade = || {
        for folder in ["cache", "out-compiled"] {
            let _ = fs::remove_dir_all(bench.path(folder));
        }
        finish(bench.judge(&course, &["grade", &class, "--out", "out-compiled"]));
    };
    let bare = || build_and_run(bench, language, &sources, &course);
    let what = format!("grade, {programs} {} programs / bare loop", language.name);
    race(rounds, grade, bare).report(&what, language.target);
}

/// The bare loop: each job takes a program, builds it, and starts it for each case.
fn build_and_run(bench: &Bench, language: &Language, sources: &[PathBuf], course: &Path) {
    let cases = cases_of(&course.join("cases/knight"));
    let next = AtomicUsize::new(0);
    let take_programs = || {
        while let Some(source) = sources.get(next.fetch_add(1, Ordering::Relaxed)) {
            let folder = tempfile::tempdir().unwrap();
            let program = (language.build)(source, folder.path());
            for case in &cases {
                run_bare(&program, case);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..bench.jobs {
            scope.spawn(take_programs);
        }
    });
}
