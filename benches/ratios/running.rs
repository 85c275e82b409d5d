//! One program on many cases.

use std::{fs, path::Path, process::Command};

use crate::bench::{
    Bench, REPOSITORY, cases_of, finish, peak_megabytes, race, report, report_ratio,
};

/// Without prompts, which the alternatives would count as output.
pub const PYTHON_KNIGHT: &str = "\
a, b, c, d = int(input()), int(input()), int(input()), int(input())
if abs(a - c) * abs(b - d) == 2:
    print('GELDIGE ZET')
else:
    print('ONGELDIGE ZET')
";

pub fn c(bench: &Bench) {
    let (source, built) = (
        format!("{REPOSITORY}/solutions/knight/accepted/knight.c"),
        bench.path("knight"),
    );
    assert!(
        Command::new("cc")
            .args(["-O2", &source, "-o"])
            .arg(&built)
            .status()
            .unwrap()
            .success()
    );
    let (course, small) = (bench.course(2000), bench.course(200));
    let judge = |course| finish(bench.judge(course, &["run", &source]));
    // The loop's program is built beforehand, so the judge's is too.
    judge(&small);
    let times = race(
        5,
        || judge(&course),
        || bench.bare_loop(&course, &[vec![built.clone()]]),
    );
    report_ratio("C, 2,000 cases / bare loop", times, 1.5);
    report_ratio(
        "C, 2,000 cases / 200 cases",
        race(5, || judge(&course), || judge(&small)),
        11.0,
    );
}

pub fn python(bench: &Bench) {
    let (course, program) = (bench.course(2000), bench.path("knight.py"));
    fs::write(&program, PYTHON_KNIGHT).unwrap();
    let bare = || bench.bare_loop(&course, &[vec![bench.python.clone(), program.clone()]]);
    report_ratio(
        "Python, 2,000 cases / bare loop",
        race(
            3,
            || finish(bench.judge(&course, &["run", "knight.py"])),
            bare,
        ),
        0.2,
    );
}

pub fn solver(bench: &Bench) {
    let (course, small) = (bench.course(20_000), bench.course(2000));
    let check = |course| finish(bench.judge(course, &["check"]));
    let find_and_cat = || {
        let mut find = Command::new("find");
        find.arg(&course)
            .args(["-type", "f", "-exec", "cat", "{}", "+"]);
        finish(find);
    };
    report_ratio(
        "solver, 20,000 cases / find and cat",
        race(5, || check(&course), find_and_cat),
        2.0,
    );
    report_ratio(
        "solver, 20,000 cases / 2,000 cases",
        race(9, || check(&course), || check(&small)),
        11.0,
    );
    report(
        "solver, 20,000 cases, peak MB",
        peak_megabytes(bench.judge(&course, &["check"])),
        100.0,
    );
}

pub fn oj(bench: &Bench) {
    let script = which::which("oj")
        .ok()
        .and_then(|path| fs::read_to_string(path).ok());
    let Some(interpreter) = script
        .as_deref()
        .and_then(|text| text.lines().next()?.strip_prefix("#!"))
        .filter(|line| line.contains("python"))
    else {
        return println!("skipped: `oj` (online-judge-tools) is not on PATH");
    };
    let tests = bench.path("oj");
    fs::create_dir_all(&tests).unwrap();
    for (number, case) in cases_of(&Path::new(REPOSITORY).join("cases/knight"))
        .iter()
        .enumerate()
    {
        fs::copy(case.join("input.txt"), tests.join(format!("{number}.in"))).unwrap();
        fs::copy(
            case.join("expected.txt"),
            tests.join(format!("{number}.out")),
        )
        .unwrap();
    }
    let program = bench.path("knight.py");
    fs::write(&program, PYTHON_KNIGHT).unwrap();
    let oj = || {
        let offline = "import sys, onlinejudge_command.update_checking as u, onlinejudge_command.main as m; u.run = lambda: True; sys.exit(m.main())";
        let mut oj = Command::new(interpreter);
        oj.args(["-c", offline, "test", "-j", &bench.jobs.to_string(), "-c"])
            .env_remove("LD_LIBRARY_PATH");
        oj.arg(format!("{} {}", bench.python.display(), program.display()))
            .arg("-d")
            .arg(&tests);
        finish(oj);
    };
    let judge = || finish(bench.judge(Path::new(REPOSITORY), &["run", "knight.py"]));
    report_ratio(
        "Python, the shipped knight / oj test",
        race(7, judge, oj),
        0.2,
    );
}
