//! Whose files they are, in each layout of a download.

use super::{KNIGHT, class, desk, dry_run, each, files, take_in, take_in_at, zipped};

#[test]
fn one_class_is_the_same_in_every_layout() {
    let layouts = [
        ("a file for each student", "NAME_TASK.py"),
        ("a file for each student", "TASK - NAME.py"),
        ("a folder for each student", "NAME/TASK.py"),
        ("a folder for each student", "NAME/TASK/main.py"),
        ("a folder for each exercise", "TASK/NAME.py"),
        (
            "a folder for each exercise",
            "All about TASK things/TASK/NAME/90ID.py",
        ),
        ("Moodle", "NAME_ID_assignsubmission_file/TASK.py"),
        ("Moodle", "NAME_ID_assignsubmission_file_/TASK.py"),
        ("Moodle", "NAME_ID_assignsubmission_file_TASK.py"),
        ("Canvas", "SORTED_LATE_ID_55ID_TASK-1.py"),
        ("Brightspace", "ID-77 - NAME - Oct 10, 2025 1022 AM/TASK.py"),
        (
            "Brightspace",
            "ID-77 - NAME - Oct 10, 2025 1022 AM - TASK.py",
        ),
        (
            "Blackboard",
            "Week 1_sID_poging_2025-10-10-10-22-00_TASK.py",
        ),
        (
            "Teams",
            "Student Work/Submitted files/NAME/Chess/Version 1/TASK.py",
        ),
    ];
    let students = [
        ("Ada Knight", "knightada"),
        ("Bo van Proef", "vanproefbo"),
        ("Zoë Example", "examplezoë"),
    ];
    for ((layout, shape), wrapper) in layouts
        .into_iter()
        .flat_map(|layout| [(layout, ""), (layout, "5B/autumn/")])
    {
        let mut paths = vec!["__MACOSX/._x.py".to_owned(), format!("{wrapper}.DS_Store")];
        for (id, (name, sorted)) in (101..).zip(students) {
            let path = shape
                .replace("NAME", name)
                .replace("SORTED", sorted)
                .replace("ID", &id.to_string());
            paths.push(wrapper.to_owned() + &path.replace("TASK", "knight"));
            paths.push(
                wrapper.to_owned()
                    + &path.replace("TASK", "queens")
                    + if id == 102 { "=>" } else { "" },
            );
        }
        let desk = desk();
        desk.write(
            "roster.csv",
            "Name,Username\nAda Knight,s101\nBo van Proef,s102\nZoë Example,s103\n",
        );
        // These two platforms do not write full names.
        let flags: &[&str] = if ["Canvas", "Blackboard"].contains(&layout) {
            &["--roster", "roster.csv"]
        } else {
            &[]
        };
        let seen = take_in_at(
            &desk,
            &files(&paths.iter().map(String::as_str).collect::<Vec<_>>()),
            flags,
        );
        assert_eq!(seen["layout"], layout, "{shape}");
        assert_eq!(
            each(&seen, "students", "name"),
            students.map(|(name, _)| name),
            "{shape}"
        );
        let exercises: Vec<_> = (0..3)
            .map(|at| each(&seen["students"][at], "programs", "exercise").join(" "))
            .collect();
        assert_eq!(
            exercises,
            ["knight queens", "knight", "knight queens"],
            "{shape}"
        );
        assert_eq!(each(&seen, "problems", "file"), [""; 0], "{shape}");
        assert_eq!(
            each(&seen, "passed_over", "reason"),
            ["the file is empty"],
            "{shape}"
        );
    }
}

