//! A file that `grade` cannot place never costs anyone a mark.

use std::fs;

use serde_json::Value;

use crate::support::Desk;

/// A course of three exercises, and a download in which every file holds the right program.
pub fn class(paths: &[&str]) -> Desk {
    let desk = Desk::new();
    for exercise in ["bowling", "knight", "queens"] {
        desk.exercise(exercise, "", &[("", "1")]);
    }
    for path in paths {
        desk.write(&format!("in/{path}"), "print(1)");
    }
    desk
}

pub fn marks_of(desk: &Desk, download: &str, flags: &[&str]) -> Vec<String> {
    let mut arguments = vec!["grade", download, "--out", "out"];
    arguments.extend(["--no-sandbox", "--format", "json"]);
    arguments.extend(flags);
    rows(&desk.judge(&arguments).exits(0).json())
}

/// Such as `ada: knight=10 queens=?`, where `?` is an empty mark.
pub fn rows(report: &Value) -> Vec<String> {
    let results = report["results"].as_array().unwrap();
    let mut lines = Vec::new();
    for row in results.chunk_by(|a, b| a["student"] == b["student"]) {
        let mut line = format!("{}:", row[0]["student"].as_str().unwrap());
        for result in row {
            let score = match result["score"].as_f64() {
                Some(score) => score.to_string(),
                None => "?".into(),
            };
            line += &format!(" {}={score}", result["exercise"].as_str().unwrap());
        }
        lines.push(line);
    }
    lines
}

pub fn marks(desk: &Desk, flags: &[&str]) -> Vec<String> {
    marks_of(desk, "in", flags)
}

const TWO_EXERCISES: [&str; 4] = [
    "ada/knight.py",
    "ada/queens.py",
    "bo/knight.py",
    "bo/queens.py",
];
const FULL_MARKS: [&str; 2] = ["ada: knight=10 queens=10", "bo: knight=10 queens=10"];

#[test]
fn a_file_that_names_no_exercise_adds_no_column() {
    for extra in [
        "ada/screenshot.png",
        "ada/notes.docx",
        "ada/scribbles.py",
        "ada/backup.rar",
        "main.py",
    ] {
        assert_eq!(
            marks(&class(&[&TWO_EXERCISES[..], &[extra]].concat()), &[]),
            FULL_MARKS,
            "{extra}"
        );
    }
}

#[test]
fn every_document_that_names_an_exercise_adds_its_column() {
    let desk = class(&[
        "ada/knight.py",
        "bo/knight.py",
        "bo/queens.pdf",
        "bo/bowling.pdf",
    ]);
    assert_eq!(
        marks(&desk, &[]),
        [
            "ada: bowling=0 knight=10 queens=0",
            "bo: bowling=? knight=10 queens=?"
        ]
    );
}

#[test]
fn a_program_without_an_owner_leaves_empty_the_marks_that_it_may_earn() {
    let named = [
        "ada_knight.py",
        "bo_knight.py",
        "bo_queens.py",
        "cy_queens.py",
    ];
    for (stray, ada, cy) in [
        ("queens.py", "?", "0"),
        ("queens/main.py", "?", "0"),
        ("main.py", "?", "?"),
    ] {
        let desk = class(&[&named[..], &[stray]].concat());
        let expected = [
            format!("ada: knight=10 queens={ada}"),
            FULL_MARKS[1].into(),
            format!("cy: knight={cy} queens=10"),
        ];
        assert_eq!(marks(&desk, &[]), expected, "{stray}");
        assert!(
            desk.read("out/results.json")
                .contains(&format!("{stray} may be this student's"))
        );
    }
}

#[test]
fn an_archive_that_does_not_open_leaves_the_absentees_marks_empty() {
    for (archive, reason) in [
        ("5B.zip", "the zip is damaged"),
        ("5B.rar", "a .rar cannot be opened"),
    ] {
        let desk = class(&["5A/ada/knight.py", "5A/cy/knight.py", archive]);
        desk.write("roster.txt", "ada\nbo\ncy\n");
        assert_eq!(
            marks(&desk, &["--roster", "roster.txt"]),
            ["ada: knight=10", "bo: knight=?", "cy: knight=10"]
        );
        assert!(desk.read("out/index.html").contains(reason), "{archive}");
    }
}

#[test]
fn an_exercise_whose_download_does_not_open_still_counts() {
    let desk = class(&[
        "C-Knight-1/Ada_1_assignsubmission_file/a.py",
        "C-Queens-2.zip",
    ]);
    assert_eq!(marks(&desk, &[]), ["Ada: knight=10 queens=?"]);
}

#[test]
fn the_teachers_papers_beside_the_submissions_change_no_mark() {
    let desk = class(&[
        "ada/knight.py",
        "bo/queens.py",
        "instructions.pdf",
        "bowling.pdf",
        "notes.txt",
        "README.md",
    ]);
    desk.write("in/main.py", "")
        .write("roster.txt", "ada\nbo\ncy\n");
    let expected = [
        "ada: knight=10 queens=0",
        "bo: knight=0 queens=10",
        "cy: knight=0 queens=0",
    ];
    assert_eq!(marks(&desk, &["--roster", "roster.txt"]), expected);
}

