//! After an import, a program gets the verdict that Dodona's judges give it.

use serde_json::{Value, json};

use super::{ECHO, import, imported, left_out, run, run_with, snapshot, tested};
use crate::support::Desk;

const CAT: &str = "import sys\nsys.stdout.write(sys.stdin.read())\n";

/// The program's `signs`, which must be the same warm and cold.
pub(super) fn outcomes(desk: &Desk, exercise: &str, program: &str) -> String {
    let warm = signs(&run(desk, exercise, program));
    let cold = signs(&run_with(desk, exercise, program, &["--cold"]));
    assert_eq!(warm, cold);
    warm
}

/// `+` for each case that passes and `-` for a wrong answer.
fn signs(result: &Value) -> String {
    let mut signs = String::new();
    for case in result["cases"].as_array().unwrap() {
        signs += match case["verdict"].as_str().unwrap() {
            "accepted" => "+",
            "wrong_answer" => "-",
            other => other,
        };
    }
    signs
}

/// A test for the Python judge, in the exercise `old`.
pub(super) fn pair(desk: &Desk, name: &str, input: &str, output: &str) {
    desk.write("src/old/config.json", "{}");
    desk.write(&format!("src/old/evaluation/{name}.in"), input);
    desk.write(&format!("src/old/evaluation/{name}.out"), output);
}

#[test]
fn an_exercise_comes_with_its_material_and_without_its_token() {
    let desk = Desk::new();
    let shared = r#"{"contact": "teacher@example.org",
                     "evaluation": {"handler": "TESTed", "time_limit": 9}}"#;
    desk.write("src/dirconfig.json", shared)
        .write("src/.git/HEAD", "");
    desk.write(
        "src/week/dirconfig.json",
        r#"{"evaluation": {"time_limit": 7, "test_suite": "own.yml"}}"#,
    );
    let config = r#"{"description": {"names": {"nl": "Lees", "en": "Read"}},
                     "internals": {"token": "s3cret"},
                     "evaluation": {"memory_limit": 200000000}}"#;
    let suite = "- {tab: t, hidden: true, testcases: [{stdout: ab},
                    {expression: f(), return: !fixed_precision 1},
                    {stdout: cb, input_files: [{path: input.txt, content: c}]}]}";
    let program = "print(open('input.txt').read(1) + open('expected.txt').read())";
    for (file, text) in [
        ("config.json", &*format!("\u{feff}{config}")),
        ("evaluation/own.yml", suite),
        ("description/description.en.md", "![](media/a.png)"),
        ("description/description.nl.html", "<p>Lees</p>"),
        ("workdir/input.txt", "a"),
        ("workdir/expected.txt", "b"),
        ("workdir/config.json", "{}"),
        ("solution/anything.py", program),
        ("solution/solution.nl", program),
        ("solution/functions.py", "def f():\n    return [1]\n"),
        ("solution/solution.hs", "main = return ()"),
    ] {
        desk.write(&format!("src/week/read/{file}"), text);
    }
    desk.write("src/media/a.png", "picture");
    let entry = &import(&desk, "src")[0];
    assert_eq!(
        (&entry["cases"], &entry["solutions"]),
        (&json!(2), &json!(2)),
        "{entry}"
    );
    assert_eq!(left_out(entry).len(), 3);
    desk.judge(&["check", "-C", "course"]).exits(0);
    let settings = desk.read("course/cases/week/read/exercise.toml");
    for line in ["time = \"7s\"", "memory = \"200MB\"", "nl = \"Lees\""] {
        assert!(settings.contains(line), "{settings}");
    }
    // Dodona hides such a tab only while it passes.
    assert!(!settings.contains("hidden"), "{settings}");
    assert_eq!(
        imported(&desk, "week/read/statement.nl.html"),
        "<p>Lees</p>"
    );
    assert_eq!(imported(&desk, "week/read/media/a.png"), "picture");
    let files: Vec<_> = snapshot(&desk, "course").into_values().flatten().collect();
    let all = String::from_utf8(files.concat()).unwrap();
    assert!(!all.contains("s3cret") && !all.contains("example.org"));

    import(&desk, "src/week/read");
    assert_eq!(desk.read("course/cases/read/exercise.toml"), settings);
}

