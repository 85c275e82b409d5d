use proptest::prelude::*;

use super::*;
use crate::compare::Rules;

fn meets(wanted: &str, got: &str, rules: &Rules) -> bool {
    Value::parse(wanted)
        .unwrap()
        .is_met_by(&Value::parse(got).unwrap(), rules)
}

#[test]
fn values_are_compared_as_values() {
    for (wanted, got, is_met) in [
        ("{'a': 1, \"b\": {2, 3}}", "{'b': {3, 2}, 'a': 1.0,}", true),
        ("frozenset({1})", "{1}", true),
        ("[nan, -0.0, 1e3]", "[nan, 0, 1000]", true),
        ("[Point(1, 2)]", "[object('Point(1, 2)')]", true),
        ("(3)", "3", true),
        ("3", "'3'", false),
        ("3", "object('3')", false),
        ("1", "True", false),
        ("[1]", "(1,)", false),
        ("[1, 2]", "[2, 1]", false),
        ("{}", "set()", false),
        ("'a'", "b'a'", false),
        ("0.3", "0.30000000000000004", false),
        ("100000000000000000001", "100000000000000000002", false),
    ] {
        assert_eq!(
            meets(wanted, got, &Rules::default()),
            is_met,
            "{wanted} and {got}"
        );
    }
}

#[test]
fn a_tolerance_reaches_nested_numbers_but_not_two_whole_ones() {
    let rules = &Rules {
        absolute_tolerance: Some(1.0),
        ..Rules::default()
    };
    assert!(meets("{'a': [(0.5, 2)]}", "{'a': [(1.4, 2.5)]}", rules));
    assert!(meets("{1.0, 2.0}", "{2.0, 3.0}", rules));
    assert!(!meets("{1.0, 2.0}", "{3.0, 3.5}", rules));
    assert!(!meets("[2]", "[3]", rules));
    let many = |shift: f64| {
        format!(
            "{{{}}}",
            Vec::from_iter((0..1000).map(|it| format!("{:?}", f64::from(it * 5) + shift)))
                .join(",")
        )
    };
    assert!(meets(&many(0.0), &many(-0.5), rules) && !meets(&many(0.0), &many(1.5), rules));
}

#[test]
fn an_input_is_split_as_the_prompt_would() {
    let input = "# note\nf([1,\n2])\n g('(#')\n\nfor n in x:\n    a(n)\n\n    b(n)\nelse:\n    c()\n\
                 s = '''\n\n# kept\n'''\n@d\ndef h(): pass\nelsewhere()\n";
    let split = [
        "f([1,\n2])",
        "g('(#')",
        "for n in x:\n    a(n)\n    b(n)\nelse:\n    c()",
        "s = '''\n\n# kept\n'''",
        "@d\ndef h(): pass",
        "elsewhere()",
    ];
    assert_eq!(statements(input), split);
    assert_eq!(
        statements(">>> if a:\n...     b()\n...\n>>> c()"),
        ["if a:\n    b()", "c()"]
    );
}

#[test]
fn a_transcript_is_written_as_it_is_read() {
    let expected = ">>> a = f()\n>>> for n in a:\n...     g(n)\nprints  1\nprints\n'x'\n\
                    >>> h()\nraises ValueError: no: never\n>>> i()\nignores prints\nignores value\n";
    let input = "a = f()\nfor n in a:\n    g(n)\nh()\ni()\n";
    assert_eq!(
        Transcript::parse(expected, input).unwrap().to_string(),
        expected
    );
    assert_eq!(
        Transcript::parse("returns 4\n", "f(2)")
            .unwrap()
            .to_string(),
        ">>> f(2)\n4\n"
    );
}

#[test]
fn a_faulty_transcript_is_refused_with_its_line() {
    for (expected, complaint) in [
        ("4\n6\n", "line 1: put each statement"),
        (">>> f(2)\n4\n>>> f(4)\n8\n", "line 3: input.txt has `f(3)`"),
        (">>> f(2)\n4\n", "line 2: `f(3)` from input.txt is missing"),
        (
            ">>> f(2)\n[4\n>>> f(3)\n",
            "line 2: this is no Python value",
        ),
        (
            ">>> f(2)\nHello\nthere\n>>> f(3)\n",
            "line 3: a statement has one result",
        ),
        (
            ">>> f(2)\nraises too small\n>>> f(3)\n",
            "line 2: write the type first",
        ),
    ] {
        let error = Transcript::parse(expected, "f(2)\nf(3)\n")
            .unwrap_err()
            .to_string();
        assert!(error.starts_with(complaint), "{error}");
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    let tricky = "[a-c0-9 ,:'\"\\\\()\\[\\]{}#.\\n\\x00é-]{0,6}|prints|None|set\\(\\)";
    let leaf = prop_oneof![
        Just(Value::None),
        any::<i128>().prop_map(|it| Value::Int(it.to_string())),
        any::<f64>().prop_map(Value::Float),
        tricky.prop_map(Value::Text),
        tricky.prop_map(Value::Bytes),
        tricky.prop_map(Value::Object),
    ];
    leaf.prop_recursive(3, 20, 3, |inner| {
        let items = || prop::collection::vec(inner.clone(), 0..3);
        prop_oneof![
            items().prop_map(Value::List),
            items().prop_map(Value::Tuple),
            items().prop_map(Value::Set),
            items().prop_map(Value::FrozenSet),
            prop::collection::vec((inner.clone(), inner.clone()), 0..3).prop_map(Value::Dict),
        ]
    })
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn every_value_survives_an_expected_txt(value in any_value()) {
        let written = format!(">>> f()\n{value}\n");
        let read = Transcript::parse(&written, "f()").unwrap();
        prop_assert_eq!(&read.calls[0].ending, &Ending::Returns(value));
    }
}
