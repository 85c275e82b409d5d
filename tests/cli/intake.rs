//! Who handed in what, as `grade --dry-run` sees it.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::support::Desk;

type Files = Vec<(String, Vec<u8>)>;

const KNIGHT: &[&str] = &["-e", "knight"];

const UNGRADABLE: [&str; 7] = [
    "a/knight.docx",
    "b/work.rar",
    "c/knight.zip",
    "d/knight_new.py",
    "d/knight_old.py",
    "e/thing.py",
    "f/knight.py.txt",
];

/// Files that each hold a different program, unless `=>` gives their text.
fn files(paths: &[&str]) -> Files {
    let file = |(at, path): (usize, &&str)| match path.split_once("=>") {
        Some((path, text)) => (path.to_owned(), text.into()),
        None => ((*path).to_owned(), format!("print({at})\n").into()),
    };
    paths.iter().enumerate().map(file).collect()
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.exercise("knight", "aliases = ['paard']", &[("", "1")]);
    desk.exercise("queens", "title = 'Acht koninginnen'", &[("", "1")]);
    desk
}

fn dry_run(desk: &Desk, download: &str, flags: &[&str]) -> Value {
    desk.judge(
        &[
            &[
                "grade",
                download,
                "--out",
                "out",
                "--dry-run",
                "--format",
                "json",
            ],
            flags,
        ]
        .concat(),
    )
    .json()
}

/// The same files must give the same answer as a folder and as a zip.
#[track_caller]
fn take_in_at(desk: &Desk, files: &Files, flags: &[&str]) -> Value {
    files
        .iter()
        .for_each(|(path, bytes)| _ = desk.write(&format!("in/{path}"), bytes));
    let seen = dry_run(desk.write("in.zip", zipped(files)), "in.zip", flags);
    assert_eq!(seen, dry_run(desk, "in", flags));
    seen
}

#[track_caller]
fn take_in(paths: &[&str], flags: &[&str]) -> Value {
    take_in_at(&desk(), &files(paths), flags)
}

fn each<'a>(seen: &'a Value, list: &str, field: &str) -> Vec<&'a str> {
    seen[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].as_str().unwrap_or_default())
        .collect()
}

/// Such as `Ada: knight=main.py+board.py queens=queens.py`.
fn class(seen: &Value) -> Vec<String> {
    let program = |program: &Value| {
        let files: Vec<_> = program["files"]
            .as_array()
            .unwrap()
            .iter()
            .map(|file| file.as_str().unwrap())
            .collect();
        format!(
            " {}={}",
            program["exercise"].as_str().unwrap(),
            files.join("+")
        )
    };
    let student = |student: &Value| {
        let programs: String = student["programs"]
            .as_array()
            .unwrap()
            .iter()
            .map(program)
            .collect();
        format!("{}:{programs}", student["name"].as_str().unwrap())
    };
    seen["students"]
        .as_array()
        .unwrap()
        .iter()
        .map(student)
        .collect()
}

