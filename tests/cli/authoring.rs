//! Writing a course: `init`, `new`, `add`, `bless`, and what `check` says of the cases.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Desk, Ran};

const DOUBLE: &str = "print(2 * int(input()))";

fn doubling(cases: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.exercise("double", "", cases)
        .write("solutions/double/accepted/double.py", DOUBLE);
    desk
}

fn add(desk: &Desk, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    desk.write("typed", input);
    let typed = fs::File::open(desk.path("typed")).unwrap();
    desk.command(&[&["add"], arguments].concat())
        .stdin(typed)
        .output()
        .unwrap()
        .into()
}

/// The JSON report of a command that succeeds.
#[track_caller]
fn report(desk: &Desk, arguments: &[&str]) -> Value {
    let arguments = [arguments, &["--format", "json"]].concat();
    desk.judge(&arguments).exits(0).json()
}

fn warnings(desk: &Desk) -> Vec<String> {
    serde_json::from_value(report(desk, &["check"])["warnings"].clone()).unwrap()
}

fn expected(desk: &Desk, case: u32) -> String {
    desk.read(&format!("cases/double/{case}/expected.txt"))
}

fn count_entries(desk: &Desk, folder: &str) -> usize {
    fs::read_dir(desk.path(folder)).unwrap().count()
}

#[track_caller]
fn refuses(ran: Ran, reason: &str) {
    let ran = ran.exits(2);
    assert!(ran.stderr.contains(reason), "{ran:?}");
}

#[test]
fn init_makes_a_course_that_python_alone_can_check_without_warnings() {
    let desk = Desk::new();
    let made = report(&desk, &["init", "school/year-4"]);
    assert_eq!(made["exercises"], json!(["bowling", "knight", "queens"]));
    let check = ["-C", "school/year-4", "check", "--strict"];
    let checked = report(&desk, &check);
    assert_eq!(checked["warnings"], json!([]));
    let mut files = Vec::new();
    for result in checked["results"].as_array().unwrap() {
        let program = result["program"].as_str().unwrap();
        if !program.starts_with("built-in") {
            files.push(program);
        }
    }
    assert!(
        files.len() > 3 && files.iter().all(|name| name.ends_with(".py")),
        "{files:?}"
    );
}

#[test]
fn init_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("a/solutions/mine.py", "mine")
        .write("notes.txt", "mine");
    refuses(desk.judge(&["init", "a"]), "exists already");
    assert!(!desk.path("a/cases").exists());
    refuses(desk.judge(&["init", "notes.txt"]), "is a file");
    desk.judge(&["init", "."]).exits(0);
    refuses(desk.judge(&["init", "."]), "exists already");
    assert_eq!(desk.read("notes.txt"), "mine");
}

#[test]
fn the_built_in_course_cannot_be_changed() {
    for arguments in [&["new", "sum"][..], &["add", "knight"], &["bless"]] {
        refuses(Desk::new().judge(arguments), "judge init");
    }
}

#[test]
fn a_new_exercise_works_at_once_and_overwrites_nothing() {
    let desk = doubling(&[]);
    desk.judge(&["new", "week-3/één-som"]).exits(0);
    assert_eq!(
        add(&desk, &["één-som", "--format", "json"], "2\n3\n4\n")
            .exits(0)
            .json()["expected"],
        "7\n"
    );
    desk.judge(&["run", "solutions/week-3/één-som/accepted/één-som.py"])
        .exits(0);

    for name in ["double", "Double", "week-3", "WEEK-3/other"] {
        refuses(desk.judge(&["new", name]), "exists already");
    }
    refuses(desk.judge(&["new", "double/inner"]), "cannot hold another");
    refuses(desk.judge(&["new", "../outside"]), "leads out");
    desk.write("solutions/early/accepted/mine.py", DOUBLE);
    assert_eq!(report(&desk, &["new", "early"])["reference"], json!(null));
    assert_eq!(count_entries(&desk, "solutions/early/accepted"), 1);
}

#[test]
fn add_shows_and_saves_clean_text() {
    let desk = doubling(&[]);
    let ran = add(&desk, &["double"], "\u{feff}21\r\n").exits(0);
    assert_eq!(
        ran.stdout,
        "Added cases/double/case-1\n  input      21\n  expected   42\n"
    );
    assert_eq!(desk.read("cases/double/case-1/input.txt"), "21\n");
    desk.write("five.txt", b"\xff\xfe5\0")
        .judge(&["add", "double", "--input", "five.txt"])
        .exits(0);
    assert_eq!(desk.read("cases/double/case-2/expected.txt"), "10\n");
}

