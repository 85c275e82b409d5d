//! What a teacher does at the window, in a real browser.
#![cfg(target_os = "linux")]

use std::path::Path;

use serde_json::json;

use crate::pages::browser::Browser;

const IS_SETTLED: &str = "!window.isLeft && document.readyState == 'complete' && \
                          !document.querySelector('[data-progress]')";

/// A teacher at the window.
pub struct Teacher(pub Browser);

impl Teacher {
    pub fn at(address: &str) -> Self {
        let mut browser = Browser::start();
        browser.visit(address);
        browser.until(IS_SETTLED);
        Self(browser)
    }

    /// Does something that leads to another page, and waits for that.
    pub fn go(&mut self, act: impl FnOnce(&mut Browser)) {
        self.0.value("window.isLeft = true");
        act(&mut self.0);
        self.0.until(IS_SETTLED);
    }

    /// Follows the first link or button whose text starts with these words.
    pub fn click(&mut self, words: &str) {
        self.go(|browser| click(browser, words));
    }

    pub fn key(&mut self, key: &str) {
        self.go(|browser| browser.press(json!({"key": key})));
    }

    pub fn fill(&mut self, name: &str, text: &str) {
        let field = format!("document.querySelector('[name={name}]')");
        self.0.value(&format!("{field}.focus(), {field}.select()"));
        self.write(text);
    }

    pub fn write(&mut self, text: &str) {
        self.0.call("Input.insertText", json!({"text": text}));
    }

    /// Drags a file from the desk onto the place for it.
    pub fn drop_file(&mut self, name: &str, path: &Path) {
        let zone = format!("document.querySelector('[name={name}]').closest('.drop')");
        let corner = self.0.value(&format!(
            "{zone}.scrollIntoView(), ['x', 'y'].map(it => {zone}.getBoundingClientRect()[it] + 9)"
        ));
        let data = json!({"items": [], "files": [path], "dragOperationsMask": 1});
        for kind in ["dragEnter", "dragOver", "drop"] {
            let event = json!({"type": kind, "x": corner[0], "y": corner[1], "data": data});
            self.0.call("Input.dispatchDragEvent", event);
        }
        self.0
            .until(&format!("{zone}.querySelector('input').files.length"));
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) {
        let text = self.0.texts("body").concat();
        assert!(text.contains(words), "no {words:?} in: {text}");
    }
}

pub fn click(browser: &mut Browser, words: &str) {
    browser.value(&format!(
        "[...document.querySelectorAll('a, button')]\
         .find(it => it.innerText.startsWith({words:?})).click()"
    ));
}
