//! Tests of what each mode and tolerance accepts.

use super::*;

fn check(rules: Rules, table: &[(&str, &str, bool)]) {
    for &(expected, output, accepted) in table {
        assert_eq!(
            rules.accepts(expected, output.as_bytes()),
            accepted,
            "{expected:?} {output:?}"
        );
    }
}

#[test]
fn lines() {
    check(
        Rules::default(),
        &[
            ("a\nb\n", "a  \r\nb\t\n\n \n", true),
            ("a\n", " a\n", false),
            ("a\n", "\na\n", false),
            ("a b\n", "a  b\n", false),
            ("a\n", "a\u{a0}\n", false),
            ("GELDIGE ZET\n", "ONGELDIGE ZET\n", false),
            ("[0.311]\n", "[0.311]", true),
            ("[0.311]\n", "0\n", false),
            ("3\n", "3.0\n", false),
            ("", "\n", true),
        ],
    );
}

#[test]
fn exact() {
    check(
        Rules {
            mode: Mode::Exact,
            ..Rules::default()
        },
        &[
            ("a  \n", "a\n", false),
            ("a\n", "a\n\n", false),
            ("a\nb\n", "a\r\nb", true),
        ],
    );
}

#[test]
fn trimmed_and_characters() {
    check(
        Rules {
            mode: Mode::Trimmed,
            ..Rules::default()
        },
        &[
            ("a\nb\n", "a\nb \n\n", true),
            ("a\nb\n", "a \nb\n", false),
            ("a\n", " a\n", false),
        ],
    );
    for any_order in [false, true] {
        check(
            Rules {
                mode: Mode::Characters,
                any_order,
                ..Rules::default()
            },
            &[
                ("a b\nc\n", " ab\n\nc", true),
                ("a b\n", "b a\n", false),
                ("a\nb\n", "b\na\n", any_order),
            ],
        );
    }
}

#[test]
fn an_output_as_one_number() {
    let rules = Rules {
        as_number: true,
        ..Rules::default()
    };
    check(
        rules,
        &[
            ("3\n", " 3.0\n", true),
            ("0.3", "0.30000000000000004", true),
            ("x 3", "x 3.0", false),
        ],
    );
    check(
        rules,
        &[
            ("1.5", "1.5001", false),
            ("inf", "1", false),
            ("text", "text\n", true),
        ],
    );
    check(
        Rules {
            round_to: Some(2),
            ..rules
        },
        &[
            ("3.14", "3.1449", true),
            ("3.144", "3.146", false),
            ("0.12", "0.125", true),
            ("2.67", "2.675", true),
        ],
    );
}

#[test]
fn tokens_without_case() {
    check(
        Rules {
            mode: Mode::Tokens,
            ignore_case: true,
            ..Rules::default()
        },
        &[
            ("É b\nc\n", "  é\nB   c", true),
            ("a b\n", "ab\n", false),
            ("a\n", "a a\n", false),
        ],
    );
}

#[test]
fn tolerance() {
    check(
        Rules {
            float_tolerance: Some(1e-6),
            ..Rules::default()
        },
        &[
            ("1.5\n", "1.5000001\n", true),
            ("1.5\n", "1.50001\n", false),
            ("1.5\n", "nan\n", false),
            ("1.5\n", "inf\n", false),
            ("1.5\n", "1e999\n", false),
            ("1e999\n", "5.0\n", false),
            ("1000000\n", "1000001\n", false),
            ("1000000.0\n", "1000000.5\n", true),
            ("3\n", "3.0\n", true),
            ("0.0\n", "-1e-9\n", true),
            ("x=(0.5, -2.0).\n", "x=(.5, -2).\n", true),
            ("x 0.5\n", "x  0.5\n", false),
            ("1.0\n", "-1.0\n", false),
            ("12:05\n", "12:5\n", false),
        ],
    );
}

#[test]
fn absolute_and_relative_tolerances_cover_whole_numbers_but_only_whole_words() {
    let tokens = Rules {
        mode: Mode::Tokens,
        ..Rules::default()
    };
    check(
        Rules {
            relative_tolerance: Some(1e-3),
            ..tokens
        },
        &[
            ("1000000", "1000001", true),
            ("0", "1e-9", false),
            ("200", "+2.E2", true),
            ("x=1.0", "x=1.00", false),
        ],
    );
    check(
        Rules {
            absolute_tolerance: Some(0.5),
            ..Rules::default()
        },
        &[
            ("a 7", "a 07.5", true),
            ("a 7", "a  7", false),
            ("1000", "1001", false),
            ("1", "nan", false),
        ],
    );
}

#[test]
fn any_order_counts_each_line() {
    check(
        Rules {
            any_order: true,
            ignore_case: true,
            ascii_case_only: true,
            ..Rules::default()
        },
        &[
            ("a\nb\na\n", "B \na\nA\n\n", true),
            ("a\nb\na\n", "a\nb\nb\n", false),
            ("é\n", "É\n", false),
        ],
    );
}

#[test]
fn a_broken_byte_is_not_the_replacement_character() {
    assert!(!Rules::default().accepts("\u{fffd}\n", b"\xff\n"));
}
