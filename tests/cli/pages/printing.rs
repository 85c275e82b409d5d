//! What comes out of the printer, read back from Chromium's PDF.

use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::{Browser, GRADE, browse, course};
use crate::support::{Desk, installed};

const LINES: usize = 150;

fn can_print() -> bool {
    installed("chromium") && installed("pdftotext")
}

/// The text of each sheet.
fn print(browser: &mut Browser, desk: &Desk) -> Vec<String> {
    let printed = browser.call("Page.printToPDF", json!({}));
    let pdf = BASE64_STANDARD.decode(printed["data"].as_str().unwrap());
    desk.write("printed.pdf", pdf.unwrap());
    let read = Command::new("pdftotext")
        .arg("-layout")
        .args([desk.path("printed.pdf"), "-".into()])
        .output()
        .unwrap();
    let text = String::from_utf8(read.stdout).unwrap();
    text.split_terminator('\x0c').map(str::to_owned).collect()
}

/// Every line names its owner and its own number. The second is wider than a sheet.
fn long_program(owner: &str) -> String {
    let mut program = "print(input())\n".to_owned();
    program += &format!("{owner}_2 = [{}]  # the_end\n", "0, ".repeat(60));
    for number in 3..=LINES {
        program += &format!("{owner}_{number} = 0\n");
    }
    program
}

fn class() -> Desk {
    let desk = course();
    desk.write("cases/double/telling/exercise.toml", "hidden = true")
        .write("cases/double/telling/input.txt", "secret")
        .write("cases/double/telling/expected.txt", "secret answer")
        .write("class/Ada Example/double.py", long_program("apple"))
        .write("class/Ben Sample/double.py", "berry = print(2)")
        .write("class/Cleo Specimen/double.py", long_program("cherry"));
    desk.judge(&GRADE).exits(0);
    desk
}

#[track_caller]
fn assert_whole_and_numbered(sheets: &[String], name: &str, owner: &str) {
    assert!(sheets.len() > 2, "{sheets:?}");
    for sheet in sheets {
        assert_eq!(sheet.matches(name).count(), 1, "{sheet}");
    }
    let all = sheets.concat();
    let words = Vec::from_iter(all.split_whitespace());
    for number in 3..=LINES {
        let line = [number.to_string(), format!("{owner}_{number}")];
        let times = words.windows(2).filter(|pair| **pair == line).count();
        assert_eq!(times, 1, "line {number} in {all}");
    }
    assert!(words.concat().contains("#the_end"), "{all}");
}

#[test]
fn the_class_is_printed_with_each_student_on_sheets_of_their_own() {
    if !can_print() {
        return;
    }
    let desk = class();
    let mut browser = Browser::start();
    browser.open(&desk.path("out/feedback.html"));
    let sheets = print(&mut browser, &desk);
    let students = [
        ("Ada Example", "apple"),
        ("Ben Sample", "berry"),
        ("Cleo Specimen", "cherry"),
    ];
    for sheet in &sheets {
        let mut named = students.to_vec();
        named.retain(|(name, owner)| sheet.contains(name) || sheet.contains(owner));
        assert!(named.len() == 1 && sheet.contains(named[0].0), "{sheet}");
        for unwanted in ["secret", "telling", "whole class"] {
            assert!(!sheet.contains(unwanted), "{sheet}");
        }
    }
    assert!(sheets.concat().contains("berry = print(2)"));
    let mut last = sheets;
    last.retain(|sheet| sheet.contains("Cleo Specimen"));
    assert_whole_and_numbered(&last, "Cleo Specimen", "cherry");
    assert!(browser.errors().is_empty(), "{:?}", browser.errors());
}

#[test]
fn a_feedback_page_and_an_open_mark_are_printed_whole_and_once() {
    if !can_print() {
        return;
    }
    let desk = class();
    let mut browser = browse(&desk);
    browser.enter("tbody td button");
    let sheets = print(&mut browser, &desk);
    assert_whole_and_numbered(&sheets, "Ada Example", "apple");
    assert!(!sheets.concat().contains("Ben Sample"));

    browser.open(&desk.path("out/feedback/Ada-Example.html"));
    assert_whole_and_numbered(&print(&mut browser, &desk), "Ada Example", "apple");
}
