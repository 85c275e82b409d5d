//! Typing, saving and handing in. These tests do not wait for Python.

use std::fs;

use serde_json::json;

use super::{
    cdn, export,
    student::{EDITOR, Student},
};
use crate::support::Desk;

const PICTURE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='7' height='7'/>";

fn without_python() -> Option<Student> {
    let mut student = Student::new()?;
    let editor_only = |address: &str| match address.contains("/pyodide@") {
        true => None,
        false => cdn::file_at(address),
    };
    student.browser.connect_to(Box::new(editor_only));
    Some(student)
}

fn two_exercises() -> Desk {
    let desk = Desk::new();
    desk.exercise("double", "", &[("1", "2")])
        .write("cases/double/boilerplate/boilerplate", "# start\n")
        .exercise("triple", "", &[("1", "3")]);
    desk
}

fn open_double(student: &mut Student, desk: &Desk, folder: &str) {
    student
        .browser
        .open(&desk.path(&format!("{folder}/index.html")));
    student.presses("a[href='#double']");
    student.sees(EDITOR);
}

#[test]
fn without_the_cdn_a_student_reads_types_and_hands_in() {
    let Some(mut student) = Student::new() else {
        return;
    };
    let desk = two_exercises();
    desk.write(
        "cases/double/statement.en.md",
        "Double it. ![x](media/x.svg)",
    )
    .write("cases/double/statement.nl.md", "Verdubbel. `</script>`")
    .write("cases/double/media/x.svg", PICTURE);
    export(&desk, "site", &[]);
    student.browser.connect_to(Box::new(|_| None));
    student.browser.open(&desk.path("site/index.html"));
    student.presses("a[href='#double']");
    assert!(student.sees("#statement").starts_with("Double it."));
    student.until("document.querySelector('#statement img').naturalWidth === 7");
    student.until("python.state === 'missing'");
    assert!(
        student
            .sees("#unreachable")
            .contains("could not be loaded from")
    );

    let code = "print(2 * int(input()))  # é\n";
    student.types("#plain-editor", code);
    let downloads = json!({"behavior": "allow", "downloadPath": desk.path("class/Ann")});
    student
        .browser
        .call("Browser.setDownloadBehavior", downloads);
    student.presses("#download");
    student.waits_for("the download", |_| {
        desk.path("class/Ann/double.py").exists()
    });
    assert_eq!(desk.read("class/Ann/double.py"), code);

    student.browser.connect_to(Box::new(cdn::file_at));
    student.presses("#retry");
    student.sees(EDITOR);
    student.has_code(code);

    student
        .browser
        .value("document.querySelector('#language').focus()");
    student
        .browser
        .press(json!({"key": "ArrowDown", "windowsVirtualKeyCode": 40}));
    assert_eq!(student.sees("#statement").trim(), "Verdubbel. </script>");
    assert_eq!(student.sees("#check"), "Controleren");
    student.has_code(code);
}

#[test]
fn work_is_shared_between_tabs_and_kept_apart_from_another_course() {
    let Some(mut student) = without_python() else {
        return;
    };
    let (desk, other) = (two_exercises(), two_exercises());
    export(&desk, "site", &[]);
    export(&other, "site", &[]);
    open_double(&mut student, &desk, "site");
    student.writes("first");
    student.in_another_tab(|student| {
        open_double(student, &desk, "site");
        student.has_code("first");
        student.writes("second");
        student.presses("#next");
        student.writes("third");

        open_double(student, &other, "site");
        student.has_code("# start\n");
        assert!(!student.shows("#other-copy"));
        student.writes("elsewhere");
    });
    student.has_code("second");
    student.presses("#next");
    student.has_code("third");

    fs::rename(desk.path("site"), desk.path("moved")).unwrap();
    open_double(&mut student, &desk, "moved");
    student.has_code("# start\n");
    assert!(student.sees("#other-copy").contains("for 2 of these"));
    student.presses("#take-over");
    student.has_code("second");
}

#[test]
fn code_that_is_replaced_can_be_brought_back_and_a_full_storage_is_told() {
    let Some(mut student) = without_python() else {
        return;
    };
    let desk = two_exercises();
    export(&desk, "site", &[]);
    open_double(&mut student, &desk, "site");
    student.writes("mine");
    student.chooses_in_menu("#reset");
    student.has_code("# start\n");
    student.chooses_in_menu("#reset");
    open_double(&mut student, &desk, "site");
    student.chooses_in_menu("#bring-back");
    student.has_code("mine");

    desk.write("old.py", b"caf\xe9\r\n")
        .write("old.docx", b"PK\0\0");
    open_file(&mut student, &desk, "old.docx");
    student.until("element('news').innerText.includes('old.docx is not a file with code')");
    open_file(&mut student, &desk, "old.py");
    student.has_code("café\n");
    student.presses("#undo");
    student.has_code("mine");

    student.browser.value(
        "for (let size = 2 ** 23; size >= 1; size /= 2) \
           try { localStorage.setItem(size, 'x'.repeat(size)) } catch {}",
    );
    student.writes("more than there is room for in the storage");
    student.sees("#not-saved");
    assert!(!student.shows("#saved"));
    student.presses("#next");
    student.presses("#previous");
    student.has_code("more than there is room for in the storage");
}

fn open_file(student: &mut Student, desk: &Desk, name: &str) {
    let picker = json!({"expression": "document.querySelector('#file')"});
    let picker = student.browser.call("Runtime.evaluate", picker);
    let chosen = json!({"objectId": picker["result"]["objectId"], "files": [desk.path(name)]});
    student.browser.call("DOM.setFileInputFiles", chosen);
}

#[test]
fn a_long_list_is_searched_and_tab_passes_the_editor_unless_one_is_typing() {
    let Some(mut student) = without_python() else {
        return;
    };
    let desk = Desk::new();
    for number in 0..200 {
        desk.exercise(
            &format!("week{}/sum{number}", number / 20),
            "",
            &[("1", "1")],
        );
    }
    export(&desk, "site", &[]);
    student.browser.open(&desk.path("site/index.html"));
    assert_eq!(student.sees("#tally"), "0 of 200 solved");
    student.types("#search", "SUM123");
    assert_eq!(
        student.browser.texts("#exercises section:not([hidden]) h2"),
        ["week6"]
    );
    student.presses("#exercises li:not([hidden]) a");
    assert_eq!(student.sees("#title"), "sum123");

    let tab = json!({"key": "Tab", "windowsVirtualKeyCode": 9});
    student.writes("x");
    student.browser.press(tab.clone());
    student.has_code("    x");
    student.browser.escape();
    student.browser.press(tab.clone());
    student.until("document.activeElement.id === 'run'");

    student
        .browser
        .value("document.querySelector('#more summary').focus()");
    for _ in 0..2 {
        student.browser.press(tab.clone());
    }
    student.until("document.activeElement.id === 'run'");
    student.has_code("    x");
    student.browser.value("history.back()");
    student.until("element('exercises').innerText.includes('Started')");
}
