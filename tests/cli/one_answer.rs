//! `zero_for_one_answer`: nothing for a program that gives one answer to every case.

use serde_json::Value;

use crate::support::Desk;

const ON: &str = "zero_for_one_answer = true\n";
const CASES: [(&str, &str); 5] = [
    ("1", "odd"),
    ("2", "even"),
    ("3", "odd"),
    ("4", "even"),
    ("6", "even"),
];
const RIGHT: &str = "print('odd' if int(input()) % 2 else 'even')";

fn result(settings: &str, program: &str) -> Value {
    let desk = Desk::new();
    desk.exercise("parity", settings, &CASES)
        .write("parity.py", format!("n = int(input())\n{program}"));
    let ran = desk.judge(&["run", "parity.py", "--format", "json"]);
    ran.json()["results"][0].take()
}

#[test]
fn one_answer_scores_nothing_however_it_is_dressed() {
    for program in [
        "print('even')",
        "print('even' + ' ' * n)",
        "print('Even' if n == 1 else 'even')",
        "print('even' if n != 6 else 1 / 0)",
        "print('even' if n != 6 else '')",
    ] {
        let result = result(ON, program);
        assert_eq!(result["score"], 0.0, "{program}");
        assert!(
            result["score_note"]
                .as_str()
                .unwrap()
                .contains("one answer")
        );
    }
    let any_case = format!("{ON}[compare]\nignore_case = true");
    let shouts = "print('EVEN' if n > 2 else 'even')";
    assert_eq!(result(&any_case, shouts)["score"], 0.0);
}

#[test]
fn a_program_that_tells_cases_apart_keeps_its_points() {
    for (program, score) in [
        ("print('odd' if n == 1 else 'even')", 8.0),
        ("print('Odd' if n % 2 else 'even')", 6.0),
        ("print(odd if n % 2 else 'even')", 6.0),
        ("if n % 2 == 0: print('even')", 6.0),
    ] {
        let result = result(ON, program);
        assert_eq!(result["score"], score, "{program}");
        assert_eq!(result["score_note"], Value::Null);
    }
    assert_eq!(result("", "print('even')")["score"], 6.0);
}

#[test]
fn every_command_and_format_agrees() {
    let desk = Desk::new();
    desk.exercise("parity", "", &CASES)
        .write("cases/parity/secret/exercise.toml", "hidden = true")
        .write("cases/parity/secret/a/input.txt", "987654")
        .write("solutions/parity/accepted/parity.py", RIGHT)
        .write("solutions/parity/wrong_answer/even.py", "print('even')")
        .write("class/Ada/parity.py", "print('odd')")
        .write("ten.txt", "10");
    desk.judge(&["bless"]).exits(0);
    desk.judge(&["add", "parity", "--input", "ten.txt"])
        .exits(0);
    let grade = || {
        desk.judge(&["grade", "class", "--out", "out"]).exits(0);
        let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
        results["results"][0]["score"].as_f64().unwrap()
    };
    assert!(grade() > 2.0);
    assert!(desk.judge(&["check"]).stderr.contains("always prints"));

    desk.write("cases/parity/exercise.toml", ON);
    assert_eq!(grade(), 0.0);
    assert!(desk.read("out/index.html").contains("only ever gives one"));
    desk.judge(&["check", "--strict"]).exits(0);
    let run = |more: &[&str]| {
        let ran = desk.judge(&[&["run", "class/Ada/parity.py"], more].concat());
        ran.exits(1)
    };
    for format in ["text", "json", "junit", "github", "gradescope"] {
        let report = run(&["--format", format]).stdout;
        assert!(report.contains("only ever gives one answer"), "{report}");
        assert!(!report.contains("987654"), "{report}");
    }
    assert!(run(&["--lang", "nl"]).stdout.contains("De score is 0"));
    let gradescope = run(&["--format", "gradescope"]).json();
    assert_eq!(gradescope["score"], 0.0);
    for test in gradescope["tests"].as_array().unwrap() {
        assert_eq!(test["score"], 0.0);
    }
}

#[test]
fn the_shipped_exercises_have_it_on() {
    let desk = Desk::new();
    desk.write("knight.py", "print('ONGELDIGE ZET')");
    let ran = desk.judge(&["run", "knight.py"]).exits(1);
    assert!(ran.stdout.contains("19 of 32 passed   0 / 10"), "{ran:?}");
}
