//! Time, memory and output limits, and what is left when a run is cut short.

use serde_json::Value;

use crate::support::{Desk, installed};

fn judge(desk: &Desk, code: &str, flags: &[&str]) -> Vec<Value> {
    desk.write("task.py", code);
    let ran = desk.judge(&[&["run", "task.py", "--format", "json"], flags].concat());
    ran.json()["results"][0]["cases"]
        .as_array()
        .unwrap()
        .clone()
}

fn verdicts(cases: &[Value]) -> Vec<&str> {
    cases
        .iter()
        .map(|case| case["verdict"].as_str().unwrap())
        .collect()
}

#[test]
fn large_inputs_and_answers_block_no_pipe() {
    let (answer, input) = ("123456789\n".repeat(20_000), "123456789\n".repeat(100_000));
    let table = [
        ("", &*answer, "print('123456789\\n' * 20_000, end='')"),
        (&*input, "1", "print(1)"),
        (
            &*answer,
            &*answer,
            "import sys\nfor line in sys.stdin: print(line, end='')",
        ),
        (
            "",
            "1",
            "import sys\nsys.stderr.write('x' * 200_000)\nprint(1)",
        ),
    ];
    for (input, expected, code) in table {
        let desk = Desk::new();
        desk.exercise("task", "", &[(input, expected)]);
        for flags in [&[][..], &["--cold"]] {
            assert_eq!(
                verdicts(&judge(&desk, code, flags)),
                ["accepted"],
                "{code} {flags:?}"
            );
        }
    }
}

#[test]
fn each_limit_is_enforced_under_its_own_name() {
    let fill = "kept = [b'x' * (1 << 20) for _ in range(2048)]";
    let table = [
        (
            "output = \"64KiB\"",
            "for _ in range(10**8): print('x')",
            "output_limit",
            "64",
        ),
        (
            "time = \"200ms\"",
            "import time\nwhile time.process_time() < 30: pass",
            "time_limit",
            "200 ms",
        ),
        (
            "time = \"250ms\"",
            "import time\ntime.sleep(60)",
            "time_limit",
            "1500 ms",
        ),
        (
            "memory = \"64MiB\"\ntime = \"20s\"",
            fill,
            "memory_limit",
            "64",
        ),
    ];
    for (limit, code, verdict, figure) in table {
        let desk = Desk::new();
        desk.exercise("task", &format!("[limits]\n{limit}"), &[("", "1")]);
        for flags in [&[][..], &["--cold"], &["--no-sandbox"]] {
            let case = &judge(&desk, &format!("{code}\nprint(1)"), flags)[0];
            assert_eq!(case["verdict"], verdict, "{flags:?}: {case}");
            assert!(
                case["message"].as_str().unwrap().contains(figure),
                "{flags:?}: {case}"
            );
        }
    }
}

#[test]
fn an_answer_that_does_not_fit_the_output_limit_is_the_courses_fault() {
    let desk = Desk::new();
    let answer = format!("{}\n", "x".repeat(1000));
    let run = |limit: &str, code: &str| {
        let settings = format!("[limits]\noutput = \"{limit}\"");
        desk.exercise("task", &settings, &[("", &answer)]);
        desk.write("task.py", code)
            .judge(&["run", "task.py", "--format", "json"])
    };
    for code in ["print('x' * 1000)", "print('x')"] {
        let ran = run("1000B", code).exits(2);
        assert_eq!(ran.json()["results"][0]["score"], Value::Null);
        assert!(
            ran.stderr.contains("expected.txt") && ran.stderr.contains("raise `output`"),
            "{ran:?}"
        );
    }
    run("1002B", "print('x' * 1000)").exits(0);
    let flood = run("1002B", "print('x' * 2000)").exits(1);
    assert_eq!(flood.json()["results"][0]["verdict"], "output_limit");

    // The built-in reference shows it too, so that `check` finds it before a class does.
    let desk = Desk::new();
    let settings = "solver = \"knight\"\n[limits]\noutput = \"5B\"";
    desk.exercise("knight", settings, &[("1\n1\n2\n3\n", "GELDIGE ZET\n")]);
    let ran = desk.judge(&["check"]).exits(2);
    assert!(ran.stderr.contains("raise `output`"), "{ran:?}");
}

#[test]
fn running_out_of_memory_has_that_name_in_every_runtime() {
    let c = "#include <stdlib.h>\nint main(void) { volatile char *all = malloc(1 << 30);\n\
             for (int at = 0; at < 1 << 30; at += 4096) all[at] = 1; }";
    let java = "class Task { public static void main(String[] a) { byte[][] kept = new \
                byte[1024][1 << 20]; } }";
    let node =
        "const kept = []; for (let n = 0; n < 1024; n++) kept.push(new Array(1 << 17).fill(0.5));";
    let desk = Desk::new();
    desk.exercise(
        "task",
        "[limits]\nmemory = \"64MiB\"\ntime = \"20s\"",
        &[("", "1")],
    );
    for (tool, file, code) in [
        ("gcc", "task.c", c),
        ("javac", "Task.java", java),
        ("node", "task.js", node),
    ] {
        if installed(tool) {
            let report = desk
                .write(file, code)
                .judge(&["run", file, "--format", "json"])
                .json();
            assert_eq!(report["results"][0]["verdict"], "memory_limit", "{report}");
        }
    }
}

