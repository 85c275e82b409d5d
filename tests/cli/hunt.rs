//! Describing the input, `hunt` and `generate`.

use std::{collections::HashSet, fs, path::Path};

use serde_json::Value;

use crate::support::{Desk, REPOSITORY};

const SUM: &str = "input = '''\nn: 1..1000\nrepeat n: -1000..1000\n'''\n";
const ADDS: &str = "print(sum(int(input()) for _ in range(int(input()))))";
const ADDS_SIZES: &str = "print(sum(abs(int(input())) for _ in range(int(input()))))";

fn with_reference(settings: &str, reference: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise("task", settings, &[])
        .write("solutions/task/accepted/task.py", reference);
    desk
}

/// The shipped exercises with only their worked examples.
fn with_examples() -> Desk {
    let desk = Desk::new();
    let root = Path::new(REPOSITORY);
    for file in walkdir::WalkDir::new(root.join("cases")) {
        let file = file.unwrap();
        let path = file.path().strip_prefix(root).unwrap().to_str().unwrap();
        let is_wanted = path.contains("example-") || path.ends_with(".toml");
        if is_wanted && file.path().is_file() {
            desk.write(path, fs::read(file.path()).unwrap());
        }
    }
    desk
}

fn hunt(desk: &Desk, program: &str, flags: &[&str], status: i32) -> Value {
    desk.write("task.py", program);
    desk.judge(&[&["hunt", "task.py", "--format", "json"], flags].concat())
        .exits(status)
        .json()
}

fn generated_cases(desk: &Desk, exercise: &str) -> Vec<Value> {
    generate(desk, exercise)["cases"]
        .as_array()
        .unwrap()
        .clone()
}

fn generate(desk: &Desk, exercise: &str) -> Value {
    desk.judge(&["generate", exercise, "--format", "json"])
        .exits(0)
        .json()
}

fn numbers(input: &Value) -> Vec<i64> {
    let words = input.as_str().unwrap().split_whitespace();
    words.flat_map(str::parse).collect()
}

#[test]
fn every_shipped_wrong_answer_is_found_from_the_examples() {
    let desk = with_examples();
    for exercise in ["bowling", "knight", "queens"] {
        let folder = format!("{REPOSITORY}/solutions/{exercise}/wrong_answer");
        for program in fs::read_dir(folder).unwrap() {
            let path = program.unwrap().path();
            let command = ["hunt", path.to_str().unwrap(), "-e", exercise];
            let flags = ["--tries", "500", "--format", "json"];
            let report = desk.judge(&[command, flags].concat()).exits(1).json();
            let find = &report["counterexample"];
            assert_ne!(find["expected"], find["output"]);
            if exercise == "bowling" {
                let numbers = numbers(&find["input"]);
                let throws = numbers[0] - 1;
                let pins = numbers[1];
                assert!(throws <= 2 && pins <= 10, "{path:?}: {find}");
            }
        }
    }
}

#[test]
fn a_correct_knight_is_tried_on_all_inputs_unless_told_to_stop() {
    let desk = Desk::new();
    let program = format!("{REPOSITORY}/solutions/knight/accepted/knight.py");
    let report = desk
        .judge(&["hunt", &program, "--time", "1h", "--format", "json"])
        .exits(0)
        .json();
    assert_eq!(report["tried"], 4096);
    assert_eq!(report["exhaustive"], true);
    assert!(report["counterexample"].is_null());
    let text = desk
        .judge(&["hunt", &program, "--tries", "10", "--lang", "nl"])
        .exits(0)
        .stdout;
    assert!(
        text.contains("10 van 4.096 invoeren") && text.contains("geen bewijs"),
        "{text}"
    );
    let ran = desk.judge(&["hunt", &program, "--save"]).exits(2);
    assert!(ran.stderr.contains("judge init"), "{ran:?}");
}

