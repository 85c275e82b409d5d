//! Which of a student's files make up the program that counts.

use super::{KNIGHT, class, each, files, scores, take_in};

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
            "cy/src/app/Knight.java=>class Knight { static void main() { new Board(); \
             } } // unlike Queens",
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
fn a_program_is_not_graded_without_its_unreadable_helper() {
    let mut files = files(&["ada/knight.py=>import table"]);
    files.push(("ada/table.py".into(), vec![b'#'; (8 << 20) + 1]));
    assert_eq!(scores(&files, KNIGHT), [None]);
}
