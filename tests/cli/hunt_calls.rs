//! `new`, `generate`, `check` and hunting, on exercises with calls or with written files.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::Desk;

const ADDS_SIZES: &str = "def total(numbers): return sum(map(abs, numbers))";

fn scaffolded() -> Desk {
    let desk = Desk::new();
    desk.write("cases/.keep", "");
    desk.judge(&["new", "total", "--calls"]).exits(0);
    desk
}

fn described(calls: &str, reference: &str, cases: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    let settings = format!("test = 'calls'\ninput = '''\n{calls}\n'''");
    desk.exercise("total", &settings, cases)
        .write("solutions/total/accepted/total.py", reference);
    desk
}

fn hunt(desk: &Desk, program: &str, flags: &[&str], status: i32) -> Value {
    desk.write("total.py", program);
    let command = ["hunt", "total.py", "--tries", "200", "--format", "json"];
    desk.judge(&[&command, flags].concat()).exits(status).json()
}

#[test]
fn the_steps_of_a_new_exercise_work() {
    let desk = scaffolded();
    let ran = desk.judge(&["generate", "total"]).exits(0);
    assert_eq!(ran.stderr, "");
    let answers: HashSet<_> = (1..=20)
        .map(|case| desk.read(&format!("cases/total/generated-{case}/expected.txt")))
        .map(|expected| expected.lines().last().unwrap().to_owned())
        .collect();
    assert!(answers.len() > 12 && answers.contains("0"), "{answers:?}");
    assert_eq!(desk.judge(&["check"]).exits(0).stderr, "");
    desk.write("total.py", "total = sum");
    desk.judge(&["run", "total.py"]).exits(0);
    desk.write("total.py", ADDS_SIZES);
    desk.judge(&["run", "total.py"]).exits(1);
}

#[test]
fn every_example_in_the_new_settings_gives_cases() {
    let settings = scaffolded().read("cases/total/exercise.toml");
    let mut calls = Vec::new();
    for line in settings
        .lines()
        .filter_map(|line| line.strip_prefix("#   "))
    {
        calls.extend(line.split("  ").next());
    }
    assert_eq!(calls.len(), 4);
    let reference = "area = is_palindrome = move = pick = lambda *values: values";
    let desk = described(&calls.join("\n"), reference, &[]);
    assert_eq!(desk.judge(&["generate", "total"]).exits(0).stderr, "");
    desk.judge(&["check"]).exits(0);
}

#[test]
fn a_find_is_small_and_is_saved_once() {
    let desk = scaffolded();
    let report = hunt(&desk, ADDS_SIZES, &["--save"], 1);
    assert_eq!(report["counterexample"]["input"], "total([-1])\n");
    let saved = desk.read("cases/total/found-1/expected.txt");
    assert_eq!(saved, ">>> total([-1])\n-1\n");
    desk.judge(&["check"]).exits(0);

    desk.write("cases/total/found-1/input.txt", "total( [ -1 ] )\n");
    let report = hunt(&desk, ADDS_SIZES, &["--save"], 1);
    assert_eq!(report["counterexample"]["case"], "found-1");
    assert!(!desk.path("cases/total/found-2").exists());
}

#[test]
fn few_calls_are_all_tried_and_their_answers_are_balanced() {
    let reference = "def same(text): return text == text[::-1]";
    let case = ("same( \"ab\" )", "False");
    let desk = described("same(text of 0..4 of \"abc\")", reference, &[case]);
    let report = hunt(&desk, reference, &[], 0);
    assert_eq!(report["exhaustive"], true);
    assert_eq!(report["tried"], 1 + 3 + 9 + 27 + 81);
    let ran = desk.judge(&["generate", "total"]).exits(0);
    let is_even = ran.stdout.contains("10 × False") && ran.stdout.contains("10 × True");
    assert!(is_even, "{ran:?}");
}

