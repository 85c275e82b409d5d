//! Names that can be read in two ways, and downloads with odd entries.

use std::{fs, io::Cursor};

use serde_json::Value;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{KNIGHT, class, desk, dry_run, each, files, scores, take_in, take_in_at, zipped};

#[track_caller]
fn assert_names(paths: &[&str], flags: &[&str], names: &[&str]) {
    assert_eq!(
        each(&take_in(paths, flags), "students", "name"),
        names,
        "{paths:?}"
    );
}

#[test]
fn blackboard_user_names_may_have_underscores() {
    for title in ["Week 1", "Week_1", "CS_Week 1", "Acht_koninginnen"] {
        let paths = ["ada_smit", "bo_smit"]
            .map(|user| format!("{title}_{user}_attempt_2025-10-10-10-22-00_knight.py"));
        assert_names(&[&paths[0], &paths[1]], KNIGHT, &["ada_smit", "bo_smit"]);
    }
}

#[test]
fn a_blackboard_receipt_says_where_the_title_ends() {
    let paths = [
        "Lab_knight_a_smit_attempt_2025-10-10-10-22-00.txt=>Name: Ada Smit (a_smit)\r\n",
        "Lab_knight_a_smit_attempt_2025-10-10-10-22-00_main.py",
    ];
    assert_eq!(class(&take_in(&paths, &[])), ["a_smit: knight=main.py"]);
}

#[test]
fn canvas_has_anonymous_students_and_groups() {
    let paths = [
        "anon_aB3xZ_9001_knight.py",
        "anon_aB3xZ_9002_queens.py",
        "LATE_anon_12345_9003_knight.py",
        "team_red_103_9004_knight.py",
        "team_red_b_LATE_104_9005_knight.py",
        "team_2_105_9006_knight.py",
        "zed_106_9007_01_knight.py",
    ];
    let seen = take_in(&paths, &[]);
    let expected = [
        "12345: knight=knight.py",
        "aB3xZ: knight=knight.py queens=queens.py",
        "team_2: knight=knight.py",
        "team_red: knight=knight.py",
        "team_red_b: knight=knight.py",
        "zed: knight=01_knight.py",
    ];
    assert_eq!(class(&seen), expected);
    assert_eq!(
        each(&seen, "students", "id"),
        ["12345", "aB3xZ", "105", "103", "104", "106"]
    );
}

#[test]
fn a_students_own_numbered_files_are_not_from_canvas() {
    let paths = [
        "ada/knight.py",
        "ada/data_100_200_a.txt",
        "ada/data_300_400_a.txt",
        "bo/try_1_2_a.py",
    ];
    assert_names(&paths, KNIGHT, &["ada", "bo"]);
}

#[test]
fn brightspace_has_two_more_forms() {
    let paths = [
        "101-77 - N0000001 - Ada Example- 9 October 2025 1022 PM - knight.py",
        "101-77 - N0000001 - Ada Example- 10 October 2025 1022 AM - knight.py",
        "102-77 - Proef-Jan-Oct 10, 2025 1150 AM.py",
        "102-77 - Proef-Jan-Oct 10, 2025 550 PM.py",
        "103-77 - Zoë Smit-Vos - 10 okt. 2025 14.22 - my - knight.py",
    ];
    let seen = take_in(&paths, KNIGHT);
    let expected = [
        "Ada Example: knight=knight.py",
        "Proef-Jan: knight=Proef-Jan.py",
        "Zoë Smit-Vos: knight=my - knight.py",
    ];
    assert_eq!(class(&seen), expected);
    assert_eq!(each(&seen, "students", "id"), ["N0000001", "102", "103"]);
    assert_eq!(each(&seen, "passed_over", "file"), [paths[0], paths[2]]);
}

#[test]
fn the_name_may_stand_on_either_side_of_the_exercise() {
    for (shape, names) in [
        ("lab1-knight-NAME/main.py", ["ada", "bob99"]),
        ("week 2_knight_NAME.py", ["ada", "bob99"]),
        ("NAME_knight_v2.py", ["ada", "bob99"]),
        ("NAME_knight_2025-10-31.py", ["ada", "bob99"]),
        ("cs101-knight-NAME/main.py", ["cs101 ada", "cs101 bob99"]),
    ] {
        let paths = ["ada", "bob99"].map(|name| shape.replace("NAME", name));
        let seen = take_in(&[&paths[0], &paths[1]], &[]);
        assert_eq!(each(&seen, "students", "name"), names);
        assert!(
            class(&seen).iter().all(|line| line.contains("knight=")),
            "{seen}"
        );
    }
}

