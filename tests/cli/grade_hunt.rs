//! `judge grade --hunt` finds what the cases miss, and changes no mark.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Desk, Ran};

/// Doubles its input, except where `wrong` holds.
fn doubling(wrong: &str) -> String {
    format!("n = int(input())\nprint('<b>' if {wrong} else 2 * n)\n")
}

fn class(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise("twice", settings, &[("1", "2"), ("2", "4")])
        .write("solutions/twice/accepted/twice.py", doubling("False"));
    let students = [
        ("Ada", "False"),
        ("Bo", "n > 10"),
        ("Cas", "n == 15"),
        ("Dee", "n == 0"),
        ("Eli", "n > 1"),
        ("Fen", "n == 0"),
    ];
    for (name, wrong) in students {
        desk.write(&format!("in/{name}.py"), doubling(wrong));
    }
    desk
}

fn grade(desk: &Desk, more: &[&str]) -> Ran {
    let mut arguments = [&["grade", "in", "--out", "out"], more].concat();
    if !cfg!(target_os = "linux") {
        arguments.push("--no-sandbox");
    }
    desk.judge(&arguments).exits(0)
}

fn copy_into_the_course(desk: &Desk, suggested_cases: &Value) {
    for case in suggested_cases.as_array().unwrap() {
        let path = case["path"].as_str().unwrap();
        let name = case["name"].as_str().unwrap();
        for file in ["input.txt", "expected.txt"] {
            let text = desk.read(&format!("out/{path}/{file}"));
            desk.write(&format!("cases/twice/{name}/{file}"), text);
        }
    }
}

/// One field of every item in a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

#[test]
fn the_fewest_cases_catch_everyone_and_count_only_once_copied() {
    let desk = class("input = '0..20'");
    let plain = grade(&desk, &["--format", "json"]).json();
    let feedback = desk.read("out/feedback/Bo.html");
    let ran = grade(&desk, &["--hunt"]);
    let hunted: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    assert_eq!(hunted["results"], plain["results"]);
    assert_eq!(desk.read("out/feedback/Bo.html"), feedback);
    assert!(
        ran.stdout.contains("Wrong all the same: 4 of 5") && ran.stdout.contains("✗ Cas"),
        "{ran:?}"
    );
    let page = desk.read("out/index.html");
    assert!(page.contains("Wrong all the same: 4 of 5") && !page.contains("<code><b>"));

    // Bo's own smallest failure is 11, but Cas's 15 catches them both.
    let cases = &hunted["hunt"][0]["suggested_cases"];
    assert_eq!(each(cases, "input"), json!(["15\n", "0\n"]));
    assert_eq!(
        each(cases, "catches"),
        json!([["Bo", "Cas"], ["Dee", "Fen"]])
    );
    assert_eq!(
        grade(&desk, &["--hunt", "--jobs", "1", "--format", "json"]).json()["hunt"],
        hunted["hunt"]
    );

    copy_into_the_course(&desk, cases);
    let again = grade(&desk, &["--hunt", "--format", "json"]).json();
    assert_eq!(
        each(&again["results"], "score"),
        json!([10.0, 7.5, 7.5, 7.5, 5.0, 7.5])
    );
    assert_eq!(again["hunt"][0]["hunted"], 1);
    assert_eq!(again["hunt"][0]["caught"], json!([]));
    assert!(!desk.path("out/suggested-cases").exists());
}

#[test]
fn an_exercise_that_cannot_be_hunted_is_still_graded() {
    let desk = class("input = '0..20'");
    fs::remove_dir_all(desk.path("solutions")).unwrap();
    let ran = grade(&desk, &["--hunt"]);
    assert!(
        ran.stdout.contains("Not hunted.") && ran.stdout.contains("has no reference"),
        "{ran:?}"
    );
    assert!(desk.read("out/grades.csv").contains("Ada"));
}

#[test]
fn a_program_with_other_right_answers_is_not_called_wrong() {
    let saying = |word: &str| format!("print('{word}', 2 * int(input()))");
    let desk = Desk::new();
    let settings = "input = '0..5'\n[translations.nl]\ntexts = ['dubbel']";
    desk.exercise("twice", settings, &[("1", "double 2")])
        .write("cases/twice/1/expected.nl.txt", "dubbel 2")
        .write("cases/twice/1/exercise.toml", "also_accept = ['twice 2']")
        .write("solutions/twice/accepted/dubbel.py", saying("dubbel"))
        .write("in/Ada.py", saying("dubbel"))
        .write("in/Bo.py", saying("twice"))
        .write("in/Cas.py", saying("double"))
        .write("in/Dee.py", "print('double', 1 + int(input()))");
    let ran = desk.judge(&["bless", "--yes"]).exits(0);
    assert!(ran.stderr.contains("for a translation"), "{ran:?}");
    assert_eq!(desk.read("cases/twice/1/expected.txt"), "double 2");
    let ran = desk.judge(&["check"]).exits(0);
    assert!(ran.stderr.contains("for a translation"), "{ran:?}");

    desk.write("solutions/twice/accepted/twice.py", saying("double"));
    let ran = grade(&desk, &["--hunt"]);
    for part in ["1 of 2", "✗ Dee", "for a translation", "`also_accept`"] {
        assert!(ran.stdout.contains(part), "{part}: {ran:?}");
    }
    assert!(ran.stdout.contains("expected.nl.txt"), "{ran:?}");
    let dutch = grade(&desk, &["--hunt", "--lang", "nl"]).stdout;
    assert!(dutch.contains("heeft geen vertaling"), "{dutch}");
    assert!(!dutch.contains("translation"), "{dutch}");
    let ran = desk.judge(&["generate", "twice", "-n", "1"]).exits(0);
    assert!(ran.stderr.contains("expected.nl.txt"), "{ran:?}");
    let answer = desk.read("cases/twice/generated-1/expected.txt");
    assert!(answer.starts_with("double"), "{answer}");

    desk.write("solutions/twice/accepted/twice.py", saying("twice"));
    let hunt = |file| desk.judge(&["hunt", file, "-e", "twice"]);
    hunt("in/Bo.py").exits(0);
    assert!(hunt("in/Cas.py").exits(2).stderr.contains("`also_accept`"));
}