#[test]
fn add_refuses_and_leaves_nothing_behind() {
    let desk = doubling(&[("1\n", "2\n")]);
    desk.write("cases/double/open/input.txt", "7")
        .exercise("knight", "solver = 'knight'", &[]);
    refuses(
        add(&desk, &["double"], "1  \r\n\r\n"),
        "the case `1` of double has this input",
    );
    refuses(add(&desk, &["double"], "7\n"), "the case `open`");
    refuses(add(&desk, &["double"], "x\n"), "gives no answer");
    refuses(add(&desk, &["double", "OPEN"], "2\n"), "exists already");
    refuses(add(&desk, &["double", "../knight/x"], "2\n"), "leads out");
    refuses(
        add(&desk, &["double", "--input", "absent.txt"], ""),
        "cannot read absent.txt",
    );
    refuses(add(&desk, &["knight"], "1\n1\n9\n1\n"), "line 3");
    assert_eq!(count_entries(&desk, "cases/double"), 3);
    assert_eq!(count_entries(&desk, "cases/knight"), 1);
}

#[test]
fn answers_come_from_the_settings_of_the_group() {
    let desk = Desk::new();
    desk.exercise("e", "data = ['n.dat']", &[("a\n", "a top\n")])
        .write("cases/e/n.dat", "top");
    desk.write("cases/e/g/exercise.toml", "data = ['n.dat']")
        .write("cases/e/g/n.dat", "group");
    desk.write(
        "solutions/e/accepted/e.py",
        "print(input(), open('n.dat').read())",
    );
    add(&desk, &["e", "g/deep/a"], "a\n").exits(0);
    assert_eq!(desk.read("cases/e/g/deep/a/expected.txt"), "a group\n");
    desk.write("cases/e/g/b/input.txt", "b")
        .judge(&["bless"])
        .exits(0);
    assert_eq!(desk.read("cases/e/g/b/expected.txt"), "b group\n");
    assert!(warnings(&desk).is_empty());
}

#[test]
fn bless_fills_in_and_replaces_only_when_told() {
    let desk = doubling(&[("1\n", "2  \r\n"), ("2\n", "5\n")]);
    desk.write("cases/double/3/input.txt", "3");
    refuses(desk.judge(&["check"]), "judge bless");
    let piped_yes = fs::File::open(desk.write("yes", "y\n").path("yes")).unwrap();
    let ran = Ran::from(desk.command(&["bless"]).stdin(piped_yes).output().unwrap()).exits(1);
    assert!(
        ran.stdout.contains("  file       5\n  reference  4\n"),
        "{ran:?}"
    );
    let answers = || [1, 2, 3].map(|case| expected(&desk, case));
    assert_eq!(answers(), ["2  \r\n", "5\n", "6\n"]);
    let done = report(&desk, &["bless", "--yes"]);
    assert_eq!(done["replaced"], json!(["cases/double/2/expected.txt"]));
    assert_eq!(answers(), ["2  \r\n", "4\n", "6\n"]);
}

#[test]
fn bless_carries_on_past_an_input_without_an_answer() {
    let desk = doubling(&[("x\n", "kept\n")]);
    desk.write("cases/double/2/input.txt", "y")
        .write("cases/double/3/input.txt", "3");
    desk.exercise("by-hand", "", &[("", "hello\n")]);
    refuses(desk.judge(&["bless", "--yes"]), "input.txt: the reference");
    assert_eq!(desk.read("cases/double/1/expected.txt"), "kept\n");
    assert!(!desk.path("cases/double/2/expected.txt").exists());
    assert_eq!(desk.read("cases/double/3/expected.txt"), "6\n");
    refuses(desk.judge(&["bless", "-e", "by-hand"]), "has no reference");
}

