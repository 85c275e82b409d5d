//! Exercises with more than one right answer: checkers, and lines in any order.

use std::fs;

use serde_json::Value;

use crate::support::{Desk, installed};

/// Accepts two numbers that add up to the input.
const CHECKER: &str = concat!(
    r#"
import sys
total, words = int(open(sys.argv[1]).read()), sys.stdin.read().split()
if sum(map(int, words)) == total and len(words) == 2:
    sys.exit(42)
open(sys.argv[3] + "teammessage.txt", "w")."#,
    r#"write(f"<b>not {total}</b>\x1b[2J\n" + " ".join(sys.argv[4:]))
open(sys.argv[3] + "judgemessage.txt", "w").write("TEACHERS ONLY " + open(sys.argv[2]).read())
sys.exit(43)
"#
);

fn split(checker: &str) -> Desk {
    let desk = Desk::new();
    let settings = "checker = 'check.py'\nchecker_arguments = ['try', 'again']";
    desk.exercise("split", settings, &[("7\n", "3 4\n"), ("91\n", "45 46\n")])
        .write("cases/split/2/exercise.toml", "hidden = true")
        .write("cases/split/check.py", checker)
        .write("class/Right/split.py", "print(0, input())")
        .write("class/Wrong/split.py", "print(3, 5)");
    desk
}

fn result(desk: &Desk, student: &str, status: i32) -> Value {
    let program = format!("class/{student}/split.py");
    desk.judge(&["run", &program, "--format", "json"])
        .exits(status)
        .json()["results"][0]
        .clone()
}

#[test]
fn another_right_answer_is_accepted() {
    let desk = split(CHECKER);
    assert_eq!(result(&desk, "Right", 0)["score"], 10.0);
    desk.write("solutions/split/accepted/a.py", "print(input(), 0)");
    desk.judge(&["check"]).exits(0);
    assert_eq!(
        desk.judge(&["bless", "--yes", "--format", "json"])
            .exits(0)
            .json()["unchanged"],
        2
    );
    desk.write("solutions/split/accepted/a.py", "print(input(), 1)");
    assert!(
        desk.judge(&["bless", "--yes"])
            .exits(2)
            .stderr
            .contains("the checker rejects the reference")
    );
    assert_eq!(desk.read("cases/split/1/expected.txt"), "3 4\n");
}

#[test]
fn each_message_reaches_only_its_reader() {
    let desk = split(CHECKER);
    let text = desk.judge(&["run", "class/Wrong/split.py"]).exits(1).stdout;
    assert!(
        text.contains("Checker: <b>not 7</b>") && text.contains("Checker: try again"),
        "{text}"
    );
    assert!(
        text.contains("3 5") && !text.contains(['\x1b', '^']) && !text.contains("3 4"),
        "{text}"
    );
    let json = result(&desk, "Wrong", 1);
    assert_eq!(
        json["cases"][0]["checker_message"],
        "<b>not 7</b>\x1b[2J\ntry again"
    );
    assert_eq!(json["cases"][0]["hints"], serde_json::json!([]));

    desk.judge(&["grade", "class", "--out", "out"]).exits(0);
    let pages = fs::read_dir(desk.path("out/feedback")).unwrap();
    let pages: String = pages
        .map(|page| fs::read_to_string(page.unwrap().path()).unwrap())
        .collect();
    assert!(pages.contains("not 7") && !pages.contains("<b>not") && !pages.contains('\x1b'));
    let for_ci = ["junit", "github", "gradescope"].map(|format| {
        let report = desk
            .judge(&["run", "class/Wrong/split.py", "--format", format])
            .stdout;
        assert!(report.contains("not 7"), "{report}");
        report
    });
    for seen in [text, json.to_string(), pages].into_iter().chain(for_ci) {
        assert!(
            !seen.contains("TEACHERS") && !seen.contains("not 91"),
            "{seen}"
        );
    }
    assert!(
        desk.read("out/results.json")
            .contains("TEACHERS ONLY 45 46")
    );
    desk.write("solutions/split/accepted/a.py", "print(3, 5)");
    assert!(
        desk.judge(&["check"])
            .exits(1)
            .stdout
            .contains("for teachers: TEACHERS ONLY 3 4")
    );
}

#[test]
fn a_checker_without_a_verdict_is_a_judge_error() {
    for (checker, said) in [
        ("1 / 0", "ZeroDivisionError"),
        ("", "ended with status 0"),
        ("def (", "SyntaxError"),
        ("import time\ntime.sleep(60)", "did not finish"),
    ] {
        let desk = split(checker);
        if said == "did not finish" {
            desk.write(
                "cases/split/exercise.toml",
                "checker = 'check.py'\n[limits]\nchecker_time = '0.2s'",
            );
        }
        let result = result(&desk, "Right", 2);
        assert_eq!(
            (&result["verdict"], &result["score"]),
            (&"judge_error".into(), &Value::Null)
        );
        assert!(
            result["message"].as_str().unwrap().contains(said),
            "{result}"
        );
    }
}

