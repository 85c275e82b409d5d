//! What a student does on the page.

use std::{thread, time::Duration};

use serde_json::{Value, json};

use super::cdn;
use crate::{
    pages::browser::Browser,
    support::{available, installed},
};

pub const EDITOR: &str = ".cm-content";
/// The Ctrl key, as the protocol counts it.
pub const CONTROL: u8 = 2;
const PAUSE: Duration = Duration::from_millis(50);
/// Enough for loading Python on a busy machine.
const MOST_PAUSES: u32 = 1800;

pub struct Student {
    pub browser: Browser,
}

impl Student {
    /// In a new browser that reaches only the stand-in for the CDN. Nothing if the test must be
    /// skipped.
    pub fn new() -> Option<Self> {
        if !installed("chromium") || !available(cdn::INSTALL, cdn::is_installed()) {
            return None;
        }
        let mut browser = Browser::start();
        browser.connect_to(Box::new(cdn::file_at));
        Some(Self { browser })
    }

    #[track_caller]
    pub fn waits_for(&mut self, what: &str, has_come: impl Fn(&mut Browser) -> bool) {
        for _ in 0..MOST_PAUSES {
            if has_come(&mut self.browser) {
                return;
            }
            thread::sleep(PAUSE);
        }
        let page = self.browser.texts("body");
        let errors = self.browser.errors();
        panic!("waited in vain for {what}\n{page:?}\n{errors:?}");
    }

    /// Waits until the expression is true.
    #[track_caller]
    pub fn until(&mut self, condition: &str) {
        self.waits_for(condition, |browser| browser.value(condition) == true);
    }

    pub fn shows(&mut self, selector: &str) -> bool {
        self.browser.value(&is_shown(selector)) == true
    }

    #[track_caller]
    pub fn sees(&mut self, selector: &str) -> String {
        self.until(&is_shown(selector));
        self.browser.texts(selector).remove(0)
    }

    /// With the keyboard, once it is there.
    #[track_caller]
    pub fn presses(&mut self, selector: &str) {
        self.sees(selector);
        self.browser.enter(selector);
    }

    #[track_caller]
    pub fn chooses_in_menu(&mut self, selector: &str) {
        self.presses("#more summary");
        self.presses(selector);
    }

    /// Replaces all that is in a box or in the editor.
    #[track_caller]
    pub fn types(&mut self, selector: &str, text: &str) {
        self.sees(selector);
        self.browser
            .value(&format!("document.querySelector({selector:?}).focus()"));
        self.browser
            .press(json!({"key": "a", "windowsVirtualKeyCode": 65, "modifiers": CONTROL}));
        self.browser.call("Input.insertText", json!({"text": text}));
    }

    #[track_caller]
    pub fn writes(&mut self, code: &str) {
        self.types(EDITOR, code);
        self.has_code(code);
    }

    #[track_caller]
    pub fn has_code(&mut self, code: &str) {
        self.until(&format!("draft.editor.text === {}", json!(code)));
    }

    pub fn in_another_tab(&mut self, work: impl FnOnce(&mut Self)) {
        let first = self.browser.new_tab();
        work(self);
        self.browser.return_to(first);
    }

    /// What `Engine.check` gives for this program, in English, without a visit to the editor.
    pub fn judge(&mut self, exercise: &str, source: &str) -> Value {
        self.browser.value(&format!(
            "python.started().then(engine => \
             engine.check(catalogue.find({}).details().task, {}, 'en', () => {{}}))",
            json!(exercise),
            json!(source)
        ))
    }
}

fn is_shown(selector: &str) -> String {
    format!("document.querySelector({selector:?})?.checkVisibility()")
}
