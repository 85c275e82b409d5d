//! One program on many cases.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    bench::{Bench, PYTHON_KNIGHT, REPOSITORY, cases_of, finish, write_knight_case},
    measure::{peak_megabytes, race, report},
};

/// Starts `oj` without its check for updates, which would wait for the network.
const OJ_OFFLINE: &str = "\
    import sys, onlinejudge_command.update_checking as u, onlinejudge_command.main as m; \
    u.run = lambda: True; sys.exit(m.main())";

const KNIGHT_FUNCTION: &str = "\
def knight(a, b, c, d):
    if abs(a - c) * abs(b - d) == 2:
        return 'GELDIGE ZET'
    return 'ONGELDIGE ZET'
";

pub fn c(bench: &Bench) {
    let source = format!("{REPOSITORY}/solutions/knight/accepted/knight.c");
    let built = bench.path("knight");
    compile(&source, &built);
    let large = bench.course(2000);
    let small = bench.course(200);

    let judge_large = || finish(bench.judge(&large, &["run", &source]));
    let judge_small = || finish(bench.judge(&small, &["run", &source]));
    let bare = || bench.bare_loop(&large, &[vec![built.clone()]]);
    // The loop's program is built beforehand, so the judge's is too.
    judge_small();
    race(5, judge_large, bare).report("C, 2,000 cases / bare loop", 1.25);
    race(5, judge_large, judge_small).report("C, 2,000 cases / 200 cases", 11.0);
}

fn compile(source: &str, built: &Path) {
    let mut cc = Command::new("cc");
    cc.args(["-O2", source, "-o"]).arg(built);
    assert!(cc.status().unwrap().success());
}

pub fn python(bench: &Bench) {
    let course = bench.course(2000);
    let program = write_python_knight(bench);
    let judge = || finish(bench.judge(&course, &["run", "knight.py"]));
    let bare = || bench.bare_loop(&course, &[vec![bench.python.clone(), program.clone()]]);
    race(3, judge, bare).report("Python, 2,000 cases / bare loop", 0.2);
}

pub fn calls(bench: &Bench) {
    let programs = bench.course(2000);
    let calls = bench.path("calls");
    rewrite_as_calls(&programs.join("cases/knight"), &calls.join("cases/knight"));
    write_python_knight(bench);
    fs::write(bench.path("function.py"), KNIGHT_FUNCTION).unwrap();
    let judge_calls = || finish(bench.judge(&calls, &["run", "function.py", "-e", "knight"]));
    let judge_program = || finish(bench.judge(&programs, &["run", "knight.py"]));
    race(5, judge_calls, judge_program).report("Python, 2,000 calls / 2,000 program cases", 1.3);
}

/// Makes an exercise with the same moves and the same answers.
fn rewrite_as_calls(knight: &Path, exercise: &Path) {
    for (number, original) in cases_of(knight).iter().enumerate() {
        let read = |name| fs::read_to_string(original.join(name)).unwrap();
        let call = format!("knight({})\n", read("input.txt").trim().replace('\n', ", "));
        let expected = format!(">>> {call}'{}'\n", read("expected.txt").trim());
        let case = exercise.join(number.to_string());
        fs::create_dir_all(&case).unwrap();
        fs::write(case.join("input.txt"), call).unwrap();
        fs::write(case.join("expected.txt"), expected).unwrap();
    }
    fs::write(exercise.join("exercise.toml"), "test = \"calls\"\n").unwrap();
}

fn write_python_knight(bench: &Bench) -> PathBuf {
    let program = bench.path("knight.py");
    fs::write(&program, PYTHON_KNIGHT).unwrap();
    program
}

