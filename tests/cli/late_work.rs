//! Several downloads in one results folder.

use std::fs;

use crate::{
    marks::decide,
    strays::{class, marks, marks_of},
    support::Desk,
};

/// `Ada_1/knight.py` stands for that file in the Moodle folder of Ada, who has id 1.
fn moodle(desk: &Desk, paths: &[&str]) {
    for path in paths {
        let (folder, file) = path.rsplit_once('/').unwrap();
        desk.write(
            &format!("{folder}_assignsubmission_file/{file}"),
            "print(1)",
        );
    }
}

#[test]
fn late_work_leaves_the_others_empty_marks_and_their_reasons() {
    let desk = class(&[
        "ada/knight.py",
        "ada/queens.py",
        "bo/knight.pdf",
        "bo/queens.py",
        "di/knight.docx",
    ]);
    desk.write("late/cy/knight.py", "print(1)")
        .write("roster.txt", "ada\nbo\ncy\ndi\n");
    let mut expected = marks(&desk, &[]);
    assert_eq!(
        expected,
        [
            "ada: knight=10 queens=10",
            "bo: knight=? queens=10",
            "di: knight=? queens=0"
        ]
    );
    expected.insert(2, "cy: knight=10 queens=0".into());
    for flags in [&[][..], &["--roster", "roster.txt"], &["-e", "knight"]] {
        assert_eq!(marks_of(&desk, "late", flags), expected, "{flags:?}");
        let report = desk.read("out/index.html");
        assert!(report.contains("knight.pdf: a .pdf is a document"));
    }

    // The class's own download does speak for everyone.
    fs::remove_file(desk.path("in/bo/knight.pdf")).unwrap();
    fs::remove_dir_all(desk.path("in/di")).unwrap();
    desk.write("in/ed/knight.py", "print(1)")
        .write("in/cy/knight.py", "print(1)");
    // The zeros wait until it is known that ed, whom the roster lacks, is somebody else.
    assert_eq!(marks(&desk, &[])[1], "bo: knight=? queens=10");
    desk.judge(&["marks", "unlisted", "ed", "--out", "out", "--no-sandbox"])
        .exits(0);
    assert_eq!(
        marks(&desk, &[])[1..],
        [
            "bo: knight=0 queens=10",
            "cy: knight=10 queens=0",
            // The roster is remembered.
            "di: knight=0 queens=0",
            "ed: knight=10 queens=0"
        ]
    );
}

#[test]
fn late_work_leaves_a_column_that_rests_on_a_document() {
    let desk = class(&["ada/knight.py", "bo/knight.py", "bo/queens.pdf"]);
    let before = marks(&desk, &[]);
    assert_eq!(
        marks_of(desk.write("late/cy/knight.py", "print(1)"), "late", &[])[..2],
        before
    );
}

#[test]
fn late_work_without_an_owner_may_be_an_earlier_students() {
    let desk = class(&["ada/knight.py", "ada/queens.py", "bo/knight.py"]);
    marks(&desk, &[]);
    desk.write("late/cy/knight.py", "print(1)")
        .write("late/queens.py", "print(1)");
    assert_eq!(
        marks_of(&desk, "late", &[])[..2],
        ["ada: knight=10 queens=10", "bo: knight=10 queens=?"]
    );
    fs::rename(desk.path("late/queens.py"), desk.path("late/cy/queens.py")).unwrap();
    assert_eq!(
        marks_of(&desk, "late", &[])[1..],
        ["bo: knight=10 queens=0", "cy: knight=10 queens=10"]
    );
}

#[test]
fn a_student_who_is_not_in_the_late_work_keeps_their_source() {
    let desk = class(&["bo/knight.py"]);
    marks(desk.write("in/ada/knight.py", "print(1)  # handiwork"), &[]);
    marks_of(desk.write("late/cy/knight.py", "print(1)"), "late", &[]);
    assert!(desk.read("out/feedback/ada.html").contains("handiwork"));
    assert!(desk.read("out/index.html").contains("handiwork"));
}

#[test]
fn a_name_that_two_students_have_replaces_neithers_mark() {
    let desk = class(&["5A/emma/knight.py", "5B/emma/knight.py"]);
    marks(&desk, &[]);
    let after = marks_of(desk.write("late/emma/knight.py", "print(0)"), "late", &[]);
    let unsure = ["emma: knight=?", "emma #2: knight=?", "emma #3: knight=0"];
    assert_eq!(after, unsure);
    let answered = decide(&desk, &["same", "emma #3", "emma #2"]);
    assert_eq!(answered, ["emma: knight=10", "emma #2: knight=0"]);
}

