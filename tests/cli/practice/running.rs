//! Run and Check, and where Python comes from.

use std::fs;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::json;

use super::{
    cdn, export, host,
    student::{CONTROL, EDITOR, Student},
};
use crate::support::Desk;

const DOUBLES: &str = "print(2 * int(input()))";
/// Leaves a script working, so that only its hash can be the reason to refuse it.
const TAMPERING: &[u8] = b"\n// changed\n";

fn course() -> Desk {
    let desk = Desk::new();
    desk.exercise("double", "", &[("2", "4"), ("3", "6")])
        .exercise("triple", "", &[("1", "3")]);
    desk
}

#[test]
fn in_a_platforms_sandbox_a_student_runs_stops_and_checks_with_nothing_saved_or_sent() {
    let Some(mut student) = Student::new() else {
        return;
    };
    let desk = course();
    export(&desk, "site", &[]);
    let host = host::serve(desk.path("site"));
    student
        .browser
        .visit(&format!("{host}/index.html?{}#double", host::SANDBOXED));
    assert!(
        student
            .sees("#not-saved")
            .contains("does not save your work")
    );

    student.writes("print('Hello', input('Name? '))\nwhile True: pass");
    student.presses("#run");
    student.types("#answer", "Zoë");
    student.presses("#answer");
    student.until("element('printed').textContent === 'Name? Zoë\\nHello Zoë\\n'");
    student.presses("#stop");
    assert_eq!(student.sees("#ending"), "Stopped.");

    student.writes("n = int(input())\nprint(n * n)");
    student.presses("#check");
    assert_eq!(student.sees("#report .output"), "9");
    student.sees("#report .stepper");
    assert!(!student.shows("#well-done"));
    student.presses("#to-list");
    assert_eq!(student.sees("#exercises .badge"), "1 of 2 right");

    student.presses("a[href='#double']");
    student.writes(DOUBLES);
    let shortcut = json!({"key": "Enter", "windowsVirtualKeyCode": 13, "modifiers": CONTROL});
    student.browser.press(shortcut);
    assert!(student.sees("#well-done").contains("double.py"));
    student.has_code(DOUBLES);
    student.presses("#to-list");
    assert_eq!(student.sees("#tally"), "1 of 2 solved");
    assert_eq!(student.browser.errors(), [] as [&serde_json::Value; 0]);

    let send = format!("fetch('{host}/index.html', {{mode: 'no-cors'}}).then(() => 1, () => 0)");
    assert_eq!(
        student.browser.value(&send),
        0,
        "the policy refuses even the page's own host"
    );
}

#[test]
fn an_offline_copy_needs_no_network_and_refuses_a_changed_file() {
    let Some(mut student) = Student::new() else {
        return;
    };
    let desk = course();
    export(&desk, "site", &["-e", "double", "--runtime", cdn::PACKAGES]);
    assert!(
        desk.read("site/runtime/LICENSES.txt")
            .contains("@codemirror/view@")
    );
    student
        .browser
        .connect_to(Box::new(|address| panic!("{address} was asked for")));
    student.browser.open(&desk.path("site/index.html"));
    student.writes(DOUBLES);
    student.presses("#check");
    student.sees("#well-done");

    for entry in fs::read_dir(desk.path("site/runtime")).unwrap() {
        let path = entry.unwrap().path();
        if path.to_str().unwrap().ends_with("-asm-mjs.js") {
            let mut file = fs::read(format!("{}/pyodide/pyodide.asm.mjs", cdn::PACKAGES)).unwrap();
            file.extend(TAMPERING);
            let script = format!(
                "document.currentScript.packed = '{}';",
                STANDARD.encode(file)
            );
            fs::write(path, script).unwrap();
        }
    }
    student.browser.open(&desk.path("site/index.html"));
    assert!(student.sees("#unreachable").contains("is damaged"));
    student.has_code(DOUBLES);
}

#[test]
fn files_that_the_cdn_has_changed_are_refused() {
    let Some(mut student) = Student::new() else {
        return;
    };
    let desk = course();
    export(&desk, "site", &["-e", "double"]);
    student.browser.connect_to(Box::new(|address| {
        let mut file = cdn::file_at(address)?;
        if address.ends_with(".asm.mjs") || address.contains("/crelt@") {
            file.extend(TAMPERING);
        }
        Some(file)
    }));
    student.browser.open(&desk.path("site/index.html"));
    student.until("python.state === 'missing'");
    assert!(student.shows("#plain-editor") && !student.shows(EDITOR));
}