pub fn solver(bench: &Bench) {
    let large = bench.course(20_000);
    let small = bench.course(2000);
    let check_large = || finish(bench.judge(&large, &["check"]));
    let check_small = || finish(bench.judge(&small, &["check"]));
    let read_large = || find_and_cat(&large);
    race(5, check_large, read_large).report("solver, 20,000 cases / find and cat", 2.0);
    race(9, check_large, check_small).report("solver, 20,000 cases / 2,000 cases", 11.0);

    let peak = peak_megabytes(bench.judge(&large, &["check"]));
    report("solver, 20,000 cases, peak MB", peak, 100.0);
}

fn find_and_cat(folder: &Path) {
    let mut find = Command::new("find");
    find.arg(folder);
    find.args(["-type", "f", "-exec", "cat", "{}", "+"]);
    finish(find);
}

/// The exercises lie in chapters, and each has a title, an alias and five cases.
pub fn among(bench: &Bench) {
    let alone = bench.path("alone");
    let crowded = bench.path("crowded");
    for course in [&alone, &crowded] {
        write_exercise(&course.join("cases/chess/knight"), "paard");
    }
    for number in 1..3000 {
        let folder = format!("cases/chapter-{}/task-{number}", number / 30);
        write_exercise(&crowded.join(folder), &format!("oefening-{number}"));
    }
    write_python_knight(bench);
    let ways: [(&str, &[&str]); 2] = [
        ("its id", &["run", "knight.py", "-e", "chess/knight"]),
        ("the file's name", &["run", "knight.py"]),
    ];
    for (way, arguments) in ways {
        let judge_crowded = || finish(bench.judge(&crowded, arguments));
        let judge_alone = || finish(bench.judge(&alone, arguments));
        let what = format!("one exercise among 3,000, by {way} / alone");
        race(9, judge_crowded, judge_alone).report(&what, 3.0);
    }
}

fn write_exercise(folder: &Path, alias: &str) {
    for number in 0..5 {
        write_knight_case(&folder.join(number.to_string()), number);
    }
    let settings =
        format!("title = \"A move\"\naliases = [\"{alias}\"]\n\n[limits]\ntime = \"2s\"\n");
    fs::write(folder.join("exercise.toml"), settings).unwrap();
}

pub fn oj(bench: &Bench) {
    let Some(interpreter) = python_of_oj() else {
        println!("skipped: `oj` (online-judge-tools) is not on PATH");
        return;
    };
    let tests = bench.path("oj");
    copy_cases_for_oj(&tests);
    let program = write_python_knight(bench);
    let command = format!("{} {}", bench.python.display(), program.display());

    let judge = || finish(bench.judge(Path::new(REPOSITORY), &["run", "knight.py"]));
    let oj = || oj_test(&interpreter, &command, &tests, bench.jobs);
    race(7, judge, oj).report("Python, the shipped knight / oj test", 0.2);
}

/// The Python in which `oj` is installed, from the first line of its script.
fn python_of_oj() -> Option<String> {
    let script = fs::read_to_string(which::which("oj").ok()?).ok()?;
    let interpreter = script.lines().next()?.strip_prefix("#!")?;
    if !interpreter.contains("python") {
        return None;
    }
    Some(interpreter.to_owned())
}

fn copy_cases_for_oj(tests: &Path) {
    fs::create_dir_all(tests).unwrap();
    let cases = cases_of(&Path::new(REPOSITORY).join("cases/knight"));
    for (number, case) in cases.iter().enumerate() {
        let test = tests.join(number.to_string());
        fs::copy(case.join("input.txt"), test.with_extension("in")).unwrap();
        fs::copy(case.join("expected.txt"), test.with_extension("out")).unwrap();
    }
}

fn oj_test(interpreter: &str, command: &str, tests: &Path, jobs: usize) {
    let mut oj = Command::new(interpreter);
    oj.args(["-c", OJ_OFFLINE, "test"])
        .args(["-j", &jobs.to_string()])
        .args(["-c", command])
        .arg("-d")
        .arg(tests)
        .env_remove("LD_LIBRARY_PATH");
    finish(oj);
}
