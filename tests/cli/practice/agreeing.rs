//! The browser and the binary judge alike.

use std::{fs, path::Path};

use serde_json::{Value, json};
use walkdir::WalkDir;

use super::{export, host, student::Student};
use crate::support::{Desk, REPOSITORY};

const TOTAL: &str = "def total(numbers):\n    return sum(numbers)\n";
const ACCOUNT: &str = "\
class Account:
    def __init__(self, money):
        self.money = money
    def take(self, amount):
        if amount > self.money:
            raise ValueError('not enough')
        self.money -= amount
        print('left:', self.money)
";
const COPIES: &str = "import sys\nopen('out.txt', 'w').write(open(sys.argv[1]).read().upper())\n";

/// A program, and the verdict that it must get.
struct Sample {
    exercise: String,
    source: String,
    verdict: String,
}

fn shipped_solutions() -> Vec<Sample> {
    let root = Path::new(REPOSITORY).join("solutions");
    let mut samples = Vec::new();
    for entry in WalkDir::new(&root).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "py") {
            let mut folders = path.strip_prefix(&root).unwrap().iter();
            let mut next_folder = || folders.next().unwrap().to_str().unwrap().to_owned();
            samples.push(Sample {
                exercise: next_folder(),
                verdict: next_folder(),
                source: fs::read_to_string(&path).unwrap(),
            });
        }
    }
    assert!(samples.len() > 20);
    samples
}

fn add_shipped_exercises(desk: &Desk) {
    for entry in WalkDir::new(Path::new(REPOSITORY).join("cases")) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let relative = path.strip_prefix(REPOSITORY).unwrap();
            desk.write(relative.to_str().unwrap(), fs::read(&path).unwrap());
        }
    }
}

fn add_own_exercises(desk: &Desk) {
    let calls = "test = 'calls'\n";
    let totals = [
        ("total([1, 2])", "3"),
        ("total([])", "0"),
        ("total([4, -1, 7])", "10"),
    ];
    let translated =
        format!("{calls}[translations.nl]\nnames = ['totaal']\n[code]\nforbid = ['while']");
    let takings = [
        (
            "a = Account(5)\na.take(2)",
            ">>> a = Account(5)\n>>> a.take(2)\nprints left: 3",
        ),
        ("Account(1).take(2)", "raises ValueError: not enough"),
    ];
    let files = "arguments = ['in.txt']\ndata = ['in.txt']\noutput_files = ['out.txt']";
    desk.exercise("total", &translated, &totals)
        .write("cases/total/1/input.nl.txt", "totaal([1, 2])")
        .exercise("account", calls, &takings)
        .exercise("greet", calls, &[("greet()", "prints Hi Zoë")])
        .write("cases/greet/1/stdin.txt", "Zoë")
        .exercise("copy", files, &[("", "")])
        .write("cases/copy/in.txt", "één\n")
        .write("cases/copy/1/expected-files/out.txt", "ÉÉN\n")
        .exercise("dice", "random_seed = 9007199254740993", &[("", "")])
        .exercise("double", "", &[("2", "4"), ("3", "6")]);
}

