//! Scores, comments, chosen files and the late penalty.

use std::fs;

use serde_json::json;

use super::*;

fn set(desk: &Desk, student: &str, more: &[&str]) -> Vec<String> {
    decide(desk, &[&["set", student, "-e", "double"], more].concat())
}

#[test]
fn a_score_and_a_comment_reach_every_report_and_survive_a_regrade() {
    let desk = course();
    grade(desk.write("in/Ann.py", HALF), "in");
    set(&desk, "ann", &["--score", "8"]);
    set(&desk, "Ann", &["--comment", "<b>Nearly</b> \"there\""]);
    desk.write("cases/double/1/expected.txt", "5");
    assert_eq!(grade(&desk, "in"), ["Ann: double=8"]);
    let mark = &results(&desk)["results"][0];
    assert_eq!(mark["auto_score"], 0.0);
    assert_eq!(mark["comment"], "<b>Nearly</b> \"there\"");
    for name in ["index.html", "feedback/Ann.html", "grades.csv"] {
        let text = desk.read(&format!("out/{name}"));
        says(&text, "(automatic score: 0)");
        says(&text, "Nearly");
        assert!(name.ends_with("csv") || !text.contains("<b>Nearly"));
    }
    assert_eq!(
        decide(&desk, &["reset", "Ann", "-e", "double"]),
        ["Ann: double=0"]
    );
    assert_eq!(results(&desk)["results"][0]["comment"], Value::Null);
}

#[test]
fn a_new_program_under_a_score_by_hand_is_a_question() {
    for (words, answered) in [("set", "Ann: double=8"), ("reset", "Ann: double=10")] {
        let desk = course();
        grade(desk.write("in/Ann.py", HALF), "in");
        set(&desk, "Ann", &["--score", "8"]);
        assert_eq!(
            grade(desk.write("fix/Ann.py", RIGHT), "fix"),
            ["Ann: double=?"]
        );
        assert_eq!(
            set(&desk, "Ann", &["--comment", "No answer yet"]),
            ["Ann: double=?"]
        );
        assert_eq!(answer(&desk, &format!("marks {words}")), [answered]);
        assert_eq!(grade(&desk, "in"), [answered]);
        assert_eq!(results(&desk)["results"][0]["comment"], "No answer yet");
    }
}

#[test]
fn other_points_under_a_score_by_hand_are_a_question() {
    let desk = course();
    grade(desk.write("in/Ann.py", HALF), "in");
    set(&desk, "Ann", &["--score", "8"]);
    desk.write("cases/double/exercise.toml", "points = 20");
    assert_eq!(regrade(&desk), ["Ann: double=?"]);
    assert_eq!(answer(&desk, "--score"), ["Ann: double=16"]);
}

#[test]
fn the_teacher_chooses_the_file_that_counts() {
    let desk = course();
    desk.write("in/Ann/double_old.py", HALF)
        .write("in/Ann/double_new.py", RIGHT);
    desk.write("in/Bo/double.pdf", "%PDF");
    assert_eq!(grade(&desk, "in"), ["Ann: double=?", "Bo: double=?"]);
    fs::remove_dir_all(desk.path("in")).unwrap();
    assert_eq!(answer(&desk, "double_new.py")[0], "Ann: double=10");
    assert_eq!(
        decide(&desk, &["assign", "double_old.py", "Ann", "-e", "double"])[0],
        "Ann: double=5"
    );
    decide(
        desk.write("typed.py", RIGHT),
        &["assign", "typed.py", "Bo", "-e", "double"],
    );
    fs::remove_file(desk.path("typed.py")).unwrap();
    desk.write("cases/double/1/expected.txt", "5");
    assert_eq!(regrade(&desk), ["Ann: double=0", "Bo: double=5"]);
    assert_eq!(results(&desk)["problems"], json!([]));
    assert!(questions(&desk).is_empty());
}

