//! After an import, a program gets the verdict and the score that Kattis gives it.

use super::{import, imported, left_out, run};
use crate::support::Desk;

const NEW: &str = "problem_format_version: 2025-09\n";

/// A package in `src/NAME`. A case is its path from data/, its input and its answer.
fn package(desk: &Desk, name: &str, metadata: &str, cases: &[(&str, &str, &str)]) {
    desk.write(&format!("src/{name}/problem.yaml"), metadata);
    for (case, input, answer) in cases {
        desk.write(&format!("src/{name}/data/{case}.in"), input)
            .write(&format!("src/{name}/data/{case}.ans"), answer);
    }
}

#[test]
fn the_default_validators_flags_give_its_verdicts() {
    // The flags, the answer, outputs that are right, and outputs that are wrong.
    let table: [(&str, &str, &[&str], &[&str]); 6] = [
        (
            "",
            "Yes é 1.0\n",
            &["YES\n\né  1.0"],
            &["yes É 1.0", "yes é 1"],
        ),
        ("case_sensitive", "Yes\n", &[" Yes"], &["yes"]),
        (
            "space_change_sensitive",
            "a b\n",
            &["A b\n"],
            &["a  b\n", "a b \n", "a b", "a b\n\n"],
        ),
        (
            "float_tolerance 1e-3",
            "1000000 0\n",
            &["1000001 1e-4"],
            &["1002000 0", "1000000 nan"],
        ),
        (
            "float_absolute_tolerance 0.5",
            "100\n",
            &["100.5"],
            &["101"],
        ),
        (
            "float_relative_tolerance 0.1",
            "0 100\n",
            &["0.0 109"],
            &["0.01 100"],
        ),
    ];
    let desk = Desk::new();
    for (number, (flags, answer, ..)) in table.iter().enumerate() {
        let metadata = format!("validator_flags: {flags}");
        let cases = [("secret/1", "", *answer)];
        package(&desk, &format!("p{number}"), &metadata, &cases);
    }
    import(&desk, "src");
    for (number, (flags, _, right, wrong)) in table.iter().enumerate() {
        for (outputs, verdict) in [(right, "accepted"), (wrong, "wrong_answer")] {
            for output in *outputs {
                let program = format!("print({output:?}, end='')");
                let result = run(&desk, &format!("p{number}"), &program);
                assert_eq!(result["verdict"], verdict, "{flags} {output:?}");
            }
        }
    }
}

#[test]
fn a_legacy_package_keeps_its_groups_statement_and_filed_verdicts() {
    let desk = Desk::new();
    let cases = [
        ("sample/1", "1\n", "A1\n"),
        ("secret/strict/1", "2\n", "A2\n"),
        ("secret/z", "3\n", "A3\n"),
    ];
    package(
        &desk,
        "week/echo",
        "\u{feff}limits:\r\n  memory: 64\r\n",
        &cases,
    );
    for (path, text) in [
        (".timelimit", "0.5\n"),
        (
            "data/secret/strict/testdata.yaml",
            "output_validator_flags: case_sensitive",
        ),
        ("problem_statement/problem.tex", "\\problemname{Echo}\n"),
        ("problem_statement/problem.nl.tex", "\\problemname{Galm}\n"),
        ("submissions/accepted/a.py", "print('A' + input())"),
        (
            "submissions/accepted/old.py",
            "#!/usr/bin/env python2\nprint 'A'",
        ),
        ("submissions/accepted/a.hs", "main = return ()"),
        ("submissions/wrong_answer/small.py", "print('a' + input())"),
        (
            "submissions/wrong_answer/asks.py",
            "print('A' + input('? '))",
        ),
        (
            "submissions/run_time_error/greedy.py",
            "x = b'x' * (200 << 20)",
        ),
        (
            "submissions/time_limit_exceeded/late.py",
            "n = input()\nwhile n == '3': pass",
        ),
    ] {
        desk.write(&format!("src/week/echo/{path}"), text);
    }
    let record = &import(&desk, "src")[0];
    assert_eq!(record["exercise"], "week/echo");
    assert_eq!(record["solutions"], 5);
    let notes = left_out(record).join("\n");
    assert!(notes.contains("old.py: it is in Python 2"), "{notes}");
    assert!(notes.contains("no language for .hs"), "{notes}");
    assert!(!notes.contains("time limit"), "{notes}");
    let settings = imported(&desk, "week/echo/exercise.toml");
    assert!(settings.contains("0.5s"), "{settings}");
    assert!(settings.contains("Galm"), "{settings}");
    assert!(imported(&desk, "week/echo/statement.en.tex").contains("Echo"));
    desk.judge(&["check", "-C", "course"]).exits(0);

    let small = run(&desk, "echo", "print('a' + input())");
    let mut accepted = Vec::new();
    let mut hidden = Vec::new();
    for case in small["cases"].as_array().unwrap() {
        accepted.push(case["verdict"] == "accepted");
        hidden.push(case["hidden"] == true);
    }
    assert_eq!(accepted, [true, false, true]);
    assert_eq!(hidden, [false, true, true]);
    assert_eq!(small["score"], 0.0);
    // A wrong answer first does not excuse a crash later.
    desk.write(
        "course/solutions/week/echo/wrong_answer/crashes.py",
        "assert input() != '3'",
    );
    let checked = desk.judge(&["check", "-C", "course"]).exits(1);
    assert!(checked.stdout.contains("graver failure"));
}