/// Each student's scores, by really grading: `print(1)` is right.
fn scores(files: &Files, flags: &[&str]) -> Vec<Option<f64>> {
    let desk = desk();
    desk.write("in.zip", zipped(files))
        .judge(&[&["grade", "in.zip", "--out", "out", "--no-sandbox"], flags].concat());
    let results: Value =
        serde_json::from_slice(&std::fs::read(desk.path("out/results.json")).unwrap()).unwrap();
    let share = |result: &Value| Some(result["score"].as_f64()? / result["max_score"].as_f64()?);
    results["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(share)
        .collect()
}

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
fn a_lone_program_counts_unless_it_is_for_another_exercise() {
    let seen = take_in(
        &[
            "ada/whatever.py",
            "bo/queens.py",
            "cy/Paard (1).PY",
            "di/acht-koninginnen.py",
        ],
        KNIGHT,
    );
    assert_eq!(
        class(&seen),
        [
            "ada: knight=whatever.py",
            "bo:",
            "cy: knight=Paard.PY",
            "di:"
        ]
    );
    assert_eq!(each(&seen, "passed_over", "file").len(), 2);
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
fn helpers_stay_with_their_program() {
    let seen = take_in(
        &[
            "ada/knight.py=>from lib.board import size\nopen('moves.txt')",
            "ada/lib/__init__.py=>",
            "ada/lib/board.py",
            "ada/moves.txt",
            "ada/queens.py",
            "ada/test_knight.py=>import knight",
            "bo/knight/main.py=>import helper",
            "bo/knight/helper.py",
            "bo/queens/main.py=>import helper",
            "bo/queens/helper.py",
            "cy/src/app/Knight.java=>class Knight { static void main() { new Board(); } } // unlike Queens",
            "cy/src/app/Queens.java=>class Queens { static void main() {} }",
            "cy/src/model/Board.java=>class Board {}",
            "di/knight.c=>#include \"moves.h\"\nint main() {}",
            "di/moves.h=>int jump();",
            "di/jumping.c=>int jump() {}",
            "di/queens.c=>int mian() {}",
            "ed/main.py=>import knight",
            "ed/knight.py",
        ],
        &[],
    );
    let expected = [
        "ada: knight=knight.py+lib/__init__.py+lib/board.py+moves.txt queens=queens.py",
        "bo: knight=helper.py+main.py queens=helper.py+main.py",
        "cy: knight=app/Knight.java+model/Board.java queens=Queens.java",
        "di: knight=jumping.c+knight.c+moves.h queens=jumping.c+queens.c",
        "ed: knight=knight.py+main.py",
    ];
    assert_eq!(class(&seen), expected);
    assert_eq!(each(&seen, "problems", "file"), [""; 0]);
}

#[test]
fn a_program_at_the_top_of_a_virtual_environment_counts() {
    let own = [
        "ada/project/venv/knight.py",
        "bo/.venv/knight.py",
        "cy/knight.py",
    ];
    let clutter = [
        "ada/project/venv/pyvenv.cfg",
        "cy/venv/bin/activate_this.py",
        "cy/venv/._a.py",
        "cy/.git/venv/a.py",
    ];
    let seen = take_in(&[&own[..], &clutter].concat(), KNIGHT);
    assert_eq!(
        class(&seen),
        ["ada", "bo", "cy"].map(|name| format!("{name}: knight=knight.py"))
    );
    assert_eq!(
        [
            each(&seen, "problems", "file"),
            each(&seen, "passed_over", "file")
        ]
        .concat(),
        [""; 0]
    );
}

#[test]
fn the_latest_attempt_counts() {
    for [earlier, later] in [
        ["ada.py", "ada (1).py"],
        ["ada.py", "ada-1.py"],
        ["ada/knight (9).py", "ada/knight (10).py"],
        ["ada/knight-1.py", "ada/knight-2.py"],
        ["knight/Ada Example/99.py", "knight/Ada Example/100.py"],
        [
            "ada_1_50_knight.py",
            "ada_1_51_knight-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.py",
        ],
        [
            "1-7 - Ada - Sep 30, 2025 1100 AM/knight.py",
            "1-7 - Ada - Sep 30, 2025 100 PM/other.py",
        ],
        [
            "T_ada_attempt_2025-09-30-10-00-00_a.py",
            "T_ada_attempt_2025-10-01-09-00-00_b.py",
        ],
        ["Ada/Chess/Version 9/a.py", "Ada/Chess/Version 10/b.py"],
        ["ada/knight.py", "late/ada/knight.py"],
        [
            "Ada_1_assignsubmission_file/knight.py",
            "late/Ada_1_assignsubmission_file/knight.py",
        ],
        ["ada_knight.py", "Te laat/ada_knight.py"],
        [
            "Working files/Ada/Chess/knight.py",
            "Submitted files/Ada/Chess/Version 1/knight.py",
        ],
    ] {
        let seen = take_in(&[earlier, later], KNIGHT);
        assert_eq!(each(&seen, "passed_over", "file"), [earlier], "{seen}");
        assert_eq!(
            (class(&seen).len(), each(&seen, "problems", "file").len()),
            (1, 0),
            "{seen}"
        );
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
fn a_program_is_not_graded_without_its_unreadable_helper() {
    let mut files = files(&["ada/knight.py=>import table"]);
    files.push(("ada/table.py".into(), vec![b'#'; (8 << 20) + 1]));
    assert_eq!(scores(&files, KNIGHT), [None]);
}

#[test]
fn dodonas_list_gives_names_and_ids() {
    let list = "info.csv=>filename,id,full_name,name_en\nchess/Ada.py,7,Ada,Knight\nchess/Ada-1.py,8,Ada,Knight\n";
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
fn a_receipt_without_a_file_is_a_problem() {
    let paths = [
        "T_ada_attempt_2025-10-10-10-22-00.txt",
        "T_bo_attempt_2025-10-10-10-22-00.txt",
        "T_bo_attempt_2025-10-10-10-22-00_a.py",
    ];
    let seen = take_in(&paths, KNIGHT);
    assert_eq!(class(&seen), ["ada:", "bo: knight=a.py"]);
    assert_eq!(
        [
            each(&seen, "problems", "file"),
            each(&seen, "passed_over", "file")
        ],
        [[paths[0]], [paths[1]]]
    );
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
fn what_cannot_be_graded_leaves_the_mark_empty() {
    let others = [
        "g/knight.py=> \n",
        "h/knight.py=>print(1)",
        "h/queens.pdf",
        "i/queens.py=>print(1)",
    ];
    let paths = [&UNGRADABLE[..], &others].concat();
    let seen = take_in(&paths, &[]);
    assert_eq!(
        each(&seen, "problems", "file"),
        [&paths[..7], &paths[9..10]].concat()
    );
    let (zero, full) = (Some(0.0), Some(1.0));
    let expected = [
        [None, zero],
        [None, None],
        [None, zero],
        [None, zero],
        [None, None],
        [None, zero],
        [zero, zero],
        [full, None],
        [zero, full],
    ];
    assert_eq!(scores(&files(&paths), &[]), expected.concat());
}

#[test]
fn a_bad_zip_is_only_its_owners_problem() {
    let program = files(&["work/knight.py"]);
    let nested = |depth| {
        (0..depth).fold(zipped(&program), |inner, _| {
            zipped(&vec![("more.zip".into(), inner)])
        })
    };
    let bomb = (0..5)
        .map(|number| (format!("{number}.txt"), vec![0; 7 << 20]))
        .collect();
    let crowd = (0..5001)
        .map(|number| (format!("{number}.txt"), Vec::new()))
        .collect();
    let zips = [
        ("ada", nested(2)),
        ("bo", nested(3)),
        ("cy", zipped(&bomb)),
        ("di", zipped(&crowd)),
    ];
    let seen = take_in_at(
        &desk(),
        &zips.map(|(name, zip)| (format!("{name}.zip"), zip)).into(),
        KNIGHT,
    );
    assert_eq!(class(&seen), ["ada: knight=knight.py", "bo:", "cy:", "di:"]);
    let reasons = each(&seen, "problems", "reason");
    assert!(
        reasons[0].contains("nested")
            && reasons[1].contains("32 MiB")
            && reasons[2].contains("5000"),
        "{seen}"
    );
}

#[test]
fn links_and_paths_that_lead_outside_are_problems() {
    let mut zip = ZipWriter::new_append(Cursor::new(zipped(&files(&[
        "ada/knight.py",
        "bo/../../knight.py",
    ]))))
    .unwrap();
    zip.add_symlink(
        "cy/knight.py",
        "../ada/knight.py",
        SimpleFileOptions::default(),
    )
    .unwrap();
    let seen = dry_run(
        desk().write("in.zip", zip.finish().unwrap().into_inner()),
        "in.zip",
        KNIGHT,
    );
    assert_eq!(class(&seen), ["ada: knight=knight.py", "bo:", "cy:"]);
    let reasons = each(&seen, "problems", "reason");
    assert!(
        reasons[0].contains("outside") && reasons[1].contains("link"),
        "{seen}"
    );
}

#[test]
fn an_endless_path_is_only_its_owners_problem() {
    let path = format!("bo/{}knight.py", "één/".repeat(10_000));
    let seen = dry_run(
        desk().write("in.zip", zipped(&files(&["ada/knight.py", &path]))),
        "in.zip",
        KNIGHT,
    );
    assert_eq!(class(&seen), ["ada: knight=knight.py", "bo:"]);
    assert!(each(&seen, "problems", "reason")[0].contains("longer than 1024 bytes"));
    assert!(each(&seen, "problems", "file")[0].len() <= 1024);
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
        "Student,ID\n  Points Possible,\n\"Example, Ada\",1\n\"van Proef, Zoë\",2\n\"Absent, Bo\",3\n",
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

#[test]
fn reasons_follow_the_language() {
    let others = ["g/knight.py=>", "h/knight.py", "h/knight (1).py", "main.py"];
    let paths = [&UNGRADABLE[..], &others].concat();
    let desk = desk();
    let [english, dutch] =
        ["en", "nl"].map(|lang| take_in_at(&desk, &files(&paths), &["--lang", lang]));
    assert_eq!(
        english["layout"], dutch["layout"],
        "scripts may depend on it"
    );
    let reasons = |seen| {
        [
            each(seen, "problems", "reason"),
            each(seen, "passed_over", "reason"),
        ]
        .concat()
    };
    let (english, dutch) = (reasons(&english), reasons(&dutch));
    assert_eq!((english.len(), dutch.len()), (10, 10));

    let grade = [
        "grade",
        "in",
        "--out",
        "out",
        "--no-sandbox",
        "--lang",
        "nl",
    ];
    let listed = desk.judge(&[&grade[..], &["--dry-run"]].concat()).stdout;
    assert!(
        listed.contains("een map per leerling") && listed.contains("een eerdere poging"),
        "{listed}"
    );
    let summary = desk.judge(&grade).exits(0).stdout;
    for text in [
        listed,
        summary,
        desk.read("out/index.html"),
        desk.read("out/results.json"),
    ] {
        assert!(text.contains("een .docx is een document"), "{text}");
        assert!(
            english.iter().all(|reason| !text.contains(reason)),
            "{text}"
        );
    }
}