#[test]
fn moodles_id_for_each_assignment_is_one_student() {
    let whole = ["Ada: knight=10 queens=10", "Bo: knight=10 queens=10"];
    for runs in [
        &["in"][..],
        &["in/Week 1", "in/Week 2"],
        &["in/Week 2", "in"],
        &["in", "in/Week 2", "in/Week 1"],
        &["in/Week 1", "in/Week 2", "in/Week 1", "in"],
    ] {
        let desk = class(&[]);
        moodle(
            &desk,
            &["in/Week 1/Ada_1/knight.py", "in/Week 1/Bo_2/knight.py"],
        );
        moodle(
            &desk,
            &["in/Week 2/Ada_11/queens.py", "in/Week 2/Bo_12/queens.py"],
        );
        let results: Vec<_> = runs
            .iter()
            .map(|download| marks_of(&desk, download, &[]))
            .collect();
        assert_eq!(results[runs.len() - 1], whole, "{runs:?}");
        desk.write(
            "sheet.csv",
            "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Ada,,20\n",
        );
        let ran = desk.judge(&[
            "grade",
            "in",
            "--out",
            "out",
            "--no-sandbox",
            "--gradebook",
            "sheet.csv",
        ]);
        assert!(
            desk.read("out/gradebook.csv").contains("Ada,20,20")
                && !ran.stderr.contains("id differs"),
            "{ran:?}"
        );
    }
}

#[test]
fn moodle_namesakes_in_two_classes_are_never_taken_for_one() {
    for runs in [&["in"][..], &["in/5A", "in/5B"]] {
        let desk = class(&[]);
        moodle(
            &desk,
            &[
                "in/5A/Ada_1/knight.py",
                "in/5A/Bo_2/knight.py",
                "in/5A/Bo_2/queens.py",
            ],
        );
        moodle(
            &desk,
            &[
                "in/5B/Ada_7/queens.py",
                "in/5B/Cy_8/knight.py",
                "in/5B/Cy_8/queens.py",
            ],
        );
        let last = runs.iter().map(|download| marks_of(&desk, download, &[]));
        let mut last = last.collect::<Vec<_>>().pop().unwrap();
        // Folders in one download are surely two classes. Of two downloads, the judge asks.
        if runs.len() > 1 {
            let unsure = ["Ada (1): knight=10 queens=?", "Ada (7): knight=? queens=10"];
            assert_eq!(last[..2], unsure);
            last = decide(&desk, &["apart", "Ada (1)", "Ada (7)"]);
        }
        let apart = ["Ada (1): knight=10 queens=0", "Ada (7): knight=0 queens=10"];
        assert_eq!(last[..2], apart);
    }
}

#[test]
fn assignments_that_are_named_like_classes_split_nobody() {
    for runs in [&["in"][..], &["in/1a", "in/1b"]] {
        let desk = class(&[
            "1a/ada/knight.py",
            "1a/bo/knight.py",
            "1b/ada/queens.py",
            "1b/bo/queens.py",
        ]);
        let last = runs.iter().map(|download| marks_of(&desk, download, &[]));
        let whole = ["ada: knight=10 queens=10", "bo: knight=10 queens=10"];
        assert_eq!(last.collect::<Vec<_>>().pop().unwrap(), whole);
    }
}

#[test]
fn two_rows_that_turn_out_to_be_one_student_are_joined() {
    let desk = class(&[]);
    moodle(&desk, &["in/Ada_1/knight.py", "in/Ada_11/queens.py"]);
    assert_eq!(marks(&desk, &[]).len(), 2);
    moodle(
        &desk,
        &[
            "sorted/knight/Ada_1/knight.py",
            "sorted/queens/Ada_11/queens.py",
        ],
    );
    assert_eq!(marks_of(&desk, "sorted", &[]), ["Ada: knight=10 queens=10"]);
}