fn own_samples() -> Vec<Sample> {
    let same_dice = "import random\n\
        assert random.random() == random.Random(9007199254740993).random()";
    let counts_down = "def total(numbers):\n    n = 0\n    while numbers:\n        \
        n += numbers.pop()\n    return n";
    let cached = "from functools import lru_cache\n@lru_cache(None)\n\
        def f(n):\n    return f(n - 1) + 1 if n else 0\nprint(2 * int(input()) + f(450) - 450)";
    let samples = [
        ("total", TOTAL, "accepted"),
        (
            "total",
            &format!("{TOTAL}totaal = total\nprint(total([int(input())]))"),
            "accepted",
        ),
        ("total", counts_down, "broken_rule"),
        (
            "total",
            &TOTAL.replace("return sum(numbers)", "print(sum(numbers))"),
            "wrong_answer",
        ),
        (
            "total",
            &TOTAL.replace("sum(numbers)", "sum(numbers[1:])"),
            "wrong_answer",
        ),
        (
            "total",
            &TOTAL.replace("sum(numbers)", "numbers[0] + sum(numbers[1:])"),
            "runtime_error",
        ),
        ("total", &TOTAL.replace("total", "totl"), "runtime_error"),
        ("total", &TOTAL.replace("):", ")"), "compile_error"),
        ("account", ACCOUNT, "accepted"),
        (
            "account",
            &ACCOUNT.replace("ValueError", "KeyError"),
            "wrong_answer",
        ),
        (
            "account",
            &ACCOUNT.replace("take(self, ", "take("),
            "runtime_error",
        ),
        (
            "greet",
            "def greet():\n    print('Hi', input('Name? '))",
            "accepted",
        ),
        ("copy", COPIES, "accepted"),
        ("copy", &COPIES.replace("upper", "lower"), "wrong_answer"),
        (
            "copy",
            &COPIES.replace("out.txt", "uit.txt"),
            "wrong_answer",
        ),
        ("dice", same_dice, "accepted"),
        (
            "double",
            "print(2 * int(input('n? ')))\ninput('Press Enter')",
            "accepted",
        ),
        ("double", cached, "accepted"),
        ("double", "", "wrong_answer"),
        ("double", "import sys\nsys.exit('no')", "runtime_error"),
        (
            "double",
            "def f(n):\n    return f(n + 1)\nf(0)",
            "runtime_error",
        ),
        (
            "double",
            "n = int(input())\nif n = 2:\n    print(4)",
            "compile_error",
        ),
    ];
    let sample = |(exercise, source, verdict): (&str, &str, &str)| Sample {
        exercise: exercise.to_owned(),
        source: source.to_owned(),
        verdict: verdict.to_owned(),
    };
    samples.map(sample).into()
}

fn from_binary(desk: &Desk, sample: &Sample) -> Value {
    let file = format!("{}.py", sample.exercise);
    desk.write(&format!("site/{file}"), &sample.source);
    let mut command = desk.command(&["run", &file, "-e", &sample.exercise, "--format", "json"]);
    let output = command.current_dir(desk.path("site")).output().unwrap();
    let document: Value = serde_json::from_slice(&output.stdout).unwrap();
    essence(&document["results"][0])
}

/// Without what depends on the machine, or on the words of one version of Python.
fn essence(result: &Value) -> Value {
    let mut cases = Vec::new();
    for case in result["cases"].as_array().unwrap() {
        let kept = [
            "name", "verdict", "part", "call", "expected", "output", "trace",
        ];
        cases.push(json!([kept.map(|field| &case[field]), hints(case)]));
    }
    json!({
        "verdict": result["verdict"],
        "score": result["score"].as_f64(),
        "broken_rules": result["broken_rules"],
        "hints": hints(result),
        "cases": cases,
    })
}

fn hints(owner: &Value) -> Vec<[&Value; 2]> {
    let hints = owner["hints"].as_array().unwrap().iter();
    hints.map(|hint| [&hint["kind"], &hint["line"]]).collect()
}

#[test]
fn programs_and_calls_get_the_same_results_from_a_file_and_over_http() {
    let Some(mut student) = Student::new() else {
        return;
    };
    let desk = Desk::new();
    add_shipped_exercises(&desk);
    add_own_exercises(&desk);
    export(&desk, "site", &[]);
    let mut samples = shipped_solutions();
    samples.extend(own_samples());
    let wanted: Vec<_> = samples.iter().map(|it| from_binary(&desk, it)).collect();

    let on_disk = format!("file://{}", desk.path("site").display());
    for site in [on_disk, host::serve(desk.path("site"))] {
        student.browser.visit(&format!("{site}/index.html"));
        for (sample, wanted) in samples.iter().zip(&wanted) {
            let checked = student.judge(&sample.exercise, &sample.source);
            assert_eq!(
                essence(&checked["result"]),
                *wanted,
                "{site}\n{}",
                sample.source
            );
            assert_eq!(checked["verdict"], sample.verdict, "{}", sample.source);
        }
    }
}
