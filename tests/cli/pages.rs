//! The teacher's report and the students' feedback, as files and in a real browser.
#![cfg(target_os = "linux")]

pub mod browser;
mod printing;
mod reading;

use std::fs;

use browser::Browser;
use serde_json::json;

use crate::support::{Desk, REPOSITORY, installed};

const GRADE: [&str; 4] = ["grade", "class", "--out", "out"];
const DOUBLES: &str = "print(2 * int(input()))";

fn course() -> Desk {
    let desk = Desk::new();
    desk.exercise(
        "double",
        "points = 12",
        &[("1", "2"), ("2", "4"), ("3", "6"), ("4", "8")],
    );
    desk
}

fn page(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path(&format!("out/{name}.html"))).unwrap()
}

fn browse(desk: &Desk) -> Browser {
    let mut browser = Browser::start();
    browser.open(&desk.path("out/index.html"));
    browser
}

/// Waits until the expression is true.
fn until(browser: &mut Browser, condition: &str) {
    for _ in 0..600 {
        if browser.value(condition) == true {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    panic!("never true: {condition}");
}

/// Closing a mark takes a step back in the browser's history.
fn until_closed(browser: &mut Browser) {
    until(
        browser,
        "!document.querySelector('dialog').open && !history.state.opened",
    );
}

fn resize(browser: &mut Browser, width: u32, height: u32) {
    let screen = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
    browser.call("Emulation.setDeviceMetricsOverride", screen);
}

#[test]
fn the_demonstration_class_is_sorted_searched_and_opened_by_keyboard() {
    if !installed("chromium") {
        return;
    }
    let desk = Desk::new();
    desk.judge(&[
        "grade",
        &format!("{REPOSITORY}/docs/demo-class"),
        "--out",
        "out",
    ])
    .exits(0);
    let mut browser = browse(&desk);
    assert_eq!(
        browser.texts(".mistake summary *")[..2],
        ["4 students", "Reading past the last input line"]
    );
    let names = browser.texts("tbody th");
    assert_eq!((names.len(), &*names[0]), (10, "Ada Example"));

    for direction in [1.0, -1.0] {
        browser.enter("thead th:last-child button");
        let totals = browser.texts("tbody td:last-child");
        assert!(
            totals
                .iter()
                .map(|total| direction * total.parse::<f64>().unwrap())
                .is_sorted(),
            "{totals:?}"
        );
    }
    browser.enter("#search");
    browser.call("Input.insertText", json!({"text": "sample"}));
    assert_eq!(browser.texts("tbody th"), ["Ben Sample"]);

    browser.enter("tbody td button");
    let opened = browser.texts("dialog[open]").concat();
    for part in [
        "Ben Sample · Bowling · 0 / 10",
        "read past the last input line",
        "EOFError",
        "print(\" \".join(pins))",
    ] {
        assert!(opened.contains(part), "{part} is not in {opened}");
    }
    browser.escape();
    assert_eq!(
        browser.value(
            "!document.querySelector('dialog').open && document.activeElement.matches('td *')"
        ),
        true
    );
    browser.enter(".mistake summary");
    browser.enter(".names button:nth-child(2)");
    assert!(browser.texts("dialog[open] h2")[0].starts_with("Cleo Specimen · Bowling"));

    resize(&mut browser, 360, 700);
    for name in ["feedback", "index", "feedback/Hugo-Imaginary"] {
        browser.open(&desk.path(&format!("out/{name}.html")));
        assert_eq!(
            browser.value("document.documentElement.scrollWidth <= 360"),
            true,
            "{name} is too wide"
        );
    }
    assert!(browser.errors().is_empty(), "{:?}", browser.errors());
}

#[test]
fn markup_and_control_characters_stay_text() {
    if !installed("chromium") {
        return;
    }
    let (name, markup) = ("<u>\"Ada\" &amp; Co", "</template></pre><u>x</u><!--");
    let desk = course();
    desk.write(
        &format!("class/{name}/double.py"),
        format!("print('{markup}\\x1b')  # \u{202e}"),
    );
    desk.write(
        "class/Ben/double.py",
        format!("raise ValueError('{markup}')"),
    );
    desk.write("class/Cleo/double.py", markup);
    desk.judge(&GRADE).exits(0);
    let mut browser = browse(&desk);
    assert_eq!(browser.texts("tbody th"), [name, "Ben", "Cleo"]);
    for row in 1..=3 {
        browser.enter(&format!("tbody tr:nth-child({row}) button"));
        assert!(
            browser
                .texts("dialog dl, dialog .message")
                .concat()
                .contains(markup),
            "row {row}"
        );
        assert!(
            browser.texts("dialog .listing").concat().contains(markup),
            "row {row}"
        );
        assert!(browser.texts("u").is_empty());
        browser.escape();
    }
    until_closed(&mut browser);
    let link = browser.value("document.querySelector('tbody a').getAttribute('href')");
    browser.open(&desk.path("out").join(link.as_str().unwrap()));
    assert_eq!(browser.texts("h1, u"), [name]);
    let text = browser.texts("body").concat();
    assert!(
        text.contains("\\x1b")
            && text.contains("# \\u{202e}")
            && !text.contains(['\x1b', '\u{202e}']),
        "{text}"
    );
    assert!(browser.errors().is_empty(), "{:?}", browser.errors());
}

#[test]
fn a_large_class_shows_its_first_rows_and_searches_them_all() {
    if !installed("chromium") {
        return;
    }
    let desk = course();
    for number in 1..=205 {
        desk.write(&format!("class/Student {number}/double.py"), DOUBLES);
    }
    desk.judge(&GRADE).exits(0);
    let mut browser = browse(&desk);
    assert_eq!(
        browser.texts("template").len(),
        2,
        "equal results and sources are stored once"
    );
    assert_eq!(browser.texts("tbody th").len(), 200);
    browser.enter("#all");
    assert_eq!(browser.texts("tbody th").len(), 205);
    let mut browser = browse(&desk);
    browser.enter("#search");
    browser.call("Input.insertText", json!({"text": "205"}));
    assert_eq!(browser.texts("tbody th"), ["Student 205"]);
}

#[test]
fn feedback_has_nothing_of_hidden_cases_or_of_others() {
    let desk = course();
    desk.write("cases/double/telling-name/exercise.toml", "hidden = true");
    desk.write("cases/double/telling-name/input.txt", "secret-input");
    desk.write("cases/double/telling-name/expected.txt", "secret-answer");
    desk.write("class/Ada/double.py", "print(input())")
        .write("class/Benedict/double.py", "raise OSError(input())");
    desk.judge(&[&GRADE[..], &["--lang", "nl"]].concat())
        .exits(0);
    for (own, other) in [("Ada", "Benedict"), ("Benedict", "Ada")] {
        let feedback = page(&desk, &format!("feedback/{own}"));
        assert!(
            feedback.contains("verborgen test 1") && feedback.contains("0 van 5 geslaagd"),
            "{feedback}"
        );
        for secret in ["telling-name", "secret-", other] {
            assert!(!feedback.contains(secret), "{own} can read {secret}");
        }
    }
    assert!(page(&desk, "index").contains("telling-name"));
}

#[test]
fn a_kept_mark_shows_nothing_of_a_case_that_was_hidden_since() {
    let desk = course();
    desk.write("cases/double/5/input.txt", "secret")
        .write("cases/double/5/expected.txt", "answer");
    desk.write("class/Ada/double.py", DOUBLES)
        .judge(&GRADE)
        .exits(0);
    assert!(page(&desk, "feedback/Ada").contains("secret"));
    desk.write("cases/double/5/exercise.toml", "hidden = true");
    desk.command(&GRADE)
        .env("PATH", desk.path("nothing"))
        .output()
        .unwrap();
    let feedback = page(&desk, "feedback/Ada");
    assert!(
        feedback.contains("an earlier round") && !feedback.contains("secret"),
        "{feedback}"
    );
}

#[test]
fn students_are_grouped_only_by_equal_outputs_and_pages_never_vary() {
    let desk = course();
    for (name, answer) in [
        ("Ada", "n * n"),
        ("Ben", "n ** 2"),
        ("Cleo", "n + 2"),
        ("Dev", "2 * n"),
    ] {
        desk.write(
            &format!("class/{name}/double.py"),
            format!("n = int(input())\nprint({answer})"),
        );
    }
    desk.judge(&GRADE).exits(0);
    let first = [page(&desk, "index"), page(&desk, "feedback/Ada")];
    assert_eq!(first[0].matches("class=\"mistake\"").count(), 1);
    assert!(first[0].contains("<b>2 students</b> <span>The same wrong output on 3 cases"));
    assert!(first[0].contains("<span>3 of 4</span>"));
    fs::remove_dir_all(desk.path("out")).unwrap();
    desk.judge(&GRADE).exits(0);
    assert_eq!(first, [page(&desk, "index"), page(&desk, "feedback/Ada")]);
}

#[test]
fn the_teacher_sees_empty_and_kept_marks_and_the_student_no_reasons() {
    let desk = course();
    desk.write("class/Ada/double.py", DOUBLES)
        .judge(&GRADE)
        .exits(0);
    desk.write("class/Ben/double.py", "print(2)")
        .write("class/Cleo/double.docx", "PK");
    assert_eq!(
        desk.command(&GRADE)
            .env("PATH", desk.path("nothing"))
            .output()
            .unwrap()
            .status
            .code(),
        Some(2)
    );
    let index = page(&desk, "index");
    for part in [
        "Empty marks: 2.",
        "Marks kept from an earlier run: 1.",
        "double.docx",
        "python3",
    ] {
        assert!(index.contains(part), "{part}");
    }
    let feedback = page(&desk, "feedback/Ben");
    assert!(
        feedback.contains("– / 12")
            && feedback.contains("not a zero")
            && !feedback.contains("python3")
    );
    assert!(page(&desk, "feedback/Ada").contains("an earlier round"));
}
