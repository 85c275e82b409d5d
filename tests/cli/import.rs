//! `judge import`, whatever the format: what it writes, keeps and refuses.

mod doctests;
mod dodona;
mod kattis;
mod pairs;
mod tested_calls;

use std::{collections::BTreeMap, fs, path::PathBuf};

use serde_json::{Value, json};

use crate::support::Desk;

const ECHO: &str = "- tab: t\n  testcases:\n  - {stdin: a, stdout: a}\n  - {stdin: b, stdout: b}\n";

/// A Dodona exercise with a suite for TESTed.
fn tested(desk: &Desk, folder: &str, suite: &str) {
    desk.write(&format!("{folder}/config.json"), "{}")
        .write(&format!("{folder}/evaluation/suite.yaml"), suite);
}

/// Imports `source` into `course`, and returns the report's entries.
fn import(desk: &Desk, source: &str) -> Vec<Value> {
    let arguments = ["import", source, "-C", "course", "--format", "json"];
    let report = desk.judge(&arguments).exits(0).json();
    report["exercises"].as_array().unwrap().clone()
}

/// The result of this Python code on an imported exercise.
fn run(desk: &Desk, exercise: &str, code: &str) -> Value {
    run_with(desk, exercise, code, &[])
}

fn run_with(desk: &Desk, exercise: &str, code: &str, flags: &[&str]) -> Value {
    desk.write("program.py", code);
    let mut arguments = vec!["run", "program.py", "-C", "course", "-e", exercise];
    arguments.extend(["--format", "json"]);
    arguments.extend(flags);
    desk.judge(&arguments).json()["results"][0].take()
}

/// The text of a file under the course's `cases`.
fn imported(desk: &Desk, path: &str) -> String {
    desk.read(&format!("course/cases/{path}"))
}

fn left_out(record: &Value) -> Vec<&str> {
    let notes = record["left_out"].as_array().unwrap();
    notes.iter().map(|note| note.as_str().unwrap()).collect()
}

/// Every path in a folder, with its bytes if it is a file.
fn snapshot(desk: &Desk, folder: &str) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut contents = BTreeMap::new();
    for entry in walkdir::WalkDir::new(desk.path(folder)) {
        let path = entry.unwrap().into_path();
        let bytes = fs::read(&path).ok();
        contents.insert(path, bytes);
    }
    contents
}

#[test]
fn broken_exercises_are_listed_and_the_rest_loads() {
    let desk = Desk::new();
    for folder in ["week 1/echo", "week 1/echo/inner", "bad-json", "bad-limit"] {
        tested(&desk, &format!("src/{folder}"), ECHO);
    }
    tested(&desk, "src/bad-yaml", "- tab: t\n  testcases: [\n");
    tested(&desk, "src/empty", "[]");
    tested(
        &desk,
        "src/odd",
        &ECHO.replace("tab: t", "tab: '../con: x?'"),
    );
    desk.write("src/bad-json/config.json", "{\n,");
    desk.write(
        "src/bad-limit/config.json",
        r#"{"evaluation": {"time_limit": -1}}"#,
    );
    let before = snapshot(&desk, "src");
    let report = desk
        .judge(&["import", "src", "-C", "new/course"])
        .exits(0)
        .stdout;
    for said in [
        "Not imported (4)",
        "config.json is not valid JSON",
        "line 2",
        "no cases",
        "-1s",
        "Imported 3 of 7",
    ] {
        assert!(report.contains(said), "{said}\n{report}");
    }
    assert_eq!(snapshot(&desk, "src"), before);
    let course = exercise_judge::Course::load(desk.path("new/course")).unwrap();
    let ids: Vec<_> = course
        .exercises()
        .iter()
        .map(|exercise| exercise.id())
        .collect();
    assert_eq!(ids, ["odd", "week 1/echo", "week 1/echo-2/inner"]);
    assert_eq!(
        desk.read("new/course/cases/odd/_con_ x_/1/input.txt"),
        "a\n"
    );
}

#[test]
fn importing_again_follows_the_source_but_keeps_edits_and_deletions() {
    let desk = Desk::new();
    for name in ["deleted", "edited", "untouched"] {
        tested(&desk, &format!("src/{name}"), ECHO);
    }
    import(&desk, "src");
    let first = snapshot(&desk, "course");
    for record in import(&desk, "src") {
        assert_eq!(record["status"], "unchanged");
    }
    assert_eq!(snapshot(&desk, "course"), first);

    fs::remove_dir_all(desk.path("course/cases/deleted")).unwrap();
    fs::remove_dir_all(desk.path("course/cases/edited/t/2")).unwrap();
    desk.write("course/cases/edited/t/1/input.txt", "mine\n")
        .write("course/cases/untouched/t/1/input.txt", "a\r\n");
    let longer = ECHO.replace("stdout: a", "stdout: new") + "  - {stdin: c, stdout: c}\n";
    tested(&desk, "src/deleted", &longer);
    tested(&desk, "src/edited", &longer);
    tested(
        &desk,
        "src/untouched",
        "- {tab: t, testcases: [{stdin: a, stdout: new}]}",
    );
    for _ in 0..2 {
        let report = import(&desk, "src");
        assert_eq!(report[0]["kept"], json!(["cases/deleted (deleted)"]));
        let kept = [
            "cases/edited/t/1 (edited; the source has changed too)",
            "cases/edited/t/2 (deleted)",
        ];
        assert_eq!(
            (&report[1]["kept"], &report[2]["kept"]),
            (&json!(kept), &json!([]))
        );
    }
    let files = [
        "edited/t/1/input",
        "edited/t/1/expected",
        "edited/t/3/input",
        "untouched/t/1/expected",
    ];
    assert_eq!(
        files.map(|file| imported(&desk, &format!("{file}.txt"))),
        ["mine\n", "a\n", "c\n", "new\n"]
    );
    for gone in ["deleted", "edited/t/2", "untouched/t/2"] {
        assert!(
            !desk.path(&format!("course/cases/{gone}")).exists(),
            "{gone}"
        );
    }
}

