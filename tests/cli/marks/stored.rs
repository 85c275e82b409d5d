//! Whole results folders of every format keep opening.

use std::{
    fs::{self, File},
    path::Path,
    time::{Duration, SystemTime},
};

use serde_json::json;
use walkdir::WalkDir;

use super::*;
use crate::support::REPOSITORY;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Copies a sample to `out`, and gives the rows that it was written with.
fn open(desk: &Desk, sample: &str) -> Vec<String> {
    let root = Path::new(REPOSITORY).join("tests/stored").join(sample);
    for entry in WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
            desk.write(&format!("out/{name}"), fs::read(&path).unwrap());
        }
    }
    date(desk, "out/.judge/marks.json", DAY);
    rows(&results(desk))
}

fn date(desk: &Desk, path: &str, age: Duration) {
    let file = File::options().write(true).open(desk.path(path)).unwrap();
    file.set_modified(SystemTime::now() - age).unwrap();
}

/// A file that was there before the results of format 1 were written.
fn write_old(desk: &Desk, path: &str, text: &str) {
    date(desk.write(path, text), path, 2 * DAY);
}

/// The downloads that `results-1` was made from, in the order of grading.
fn old_downloads(desk: &Desk) -> [&'static str; 2] {
    for (student, file, text) in [
        ("Ann Lee_1", "double.py", BROKEN),
        ("Jan Jansen_2", "double.py", RIGHT),
        ("Jan Jansen_3", "double.py", HALF),
        ("Bo Proef_4", "double.pdf", "%PDF"),
        ("Zoë Müller_5", "main.py", "import twice"),
        ("Zoë Müller_5", "twice.py", RIGHT),
    ] {
        write_old(
            desk,
            &format!("class/{student}_assignsubmission_file/{file}"),
            text,
        );
    }
    write_old(desk, "fixes/Ann Lee/double.py", RIGHT);
    ["class", "fixes"]
}

#[test]
fn format_1_opens_with_the_same_marks_and_its_programs_are_judged_again() {
    let desk = course();
    let before = open(&desk, "results-1");
    let old_record = desk.read("out/.judge/marks.json");
    assert_eq!(decide(&desk, &[]), before);
    assert_eq!(desk.read("out/.judge/marks-1.json"), old_record);
    assert!(!desk.path("out/grades.edited-1.csv").exists());
    desk.write("cases/double/1/expected.txt", "5");
    assert_eq!(
        regrade(&desk),
        [
            "Ann Lee: double=5",
            "Bo Proef: double=?",
            "Cy Dam: double=0",
            "Jan Jansen (2): double=5",
            "Jan Jansen (3): double=0",
            "Zoë Müller: double=5"
        ]
    );
}

#[test]
fn a_mark_of_format_1_whose_program_is_gone_stays_and_says_so() {
    let desk = course();
    let before = open(&desk, "results-1");
    fs::remove_dir_all(desk.path("out/.judge/sources")).unwrap();
    desk.write("cases/double/1/expected.txt", "5");
    assert_eq!(regrade(&desk), before);
    says(&desk.read("out/index.html"), "from earlier cases");
}

#[test]
fn format_1_stays_whole_when_the_new_files_cannot_be_written() {
    for obstacle in ["programs", "marks-1.json/taken"] {
        let desk = course();
        let before = open(&desk, "results-1");
        let old_record = desk.read("out/.judge/marks.json");
        let obstacle = format!("out/.judge/{obstacle}");
        desk.write(&obstacle, "");
        says(&judge(&desk, &["grade"]).exits(2).stderr, "cannot write");
        assert_eq!(desk.read("out/.judge/marks.json"), old_record);

        fs::remove_file(desk.path(&obstacle)).unwrap();
        _ = fs::remove_dir(desk.path("out/.judge/marks-1.json"));
        assert_eq!(regrade(&desk), before);
        assert_eq!(attention(&desk, "kept"), "");
    }
}

#[test]
fn the_downloads_of_format_1_change_no_mark_in_any_order() {
    for order in [[0, 1], [1, 0]] {
        let desk = course();
        let before = open(&desk, "results-1");
        let downloads = old_downloads(&desk);
        for at in order {
            assert_eq!(marks_of(&desk, downloads[at], &["-e", "double"]), before);
        }
    }
}

