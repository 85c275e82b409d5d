//! `feedback.html` and Moodle's `feedback.zip`.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io,
};

use zip::ZipArchive;

use crate::support::{Desk, Ran};

fn course() -> Desk {
    let desk = Desk::new();
    desk.exercise("double", "", &[("1", "2"), ("2", "4")])
        .exercise("triple", "", &[("1", "3"), ("2", "6")]);
    desk
}

/// `prefix` is what Moodle puts before `_assignsubmission`.
fn hand_in(desk: &Desk, prefix: &str, exercise: &str) {
    let path = format!("{prefix}_assignsubmission_file/{exercise}.py");
    desk.write(&path, "print(2 * int(input()))");
}

fn judge(desk: &Desk, arguments: &[&str]) -> Ran {
    let all = [arguments, &["--out", "out", "--no-sandbox"]].concat();
    desk.judge(&all).exits(0)
}

fn unpacked(desk: &Desk, name: &str) -> BTreeMap<String, String> {
    let file = File::open(desk.path("out").join(name)).expect(name);
    let mut zip = ZipArchive::new(file).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).unwrap();
        let name = String::from_utf8(entry.name_raw().to_vec()).unwrap();
        files.insert(name, io::read_to_string(entry).unwrap());
    }
    files
}

/// Asserts whose page each number gets, reading the names as Moodle does.
#[track_caller]
fn assert_gives(desk: &Desk, zip: &str, expected: &[(&str, &str)]) {
    let mut given = BTreeMap::new();
    for (path, page) in unpacked(desk, zip) {
        let (folder, _file) = path.split_once('/').unwrap();
        let parts = Vec::from_iter(folder.split('_'));
        assert_eq!(parts[2..4], ["assignsubmission", "file"], "{path}");
        assert!(given.insert(parts[1].to_owned(), page).is_none(), "{path}");
    }
    assert_eq!(given.len(), expected.len(), "{:?}", given.keys());
    for (number, student) in expected {
        let page = desk.read(&format!("out/feedback/{student}.html"));
        assert!(given[*number] == page, "{number} does not get {student}'s");
    }
}

#[test]
fn the_zip_has_the_folders_of_the_download_and_follows_every_mark() {
    let desk = course();
    hand_in(&desk, "in/Zoë Proef_11", "double");
    desk.write("in/Bo_Test_12_assignsubmission_file_double.py", "print(2)");
    judge(&desk, &["grade", "in"]);
    assert_eq!(
        Vec::from_iter(unpacked(&desk, "feedback.zip").into_keys()),
        [
            "Bo Test_12_assignsubmission_file_/feedback.html",
            "Zoë Proef_11_assignsubmission_file/feedback.html"
        ]
    );
    let bytes = || fs::read(desk.path("out/feedback.zip")).unwrap();
    let first = bytes();
    judge(&desk, &["grade"]);
    assert!(bytes() == first);

    let comment = ["--comment", "Mind the loop"];
    judge(
        &desk,
        &[&["marks", "set", "12", "-e", "double"], &comment[..]].concat(),
    );
    assert_gives(
        &desk,
        "feedback.zip",
        &[("11", "Zoë-Proef"), ("12", "Bo-Test")],
    );
    assert!(
        desk.read("out/feedback/Bo-Test.html")
            .contains("Mind the loop")
    );
    assert_eq!(
        desk.read("out/feedback.html")
            .matches("Mind the loop")
            .count(),
        1
    );
    assert!(!desk.path("out/feedback.edited-1.zip").exists());
}

#[test]
fn each_assignment_has_a_zip_with_its_own_numbers() {
    let desk = course();
    hand_in(&desk, "week1/Ada Example_1", "double");
    hand_in(&desk, "week1/Ben Sample_2", "double");
    hand_in(&desk, "late/Cleo Specimen_3", "double");
    hand_in(&desk, "week2/Ada Example_2", "triple");
    hand_in(&desk, "week2/Cleo Specimen_1", "triple");
    let first_week = [
        ("1", "Ada-Example"),
        ("2", "Ben-Sample"),
        ("3", "Cleo-Specimen"),
    ];
    judge(&desk, &["grade", "week1"]);
    judge(&desk, &["grade", "late"]);
    assert_gives(&desk, "feedback.zip", &first_week);

    let ran = judge(&desk, &["grade", "week2"]);
    assert_gives(
        &desk,
        "feedback.zip",
        &[("2", "Ada-Example"), ("1", "Cleo-Specimen")],
    );
    assert_gives(&desk, "feedback-double.zip", &first_week);
    for line in [
        "feedback.zip is for the Moodle assignment with triple (2 students)",
        "feedback-double.zip is for the Moodle assignment with double (3 students)",
    ] {
        assert!(ran.stderr.contains(line), "{ran:?}");
    }

    hand_in(&desk, "later/Dev Fictief_4", "double");
    judge(&desk, &["grade", "later"]);
    assert_eq!(unpacked(&desk, "feedback.zip").len(), 4);
    assert_eq!(unpacked(&desk, "feedback-triple.zip").len(), 2);
    assert!(!desk.path("out/feedback-double.zip").exists());
}

#[test]
fn two_classes_with_the_same_exercise_and_numbers_are_kept_apart() {
    let desk = course();
    hand_in(&desk, "a/Ada Example_1", "double");
    hand_in(&desk, "b/Ben Sample_1", "double");
    judge(&desk, &["grade", "a"]);
    judge(&desk, &["grade", "b"]);
    assert_gives(&desk, "feedback.zip", &[("1", "Ben-Sample")]);
    assert_gives(&desk, "feedback-double.zip", &[("1", "Ada-Example")]);
}

#[test]
fn a_groups_feedback_goes_to_its_members_and_never_to_the_groups_number() {
    let desk = course();
    hand_in(&desk, "in/Team Red_13", "double");
    desk.write(
        "sheet.csv",
        "Identifier,Full name,Group,Grade\nParticipant 11,Ada Example,Team Red,\n\
         Participant 12,Ben Sample,Team Red,\nParticipant 13,Cleo Specimen,Team Blue,\n",
    );
    judge(&desk, &["grade", "in", "--gradebook", "sheet.csv"]);
    let members = [("11", "Ada-Example"), ("12", "Ben-Sample")];
    assert_gives(&desk, "feedback.zip", &members);

    // The sheet's numbers are not those of the next assignment.
    hand_in(&desk, "next/Team Red_13", "triple");
    let ran = judge(&desk, &["grade", "next"]);
    assert_gives(&desk, "feedback.zip", &members);
    assert!(
        ran.stderr.contains("not known: Ada Example; Ben Sample"),
        "{ran:?}"
    );
}

#[test]
fn work_from_elsewhere_is_in_no_zip_and_an_edited_page_is_kept() {
    let desk = course();
    desk.write("mail/Eva Verzonnen/double.py", "print(2)");
    let ran = judge(&desk, &["grade", "mail"]);
    assert!(!desk.path("out/feedback.zip").exists() && !ran.stderr.contains("zip"));

    desk.write("out/feedback.html", "my notes");
    hand_in(&desk, "in/Ada Example_1", "double");
    let ran = judge(&desk, &["grade", "in"]);
    assert_gives(&desk, "feedback.zip", &[("1", "Ada-Example")]);
    assert!(ran.stderr.contains("not known: Eva Verzonnen"), "{ran:?}");
    assert_eq!(desk.read("out/feedback.edited-1.html"), "my notes");
}