#[test]
fn a_stored_ledger_of_format_1_still_tells_edits_from_updates() {
    let desk = Desk::new();
    desk.write(
        "course/.judge-import.json",
        include_str!("../stored/import-1.json"),
    );
    desk.write("course/cases/echo/exercise.toml", "");
    for number in ["1", "2", "3"] {
        for file in [
            "src/echo/N.in",
            "src/echo/N.out",
            "course/cases/echo/N/input.txt",
            "course/cases/echo/N/expected.txt",
        ] {
            desk.write(&file.replace('N', number), format!("{number}\n"));
        }
    }
    desk.write("src/echo/1.out", "new\n")
        .write("course/cases/echo/2/expected.txt", "mine\n");
    assert_eq!(
        import(&desk, "src")[0]["kept"],
        json!(["cases/echo/2 (edited)"])
    );
    assert_eq!(
        [1, 2].map(|case| imported(&desk, &format!("echo/{case}/expected.txt"))),
        ["new\n", "mine\n"]
    );
}

#[test]
fn another_exercise_of_the_same_name_is_left_alone() {
    let desk = Desk::new();
    desk.exercise("own", "", &[("1\n", "2\n")])
        .exercise("week/inner", "", &[("1\n", "2\n")]);
    for folder in ["a/echo", "a/own", "a/week", "moved/echo"] {
        tested(&desk, folder, ECHO);
    }
    tested(
        &desk,
        "b/echo",
        "- {tab: t, testcases: [{stdin: x, stdout: y}]}",
    );
    let first = desk.judge(&["import", "a"]).exits(0);
    assert!(first.stdout.contains("Imported 1 of 3"));
    let before = snapshot(&desk, "cases");
    let clash = desk.judge(&["import", "b"]).exits(2);
    assert!(clash.stdout.contains("another exercise called `echo`"));
    let moved = desk.judge(&["import", "moved"]).exits(0);
    assert!(moved.stdout.contains("1 unchanged"));
    assert_eq!(snapshot(&desk, "cases"), before);
    assert!(!desk.path("cases/own/t").exists());
}

#[test]
fn what_cannot_be_done_changes_nothing() {
    let desk = Desk::new();
    tested(&desk, "src/echo", ECHO);
    tested(&desk, "other/cases/src", ECHO);
    tested(
        &desk,
        "calls",
        "- {tab: t, testcases: [{expression: f(), stdin: a}]}",
    );
    desk.write("notes/readme.md", "")
        .write("damaged/.judge-import.json", "<<<<<<<");
    let before = snapshot(&desk, "");
    for (source, course, said) in [
        ("src", "nowhere/../src/course", "would lie in the source"),
        ("other/cases/src", "other", "lies in the course's `cases`"),
        ("notes", "course", "holds no exercises"),
        ("notes/readme.md", "course", "give a folder"),
        ("absent", "course", "cannot open absent"),
        ("calls", "course", "nothing could be imported"),
        ("src", "damaged", "is damaged"),
    ] {
        let ran = desk.judge(&["import", source, "-C", course]).exits(2);
        assert!(ran.stderr.contains(said), "{ran:?}");
    }
    assert_eq!(snapshot(&desk, ""), before);
}

#[cfg(unix)]
#[test]
fn only_links_within_the_source_are_followed() {
    let desk = Desk::new();
    tested(&desk, "src/echo", ECHO);
    desk.write("private/note", "")
        .write("src/shared.txt", "shared")
        .write("src/echo/workdir/own.txt", "");
    for (name, target) in [
        ("file", "private/note"),
        ("folder", "private"),
        ("inside", "src/shared.txt"),
        ("up", "src"),
    ] {
        let link = desk.path(&format!("src/echo/workdir/{name}"));
        std::os::unix::fs::symlink(desk.path(target), link).unwrap();
    }
    assert_eq!(left_out(&import(&desk, "src")[0]).len(), 3);
    let copied = fs::read_dir(desk.path("course/cases/echo/workdir")).unwrap();
    assert_eq!(copied.count(), 2);
    assert_eq!(desk.read("course/cases/echo/workdir/inside"), "shared");
}
