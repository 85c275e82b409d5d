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

fn absolute(most: f64) -> Rules {
    Rules {
        absolute_tolerance: Some(most),
        ..Rules::default()
    }
}

fn relative(share: f64) -> Rules {
    Rules {
        relative_tolerance: Some(share),
        ..Rules::default()
    }
}

fn either(tolerance: f64) -> Rules {
    Rules {
        float_tolerance: Some(tolerance),
        ..Rules::default()
    }
}

/// Printed, printed in any order, and returned.
fn assert_agreement(rules: Rules, wanted: &str, got: &str, agrees: bool) {
    for any_order in [false, true] {
        check(Rules { any_order, ..rules }, &[(wanted, got, agrees)]);
    }
    let returned = rules.numbers_agree(wanted.parse().unwrap(), got.parse().unwrap());
    assert_eq!(returned, agrees, "{wanted} {got} {rules:?}");
}

#[test]
fn the_edge_of_every_tolerance_passes_and_the_next_number_does_not() {
    let millionths = |count: i64| format!("{:.6}", count as f64 / 1e6);
    for cents in (-300..300).chain(99_999_999_900..100_000_000_000_i64) {
        let wanted = cents * 10_000;
        let edges = [
            (absolute(0.01), 10_000),
            (absolute(0.3), 300_000),
            (relative(0.07), wanted.abs() * 7 / 100),
            (either(0.07), wanted.abs().max(1_000_000) * 7 / 100),
        ];
        for (rules, edge) in edges {
            for sign in [-1, 1] {
                let on_it = millionths(wanted + sign * edge);
                let past_it = millionths(wanted + sign * (edge + 1));
                assert_agreement(rules, &millionths(wanted), &on_it, true);
                assert_agreement(rules, &millionths(wanted), &past_it, false);
            }
        }
    }
}

#[test]
fn long_whole_numbers_keep_their_last_digits() {
    let long = "1".repeat(60);
    let table = [
        ("9007199254740992", "9007199254740993", false),
        ("9007199254740993", "+9007199254740993", true),
        (&long, &format!("{}2", &long[1..]), false),
        ("0", "-.0", true),
        ("0", "1e-2147483648", true),
    ];
    check(absolute(0.5), &table);
    check(relative(0.0), &table);
}

#[test]
fn returned_numbers_are_exact_unless_the_rules_say_otherwise() {
    let exact = Rules::default();
    let rounded = Rules {
        as_number: true,
        round_to: Some(2),
        ..exact
    };
    assert!(!exact.numbers_agree(0.3, 0.1 + 0.2));
    assert!(!absolute(0.0).numbers_agree(0.3, 0.1 + 0.2));
    assert!(either(0.1).numbers_agree(100.0, 101.0));
    assert_agreement(rounded, "0.00", "-0.004", true);
    assert_agreement(rounded, "2.67", "2.675", true);
    assert_agreement(rounded, "2.67", "2.6751", false);
    for rules in [exact, rounded, absolute(1.0), relative(2.0), either(2.0)] {
        assert!(rules.numbers_agree(0.0, -0.0));
        assert!(rules.numbers_agree(f64::NAN, f64::NAN));
        assert!(rules.numbers_agree(f64::INFINITY, f64::INFINITY));
        assert!(!rules.numbers_agree(f64::INFINITY, f64::MAX));
        assert!(!rules.numbers_agree(f64::INFINITY, f64::NEG_INFINITY));
        assert!(!rules.numbers_agree(1.0, f64::NAN));
    }
}

#[test]
fn blank_lines_can_be_ignored_and_nothing_else_is() {
    for mode in [Mode::Lines, Mode::Exact, Mode::Trimmed] {
        for any_order in [false, true] {
            let rules = Rules {
                mode,
                any_order,
                ignore_blank_lines: true,
                ..Rules::default()
            };
            let table = [
                ("a\n\nb\n", "\n \t\r\na\nb\n\n", true),
                ("a\nb\n", "\n a\nb\n", false),
                ("a\nb\n", "a b\n", false),
                ("a\nb\n", "b\n\na\n", any_order),
            ];
            check(rules, &table);
        }
    }
}

#[test]
fn a_diff_skips_ignored_lines_and_keeps_the_numbers_of_the_others() {
    for any_order in [false, true] {
        let rules = Rules {
            any_order,
            ignore_blank_lines: true,
            ..Rules::default()
        };
        let mut rows = diff::Diff::new(&rules, "a\nb\n", "\na\n\nc\n").rows;
        rows.retain(|row| row.side != diff::Side::Both);
        let shown: Vec<_> = rows.iter().map(|row| (row.side, row.line)).collect();
        assert_eq!(shown, [(diff::Side::Expected, 2), (diff::Side::Output, 4)]);
    }
}
