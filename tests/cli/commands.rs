//! Arguments, exit statuses and the shape of the output.

use std::fs::File;

use serde_json::json;

use crate::support::{Desk, REPOSITORY, Ran};

fn solve(desk: &Desk, exercise: &str, input: &str) -> Ran {
    let stdin = File::open(desk.write("stdin", input).path("stdin")).unwrap();
    desk.command(&["solve", exercise])
        .stdin(stdin)
        .output()
        .unwrap()
        .into()
}

#[test]
fn the_exercise_follows_from_the_programs_name() {
    let desk = Desk::new();
    desk.exercise("week-1/sum", "aliases = ['som']", &[("", "")])
        .exercise("sum-of-squares", "", &[("", "")]);
    desk.exercise("echo", "", &[("", "")]);
    for (file, exercise) in [
        ("sum.py", "week-1/sum"),
        ("Zoë_Som (2).py", "week-1/sum"),
        ("SumOfSquares3.py", "sum-of-squares"),
        ("echo/main.py", "echo"),
    ] {
        let report = desk
            .write(file, "pass")
            .judge(&["run", file, "--format", "json"])
            .exits(0)
            .json();
        assert_eq!(report["results"][0]["exercise"], exercise);
    }
    for file in ["summer.py", "echo-sum.py"] {
        assert!(
            desk.write(file, "pass")
                .judge(&["run", file])
                .exits(2)
                .stderr
                .contains("add -e with one of")
        );
        assert!(
            desk.judge(&["run", file, "--lang", "nl"])
                .exits(2)
                .stderr
                .contains("voeg -e toe")
        );
    }
}

#[test]
fn the_status_tells_a_failed_program_from_a_failure_to_judge() {
    let desk = Desk::new();
    desk.exercise("echo", "", &[("1", "1")])
        .write("right.py", "print(input())")
        .write("wrong.py", "print(2)");
    desk.write("broken.py", "print(")
        .write("quits.py", "print(1)\nraise SystemExit(3)");
    for (arguments, status, said) in [
        ("run right.py", 0, "10 / 10"),
        ("run -e echo -- cat", 0, "10 / 10"),
        ("run wrong.py", 1, "wrong answer"),
        ("run broken.py", 1, "compile error"),
        ("run quits.py", 1, "status 3"),
        ("run absent.py", 2, "absent.py"),
        ("run right.py -e ecoh", 2, "did you mean `echo`?"),
        ("run -- no-such-command", 2, "no-such-command"),
        ("run", 2, "Usage"),
        ("list -C cases", 2, "has no `cases` folder"),
        ("completions bash", 0, "--format"),
    ] {
        let ran = desk
            .judge(&arguments.split(' ').collect::<Vec<_>>())
            .exits(status);
        assert!(
            if status == 2 {
                &ran.stderr
            } else {
                &ran.stdout
            }
            .contains(said),
            "{arguments}: {ran:?}"
        );
    }
}

#[test]
fn the_built_in_exercises_work_in_an_empty_folder() {
    let program =
        std::fs::read(format!("{REPOSITORY}/solutions/knight/accepted/knight.py")).unwrap();
    assert!(
        Desk::new()
            .write("knight.py", program)
            .judge(&["run", "knight.py"])
            .exits(0)
            .stderr
            .contains("built-in")
    );
}

#[test]
fn one_changed_character_fails_the_check_with_a_diff() {
    let desk = Desk::new();
    desk.exercise("a", "solver = 'bowling'", &[("2\n3\n1 2\n", ". . I\n")])
        .judge(&["check"])
        .exits(0);
    let report = desk
        .write("cases/a/1/expected.txt", ". I I\n")
        .judge(&["check"])
        .exits(1)
        .stdout;
    assert!(
        report.contains("expected   . I I\n") && report.contains(". . I\n               ^\n"),
        "{report}"
    );
}

#[test]
fn a_mistake_that_no_case_catches_fails_the_check() {
    let desk = Desk::new();
    desk.exercise("a", "", &[("1", "1")])
        .write("solutions/a/accepted/a.py", "print(input())");
    desk.write("solutions/a/wrong_answer/b.py", "print(2)")
        .judge(&["check"])
        .exits(0);
    desk.write("solutions/a/wrong_answer/b.py", "print(1)")
        .judge(&["check"])
        .exits(1);
}

#[test]
fn solve_answers_or_names_the_faulty_line() {
    let desk = Desk::new();
    assert_eq!(
        solve(&desk, "bowling", "\u{feff}2\r\n 3 \r\n1  2\r\n\r\n")
            .exits(0)
            .stdout,
        ". . I\n"
    );
    for (exercise, input, message) in [
        (
            "bowling",
            "3\n5\n1 1\n2 2\n3 3\n",
            "line 1: 3 means 2 throws, but 3 follow; write 4",
        ),
        ("bowling", "1\n5 <-- pins\n", "line 2: a `<--` remark"),
        ("knight", "1\n1\n9\n1\n", "line 3: 9 is off the board"),
        ("queens", "", "line 1: the input ends here"),
    ] {
        let ran = solve(&desk, exercise, input).exits(2);
        assert!(
            ran.stdout.is_empty() && ran.stderr.contains(message),
            "{ran:?}"
        );
    }
    desk.exercise("a", "", &[("1", "2")])
        .write("solutions/a/accepted/a.py", "print(2 * int(input('n? ')))");
    assert_eq!(solve(&desk, "a", "21").exits(0).stdout, "42\n");
}

#[test]
fn cases_are_in_natural_order_whatever_the_jobs() {
    let desk = Desk::new();
    desk.exercise("a", "", &[("1", "1"); 11])
        .write("a.py", "print(1)");
    for jobs in ["1", "4"] {
        let report = desk
            .judge(&["run", "a.py", "--format", "json", "--jobs", jobs])
            .exits(0)
            .json();
        assert_eq!(
            (&report["version"], &report["results"][0]["max_score"]),
            (&json!(1), &json!(10.0))
        );
        (0..11).for_each(|at| {
            assert_eq!(
                report["results"][0]["cases"][at]["name"],
                (at + 1).to_string()
            )
        });
    }
}
