//! What failures share, known mistakes, and the groups of the class report.

use std::fs;

use serde_json::Value;

use crate::support::{Desk, REPOSITORY};

const DOUBLES: [(&str, &str); 7] = [
    ("1", "2"),
    ("2", "4"),
    ("3", "6"),
    ("50", "100"),
    ("-1", "-2"),
    ("-4", "-8"),
    ("-7", "-14"),
];
const DESCRIBED: &str = "[mistakes]\nsquares = { en = 'It squares.', nl = 'Het kwadrateert.' }";

fn printing(answer: &str) -> String {
    format!("n = int(input())\nprint({answer})\n")
}

fn doubles(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise("a", settings, &DOUBLES);
    desk.write("solutions/a/wrong_answer/squares.py", printing("n * n"));
    desk
}

fn result_of(desk: &Desk, program: &str) -> Value {
    desk.write("a.py", program);
    desk.judge(&["run", "a.py", "--format", "json"]).json()["results"][0].take()
}

fn kinds(judged: &Value) -> Vec<&str> {
    let hints = judged["hints"].as_array().into_iter().flatten();
    hints.map(|hint| hint["kind"].as_str().unwrap()).collect()
}

/// Each group on the class report, as its count and its heading.
fn groups(desk: &Desk) -> Vec<String> {
    desk.judge(&["grade", "class", "--out", "out"]).exits(0);
    let page = desk.read("out/index.html");
    let mut groups = Vec::new();
    for rest in page.split("<summary><b>").skip(1) {
        let (summary, _) = rest.split_once("</span>").unwrap();
        groups.push(summary.replace("</b> <span>", ": "));
    }
    groups
}

#[test]
fn what_failures_share_is_said_once_and_never_of_hidden_cases() {
    let (open, hidden) = (doubles(""), doubles("hidden = true"));
    for (answer, kind) in [
        ("2 * n + 1", "constant_difference"),
        ("2 * max(n, 0)", "fails_on_negative"),
    ] {
        assert_eq!(kinds(&result_of(&open, &printing(answer))), [kind]);
        assert!(kinds(&result_of(&hidden, &printing(answer))).is_empty());
    }
}

#[test]
fn a_function_that_returns_its_list_backwards_is_told_so() {
    let desk = Desk::new();
    let cases = [
        ("f([2, 1])", "[1, 2]"),
        ("f([3, 1, 2])", "[1, 2, 3]"),
        ("f([5, 9, 7])", "[5, 7, 9]"),
    ];
    desk.exercise("a", "test = 'calls'", &cases);
    let result = result_of(&desk, "def f(items):\n    return sorted(items)[::-1]");
    assert_eq!(kinds(&result), ["reversed_order"]);
}

#[test]
fn a_program_like_a_described_one_gets_the_description() {
    let desk = doubles(DESCRIBED);
    let result = result_of(&desk, &printing("n ** 2"));
    assert_eq!(kinds(&result), ["known_mistake"]);
    let dutch = desk.judge(&["run", "a.py", "--lang", "nl"]).stdout;
    assert!(dutch.contains("Het kwadrateert."), "{dutch}");
    assert!(kinds(&result_of(&desk, &printing("n ** 2 % 1000"))).is_empty());

    let desk = doubles(&format!("hidden = true\n{DESCRIBED}"));
    assert!(
        !result_of(&desk, &printing("n ** 2"))
            .to_string()
            .contains("squares")
    );
}

#[test]
fn another_crash_is_another_mistake() {
    let desk = doubles("[mistakes]\ntext = 'It subtracts text.'");
    desk.write("solutions/a/runtime_error/text.py", "input() - 1");
    assert_eq!(kinds(&result_of(&desk, "input() - 2")), ["known_mistake"]);
    assert!(!kinds(&result_of(&desk, "1 / 0")).contains(&"known_mistake"));
}

#[test]
fn a_description_needs_its_solution_unless_there_are_none() {
    let desk = doubles("[mistakes]\nsqaures = 'It squares.'");
    desk.write("a.py", printing("2 * n"));
    let fault = desk.judge(&["run", "a.py"]).exits(2).stderr;
    assert!(fault.contains("exercise.toml:2"), "{fault}");
    assert!(fault.contains("did you mean `squares`?"), "{fault}");
    fs::remove_dir_all(desk.path("solutions")).unwrap();
    desk.judge(&["run", "a.py"]).exits(0);
}

#[test]
fn a_changed_description_reaches_a_class_that_was_graded() {
    let desk = doubles(DESCRIBED);
    desk.write("class/Ada/a.py", printing("n ** 2"));
    for _fresh_and_stored in 0..2 {
        assert!(groups(&desk)[0].ends_with("It squares."));
    }
    desk.write(
        "cases/a/exercise.toml",
        "[mistakes]\nsquares = 'Not twice.'",
    );
    assert!(groups(&desk)[0].ends_with("Not twice."));
}

