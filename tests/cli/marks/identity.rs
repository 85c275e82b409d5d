//! Who is who: ids decide, equal names are one student, and anything less is a question.

use std::fs;

use super::*;

fn moodle(download: &str, student: &str) -> String {
    format!("{download}/{student}_assignsubmission_file/double.py")
}

#[test]
fn the_same_name_in_another_order_or_without_accents_is_one_student() {
    let desk = course();
    desk.write(&moodle("in", "Zoë Müller_3"), BROKEN)
        .write(&moodle("in", "Bo Proef_2"), BROKEN);
    grade(&desk, "in");
    desk.write("mail/Zoe Muller/double.py", RIGHT)
        .write("mail/PROEF Bo/double.py", HALF);
    assert_eq!(
        grade(&desk, "mail"),
        ["Bo Proef: double=5", "Zoë Müller: double=10"]
    );
    assert!(questions(&desk).is_empty());
}

#[test]
fn a_near_name_is_a_question_whose_answer_is_remembered() {
    for (words, answered, afterwards) in [
        (
            "same",
            &["Bo Proef: double=10"][..],
            &["Bo Proef: double=5"][..],
        ),
        (
            "apart",
            &["Bo Proef: double=0", "Bo Prof: double=10"],
            &["Bo Proef: double=0", "Bo Prof: double=5"],
        ),
    ] {
        let desk = course();
        grade(desk.write(&moodle("in", "Bo Proef_2"), BROKEN), "in");
        let unsure = grade(desk.write("mail/Bo Prof.py", RIGHT), "mail");
        assert_eq!(unsure, ["Bo Proef: double=?", "Bo Prof: double=10"]);
        assert!(!desk.read("out/feedback/Bo-Proef.html").contains("Bo Prof"));
        assert_eq!(answer(&desk, words), answered);
        assert_eq!(
            grade(desk.write("again/Bo Prof.py", HALF), "again"),
            afterwards
        );
        assert!(questions(&desk).is_empty());
    }
}

#[test]
fn correcting_the_name_in_the_download_answers_the_question_too() {
    let desk = course();
    desk.write("in/Ann Lee.py", HALF)
        .write("in/Bo Prof.py", RIGHT);
    desk.write("list.txt", "Ann Lee\nBo Proef\n");
    marks_of(&desk, "in", &["--roster", "list.txt"]);
    assert_eq!(questions(&desk).len(), 1);
    fs::rename(desk.path("in/Bo Prof.py"), desk.path("in/Bo Proef.py")).unwrap();
    assert_eq!(
        grade(&desk, "in"),
        ["Ann Lee: double=5", "Bo Proef: double=10"]
    );
    assert!(questions(&desk).is_empty());
}

#[test]
fn rosters_keep_namesakes_apart_and_each_new_download_under_that_name_is_asked_about() {
    let desk = course();
    for (download, id, program) in [("a", 1, RIGHT), ("b", 7, BROKEN)] {
        desk.write(&format!("{download}/Jan Jansen.py"), program);
        desk.write("list.csv", format!("Name,ID\nJan Jansen,{id}\n"));
        marks_of(&desk, download, &["--roster", "list.csv"]);
    }
    let two = ["Jan Jansen (1): double=10", "Jan Jansen (7): double=0"];
    assert_eq!(grade(&desk, "a"), two);
    says(
        &judge(&desk, &["marks", "reset", "Jan Jansen", "-e", "double"])
            .exits(2)
            .stderr,
        "fits several",
    );
    grade(desk.write("c/Jan Jansen.py", HALF), "c");
    assert_eq!(answer(&desk, "(7)"), [two[0], "Jan Jansen (7): double=5"]);
    grade(desk.write("d/Jan Jansen.py", "print(6)"), "d");
    assert_eq!(questions(&desk).len(), 1);
}