#[test]
fn verdicts_do_not_depend_on_the_number_of_jobs() {
    let desk = Desk::new();
    desk.exercise("task", "[limits]\ntime = \"200ms\"", &[("", "1"); 30]);
    let half_its_time = "import time\nwhile time.process_time() < 0.1: pass\nprint(1)";
    assert_eq!(
        verdicts(&judge(&desk, half_its_time, &["-j8"])),
        ["accepted"; 30]
    );
}

#[test]
fn only_three_time_outs_at_the_start_skip_the_rest() {
    let code = "import time\nend = int(input())\nwhile time.process_time() < end: pass\nprint(1)";
    let (slow, quick) = (("30", "1"), ("0", "1"));
    let table = [
        (
            [slow, slow, slow, quick, slow],
            [
                "time_limit",
                "time_limit",
                "time_limit",
                "skipped",
                "skipped",
            ],
        ),
        (
            [quick, slow, slow, slow, quick],
            [
                "accepted",
                "time_limit",
                "time_limit",
                "time_limit",
                "accepted",
            ],
        ),
    ];
    for (cases, expected) in table {
        let desk = Desk::new();
        desk.exercise("task", "[limits]\ntime = \"200ms\"", &cases);
        for jobs in ["-j1", "-j8"] {
            assert_eq!(verdicts(&judge(&desk, code, &[jobs])), expected, "{jobs}");
        }
    }
}

/// The names of the processes whose working folder is in `folder`.
#[cfg(target_os = "linux")]
pub fn working_in(folder: &std::path::Path) -> Vec<String> {
    let folder = folder.canonicalize().unwrap();
    let mut names = Vec::new();
    for entry in std::fs::read_dir("/proc").unwrap().flatten() {
        let process = entry.path();
        let working_folder = process.join("cwd").read_link();
        if !working_folder.is_ok_and(|path| path.starts_with(&folder)) {
            continue;
        }
        // The process may have ended by now.
        if let Ok(name) = std::fs::read_to_string(process.join("comm")) {
            names.push(name.trim().to_owned());
        }
    }
    names
}

#[cfg(target_os = "linux")]
mod leftovers {
    use std::{
        fs,
        process::{Child, Stdio},
        time::Duration,
    };

    use rustix::process::{Pid, Signal, kill_process};

    use super::{Desk, working_in};

    const WAYS: [&[&str]; 3] = [&[], &["--cold"], &["--no-sandbox"]];

    /// Judges a program that starts `sleep`, with the temporary folders in `tmp`.
    fn start(then: &str, flags: &[&str]) -> (Desk, Child) {
        let desk = Desk::new();
        desk.exercise("task", "[limits]\ntime = \"60s\"", &[("", "1")]);
        desk.write(
            "task.py",
            format!("import subprocess\nchild = subprocess.Popen(['sleep', '120'])\n{then}"),
        );
        fs::create_dir(desk.path("tmp")).unwrap();
        let mut command = desk.command(&["run", "task.py"]);
        let judge = command
            .args(flags)
            .env("TMPDIR", desk.path("tmp"))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let judge = judge.spawn().unwrap();
        (desk, judge)
    }

    /// Gives up well before `sleep` would end by itself.
    #[track_caller]
    fn wait_until(desk: &Desk, holds: fn(&[String]) -> bool) {
        for _ in 0..3000 {
            std::thread::sleep(Duration::from_millis(20));
            if holds(&working_in(&desk.path("tmp"))) {
                return;
            }
        }
        panic!("{:?}", working_in(&desk.path("tmp")));
    }

    fn stop(signal: Signal, flags: &[&str]) -> (Desk, Option<i32>) {
        let (desk, mut judge) = start("child.wait()", flags);
        wait_until(&desk, |names| names.iter().any(|name| name == "sleep"));
        kill_process(Pid::from_child(&judge), signal).unwrap();
        (desk, judge.wait().unwrap().code())
    }

    #[track_caller]
    fn assert_clean(desk: &Desk) {
        assert_eq!(working_in(&desk.path("tmp")), [""; 0]);
        assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
    }

    #[test]
    fn a_child_that_lingers_is_ended_and_costs_no_mark() {
        for flags in WAYS {
            let (desk, mut judge) = start("print(1)", flags);
            assert_eq!(judge.wait().unwrap().code(), Some(0), "{flags:?}");
            assert_clean(&desk);
        }
    }

    #[test]
    fn ctrl_c_leaves_no_process_and_no_folder() {
        for flags in WAYS {
            let (desk, status) = stop(Signal::INT, flags);
            assert_eq!(status, Some(130), "{flags:?}");
            assert_clean(&desk);
        }
    }

    #[test]
    fn a_killed_judge_leaves_no_process() {
        for flags in WAYS {
            wait_until(&stop(Signal::KILL, flags).0, <[_]>::is_empty);
        }
    }
}
