//! The whole job in a real browser: from an empty folder to a filled grade sheet.
#![cfg(target_os = "linux")]

use serde_json::json;

use super::{
    app::{App, wait_until},
    grading::marks,
    teacher::{Teacher, click},
};
use crate::{
    intake::zipped,
    support::{Desk, installed},
};

/// Thirty students as Moodle hands them over, with the mess that a real class makes.
fn write_class(desk: &Desk) {
    const FIRST_NAMES: [&str; 6] = ["Amira", "Bram", "Chloé", "Dries", "Elif", "Ferre"];
    const SURNAMES: [&str; 5] = ["Aerts", "Goossens", "Maes", "Van Damme", "Yılmaz"];
    let mut files = vec![("__MACOSX/._work".to_owned(), vec![0, 5])];
    let mut roster = String::new();
    let mut sheet = "Identifier,Full name,Grade,Maximum Grade\n".to_owned();
    for number in 0..30 {
        let name = format!("{} {}", FIRST_NAMES[number / 5], SURNAMES[number % 5]);
        let right = b"print(2 * int(input()))".to_vec();
        let (file, bytes) = match number {
            1 => ("double.docx", b"PK".to_vec()),
            2 => ("double.py", b"print(4)".to_vec()),
            3 => ("double.py", b"print(2 * abs(int(input())))".to_vec()),
            4 => ("work.zip", zipped(&vec![("double/main.py".into(), right)])),
            5 => (
                "Double (1).py",
                b"\xef\xbb\xbfn = int(input())\r\nprint(n + n)\r\n".to_vec(),
            ),
            6 => ("double.py", b"print(".to_vec()),
            7 => ("double.py", Vec::new()),
            _ => ("oefening1.py", right),
        };
        files.push((
            format!("{name}_{}_assignsubmission_file/{file}", 100 + number),
            bytes,
        ));
        roster += &format!("{name}\n");
        sheet += &format!("Participant {},{name},,10\n", 100 + number);
    }
    desk.write("downloads/5A.zip", zipped(&files));
    desk.write("downloads/class.csv", roster);
    desk.write("downloads/sheet.csv", sheet);
}

fn add_case(teacher: &mut Teacher, input: &str) {
    teacher.fill("input", input);
    teacher.click("Save as");
}

#[test]
fn a_teacher_goes_from_an_empty_folder_to_a_filled_sheet_without_a_terminal() {
    if !installed("chromium") {
        return;
    }
    let desk = Desk::new();
    write_class(&desk);
    let app = App::start(&desk);
    let mut teacher = Teacher::at(&app.address);

    teacher.click("Make");
    teacher.fill("name", "double");
    teacher.go(|browser| browser.enter("[name=name]"));
    teacher.click("Reference");
    teacher.fill("text", "print(2 * int(input()))\n");
    teacher.click("Save");
    teacher.click("Settings");
    teacher.fill("description", "-100..100");
    teacher.click("Save");
    teacher.click("Cases");
    for input in ["2", "3", "10"] {
        add_case(&mut teacher, input);
    }

    teacher.click("Grading");
    teacher.drop_file("download", &desk.path("downloads/5A.zip"));
    teacher.drop_file("roster", &desk.path("downloads/class.csv"));
    teacher.drop_file("sheet", &desk.path("downloads/sheet.csv"));
    teacher.click("Continue");
    teacher.sees("Layout: Moodle. Students: 30.");
    teacher.go(|browser| browser.enter("#grade"));
    teacher.click("0 for Amira Goossens");
    teacher.click("Review");
    teacher.click("Amira Maes");
    teacher.fill("score", "4");
    teacher.click("Save");

    teacher.click("Exercises");
    teacher.click("Double");
    teacher.click("Cases");
    add_case(&mut teacher, "-5");
    teacher.click("Grading");
    teacher.click("5A");
    teacher.sees("The course has changed");
    teacher.click("Grade again");
    teacher.sees("10 → 7.5");
    let names = teacher.0.texts(".marks tbody th");
    let scores = teacher.0.texts(".marks .mark b");
    assert_eq!(
        scores[..9],
        ["10", "0", "4", "7.5", "10", "10", "0", "0", "10"]
    );

    teacher.click("Hand back");
    let saving = json!({"behavior": "allow", "downloadPath": desk.path("saved")});
    teacher.0.call("Page.setDownloadBehavior", saving);
    click(&mut teacher.0, "↓ gradebook.csv");
    wait_until(|| desk.path("saved/5A-gradebook.csv").exists());
    assert!(teacher.0.errors().is_empty(), "{:?}", teacher.0.errors());
    drop(app);

    let shown = names.iter().zip(&scores);
    let shown = Vec::from_iter(shown.map(|(name, score)| format!("{name}: double={score}")));
    assert_eq!((shown.len(), marks(&desk)), (30, shown));
    let sheet = desk.read("saved/5A-gradebook.csv");
    assert_eq!(sheet, desk.read("results/5A/gradebook.csv"));
    assert!(
        sheet.contains("Amira Maes,4") && sheet.contains("Amira Van Damme,7.5"),
        "{sheet}"
    );
}