#[test]
fn every_shipped_wrong_solution_is_recognised_by_its_own_description_alone() {
    let desk = Desk::new();
    let mut students = Vec::new();
    for entry in walkdir::WalkDir::new(format!("{REPOSITORY}/solutions")).min_depth(3) {
        let path = entry.unwrap().into_path();
        let folder = path.parent().unwrap();
        if folder.ends_with("accepted") {
            continue;
        }
        let exercise = folder.parent().unwrap().file_name().unwrap();
        let student = format!("Kim {}", char::from(b'A' + students.len() as u8));
        let copy = format!("class/{student}/{}.py", exercise.display());
        desk.write(&copy, fs::read_to_string(&path).unwrap() + "# mine\n");
        students.push(student);
    }
    desk.judge(&["grade", "class", "--out", "out"]).exits(0);
    let mut descriptions = Vec::new();
    for entry in fs::read_dir(desk.path("out/feedback")).unwrap() {
        let page = fs::read_to_string(entry.unwrap().path()).unwrap();
        let parts = Vec::from_iter(page.split("whether yours has it too: "));
        assert_eq!(parts.len(), 2, "{page}");
        descriptions.push(parts[1].split('<').next().unwrap().to_owned());
    }
    descriptions.sort();
    descriptions.dedup();
    assert_eq!(descriptions.len(), students.len());
}

#[test]
fn the_class_report_groups_by_cause_and_counts_the_rest() {
    let desk = doubles("[limits]\ntime = '0.3s'\n[code]\nforbid = ['sum']");
    let second_mistake = "2 * abs(n) if n != 50 else 0";
    for (student, program) in [
        ("Ada", printing("2 * m")),
        ("Ben", printing("twice")),
        ("Cleo", printing("n + totaal")),
        ("Dev", printing("2 * abs(n)")),
        ("Eva", printing("abs(n + n)")),
        ("Finn", printing(second_mistake)),
        ("Gia", printing(&second_mistake.replace("else 0", "else 1"))),
        ("Hugo", "for i in range(10 ** 10): pass".to_owned()),
        ("Iris", "for j in range(10 ** 10): j += 1".to_owned()),
        ("Jan", printing("sum([n, n])")),
        ("Kim", printing("2 * n if n != 3 else 9")),
        ("Lou", printing("2 * n")),
    ] {
        desk.write(&format!("class/{student}/a.py"), program);
    }
    let groups = groups(&desk);
    let counts = Vec::from_iter(groups.iter().map(|group| &group[..1]));
    assert_eq!(counts, ["4", "4", "3", "2", "1", "1"], "{groups:#?}");
    assert!(groups[0].ends_with("Failing on negative numbers"));
    assert!(groups[1].ends_with("The wrong sign"));
    assert!(groups[4].contains("Uses <code>sum</code>"));
    assert!(groups[5].ends_with("in no group above"));
}

#[test]
fn a_pause_after_the_right_answer_costs_nothing() {
    let desk = Desk::new();
    desk.exercise("a", "", &[("1", "1")]);
    for (program, status) in [
        ("print(input())\ninput('Druk op enter')", 0),
        ("print(input())\nend = input('Druk op enter')", 0),
        ("def main():\n    print(input())\n    input()\nmain()", 0),
        (
            "n = 0\ntry:\n    while n < 9:\n        input()\n        n += 1\nexcept EOFError:\n    print(n)",
            0,
        ),
        ("print(input())\nagain = input()\nprint(again)", 1),
        ("print(input())\nif input() == 'j':\n    pass", 1),
        ("print(input() + '0')\ninput('Druk op enter')", 1),
    ] {
        desk.write("a.py", program);
        for arguments in [&["run", "a.py"][..], &["run", "a.py", "--cold"]] {
            let report = desk.judge(arguments).exits(status).stdout;
            assert!(!report.contains("pause"), "{report}");
        }
    }
    desk.write("cases/a/exercise.toml", "prompts = 'keep'");
    let result = result_of(&desk, "print(input())\ninput()");
    assert_eq!(result["verdict"], "runtime_error");
}

#[test]
fn a_stray_byte_is_placed_and_a_flood_is_no_answer() {
    let desk = doubles("");
    let result = result_of(&desk, "import os\nos.write(1, b'a\\nbc\\xff')");
    let hint = result["cases"][0]["hints"][0].to_string();
    assert!(hint.contains("Line 2") && hint.contains("0xFF at position 3") && hint.contains("EOF"));
    let result = result_of(&desk, "for i in range(5000): print(i)");
    assert_eq!(kinds(&result["cases"][0]), ["extra_lines"]);
}

#[test]
fn a_mistake_that_a_hint_names_on_some_cases_is_one_group() {
    let desk = Desk::new();
    let cases = [
        ("70 1.75", "22.9"),
        ("55 1.62", "21.0"),
        ("93.7 1.83", "28.0"),
        ("62.5 1.68", "22.1"),
        ("80 2", "20.0"),
    ];
    desk.exercise("a", "", &cases);
    for student in ["ada", "bo"] {
        let unrounded = "g, l = map(float, input().split())\nprint(g / l**2)";
        desk.write(&format!("class/{student}/a.py"), unrounded);
    }
    let found = groups(&desk);
    assert_eq!(found.len(), 1, "{found:?}");
    assert!(!found[0].contains("same wrong"), "{found:?}");
}