/// Runs the judge on a terminal of its own, on which `typed` has been typed.
#[cfg(unix)]
fn on_a_terminal(desk: &Desk, typed: &str, arguments: &[&str]) -> Ran {
    const SCRIPT: &str = "
import os, pty, subprocess, sys
ours, theirs = pty.openpty()
os.write(ours, sys.argv[1].encode())
sys.exit(subprocess.run(sys.argv[2:], stdin=theirs, stdout=theirs).returncode)";
    let output = std::process::Command::new("python3")
        .args(["-c", SCRIPT, typed, env!("CARGO_BIN_EXE_judge")])
        .args(arguments)
        .current_dir(desk.path(""))
        .env("JUDGE_CACHE_DIR", desk.path("cache"))
        .output();
    output.unwrap().into()
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_and_told_how_to_stop_typing() {
    let desk = doubling(&[("1\n", "0\n"), ("2\n", "0\n")]);
    on_a_terminal(&desk, "\ny\n", &["bless"]).exits(1);
    assert_eq!(expected(&desk, 1), "0\n");
    assert_eq!(expected(&desk, 2), "4\n");

    let ran = on_a_terminal(&desk, "8\n\x04", &["add", "double", "typed"]).exits(0);
    assert!(ran.stderr.contains("Ctrl-D"));
    assert_eq!(desk.read("cases/double/typed/expected.txt"), "16\n");
}

/// The warnings for an exercise whose answer is the first word of its input.
fn warnings_for(settings: &str, inputs: &[&str], settings_of_last_case: &str) -> Vec<String> {
    let mut cases = Vec::new();
    for input in inputs {
        cases.push((*input, input.split(' ').next().unwrap()));
    }
    let last_case = format!("cases/e/{}/exercise.toml", inputs.len());
    let desk = Desk::new();
    desk.exercise("e", settings, &cases)
        .write(&last_case, settings_of_last_case)
        .write("solutions/e/accepted/e.py", "print(input().split()[0])");
    warnings(&desk)
}

#[test]
fn check_warns_when_one_answer_earns_two_thirds() {
    let lopsided = ["yes 1", "no 2", "no 3"];
    let warning = "e: a program that always prints `no` earns 67% of the points; \
                   add cases with other answers";
    assert_eq!(warnings_for("", &lopsided, ""), [warning]);

    let weighted = warnings_for("", &["no 1", "no 2", "yes 3"], "weight = 8");
    assert!(weighted[0].contains("`yes` earns 80%"));
    let any_capitals = warnings_for("compare.ignore_case = true", &["no", "NO", "yes"], "");
    assert!(any_capitals[0].contains("67%"));

    assert!(warnings_for("scoring = 'all_or_nothing'", &lopsided, "").is_empty());
    assert!(warnings_for("", &["no 1", "no 2", "no 3", "yes 4", "yes 5"], "").is_empty());
    assert!(warnings_for("", &["no 1"], "").is_empty());
}

#[test]
fn check_names_a_few_of_the_duplicate_inputs() {
    let desk = doubling(&[
        ("1\n", "2"),
        ("2\n", "4"),
        ("1 \r\n\r\n", "2"),
        ("2", "4"),
        ("1", "2"),
        ("2", "4"),
    ]);
    assert_eq!(
        warnings(&desk),
        [
            "double: cases have the same input (1 and 3; 2 and 4; 1 and 5; 1 more pair); \
             remove or change one of each"
        ]
    );
}

/// Runs a script in a shell that has the judge on its `PATH`.
#[cfg(unix)]
fn in_a_shell(desk: &Desk, script: &str) -> Ran {
    let judge = std::path::Path::new(env!("CARGO_BIN_EXE_judge"));
    let folder = judge.parent().unwrap().display();
    let path = std::env::var("PATH").unwrap();
    let output = std::process::Command::new("sh")
        .args(["-ec", script])
        .current_dir(desk.path(""))
        .env("PATH", format!("{folder}:{path}"))
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .env("JUDGE_CACHE_DIR", desk.path("cache"))
        .output();
    output.unwrap().into()
}

#[cfg(unix)]
#[test]
fn the_manual_leads_from_nothing_to_a_graded_program_in_six_commands() {
    let page = include_str!("../../docs/authoring.md");
    let (_, rest) = page.split_once("```console").unwrap();
    let (block, _) = rest.split_once("```").unwrap();
    let commands: Vec<_> = block
        .lines()
        .filter_map(|line| line.strip_prefix("$ "))
        .collect();
    assert!(commands.len() <= 6);
    let desk = Desk::new();
    let ran = in_a_shell(&desk, &commands.join("\n")).exits(0);
    let promised = block.trim_end().lines().last().unwrap();
    assert!(
        promised.contains("20 of 20 passed") && ran.stdout.contains(promised),
        "{ran:?}"
    );
    let checked = report(&desk, &["-C", "school", "check", "-e", "total"]);
    assert_eq!(checked["warnings"], json!([]));
}

#[test]
fn the_example_does_not_give_the_answers_unnoticed() {
    let desk = Desk::new();
    desk.judge(&["init", "."]).exits(0);
    desk.judge(&["new", "largest"]).exits(0);
    let generate = || desk.judge(&["generate", "largest", "-n", "1"]).exits(0);
    assert_eq!(generate().stderr, "");

    let own = "print(max(int(input()) for _ in range(int(input()))))";
    desk.write("solutions/largest/accepted/mine.py", own);
    let warning = generate().stderr;
    assert!(
        warning.contains("largest.py, which is still the example"),
        "{warning}"
    );
    assert!(warning.contains("if mine.py should give them"), "{warning}");
}