#[test]
fn a_find_is_small_repeatable_and_saved_once() {
    let desk = with_reference(SUM, ADDS);
    let first = hunt(&desk, ADDS_SIZES, &["--tries", "300", "-j", "1"], 1);
    assert_eq!(first["counterexample"]["input"], "1\n-1\n");
    assert_eq!(
        first,
        hunt(&desk, ADDS_SIZES, &["--tries", "300", "-j", "3"], 1)
    );
    hunt(&desk, ADDS_SIZES, &["--tries", "300", "--save"], 1);
    assert_eq!(desk.read("cases/task/found-1/expected.txt"), "-1\n");
    assert_eq!(
        hunt(&desk, ADDS_SIZES, &["--save"], 1)["counterexample"]["case"],
        "found-1"
    );
    assert!(!desk.path("cases/task/found-2").exists());
    let correct = hunt(&desk, ADDS, &["--tries", "60"], 0);
    assert_eq!(correct["tried"], 60);
    assert_eq!(correct["exhaustive"], false);
}

#[test]
fn what_is_no_counterexample_is_not_shown_as_one() {
    let desk = with_reference("input = 'n: 0..9'", "print(9 // int(input()))");
    desk.exercise("task/secret", "hidden = true", &[("7\n", "1\n")]);
    let refused = hunt(&desk, "n = int(input())\nprint(n and 9 // n)", &[], 0);
    assert_eq!(refused["tried"], 9);
    assert_eq!(refused["exhaustive"], true);

    let hidden = hunt(
        &desk,
        "n = int(input())\nprint(0 if n == 7 else 9 // n)",
        &[],
        1,
    );
    assert!(
        hidden["counterexample"].is_null() && hidden["exhaustive"] == false,
        "{hidden}"
    );
    assert!(hidden["warnings"][0].as_str().unwrap().contains("hidden"));

    let broken = desk
        .write("task.py", "print(")
        .judge(&["hunt", "task.py"])
        .exits(2);
    assert!(
        broken.stdout.is_empty() && broken.stderr.contains("does not compile"),
        "{broken:?}"
    );

    let desk = with_reference("input = 'n: 1..22'\n[limits]\nmemory = '64MiB'", "print(1)");
    let naive = hunt(
        &desk,
        "if int(input()) == 22: b'x' * 200_000_000\nprint(1)",
        &[],
        0,
    );
    assert!(
        naive["exhaustive"] == false && naive["warnings"][0].as_str().unwrap().contains("larger"),
        "{naive}"
    );
}

#[test]
fn a_generator_alone_decides_what_is_valid() {
    let desk = with_reference("generator = 'gen.py'", "print(int(input()) // 2)");
    desk.write(
        "cases/task/gen.py",
        "import sys\nprint(int(sys.argv[1]) % 20 * 2)",
    );
    let flags = ["--tries", "15"];
    let wrong_on_odd_numbers = "print(round(int(input()) / 2 + 0.1))";
    let report = hunt(&desk, wrong_on_odd_numbers, &flags, 0);
    assert_eq!(report["exhaustive"], false);
    let report = hunt(&desk, "print(min(3, int(input()) // 2))", &flags, 1);
    assert_eq!(report["counterexample"]["input"], "8\n");

    desk.write("cases/task/gen.py", "1 / 0");
    let ran = desk.judge(&["generate", "task"]).exits(2);
    assert!(
        ran.stderr.contains("generator") && ran.stderr.contains("ZeroDivisionError"),
        "{ran:?}"
    );
}

#[test]
fn faults_in_describing_the_input_say_what_to_mend() {
    let faults = [
        ("", "generator = \"gen.py\""),
        (
            "input = '''\ncount: 1..9\nrepeat cuont: 1..9\n'''",
            "exercise.toml:3:8",
        ),
        ("input = 'a: 1..9 where a > 9'", "nothing to try"),
        ("input = 'word 1..3'", "ValueError"),
    ];
    for (settings, words) in faults {
        let ran = with_reference(settings, ADDS)
            .write("task.py", ADDS)
            .judge(&["hunt", "task.py"])
            .exits(2);
        assert!(ran.stderr.contains(words), "{ran:?}");
    }
    let desk = with_reference(SUM, ADDS);
    let ran = desk
        .exercise("task", SUM, &[("2\n1\n1001\n", "1002\n")])
        .judge(&["check"])
        .exits(2);
    assert!(
        ran.stderr
            .contains("input.txt: line 3: `1001` is not allowed"),
        "{ran:?}"
    );
}

