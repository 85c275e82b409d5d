//! Late work, regrading, moved exercises and faults of the course.

use std::fs;

use super::*;

#[test]
fn a_mended_case_counts_for_everyone() {
    let desk = course();
    desk.write("cases/double/2/expected.txt", "9");
    grade(desk.write("in/Ann.py", RIGHT), "in");
    desk.write("more/Bo.py", RIGHT)
        .write("more/Cy.py", "print(int(input()) ** 2)");
    assert_eq!(
        grade(&desk, "more"),
        ["Ann: double=5", "Bo: double=5", "Cy: double=10"]
    );
    fs::remove_dir_all(desk.path("more")).unwrap();
    desk.write("cases/double/2/expected.txt", "6");
    assert_eq!(
        regrade(&desk),
        ["Ann: double=10", "Bo: double=10", "Cy: double=5"]
    );
}

#[test]
fn an_old_download_never_undoes_a_later_fix() {
    let desk = course();
    grade(desk.write("in/Ann.py", BROKEN), "in");
    grade(desk.write("fix/Ann.py", RIGHT), "fix");
    let record = desk.read("out/.judge/marks.json");
    assert_eq!(grade(&desk, "in"), ["Ann: double=10"]);
    assert_eq!(desk.read("out/.judge/marks.json"), record);
    desk.write("copy/Ann.py", BROKEN).write("copy/Bo.py", HALF);
    assert_eq!(grade(&desk, "copy"), ["Ann: double=10", "Bo: double=5"]);
}

#[test]
fn the_platforms_date_goes_before_the_order_of_grading() {
    for [earlier, later] in [
        [
            "W_ann_attempt_2025-10-01-10-00-00_double.py",
            "W_ann_attempt_2025-10-09-10-00-00_double.py",
        ],
        ["ann_7_100_double.py", "ann_7_200_double-1.py"],
    ] {
        let desk = course();
        grade(desk.write(&format!("b/{later}"), RIGHT), "b");
        assert_eq!(
            grade(desk.write(&format!("a/{earlier}"), HALF), "a"),
            ["ann: double=10"]
        );
    }
}

#[test]
fn a_moved_or_renamed_exercise_keeps_its_column_and_its_decisions() {
    let desk = course();
    desk.exercise("other", "", &[("", "1")]);
    desk.write("in/Ann/double.py", RIGHT)
        .write("in/Bo/double.py", HALF);
    grade(&desk, "in");
    decide(&desk, &["set", "Bo", "-e", "double", "--score", "7"]);
    fs::create_dir(desk.path("cases/week-1")).unwrap();
    for [from, to] in [
        ["double", "week-1/double"],
        ["week-1/double", "week-1/twice"],
    ] {
        fs::rename(desk.path("cases").join(from), desk.path("cases").join(to)).unwrap();
        assert_eq!(
            grade(&desk, "in"),
            [format!("Ann: {to}=10"), format!("Bo: {to}=7")]
        );
    }
}

#[test]
fn an_exercise_that_is_gone_keeps_its_marks_until_an_alias_says_where_it_went() {
    let desk = course();
    grade(desk.write("in/Ann.py", HALF), "in");
    fs::remove_dir_all(desk.path("cases/double")).unwrap();
    desk.exercise(
        "square",
        "",
        &[("2", "4"), ("3", "9"), ("4", "16"), ("5", "25")],
    );
    assert_eq!(regrade(&desk), ["Ann: double=5"]);
    says(
        results(&desk)["results"][0]["kept"].as_str().unwrap(),
        "earlier cases",
    );
    says(&attention(&desk, "not_in_course"), "aliases = [\"double\"]");
    desk.write("cases/square/exercise.toml", "aliases = ['double']");
    assert_eq!(regrade(&desk), ["Ann: square=2.5"]);
}

#[test]
fn a_mark_whose_program_is_gone_stays_until_its_download_brings_it_back() {
    let desk = course();
    grade(desk.write("in/Ann.py", RIGHT), "in");
    fs::remove_dir_all(desk.path("out/.judge/programs")).unwrap();
    desk.write("cases/double/2/expected.txt", "9");
    assert_eq!(regrade(&desk), ["Ann: double=10"]);
    says(&attention(&desk, "kept"), "Ann");
    assert_eq!(grade(&desk, "in"), ["Ann: double=5"]);
}