#[test]
fn a_compiled_checker_is_a_folder_and_can_be_turned_off_further_down() {
    if !installed("cc") {
        return;
    }
    let desk = split("");
    desk.write("cases/split/exercise.toml", "checker = 'checker'")
        .write("cases/split/2/exercise.toml", "checker = ''")
        .write("cases/split/checker/codes.h", "#define YES 42\n")
        .write(
            "cases/split/checker/check.c",
            "#include \"codes.h\"\nint main(void) { return YES; }\n",
        );
    assert_eq!(result(&desk, "Wrong", 1)["score"], 5.0);
    desk.write("cases/split/checker/codes.h", "");
    let broken = result(&desk, "Wrong", 2);
    assert!(
        broken["score"].is_null()
            && broken["message"]
                .as_str()
                .unwrap()
                .contains("does not compile")
    );
}

#[cfg(unix)]
#[test]
fn a_message_is_bounded_and_no_link_is_followed() {
    let desk = split(
        "import sys\nopen(sys.argv[3] + 'teammessage.txt', 'w').write('é' * 10**6)\nsys.exit(43)",
    );
    assert!(
        result(&desk, "Wrong", 1)["cases"][0]["checker_message"]
            .as_str()
            .unwrap()
            .len()
            < 2100
    );
    desk.write("private/teammessage.txt", "PRIVATE");
    let private = desk.path("private").display().to_string();
    for link in [
        format!("os.symlink('{private}/teammessage.txt', f + '/teammessage.txt')"),
        format!("os.rename(f, 'moved'); os.symlink('{private}', f)"),
    ] {
        let code = format!(
            "import os, sys\n\
             f = sys.argv[3][:-1]\n\
             os.remove(f + '/teammessage.txt')\n\
             {link}\n\
             exit(43)"
        );
        desk.write("cases/split/check.py", code);
        let ran = desk
            .judge(&["run", "class/Wrong/split.py", "--no-sandbox"])
            .exits(1);
        assert!(
            ran.stdout.contains("checker rejects") && !ran.stdout.contains("PRIVATE"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_changed_checker_is_a_reason_to_grade_again() {
    let desk = split("import sys\nsys.exit(int(sys.argv[-1] == 'again') + 42)");
    let score = || {
        desk.judge(&["grade", "class", "--out", "out", "--format", "json"])
            .exits(0)
            .json()["results"][0]["score"]
            .clone()
    };
    assert_eq!(score(), 0.0);
    desk.write("cases/split/exercise.toml", "checker = 'check.py'");
    assert_eq!(score(), 10.0);
    desk.write("cases/split/check.py", "exit(43)");
    assert_eq!(score(), 0.0);
}

#[test]
fn lines_in_any_order() {
    let desk = Desk::new();
    let settings = "[compare]\nany_order = true\nfloat_tolerance = 0.01";
    desk.exercise(
        "fruit",
        settings,
        &[("", "apple 1.5\npear 2.0\nplum 3.0\n")],
    );
    let run = |lines: &str, status| {
        desk.write("fruit.py", format!("print({lines:?})"))
            .judge(&["run", "fruit.py"])
            .exits(status)
            .stdout
    };
    run("plum 3\napple 1.501\npear 2.0", 0);
    let missing = run("plum 3\napple 1.5", 1);
    assert!(
        missing.contains("pear 2.0") && !missing.contains("plum") && !missing.contains("stops"),
        "{missing}"
    );
    assert!(run("Plum 3\npear 2\nApple 1.5", 1).contains("Capital letters differ"));
    assert!(run("plum 3\nplum 3\npear 2\napple 1.5", 1).contains("any order"));
}

#[test]
fn a_checker_above_its_group_may_hold_a_file_called_input() {
    let desk = split("");
    desk.write("cases/split/exercise.toml", "")
        .write("cases/split/2/exercise.toml", "checker = '../tools'")
        .write("cases/split/tools/check.py", CHECKER)
        .write("cases/split/tools/input.txt", "7\n");
    assert_eq!(result(&desk, "Right", 1)["score"], 5.0);
}

#[test]
fn a_checker_is_asked_about_each_accepted_answer() {
    let desk =
        split("import sys\nsys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)");
    desk.write(
        "cases/split/1/exercise.toml",
        "also_accept = ['1 6', '0 7']",
    );
    assert_eq!(result(&desk, "Right", 1)["score"], 5.0);
    assert_eq!(result(&desk, "Wrong", 1)["score"], 0.0);
}

#[test]
fn the_manuals_checker_works() {
    let manual = include_str!("../../docs/checkers.md");
    let desk = split(
        manual
            .split("```python")
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap(),
    );
    assert_eq!(result(&desk, "Right", 0)["score"], 10.0);
    assert_eq!(
        result(&desk, "Wrong", 1)["cases"][0]["checker_message"],
        "3 + 5 is not 7."
    );
    desk.write(
        "class/Wrong/split.py",
        "import sys\nsys.stdout.buffer.write(b'\\xff')",
    );
    assert_eq!(
        result(&desk, "Wrong", 1)["cases"][0]["checker_message"],
        "Print two whole numbers."
    );
}
