//! Each hint speaks when it should, and is silent when unsure.

use super::*;

fn kinds(expected: &str, output: &str, known: &[&str]) -> String {
    let known_answers: Vec<_> = known.iter().map(|answer| answer.to_string()).collect();
    let rules = Rules::default();
    let hints = Mismatch {
        rules: &rules,
        input: "1\n",
        expected,
        output,
        known_answers: &known_answers,
    }
    .diagnose();
    let kind = |hint| {
        serde_json::to_value(hint).unwrap()["kind"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    hints.iter().map(kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_slip_is_named() {
    for (expected, output, kind) in [
        ("GELDIGE ZET", "Geldige zet", "letter_case"),
        ("Sum: 3", "sum:  3", "letter_case spacing"),
        (". . I", "..I", "spacing"),
        ("1 2 3", "123", "spacing"),
        ("1 2 1", "1 21", "spacing"),
        ("abc", "abc\0", "printed_nul"),
        ("abc", "ab\0", ""),
        (" 1\n1 2 1", "1\n121", "spacing"),
        ("12:05", "12:5", "leading_zeros"),
        ("00:01", " 0: 1", "leading_zeros spacing"),
        ("foo\nbar", "foobar", "line_breaks"),
        ("a\nb", "\na\n\nb", "blank_lines"),
        (". . I", ".\n.\nI", "line_breaks"),
        ("GELDIGE ZET", "GELDIGE ZET!", "punctuation"),
        ("één", "een", "accents"),
        (". I I", ". l l", "look_alike"),
        (". I", ". |", "look_alike"),
        ("ONGELDIGE ZET", "0NGELDIGE ZET", "look_alike"),
        ("GELDIGE ZET", "GELDIGE\u{a0}ZET", "look_alike"),
        ("8 GELUKKIGE KONINGINNEN", "8 GELUKIGE KONINGINEN", "typo"),
        ("GELDIGE ZET", "GELDIGE ZTE", "typo"),
        (
            "GELDIGE ZET",
            "Column: Row: GELDIGE ZET",
            "prompt_in_output",
        ),
        (
            "GELDIGE ZET",
            "Column?\nRow?\nGELDIGE ZET",
            "prompt_in_output",
        ),
        (
            "GELDIGE ZET",
            "Geef kolom Geef rij GELDIGE ZET",
            "prompt_in_output",
        ),
        (". I", "Hoeveel worpen\n['.', 'I']", "printed_list"),
        ("GELDIGE ZET", "2 1\nGELDIGE ZET", "extra_text"),
        ("GELDIGE ZET", "GELDIGE ZET\nGELDIGE ZET", "several_answers"),
        (". . I", "['.', '.', 'I']", "printed_list"),
        ("Sum: 3", "Sum: 3.0", "whole_number"),
        ("3.5", "3,5", "decimal_comma"),
        ("3.33", "3.3333333", "rounding"),
        ("2.50", "2.5", "rounding"),
        ("21.0", "20.957", "rounding"),
        ("20.957", "21.0", ""),
        ("21", "20.957", ""),
        ("6227020800", "1932053504", "wrapped_around"),
        ("Sum 3000000000", "Sum -1294967296", "wrapped_around"),
        ("6227020800", "1932053505", ""),
        ("4294967296", "0", ""),
        ("21.0", "20.94", ""),
        ("3", "", "no_output"),
        ("1\n2\n3", "1\n2", "missing_lines"),
        ("1\n2", "1\n2\n3", "extra_lines"),
        (". . I", ". . I I", "value_count"),
        ("22.9", "Geef je gewicht\n22.9", "prompt_in_output"),
        ("22.9", "Geef je gewicht\n22.857", "prompt_in_output"),
        ("1 2", "(1, 2)", "printed_list"),
        ("Y", "y", "letter_case"),
        ("7", &"1\n".repeat(5000), "extra_lines"),
    ] {
        assert_eq!(
            kinds(expected, output, &[]),
            kind,
            "{expected:?} {output:?}"
        );
    }
}

#[test]
fn a_different_answer_is_never_nearly_right() {
    let answers = [
        "GELDIGE ZET",
        "ONGELDIGE ZET",
        "8 GELUKKIGE KONINGINNEN",
        "GEEN 8 GELUKKIGE KONINGINNEN",
    ];
    let different = [
        (answers[0], answers[1]),
        (answers[2], answers[3]),
        (answers[0], "ongeldige zet"),
        (answers[0], "NIET GELDIGE ZET"),
        (answers[0], "Dit is geen GELDIGE ZET"),
        (answers[2], "Geef rij GEEN 8 GELUKKIGE KONINGINNEN"),
        (". I .", "I . ."),
        ("I I I", "I I ."),
        ("..II", ".II."),
        ("12 3", "1 23"),
        ("3.05", "3.5"),
        ("101", "11"),
        ("Sum: -3", "Sum: 3"),
        ("Sum: 3.5", "Sum: 35"),
        ("Total 100", "Total 101"),
        ("3", "3.4"),
        ("0.0", "-0.0"),
        ("0.5", ".5"),
        ("5", "Time 12:5"),
        ("3.0", "3.25"),
        ("3.14", "3.15"),
        ("typical", "atypical"),
        ("0", "(-100,)"),
        ("1.00 2.00", "(-nan,-nan)"),
        ("I", "1"),
        (".", ","),
        ("Most common: .", "Most common: ,"),
        ("a < b is true", "a > b is true"),
    ];
    for (a, b) in different {
        for known in [&answers[..], &[]] {
            assert_eq!(kinds(a, b, known), "", "{a:?} {b:?}");
            assert_eq!(kinds(b, a, known), "", "{b:?} {a:?}");
        }
    }
    assert_eq!(
        kinds(answers[0], "ONGELDIGE ZET\nGELDIGE ZET", &answers),
        "several_answers"
    );
}

#[test]
fn crashes_are_recognised_by_their_last_line() {
    let several = diagnose_crash(
        "1 6\n",
        "ValueError: invalid literal for int() with base 10: '1 6'\n",
    );
    assert_eq!(
        several,
        Some(Hint::IntOnSeveralNumbers { text: "1 6".into() })
    );
    assert_eq!(
        diagnose_crash(
            "a b\n",
            "ValueError: invalid literal for int() with base 10: 'a b'\n"
        ),
        None
    );
    assert_eq!(
        diagnose_crash("1\n2\n", "EOFError: EOF when reading a line\n"),
        Some(Hint::ReadPastInput { lines: 2 })
    );
    assert_eq!(
        diagnose_crash("1\n", "EOFError: EOF when reading a line\n\nNameError: x\n"),
        None
    );
}

#[test]
fn common_python_errors_are_put_in_plain_words() {
    let unpack = "ValueError: not enough values to unpack (expected 2, got 1)";
    for (stderr, hint) in [
        (
            format!("a, b = input().split()\n{unpack}"),
            Some(Hint::ValuesOnLine { found: 1, read: 2 }),
        ),
        (format!("a, b = [1]\n{unpack}"), None),
        (
            "TypeError: unsupported operand type(s) for -: 'str' and 'str'".into(),
            Some(Hint::TextAsNumber),
        ),
        (
            "TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'".into(),
            None,
        ),
        (
            "IndexError: list assignment index out of range".into(),
            Some(Hint::IndexOutOfRange),
        ),
    ] {
        assert_eq!(diagnose_crash("1\n", &stderr), hint, "{stderr}");
    }
}

#[test]
fn ignored_blank_lines_do_not_hide_a_hint() {
    let mismatch = Mismatch {
        rules: &Rules {
            ignore_blank_lines: true,
            ..Rules::default()
        },
        input: "",
        expected: "Total\n3\n",
        output: "\nTotal\n\n3.0\n",
        known_answers: &[],
    };
    assert!(matches!(
        mismatch.diagnose()[..],
        [Hint::WholeNumber { .. }]
    ));
}

#[test]
fn one_sign_is_named_unless_it_is_the_answer_or_changes_a_number() {
    for (expected, output, is_named) in [
        (r#"say "hi""#, r#"say \"hi\""#, true),
        ("1 2", "1 2\u{8}", true),
        ("3", "3.", true),
        ("total 5 €", "total 5", true),
        ("3.5", "35", false),
        ("3", "-3", false),
        ("* *\n*", "*\n*", false),
    ] {
        let mismatch = Mismatch {
            rules: &Rules::default(),
            input: "",
            expected,
            output,
            known_answers: &[],
        };
        assert_eq!(
            near_miss::one_sign(&mismatch).is_some(),
            is_named,
            "{output}"
        );
    }
}