#[test]
fn the_roster_settles_a_name_that_reads_in_two_ways() {
    let paths = files(&["cs101-knight-ada.py", "Bo Knight.py", "cy_queens.py"]);
    let flags = ["-e", "knight", "--roster", "roster.txt"];
    let seen = take_in_at(desk().write("roster.txt", "ada\nBo\ncy\n"), &paths, &flags);
    assert_eq!(
        class(&seen),
        [
            "ada: knight=cs101-knight-ada.py",
            "Bo: knight=Bo Knight.py",
            "cy:"
        ]
    );
}

#[test]
fn other_students_do_not_change_whose_a_file_is() {
    let crowds = [
        ["x_knight.py", "y_knight.py", "z_knight.py"],
        ["knight_x.py", "knight_y.py", "knight_z.py"],
        ["Xa Vos.py", "Yi Vos.py", "Zo Vos.py"],
        ["x/knight.py", "y/knight.py", "z/knight.py"],
        ["x_7_701_a.py", "y_8_801_a.py", "z_9_901_a.py"],
    ];
    for (own, name) in [
        (&["ada_knight.py"][..], "ada"),
        (&["Ada Knight.py"], "Ada Knight"),
        (&["Ada Knight.py", "Ada Queens.py"], "Ada"),
        (&["ada_knight/queens.py"], "ada_knight"),
        (
            &["knight_ada_knight.py", "queens_ada_knight.py"],
            "ada_knight",
        ),
        (&["exampleada_12_345_knight.py"], "exampleada"),
    ] {
        assert_names(own, &[], &[name]);
        for crowd in crowds {
            let seen = take_in(&[own, &crowd].concat(), &[]);
            let names = each(&seen, "students", "name");
            assert_eq!((names[0], names.len()), (name, 4), "{seen}");
        }
    }
}

#[test]
fn dodonas_lists_count_however_many_files_they_lack() {
    let paths = [
        "a/info.csv=>filename,id,full_name,name_en\n1.py,7,Ada,Knight\n",
        "a/1.py",
        "b/info.csv=>filename,id,full_name,name_en\n2.py,7,Ada,Queens\n",
        "b/2.py",
        "b/3.py",
        "b/4.py",
    ];
    let seen = take_in(&paths, &[]);
    assert_eq!(class(&seen), ["Ada: knight=1.py queens=2.py"]);
    assert_eq!(each(&seen, "problems", "file"), paths[4..]);
}

#[test]
fn a_list_in_a_students_folder_says_nothing() {
    let list = "ada/info.csv=>filename,id,full_name\nknight.py,7,Bo\n";
    assert_names(
        &[list, "ada/knight.py", "bo/knight.py"],
        KNIGHT,
        &["ada", "bo"],
    );
}

const GRADESCOPE_LIST: &str = "export/submission_metadata.yml=>---
submission_11:
  :submitters:
  - :name: Ada Example
    :sid: '007'
    :email: ada@example.org
  - :name: Bo Proef
    :sid: 8
  :created_at: 2025-10-10 10:22:00.123456000 -07:00
  :results:
    score: 1.0
  :history: []
...
submission_12:
  :submitters:
  - :name: Cy Vos
    :sid:
    :email: cy@example.org
submission_13:
  :submitters:
";

#[test]
fn gradescopes_list_gives_each_member_the_work() {
    let paths = [
        GRADESCOPE_LIST,
        "export/submission_11/knight.py=>print(1)",
        "export/submission_12/knight.py=>print(0)",
        "export/submission_13/knight.py",
    ];
    let seen = take_in(&paths, KNIGHT);
    assert_eq!(seen["layout"], "Gradescope");
    assert_eq!(
        each(&seen, "students", "name"),
        ["Ada Example", "Bo Proef", "Cy Vos"]
    );
    assert_eq!(
        each(&seen, "students", "id"),
        ["007", "8", "cy@example.org"]
    );
    assert_eq!(each(&seen, "problems", "file"), paths[3..]);
    assert_eq!(
        scores(&files(&paths[..3]), KNIGHT),
        [Some(1.0), Some(1.0), Some(0.0)]
    );
}

#[test]
fn a_damaged_list_from_gradescope_is_no_student() {
    let paths = ["submission_metadata.yml=>a: [", "submission_11/knight.py"];
    assert_names(&paths, KNIGHT, &["submission_11"]);
}