#[test]
fn a_roster_is_remembered_until_a_corrected_one_replaces_it() {
    let desk = course();
    desk.write("in/Ann.py", RIGHT)
        .write("list.txt", "Ann\nBo\nCy\n");
    marks_of(&desk, "in", &["--roster", "list.txt"]);
    assert_eq!(
        grade(desk.write("more/Bo.py", HALF), "more"),
        ["Ann: double=10", "Bo: double=5", "Cy: double=0"]
    );
    judge(
        desk.write("list.txt", "Ann\nBo\n"),
        &["grade", "--roster", "list.txt"],
    )
    .exits(0);
    assert_eq!(rows(&results(&desk)), ["Ann: double=10", "Bo: double=5"]);
}

#[test]
fn a_lasting_id_decides_whatever_the_name() {
    let desk = course();
    grade(desk.write("a/leeann_7_100_double.py", HALF), "a");
    desk.write("b/bergann_7_200_double.py", RIGHT)
        .write("b/leeann_8_201_double.py", BROKEN);
    assert_eq!(
        grade(&desk, "b"),
        ["leeann (7): double=10", "leeann (8): double=0"]
    );
    assert!(questions(&desk).is_empty());
}

#[test]
fn moodles_namesakes_are_asked_about_in_each_assignment_and_one_answer_settles_both() {
    let desk = course();
    desk.write(&moodle("a", "Jan_1"), BROKEN)
        .write(&moodle("a", "Jan_2"), BROKEN);
    assert_eq!(
        grade(&desk, "a"),
        ["Jan (1): double=0", "Jan (2): double=0"]
    );
    desk.write(&moodle("b", "Jan_11"), HALF)
        .write(&moodle("b", "Jan_12"), RIGHT);
    assert_eq!(
        grade(&desk, "b")[..2],
        ["Jan (1): double=?", "Jan (2): double=?"]
    );
    assert_eq!(
        decide(&desk, &["same", "12", "1"]),
        ["Jan (1): double=10", "Jan (2): double=5"]
    );
}

#[test]
fn moodles_numbers_may_change_hands_between_assignments() {
    let desk = course();
    desk.exercise("other", "", &[("", "4")]);
    desk.write(&moodle("a", "Ann Lee_1"), RIGHT)
        .write(&moodle("a", "Bo Lee_2"), HALF);
    grade(&desk, "a");
    desk.write("b/Ann Lee_2_assignsubmission_file/other.py", HALF);
    desk.write("b/Bo Lee_1_assignsubmission_file/other.py", BROKEN);
    assert_eq!(
        grade(&desk, "b"),
        ["Ann Lee: double=10 other=10", "Bo Lee: double=5 other=0"]
    );
}

#[test]
fn the_teacher_can_part_two_that_were_taken_for_one() {
    let desk = course();
    grade(desk.write(&moodle("a", "Jan_1"), RIGHT), "a");
    assert_eq!(
        grade(desk.write(&moodle("b", "Jan_7"), HALF), "b"),
        ["Jan: double=5"]
    );
    says(
        &judge(&desk, &["marks", "apart", "Jan", "Jan"])
            .exits(2)
            .stderr,
        "\"Jan (7)\"",
    );
    assert_eq!(
        decide(&desk, &["apart", "1", "7"]),
        ["Jan (1): double=10", "Jan (7): double=5"]
    );
    assert_eq!(decide(&desk, &["same", "1", "7"]), ["Jan: double=5"]);
}

#[test]
fn a_command_holds_any_name_as_text() {
    let desk = course();
    grade(desk.write("a/-$(Bo) O'Proef!.py", BROKEN), "a");
    grade(desk.write("b/-$(Bo) O'Prof!.py", RIGHT), "b");
    assert_eq!(answer(&desk, "same"), ["-$(Bo) O'Proef!: double=10"]);
}

#[test]
fn a_corrected_name_is_the_one_that_is_shown() {
    let desk = course();
    desk.write("in/Ann Lee.py", HALF)
        .write("in/Bo Prof.py", RIGHT);
    grade(&desk, "in");
    fs::rename(desk.path("in/Bo Prof.py"), desk.path("in/Bo Proef.py")).unwrap();
    assert_eq!(
        grade(&desk, "in"),
        ["Ann Lee: double=5", "Bo Proef: double=10"]
    );
}