#[test]
fn names_stay_whole() {
    let seen = take_in(
        &[
            "=1+1.py",
            "11.py",
            "Ada Queens.py",
            "Bo Knight.py",
            "Zoe.py",
            "Zoe\u{308}.py",
        ],
        KNIGHT,
    );
    assert_eq!(
        each(&seen, "students", "name"),
        ["11", "=1+1", "Ada Queens", "Bo Knight", "Zoe", "Zoë"]
    );
    assert!(
        class(&seen).iter().all(|line| line.contains("knight=")),
        "{seen}"
    );
    let seen = take_in(
        &["ada_queens.py", "bo_proef.py", "cy_2025_10_31.py"],
        KNIGHT,
    );
    assert_eq!(
        each(&seen, "students", "name"),
        ["ada_queens", "bo_proef", "cy_2025_10_31"]
    );
    let seen = take_in(&["student-1.py", "student-2.py", "student 3.py"], KNIGHT);
    assert_eq!(class(&seen).len(), 3);
}

#[test]
fn work_for_another_exercise_is_not_graded_as_the_one_asked_for() {
    let seen = take_in(&["ada_knight.py", "cy_queens.py"], KNIGHT);
    assert_eq!(class(&seen), ["ada: knight=ada_knight.py", "cy:"]);
}

#[test]
fn a_class_of_one_keeps_its_student() {
    for (paths, student) in [
        (
            &["work/Ada/knight.py", "work/Ada/queens.py"][..],
            "Ada: knight=knight.py",
        ),
        (
            &["Ada/src/main.py=>import board", "Ada/src/board.py"],
            "Ada: knight=board.py+main.py",
        ),
        (
            &["work/Ada Example/chess/main.py"],
            "Ada Example: knight=main.py",
        ),
        (&["Ada Example/jump.py"], "Ada Example: knight=jump.py"),
        (&["Ada/Chess/Version 1/jump.py"], "Ada: knight=jump.py"),
        (
            &["work/ada.py", "__MACOSX/work/._ada.py"],
            "ada: knight=ada.py",
        ),
        (&["Ada/knight_v2.py"], "Ada: knight=knight_v2.py"),
        (&["knight/ada.py"], "ada: knight=ada.py"),
    ] {
        assert_eq!(class(&take_in(paths, KNIGHT)), [student]);
    }
}

#[test]
fn namesakes_stay_apart() {
    let seen = take_in(
        &[
            "Ada_1_assignsubmission_file/a.py",
            "Ada_2_assignsubmission_file/b.py",
        ],
        KNIGHT,
    );
    assert_eq!(
        class(&seen),
        ["Ada (1): knight=a.py", "Ada (2): knight=b.py"]
    );
    let seen = take_in(
        &["knight/Ada Example.py", "knight/Ada Example-1.py"],
        KNIGHT,
    );
    assert_eq!(
        each(&seen, "students", "name"),
        ["Ada Example", "Ada Example-1"]
    );
}

#[test]
fn moodle_downloads_for_two_exercises_give_one_row() {
    let seen = take_in(
        &[
            "C-Knight-1/Ada_1_assignsubmission_file/a.py",
            "C-Queens-2/Ada_9_assignsubmission_file/b.py",
        ],
        &[],
    );
    assert_eq!(class(&seen), ["Ada: knight=a.py queens=b.py"]);
}

#[test]
fn dodonas_list_gives_names_and_ids() {
    let list = "info.csv=>filename,id,full_name,name_en\n\
                chess/Ada.py,7,Ada,Knight\n\
                chess/Ada-1.py,8,Ada,Knight\n";
    let seen = take_in(&[list, "chess/Ada.py", "chess/Ada-1.py"], &[]);
    assert_eq!(seen["layout"], "Dodona");
    assert_eq!(
        class(&seen),
        ["Ada (7): knight=Ada.py", "Ada (8): knight=Ada-1.py"]
    );
}

#[test]
fn odd_folders_still_give_the_right_students() {
    for (paths, names) in [
        (
            &["5A/ada/knight.py", "5A/bo/knight.py", "5B/ada/knight.py"][..],
            &["ada", "ada #2", "bo"][..],
        ),
        (&["Ada/knight.py", "Knight/knight.py"], &["Ada", "Knight"]),
        (
            &["knight/inbox/99.py", "knight/inbox/100.py"],
            &["99", "100"],
        ),
        (&["Jansen/knight.py", "Laat/knight.py"], &["Jansen", "Laat"]),
        (&["group1/a.py", "group2/a.py"], &["group1", "group2"]),
        (
            &["ada/knight_1_2_a.py", "bo/knight_3_4_a.py"],
            &["ada", "bo"],
        ),
    ] {
        let seen = take_in(paths, KNIGHT);
        assert_eq!(each(&seen, "students", "name"), names);
        assert!(
            class(&seen).iter().all(|line| line.contains("knight=")),
            "{seen}"
        );
    }
}

