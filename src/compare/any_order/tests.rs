//! Tests of pairing lines, against trying every pairing.

use proptest::{collection::vec, prelude::*};

use super::*;

const EXPECTED_LINE: &str = r"[aA] [12](\.[05]?)? -?[01]\.[04]";
const OUTPUT_LINE: &str = r"[aA]  ?[12](\.[05])? [01]\.[04]";

fn largest_pairing(rules: &Rules, wanted: &[String], got: &[String]) -> usize {
    let Some((first, rest)) = wanted.split_first() else {
        return 0;
    };
    let mut largest = largest_pairing(rules, rest, got);
    for (at, line) in got.iter().enumerate() {
        if rules.accepts_text(first, line) {
            let mut others = got.to_vec();
            others.remove(at);
            largest = largest.max(1 + largest_pairing(rules, rest, &others));
        }
    }
    largest
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn agrees_with_trying_every_pairing(
        lines in vec((EXPECTED_LINE, OUTPUT_LINE), 1..6),
        tokens: bool,
        ignore_case: bool,
        tolerance in 0..4,
    ) {
        let mut rules = Rules {
            mode: if tokens { Mode::Tokens } else { Mode::Lines },
            ignore_case,
            float_tolerance: (tolerance == 1).then_some(0.6),
            absolute_tolerance: (tolerance == 2).then_some(1.0),
            relative_tolerance: (tolerance == 3).then_some(1.0),
            ..Rules::default()
        };
        let (wanted, got): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
        let alone = wanted.len() - largest_pairing(&rules, &wanted, &got);

        rules.any_order = true;
        let (expected, output) = (wanted.join("\n"), got.join("\n"));
        let left = unpaired(&rules, &expected, &output);
        prop_assert_eq!((left.expected.len(), left.output.len()), (alone, alone));
        prop_assert_eq!(rules.accepts_text(&expected, &output), alone == 0);
    }
}

#[test]
fn many_equal_or_different_lines() {
    let rules = Rules {
        any_order: true,
        float_tolerance: Some(1e-9),
        ..Rules::default()
    };
    let same = "0.5\n".repeat(30_000);
    assert_eq!(
        unpaired(&rules, &same, &same.replacen("0.5", "0.6", 1)).output,
        [NumberedLine {
            number: 1,
            text: "0.6"
        }]
    );
    let rising: String = (0..30_000).map(|n| format!("1 {n}.5\n")).collect();
    let falling: String = (0..30_000).rev().map(|n| format!("1 {n}.50\n")).collect();
    assert!(rules.accepts_text(&rising, &falling));
}
