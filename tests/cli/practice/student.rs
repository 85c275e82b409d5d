//! What a student does on the page.

use std::{thread, time::Duration};

use serde_json::{Value, json};

use super::cdn;
use crate::{
    pages::browser::Browser,
    support::{available, installed},
};

const PAUSE: Duration = Duration::from_millis(50);
/// Enough for loading Python on a busy machine.
const MOST_PAUSES: u32 = 4000;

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

    /// Waits until the expression is true.
    #[track_caller]
    pub fn until(&mut self, condition: &str) {
        for _ in 0..MOST_PAUSES {
            if self.browser.value(condition) == true {
                return;
            }
            thread::sleep(PAUSE);
        }
        let page = self.browser.texts("body");
        panic!(
            "never true: {condition}\n{page:?}\n{:?}",
            self.browser.errors()
        );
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
