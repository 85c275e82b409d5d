//! TESTed's expressions, statements, arguments, files and custom checks give its verdicts.

use serde_json::json;

use super::{dodona::outcomes, import, imported, left_out, run, tested};
use crate::support::Desk;

const SAME: &str = "def same(value):\n    return value\n";

/// Imports these testcases, which share nothing, as the exercise `one`. Nothing may be left out.
fn import_whole(desk: &Desk, testcases: &[&str]) {
    let suite = format!("- tab: t\n  testcases:\n  - {}\n", testcases.join("\n  - "));
    tested(desk, "src/one", &suite);
    assert_eq!(left_out(&import(desk, "src")[0]), [""; 0]);
}

#[test]
fn returned_values_are_compared_by_testeds_types() {
    let table = [
        ("3", "3", '+'),
        ("3", "'3'", '-'),
        ("3.0", "3", '-'),
        ("{'a': 3}", "{a: 3.0}", '-'),
        ("0.30000000000000004", "0.3", '+'),
        ("0.3001", "0.3", '-'),
        ("(1, [2])", "[1, [2]]", '+'),
        ("(1, 2)", "!list [1, 2]", '-'),
        ("[1, 2]", "!tuple [1, 2]", '-'),
        ("[]", "!list ", '+'),
        ("{2, 1}", "!set [1, 2]", '+'),
        ("{1: True}", "{1: yes}", '+'),
        ("set([int8(1)])", "!expression 'set([1])'", '+'),
        ("Null", "null", '+'),
        ("1", "null", '-'),
        ("'a\\\\nb'", "\"a\\nb\"", '+'),
    ];
    let desk = Desk::new();
    let testcases = table.map(|(argument, value, _)| {
        format!("{{expression: \"same({argument})\", return: {value}}}")
    });
    import_whole(&desk, &testcases.each_ref().map(String::as_str));
    let signs: String = table.iter().map(|(.., sign)| sign).collect();
    assert_eq!(outcomes(&desk, "one", SAME), signs);
}

#[test]
fn the_testcases_of_a_context_share_their_state() {
    let suite = r#"
- tab: t
  contexts:
  - testcases:
    - {stdin: "2", stdout: Start 2}
    - {expression: submission.start, return: 2}
    - statement: "jar: sequence = make_jar()"
    - statement: "add(jar, 5)"
    - {expression: "show(jar)", stdout: "[5]"}
    - {expression: "add(jar, -1)", exception: too small}
  - testcases:
    - expression: {python: "add([], 0 - 1)"}
      exception: {message: too small, types: {python: ValueError}}
"#;
    let program = "def make_jar():\n    return []\n\
                   def add(jar, n):\n    if n < 0:\n        raise ValueError('too small')\n    \
                   jar.append(n)\n    return jar\n\
                   def show(jar):\n    print(jar)\n\
                   start = int(input('Start? '))\nprint('Start', start)\n";
    let desk = Desk::new();
    tested(&desk, "src/jar", suite);
    import(&desk, "src");
    assert_eq!(outcomes(&desk, "jar", program), "++");
    for (right, wrong, signs) in [
        ("ValueError", "KeyError", "--"),
        ("ValueError", "TypeError", "+-"),
        ("print(jar)", "return jar", "-+"),
        ("'Start',", "'Begin',", "-+"),
    ] {
        let changed = program.replace(right, wrong);
        assert_eq!(outcomes(&desk, "jar", &changed), signs, "{wrong}");
    }
}

#[test]
fn arguments_errors_exit_codes_and_written_files_are_checked() {
    let desk = Desk::new();
    desk.write("src/one/evaluation/right.txt", "b\n");
    import_whole(
        &desk,
        &[
            "{arguments: [a, 1], output_files: [{path: out.txt, content: a}]}",
            "{arguments: [b], file: {content: right.txt, location: out.txt}}",
            "{stderr: no words, exit_code: 2}",
        ],
    );
    let program = "import sys\nif not sys.argv[1:]:\n    print('no words', file=sys.stderr)\n    \
                   sys.exit(2)\nprint(sys.argv[1], file=open('out.txt', 'w'))\n";
    assert_eq!(outcomes(&desk, "one", program), "+++");
    let other_texts = program.replace("out.txt", "other.txt").replace("no w", "W");
    assert_eq!(outcomes(&desk, "one", &other_texts), "---");
    let other_status = program.replace("exit(2)", "exit(0)");
    assert_eq!(outcomes(&desk, "one", &other_status), "++-");
}