#[test]
fn a_program_that_format_1_may_have_replaced_is_a_question_and_a_newer_one_counts() {
    let desk = course();
    open(&desk, "results-1");
    write_old(&desk, "older/Ann Lee/double.py", BROKEN);
    assert_eq!(grade(&desk, "older")[0], "Ann Lee: double=?");
    desk.write("newer/Ann Lee/double.py", HALF);
    assert_eq!(grade(&desk, "newer")[0], "Ann Lee: double=5");
    write_old(&desk, "oldest/Ann Lee/double.py", "print(0)");
    assert_eq!(grade(&desk, "oldest")[0], "Ann Lee: double=?");
    assert_eq!(questions(&desk).len(), 2);
}

#[test]
fn new_work_in_an_early_download_of_format_1_is_not_passed_over() {
    let desk = course();
    open(&desk, "results-1");
    old_downloads(&desk);
    desk.write("class/Ann Lee_1_assignsubmission_file/double.py", HALF);
    assert_eq!(
        marks_of(&desk, "class", &["-e", "double"])[0],
        "Ann Lee: double=?"
    );
    assert_eq!(answer(&desk, "earlier-results")[0], "Ann Lee: double=10");
}

#[test]
fn a_download_tells_which_programs_of_format_1_were_late() {
    let desk = course();
    open(&desk, "results-1");
    write_old(&desk, "all/late/Ann Lee/double.py", RIGHT);
    grade(&desk, "all");
    assert_eq!(
        decide(&desk, &["late", "--penalty", "20%"])[0],
        "Ann Lee: double=8"
    );
}

#[test]
fn rows_that_format_1_split_over_moodles_numbers_become_a_question() {
    let desk = course();
    desk.exercise("other", "", &[("", "4")]);
    let column = |id| json!({"exercise": id, "title": id, "points": 10});
    let row = |name, id, exercise: &str| {
        let mark = json!({"program": "a.py", "verdict": "accepted", "score": 10,
            "max_score": 10, "fingerprint": id});
        json!({"student": {"key": format!("bo-{id}"), "name": name, "id": id},
            "marks": {exercise: mark}})
    };
    let record = json!({"version": 1, "columns": [column("double"), column("other")],
        "students": [row("Bo (3)", "3", "double"), row("Bo", "13", "other")]});
    desk.write("out/.judge/marks.json", record.to_string());
    assert_eq!(
        regrade(&desk),
        ["Bo: double=0 other=10", "Bo (3): double=10 other=0"]
    );
    desk.write("b/Bo_13_assignsubmission_file/other.py", HALF);
    assert_eq!(
        grade(&desk, "b"),
        ["Bo: double=? other=10", "Bo (3): double=10 other=?"]
    );
    assert_eq!(answer(&desk, "same"), ["Bo: double=10 other=10"]);
}

#[test]
fn format_2_opens_with_the_same_marks_decisions_and_questions() {
    let desk = Desk::new();
    desk.exercise("week-1/double", "", &[("2", "4"), ("3", "6")]);
    let before = open(&desk, "results-2");
    let written = results(&desk);
    let kept = ["decisions.toml", "gradebook.csv"].map(|name| format!("out/{name}"));
    let texts = kept.each_ref().map(|path| desk.read(path));
    fs::remove_file(desk.path("out/gradebook.csv")).unwrap();

    assert_eq!(regrade(&desk), before);
    assert_eq!(kept.each_ref().map(|path| desk.read(path)), texts);
    assert_eq!(attention(&desk, "kept"), "");
    let today = results(&desk);
    for at in 0..before.len() {
        for field in ["student_id", "auto_score", "comment", "late"] {
            assert_eq!(today["results"][at][field], written["results"][at][field]);
        }
    }
    assert_eq!(questions(&desk).len(), 1);
    assert_eq!(
        today["questions"][0]["commands"],
        written["questions"][0]["commands"]
    );
}

#[test]
fn the_optional_keys_of_format_2_keep_their_meaning() {
    let desk = Desk::new();
    desk.exercise("double", "", &[("2", "4")])
        .exercise("triple", "", &[("2", "6")]);
    let before = open(&desk, "results-2-optional-keys");
    let sheet = desk.read("out/gradebook.csv");
    fs::remove_file(desk.path("out/gradebook.csv")).unwrap();

    assert_eq!(regrade(&desk), before);
    assert_eq!(desk.read("out/gradebook.csv"), sheet);
    says(&sheet, "Ann Lee;5A;10;20");
    // The teacher has said that `guest` is on no list, and nothing yet about `untitled`.
    let questions = questions(&desk);
    assert_eq!(questions.len(), 1);
    assert_eq!(questions[0]["students"], json!(["untitled", "Bo Proef"]));
}
