//! A teacher's files: their faults, their encodings and their settings.

use crate::support::Desk;

const ECHO: &str = "print(input())";

#[test]
fn every_fault_is_reported_at_once_with_its_path_and_mend() {
    let layout = [
        ("a/2/input.txt", "a/2: this case has no expected.txt"),
        ("a/3/expected.txt", "a/3: this case has no input.txt"),
        (
            "a/4/input.txt.txt",
            "a/4/input.txt.txt: rename this to input.txt",
        ),
        ("a/5/expected", "a/5/expected: rename this to expected.txt"),
        (
            "a/1/input.txt.txt",
            "a/1/input.txt.txt: this folder has input.txt twice",
        ),
        ("b/exercise.toml", "b: this exercise has no cases"),
        (
            "c/exercise.toml.txt",
            "c/exercise.toml.txt: rename this to exercise.toml",
        ),
        ("d/input.txt", ""),
        ("d/expected.txt", "d: this case is in no exercise"),
        (
            "exercise.toml",
            "exercise.toml: move this into an exercise's own folder",
        ),
    ];
    let desk = Desk::new();
    desk.exercise("a", "", &[("1", "1")]);
    for (path, _) in layout {
        desk.write(&format!("cases/{path}"), "");
    }
    let errors = desk.judge(&["check"]).exits(2).stderr.replace('\\', "/");
    for (_, message) in layout {
        assert!(
            errors.contains(&format!("cases/{message}")),
            "{message}\n{errors}"
        );
    }
}

#[test]
fn a_faulty_setting_gets_its_line_a_caret_and_a_mend() {
    for (settings, line, mend) in [
        ("\npionts = 3", 2, "did you mean `points`?"),
        ("time = '1s'", 1, "move it under a [limits] line"),
        ("mode = 'exact'", 1, "move it under a [compare] line"),
        (
            "[limits]\npoints = 3",
            2,
            "move it above the first [table] line",
        ),
        ("solver = 'knigt'", 1, "did you mean `knight`?"),
        ("[limits]\ntime = 2", 2, "write one like \"2s\""),
        (
            "[limits]\nmemory = '9 bits'",
            2,
            "write one like \"256MiB\"",
        ),
        ("[compare]\nmode = 'token'", 2, "did you mean `tokens`?"),
        ("points = -1", 1, "write a number of 0 or more"),
        ("points = nan", 1, "write a number of 0 or more"),
        ("points = 2,5", 1, "write a decimal point"),
        ("points\u{a0}= 2", 1, "this line has a special space"),
        ("points = 1\npoints = 2", 2, "keep one of the two"),
        ("title = “Som”", 1, "use straight quotes"),
        ("hidden = 'yes'", 1, "write true or false"),
        ("aliases = 'som'", 1, "write a list"),
        ("data = ['absent.csv']", 1, "give its path"),
    ] {
        let errors = Desk::new()
            .exercise("a", settings, &[("1", "1")])
            .judge(&["list"])
            .exits(2)
            .stderr;
        assert!(
            errors.contains(&format!("exercise.toml:{line}:")),
            "{errors}"
        );
        assert!(errors.contains(&format!("^ {mend}")), "{errors}");
    }
}

