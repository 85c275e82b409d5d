//! Verdicts that are the same on every platform. `.ci/wine` runs these on the Windows build.

use std::{env::consts::EXE_SUFFIX, fs, process::Command, sync::LazyLock, thread, time::Duration};

use serde_json::{Value, json};

use crate::support::{Desk, REPOSITORY, installed};

/// Built here, or beforehand where there is no compiler.
static PROGRAM: LazyLock<Option<Vec<u8>>> = LazyLock::new(|| {
    if let Some(built) = std::env::var_os("JUDGE_TEST_MISBEHAVE") {
        return Some(fs::read(built).unwrap());
    }
    if !installed("gcc") {
        return None;
    }
    let desk = Desk::new();
    let built = desk.path(&format!("built{EXE_SUFFIX}"));
    let source = format!("{REPOSITORY}/tests/programs/misbehave.c");
    let compiled = Command::new("gcc")
        .args([&source, "-o"])
        .arg(&built)
        .status();
    assert!(compiled.unwrap().success());
    Some(fs::read(built).unwrap())
});

const DEEDS: [(&str, &str); 7] = [
    ("right", "accepted"),
    ("wrong", "wrong_answer"),
    ("crash", "runtime_error"),
    ("loop", "time_limit"),
    ("sleep", "time_limit"),
    ("flood", "output_limit"),
    ("fill", "memory_limit"),
];

fn course() -> Desk {
    let desk = Desk::new();
    let inputs = DEEDS.map(|(deed, _)| format!("{deed} 21"));
    let cases: Vec<_> = inputs.iter().map(|input| (input.as_str(), "42")).collect();
    desk.exercise(
        "twice",
        "points = 7\n[limits]\ntime = '5s'\nmemory = '64MiB'\noutput = '64KiB'",
        &cases,
    );
    for slow in [4, 5] {
        desk.write(
            &format!("cases/twice/{slow}/exercise.toml"),
            "[limits]\ntime = '300ms'",
        );
    }
    desk
}

#[track_caller]
fn assert_verdicts(report: &Value) {
    let result = &report["results"][0];
    let verdicts: Vec<_> = result["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| &case["verdict"])
        .collect();
    assert_eq!(
        json!(verdicts),
        json!(DEEDS.map(|(_, verdict)| verdict)),
        "{result}"
    );
    assert_eq!(result["score"], 1.0);
}

#[test]
fn check_gives_every_verdict() {
    let (Some(program), desk) = (&*PROGRAM, course()) else {
        return;
    };
    desk.write(
        &format!("solutions/twice/wrong_answer/twice{EXE_SUFFIX}"),
        program,
    );
    assert_verdicts(&desk.judge(&["check", "--format", "json"]).exits(0).json());
}

#[test]
fn run_gives_every_verdict_from_a_path_with_spaces_and_accents() {
    let (Some(program), desk) = (&*PROGRAM, course()) else {
        return;
    };
    let path = format!("mijn map/één twice{EXE_SUFFIX}");
    assert_verdicts(
        &desk
            .write(&path, program)
            .judge(&["run", &path, "--format", "json"])
            .exits(1)
            .json(),
    );
}

#[test]
fn grade_gives_every_verdict_and_says_that_there_are_limits_only() {
    let (Some(program), desk) = (&*PROGRAM, course()) else {
        return;
    };
    desk.write(&format!("class/Zoë Example/twice{EXE_SUFFIX}"), program);
    if !cfg!(target_os = "linux") {
        assert!(
            desk.judge(&["grade", "class", "--out", "out"])
                .exits(2)
                .stderr
                .contains("--no-sandbox")
        );
    }
    for _ in 0..2 {
        let report = desk
            .judge(&[
                "grade",
                "class",
                "--out",
                "out",
                "--no-sandbox",
                "--format",
                "json",
            ])
            .exits(0)
            .json();
        assert_verdicts(&report);
        assert_eq!(report["results"][0]["student"], "Zoë Example");
    }
    assert!(desk.read("out/index.html").contains("limits only"));
    assert!(
        desk.judge(&["doctor", "--no-sandbox"])
            .exits(0)
            .stdout
            .contains("limits only")
    );
}

#[test]
fn the_process_tree_dies_with_the_program() {
    let (Some(program), desk) = (&*PROGRAM, Desk::new()) else {
        return;
    };
    let (name, pulse) = (format!("twice{EXE_SUFFIX}"), desk.path("pulse"));
    desk.exercise(
        "twice",
        "limits.time = '20s'",
        &[(&format!("leave 21 {}", pulse.display()), "42")],
    )
    .write(&name, program);
    desk.judge(&["run", &name, "--no-sandbox"]).exits(0);
    let beats = || {
        thread::sleep(Duration::from_millis(500));
        fs::read(&pulse).unwrap().len()
    };
    assert_eq!(beats(), beats());
}

#[test]
fn the_built_in_references_pass() {
    let report = Desk::new()
        .command(&["check", "--format", "json"])
        .env("PATH", "")
        .output()
        .unwrap();
    let report = crate::support::Ran::from(report).exits(0).json();
    let passed = report["results"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|result| result["verdict"] == "accepted");
    assert_eq!(passed.count(), 3);
}
