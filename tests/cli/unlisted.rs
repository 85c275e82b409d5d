//! Work under a name that the class list or the grade sheet lacks, and files with misleading names.

use serde_json::Value;

use crate::{
    strays::{class, marks, rows},
    support::Desk,
};

const ROSTER: [&str; 4] = ["-e", "knight", "--roster", "roster.txt"];
const SHEET: [&str; 4] = ["-e", "knight", "--gradebook", "sheet.csv"];

fn with_lists(paths: &[&str]) -> Desk {
    let desk = class(paths);
    desk.write("roster.txt", "Ada Example\nBo Proef\nCy Absent\n");
    let sheet = "Naam;Knight\nAda Example;\nBo Proef;\nCy Absent;\n";
    desk.write("sheet.csv", sheet);
    desk
}

fn results(desk: &Desk) -> Value {
    serde_json::from_str(&desk.read("out/results.json")).unwrap()
}

fn decide(desk: &Desk, words: &[&str]) -> Vec<String> {
    let arguments = [&["marks"], words, &["--out", "out", "--no-sandbox"]].concat();
    desk.judge(&arguments).exits(0);
    rows(&results(desk))
}

fn says(desk: &Desk, file: &str, words: &str) -> bool {
    desk.read(&format!("out/{file}")).contains(words)
}

#[test]
fn zeros_wait_until_nameless_work_has_an_owner() {
    let ada = "Ada Example: knight=10";
    let (bo_full, bo_zero) = ("Bo Proef: knight=10", "Bo Proef: knight=0");
    let (cy, untitled) = ("Cy Absent: knight=0", "untitled: knight=10");
    let assign = ["assign", "untitled.py", "Bo Proef", "-e", "knight"];
    for (answer, expected) in [
        (
            &["same", "untitled", "Bo Proef"][..],
            &[ada, bo_full, cy][..],
        ),
        (&["unlisted", "untitled"], &[ada, bo_zero, cy, untitled]),
        (&assign, &[ada, bo_full, cy, untitled]),
    ] {
        let desk = with_lists(&["Ada Example.py", "untitled.py"]);
        let waiting = [ada, "Bo Proef: knight=?", "Cy Absent: knight=?", untitled];
        assert_eq!(marks(&desk, &ROSTER), waiting);
        for offer in ["Whose is this?", "marks same untitled", "marks unlisted"] {
            assert!(says(&desk, "results.json", offer), "{offer}");
        }
        assert_eq!(decide(&desk, answer), expected);
        assert!(!says(&desk, "results.json", "Whose is this?"));
    }
}

#[test]
fn a_sheet_alone_raises_the_question_and_its_answer_gives_the_name() {
    let desk = with_lists(&["Ada Exmaple.py", "untitled.py"]);
    marks(&desk, &SHEET);
    assert!(says(
        &desk,
        "results.json",
        "has none: Bo Proef, Cy Absent."
    ));
    for too_soon in ["no work was found", "has no row for"] {
        assert!(!says(&desk, "results.json", too_soon), "{too_soon}");
    }
    decide(&desk, &["same", "Ada Example", "Ada Exmaple"]);
    let named = ["Ada Example: knight=10", "Bo Proef: knight=10"];
    assert_eq!(decide(&desk, &["same", "untitled", "Bo Proef"]), named);
    assert!(says(&desk, "gradebook.csv", "Bo Proef;10"));
    assert!(says(&desk, "index.html", "no work was found: Cy Absent."));

    let with_absent = [&named[..], &["Cy Absent: knight=0"]].concat();
    assert_eq!(marks(&desk, &ROSTER), with_absent);
    assert!(!says(&desk, "results.json", "judge marks same"));
    assert!(says(&desk, "index.html", "stay as they were: Cy Absent."));
    decide(&desk, &["set", "Cy Absent", "-e", "knight", "--score", "0"]);
    assert!(says(&desk, "gradebook.csv", "Cy Absent;0"));
}

#[test]
fn namesakes_in_a_sheet_stay_two_students() {
    let desk = class(&["one.py", "two.py"]);
    desk.write("sheet.csv", "Naam;Knight\nBo Proef;\nBo Proef;\n");
    marks(&desk, &SHEET);
    decide(&desk, &["same", "one", "Bo Proef"]);
    assert_eq!(decide(&desk, &["same", "two", "Bo Proef #2"]).len(), 2);
    assert!(says(&desk, "gradebook.csv", "Bo Proef;10\nBo Proef;10"));
}

#[test]
fn feedback_names_the_file_that_was_handed_in() {
    let desk = class(&["ada/knight.py", "ada/knight (1).py", "bo/knight.png"]);
    marks(&desk, &[]);
    assert!(says(&desk, "feedback/ada.html", "knight (1).py"));
    decide(&desk, &["set", "bo", "-e", "knight", "--score", "0"]);
    let sentence = "knight.png was handed in, but that is not a program";
    assert!(says(&desk, "feedback/bo.html", sentence));
    assert!(!says(&desk, "feedback/bo.html", " missing<"));
    assert!(says(&desk, "grades.csv", "knight: not a program"));
}

#[test]
fn a_sheet_tells_a_name_from_an_exercise_also_in_a_later_run() {
    let desk = with_lists(&["Ada Example Knight.py", "Bo Proef Knight.py"]);
    let named = ["Ada Example: knight=10", "Bo Proef: knight=10"];
    assert_eq!(marks(&desk, &SHEET), named);
    assert_eq!(marks(&desk, &["-e", "knight"]), named);
    assert!(says(&desk, "gradebook.csv", "Bo Proef;10"));
}

#[test]
fn the_extension_of_a_program_that_was_saved_as_text_is_no_part_of_a_name() {
    let desk = class(&["Ada Example knight.py.txt", "Bo Proef knight.py"]);
    assert_eq!(
        marks(&desk, &["-e", "knight"]),
        ["Ada Example: knight=?", "Bo Proef: knight=10"]
    );
}