#[test]
fn a_column_without_programs_goes_with_the_file_that_brought_it() {
    for stray in ["bowling.py", "ada/bowling.pdf"] {
        let desk = class(&[&TWO_EXERCISES[..], &[stray]].concat());
        let with_stray = marks(&desk, &[]);
        assert_eq!(with_stray[0], "ada: bowling=? knight=10 queens=10");
        fs::remove_file(desk.path("in").join(stray)).unwrap();
        assert_eq!(
            marks(&desk, &["-e", "knight"]),
            with_stray,
            "other exercises are left alone"
        );
        assert_eq!(marks(&desk, &[]), FULL_MARKS, "{stray}");
    }
}

#[test]
fn a_column_with_a_program_stays_even_if_that_could_not_be_judged() {
    for is_judged in [true, false] {
        let desk = class(&["ada/queens.py"]);
        let mut grade = desk.command(&["grade", "in", "--out", "out", "--no-sandbox"]);
        grade.envs((!is_judged).then(|| ("PATH", desk.path("nothing"))));
        assert_eq!(grade.output().unwrap().status.success(), is_judged);
        fs::rename(desk.path("in/ada/queens.py"), desk.path("in/ada/knight.py")).unwrap();
        for _ in 0..2 {
            assert_eq!(marks(&desk, &[]), ["ada: knight=10 queens=10"]);
        }
    }
}

#[test]
fn a_mark_that_a_stray_file_empties_moves_only_once() {
    let desk = class(&["ada/queens.py", "bo/knight.py"]);
    marks(&desk, &[]);
    fs::remove_dir_all(desk.path("in/ada")).unwrap();
    desk.write("in/bo/screenshot.png", "picture");
    let says_moved = || {
        desk.judge(&["grade", "in", "--out", "out", "--no-sandbox"])
            .stdout
            .contains("0 → –")
    };
    assert_eq!([says_moved(), says_moved()], [true, false]);
}

#[test]
fn a_handout_or_a_model_answer_is_no_student() {
    for (extra, bowling) in [
        ("opgave_bowling.pdf", ""),
        ("modeloplossing/bowling.py", " bowling=?"),
    ] {
        let desk = class(&["ada_knight.py", "bo_knight.py", extra]);
        assert_eq!(
            marks(&desk, &[]),
            ["ada", "bo"].map(|name| format!("{name}:{bowling} knight=10"))
        );
    }
}

#[test]
fn an_exercise_that_hardly_anybody_handed_in_is_pointed_out() {
    let desk = class(&[
        "ada/knight.py",
        "bo/knight.py",
        "cy/knight.py",
        "cy/bowling.py",
    ]);
    let summary = desk
        .judge(&["grade", "in", "--out", "out", "--no-sandbox"])
        .stdout;
    assert!(
        summary.contains("Only 1 of 3 handed in bowling") && !summary.contains("handed in knight"),
        "{summary}"
    );
}

#[test]
fn work_under_a_mistyped_name_leaves_the_mark_empty() {
    let others = [
        "Ada Example_knight.py",
        "Ada Example_queens.py",
        "Bo Proef_knight.py",
    ];
    for mistyped in [
        "Bo Proef_queen.py",
        "Bo Prof_queens.py",
        "queens_Bo Proef_late.py",
    ] {
        let desk = class(&[&others[..], &[mistyped]].concat());
        desk.write("roster.txt", "Ada Example\nBo Proef\n");
        let found = marks(&desk, &[]);
        assert!(
            found.contains(&"Bo Proef: knight=10 queens=?".into()),
            "{found:?}"
        );
        assert!(
            desk.read("out/index.html")
                .contains("may be the work of Bo Proef")
        );
        fs::remove_dir_all(desk.path("out")).unwrap();
        let found = marks(&desk, &["--roster", "roster.txt"]);
        assert!(
            found.contains(&"Bo Proef: knight=10 queens=?".into()),
            "{found:?}"
        );
    }
}

#[test]
fn students_with_like_names_keep_their_zeros() {
    for ([first, second], roster) in [
        (["Jan", "Jan Proef"], true),
        (["Lisa Proef", "Lise Proef"], true),
        (["Lisa", "Lise"], false),
        (["Group A", "Group B"], false),
        (["Pupil 1000", "Pupil 1001"], false),
        (["Pupil", "Pupil 2"], false),
    ] {
        let desk = class(&[
            &format!("{first}/knight.py"),
            &format!("{second}/queens.py"),
        ]);
        desk.write("roster.txt", format!("{first}\n{second}\n"));
        let expected = [
            format!("{first}: knight=10 queens=0"),
            format!("{second}: knight=0 queens=10"),
        ];
        assert_eq!(
            marks(
                &desk,
                if roster {
                    &["--roster", "roster.txt"]
                } else {
                    &[]
                }
            ),
            expected
        );
    }
}

#[test]
fn a_file_that_bears_an_absentees_name_leaves_their_mark_empty() {
    for (own, stray) in [
        (
            "Ada_1_assignsubmission_file/knight.py",
            "Bo Proef knight.docx",
        ),
        (
            "Ada_1_assignsubmission_file/knight.py",
            "Bo Proef/knight.ipynb",
        ),
        ("Ada/knight.py", "inhaalwerk/Bo Proef/knight.py"),
        ("Ada/knight.py", "Bo Prof/knight.py"),
    ] {
        let desk = class(&[own, stray]);
        let found = marks(
            desk.write("roster.txt", "Ada\nBo Proef\nCy Absent\n"),
            &["--roster", "roster.txt"],
        );
        assert!(
            found.contains(&"Bo Proef: knight=?".into())
                && found.contains(&"Cy Absent: knight=0".into()),
            "{found:?}"
        );
    }
}
