//! What the terminal shows, in both languages. Tracebacks vary with Python's version, so none is here.

use crate::support::Desk;

fn snapshot(name: &str, runs: &[(&Desk, &[&str])]) {
    for lang in ["en", "nl"] {
        let report = |(desk, arguments): &(&Desk, &[&str])| {
            desk.judge(&[arguments, &["--lang", lang][..]].concat())
                .stdout
        };
        insta::assert_snapshot!(
            format!("{name}_{lang}"),
            runs.iter().map(report).collect::<Vec<_>>().join("\n")
        );
    }
}

#[test]
fn wrong_answers() {
    let row = "I ".repeat(500);
    let one_pin_down = format!("{}. {}", &row[..600], &row[602..]);
    let desk = Desk::new();
    desk.exercise(
        "a",
        "",
        &[
            ("Geldige zet", "GELDIGE ZET"),
            ("['.', 'I']", ". I"),
            (". l l", ". I I"),
            ("Kolom? JUIST", "JUIST"),
            ("3.0", "3"),
            ("", "7"),
            ("1\n2\n", "1\n2\n3\n"),
            (&one_pin_down, &row),
        ],
    );
    desk.exercise("a/exact", "[compare]\nmode = 'exact'", &[("a", "a  ")]);
    desk.write("a.py", "import sys\nsys.stdout.write(sys.stdin.read())");
    snapshot("wrong_answers", &[(&desk, &["run", "a.py", "--all"])]);
}

#[test]
fn folded_and_hidden_cases() {
    let desk = Desk::new();
    desk.exercise(
        "a",
        "",
        &[("1", "ODD"), ("2", "EVEN"), ("4", "EVEN"), ("6", "EVEN")],
    )
    .write("a.py", "print('ODD')");
    desk.exercise("a/secret", "hidden = true", &[("8", "EVEN"), ("9", "ODD")]);
    snapshot("folded", &[(&desk, &["run", "a.py"])]);
}

#[test]
fn a_check_and_a_list() {
    let desk = Desk::new();
    desk.exercise("a", "points = 1", &[("1", "1"), ("2", "2")])
        .write("solutions/a/accepted/a.py", "print(input())");
    desk.write("solutions/a/wrong_answer/one.py", "print(1)")
        .write("solutions/a/wrong_answer/fine.py", "print(input())");
    snapshot("check", &[(&desk, &["check"]), (&desk, &["list"])]);
}
