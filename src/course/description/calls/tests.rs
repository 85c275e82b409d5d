//! Tests of describing calls, and of the cases that fit.

use crate::course::description::{Description, parse};

#[track_caller]
fn check(description: &str, table: &[(&str, Option<&str>)]) {
    let description = Description::parse(description);
    for &(input, refusal) in table {
        match (description.validate(input), refusal) {
            (Ok(()), None) => assert!(description.read(input).is_ok(), "{input}"),
            (Err(found), Some(words)) => {
                assert!(found.reason.to_string().contains(words), "{found:?}")
            }
            (found, _) => panic!("{input}: {found:?}"),
        }
    }
}

#[test]
fn lists_fit_whatever_their_spacing() {
    let table = [
        ("total([])\n", None),
        ("total ( [ +1,-1_0 ,\t(3), ] ) # three\n", None),
        ("total([101])", Some("from -100 to 100")),
        ("total([1.0])", Some("whole number")),
        ("total([True])", Some("whole number")),
        ("total((1, 2))", Some("must be a list")),
        ("total([1, 2, 3, 4])", Some("0 to 3 values, not 4")),
    ];
    check("total(list 0..3 of -100..100)", &table);
    check("total(list of 0..3 of -100..100)", &table);
}

#[test]
fn strings_have_only_their_own_letters() {
    check(
        r#"f(text of 0..3 of "ab'", word 1..3, " " | "a  b")"#,
        &[
            (r#"f("", 'Zoë', " ")"#, None),
            (r#"f('a\'', "\\", 'a  b')"#, None),
            ("f('a b', 'a', ' ')", Some("out of `ab'`")),
            ("f('a', 'a b', ' ')", Some("without spaces")),
            ("f(1, 'a', ' ')", Some("a string")),
            ("f('a', 'a', '')", Some("one of")),
        ],
    );
}

#[test]
fn every_kind_of_value_is_checked() {
    check(
        "f((0.00..9.99, boolean), set 0..2 of 1..3, dict 0..2 of word 1 to 1 | 'a' | None)",
        &[
            ("f((1.500, True), set(), {})", None),
            ("f((2, False), {3, 1}, {'a': None, \"b\": \"a\"})", None),
            ("f((1.555, True), set(), {})", Some("2 decimals")),
            ("f((1, 1), set(), {})", Some("False, True")),
            ("f((1,), set(), {})", Some("2 values")),
            ("f((1, True), {}, {})", Some("a set")),
            ("f((1, True), set(), {'a': 1, 'a': 1})", Some("twice")),
        ],
    );
    check(
        "f(sorted list 0..3 of 1..9, grid 0..2 by 1..2 of 0..1, at=Point(1..2))",
        &[
            ("f([1, 1, 2], [[0, 1], [1, 1]], at = Point(1))", None),
            ("f([], [], at=Point(2))", None),
            ("f([2, 1], [], at=Point(1))", Some("sorted")),
            ("f([], [[0, 1], [1]], at=Point(1))", Some("2 values, not 1")),
            ("f([], [], at=Point(3))", Some("from 1 to 2")),
        ],
    );
}

#[test]
fn bounds_follow_earlier_values() {
    check(
        "at(xs: list 1..3 of 1..9, i: 0..len(xs) - 1) where i != 1\nlast(xs, i)",
        &[
            ("at([4, 5, 6], 2)\nlast([4,5,6], 2)", None),
            ("at([4, 5], 2)", Some("i must be")),
            ("at([4, 5], 1)", Some("breaks the rule")),
            ("at([4], 0)\nlast([5], 0)", Some("must be `[4]`")),
        ],
    );
    check(
        "repeat(s: word 1..3, list n: len(s) of 0..1, tuple n of 0..1)",
        &[
            ("repeat('a', [0], (1,))", None),
            ("repeat('ab', [0, 0], (1,))", Some("2 values")),
        ],
    );
}

#[test]
fn other_statements_and_other_orders_are_the_teachers_own() {
    let description = Description::parse("total(n: 1..9)\nhalf(0..n)");
    let own = [
        "total(1)\ntotal(2)\ntotal(3)",
        "half(50)",
        "total(1)\ntotal(x)\nhalf(50)",
        "total(2 ** 70)\ntotal(range(3))\ntotal()\ntotal(n=50)",
        "account = Account(50)\naccount.add(-1)",
        "for n in range(3):\n    total(50)\n",
    ];
    for input in own {
        assert!(description.validate(input).is_ok(), "{input}");
        assert!(description.read(input).is_err(), "{input}");
    }
    let misfit = description.validate("x = 1\n\ntotal(1)\ntotal(10)\n");
    assert_eq!(misfit.unwrap_err().line, 4);
}

#[test]
fn one_call_has_one_usual_form() {
    let description = Description::parse("f(1..9)");
    assert_eq!(
        description.usual_form("a=f( \"it's\",1.50,( 1, ),{1:2},b = None )\nx + 1"),
        "a = f('it\\'s', 1.5, (1,), {1: 2}, b=None)\nx + 1\n"
    );
}

#[test]
fn mistakes_are_marked_where_they_are() {
    let mistakes = [
        ("f(list of 1..9)", "1..9", "list 0..10 of"),
        ("f(list of boolean)", "boolean", "list 0..10 of"),
        ("f(list 1.5 of 1)", "1.5", "whole number"),
        ("f(3 times 1..9)", "times", "list 0..10 of"),
        ("f(dict 2 of 1..9)", ")", " to "),
        ("f(grid 2 of 1..9)", "of", " by "),
        ("f(set 2 of [1])", "set 2 of [1]", "tuple"),
        ("f(sorted set 2 of 1)", "sorted set 2 of 1", "a list"),
        ("f(n = 1..9, 1..9)", "1..9", "`:`"),
        ("f(1..9 1..9)", "1", "comma"),
        ("f(bolean)", "bolean", "`boolean`"),
        ("f(text)", "text", "text 1..10"),
        ("f(xs: list 2 of 1, 0..xs)", "xs", "len(xs)"),
        ("f(n: 1..9, len(n))", "n", "a list or a string"),
        ("f(list 2 of n: 1..9, n)", "n", "has one"),
        ("f(1..9 | None)", "|", "comma"),
        ("n: 1..9\nf(n)", "f(n)", "every line"),
    ];
    for (text, marked, mend) in mistakes {
        let found = parse::description(text).unwrap_err().remove(0);
        assert_eq!(&text[found.span.clone()], marked, "{text}: {found:?}");
        assert!(found.mend.contains(mend), "{text}: {found:?}");
    }
}