#[test]
fn blackboards_receipts_say_whose_a_user_name_is() {
    let desk = course();
    for (user, name) in [("s1", "Zoë Müller"), ("s2", "Bo Proef"), ("s3", "Bo Proef")] {
        let attempt = format!("in/Task_{user}_attempt_2025-10-01-10-00-00");
        desk.write(&format!("{attempt}_double.py"), BROKEN);
        desk.write(&format!("{attempt}.txt"), format!("Name: {name} ({user})"));
    }
    assert_eq!(
        grade(&desk, "in"),
        ["s1: double=0", "s2: double=0", "s3: double=0"]
    );
    assert_eq!(
        grade(desk.write("mail/Muller Zoe.py", RIGHT), "mail"),
        ["Muller Zoe: double=10", "s2: double=0", "s3: double=0"]
    );
    grade(desk.write("more/Bo Proef.py", HALF), "more");
    assert_eq!(
        questions(&desk)[0]["students"],
        serde_json::json!(["Bo Proef", "s2", "s3"])
    );
}

#[test]
fn many_files_without_an_owner_do_not_each_list_the_whole_class() {
    const STUDENTS: usize = 100;
    let desk = course();
    desk.write(&moodle("in", "Ann Lee_1"), RIGHT);
    let mut list = String::from("Ann Lee\n");
    for number in 0..STUDENTS {
        list += &format!("Pupil Number{number}\n");
        desk.write(
            &format!(
                "in/Pupil Number{number}_{}_assignsubmission_file/double.py",
                number + 2
            ),
            "",
        );
    }
    for name in ["x", "y", "z"] {
        desk.write(&format!("in/{name}.py"), HALF);
    }
    let marks = marks_of(
        desk.write("list.txt", list),
        "in",
        &["--roster", "list.txt"],
    );
    assert!(marks[1..].iter().all(|row| row.ends_with('?')), "{marks:?}");
    let listed = |question: &Value| question["students"].as_array().unwrap().len();
    assert_eq!(
        Vec::from_iter(questions(&desk).iter().map(listed)),
        [STUDENTS, 40, 40]
    );
}

#[test]
fn only_taking_a_name_out_ends_its_question_and_not_the_next_batch_in_the_same_folder() {
    for (anns_next_program, open_questions) in [(HALF, 0), (RIGHT, 1)] {
        let desk = course();
        grade(desk.write(&moodle("class", "Bo Proef_2"), BROKEN), "class");
        desk.write("in/Ann Lee.py", HALF)
            .write("in/Bo Prof.py", RIGHT);
        grade(&desk, "in");
        fs::remove_file(desk.path("in/Bo Prof.py")).unwrap();
        grade(desk.write("in/Ann Lee.py", anns_next_program), "in");
        assert_eq!(questions(&desk).len(), open_questions);
    }
}

#[test]
fn moodles_number_joins_like_names_only_within_an_assignment() {
    let desk = course();
    desk.exercise("other", "", &[("", "4")]);
    for (download, bo, program) in [("a", "Bo Prof_2", BROKEN), ("b", "Bo Proef_2", RIGHT)] {
        desk.write(&moodle(download, "Ann Lee_1"), HALF);
        grade(desk.write(&moodle(download, bo), program), download);
    }
    assert_eq!(regrade(&desk), ["Ann Lee: double=5", "Bo Proef: double=10"]);
    desk.write("c/Anne Lee_1_assignsubmission_file/other.py", HALF);
    assert_eq!(
        grade(&desk, "c")[..2],
        ["Anne Lee: double=? other=10", "Ann Lee: double=5 other=?"]
    );
}

#[test]
fn joining_two_rows_moves_no_mark_that_the_student_already_had() {
    let desk = course();
    desk.write("list.txt", "Bo Proef\n");
    desk.write("in/Bo Prof.py", RIGHT);
    marks_of(&desk, "in", &["--roster", "list.txt"]);
    let joined = desk.judge(&["marks", "same", "Bo Proef", "Bo Prof", "--out", "out"]);
    assert!(!joined.exits(0).stdout.contains('→'));
    assert_eq!(grade(&desk, "in"), ["Bo Proef: double=10"]);
}