#[test]
fn tested_options_are_inherited_level_by_level() {
    let desk = Desk::new();
    let suite = r#"
config: {stdout: {caseInsensitive: true}}
tabs:
- tab: "1"
  testcases:
  - {stdin: A, stdout: a}
  - {stdin: "a ", stdout: a}
  - {stdin: A, stdout: {data: a, config: {caseInsensitive: false}}}
  - {stdin: "1.5", stdout: 1.50}
  - {stdin: a}
- tab: "2"
  config: {stdout: {ignoreWhitespace: true, tryFloatingPoint: true}}
  contexts:
  - testcases: [{stdin: "A \n\n", stdout: a}]
  - testcases: [{stdin: " a", stdout: a}]
  - testcases: [{stdin: "3.0", stdout: "3"}]
  - testcases: [{stdin: "3.141", stdout: "3.14"}]
  - config: {stdout: {applyRounding: true, roundTo: 2}}
    testcases: [{stdin: "3.141", stdout: "3.14"}]
"#;
    tested(&desk, "src/options", suite);
    tested(&desk, "src/echo", ECHO);
    import(&desk, "src");
    assert_eq!(outcomes(&desk, "options", CAT), "+--+-+-+-+");
    assert_eq!(outcomes(&desk, "echo", "print(input('Word? '))"), "++");
}

#[test]
fn tests_that_are_left_out_are_counted_by_reason() {
    let desk = Desk::new();
    let more = [
        "arguments: x",
        "expression: f(), stdin: a",
        "stdot: a",
        "stdout: {oracle: custom_check}",
        "exit_code: 0",
    ];
    let mut yaml = ECHO.to_owned();
    for testcase in more {
        yaml += &format!("  - {{{testcase}}}\n");
    }
    tested(&desk, "src/a", &yaml);
    let echo = json!({
        "input": {"stdin": {"type": "text", "data": 5}},
        "output": {"stdout": {"data": "5\n"}},
    });
    let call = json!({"input": {"type": "function"}});
    let seeded = json!({"before": {"python": {"data": "seed(1)"}}, "testcases": [echo]});
    let contexts = json!([{"testcases": [echo]}, {"testcases": [call]}, seeded]);
    let suite = json!({"tabs": [{"name": "t", "contexts": contexts}]});
    desk.write("src/b/config.json", "{}")
        .write("src/b/evaluation/plan.tson", suite.to_string());
    let report = import(&desk, "src");
    let (from_yaml, from_json) = (&report[0], &report[1]);
    assert_eq!(from_yaml["cases"], 3, "{from_yaml}");
    assert_eq!(left_out(from_yaml).len(), 4, "{from_yaml}");
    assert_eq!(from_json["cases"], 1, "{from_json}");
    assert_eq!(left_out(from_json).len(), 2, "{from_json}");
    assert_eq!(outcomes(&desk, "b", CAT), "+");
}

#[test]
fn the_python_judge_counts_prompts_as_lines_and_splits_blocks() {
    let desk = Desk::new();
    pair(&desk, "0", "a\r\n", "Word? \r\na\r\n");
    let blocks = "---\npython input without prompt: true\nblock count: multi\n\
                  input block size: 1\noutput block size: ";
    pair(
        &desk,
        "1",
        "a\nb\nc\n",
        &format!("a\n\nb\n\nx\n{blocks}ends with\n"),
    );
    pair(&desk, "2", "a\nb\n", &format!("a\n{blocks}1\n"));
    let record = &import(&desk, "src")[0];
    assert!(left_out(record)[0].contains("2 blocks of input and 1 of output"));
    assert_eq!(outcomes(&desk, "old", "print(input('Word? '))"), "+++-");
    assert_eq!(outcomes(&desk, "old", "print(input())"), "-++-");
}