#[test]
fn a_new_package_keeps_its_validator_constants_and_files() {
    let desk = Desk::new();
    let metadata = format!("{NEW}name: Near\nlimits: {{time_limit: 3}}\nconstants: {{step: 5}}");
    package(
        &desk,
        "near",
        &metadata,
        &[
            ("sample/1", "", "16\n"),
            ("secret/1", "", "26\n"),
            ("invalid_input/1", "", ""),
        ],
    );
    let validator = "import sys\noff = abs(int(input()) - int(open(sys.argv[2]).read()))\n\
                     sys.exit(42 if sys.argv[5] == 'y' and off <= int(sys.argv[4]) else 43)";
    for (path, text) in [
        ("output_validator/validate.py", validator),
        (
            "data/sample/test_group.yaml",
            "output_validator_args: [{{step}}, y]",
        ),
        (
            "data/secret/1.yaml",
            "output_validator_args: ['1', y]\nfull_feedback: true",
        ),
        ("data/sample/1.files/input.txt", "10"),
        ("data/secret/1.files/input.txt", "20"),
        ("include/python3/one.txt", "1"),
        (
            "include/python3/helper.py",
            "def read(name): return int(open(name).read())",
        ),
        ("statement/problem.en.md", "Add {{step}}."),
        (
            "submissions/accepted/a.py",
            "from helper import read\nprint(read('input.txt') + read('one.txt') + {{step}})",
        ),
    ] {
        desk.write(&format!("src/near/{path}"), text);
    }
    let record = &import(&desk, "src")[0];
    assert_eq!(record["cases"], 2, "{record}");
    assert!(left_out(record)[0].contains("include/python3"), "{record}");
    assert_eq!(imported(&desk, "near/statement.en.md"), "Add 5.");
    desk.judge(&["check", "-C", "course"]).exits(0);
    let result = run(&desk, "near", "print(int(open('input.txt').read()) + 3)");
    assert_eq!(result["cases"][0]["verdict"], "accepted");
    assert_eq!(result["cases"][1]["verdict"], "wrong_answer");
    assert_eq!(result["cases"][1]["output"], "23\n");
}

