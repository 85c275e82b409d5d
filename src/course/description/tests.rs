//! Tests of parsing a description, and of the inputs that it accepts.

use std::sync::LazyLock;

use proptest::{collection::vec, prelude::*, sample::select};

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
        if let (Some(found), Some((_, words))) = (found, refusal) {
            assert!(found.reason.to_string().contains(words), "{found:?}");
        }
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

const TOKENS: &[&str] = &[
    "a:", "a", "1", "0.5", "..", ",", "|", "(", ")", "-", "/", "*", "\"", "'é'", "\n", ":", "<",
    "repeat", "times", "where", "word", "text", "of", "integer", "1..3", "distinct", "f(", "list",
    "grid", "by", "None", "len", "[", "=", ".",
];
const LEFT_PINS: &[i64] = &[i64::MIN, -1, 0, 1, 2, 5, 6, i64::MAX];
const RIGHT_PINS: &[i64] = &[i64::MIN, 0, 1, 5, 6];

static BUILT_IN: LazyLock<Course> = LazyLock::new(Course::built_in);

fn in_lines(numbers: &[i64], per_line: usize) -> String {
    let mut text = String::new();
    for line in numbers.chunks(per_line) {
        let words: Vec<_> = line.iter().map(i64::to_string).collect();
        text += &(words.join(" ") + "\n");
    }
    text
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn no_description_panics(tokens in vec(select(TOKENS), 0..9)) {
        let text = tokens.join(" ");
        match parse::description(&text) {
            Ok(description) => prop_assert!(description.read(&"? ? ?\n".repeat(9)).is_err()),
            Err(mistakes) => {
                for mistake in mistakes {
                    prop_assert!(text.get(mistake.span).is_some());
                }
            }
        }
    }

    #[test]
    fn shipped_descriptions_accept_what_the_rules_accept(
        pins in select(vec![0, 1, 5, 9, 10_000_001]),
        // One is the right number to add, in both inputs that use it.
        added in select(vec![1, 1, 1, 1, 0, 2]),
        throws in vec([select(LEFT_PINS), select(RIGHT_PINS)], 0..3),
        coordinates in vec(prop_oneof![40 => 1..=8_i64, 1 => 0..=9_i64], 16),
    ) {
        let count = throws.len() + added;
        let bowling = format!("{count}\n{pins}\n{}", in_lines(&throws.concat(), 2));
        let knight = in_lines(&coordinates[..3 + added], 1);
        let queens = in_lines(&coordinates, 2);
        for (exercise, input) in BUILT_IN.exercises.iter().zip([bowling, knight, queens]) {
            let described = exercise.description.as_ref().unwrap().validate(&input);
            let solved = exercise.solver.unwrap().solve(&input);
            prop_assert_eq!(described.is_ok(), solved.is_ok(), "{}", input);
        }
    }
}
