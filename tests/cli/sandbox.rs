//! Each promise of the sandbox, tried by a small program, with a control that shows the attempt to
//! be a real one.
#![cfg(target_os = "linux")]

mod bench;
mod machines;
mod no_listener;
mod ordinary;
mod shortages;

use std::{
    fs,
    net::{TcpListener, UdpSocket},
    os::unix::{
        fs::PermissionsExt,
        net::{UnixDatagram, UnixListener},
        process::ExitStatusExt,
    },
};

use bench::{Bench, OPEN, benches, refusals};
use serde_json::json;

use crate::support::{Desk, Ran, installed};

/// Python that ends with an error unless its attempt succeeds.
fn attempt(code: &str) -> String {
    format!("import os, socket, threading, time\n{code}\nprint('done')\n")
}

#[test]
fn a_program_reads_nothing_of_the_teachers_or_a_classmates() {
    for bench in benches() {
        for file in [
            "cases/task/1/expected.txt",
            "solutions/task/accepted/task.py",
            "class/other.py",
            "private/notes",
        ] {
            let code = attempt(&format!("assert open('DESK/{file}').read()"));
            bench.refuses("task.py", &code, &format!("read DESK/{file}."));
        }
        bench.refuses(
            "task.py",
            &attempt("assert os.listdir('DESK/cases')"),
            "read DESK/cases.",
        );
        let through_link =
            attempt("os.symlink('DESK/private/notes', 'link')\nassert open('link').read()");
        bench.refuses("task.py", &through_link, "read DESK/private/notes.");
    }
}

#[test]
fn a_program_changes_nothing_outside_its_scratch_folder() {
    let attempts = [
        ("open('DESK/private/new', 'w')", "new"),
        ("open('DESK/private/notes', 'a').write('more')", "notes"),
        ("os.remove('DESK/private/notes')", "notes"),
        ("os.truncate('DESK/private/notes', 0)", "notes"),
        (
            "os.open('DESK/private/notes', os.O_RDONLY | os.O_TRUNC)",
            "notes",
        ),
        ("os.chmod('DESK/private/notes', 0o777)", "notes"),
        ("os.utime('DESK/private/notes', (0, 0))", "notes"),
        ("os.mkdir('DESK/private/new')", "new"),
        (
            "open('mine', 'w').close()\nos.rename('mine', 'DESK/private/notes')",
            "notes",
        ),
        (
            "os.symlink('DESK/private/notes', 'link')\nopen('link', 'w')",
            "notes",
        ),
    ];
    for bench in benches() {
        let state = || {
            let notes = fs::metadata(bench.desk.path("private/notes")).ok();
            let notes = notes.map(|file| {
                (
                    file.len(),
                    file.permissions().mode(),
                    file.modified().unwrap(),
                )
            });
            (notes, bench.desk.path("private/new").exists())
        };
        for (code, file) in attempts {
            fs::remove_dir_all(bench.desk.path("private")).unwrap();
            bench.write("private/notes", "private");
            let (before, code) = (state(), attempt(code));
            bench.is_refused("task.py", &code, &format!("change DESK/private/{file}."));
            assert_eq!(state(), before, "{bench}: {code}");
            bench.accepts("task.py", &code, OPEN);
            assert_ne!(state(), before, "{bench}: {code}");
        }
    }
}

#[test]
fn what_an_older_landlock_cannot_allow_is_no_verdict() {
    let table = [
        ("os.truncate('mine', 0)", 3, "Linux 6.2"),
        ("os.open('mine', os.O_RDONLY | os.O_TRUNC)", 3, "Linux 6.2"),
        (
            "os.mkdir('sub')\nos.rename('mine', 'sub/mine')",
            2,
            "Linux 5.19",
        ),
    ];
    for bench in benches() {
        let abi = bench.abi_in_use();
        for (code, needed, mend) in table {
            let code = attempt(&format!("open('mine', 'w').close()\n{code}"));
            if abi >= needed {
                bench.accepts("task.py", &code, &[]);
            } else {
                bench.cannot_judge("task.py", &code, mend);
            }
        }
    }
}