#[test]
fn work_that_a_run_with_one_exercise_left_out_is_no_zero() {
    let desk = course();
    desk.exercise("other", "", &[("", "4")]);
    grade(desk.write("in/Ann/double.py", RIGHT), "in");
    desk.write("next/Bo/double.py", RIGHT)
        .write("next/Bo/other.py", HALF);
    assert_eq!(
        marks_of(&desk, "next", &["-e", "other"])[1],
        "Bo: double=? other=10"
    );
    assert_eq!(grade(&desk, "next")[1], "Bo: double=10 other=10");
}

#[test]
fn next_weeks_download_under_the_same_name_clears_no_problem() {
    let desk = course();
    desk.exercise("other", "", &[("", "4")]);
    desk.write("in/Ann/double.py", RIGHT)
        .write("in/Bo/double.pdf", "%PDF");
    grade(&desk, "in");
    fs::remove_dir_all(desk.path("in")).unwrap();
    desk.write("in/Ann/other.py", HALF)
        .write("in/Bo/other.py", HALF);
    assert_eq!(grade(&desk, "in")[1], "Bo: double=? other=10");
}

#[test]
fn a_reference_that_fails_is_announced_and_gives_nobody_a_zero() {
    let desk = Desk::new();
    desk.exercise("double", "", &[("2", "5"), ("3", "7")]);
    desk.write("solutions/double/accepted/double.py", RIGHT);
    desk.write("in/Ann.py", RIGHT).write("in/Bo.py", BROKEN);
    let printed = judge(&desk, &["grade", "in"]).exits(0).stdout;
    let warning = "The reference for double fails the cases 1, 2";
    for text in [
        printed,
        desk.read("out/index.html"),
        attention(&desk, "reference_fails"),
    ] {
        says(&text, warning);
    }
    assert_eq!(rows(&results(&desk)), ["Ann: double=?", "Bo: double=0"]);
}

#[test]
fn a_broken_exercise_is_a_fault_and_never_a_zero() {
    let desk = course();
    grade(desk.write("in/Ann.py", RIGHT), "in");
    desk.write("cases/double/exercise.toml", "pionts = 3");
    says(&judge(&desk, &["grade"]).exits(2).stderr, "pionts");
    assert_eq!(rows(&results(&desk)), ["Ann: double=10"]);
}

#[test]
fn absentees_empty_files_and_a_case_that_everybody_fails_are_pointed_out() {
    let desk = course();
    for name in ["Ann", "Bo", "Cy"] {
        desk.write(&format!("in/{name}/double.py"), HALF);
    }
    desk.write("in/Di/double.py", "\n")
        .write("list.txt", "Ann\nBo\nCy\nDi\nEd\n");
    marks_of(&desk, "in", &["--roster", "list.txt"]);
    says(&attention(&desk, "everybody_fails"), "the case 2.");
    says(&attention(&desk, "absent"), "Di handed in an empty file");
    says(&attention(&desk, "absent"), "Ed handed in nothing");
    says(&desk.read("out/feedback/Di.html"), "is empty");
    says(&desk.read("out/feedback/Ed.html"), "No program was found");
}

#[test]
fn the_shown_marks_add_up_to_the_shown_total() {
    let desk = Desk::new();
    for id in ["a", "b", "c"] {
        desk.exercise(id, "", &[("1", "4"), ("2", "5"), ("3", "6")]);
        desk.write(&format!("in/Ann/{id}.py"), HALF);
    }
    grade(&desk, "in");
    says(&desk.read("out/grades.csv"), "Ann,3.33,3.33,3.33,9.99,");
}

#[test]
fn the_results_know_their_course_and_their_language() {
    let desk = course();
    judge(
        desk.write("in/Ann.py", RIGHT),
        &["grade", "in", "--lang", "nl"],
    )
    .exits(0);
    let elsewhere = Desk::new();
    let out = desk.path("out").display().to_string();
    let set = ["marks", "set", "Ann", "-e", "double", "--score", "7,5"];
    elsewhere
        .judge(&[&set[..], &["--out", &out, "--no-sandbox"]].concat())
        .exits(0);
    says(
        &desk.read("out/grades.csv"),
        "Ann;7,5;7,5;double: bepaald door de leerkracht",
    );
    assert_eq!(attention(&desk, "not_in_course"), "");
}
