//! `judge grade` never loses or invents a mark.

use std::{collections::BTreeMap, fs, process::Stdio, thread, time::Duration};

use serde_json::{Value, json};

use crate::support::{Desk, REPOSITORY, Ran};

const RIGHT: &str = "print(2 * int(input('Number: ')))\n";
const CONSTANT: &str = "print(2)\n";

fn class() -> Desk {
    let desk = Desk::new();
    desk.exercise(
        "twice",
        "[limits]\ntime = '300ms'\noutput = '64KiB'",
        &[("1", "2"), ("2", "4"), ("3", "6"), ("4", "8")],
    );
    desk.write("in/Ada.py", RIGHT).write("in/Bo.py", CONSTANT);
    desk
}

fn arguments(out: &str) -> Vec<&str> {
    let mut arguments = vec!["grade", "in", "--out", out];
    if !cfg!(target_os = "linux") {
        arguments.push("--no-sandbox");
    }
    arguments
}

fn grade(desk: &Desk) -> Ran {
    desk.judge(&arguments("out"))
}

/// Each student's verdict and score.
fn marks_in(desk: &Desk, out: &str) -> BTreeMap<String, Value> {
    let results: Value = serde_json::from_str(&desk.read(&format!("{out}/results.json"))).unwrap();
    let mut marks = BTreeMap::new();
    for result in results["results"].as_array().unwrap() {
        let student = result["student"].as_str().unwrap().to_owned();
        marks.insert(student, json!([result["verdict"], result["score"]]));
    }
    marks
}

fn marks(desk: &Desk) -> BTreeMap<String, Value> {
    marks_in(desk, "out")
}

#[test]
fn a_messy_class_of_30_gets_30_right_rows_in_every_layout() {
    let unusual = [
        ("print(2 * int(input())\n", json!(["compile_error", 0.0])),
        (
            "import time\nwhile time.process_time() < 20: pass\n",
            json!(["time_limit", 0.0]),
        ),
        (
            "for _ in range(10**7): print('x')\n",
            json!(["output_limit", 0.0]),
        ),
        ("", json!(["missing", 0.0])),
        (CONSTANT, json!(["wrong_answer", 2.5])),
    ];
    let programs: Vec<_> = unusual
        .into_iter()
        .chain(std::iter::repeat((RIGHT, json!(["accepted", 10.0]))))
        .take(30)
        .collect();
    for layout in [
        "NAME.py",
        "NAME/twice.py",
        "NAME_ID_assignsubmission_file/twice.py",
        "NAME_ID_9ID_twice.py",
        "twice/NAME.py",
        "ID-77 - NAME - Oct 10, 2025 1022 AM/twice.py",
        "Week 1_NAME_attempt_2025-10-10-10-22-00_twice.py",
        "Submitted files/NAME/Week 1/Version 1/twice.py",
    ] {
        let desk = class();
        fs::remove_dir_all(desk.path("in")).unwrap();
        for (number, (program, _)) in (0..).zip(&programs) {
            let name = format!(
                "pupil{}{}",
                char::from(b'a' + number / 10),
                char::from(b'a' + number % 10)
            );
            desk.write(
                &format!(
                    "in/{}",
                    layout
                        .replace("NAME", &name)
                        .replace("ID", &format!("1{number:02}"))
                ),
                program,
            );
        }
        grade(&desk).exits(0);
        assert!(
            marks(&desk)
                .values()
                .eq(programs.iter().map(|(_, mark)| mark)),
            "{layout}: {:?}",
            marks(&desk)
        );
    }
}

#[test]
fn a_rerun_judges_only_what_changed_and_says_whose_marks_moved() {
    let desk = class();
    let judged = |count: usize| {
        let ran = grade(&desk).exits(0);
        assert!(
            ran.stdout.contains(&format!("judged: {count};")),
            "{}",
            ran.stdout
        );
        ran.stdout
    };
    judged(2);
    assert!(!judged(0).contains("moved"));
    desk.write("in/Bo.py", RIGHT);
    assert!(judged(1).contains("Bo, twice: 2.5 → 10"));
    desk.write("cases/twice/4/expected.txt", "9");
    assert!(judged(2).contains("Ada, twice: 10 → 7.5"));
    desk.write("cases/twice/4/exercise.toml", "weight = 0");
    assert!(judged(2).contains("Ada, twice: 7.5 → 10"));
    desk.write("languages.toml", "[python.env]\nCOLUMNS = '80'");
    judged(2);
}

