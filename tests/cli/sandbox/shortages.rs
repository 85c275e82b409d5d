//! A machine that lacks disk space or processes gives a judge error, and never a verdict.

use std::process::Command;

use serde_json::Value;

use super::bench::{Bench, bench_of_lone_user, benches};
use crate::support::{Ran, installed};

const C: &str = "#include <stdio.h>\nint main(void) { puts(\"done\"); }";
const WRITES: &str = "open('notes', 'w').write('x' * 500_000)\nprint('done')";
/// It hides the refusal, so only its wrong answer shows.
const STARTS_THREADS: &str = "\
import threading
go = threading.Event()
try:
    for _ in range(100): threading.Thread(target=go.wait, args=[20]).start()
    print('done')
except RuntimeError: print('no')
go.set()";
const WRONG: &str = "print('No space left on device. Resource temporarily unavailable.')";

/// Judges a program from a shell that has run `setup`.
fn judge_after(mut shell: Command, bench: &Bench, setup: &str, file: &str, code: &str) -> Ran {
    bench.write(file, code);
    let script = format!("{setup} && exec ./judge run -e task --format json $FLAGS {file}");
    shell.args(["-c", &script]).output().unwrap().into()
}

fn result(ran: &Ran) -> Value {
    ran.json()["results"][0].take()
}

#[track_caller]
fn blames_the_machine(ran: Ran, mend: &str) {
    let ran = ran.exits(2);
    assert!(ran.stderr.contains(mend), "{ran:?}");
    assert!(!ran.stderr.contains("no sandbox"), "{ran:?}");
    assert_eq!(result(&ran)["verdict"], "judge_error");
    assert_eq!(result(&ran)["score"], Value::Null);
}

#[test]
fn too_few_processes_are_the_machines_fault() {
    let Some(bench) = bench_of_lone_user(64_001) else {
        return;
    };
    for flags in ["", "--cold", "--no-sandbox"] {
        let setup = format!("FLAGS={flags} && ulimit -u 50");
        let ran = judge_after(
            bench.command("bash"),
            &bench,
            &setup,
            "a.py",
            STARTS_THREADS,
        );
        blames_the_machine(ran, "ulimit -u");
    }
    bench.accepts("a.py", STARTS_THREADS, &[]);
}

#[test]
fn no_limit_on_processes_fails_a_right_program() {
    let Some(bench) = bench_of_lone_user(64_002) else {
        return;
    };
    if !installed("gcc") {
        return;
    }
    for room in 1..12 {
        let setup = format!("ulimit -u {room}");
        // Each program is new, so that each is compiled.
        let code = format!("{C} // {room}");
        let ran = judge_after(bench.command("bash"), &bench, &setup, "a.c", &code);
        assert!(matches!(ran.status, Some(0 | 2)), "{room}: {ran:?}");
        assert!(!ran.stderr.contains("no sandbox"), "{room}: {ran:?}");
    }
}

#[test]
fn a_tool_that_hangs_for_want_of_threads_is_given_up() {
    let Some(bench) = bench_of_lone_user(64_003) else {
        return;
    };
    // A judge that waited would find the tool, and go on to a verdict.
    let recipe = r#"[python]
        tool = ["python3"]
        locate.command = ["{tool}", "-c", "import sys, time; time.sleep(30); print(sys.executable)"]
    "#;
    bench.write("languages.toml", recipe);
    let ran = judge_after(bench.command("bash"), &bench, "ulimit -u 50", "a.py", WRONG);
    blames_the_machine(ran, "ulimit -u");
}

#[test]
fn a_low_ulimit_is_the_machines_fault() {
    let Some(bench) = benches().next() else {
        return;
    };
    let opens = "kept = [open(__file__) for _ in range(150)]\nprint('done')";
    for (option, most, code) in [("-f", 200, WRITES), ("-n", 100, opens)] {
        let setup = format!("ulimit {option} {most}");
        let ran = judge_after(bench.command("bash"), &bench, &setup, "a.py", code);
        blames_the_machine(ran, &format!("ulimit {option}"));
        bench.accepts("a.py", code, &[]);
    }
}

/// Judges with a temporary folder of its own, a tmpfs that only this judge sees.
fn on_small_disk(bench: &Bench, options: &str, flags: &str, file: &str, code: &str) -> Ran {
    let mut shell = bench.command("unshare");
    shell.args(["--map-root-user", "--mount", "bash"]);
    let setup = format!("FLAGS={flags} && mount -t tmpfs -o {options} small tmp");
    judge_after(shell, bench, &setup, file, code)
}

#[test]
fn a_full_disk_is_the_machines_fault_unless_the_program_filled_it() {
    let Some(bench) = benches().next() else {
        return;
    };
    let mut trial = bench.command("unshare");
    trial.args([
        "--map-root-user",
        "--mount",
        "mount",
        "-t",
        "tmpfs",
        "small",
        "tmp",
    ]);
    let can_mount = trial.output().is_ok_and(|output| output.status.success());
    // Some distributions forbid this even in CI, so `available` would ask too much.
    if !can_mount || !installed("gcc") {
        eprintln!("skipped: needs gcc, and a user namespace that may mount");
        return;
    }

    let large = format!("{C}\nchar table[1 << 20] = {{1}};");
    for options in ["size=4k", "size=300k", "nr_inodes=6"] {
        for (file, code) in [("a.c", &large[..]), ("a.py", WRITES)] {
            blames_the_machine(on_small_disk(&bench, options, "", file, code), "TMPDIR");
        }
    }

    let forbids_programs = on_small_disk(&bench, "noexec", "", "a.c", C);
    blames_the_machine(forbids_programs, "`noexec`; set TMPDIR");

    let needs_no_disk = on_small_disk(&bench, "size=300k", "", "a.py", WRONG);
    assert_eq!(result(&needs_no_disk)["verdict"], "wrong_answer");
    let fills = "with open('notes', 'wb') as f:\n  for _ in range(100): f.write(bytes(1 << 20))";
    let filled = on_small_disk(&bench, "size=70m", "--no-sandbox", "a.py", fills);
    assert_eq!(result(&filled)["verdict"], "runtime_error");
}