#[test]
fn series_and_unknown_exercises_are_not_students() {
    let paths = [
        "Loops/knight/Ada Example.py",
        "Loops/knight/Bo Proef.py=>",
        "Lists/queens/Ada Example.py",
    ];
    let seen = take_in(
        &[&paths[..], &["Lists/sorting/Bo Proef.py"]].concat(),
        KNIGHT,
    );
    assert_eq!(
        class(&seen),
        ["Ada Example: knight=Ada Example.py", "Bo Proef:"]
    );
}

#[test]
fn names_in_old_zips_are_read() {
    let mut zip = zipped(&files(&["Zo#/knight.py", "Ren%%\\a:b?.py"]));
    for (mark, bytes) in [(&b"Zo#"[..], &b"Zo\x89"[..]), (b"Ren%%", "René".as_bytes())] {
        while let Some(at) = zip.windows(mark.len()).position(|window| window == mark) {
            zip[at..at + mark.len()].copy_from_slice(bytes);
        }
    }
    let seen = dry_run(desk().write("in.zip", zip), "in.zip", KNIGHT);
    assert_eq!(
        class(&seen),
        ["René: knight=a_b_.py", "Zoë: knight=knight.py"]
    );
}

#[test]
fn a_pattern_describes_other_platforms() {
    let paths = [
        "all/5B - Ada (7) - paard.py",
        "all/5B - Bo (8) - queens.py",
        "all/stray.py",
    ];
    let seen = take_in(&paths, &["--pattern", "* - {name} ({id}) - {file}"]);
    assert_eq!(
        class(&seen),
        ["Ada: knight=paard.py", "Bo: queens=queens.py"]
    );
    assert_eq!(each(&seen, "students", "id"), ["7", "8"]);
    assert_eq!(each(&seen, "problems", "file"), ["all/stray.py"]);
    for (pattern, message) in [
        ("{nmae}", "unknown field"),
        ("{file}", "add {name}"),
        ("{name}!", "fits no file"),
    ] {
        let ran = desk()
            .write("in/a.py", "1")
            .judge(&["grade", "in", "--out", "out", "--pattern", pattern])
            .exits(2);
        assert!(ran.stderr.contains(message), "{ran:?}");
    }
}

#[test]
fn a_roster_adds_absentees() {
    for roster in [
        "Ada Example\r\nZoë van Proef\r\n\r\nBo Absent\r\n",
        "```text\nAda Example\n-----\nZoë van Proef\nBo Absent\n```\n",
        "Example, Ada\nvan Proef, Zoë\nAbsent, Bo\n",
        "Name\nExample, Ada\nvan Proef, Zoë\nAbsent, Bo\n",
        "Klas 5B;;\nNaam;Voornaam;Tussenvoegsel\nExample;Ada;\nProef;Zoë;van\nAbsent;Bo;\n",
        "Student,ID\n  \
         Points Possible,\n\
         \"Example, Ada\",1\n\
         \"van Proef, Zoë\",2\n\
         \"Absent, Bo\",3\n",
    ] {
        let paths = files(&["ada/a.py", "Van_Proef_Zoe/z.py", "stranger/s.py"]);
        let seen = take_in_at(
            desk().write("list.csv", roster),
            &paths,
            &["-e", "knight", "--roster", "list.csv"],
        );
        let expected = [
            "Ada Example: knight=a.py",
            "Bo Absent:",
            "stranger: knight=s.py",
            "Zoë van Proef: knight=z.py",
        ];
        assert_eq!(class(&seen), expected, "{roster}");
        assert_eq!(each(&seen, "problems", "student"), ["stranger"]);
    }
}