#[test]
fn a_hidden_call_stays_hidden_however_it_is_written() {
    let desk = described("f(1..3)", "f = abs", &[("f(1)", "1"), ("f( +2 )", "2")]);
    desk.write("cases/total/2/exercise.toml", "hidden = true");
    let report = hunt(&desk, "def f(n): return 0 if n == 2 else n", &[], 1);
    assert_eq!(report["counterexample"], Value::Null);
}

#[test]
fn only_an_exception_that_the_reference_means_is_an_answer() {
    let calls = "first(list 0..1 of 1..2)";
    let forgiving = "def first(items): return items[0] if items else None";
    let desk = described(calls, "def first(items): return items[0]", &[]);
    assert_eq!(hunt(&desk, forgiving, &[], 0)["tried"], 2);

    let strict = "def first(items):\n if not items: raise ValueError('empty')\n return items[0]";
    let report = hunt(&described(calls, strict, &[]), forgiving, &[], 1);
    assert_eq!(report["counterexample"]["input"], "first([])\n");

    let desk = described("frist(1..9)", forgiving, &[]);
    let ran = desk.judge(&["generate", "total"]).exits(2);
    assert!(ran.stderr.contains("frist"), "{ran:?}");
}

#[test]
fn a_case_costs_a_verdict_only_if_check_refuses_it() {
    let own = (
        "n = [1] * 50\ntotal(n)\n",
        ">>> n = [1] * 50\n>>> total(n)\n50\n",
    );
    let desk = described("total(list 0..3 of 1..9)", "total = sum", &[own]);
    desk.judge(&["check"]).exits(0);
    desk.write("total.py", "def total(numbers): return 0");
    desk.judge(&["run", "total.py"]).exits(1);

    desk.write("cases/total/2/input.txt", ">>> total([1,\n...   10])\n")
        .write("cases/total/2/expected.txt", "11");
    let ran = desk.judge(&["check"]).exits(2);
    assert!(ran.stderr.contains("`10` is not allowed"), "{ran:?}");
}

#[test]
fn a_description_must_be_of_the_kind_that_is_tested() {
    for settings in ["input = 'f(1..9)'", "test = 'calls'\ninput = '1..9'"] {
        let desk = Desk::new();
        desk.exercise("total", settings, &[("1", "1")]);
        let ran = desk.judge(&["check"]).exits(2);
        assert!(
            ran.stderr.contains("exercise.toml:") && ran.stderr.contains("call"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_class_is_hunted_with_calls() {
    let desk = scaffolded();
    desk.write("cases/total/1/input.txt", "total([1, 2])")
        .write("cases/total/1/expected.txt", "3")
        .write("in/Ada.py", "total = sum")
        .write("in/Bo.py", ADDS_SIZES);
    let mut arguments = vec!["grade", "in", "--out", "out", "--hunt"];
    if !cfg!(target_os = "linux") {
        arguments.push("--no-sandbox");
    }
    let ran = desk.judge(&arguments).exits(0);
    let report = &ran.stdout;
    assert!(report.contains("Wrong all the same: 1 of 2"), "{report}");
    assert!(report.contains("total([-1])"), "{report}");
}

#[test]
fn written_files_are_generated_and_hunted() {
    let writes = |value| format!("n = int(input())\nprint({value}, file=open('out.txt', 'w'))");
    let desk = Desk::new();
    desk.exercise("total", "input = '1..60'\noutput_files = ['out.txt']", &[])
        .write("solutions/total/accepted/total.py", writes("n > 54"));
    let report = hunt(&desk, &writes("n > 55"), &["--save"], 1);
    assert_eq!(report["counterexample"]["input"], "55\n");
    let file = |case: &str| desk.read(&format!("cases/total/{case}/expected-files/out.txt"));
    assert_eq!(file("found-1").trim(), "True");

    let ran = desk.judge(&["generate", "total", "-n", "10"]).exits(0);
    assert_eq!(ran.stderr, "");
    let mut files: Vec<_> = (1..=10).map(|n| file(&format!("generated-{n}"))).collect();
    files.retain(|text| text.trim() == "True");
    assert_eq!(files.len(), 5);
    desk.judge(&["check"]).exits(0);
}
