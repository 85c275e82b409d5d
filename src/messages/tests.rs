//! The catalogues agree with each other, and with the code.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{ast::Entry, parser, serializer};
use regex_lite::Regex;

use super::*;

/// Each message's id, with the names of its arguments.
type Signatures = BTreeMap<String, BTreeSet<String>>;

fn captures(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    pattern
        .captures_iter(text)
        .map(|found| found[1].to_owned())
        .collect()
}

fn signatures(source: &str) -> Signatures {
    let resource = parser::parse_runtime(source)
        .map_err(|(_, faults)| faults)
        .unwrap();
    let mut signatures = Signatures::new();
    for entry in resource.body {
        let Entry::Message(message) = &entry else {
            continue;
        };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        let earlier = signatures.insert(id.clone(), captures(r"\$(\w+)", &text));
        assert!(earlier.is_none(), "{id} is there twice");
    }
    signatures
}

/// All Rust code, templates and scripts, apart from these tests.
fn source_code() -> String {
    let mut code = String::new();
    for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let path = entry.unwrap().into_path();
        let is_code = path
            .extension()
            .is_some_and(|end| end == "rs" || end == "html" || end == "js");
        if is_code && !path.ends_with("messages/tests.rs") {
            code += &std::fs::read_to_string(path).unwrap();
        }
    }
    code
}

/// The names in `, a, b = f(c, d))`, up to the bracket that closes the call.
fn argument_names(rest_of_call: &str) -> BTreeSet<String> {
    let mut outermost = String::new();
    let mut depth = 0;
    for c in rest_of_call.chars() {
        match c {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            _ if depth == 0 => outermost.push(c),
            _ => {}
        }
    }
    captures(r",\s*(\w+)", &outermost)
}

#[test]
fn every_language_has_the_same_messages_and_arguments() {
    let english = signatures(CATALOGUES[0].source);
    assert!(english.len() > 200);
    for catalogue in &CATALOGUES[1..] {
        let other = signatures(catalogue.source);
        for id in english.keys().chain(other.keys()) {
            assert_eq!(other.get(id), english.get(id), "{id} in {}", catalogue.code);
        }
    }
}

#[test]
fn the_code_gives_each_message_its_arguments() {
    let english = signatures(CATALOGUES[0].source);
    let code = source_code();
    let call = Regex::new(r#"(?:say!\(\s*[\w.()]+,|message!\(|\.say\()\s*"([^"]*)""#).unwrap();
    let mut calls = 0;
    for found in call.captures_iter(&code) {
        let given = argument_names(&code[found.get(0).unwrap().end()..]);
        assert_eq!(english.get(&found[1]), Some(&given), "{}", &found[1]);
        calls += 1;
    }
    assert!(calls > 200);
}

#[test]
fn every_message_is_used() {
    let english = CATALOGUES[0].source;
    let code = source_code();
    for id in signatures(english).keys() {
        let is_in_code = code.contains(&format!("\"{id}\""));
        let is_in_another = english.contains(&format!("{{ {id} }}"));
        assert!(is_in_code || is_in_another, "{id} is not used");
    }
}

#[test]
fn a_count_chooses_the_plural_form() {
    let dutch = Lang::of_locale("nl_BE.UTF-8").unwrap();
    let cases = |count: usize| say!(dutch, "count-cases", count);
    assert_eq!([0, 1, 4096].map(cases), ["0 tests", "1 test", "4096 tests"]);
}

#[test]
fn an_argument_stays_text() {
    let text = "{ $text } \n  { verbatim }";
    assert_eq!(Message::verbatim(text).to_string(), text);
}