#[test]
fn a_course_that_cannot_be_judged_never_passes() {
    let one = [("1", "1")];
    for (desk, message) in [
        (Desk::new().write("cases/notes.md", ""), "no cases found"),
        (Desk::new().exercise("a", "", &one), "nothing to check"),
        (
            Desk::new().exercise("a", "weight = 0", &one),
            "every case has weight 0",
        ),
        (Desk::new().exercise("a", "x = 1\ny = 2", &one), "2 faults"),
        (
            Desk::new()
                .exercise("a", "", &one)
                .write("cases/a/1/exercise.toml", "points = 1"),
            "use `weight` here",
        ),
        (
            Desk::new()
                .exercise("a", "", &one)
                .write("solutions/a/acepted/a.py", ECHO),
            "did you mean `accepted`?",
        ),
        (
            Desk::new()
                .exercise("a", "", &one)
                .write("solutions/b/accepted/a.py", ECHO),
            "no exercise has this",
        ),
        (
            Desk::new().exercise("a", "solver = 'knight'", &[("9", "")]),
            "input.txt: line 1: 9 is off the board",
        ),
    ] {
        let errors = desk.judge(&["check"]).exits(2).stderr;
        assert!(errors.contains(message), "{errors}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_loops_is_a_fault() {
    for target in ["..", "link", "absent"] {
        let desk = Desk::new();
        desk.exercise("a", "", &[("1", "1")]);
        std::os::unix::fs::symlink(target, desk.path("cases/a/link")).unwrap();
        assert!(
            desk.judge(&["list"])
                .exits(2)
                .stderr
                .contains("cases/a/link: this link loops")
        );
    }
}

#[test]
fn every_way_of_saving_gives_the_same_result() {
    let ways: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.trim_end().into(),
        |text| text.chars().map(|c| c as u8).collect(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect()
        },
    ];
    for save in ways {
        let desk = Desk::new();
        desk.write(
            "cases/a/Exercise.toml",
            save("aliases = ['één']\n[compare]\nmode = 'exact'\n"),
        );
        desk.write("cases/a/1/Input.TXT", save("é\n2\n"));
        desk.write("cases/a/1/EXPECTED.txt", save("ë b'\\xc3\\xa9\\n2\\n'\n"));
        desk.write("een.py", "import sys\nprint('ë', sys.stdin.buffer.read())");
        desk.judge(&["run", "een.py", "-e", "één"]).exits(0);
    }
}

#[test]
fn a_missing_course_or_exercise_is_explained_in_dutch() {
    let desk = Desk::new();
    desk.write("a.py", ECHO).write("leeg/notities.txt", "");
    let mistakes = [
        (["-C", "leeg"], "in leeg staat geen map `cases`"),
        (["-e", "knihgt"], "er is geen oefening `knihgt`; bedoel je"),
        (
            ["-e", "xyz"],
            "er is geen oefening `xyz`; kies uit: bowling",
        ),
    ];
    for ([flag, value], words) in mistakes {
        let ran = desk.judge(&["run", "a.py", "--lang", "nl", flag, value]);
        let errors = ran.exits(2).stderr;
        assert!(errors.contains(words), "{errors}");
    }
}

#[test]
fn utf16_without_its_mark_is_named_as_the_cause() {
    let files = [
        ("cases/a/exercise.toml", "points = 5\r\n"),
        ("cases/a/1/input.txt", "1\r\n"),
        ("cases/a/1/expected.txt", "1"),
    ];
    for (path, text) in files {
        for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(byte_order).collect();
            let desk = Desk::new();
            desk.exercise("a", "", &[("1", "1")]);
            desk.write(path, bytes).write("a.py", ECHO);
            let ran = desk.judge(&["run", "a.py"]).exits(2);
            let said = (ran.stdout + &ran.stderr).replace('\\', "/");
            let cause = "it is UTF-16 without a byte order mark; save it as UTF-8";
            assert!(said.contains(&format!("{path}: {cause}")), "{said}");
        }
    }
}

#[test]
fn very_short_windows_1252_files_keep_their_letters() {
    let texts: [(&[u8], &str); 5] = [
        (b"\xe9", "é"),
        (b"\x80", "€"),
        (b"\xeb\r\n", "ë"),
        (b"20 \xb0C", "20 °C"),
        (b"\xe0\xe8\xec\xf2\xf9", "àèìòù"),
    ];
    let desk = Desk::new();
    desk.write("cases/a/exercise.toml", b"title = '\xe9'");
    for (number, (windows_1252, utf8)) in texts.into_iter().enumerate() {
        desk.write(&format!("cases/a/in-{number}/input.txt"), windows_1252);
        desk.write(&format!("cases/a/in-{number}/expected.txt"), utf8);
        desk.write(&format!("cases/a/out-{number}/input.txt"), utf8);
        desk.write(&format!("cases/a/out-{number}/expected.txt"), windows_1252);
    }
    desk.write("a.py", ECHO);
    desk.judge(&["run", "a.py"]).exits(0);
    assert!(desk.judge(&["list"]).exits(0).stdout.contains('é'));
}

#[test]
fn settings_further_down_decide_the_score() {
    let all = "scoring = 'all_or_nothing'";
    for (top, group, score) in [
        ("", "", 7.5),
        ("points = 2", "", 1.5),
        ("", "weight = 4", 6.0),
        ("", "weight = 0", 10.0),
        ("", all, 5.0),
        (all, "", 0.0),
        (all, "scoring = 'per_case'", 7.5),
        ("", "[compare]\nignore_case = true", 10.0),
        (
            "[compare]\nignore_case = true",
            "[compare]\nmode = 'tokens'",
            10.0,
        ),
    ] {
        let desk = Desk::new();
        desk.exercise("a", top, &[("1", "1"), ("2", "2")]).exercise(
            "a/group",
            group,
            &[("3", "3"), ("x", "X")],
        );
        let report = desk
            .write("a.py", ECHO)
            .judge(&["run", "a.py", "--format", "json"])
            .json();
        assert_eq!(report["results"][0]["score"], score, "{top} / {group}");
    }
}

#[test]
fn a_hidden_case_tells_a_student_only_its_verdict() {
    let desk = Desk::new();
    desk.exercise("a", "", &[("1", "1")]).exercise(
        "a/more",
        "hidden = true",
        &[("walrus", "WALRUS")],
    );
    for program in [ECHO, "print(int(input()))"] {
        for format in ["text", "json"] {
            let ran = desk
                .write("a.py", program)
                .judge(&["run", "a.py", "--all", "--format", format])
                .exits(1);
            let shown = (ran.stdout + &ran.stderr).to_lowercase();
            assert!(
                shown.contains("hidden") && !shown.contains("walrus") && !shown.contains("capital"),
                "{shown}"
            );
        }
    }
    assert!(
        desk.write("solutions/a/accepted/a.py", ECHO)
            .judge(&["check"])
            .exits(1)
            .stdout
            .contains("WALRUS")
    );
}

