//! Importing plain pairs of files.

use super::{import, imported, left_out, run};
use crate::support::Desk;

#[test]
fn pairs_of_files_become_exercises() {
    let desk = Desk::new();
    for (path, text) in [
        ("week-1/echo/tests/1.in", "a\r\n"),
        ("week-1/echo/tests/1.out", "a\r\n"),
        ("week-1/echo/tests/secret/2.IN", "b"),
        ("week-1/echo/tests/secret/2.ANS", "b"),
        ("week-1/echo/tests/3.in", "c"),
        ("week-1/echo/solution.py", "print(input())"),
        ("week-1/echo/generate.py", "print(1)"),
        ("week-1/echo/README.md", "Say it again."),
        ("split/input/1.in", "x"),
        ("split/output/1.out", "x"),
        ("tools/Makefile.in", ""),
    ] {
        desk.write(&format!("src/{path}"), text);
    }
    let records = import(&desk, "src");
    let [split, echo] = records.as_slice() else {
        panic!("expected two exercises: {records:?}");
    };
    assert_eq!(split["exercise"], "split");
    assert_eq!(split["cases"], 1);
    assert_eq!(echo["exercise"], "week-1/echo");
    assert_eq!(echo["cases"], 2);
    let notes = left_out(echo).join("\n");
    assert!(notes.contains("3.in: it has no .out"), "{notes}");
    assert!(notes.contains("generate.py"), "{notes}");
    assert_eq!(imported(&desk, "week-1/echo/statement.md"), "Say it again.");
    desk.judge(&["check", "-C", "course"]).exits(0);
    let shouts = run(&desk, "echo", "print(input().upper())");
    assert_eq!(shouts["score"], 0.0);
    assert_eq!(shouts["cases"][1]["hidden"], true);
}