#[test]
fn scored_groups_earn_what_they_would_on_kattis() {
    let desk = Desk::new();
    let cases = [
        ("sample/1", "0", "0"),
        ("secret/a/1", "1", "1"),
        ("secret/a/2", "2", "2"),
        ("secret/b/1", "1", "1"),
        ("secret/b/2", "4", "4"),
    ];
    package(&desk, "new", &format!("{NEW}type: scoring"), &cases);
    package(
        &desk,
        "draft",
        "problem_format_version: 2023-07-draft\ntype: scoring",
        &cases,
    );
    package(&desk, "old", "type: scoring", &cases);
    desk.write("src/new/data/secret/a/test_group.yaml", "max_score: 30")
        .write(
            "src/draft/data/secret/a/testdata.yaml",
            "scoring: {score: 30, aggregation: min}",
        )
        .write(
            "src/draft/data/secret/b/testdata.yaml",
            "max_score: 70\nscoring: {aggregation: sum}",
        )
        .write(
            "src/new/data/secret/b/test_group.yaml",
            "max_score: 70\nscore_aggregation: sum",
        )
        .write(
            "src/old/data/testdata.yaml",
            "on_reject: continue\ngrader_flags: ignore_sample",
        )
        .write(
            "src/old/data/secret/testdata.yaml",
            "grader_flags: accept_if_any_accepted",
        )
        .write(
            "src/old/data/secret/a/testdata.yaml",
            "accept_score: 30\ngrader_flags: min",
        )
        .write("src/old/data/secret/b/testdata.yaml", "accept_score: 35");
    import(&desk, "src");
    desk.write("course/solutions/old/accepted/a.py", "print(input())");
    let checked = desk.judge(&["check", "-e", "old", "-C", "course"]).exits(0);
    assert!(!checked.stderr.contains("same input"));
    for exercise in ["new", "draft", "old"] {
        for (failing, score) in [("0", 100.0), ("2", 70.0), ("4", 65.0)] {
            let program = format!("print(input().replace('{failing}', 'no'))");
            let result = run(&desk, exercise, &program);
            assert_eq!(result["score"], score, "{exercise} {failing}");
        }
    }
}

#[test]
fn what_cannot_be_judged_alike_is_listed_and_the_rest_goes_on() {
    let desk = Desk::new();
    // problem.yaml, the path and text of one more file, and a part of the reason.
    let table = [
        ("validation: custom interactive", "", "", "interactive"),
        ("type: [pass-fail, multi-pass]", "", "", "multi-pass"),
        (
            "type: scoring\nvalidation: custom score",
            "",
            "",
            "gives scores",
        ),
        (
            "type: scoring",
            "data/testdata.yaml",
            "grading: custom",
            "grader program",
        ),
        (
            "validation: custom",
            "output_validators/v.hs",
            "",
            "no language for .hs",
        ),
        ("validation: custom", "", "", "has none"),
        ("validator_flags: float_tolerance", "", "", "needs a number"),
        ("name: [", "", "", "problem.yaml: "),
        (
            "limits: {memory: lots}",
            "",
            "",
            "`memory` must be a number",
        ),
        ("", "data/secret/2.in", "", "no 2.ans"),
    ];
    let cases = [("secret/1", "", "")];
    for (number, (metadata, path, text, _)) in table.iter().enumerate() {
        package(&desk, &format!("p{number}"), metadata, &cases);
        if !path.is_empty() {
            desk.write(&format!("src/p{number}/{path}"), text);
        }
    }
    package(&desk, "sound", "# Nothing to say.\n", &cases);
    let records = import(&desk, "src");
    assert_eq!(records.len(), table.len() + 1);
    for (record, (.., reason)) in records.iter().zip(table) {
        assert!(record["exercise"].is_null(), "{record}");
        assert!(record["left_out"].to_string().contains(reason), "{record}");
    }
    let sound = records.last().unwrap();
    assert_eq!(sound["exercise"], "sound");
    assert!(left_out(sound)[0].contains("it is 2 s"));
}

#[test]
fn a_case_gets_its_own_arguments_or_those_of_its_group() {
    let desk = Desk::new();
    let cases = [("secret/1", "", "a b|7\n"), ("secret/2", "", "group\n")];
    package(&desk, "words", NEW, &cases);
    desk.write("src/words/data/secret/test_group.yaml", "args: [group]")
        .write("src/words/data/secret/1.yaml", "args: ['a b', 7]");
    import(&desk, "src");
    let right = run(&desk, "words", "import sys\nprint('|'.join(sys.argv[1:]))");
    assert_eq!(right["verdict"], "accepted", "{right}");
}
