//! Importing Kattis packages and plain pairs of files.

use std::fs;

use serde_json::Value;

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

fn import(desk: &Desk) -> Vec<Value> {
    desk.judge(&["import", "src", "-C", "course", "--format", "json"])
        .exits(0)
        .json()["exercises"]
        .as_array()
        .unwrap()
        .clone()
}

fn run(desk: &Desk, exercise: &str, code: &str) -> Value {
    desk.write("try.py", code);
    desk.judge(&[
        "run", "try.py", "-e", exercise, "-C", "course", "--format", "json",
    ])
    .json()["results"][0]
        .clone()
}

fn imported(desk: &Desk, path: &str) -> String {
    fs::read_to_string(desk.path(&format!("course/cases/{path}"))).unwrap()
}

#[test]
fn the_default_validators_flags_give_its_verdicts() {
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
    for (at, (flags, answer, ..)) in table.iter().enumerate() {
        package(
            &desk,
            &format!("p{at}"),
            &format!("validator_flags: {flags}"),
            &[("secret/1", "", answer)],
        );
    }
    import(&desk);
    for (at, (flags, _, right, wrong)) in table.iter().enumerate() {
        for (outputs, verdict) in [(right, "accepted"), (wrong, "wrong_answer")] {
            for output in *outputs {
                let result = run(
                    &desk,
                    &format!("p{at}"),
                    &format!("print({output:?}, end='')"),
                );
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
    let record = &import(&desk)[0];
    assert_eq!(
        (&record["exercise"], &record["solutions"]),
        (&"week/echo".into(), &5.into())
    );
    let left_out = record["left_out"].to_string();
    assert!(
        left_out.contains("old.py: it is in Python 2") && left_out.contains("no language for .hs"),
        "{left_out}"
    );
    let settings = imported(&desk, "week/echo/exercise.toml");
    assert!(
        settings.contains("0.5s") && settings.contains("Galm") && !left_out.contains("time limit"),
        "{settings}"
    );
    assert!(imported(&desk, "week/echo/statement.en.tex").contains("Echo"));
    desk.judge(&["check", "-C", "course"]).exits(0);

    let small = run(&desk, "echo", "print('a' + input())");
    let cases = small["cases"].as_array().unwrap().iter();
    let seen: Vec<_> = cases
        .map(|case| (case["verdict"] == "accepted", case["hidden"] == true))
        .collect();
    assert_eq!(
        (seen, &small["score"]),
        (
            vec![(true, false), (false, true), (true, true)],
            &0.0.into()
        )
    );
    // A wrong answer first does not excuse a crash later.
    desk.write(
        "course/solutions/week/echo/wrong_answer/crashes.py",
        "assert input() != '3'",
    );
    assert!(
        desk.judge(&["check", "-C", "course"])
            .exits(1)
            .stdout
            .contains("graver failure")
    );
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
    let record = &import(&desk)[0];
    assert_eq!(record["cases"], 2, "{record}");
    assert!(
        record["left_out"][0]
            .as_str()
            .unwrap()
            .contains("include/python3"),
        "{record}"
    );
    assert_eq!(imported(&desk, "near/statement.en.md"), "Add 5.");
    desk.judge(&["check", "-C", "course"]).exits(0);
    let result = run(&desk, "near", "print(int(open('input.txt').read()) + 3)");
    assert_eq!(result["cases"][0]["verdict"], "accepted");
    assert_eq!(
        (
            &result["cases"][1]["verdict"],
            &result["cases"][1]["output"]
        ),
        (&"wrong_answer".into(), &"23\n".into())
    );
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
    import(&desk);
    desk.write("course/solutions/old/accepted/a.py", "print(input())");
    assert!(
        !desk
            .judge(&["check", "-e", "old", "-C", "course"])
            .exits(0)
            .stderr
            .contains("same input")
    );
    for exercise in ["new", "draft", "old"] {
        for (failing, score) in [("0", 100.0), ("2", 70.0), ("4", 65.0)] {
            let result = run(
                &desk,
                exercise,
                &format!("print(input().replace('{failing}', 'no'))"),
            );
            assert_eq!(result["score"], score, "{exercise} {failing}");
        }
    }
}

#[test]
fn what_cannot_be_judged_alike_is_listed_and_the_rest_goes_on() {
    let desk = Desk::new();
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
        (
            NEW,
            "data/secret/1.yaml",
            "args: [x]",
            "command-line arguments",
        ),
        ("", "data/secret/2.in", "", "no 2.ans"),
    ];
    for (at, (metadata, path, text, _)) in table.iter().enumerate() {
        package(&desk, &format!("p{at}"), metadata, &[("secret/1", "", "")]);
        if !path.is_empty() {
            desk.write(&format!("src/p{at}/{path}"), text);
        }
    }
    package(
        &desk,
        "sound",
        "# Nothing to say.\n",
        &[("secret/1", "", "")],
    );
    let records = import(&desk);
    for (record, (.., reason)) in records.iter().zip(table) {
        assert!(
            record["exercise"].is_null() && record["left_out"].to_string().contains(reason),
            "{record}"
        );
    }
    assert_eq!(
        (records.len(), &records[table.len()]["exercise"]),
        (table.len() + 1, &"sound".into())
    );
    assert!(
        records[table.len()]["left_out"][0]
            .as_str()
            .unwrap()
            .contains("it is 2 s")
    );
}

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
    let records = import(&desk);
    let found: Vec<_> = records
        .iter()
        .map(|it| {
            (
                it["exercise"].as_str().unwrap(),
                it["cases"].as_u64().unwrap(),
            )
        })
        .collect();
    assert_eq!(found, [("split", 1), ("week-1/echo", 2)]);
    let left_out = records[1]["left_out"].to_string();
    assert!(
        left_out.contains("3.in: it has no .out") && left_out.contains("generate.py"),
        "{left_out}"
    );
    assert_eq!(imported(&desk, "week-1/echo/statement.md"), "Say it again.");
    desk.judge(&["check", "-C", "course"]).exits(0);
    let shouts = run(&desk, "echo", "print(input().upper())");
    assert_eq!(
        (&shouts["score"], &shouts["cases"][1]["hidden"]),
        (&0.0.into(), &true.into())
    );
}
