//! Headless Chromium, driven over a pipe with the DevTools protocol.

use std::{
    io::{BufRead, BufReader, Write},
    os::unix::fs::MetadataExt,
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};

/// Chromium reads commands from descriptor 3 and answers on 4. It finds no host but this one.
const START: &str = "exec chromium --headless --disable-gpu --disable-quic --no-first-run \
                     --disable-background-networking --disable-component-update --disable-sync \
                     --no-proxy-server \
                     '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost' \
                     --remote-debugging-pipe \"$@\" about:blank 3<&0 4>&1 </dev/null >/dev/null \
                     2>&1";

/// Gives the file at an `https` address, or nothing if that cannot be reached.
pub type Internet = Box<dyn FnMut(&str) -> Option<Vec<u8>>>;

pub struct Browser {
    child: Child,
    answers: BufReader<ChildStdout>,
    session: Option<Value>,
    sent: u64,
    events: Vec<Value>,
    internet: Option<Internet>,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        let mut child = Command::new("sh")
            .args([
                "-c",
                START,
                "sh",
                &format!("--user-data-dir={}", profile.path().display()),
            ])
            .args(is_root.then_some("--no-sandbox"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut browser = Self {
            child,
            answers,
            session: None,
            sent: 0,
            events: Vec::new(),
            internet: None,
            _profile: profile,
        };
        browser.new_tab();
        browser
    }

    /// Opens a tab and goes on in it. Gives the tab that it leaves.
    pub fn new_tab(&mut self) -> Option<Value> {
        let left = self.session.take();
        let target = self.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = self.call(
            "Target.attachToTarget",
            json!({"targetId": target["targetId"], "flatten": true}),
        );
        self.session = Some(attached["sessionId"].clone());
        for domain in ["Page", "Log", "Runtime"] {
            self.call(&format!("{domain}.enable"), json!({}));
        }
        left
    }

    pub fn return_to(&mut self, tab: Option<Value>) {
        self.session = tab;
        self.call("Page.bringToFront", json!({}));
    }

    /// Answers every tab's `https` requests, whenever a call is waiting.
    pub fn connect_to(&mut self, internet: Internet) {
        self.internet = Some(internet);
        let tab = self.session.take();
        self.call(
            "Fetch.enable",
            json!({"patterns": [{"urlPattern": "https://*"}]}),
        );
        self.session = tab;
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut answer = self.answer_to(method, params);
        assert!(answer["error"].is_null(), "{method}: {answer}");
        answer["result"].take()
    }

    fn answer_to(&mut self, method: &str, params: Value) -> Value {
        self.sent += 1;
        let id = self.sent;
        let mut message = json!({"id": id, "method": method, "params": params});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        self.send(&message);
        loop {
            let mut bytes = Vec::new();
            self.answers.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "chromium ended during {method}");
            let answer: Value = serde_json::from_slice(&bytes).unwrap();
            if answer["id"] == id {
                return answer;
            }
            if answer["method"] == "Fetch.requestPaused" {
                self.answer_request(&answer["params"]);
            }
            self.events.push(answer);
        }
    }

    fn send(&mut self, message: &Value) {
        let pipe = self.child.stdin.as_mut().unwrap();
        pipe.write_all(format!("{message}\0").as_bytes()).unwrap();
    }

    fn answer_request(&mut self, paused: &Value) {
        let internet = self.internet.as_mut().unwrap();
        let (method, mut params) = match internet(paused["request"]["url"].as_str().unwrap()) {
            Some(file) => (
                "Fetch.fulfillRequest",
                json!({
                    "responseCode": 200,
                    "responseHeaders": [{"name": "Access-Control-Allow-Origin", "value": "*"}],
                    "body": STANDARD.encode(file),
                }),
            ),
            None => (
                "Fetch.failRequest",
                json!({"errorReason": "InternetDisconnected"}),
            ),
        };
        params["requestId"] = paused["requestId"].clone();
        self.sent += 1;
        self.send(&json!({"id": self.sent, "method": method, "params": params}));
    }

    pub fn open(&mut self, page: &Path) {
        self.visit(&format!("file://{}", page.display()));
    }

    pub fn visit(&mut self, address: &str) {
        let opened = self.call("Page.navigate", json!({"url": address}));
        assert!(opened["errorText"].is_null(), "{address}: {opened}");
        self.value(
            "document.readyState == 'complete' || \
             new Promise(done => addEventListener('load', () => done()))",
        );
    }

    pub fn value(&mut self, expression: &str) -> Value {
        let request =
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut answer = self.call("Runtime.evaluate", request);
        assert!(
            answer["exceptionDetails"].is_null(),
            "{expression}: {answer}"
        );
        answer["result"]["value"].take()
    }

    /// Waits until `condition` holds, while one page may give way to another.
    pub fn until(&mut self, condition: &str) {
        const MOST_LOOKS: usize = 6000;
        for _ in 0..MOST_LOOKS {
            let request = json!({"expression": format!("Boolean({condition})")});
            if self.answer_to("Runtime.evaluate", request)["result"]["result"]["value"] == true {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        panic!("never {condition}: {:?}", self.texts("body"));
    }

    /// The text of each element that matches, as it is laid out.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let texts = self.value(&format!(
            "[...document.querySelectorAll({selector:?})].map(it => it.innerText)"
        ));
        serde_json::from_value(texts).unwrap()
    }

    /// Operates a control with the keyboard.
    pub fn enter(&mut self, selector: &str) {
        self.value(&format!("document.querySelector({selector:?}).focus()"));
        self.press(json!({"key": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"}));
    }

    pub fn escape(&mut self) {
        self.press(json!({"key": "Escape", "windowsVirtualKeyCode": 27}));
    }

    pub fn press(&mut self, mut key: Value) {
        for kind in ["keyDown", "keyUp"] {
            key["type"] = kind.into();
            self.call("Input.dispatchKeyEvent", key.clone());
        }
    }

    /// Script errors, and whatever the page's policy refused.
    pub fn errors(&self) -> Vec<&Value> {
        let is_error = |event: &&Value| {
            event["method"] == "Runtime.exceptionThrown"
                || event["params"]["entry"]["level"] == "error"
        };
        self.events.iter().filter(is_error).collect()
    }
}

impl Drop for Browser {
    /// Chromium ends when its pipe closes.
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        _ = std::io::copy(&mut self.answers, &mut std::io::sink());
        _ = self.child.wait();
    }
}
