//! What a teacher meets between commands: the same flags everywhere, and errors that lead on.

use crate::{strays::rows, support::Desk};

fn course() -> Desk {
    let desk = Desk::new();
    desk.exercise(
        "echo",
        "input = 'n: 1..99'",
        &[("1\n", "1\n"), ("2\n", "2\n")],
    );
    desk.write("solutions/echo/accepted/echo.py", "print(input())");
    desk
}

#[test]
fn an_exercise_is_named_with_or_without_the_flag() {
    let desk = course();
    for command in ["check", "list", "bless", "generate", "solve", "add"] {
        for named in [&[command, "ecko"][..], &[command, "-e", "ecko"]] {
            assert!(
                desk.judge(named)
                    .exits(2)
                    .stderr
                    .contains("did you mean `echo`"),
                "{named:?}"
            );
        }
    }
    desk.write("in.txt", "7\n")
        .judge(&["add", "-e", "echo", "seven", "-i", "in.txt"])
        .exits(0);
    assert!(desk.path("cases/echo/seven/expected.txt").exists());
    desk.write("in.txt", "8\n")
        .judge(&["add", "-e", "echo", "a", "b", "-i", "in.txt"])
        .exits(2);
    desk.judge(&["check", "echo", "-e", "echo"]).exits(2);
}

#[test]
fn an_exercise_without_cases_is_listed() {
    let desk = course();
    desk.judge(&["new", "fresh"]).exits(0);
    let ran = desk.judge(&["list"]).exits(0);
    assert!(
        ran.stdout.contains("echo") && ran.stdout.contains("0 cases"),
        "{ran:?}"
    );
    assert!(ran.stderr.contains("has no cases"), "{ran:?}");
}

#[test]
fn check_names_the_file_that_the_reference_disagrees_with() {
    let desk = course();
    let said = desk
        .write("cases/echo/2/expected.txt", "3\n")
        .judge(&["check"])
        .exits(1)
        .stderr;
    assert!(
        said.contains("cases/echo/2/expected.txt") && said.contains("judge bless"),
        "{said}"
    );
    // Once another accepted solution agrees with the file, the file is not the suspect.
    desk.write(
        "solutions/echo/accepted/odd.py",
        "print(2 * int(input()) - 1)",
    );
    assert!(
        !desk
            .judge(&["check"])
            .exits(1)
            .stderr
            .contains("judge bless")
    );
}

#[test]
fn bless_shows_a_broken_references_error_once() {
    let said = course()
        .write("solutions/echo/accepted/echo.py", "print(")
        .judge(&["bless"])
        .exits(2)
        .stderr;
    assert_eq!(
        (
            said.matches("SyntaxError").count(),
            said.matches("input.txt").count()
        ),
        (1, 2),
        "{said}"
    );
}

#[test]
fn a_program_that_notepad_saved_as_text_is_explained() {
    let desk = course();
    desk.write("class/Ada/echo.py.txt", "print(input())")
        .write("class/Ben/echo.py", "print(input())");
    let ran = desk.judge(&["grade", "class", "--dry-run"]);
    assert!(ran.stdout.contains("rename it to echo.py"), "{ran:?}");
}

#[test]
fn a_misspelt_file_is_pointed_to_the_nearest_exercise() {
    let desk = course();
    desk.exercise("bowling", "", &[("1", "1")]);
    desk.write("class/Ada/ecko.py", "print(input())")
        .write("class/Ben/echo.py", "print(input())");
    let ran = desk.judge(&["grade", "class", "--dry-run"]);
    assert!(ran.stdout.contains("such as echo"), "{ran:?}");
}

#[test]
fn a_students_slips_lead_to_the_right_command() {
    let desk = course();
    desk.write("cases/echo/statement.md", "Say it again.")
        .write("echo.py", "print(input())");
    let shown = desk.judge(&["show"]).exits(0).stdout;
    assert!(shown.contains("Say it again."), "{shown}");

    desk.exercise("bowling", "", &[("1", "1")]);
    let slips: [(&[&str], _, _); 3] = [
        (
            &["show"],
            "choose from: bowling, echo",
            "kies uit: bowling, echo",
        ),
        (
            &["echo.py"],
            "use `judge run echo.py`",
            "dan `judge run echo.py`",
        ),
        (
            &["run", "echo"],
            "did you mean `echo.py`?",
            "bedoel je `echo.py`?",
        ),
    ];
    for (words, english, dutch) in slips {
        for (lang, expected) in [("en", english), ("nl", dutch)] {
            let ran = desk.judge(&[words, &["--lang", lang]].concat()).exits(2);
            assert!(ran.stderr.contains(expected), "{ran:?}");
        }
    }
}

#[test]
fn a_lone_program_is_graded_once_it_has_an_owner() {
    let desk = course();
    let grade = |more: &[&str]| {
        let always = ["grade", "test.py", "--out", "out", "--no-sandbox"];
        desk.judge(&[&always, more].concat())
    };
    desk.write("test.py", "print(input())");
    assert!(grade(&[]).exits(2).stderr.contains("--student"));
    grade(&["--student", "Ann Lee"]).exits(0);
    desk.write("test.py", "print(1)");
    let ran = grade(&["--student", "Bo Proef", "--format", "json"]).exits(0);
    assert_eq!(rows(&ran.json()), ["Ann Lee: echo=10", "Bo Proef: echo=5"]);
    desk.write("test.py", "print(int(input()))");
    let ran = grade(&["--student", "Bo Proef", "--format", "json"]).exits(0);
    assert_eq!(rows(&ran.json()), ["Ann Lee: echo=10", "Bo Proef: echo=10"]);
}

#[test]
fn a_short_line_is_told_which_value_it_lacks() {
    let desk = course();
    desk.exercise("echo", "input = '2 times -50..50'", &[])
        .write("in.txt", "7\n");
    let ran = desk.judge(&["add", "echo", "-i", "in.txt"]).exits(2);
    let mend = "too few values; the next one must be a whole number from -50 to 50";
    assert!(ran.stderr.contains(mend), "{ran:?}");
}
