//! Tests of parsing a description, and of the inputs that it accepts.

use proptest::prelude::*;

use super::parse;
use crate::course::Course;

#[test]
fn inputs_are_refused_with_their_line_and_reason() {
    let sum = "n: 0..3 # how many\nn times distinct 1..n * 2";
    let sentinel = "repeat 0..3: 1..9\n0";
    let calculator = "a: -9..9, op: '+' | '/' | 'to the', b: 0.00..9.99 where op != '/' or b != 0";
    let cases = [
        (sum, "2\n4 1\n", None),
        (sum, "0\n\n", None),
        (sum, "2\n5 1\n", Some((2, "from 1 to 4"))),
        (sum, "2\n1 1\n", Some((2, "twice"))),
        (sum, "2\n1\n", Some((2, "too few"))),
        (sum, "2\n1 2 3\n", Some((2, "too many"))),
        (sum, "2 <-- count\n1 2\n", Some((1, "remark"))),
        (sum, "2\n", Some((2, "ends here"))),
        (sum, "1\n1\n\n7\n", Some((4, "remove the rest"))),
        (sentinel, "4\n5\n0\n", None),
        (sentinel, "0\n", None),
        (sentinel, "4\n5\n", Some((2, "must be 0"))),
        ("repeat 1..3: 1..9", "4\n10\n", Some((2, "from 1 to 9"))),
        ("repeat 2 distinct: 1..9", "4\n+4\n", Some((2, "line 1"))),
        (calculator, "-9 to the 1.5\n", None),
        (calculator, "1 / 0.00\n", Some((1, "breaks the rule"))),
        (calculator, "1 + 0.001\n", Some((1, "2 decimals"))),
        (calculator, "1.0 + 1\n", Some((1, "whole number"))),
        (calculator, "1 - 1\n", Some((1, "one of: +, /"))),
        ("word: word 1..3, text 1..9", "Zoë is  here\n", None),
        ("word 2 of 'AC'", "AG\n", Some((1, "out of `AC`"))),
    ];
    for (description, input, refusal) in cases {
        let found = parse::description(description)
            .unwrap()
            .validate(input)
            .err();
        assert_eq!(
            found.as_ref().map(|found| found.line),
            refusal.map(|(line, _)| line),
            "{input:?}: {found:?}"
        );
        assert!(
            found
                .iter()
                .zip(refusal)
                .all(|(found, (_, words))| found.reason.contains(words)),
            "{found:?}"
        );
    }
}

#[test]
fn mistakes_are_marked_where_they_are() {
    let mistakes = [
        (
            "count: 1..9\nrepeat cuont: 1..9",
            "cuont",
            "did you mean `count`",
        ),
        ("n: 9..1", "9..1", "lowest"),
        ("n: 1-10", "1-10", "two dots"),
        ("n = 1..9", "=", "`:`"),
        ("1..9 1..9", "1", "comma"),
        ("a: 1..9 where 1 < a < 5", "1 < a < 5", "and"),
        ("repeat 2: a: 1..9\n1..a", "a", "has one"),
        ("repeat 1.5: 1..9", "1.5", "whole number"),
        ("name: word", "word", "word 1..10"),
    ];
    for (text, marked, mend) in mistakes {
        let found = parse::description(text).unwrap_err().remove(0);
        assert_eq!(&text[found.span.clone()], marked, "{found:?}");
        assert!(found.mend.contains(mend), "{found:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn no_description_panics(words in prop::collection::vec(prop::sample::select(vec![
        "a:", "a", "1", "0.5", "..", ",", "|", "(", ")", "-", "/", "*", "\"", "'é'", "\n", ":", "<", "repeat", "times",
        "where", "word", "text", "of", "integer", "1..3", "distinct",
    ]), 0..9)) {
        let text = words.join(" ");
        match parse::description(&text) {
            Ok(description) => prop_assert!(description.validate(&"? ? ?\n".repeat(9)).is_err()),
            Err(mistakes) => prop_assert!(mistakes.iter().all(|mistake| text.get(mistake.span.clone()).is_some())),
        }
    }

    #[test]
    fn shipped_descriptions_accept_what_the_rules_accept(
        pins in prop::sample::select(vec![0, 1, 5, 9, 10_000_001]),
        miscount in prop::sample::select(vec![1, 1, 1, 1, 0, 2]),
        throws in prop::collection::vec([prop::sample::select(vec![i64::MIN, -1, 0, 1, 2, 5, 6, i64::MAX]), prop::sample::select(vec![i64::MIN, 0, 1, 5, 6])], 0..3),
        squares in prop::collection::vec(prop_oneof![40 => 1..=8, 1 => 0..=9], 16),
    ) {
        static COURSE: std::sync::LazyLock<Course> = std::sync::LazyLock::new(Course::built_in);
        let lines: String = throws.iter().map(|[left, right]| format!("{left} {right}\n")).collect();
        let inputs = [
            format!("{}\n{pins}\n{lines}", throws.len() + miscount),
            squares[..3 + miscount].iter().map(|number| format!("{number}\n")).collect(),
            squares.chunks(2).map(|square| format!("{} {}\n", square[0], square[1])).collect(),
        ];
        for (exercise, input) in COURSE.exercises.iter().zip(inputs) {
            let described = exercise.description.as_ref().unwrap().validate(&input);
            prop_assert_eq!(described.is_ok(), exercise.solver.unwrap().solve(&input).is_ok(), "{}", input);
        }
    }
}