#[test]
fn the_download_of_one_class_decides_nothing_for_another() {
    let desk = class(&[
        "5A/ada/knight.py",
        "5A/ada/queens.py",
        "5A/bo/knight.py",
        "5A/bo/queens.pdf",
        "5A/cy/knight.pdf",
    ]);
    for name in ["di", "ed", "flo", "gus"] {
        desk.write(&format!("in/5B/{name}/knight.py"), "print(1)")
            .write(&format!("in/5B/{name}/queens.py"), "print(1)");
    }
    let first = marks_of(&desk, "in/5A", &[]);
    for _ in 0..2 {
        assert_eq!(marks_of(&desk, "in/5B", &[])[..3], first);
    }
    assert_eq!(
        marks_of(desk.write("late/ada/queens.py", "print(1)"), "late", &[])[..3],
        first
    );
    fs::remove_file(desk.path("in/5A/bo/queens.pdf")).unwrap();
    assert_eq!(marks_of(&desk, "in/5A", &[])[1], "bo: knight=10 queens=0");
}

#[test]
fn a_download_is_known_by_its_work_and_not_by_its_place() {
    let desk = class(&["ada/knight.py", "bo/knight.pdf", "cy/knight.py"]);
    marks(&desk, &[]);
    fs::rename(desk.path("in"), desk.path("moved")).unwrap();
    desk.write("in/di/knight.py", "print(1)");
    for _ in 0..2 {
        assert_eq!(marks(&desk, &[])[1], "bo: knight=?");
    }
    fs::remove_file(desk.path("moved/bo/knight.pdf")).unwrap();
    assert_eq!(
        marks_of(desk.write("moved/bo/knight.py", ""), "moved", &[])[1],
        "bo: knight=0"
    );
}

#[test]
fn an_old_file_in_the_next_assignment_splits_nobody() {
    for runs in [&["in"][..], &["in/1", "in/2"]] {
        let desk = class(&[]);
        moodle(
            &desk,
            &[
                "in/1/Ada_1/knight.py",
                "in/1/Bo_2/knight.py",
                "in/1/Cy_3/knight.pdf",
            ],
        );
        moodle(
            &desk,
            &[
                "in/2/Ada_11/queens.py",
                "in/2/Bo_12/queens.py",
                "in/2/Bo_12/knight.py",
                "in/2/Cy_13/queens.py",
            ],
        );
        let results: Vec<_> = runs
            .iter()
            .map(|download| marks_of(&desk, download, &[]))
            .collect();
        assert_eq!(
            results[runs.len() - 1],
            [
                "Ada: knight=10 queens=10",
                "Bo: knight=10 queens=10",
                "Cy: knight=? queens=10"
            ]
        );
        moodle(&desk, &["in/1/Cy_3/knight.py"]);
        assert_eq!(
            marks_of(&desk, runs[0], &[])[2..],
            ["Cy: knight=10 queens=10"]
        );
    }
}

#[test]
fn a_rosters_own_numbers_split_nobody() {
    let desk = class(&[]);
    moodle(
        &desk,
        &[
            "in/Ada_11/knight.py",
            "in/Bo_12/knight.py",
            "late/Cy_13/knight.py",
        ],
    );
    let roster = ["--roster", "roster.csv"];
    marks(
        desk.write("roster.csv", "Name,Studentnummer\nAda,S1\nBo,S2\nCy,S3\n"),
        &roster,
    );
    for download in ["late", "late", "in"] {
        assert_eq!(
            marks_of(&desk, download, &roster),
            ["Ada: knight=10", "Bo: knight=10", "Cy: knight=10"]
        );
        assert!(
            !desk.read("out/results.json").contains("\"S1\""),
            "the grade sheet has the platform's id"
        );
    }
}

#[test]
fn a_file_that_comes_again_belongs_to_the_new_download() {
    let desk = class(&["ada/knight.py", "bo/knight.py", "cy/knight.pdf"]);
    marks_of(
        desk.write("early/bo/knight.py", "print(1)")
            .write("early/cy/knight.pdf", "%PDF"),
        "early",
        &[],
    );
    assert_eq!(marks(&desk, &[])[2], "cy: knight=?");
    fs::remove_dir_all(desk.path("in/cy")).unwrap();
    assert_eq!(marks(&desk, &[]), ["ada: knight=10", "bo: knight=10"]);
}

#[test]
fn a_stray_file_in_late_work_does_not_take_over_an_earlier_reason() {
    let desk = class(&[
        "ada/knight.py",
        "bo/knight.py",
        "cy/knight.py",
        "cy/queens.pdf",
    ]);
    marks(&desk, &[]);
    desk.write("late/cy/knight.py", "print(1)")
        .write("late/di/knight.py", "print(1)")
        .write("late/main.py", "print(1)");
    marks_of(&desk, "late", &[]);
    fs::remove_file(desk.path("late/main.py")).unwrap();
    assert_eq!(marks_of(&desk, "late", &[])[2], "cy: knight=10 queens=?");
}
