//! The window in a real browser.
#![cfg(target_os = "linux")]

use serde_json::json;

use super::{
    app::App,
    grading::{CLASS, graded, marks, results},
};
use crate::{
    intake::zipped,
    pages::browser::Browser,
    support::{Desk, installed},
};

const IS_SETTLED: &str = "!window.isLeft && document.readyState == 'complete' && \
                          !document.querySelector('[data-progress]')";

/// A teacher at the window.
struct Teacher(Browser);

impl Teacher {
    fn at(address: &str) -> Self {
        let mut browser = Browser::start();
        browser.visit(address);
        browser.until(IS_SETTLED);
        Self(browser)
    }

    /// Does something that leads to another page, and waits for that.
    fn go(&mut self, act: impl FnOnce(&mut Browser)) {
        self.0.value("window.isLeft = true");
        act(&mut self.0);
        self.0.until(IS_SETTLED);
    }

    /// Follows the first link or button whose text starts with these words.
    fn click(&mut self, words: &str) {
        self.go(|browser| click(browser, words));
    }

    fn key(&mut self, key: &str) {
        self.go(|browser| browser.press(json!({"key": key})));
    }

    fn fill(&mut self, name: &str, text: &str) {
        let field = format!("document.querySelector('[name={name}]')");
        self.0.value(&format!("{field}.focus(), {field}.select()"));
        self.write(text);
    }

    fn write(&mut self, text: &str) {
        self.0.call("Input.insertText", json!({"text": text}));
    }

    /// Drags a file from the desk onto the place for it.
    fn drop_file(&mut self, name: &str, path: &std::path::Path) {
        let zone = format!("document.querySelector('[name={name}]').closest('.drop')");
        let corner = self.0.value(&format!(
            "{zone}.scrollIntoView(), ['x', 'y'].map(it => {zone}.getBoundingClientRect()[it] + 9)"
        ));
        let data = json!({"items": [], "files": [path], "dragOperationsMask": 1});
        for kind in ["dragEnter", "dragOver", "drop"] {
            let event = json!({"type": kind, "x": corner[0], "y": corner[1], "data": data});
            self.0.call("Input.dispatchDragEvent", event);
        }
        self.0.until(&format!("{zone}.querySelector('input').files.length"));
    }

    #[track_caller]
    fn sees(&mut self, words: &str) {
        let text = self.0.texts("body").concat();
        assert!(text.contains(words), "no {words:?} in: {text}");
    }
}

fn click(browser: &mut Browser, words: &str) {
    browser.value(&format!(
        "[...document.querySelectorAll('a, button')]\
         .find(it => it.innerText.startsWith({words:?})).click()"
    ));
}

#[test]
fn a_class_is_reviewed_by_keyboard_and_leaving_saves() {
    if !installed("chromium") {
        return;
    }
    let (desk, app) = graded();
    let mut teacher = Teacher::at(&format!("{}{CLASS}/review", app.address));
    teacher.key("ArrowRight");
    teacher.sees("print(4)");
    teacher.0.press(json!({"key": "m"}));
    teacher.write("7");
    teacher.go(|browser| browser.enter("[name=score]"));
    teacher.sees("Saved: 7 for Bo Proef");
    teacher.sees("<script>alert(1)</script>");
    teacher.key("u");
    assert_eq!(marks(&desk)[1], "Bo Proef: double=5");

    teacher.0.press(json!({"key": "c"}));
    teacher.write("Kept");
    teacher.click("Marks");
    assert_eq!(results(&desk)["results"][1]["comment"], "Kept");
    teacher.0.press(json!({"key": "/"}));
    teacher.write("dam cy");
    assert_eq!(teacher.0.texts("tbody tr:not([hidden]) th"), ["Cy Dam"]);
    teacher.click("NL");
    teacher.sees("Opmerking voor Bo Proef");
    assert!(teacher.0.errors().is_empty(), "{:?}", teacher.0.errors());
}
//WHOLE