#[test]
fn a_judge_error_keeps_earlier_marks_and_leaves_new_ones_empty() {
    let desk = class();
    grade(&desk).exits(0);
    let mut expected = marks(&desk);
    desk.write("in/Cy.py", RIGHT);
    for _ in 0..2 {
        let ran = Ran::from(
            desk.command(&arguments("out"))
                .env("PATH", desk.path("nowhere"))
                .output()
                .unwrap(),
        )
        .exits(2);
        assert!(ran.stderr.contains("install Python"), "{}", ran.stderr);
        expected.insert("Cy".into(), json!(["judge_error", null]));
        assert_eq!(marks(&desk), expected);
    }
    assert!(grade(&desk).exits(0).stdout.contains("judged: 1;"));
}

#[test]
fn a_student_who_is_not_in_the_next_download_keeps_their_mark() {
    let desk = class();
    grade(&desk).exits(0);
    let before = marks(&desk);
    fs::remove_file(desk.path("in/Bo.py")).unwrap();
    grade(&desk).exits(0);
    assert_eq!(marks(&desk), before);
    desk.write("cases/twice/2/expected.txt", "2");
    grade(&desk).exits(0);
    assert_eq!(marks(&desk)["Bo"], json!(["wrong_answer", 5.0]));
}

#[test]
fn an_edited_file_is_copied_before_it_is_replaced() {
    let desk = class();
    grade(&desk).exits(0);
    desk.write("in/Bo.py", RIGHT);
    assert!(!grade(&desk).exits(0).stderr.contains("edited"));
    for (number, edit) in [(1, "Ada,9"), (2, "Ada,8")] {
        desk.write("out/grades.csv", edit);
        assert!(grade(&desk).exits(0).stderr.contains("had been edited"));
        assert_eq!(
            fs::read_to_string(desk.path(&format!("out/grades.edited-{number}.csv"))).unwrap(),
            edit
        );
    }
}

#[test]
fn a_run_killed_at_any_point_resumes_to_the_same_marks() {
    let desk = class();
    for number in 0..10 {
        desk.write(
            &format!("in/Pupil{}.py", char::from(b'a' + number)),
            format!("print(2 * min({number}, int(input())))"),
        );
    }
    let started = std::time::Instant::now();
    grade(&desk).exits(0);
    let whole = started.elapsed();
    fs::create_dir(desk.path("tmp")).unwrap();
    for (out, percentages) in [("a", [7, 31, 59]), ("b", [83, 11, 23]), ("c", [47, 43, 19])] {
        for percentage in percentages {
            let mut command = desk.command(&arguments(out));
            let mut child = command
                .env("TMPDIR", desk.path("tmp"))
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            thread::sleep((whole * percentage / 100).min(Duration::from_secs(3)));
            child.kill().and_then(|()| child.wait()).unwrap();
        }
        assert!(
            !desk
                .judge(&arguments(out))
                .exits(0)
                .stderr
                .contains("edited")
        );
        assert_eq!(marks_in(&desk, out), marks(&desk));
    }
}

#[test]
fn a_failed_write_is_an_error_and_the_same_command_carries_on() {
    let desk = class();
    desk.write("out/.judge/results", "a file in the way");
    assert!(grade(&desk).exits(2).stderr.contains("same command"));
    assert!(!desk.path("out/results.json").exists());
    fs::remove_file(desk.path("out/.judge/results")).unwrap();
    grade(&desk).exits(0);
    assert_eq!(marks(&desk)["Ada"], json!(["accepted", 10.0]));
}

#[test]
fn without_a_sandbox_it_asks_first() {
    let desk = class();
    let run = |extra: &[&str]| {
        Ran::from(
            desk.command(&["grade", "in", "--out", "out"])
                .args(extra)
                .env("JUDGE_LANDLOCK_ABI", "0")
                .output()
                .unwrap(),
        )
    };
    assert!(run(&[]).exits(2).stderr.contains("--no-sandbox"));
    assert!(!desk.path("out").exists());
    run(&["--no-sandbox"]).exits(0);
}

