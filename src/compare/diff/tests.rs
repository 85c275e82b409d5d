//! Tests of which lines a diff shows, and what it marks in them.

use proptest::prelude::*;

use super::*;
use crate::compare::Mode;

fn marked(row: &Row) -> String {
    row.spans
        .iter()
        .filter(|span| span.differs)
        .map(|span| span.text.as_str())
        .collect()
}

#[test]
fn one_wrong_pin_of_500_is_shown_and_marked() {
    let mut pins = vec!["I"; 500];
    let expected = pins.join(" ");
    pins[300] = ".";
    let diff = Diff::new(&Rules::default(), &expected, &pins.join(" "));
    assert_eq!(
        (marked(&diff.rows[0]), marked(&diff.rows[1])),
        ("I".into(), ".".into())
    );
    assert!(diff.rows[1].cut_before > 500 && diff.rows[1].cut_after > 300);
}

#[test]
fn only_what_stands_in_front_of_the_answer_is_marked() {
    for (expected, output, extra) in [
        (". . I", " . . I", "␣"),
        ("GELDIG", "Geef rij GELDIG", "Geef rij "),
        ("GELDIG", "Kolom\nRij: GELDIG", "Rij: "),
    ] {
        let diff = Diff::new(&Rules::default(), expected, output);
        assert_eq!(diff.rows.iter().map(marked).collect::<String>(), extra);
    }
}

#[test]
fn trailing_spaces_are_drawn() {
    let diff = Diff::new(
        &Rules {
            mode: Mode::Exact,
            ..Rules::default()
        },
        "a  \n",
        "a\n",
    );
    assert_eq!(marked(&diff.rows[0]), "␣␣");
}

#[test]
fn lines_that_the_rules_accept_are_not_marked() {
    let rules = Rules {
        float_tolerance: Some(0.01),
        ..Rules::default()
    };
    let diff = Diff::new(&rules, "1.0\n2.0\n3.0\n", "1.001\n2.5\n3.001\n");
    let sides: Vec<_> = diff.rows.iter().map(|row| row.side).collect();
    assert_eq!(
        sides,
        [Side::Both, Side::Expected, Side::Output, Side::Both]
    );
}

proptest! {
    #![proptest_config(crate::seeded(1024))]

    #[test]
    fn every_rejected_output_shows_a_difference(
        expected in "[ab1é. \n]{0,90}",
        output in "[aB1é. \n\r]{0,90}",
        mode in 0..3_usize,
        ignore_case: bool,
        any_order: bool,
    ) {
        let mode = [Mode::Lines, Mode::Exact, Mode::Tokens][mode];
        let rules = Rules { mode, ignore_case, any_order, ..Rules::default() };
        let diff = Diff::new(&rules, &expected, &output);
        let shown = diff.rows.iter().any(|row| row.side != Side::Both);
        prop_assert!(shown || rules.accepts_text(&expected, &output));
    }
}