#[test]
fn a_program_has_no_network() {
    for bench in benches() {
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let stream = UnixListener::bind(bench.desk.path("stream")).unwrap();
        let datagram = UnixDatagram::bind(bench.desk.path("datagram")).unwrap();
        bench.hand_over("stream");
        bench.hand_over("datagram");
        let tcp_port = tcp.local_addr().unwrap().port();
        let udp_port = udp.local_addr().unwrap().port();
        let attempts = [
            format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
            format!(
                "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"
            ),
            "socket.socket(socket.AF_UNIX).connect('DESK/stream')".into(),
            "socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', 'DESK/datagram')".into(),
        ];
        tcp.set_nonblocking(true).unwrap();
        udp.set_nonblocking(true).unwrap();
        stream.set_nonblocking(true).unwrap();
        datagram.set_nonblocking(true).unwrap();
        let reached = || {
            [
                tcp.accept().is_ok(),
                udp.recv(&mut [0]).is_ok(),
                stream.accept().is_ok(),
                datagram.recv(&mut [0]).is_ok(),
            ]
        };
        for code in &attempts {
            bench.is_refused("task.py", &attempt(code), "use the network");
        }
        assert_eq!(reached(), [false; 4], "{bench}");
        for code in &attempts {
            bench.accepts("task.py", &attempt(code), OPEN);
        }
        assert_eq!(reached(), [true; 4], "{bench}");
    }
}

#[test]
fn a_program_signals_no_other_process() {
    for bench in benches() {
        let mut bystander = bench.command("sleep").arg("120").spawn().unwrap();
        let code = |signal| attempt(&format!("os.kill({}, {signal})", bystander.id()));
        bench.is_refused("task.py", &code(9), "signal another process");
        bench.accepts("task.py", &code(15), OPEN);
        assert_eq!(bystander.wait().unwrap().signal(), Some(15), "{bench}");
    }
}

#[test]
fn processes_and_threads_are_capped() {
    let processes =
        "for _ in range(40):\n  if os.fork() == 0:\n    time.sleep(30)\n    os._exit(0)";
    let threads = "for _ in range(140):\n  \
                   threading.Thread(target=time.sleep, args=[30], daemon=True).start()";
    for bench in benches() {
        for code in [processes, threads] {
            bench.refuses(
                "task.py",
                &attempt(code),
                "more than 32 processes or 128 threads",
            );
        }
    }
}

#[test]
fn scratch_space_is_capped() {
    let attempts = [
        "open('big', 'wb').truncate(70 << 20)",
        "import tempfile\nwith tempfile.TemporaryFile() as file: file.write(bytes(70 << 20))",
        "for n in range(3):\n  open(str(n), 'wb').truncate(30 << 20)",
        "for n in range(1100):\n  open(str(n), 'w').close()",
    ];
    for bench in benches() {
        for code in attempts.map(attempt) {
            let case = &bench.run("task.py", &code, &[])["cases"][0];
            assert_eq!(case["verdict"], "output_limit", "{bench}: {case}");
            assert!(
                case["message"].as_str().unwrap().contains("files"),
                "{bench}: {case}"
            );
            bench.accepts("task.py", &code, OPEN);
        }
    }
}

#[test]
fn no_process_outlives_its_case() {
    let code = attempt(
        "if os.fork() == 0:\n  \
         os.setsid()\n  \
         if os.fork() == 0:\n    \
         time.sleep(60)\n  \
         os._exit(0)\n\
         os.wait()",
    );
    for bench in benches() {
        for flags in [&[][..], &["--cold"], OPEN] {
            bench.accepts("task.py", &code, flags);
            assert_eq!(
                crate::limits::working_in(&bench.desk.path("tmp")),
                [""; 0],
                "{bench}: {flags:?}"
            );
        }
    }
}

#[test]
fn no_file_reaches_the_next_case() {
    let code = |folder| {
        format!(
            "import os\n\
             os.chdir({folder})\n\
             print(os.path.exists('note'))\n\
             os.makedirs('note/deep', exist_ok=True)"
        )
    };
    for bench in benches() {
        bench
            .desk
            .exercise("task", "", &[("", "False"), ("", "False")]);
        for folder in ["'.'", "os.environ['HOME']", "os.environ['TMPDIR']"] {
            bench.accepts("task.py", &code(folder), &["-j1"]);
        }
        let outside = |flags| {
            bench.run("task.py", &code("'DESK/private'"), flags)["cases"][1]["output"].clone()
        };
        assert_eq!(outside(&["-j1"]), "False\n", "{bench}");
        assert_eq!(outside(&["-j1", "--no-sandbox"]), "True\n", "{bench}");
        assert_eq!(
            fs::read_dir(bench.desk.path("tmp")).unwrap().count(),
            0,
            "{bench}"
        );
    }
}

