//! Groups, decisions and other people's marks in the platform's grade sheet.

use super::*;

const HEADINGS: &str =
    "Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed,Feedback comments\n";

fn fill(desk: &Desk, rows: &str) -> Vec<String> {
    desk.write("sheet.csv", format!("{HEADINGS}{rows}"));
    marks_of(desk, "in", &["--gradebook", "sheet.csv"])
}

fn filled(desk: &Desk) -> String {
    desk.read("out/gradebook.csv").replace(HEADINGS, "")
}

#[test]
fn a_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_number() {
    let desk = course();
    desk.write("in/Team Red_13_assignsubmission_file/double.py", RIGHT);
    fill(&desk, "Participant 13,Cy Other,,,10,Yes,\n");
    assert_eq!(filled(&desk), "Participant 13,Cy Other,,,10,Yes,\n");
    let marks = fill(
        &desk,
        "Participant 11,Ann Lee,Team Red,,10,Yes,\n\
         Participant 12,Bo Proef,Team Red,,10,Yes,\n\
         Participant 13,Cy Other,Team Blue,,10,Yes,\n",
    );
    assert_eq!(marks, ["Ann Lee: double=10", "Bo Proef: double=10"]);
    decide(&desk, &["set", "Bo Proef", "-e", "double", "--score", "6"]);
    assert_eq!(
        filled(&desk),
        "Participant 11,Ann Lee,Team Red,10,10,Yes,\n\
         Participant 12,Bo Proef,Team Red,6,10,Yes,\n\
         Participant 13,Cy Other,Team Blue,,10,Yes,\n"
    );
}

#[test]
fn a_roster_may_name_the_groups_too() {
    let desk = course();
    desk.write("in/Red/double.py", HALF)
        .write("in/Blue/double.py", RIGHT);
    desk.write(
        "list.csv",
        "Name,Group\nAnn Lee,Red\nBo Proef,Blue\nCy Other,Red\n",
    );
    let marks = marks_of(&desk, "in", &["--roster", "list.csv"]);
    assert_eq!(
        marks,
        [
            "Ann Lee: double=5",
            "Bo Proef: double=10",
            "Cy Other: double=5"
        ]
    );
}

#[test]
fn comments_go_to_moodle_after_any_that_were_typed_there() {
    let desk = course();
    desk.write("in/Ann Lee_11_assignsubmission_file/double.py", HALF);
    fill(&desk, "Participant 11,Ann Lee,,,20,Yes,Seen.\n");
    decide(
        &desk,
        &[
            "set",
            "11",
            "-e",
            "double",
            "--score",
            "7",
            "--comment",
            "a < b",
        ],
    );
    let uploaded = filled(&desk);
    assert_eq!(
        uploaded,
        "Participant 11,Ann Lee,,14,20,Yes,Seen. <p>a &lt; b</p>\n"
    );
    fill(&desk, &uploaded);
    assert_eq!(filled(&desk), uploaded);
    decide(&desk, &["reset", "11", "-e", "double"]);
    assert_eq!(filled(&desk), "Participant 11,Ann Lee,,10,20,Yes,Seen.\n");
    assert_eq!(attention(&desk, "sheet"), "", "the 14 was the judge's own");
}

#[test]
fn somebody_elses_mark_and_a_locked_row_are_reported() {
    let desk = course();
    desk.write("in/Ann Lee_11_assignsubmission_file/double.py", HALF);
    desk.write("in/Bo Proef_12_assignsubmission_file/double.py", HALF);
    fill(
        &desk,
        "Participant 11,Ann Lee,,9,10,Yes,\nParticipant 12,Bo Proef,,,10,No,\n",
    );
    assert_eq!(
        filled(&desk),
        "Participant 11,Ann Lee,,5,10,Yes,\nParticipant 12,Bo Proef,,,10,No,\n"
    );
    says(&attention(&desk, "sheet"), "did not write: Ann Lee (9 → 5)");
    says(&attention(&desk, "sheet"), "not filled in: Bo Proef");
}

#[test]
fn a_row_with_a_near_name_waits_for_an_answer() {
    let desk = course();
    let row = "Participant 12,Bo Proef,,,10,Yes,\n";
    assert_eq!(
        fill(desk.write("in/Bo Prof.py", HALF), row),
        ["Bo Prof: double=5"]
    );
    assert_eq!(filled(&desk), row);
    answer(&desk, "same");
    assert_eq!(filled(&desk), "Participant 12,Bo Proef,,5,10,Yes,\n");
}

#[test]
fn only_ids_tell_a_sheets_namesakes_apart() {
    let rows = "Participant 1,Ada,,,10,Yes,\nParticipant 2,Ada,,,10,Yes,\n";
    let desk = course();
    fill(desk.write("in/Ada.py", RIGHT), rows);
    assert_eq!(filled(&desk), rows);
    let desk = course();
    desk.write("in/Ada_2_assignsubmission_file/double.py", RIGHT);
    fill(
        desk.write("in/Ada_1_assignsubmission_file/double.py", HALF),
        rows,
    );
    assert_eq!(
        filled(&desk),
        "Participant 1,Ada,,5,10,Yes,\nParticipant 2,Ada,,10,10,Yes,\n"
    );
}