#[test]
fn an_earlier_attempt_is_kept_and_can_be_chosen() {
    let desk = course();
    grade(desk.write("in/Ann/double.py", RIGHT), "in");
    assert_eq!(
        grade(desk.write("in/Ann/double.py", BROKEN), "in"),
        ["Ann: double=0"]
    );
    let assign = |file| judge(&desk, &["marks", "assign", file, "Ann", "-e", "double"]);
    let refusal = assign("Ann/double.py").exits(2).stderr;
    let mut marks = Vec::new();
    for version in refusal.lines().skip(1) {
        let (name, _date) = version.split_once("   first graded 20").unwrap();
        assign(name.trim().trim_matches('"')).exits(0);
        marks.extend(rows(&results(&desk)));
    }
    marks.sort();
    assert_eq!(marks, ["Ann: double=0", "Ann: double=10"]);
}

#[test]
fn a_file_without_an_owner_can_be_given_one() {
    let desk = course();
    desk.write("in/Ann_1_assignsubmission_file/double.py", HALF)
        .write("in/double.py", RIGHT);
    desk.write("list.txt", "Ann\nBo\nCy\n");
    let unsure = marks_of(&desk, "in", &["--roster", "list.txt"]);
    assert_eq!(unsure, ["Ann: double=5", "Bo: double=?", "Cy: double=?"]);
    assert_eq!(
        answer(&desk, "double.py Cy"),
        ["Ann: double=5", "Bo: double=0", "Cy: double=10"]
    );
}

#[test]
fn late_work_loses_the_penalty_however_it_is_known_to_be_late() {
    let desk = course();
    desk.write("in/Ann/double.py", RIGHT)
        .write("in/late/Bo/double.py", RIGHT);
    grade(&desk, "in");
    grade(desk.write("canvas/cy_LATE_3_30_double.py", HALF), "canvas");
    // It has Ann's work again, which was on time.
    desk.write("all/Ann/double.py", RIGHT)
        .write("all/Di/double.py", RIGHT);
    marks_of(&desk, "all", &["--late"]);
    let penalised = [
        "Ann: double=10",
        "Bo: double=8",
        "cy: double=4",
        "Di: double=8",
    ];
    assert_eq!(decide(&desk, &["late", "--penalty", "20%"]), penalised);
    assert_eq!(grade(&desk, "all"), penalised);
    let bo = &results(&desk)["results"][1];
    assert_eq!(
        [&bo["late"], &bo["auto_score"]],
        [&json!(true), &json!(10.0)]
    );
    says(&desk.read("out/feedback/Bo.html"), "late: 20% off");
    assert_eq!(set(&desk, "Bo", &["--score", "9"])[1], "Bo: double=9");
    assert_eq!(marks_of(&desk, "all", &["--on-time"])[3], "Di: double=10");
}

#[test]
fn a_decision_that_cannot_be_taken_says_why_and_changes_nothing() {
    let desk = course();
    says(
        &judge(&desk, &["marks"]).exits(2).stderr,
        "holds no results",
    );
    assert!(!desk.path("out").exists());
    grade(desk.write("in/Annabel.py", HALF), "in");
    for (words, message) in [
        ("set Anabel -e double --score 1", "did you mean Annabel?"),
        ("set Annabel -e triple --score 1", "choose from: double"),
        ("set Annabel -e double --score 11", "from 0 to 10"),
        ("set Annabel -e double --score -1", "0 or more"),
        ("set Annabel -e double --score NaN", "0 or more"),
        ("set Annabel -e double", "--score"),
        ("assign nowhere.py Annabel -e double", "Annabel.py"),
        ("late --penalty 2", "with its sign"),
        ("late --penalty 120%", "100%"),
    ] {
        let words: Vec<_> = ["marks"].into_iter().chain(words.split(' ')).collect();
        says(&judge(&desk, &words).exits(2).stderr, message);
    }
    assert!(!desk.path("out/decisions.toml").exists());
}