#[test]
fn blank_lines_that_close_blocks_are_not_expected() {
    let desk = Desk::new();
    let options = "---\ncomparison: exact match\nblock count: multi\n\
                   input block size: 1\noutput block size:";
    pair(
        &desk,
        "0",
        "a\nb\n",
        &format!("a\n\nb\n\n{options} ends with\n"),
    );
    pair(&desk, "1", "a\nb\n", &format!("a\nb\n\n{options} 1\n"));
    import(&desk, "src");
    assert_eq!(outcomes(&desk, "old", CAT), "++++");
}

#[test]
fn huge_suites_are_refused() {
    let desk = Desk::new();
    tested(&desk, "src/echo", ECHO);
    tested(&desk, "src/large", &" ".repeat(20_000_001));
    tested(&desk, "src/numbers", &format!("[{}]", "1,".repeat(30_000)));
    let report = import(&desk, "src");
    assert!(left_out(&report[1])[0].contains("larger than 20 MB"));
    assert!(left_out(&report[2])[0].contains("no list of tabs"));
}

#[test]
fn the_python_judge_compares_as_its_options_say() {
    let desk = Desk::new();
    let dutch = concat!(
        r#"<LANGUAGE code="nl"><fixed from="sum" to="som" />"#,
        r#"<regex from="(\d) left" to="nog \1" /></LANGUAGE>"#,
    );
    let custom = "<DEFINITION>\ndef customEvaluate(wanted, got):\n    \
                  return int(got[0]) > int(wanted[0])\n</DEFINITION>";
    let table = [
        ("a   b", "a b", "tab name: x", '+'),
        ("ab", "a b", "tab name: x", '-'),
        ("ab", "a b", "comparison: ignore whitespace", '+'),
        ("a  b", "a b", "comparison: exact match", '-'),
        ("x 100.009", "x 100.0", "ignore fp rounding: -2", '+'),
        ("x 100.02", "x 100.0", "ignore fp rounding: -2", '-'),
        (
            "B\na",
            "a\nb",
            "case sensitive: false\nline order sensitive: false",
            '+',
        ),
        ("som: nog 3", "sum: 3 left", dutch, '+'),
        ("sum: 3 left", "sum: 3 left", dutch, '+'),
        ("som: nog 4", "sum: 3 left", dutch, '-'),
        ("5", "4", custom, '+'),
        ("3", "4", custom, '-'),
        ("five", "4", custom, '-'),
    ];
    let mut wanted = String::new();
    for (number, (printed, expected, options, sign)) in table.into_iter().enumerate() {
        let answers = format!("{expected}\n-----\n{options}\n");
        pair(&desk, &number.to_string(), printed, &answers);
        wanted.push(sign);
    }
    import(&desk, "src");
    assert_eq!(outcomes(&desk, "old", CAT), wanted);
    let shown = desk
        .judge(&["run", "program.py", "-C", "course", "-e", "old", "--all"])
        .exits(1)
        .stdout;
    assert!(shown.contains("som: nog 3"), "{shown}");
}

#[test]
fn a_random_seed_is_set_for_each_case() {
    let desk = Desk::new();
    let context = |seed: u8, drawn: &str| {
        let before = json!({"python": {"data": format!("import random; random.seed({seed})")}});
        json!({"before": before, "testcases": [{"output": {"stdout": {"data": drawn}}}]})
    };
    let contexts = [
        context(1, "0.134364"),
        context(1, "0.134364"),
        context(2, "0.956034"),
        context(3, "0.134364"),
    ];
    let suite = json!({"tabs": [{"name": "t", "contexts": contexts}]});
    desk.write("src/dice/config.json", "{}")
        .write("src/dice/evaluation/suite.json", suite.to_string());
    import(&desk, "src");
    assert_eq!(
        outcomes(
            &desk,
            "dice",
            "import random\nprint(round(random.random(), 6))"
        ),
        "+++-"
    );
}
