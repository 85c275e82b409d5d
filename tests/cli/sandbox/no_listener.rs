//! The sandbox under a seccomp listener that the test has installed, as in WSL 2's mirrored mode.

use std::{fs, io::Read, net::TcpListener, os::unix::fs::PermissionsExt, process::Stdio};

use super::{
    attempt,
    bench::{Bench, OPEN, benches_without_listener as benches},
    ordinary,
};
use crate::support::installed;

const ABI_WITH_SCOPES: u64 = 6;

#[track_caller]
fn denies(bench: &Bench, code: &str) {
    let result = bench.run("task.py", &attempt(code), &[]);
    assert!(
        result["verdict"] == "runtime_error" && result.to_string().contains("PermissionError"),
        "{bench}: {code}\n{result}"
    );
}

#[test]
fn files_and_the_network_stay_closed() {
    for bench in benches() {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = server.local_addr().unwrap().port();
        let attempts = [
            "open('DESK/cases/task/1/expected.txt')",
            "open('DESK/private/notes', 'a')",
            "os.open('DESK/private/notes', os.O_RDONLY | os.O_TRUNC)",
            &format!("socket.socket().connect(('127.0.0.1', {port}))"),
        ];
        let state = || {
            let notes = fs::metadata(bench.desk.path("private/notes")).unwrap();
            (notes.len(), notes.permissions().mode())
        };
        let before = state();
        for code in attempts {
            denies(&bench, code);
        }
        let changes = "os.chmod('DESK/private/notes', 0o777)\nos.truncate('DESK/private/notes', 0)";
        let result = bench.run("task.py", &attempt(changes), &[]);
        assert_ne!(result["verdict"], "accepted", "{bench}");
        assert_eq!(state(), before, "{bench}");
        bench.accepts("task.py", &attempt(&attempts.join("\n")), OPEN);
    }
}

/// On standard error, by the time that it has printed its address.
fn said_by_open(bench: &Bench) -> String {
    let mut open = bench.command(bench.desk.path("judge"));
    open.args(["open", "--no-browser"]);
    open.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut window = open.spawn().unwrap();
    window.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    window.kill().unwrap();
    String::from_utf8(window.wait_with_output().unwrap().stderr).unwrap()
}

#[test]
fn signals_are_confined_or_else_the_judge_warns() {
    for bench in benches() {
        let mut bystander = bench.command("sleep").arg("120").spawn().unwrap();
        let code = format!("os.kill({}, 0)", bystander.id());
        let is_confined = bench.abi_in_use() >= ABI_WITH_SCOPES;
        if is_confined {
            denies(&bench, &code);
        } else {
            bench.accepts("task.py", &attempt(&code), &[]);
        }
        denies(&bench, "os.kill(os.getppid(), 0)");
        bystander.kill().unwrap();
        bystander.wait().unwrap();

        let ran = bench.judge(&["run", "-e", "task", "class/other.py", "--format", "json"]);
        assert_eq!(
            ran.stderr.contains("incomplete"),
            !is_confined,
            "{bench}: {ran:?}"
        );
        let protections = &ran.json()["results"][0]["protections"];
        assert_eq!(protections["listener_refused"], true, "{bench}");
        assert_eq!(said_by_open(&bench).contains("incomplete"), !is_confined);
    }
}

#[test]
fn limits_hold_and_nothing_is_left() {
    let crowd = "for _ in range(40):\n  if os.fork() == 0: break\ntime.sleep(15)";
    let orphan = "if os.fork() == 0:\n  time.sleep(60)\n  os._exit(0)";
    let large = "for n in range(3):\n  open(str(n), 'wb').truncate(30 << 20)";
    for bench in benches() {
        bench.cannot_judge("task.py", &attempt(crowd), "listener");
        bench.accepts("task.py", &attempt(orphan), &[]);
        let left = crate::limits::working_in(&bench.desk.path("tmp"));
        assert_eq!(left, [""; 0], "{bench}");
        let result = bench.run("task.py", &attempt(large), &[]);
        assert_eq!(result["verdict"], "output_limit", "{bench}: {result}");
    }
}

#[test]
fn a_right_program_passes_or_gets_no_verdict() {
    let opens_semaphore = "#include <fcntl.h>\n#include <semaphore.h>\n#include <stdio.h>\n\
        int main(void) {\n\
          if (sem_open(\"/judge-test\", O_CREAT | O_EXCL, 0600, 1) != SEM_FAILED) puts(\"done\");\n\
          sem_unlink(\"/judge-test\");\n\
        }";
    for bench in benches() {
        for code in ordinary::PYTHON {
            if code.contains("multiprocessing") {
                bench.cannot_judge("task.py", &attempt(code), "listener");
            } else {
                bench.accepts("task.py", &attempt(code), &[]);
            }
        }
        let wrong = bench.run("task.py", "print('no')", &[]);
        assert_eq!(wrong["verdict"], "wrong_answer", "{bench}");
        if installed("gcc") {
            bench.cannot_judge("task.c", ordinary::C, "listener");
            bench.cannot_judge("task.c", opens_semaphore, "listener");
        }
    }
}

#[test]
fn the_doctor_says_what_is_missing_and_how_to_get_it() {
    // The most restricted bench will do: testing every toolchain is slow.
    let Some(bench) = benches().last() else {
        return;
    };
    let report = bench.judge(&["doctor", "--format", "json"]).exits(0).json();
    for found in report["protections"].as_array().unwrap() {
        assert_eq!(found["works"], found["name"] != "signals", "{found}");
    }
    let missing = report["missing"].to_string();
    assert!(
        missing.contains("can signal") && missing.contains("networkingMode=nat"),
        "{report}"
    );
}