#[test]
fn the_json_form_has_calls_too() {
    let five = json!({"type": "integer", "data": 5});
    let list = json!({"type": "sequence", "data": [five]});
    let by_name = json!({"name": "value", "value": "items"});
    let testcases = json!([
        {"input": {"variable": "items", "type": "sequence", "expression": list}},
        {
            "input": {"type": "function", "name": "same", "arguments": [by_name]},
            "output": {"result": {"value": list}},
        },
    ]);
    let suite = json!({"tabs": [{"name": "t", "contexts": [{"testcases": testcases}]}]});
    let desk = Desk::new();
    desk.write("src/one/config.json", "{}")
        .write("src/one/evaluation/plan.json", suite.to_string());
    import(&desk, "src");
    assert_eq!(
        imported(&desk, "one/t/1/input.txt"),
        "items = [5]\nsame(value=items)\n"
    );
    assert_eq!(outcomes(&desk, "one", SAME), "+");
}

#[test]
fn custom_checks_decide_unless_they_need_dodona() {
    let check = "from evaluation_utils import EvaluationResult, Message\n\
                 def evaluate(context, margin):\n    \
                 gap = abs(float(context.actual) - float(context.expected))\n    \
                 return EvaluationResult(gap <= margin, messages=[Message('Too far.')])\n";
    let oracle = "oracle: custom_check, file: near.py, arguments: [1]";
    let desk = Desk::new();
    desk.write("src/one/evaluation/near.py", check);
    import_whole(
        &desk,
        &[
            &format!("{{stdout: {{data: 5, {oracle}}}}}"),
            &format!("{{expression: same(6), return: !oracle {{value: 5, {oracle}}}}}"),
            &format!("{{expression: same(7), return: !oracle {{value: 5, {oracle}}}}}"),
        ],
    );
    assert_eq!(outcomes(&desk, "one", &format!("{SAME}print(6)")), "++-");
    assert_eq!(outcomes(&desk, "one", &format!("{SAME}print('x')")), "-+-");
    assert!(run(&desk, "one", SAME).to_string().contains("Too far."));

    let reads_source = format!("{check}open('../submission/source')\n");
    desk.write("src/one/evaluation/near.py", reads_source);
    tested(&desk, "src/other", super::ECHO);
    assert!(left_out(&import(&desk, "src")[0])[0].contains("3 tests: the custom check"));
}

#[test]
fn calls_in_other_languages_are_left_out() {
    let desk = Desk::new();
    let suite = format!("{}  - {{expression: f(), return: 1}}\n", super::ECHO);
    tested(&desk, "src/one", &suite);
    desk.write("src/one/config.json", r#"{"programming_language": "java"}"#);
    assert!(left_out(&import(&desk, "src")[0])[0].contains("only imported for Python"));
}

#[test]
fn runs_that_gain_calls_still_fit_the_files_that_the_teacher_edited() {
    let suite = |call: &str| {
        let context = |word| format!("  - testcases: [{{stdin: {word}, stdout: {word}}}{call}]\n");
        format!("- tab: t\n  contexts:\n{}{}", context("a"), context("b"))
    };
    let desk = Desk::new();
    tested(&desk, "src/one", &suite(""));
    import(&desk, "src");
    let settings = imported(&desk, "one/exercise.toml").replace("42s", "2s");
    desk.write("course/cases/one/exercise.toml", settings)
        .write("course/cases/one/t/1/input.txt", "z\n")
        .write("course/cases/one/t/1/expected.txt", "z\n");
    // A case is numbered after its first testcase, so the second becomes the third.
    tested(
        &desk,
        "src/one",
        &suite(", {expression: same(1), return: 1}"),
    );
    assert_eq!(import(&desk, "src")[0]["status"], "updated");
    assert_eq!(
        outcomes(&desk, "one", &format!("{SAME}print(input())")),
        "++"
    );
    assert_eq!(outcomes(&desk, "one", "same = str\nprint(input())"), "+-");
}
