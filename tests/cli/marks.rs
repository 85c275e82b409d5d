//! Marks follow from the record, and the teacher has the last word.

mod decisions;
mod identity;
mod record;
mod sheets;
mod stored;
mod terms;

use serde_json::Value;

use crate::{
    strays::{marks_of, rows},
    support::{Desk, Ran},
};

const RIGHT: &str = "print(2 * int(input()))";
/// Passes one case of two.
const HALF: &str = "print(4)";
const BROKEN: &str = "print(";

/// A course with the exercise `double`.
fn course() -> Desk {
    let desk = Desk::new();
    desk.exercise("double", "", &[("2", "4"), ("3", "6")]);
    desk
}

fn judge(desk: &Desk, arguments: &[&str]) -> Ran {
    desk.judge(&[arguments, &["--out", "out", "--no-sandbox"]].concat())
}

fn grade(desk: &Desk, download: &str) -> Vec<String> {
    marks_of(desk, download, &[])
}

/// Grades without a download.
fn regrade(desk: &Desk) -> Vec<String> {
    judge(desk, &["grade"]).exits(0);
    rows(&results(desk))
}

/// Runs `judge marks` with these words, and gives the rows after it.
#[track_caller]
pub fn decide(desk: &Desk, words: &[&str]) -> Vec<String> {
    judge(desk, &[&["marks"], words].concat()).exits(0);
    rows(&results(desk))
}

fn results(desk: &Desk) -> Value {
    serde_json::from_str(&desk.read("out/results.json")).unwrap()
}

fn questions(desk: &Desk) -> Vec<Value> {
    results(desk)["questions"].as_array().unwrap().clone()
}

/// Runs the first offered command that has these words in it, as a shell would.
#[track_caller]
fn answer(desk: &Desk, words: &str) -> Vec<String> {
    let questions = questions(desk);
    let commands = questions
        .iter()
        .flat_map(|it| it["commands"].as_array().unwrap());
    let mut commands = commands.map(|command| command.as_str().unwrap());
    let Some(command) = commands.find(|command| command.contains(words)) else {
        panic!("no `{words}` in {questions:?}");
    };
    let command = shlex::split(command).unwrap();
    let arguments: Vec<_> = command[1..].iter().map(String::as_str).collect();
    desk.judge(&arguments).exits(0);
    rows(&results(desk))
}

/// The messages of one kind in the list of what needs attention.
fn attention(desk: &Desk, kind: &str) -> String {
    let mut messages = String::new();
    for item in results(desk)["attention"].as_array().unwrap() {
        if item["kind"] == kind {
            messages += item["message"].as_str().unwrap();
        }
    }
    messages
}

#[track_caller]
fn says(text: &str, expected: &str) {
    assert!(text.contains(expected), "`{expected}` is not in:\n{text}");
}