#[test]
fn the_decisions_may_be_edited_by_hand() {
    let desk = course();
    grade(desk.write("in/Zoë.py", HALF), "in");
    let mark = |student| {
        format!("[[mark]]\r\nstudent = '{student}'\r\nexercise = 'double'\r\nscore = 9\r\n")
    };
    desk.write(
        "out/decisions.toml",
        format!("\u{feff}{}{}", mark("Zoë"), mark("Nobody")),
    );
    assert_eq!(decide(&desk, &[]), ["Zoë: double=9"]);
    says(&attention(&desk, "unused_decision"), "Nobody");
    let mistyped = mark("Zoë").replace("score", "scroe");
    desk.write("out/decisions.toml", &mistyped);
    says(
        &judge(&desk, &["marks", "late", "--penalty", "0"])
            .exits(2)
            .stderr,
        "decisions.toml:4",
    );
    assert_eq!(desk.read("out/decisions.toml"), mistyped);
}

#[test]
fn keeping_a_chosen_file_keeps_its_program_whatever_is_on_disk_today() {
    let desk = course();
    grade(desk.write("in/Ann.py", BROKEN), "in");
    decide(
        desk.write("typed.py", RIGHT),
        &["assign", "typed.py", "Ann", "-e", "double"],
    );
    desk.write("typed.py", BROKEN);
    assert_eq!(
        grade(desk.write("more/Ann.py", HALF), "more"),
        ["Ann: double=?"]
    );
    assert_eq!(answer(&desk, "assign"), ["Ann: double=10"]);
}

#[test]
fn a_mended_file_is_not_mistaken_for_the_one_that_was_handed_in() {
    let desk = course();
    grade(desk.write("in/Ann.py", BROKEN), "in");
    desk.write("Ann.py", RIGHT);
    let refusal = judge(&desk, &["marks", "assign", "Ann.py", "Ann", "-e", "double"]).exits(2);
    let stored = refusal
        .stderr
        .split([' ', '"'])
        .find(|word| word.contains('@'))
        .unwrap();
    for (file, row) in [("./Ann.py", "Ann: double=10"), (stored, "Ann: double=0")] {
        assert_eq!(
            decide(&desk, &["assign", file, "Ann", "-e", "double"]),
            [row]
        );
    }
}

#[test]
fn a_chosen_program_is_as_late_as_when_it_was_handed_in() {
    let desk = course();
    marks_of(desk.write("in/Ann.py", RIGHT), "in", &["--late"]);
    decide(&desk, &["late", "--penalty", "20%"]);
    let assign = ["assign", "copy.py", "Ann", "-e", "double"];
    assert_eq!(
        decide(desk.write("copy.py", RIGHT), &assign),
        ["Ann: double=8"]
    );
    assert_eq!(marks_of(&desk, "in", &["--on-time"]), ["Ann: double=10"]);
}

#[test]
fn a_number_in_quotes_is_refused_with_its_mend() {
    let desk = course();
    grade(desk.write("in/Ann.py", HALF), "in");
    desk.write("out/decisions.toml", "late_penalty_percent = \"20\"");
    says(
        &judge(&desk, &["marks"]).exits(2).stderr,
        "write a number, without quotes",
    );
}

#[test]
fn what_is_said_of_a_file_fits_what_was_handed_in() {
    let desk = course();
    desk.write("in/Ann/double.py", "")
        .write("in/Bo/double.docx", "words")
        .write("in/Cy/double old.py", HALF)
        .write("in/Cy/double new.py", RIGHT);
    std::fs::create_dir(desk.path("in/Di")).unwrap();
    grade(&desk, "in");
    let absent = attention(&desk, "absent");
    says(&absent, "Ann handed in an empty file");
    says(&absent, "Di handed in nothing");
    let asked = attention(&desk, "which_file");
    says(&asked, "What does Bo get for double? There is no program");
    says(&asked, "There are several: double new.py, double old.py.");
    assert_eq!(attention(&desk, "file"), "");
}