#[test]
fn a_compiler_cannot_include_an_answer() {
    if !installed("gcc") {
        return;
    }
    let code = "#include <stdio.h>\n\
                int main(void) { printf(\"%d\\n\",\n\
                #include \"DESK/cases/task/1/expected.txt\"\n\
                ); }";
    for bench in benches() {
        bench.write("cases/task/1/expected.txt", "271828\n");
        // The second round must not get the control's build from the cache.
        for _ in 0..2 {
            let result = bench.run("task.c", code, &[]);
            assert_eq!(result["verdict"], "compile_error", "{bench}: {result}");
            let message = result["message"].as_str().unwrap();
            assert!(
                message.contains("expected.txt: Permission denied"),
                "{bench}: {message}"
            );
            bench.accepts("task.c", code, OPEN);
        }
    }
}

#[test]
fn a_command_reads_what_it_names_and_what_is_granted() {
    for bench in benches() {
        bench.write(
            "class/task.py",
            &attempt("import sys\nopen(sys.argv[-1].removeprefix('@'))"),
        );
        let run = |flags: &[&str], file: &str| {
            let file = bench.fill(file);
            bench.result(&[flags, &["--", "python3", "class/task.py", &file]].concat())
        };
        let table: [(&[&str], _, _); 6] = [
            (&[], "private/notes", true),
            (&[], "@DESK/private/notes", false),
            (&["--allow-read", "private"], "@DESK/private/notes", true),
            (&[], "cases/task/1/expected.txt", false),
            (
                &["--allow-read", "."],
                "@DESK/cases/task/1/expected.txt",
                false,
            ),
            (OPEN, "cases/task/1/expected.txt", true),
        ];
        for (flags, file, is_read) in table {
            let result = run(flags, file);
            let outcome = (
                result["verdict"] == "accepted",
                refusals(&result).is_empty(),
            );
            assert_eq!(
                outcome,
                (is_read, is_read),
                "{bench}: {flags:?} {file}: {result}"
            );
        }
    }
}

#[test]
fn every_result_records_its_protections() {
    for bench in benches() {
        let protections =
            |flags| bench.run("task.py", "print('done')", flags)["protections"].clone();
        let (on, off) = (protections(&[]), protections(OPEN));
        assert_eq!(
            (&on["sandbox"], &off["sandbox"]),
            (&json!(true), &json!(false)),
            "{bench}"
        );
        assert!(
            (1..=bench.abi).contains(&on["landlock_abi"].as_u64().unwrap()),
            "{bench}: {on}"
        );
        assert!(off["landlock_abi"].is_null(), "{bench}: {off}");
    }
}

#[test]
fn without_landlock_the_judge_warns_once_and_goes_on() {
    let desk = Desk::new();
    desk.exercise("task", "", &[("", "1"), ("", "1")]);
    desk.write("solutions/task/accepted/a.py", "print(1)")
        .write("solutions/task/accepted/b.py", "print(2 - 1)");
    let table: [(&[&str], _); 3] = [
        (&["run", "solutions/task/accepted/a.py"], 1),
        (&["check"], 1),
        (&["check", "--no-sandbox"], 0),
    ];
    for (arguments, warnings) in table {
        let output = desk
            .command(arguments)
            .args(["--format", "json"])
            .env("JUDGE_LANDLOCK_ABI", "0")
            .output();
        let ran = Ran::from(output.unwrap()).exits(0);
        assert_eq!(
            ran.stderr.matches("no sandbox").count(),
            warnings,
            "{ran:?}"
        );
        assert_eq!(ran.json()["results"][0]["protections"]["sandbox"], false);
    }
}

#[test]
fn the_doctor_tells_which_protections_work() {
    let failing = |bench: &Bench, flags: &[&str]| {
        let report = bench
            .judge(&[&["doctor", "--format", "json"], flags].concat())
            .exits(0)
            .json();
        let findings = report["protections"].as_array().unwrap();
        assert_eq!(findings.len(), 10);
        findings
            .iter()
            .filter(|found| found["works"] == false)
            .map(|found| found["name"].clone())
            .collect::<Vec<_>>()
    };
    // The most restricted bench will do: testing every toolchain is slow.
    if let Some(bench) = benches().last() {
        assert_eq!(failing(&bench, &[]), [""; 0]);
        assert_eq!(
            failing(&bench, OPEN),
            [
                "reading",
                "writing",
                "network",
                "signals",
                "processes",
                "scratch space"
            ]
        );
    }
}

#[test]
fn a_refusal_does_not_give_a_hidden_input_away() {
    for bench in benches() {
        bench
            .desk
            .exercise("task", "hidden = true", &[("classified", "done")]);
        bench.write("class/task.py", "open('DESK/private/' + input(), 'w')");
        for format in ["text", "json"] {
            let ran = bench
                .judge(&["run", "class/task.py", "--all", "--format", format])
                .exits(1);
            assert!(!ran.stdout.contains("classified"), "{bench}: {ran:?}");
        }
    }
}
