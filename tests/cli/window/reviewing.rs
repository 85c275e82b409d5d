//! Reviewing a class in a real browser.
#![cfg(target_os = "linux")]

use serde_json::json;

use super::{
    grading::{CLASS, graded, marks, results, review, save},
    teacher::Teacher,
};
use crate::support::installed;

#[test]
fn a_class_is_reviewed_by_keyboard_and_leaving_saves() {
    if !installed("chromium") {
        return;
    }
    let (desk, app) = graded();
    let mut teacher = Teacher::at(&format!("{}{CLASS}/review", app.address));
    teacher.key("ArrowRight");
    teacher.sees("print(n)");
    teacher.sees("Step through");
    teacher.0.press(json!({"key": "m"}));
    teacher.write("7");
    teacher.go(|browser| browser.enter("[name=score]"));
    teacher.sees("Saved: 7 for Bo Proef");
    teacher.sees("<script>alert(1)</script>");
    teacher.key("u");
    assert_eq!(marks(&desk)[1], "Bo Proef: double=5");

    teacher.fill("score", "9");
    save(&app, &review(&app, "Bo Proef"), &[("score", "6")]).shows("Saved");
    teacher.click("Next");
    teacher.sees("Not saved yet");
    teacher.click("Bo Proef");
    assert_eq!(marks(&desk)[1], "Bo Proef: double=6");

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