/// The zip has `knight.py` for each `kn#ght.py`, and so on: no zip writer repeats a name.
fn take_in_repeats(paths: &[&str]) -> Value {
    let mut zip = zipped(&files(paths));
    for (mark, name) in [(b"kn#ght.py", b"knight.py"), (b"/b#ard.py", b"/board.py")] {
        while let Some(at) = zip.windows(mark.len()).position(|window| window == mark) {
            zip[at..at + mark.len()].copy_from_slice(name);
        }
    }
    dry_run(desk().write("in.zip", zip), "in.zip", KNIGHT)
}

#[test]
fn two_entries_with_one_name_are_rivals_or_copies() {
    let seen = take_in_repeats(&[
        "ada/knight.py",
        "ada/kn#ght.py",
        "bo/knight.py=>1",
        "bo/kn#ght.py=>1",
    ]);
    assert_eq!(class(&seen), ["ada:", "bo: knight=knight.py"]);
    assert_eq!(
        each(&seen, "problems", "file"),
        ["ada/knight.py", "ada/knight.py #2"]
    );
    assert_eq!(each(&seen, "passed_over", "file"), ["bo/knight.py #2"]);
}

#[test]
fn a_module_that_is_there_twice_must_be_the_same() {
    let seen = take_in_repeats(&[
        "ada/knight.py=>import board",
        "ada/board.py",
        "ada/b#ard.py",
        "bo/knight.py=>import board",
        "bo/board.py=>1",
        "bo/b#ard.py=>1",
    ]);
    assert_eq!(class(&seen), ["ada:", "bo: knight=board.py+knight.py"]);
    let reasons = each(&seen, "problems", "reason").concat();
    assert!(reasons.contains("ada/board.py, ada/board.py #2"), "{seen}");
}

/// The same as a folder and as a zip.
fn take_in_with_folders(paths: &[&str], folders: &[&str]) -> Value {
    let desk = desk();
    let files = files(paths);
    for (path, bytes) in &files {
        desk.write(&format!("in/{path}"), bytes);
    }
    let mut zip = ZipWriter::new_append(Cursor::new(zipped(&files))).unwrap();
    for folder in folders {
        fs::create_dir_all(desk.path(&format!("in/{folder}"))).unwrap();
        zip.add_directory(*folder, SimpleFileOptions::default())
            .unwrap();
    }
    desk.write("in.zip", zip.finish().unwrap().into_inner());
    let seen = dry_run(&desk, "in.zip", KNIGHT);
    assert_eq!(seen, dry_run(&desk, "in", KNIGHT));
    seen
}

#[test]
fn an_empty_folder_gives_its_student_a_row() {
    for shape in [
        "NAME",
        "all/5A/NAME",
        "knight/NAME",
        "NAME/knight",
        "NAME_7_assignsubmission_file",
    ] {
        let [ada, bo, cy] = [("ada", "1"), ("bo", "2"), ("cy", "3")]
            .map(|(name, id)| shape.replace("NAME", name).replace('7', id));
        let paths = [format!("{ada}/knight.py"), format!("{cy}/.DS_Store")];
        let seen = take_in_with_folders(&[&paths[0], &paths[1]], &[&bo]);
        assert_eq!(
            class(&seen),
            ["ada: knight=knight.py", "bo:", "cy:"],
            "{shape}"
        );
        assert_eq!(each(&seen, "passed_over", "student"), ["bo", "cy"]);
    }
}

#[test]
fn other_empty_folders_change_nothing() {
    for (paths, folders) in [
        (
            &["work/ada/knight.py", "work/bo/knight.py"][..],
            &["spare", "work/ada/build"][..],
        ),
        (
            &["ada/knight.py", "bo/knight.py"],
            &["late", "queens", "5B", "late/ada", ".git/a"],
        ),
        (&["Ada/knight.py"], &["Ada/one", "Ada/two"]),
        (&["ada.py", "bo.py"], &["feedback"]),
    ] {
        assert_eq!(take_in_with_folders(paths, folders), take_in(paths, KNIGHT));
    }
}

#[test]
fn a_pattern_looks_into_folders_for_classes_and_late_work() {
    let paths = [
        "5A/Ada (7)/knight.py",
        "5B/Bo (8)/knight.py",
        "late/5A/Ada (7)/knight.py",
    ];
    let seen = take_in(&paths, &["--pattern", "{name} ({id})"]);
    assert_eq!(
        class(&seen),
        ["Ada: knight=knight.py", "Bo: knight=knight.py"]
    );
    assert_eq!(each(&seen, "passed_over", "file"), paths[..1]);
}
