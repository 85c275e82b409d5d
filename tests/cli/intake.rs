//! Who handed in what, as `grade --dry-run` sees it.

mod layouts;
mod problems;
mod programs;
mod students;

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::support::Desk;

pub type Files = Vec<(String, Vec<u8>)>;

const KNIGHT: &[&str] = &["-e", "knight"];

/// Files that each hold a different program, unless `=>` gives their text.
pub fn files(paths: &[&str]) -> Files {
    let mut files = Files::new();
    for (number, &path) in paths.iter().enumerate() {
        files.push(match path.split_once("=>") {
            Some((path, text)) => (path.to_owned(), text.into()),
            None => (path.to_owned(), format!("print({number})\n").into()),
        });
    }
    files
}

pub fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.exercise("knight", "aliases = ['paard']", &[("", "1")]);
    desk.exercise("queens", "title = 'Acht koninginnen'", &[("", "1")]);
    desk
}

fn dry_run(desk: &Desk, download: &str, flags: &[&str]) -> Value {
    let mut arguments = vec!["grade", download, "--out", "out"];
    arguments.extend(["--dry-run", "--format", "json"]);
    arguments.extend(flags);
    desk.judge(&arguments).json()
}

/// The same files must give the same answer as a folder and as a zip.
#[track_caller]
fn take_in_at(desk: &Desk, files: &Files, flags: &[&str]) -> Value {
    for (path, bytes) in files {
        desk.write(&format!("in/{path}"), bytes);
    }
    let seen = dry_run(desk.write("in.zip", zipped(files)), "in.zip", flags);
    assert_eq!(seen, dry_run(desk, "in", flags));
    seen
}

#[track_caller]
fn take_in(paths: &[&str], flags: &[&str]) -> Value {
    take_in_at(&desk(), &files(paths), flags)
}

/// One field of every item in a list.
fn each<'a>(seen: &'a Value, list: &str, field: &str) -> Vec<&'a str> {
    seen[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].as_str().unwrap_or_default())
        .collect()
}

/// Such as `Ada: knight=main.py+board.py queens=queens.py`.
fn class(seen: &Value) -> Vec<String> {
    let mut lines = Vec::new();
    for student in seen["students"].as_array().unwrap() {
        let mut line = format!("{}:", student["name"].as_str().unwrap());
        for program in student["programs"].as_array().unwrap() {
            let exercise = program["exercise"].as_str().unwrap();
            let files: Vec<String> = serde_json::from_value(program["files"].clone()).unwrap();
            line += &format!(" {exercise}={}", files.join("+"));
        }
        lines.push(line);
    }
    lines
}

/// Each student's scores, by really grading: `print(1)` is right.
fn scores(files: &Files, flags: &[&str]) -> Vec<Option<f64>> {
    let desk = desk();
    desk.write("in.zip", zipped(files))
        .judge(&[&["grade", "in.zip", "--out", "out", "--no-sandbox"], flags].concat());
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    let share = |result: &Value| Some(result["score"].as_f64()? / result["max_score"].as_f64()?);
    results["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(share)
        .collect()
}