#[test]
fn oversized_settings_are_refused_unread() {
    for path in ["cases/task/exercise.toml", "languages.toml"] {
        let desk = Desk::new();
        desk.exercise("task", "", &[("1", "1")])
            .write("task.py", "print(1)")
            .write(path, "# a remark\n".repeat(100_000));
        let ran = desk.judge(&["run", "task.py"]).exits(2);
        assert!(
            ran.stderr.contains("toml: it is larger than 1 MiB"),
            "{ran:?}"
        );
    }
}

#[test]
fn thousands_of_faults_in_settings_give_a_short_report() {
    let keys: String = (0..5000).map(|key| format!("key{key} = 1\n")).collect();
    let description = format!("input = '''\n{}'''", "9..1\n".repeat(5000));
    for settings in [keys, description] {
        let desk = Desk::new();
        desk.exercise("task", &settings, &[("1", "1")]);
        let ran = desk.judge(&["check"]).exits(2);
        let faults = ran.stderr.matches("exercise.toml:").count();
        assert!((1..=20).contains(&faults), "{faults}");
    }
}

#[test]
fn run_reads_only_the_exercise_whose_id_it_is_given() {
    let desk = Desk::new();
    desk.exercise("week/sum", "", &[("", "1")]);
    desk.exercise("week/sum/group", "", &[("", "1")]);
    desk.write("sum.py", "print(1)");
    let run = |id| desk.judge(&["run", "sum.py", "-e", id, "--format", "json"]);
    let names = |id| {
        let result = run(id).exits(0).json()["results"][0].take();
        let cases = result["cases"].as_array().unwrap().iter();
        cases.map(|case| case["name"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(names("week/sum"), names("sum"));
    run("week/sum/group").exits(2);

    // Only a walk through the whole course finds this fault.
    desk.write("cases/stray/input.txt", "")
        .write("cases/stray/expected.txt", "");
    run("sum").exits(2);
    run("week/sum").exits(0);
}

#[test]
fn run_finds_an_exercise_by_any_name_without_reading_the_others() {
    let desk = Desk::new();
    desk.exercise("week-1/sum", "aliases = ['Som']", &[("", "1")]);
    desk.exercise("week-1/sum/group", "", &[("", "1")]);
    desk.exercise("week-1/sum-of-squares", "", &[("", "1")]);
    desk.exercise("week-1/twin", "", &[("", "1")]);
    desk.exercise("week-2/other", "aliases = ['twin']", &[("", "1")]);
    // Reading this exercise would show a fault that spoils every other.
    #[cfg(unix)]
    {
        desk.exercise("week-2/broken", "", &[("", "1")]);
        std::os::unix::fs::symlink("nowhere", desk.path("cases/week-2/broken/link")).unwrap();
    }
    let run = |program: &str, more: &[&str]| {
        desk.write(program, "print(1)");
        desk.judge(&[&["run", program, "--format", "json"], more].concat())
    };
    let exercise =
        |program, more| run(program, more).exits(0).json()["results"][0]["exercise"].take();

    assert_eq!(exercise("Ada_som (2).py", &[]), "week-1/sum");
    assert_eq!(exercise("sum/main.py", &[]), "week-1/sum");
    assert_eq!(
        exercise("sum/sum_of_squares.py", &[]),
        "week-1/sum-of-squares"
    );
    for name in [["-e", "SOM"], ["-e", "sum"], ["-e", "week-1/sum/"]] {
        let result = run("twin.py", &name).exits(0).json()["results"][0].take();
        assert_eq!(result["exercise"], "week-1/sum");
        assert_eq!(result["cases"].as_array().unwrap().len(), 2);
    }
    for unclear in [run("twin.py", &[]), run("sum.py", &["-e", "twin"])] {
        let said = unclear.exits(2).stderr;
        assert!(said.contains("week-1/twin, week-2/other"), "{said}");
    }
}

#[test]
fn run_loses_no_case_of_an_exercise_whose_settings_have_capitals() {
    let desk = Desk::new();
    desk.exercise("sum/group", "", &[("", "2")]);
    desk.exercise("other", "", &[("", "1")]);
    desk.write("cases/sum/Exercise.toml", "")
        .write("cases/sum/first/input.txt", "")
        .write("cases/sum/first/expected.txt", "1");
    desk.write("sum.py", "print(1)").write("a.py", "print(1)");
    let shown = desk.judge(&["run", "sum.py"]).exits(1).stdout;
    assert!(shown.contains("1 of 2"), "{shown}");
    desk.judge(&["run", "a.py"]).exits(2);
    desk.judge(&["run", "a.py", "-e", "sum/group"]).exits(2);
}