#[test]
fn stored_marks_of_format_1_open_and_unreadable_ones_are_left_alone() {
    let desk = class();
    desk.write(
        "out/.judge/marks.json",
        fs::read(format!("{REPOSITORY}/tests/stored/marks-1.json")).unwrap(),
    );
    grade(&desk).exits(0);
    assert_eq!(marks(&desk)["Zoë Example"], json!(["wrong_answer", 7.5]));
    for (stored, complaint) in [("{\"version\": 99}", "newer judge"), ("{\"vers", "restore")] {
        desk.write("out/.judge/marks.json", stored);
        assert!(grade(&desk).exits(2).stderr.contains(complaint));
        assert_eq!(desk.read("out/.judge/marks.json"), stored);
    }
}

#[test]
fn the_optional_keys_of_format_1_survive_a_run() {
    let desk = class();
    desk.write(
        "out/.judge/marks.json",
        fs::read(format!(
            "{REPOSITORY}/tests/stored/marks-1-optional-keys.json"
        ))
        .unwrap(),
    );
    grade(&desk).exits(0);
    assert_eq!(marks(&desk)["Zoë Example"][1], Value::Null);
    assert!(
        desk.read("out/index.html").contains("there is no Python")
            && desk.read("out/.judge/marks.json").contains("zoe-7")
    );
}

#[test]
fn a_kept_mark_does_not_show_a_case_that_has_moved_to_a_hidden_group() {
    let desk = class();
    // The smallest failing case is the one that is shown.
    let larger = ("100000", "200000");
    let cases = [("1", "2"), ("31337", "62674"), larger, larger];
    desk.exercise("twice", "", &cases);
    grade(&desk).exits(0);
    assert!(desk.read("out/feedback/Bo.html").contains("62674"));
    fs::remove_file(desk.path("in/Bo.py")).unwrap();
    desk.write("cases/twice/secret/exercise.toml", "hidden = true");
    fs::rename(
        desk.path("cases/twice/2"),
        desk.path("cases/twice/secret/2"),
    )
    .unwrap();
    grade(&desk).exits(0);
    assert_eq!(marks(&desk)["Bo"], json!(["wrong_answer", 2.5]));
    let feedback = desk.read("out/feedback/Bo.html");
    assert!(
        !feedback.contains("31337")
            && !feedback.contains("62674")
            && feedback.contains("hidden case 1")
    );
}

#[test]
fn nearly_full_marks_are_the_same_everywhere_and_never_full() {
    let desk = class();
    grade(&desk).exits(0);
    desk.write("cases/twice/1/exercise.toml", "weight = 100000");
    let summary = grade(&desk).exits(0).stdout;
    let row: Vec<_> = summary
        .lines()
        .find(|line| line.starts_with("Bo"))
        .unwrap()
        .split_whitespace()
        .collect();
    assert_eq!(row[1..3], ["9.99", "9.99"]);
    assert!(summary.contains("2.5 → 9.99"), "{summary}");
    assert!(desk.read("out/grades.csv").contains("Bo,9.99,9.99"));
    assert!(desk.read("out/feedback/Bo.html").contains("9.99 / 10"));
}

#[test]
fn a_file_that_cannot_be_graded_leaves_its_mark_empty() {
    let desk = class();
    desk.exercise("thrice", "", &[("1", "3")])
        .exercise("unset", "", &[("1", "1")]);
    fs::remove_dir_all(desk.path("in")).unwrap();
    desk.write("in/Ada/twice.py", RIGHT)
        .write("in/Ada/thrice.pdf", "%PDF")
        .write("in/Bo/twice.py", RIGHT);
    assert!(grade(&desk).exits(0).stdout.contains("judged: 2;"));
    let sheet = desk.read("out/grades.csv");
    assert!(
        sheet.contains(",thrice,twice,") && !sheet.contains("unset") && sheet.contains(",,10,,"),
        "{sheet}"
    );
}
