//! Outputs that judges are known to get wrong.

use crate::support::Desk;

const EXACT: &str = "[compare]\nmode = 'exact'";
const TOLERANT: &str = "[compare]\nfloat_tolerance = 1e-3";

fn desk(settings: &str, input: &str, expected: &str, program: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise("a", settings, &[(input, expected)])
        .write("a.py", program);
    desk
}

#[test]
fn each_program_gets_its_verdict_and_only_true_hints() {
    let (asks, prints_question) = (
        "print(int(input('Column: ')))",
        "print('Column (1-8): ')\nprint(input())",
    );
    for (settings, input, expected, program, outcome) in [
        ("", "3", "3", asks, "accepted"),
        ("prompts = 'keep'", "3", "Column: 3", asks, "accepted"),
        (
            "prompts = 'keep'",
            "3",
            "3",
            asks,
            "wrong_answer prompt_in_output",
        ),
        (
            "",
            "3",
            "3",
            prints_question,
            "wrong_answer prompt_in_output",
        ),
        (
            "",
            "",
            "GELDIGE ZET",
            "print('ONGELDIGE ZET')",
            "wrong_answer",
        ),
        (
            "",
            "",
            "Sum: 3",
            "print('sum: ', 3)",
            "wrong_answer letter_case spacing",
        ),
        ("", "", "[0.311]", "print([0.311])", "accepted"),
        (
            "",
            "",
            ". . I",
            "print(['.', '.', 'I'])",
            "wrong_answer printed_list",
        ),
        ("", "", "3.5", "print('3,5')", "wrong_answer decimal_comma"),
        (EXACT, "", "a  ", "print('a')", "wrong_answer spacing"),
        (EXACT, "", "1.5", "print(1.5, '')", "wrong_answer spacing"),
        (TOLERANT, "", "1.5", "print(1.5001)", "accepted"),
        (TOLERANT, "", "1.5", "print('nan')", "wrong_answer"),
        (TOLERANT, "", "1000000", "print(1000001)", "wrong_answer"),
        ("", "é", "1", "print(len(input()))", "accepted"),
        (
            "",
            "",
            "1",
            "import os\nos.write(1, b'\\xff')",
            "wrong_answer invalid_text",
        ),
        (
            "",
            "1",
            "1",
            "input()\ninput()",
            "runtime_error read_past_input",
        ),
        (
            "",
            "1",
            "1",
            "print(input())\nprint(input('Press Enter'))",
            "runtime_error read_past_input crash_after_answer",
        ),
        (
            "",
            "",
            "1",
            "print(1)\nexit(1)",
            "runtime_error status_after_answer",
        ),
        ("", "", "1", "print(2)\nexit(1)", "runtime_error"),
        (
            "",
            "1 2",
            "3",
            "int(input())",
            "runtime_error int_on_several_numbers",
        ),
    ] {
        let report = desk(settings, input, expected, program)
            .judge(&["run", "a.py", "--format", "json"])
            .json();
        let case = &report["results"][0]["cases"][0];
        let kinds = case["hints"]
            .as_array()
            .unwrap()
            .iter()
            .map(|hint| &hint["kind"]);
        let found: Vec<_> = [&case["verdict"]]
            .into_iter()
            .chain(kinds)
            .map(|word| word.as_str().unwrap())
            .collect();
        assert_eq!(found.join(" "), outcome, "{program}");
    }
}

#[test]
fn a_traceback_shows_the_students_line_and_nothing_of_the_judge() {
    let desk = desk("", "1", "1", "input('First? ')\nthrow = input('Next? ')\n");
    for arguments in [&["run", "a.py"][..], &["run", "a.py", "--cold"]] {
        let report = desk.judge(arguments).exits(1).stdout;
        assert!(
            report.contains("File \"a.py\", line 2") && report.contains("throw = input('Next? ')"),
            "{report}"
        );
        assert_eq!(report.matches("File \"").count(), 1, "{report}");
    }
}

#[test]
fn a_hundred_thousand_different_lines_give_a_short_report() {
    let desk = desk(
        "[limits]\ntime = '30s'",
        "",
        &"a\n".repeat(100_000),
        "print(*range(100000), sep='\\n')",
    );
    let report = desk.judge(&["run", "a.py"]).exits(1).stdout;
    assert!(
        report.lines().count() < 40 && report.contains("100000 expected, 100000 printed"),
        "{report}"
    );
}

#[test]
fn control_characters_stay_inert() {
    let text = r"b'\xff\0\x1b[2J\xc2\x9b\xe2\x80\xae\x07'";
    for program in [
        format!("import os\nos.write(1, {text})"),
        format!("import os\nos.write(2, {text})\nos._exit(1)"),
    ] {
        let desk = desk("", "\x1b[2J", "1", &program);
        for format in ["text", "json"] {
            let ran = desk
                .judge(&["run", "a.py", "--format", format, "--color", "always"])
                .exits(1);
            assert!(
                !ran.stdout.contains(['\0', '\x07', '\u{9b}', '\u{202e}']),
                "{ran:?}"
            );
            assert!(
                ran.stdout.contains("[2J") && !ran.stdout.contains("\x1b[2J"),
                "{ran:?}"
            );
            assert!(format == "text" || ran.json()["version"] == 1);
        }
    }
}
