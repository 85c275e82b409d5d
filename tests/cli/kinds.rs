//! Every command serves every kind of case.

use std::fs;

use crate::support::Desk;

const SECRET: &str = "31337";

/// In its input and its arguments, `N` stands for a number.
struct Kind {
    settings: &'static str,
    input: &'static str,
    arguments: &'static [&'static str],
    reference: &'static str,
    /// A change that makes the reference wrong.
    mistake: [&'static str; 2],
    /// A file that `add` writes for the number 7, with some of its text.
    recorded: [&'static str; 2],
    /// What a student with that mistake reads.
    report: &'static str,
}

const KINDS: [Kind; 6] = [
    Kind {
        settings: "test = 'calls'",
        input: "pair(N)\npair(-N)\n",
        arguments: &[],
        reference: "def pair(n):\n  assert n > 0, 'too small'\n  print('at', n)\n  return (n, {n})\n",
        mistake: ["{n})", "[n])"],
        recorded: [
            "expected.txt",
            "prints at 7\n(7, {7})\n>>> pair(-7)\nraises AssertionError: too small\n",
        ],
        report: "call       pair(7)",
    },
    Kind {
        settings: "",
        input: "",
        arguments: &["--", "N", "a b"],
        reference: "import sys\nprint(sys.argv[1:])\n",
        mistake: ["1:", "1:2"],
        recorded: ["exercise.toml", "arguments = [\"7\", \"a b\"]"],
        report: "arguments  7 \"a b\"",
    },
    Kind {
        settings: "exit_status = 0",
        input: "N\n",
        arguments: &[],
        reference: "print(input())\nexit(3)\n",
        mistake: ["exit(3)", ""],
        recorded: ["exercise.toml", "exit_status = 3"],
        report: "should end with status 3",
    },
    Kind {
        settings: "exit_status = 1",
        input: "N\n",
        arguments: &[],
        reference: "exit('Too large: ' + input())\n",
        mistake: ["Too", "too"],
        recorded: ["expected-stderr.txt", "Too large: 7\n"],
        report: "standard error",
    },
    Kind {
        settings: "output_files = ['out/input.txt']",
        input: "N\n",
        arguments: &[],
        reference: "import os\nos.mkdir('out')\nopen('out/input.txt', 'w').write(input())\n",
        mistake: ["input()", "input() + '0'"],
        recorded: ["expected-files/out/input.txt", "7"],
        report: "The file out/input.txt does not hold",
    },
    Kind {
        settings: "exact_input = true",
        input: "N\r\nend",
        arguments: &[],
        reference: "import sys\nprint(sys.stdin.buffer.read())\n",
        mistake: ["read()", "read() + b'\\n'"],
        recorded: ["expected.txt", "b'7\\r\\nend'"],
        report: "wrong answer",
    },
];

impl Kind {
    fn course(&self) -> Desk {
        let desk = Desk::new();
        desk.exercise("k", self.settings, &[]);
        desk.write("cases/k/secret/exercise.toml", "hidden = true");
        desk.write("solutions/k/accepted/k.py", self.reference);
        for (name, number) in [("shown", "7"), ("secret/one", SECRET)] {
            desk.write("typed.txt", self.input.replace('N', number));
            let mut add = vec!["add", "k", name, "--input", "typed.txt"];
            add.extend(
                self.arguments
                    .iter()
                    .map(|&it| if it == "N" { number } else { it }),
            );
            desk.judge(&add).exits(0);
        }
        desk
    }
}

#[test]
fn each_kind_goes_through_add_bless_check_run_and_grade() {
    for kind in KINDS {
        let desk = kind.course();
        let [name, text] = kind.recorded;
        let recorded = format!("cases/k/shown/{name}");
        let by_add = desk.read(&recorded);
        assert!(by_add.contains(text), "{by_add}");

        if kind.arguments.is_empty() {
            fs::remove_file(desk.path(&recorded)).unwrap();
        }
        _ = fs::remove_file(desk.path("cases/k/shown/expected.txt"));
        desk.judge(&["check"]).exits(2);
        desk.judge(&["bless"]).exits(0);
        assert_eq!(desk.read(&recorded), by_add);

        let wrong = kind.reference.replace(kind.mistake[0], kind.mistake[1]);
        desk.write("solutions/k/wrong_answer/k.py", &wrong);
        desk.judge(&["check"]).exits(0);

        desk.write("in/Ann/k.py", kind.reference)
            .write("in/Bo/k.py", &wrong);
        desk.judge(&["run", "in/Ann/k.py"]).exits(0);
        for format in ["text", "json", "junit", "github", "gradescope"] {
            let shown = desk
                .judge(&["run", "in/Bo/k.py", "--all", "--format", format])
                .exits(1)
                .stdout;
            assert!(!shown.contains(SECRET), "{shown}");
            assert!(format != "text" || shown.contains(kind.report), "{shown}");
        }

        desk.judge(&["grade", "in", "--out", "out", "--no-sandbox"])
            .exits(0);
        assert!(
            desk.read("out/grades.csv")
                .contains("Ann,10,10,\r\nBo,0,0,")
        );
        assert!(!desk.read("out/feedback/Bo.html").contains(SECRET));
        assert!(desk.read("out/results.json").contains(SECRET));
    }
}

#[test]
fn a_changed_reference_changes_every_part_and_every_part_makes_marks_stale() {
    for kind in KINDS {
        let desk = kind.course();
        desk.write("in/Ann/k.py", kind.reference);
        let grade = || desk.judge(&["grade", "in", "--out", "out", "--no-sandbox"]);
        grade().exits(0);
        let changed = kind.reference.replace(kind.mistake[0], kind.mistake[1]);
        desk.write("solutions/k/accepted/k.py", changed);
        desk.judge(&["bless"]).exits(1);
        desk.judge(&["bless", "--yes"]).exits(0);
        desk.judge(&["check"]).exits(0);
        assert!(grade().stdout.contains("10 → 0"), "{}", kind.settings);
    }
}

#[test]
fn a_file_must_be_the_programs_own_and_fit_the_limit() {
    let desk = Desk::new();
    desk.exercise(
        "k",
        "output_files = ['a.txt']\n[limits]\noutput = '1KiB'",
        &[("", "")],
    );
    desk.write("cases/k/1/expected-files/a.txt", b"\xef\xbb\xbfone\r\ntwo");
    let expected = desk.path("cases/k/1/expected-files/a.txt");
    let link = format!("import os\nos.symlink({expected:?}, 'a.txt')");
    for (program, status, words) in [
        ("open('a.txt', 'w').write('one\\ntwo\\n')", 0, "1 of 1"),
        ("pass", 1, "did not write the file a.txt"),
        (&link, 1, "0 of 1"),
        ("open('a.txt', 'w').write('x' * 2000)", 1, "larger than 1"),
    ] {
        let shown = desk
            .write("k.py", program)
            .judge(&["run", "k.py"])
            .exits(status)
            .stdout;
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn a_references_notes_and_refusals_are_recorded_only_when_asked_for() {
    let desk = Desk::new();
    desk.exercise("k", "", &[]);
    let reference = "import sys\nn = int(input())\nprint('note', file=sys.stderr)\nsys.exit(n)\n";
    desk.write("solutions/k/accepted/k.py", reference)
        .write("0", "0")
        .write("1", "1")
        .write("x", "x");
    desk.judge(&["add", "k", "zero", "--input", "0"]).exits(0);
    assert!(!desk.path("cases/k/zero/expected-stderr.txt").exists());
    desk.judge(&["add", "k", "one", "--input", "1"]).exits(2);
    desk.judge(&["add", "k", "one", "--input", "1", "--errors"])
        .exits(0);
    assert_eq!(desk.read("cases/k/one/expected-stderr.txt"), "note\n");
    desk.judge(&["add", "k", "x", "--input", "x", "--errors"])
        .exits(2);
}

#[test]
fn settings_that_cannot_work_are_refused_with_their_line() {
    for (settings, words) in [
        ("\noutput_files = ['../a.txt']", "cannot be checked"),
        ("\noutput_files = ['/etc/passwd']", "cannot be checked"),
        ("\narguments = [6]", "exercise.toml:2"),
        ("\nexit_status = 256", "exercise.toml:2"),
        ("test = 'calls'\nexit_status = 1", "does not go with calls"),
    ] {
        let desk = Desk::new();
        let said = desk
            .exercise("k", settings, &[("", "")])
            .judge(&["check"])
            .exits(2)
            .stderr;
        assert!(
            said.contains(words) && said.contains("exercise.toml:2"),
            "{said}"
        );
    }
}