#[test]
fn generated_cases_are_balanced_repeatable_and_new() {
    let desk = with_examples();
    let first = generate(&desk, "queens");
    assert_eq!(first, generate(&with_examples(), "queens"));

    let mut cases = first["cases"].as_array().unwrap().clone();
    cases.extend(generated_cases(&desk, "queens"));
    let inputs: HashSet<_> = cases.iter().map(|case| case["input"].as_str()).collect();
    assert_eq!(inputs.len(), 40);
    cases.retain(|case| case["expected"] == "8 GELUKKIGE KONINGINNEN\n");
    assert_eq!(cases.len(), 20);
    desk.judge(&["check"]).exits(0);

    let desk = with_reference("input = '1..3'", "print(input())");
    assert_eq!(generated_cases(&desk, "task").len(), 3);
    desk.judge(&["generate", "task"]).exits(2);
}

#[test]
fn a_checker_decides_where_several_answers_are_right() {
    let desk = with_reference("input = '2..9'\nchecker = 'divides.py'", "print(1)");
    desk.write(
        "cases/task/divides.py",
        "import sys\nsys.exit(43 if int(open(sys.argv[1]).read()) % int(input()) else 42)",
    );
    assert_eq!(hunt(&desk, "print(input())", &[], 0)["exhaustive"], true);
    assert_eq!(
        hunt(&desk, "print(2)", &[], 1)["counterexample"]["input"],
        "3\n"
    );
}

#[test]
fn a_threshold_in_the_reference_is_tried() {
    let desk = with_reference(
        "input = 'income: 0.00..200000.00'",
        "print(float(input()) >= 73_031)",
    );
    let report = hunt(
        &desk,
        "print(float(input()) > 73031)",
        &["--tries", "500"],
        1,
    );
    assert_eq!(report["counterexample"]["input"], "73031.00\n");
}

#[test]
fn a_leap_year_that_forgets_the_rule_of_400_is_found() {
    let desk = with_reference(
        "input = 'year: 1..100000'",
        "import calendar\nprint(calendar.isleap(int(input())))",
    );
    let program = "year = int(input())\nprint(year % 4 == 0 and year % 100 != 0)";
    let report = hunt(&desk, program, &["--tries", "500"], 1);
    assert_eq!(report["counterexample"]["input"], "400\n");
}

#[test]
fn generated_cases_catch_the_wrong_solutions() {
    let leap = |rule: &str| format!("y = int(input())\nprint({rule})");
    let right = leap("y % 4 == 0 and y % 100 != 0 or y % 400 == 0");
    let desk = with_reference("input = '1..3000'", &right);
    let wrong = "solutions/task/wrong_answer";
    desk.write(&format!("{wrong}/four.py"), leap("y % 4 == 0"))
        .write(
            &format!("{wrong}/hundred.py"),
            leap("y % 4 == 0 and y % 100 != 0"),
        );
    let ran = desk.judge(&["generate", "task", "-n", "1"]).exits(0);
    assert!(
        ran.stderr.contains("hundred.py: that takes more"),
        "{ran:?}"
    );
    assert_eq!(generated_cases(&desk, "task").len(), 20);
    desk.judge(&["check"]).exits(0);
}

#[test]
fn generate_warns_of_cases_that_would_grade_badly() {
    let warnings = |desk: &Desk| desk.judge(&["generate", "task", "-n", "1"]).exits(0).stderr;
    let silent = with_reference("input = '1..9'", "input()");
    assert!(warnings(&silent).contains("prints nothing"));

    let desk = with_reference("input = '1..9'", "print(input())");
    assert_eq!(warnings(&desk), "");
    desk.write("solutions/task/wrong_answer/right.py", "print(input())");
    assert!(warnings(&desk).contains("right.py: found no input"));

    let generators = [
        ("print(7)", "the same input for every seed"),
        (
            "import os\nprint(os.urandom(1)[0] % 9)",
            "different inputs for one seed",
        ),
    ];
    for (generator, words) in generators {
        let desk = with_reference("generator = 'gen.py'", "print(input())");
        desk.write("cases/task/gen.py", generator);
        assert!(warnings(&desk).contains(words));
    }
}
