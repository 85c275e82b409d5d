//! A forked Python behaves as a fresh one: each program runs warm and with `--cold`.

use serde_json::Value;

use crate::support::Desk;

/// Judges the folder `work` twice on one input. No program gives the answer, so every output is
/// reported.
fn judged(settings: &str, files: &[(&str, &str)], flags: &[&str]) -> Value {
    let desk = Desk::new();
    desk.exercise("sum", settings, &[("3\n4\n", "never"); 2]);
    for (name, text) in files {
        desk.write(&format!("work/{name}"), text);
    }
    let ran = desk.judge(&[&["run", "work", "-j1", "--format", "json"], flags].concat());
    ran.exits(1).json()["results"][0].take()
}

/// What a student would see of a case, which must be the same on both paths and on both cases.
fn seen(settings: &str, files: &[(&str, &str)]) -> [String; 4] {
    let warm = judged(settings, files, &[]);
    let cold = judged(settings, files, &["--cold"]);
    let keys = ["verdict", "message", "output", "stderr"];
    let mut views = Vec::new();
    for result in [warm, cold] {
        for case in result["cases"].as_array().unwrap() {
            views.push(keys.map(|key| case[key].as_str().unwrap_or("").to_owned()));
        }
    }
    assert!(
        views.len() == 4 && views.iter().all(|view| *view == views[0]),
        "{files:?}: {views:#?}"
    );
    views[0].clone()
}

fn each_prints(table: &[(&str, &str)]) {
    for (program, printed) in table {
        let [verdict, _, output, stderr] = seen("", &[("sum.py", program)]);
        assert_eq!(
            (&*verdict, output.trim_end()),
            ("wrong_answer", *printed),
            "{program}\n{stderr}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_warm_path_forks_one_interpreter() {
    // A fork shares its parent's memory layout and command line; only a fresh start has the
    // program's own.
    let program = "print(b'fork_server' in open('/proc/self/cmdline', 'rb').read())";
    let forked = "import sys\nprint(sys._getframe().f_back is not None)";
    for (program, flags) in [(program, &["--no-sandbox"][..]), (forked, &[])] {
        for (cold, printed) in [(&[][..], "True\n"), (&["--cold"], "False\n")] {
            let result = judged("", &[("sum.py", program)], &[flags, cold].concat());
            assert_eq!(
                [&result["cases"][0]["output"], &result["cases"][1]["output"]],
                [printed; 2]
            );
        }
    }
}

#[test]
fn the_program_is_the_main_module() {
    each_prints(&[
        (
            "'Doc'\nprint(__name__, __doc__, __spec__, __package__)",
            "__main__ Doc None None",
        ),
        (
            "import os, sys\nprint(os.path.basename(__file__), sys.argv == [__file__])",
            "sum.py True",
        ),
        (
            "import os, sys\n\
             print(sys.path[0] == os.path.dirname(__file__), 'def' in open(__file__).read())",
            "True True",
        ),
        ("print([name for name in dir() if name[0] != '_'])", "[]"),
        (
            "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))",
            "<class '__main__.A'>",
        ),
        (
            "import gc, sys\nprint(gc.isenabled(), __debug__, sys.getrecursionlimit())",
            "True True 1000",
        ),
    ]);
}

#[test]
fn input_is_read_in_every_way() {
    each_prints(&[
        ("print(int(input()) + int(input()))", "7"),
        ("print(sum(map(int, open(0))))", "7"),
        ("print(sum(map(int, open('/dev/stdin'))))", "7"),
        ("import sys\nprint(sys.stdin.buffer.read())", r"b'3\n4\n'"),
        (
            "import fileinput\nprint(sum(map(int, fileinput.input())))",
            "7",
        ),
        (
            "import os\nprint(os.read(0, max(os.fstat(0).st_size, 99)))",
            r"b'3\n4\n'",
        ),
        (
            "import sys\nprint([(s.isatty(), s.seekable()) for s in (sys.stdin, sys.stdout)])",
            "[(False, False), (False, False)]",
        ),
        (
            "import sys\n\
             next(sys.stdin)\n\
             sys.stdout.reconfigure(line_buffering=True)\n\
             print(input())",
            "4",
        ),
        (
            "import io, sys\nprint(io.TextIOWrapper(sys.stdin.buffer).read().split())",
            "['3', '4']",
        ),
    ]);
}

#[test]
fn late_output_arrives() {
    each_prints(&[
        ("print(7, end='')", "7"),
        ("import sys\nsys.stdout.buffer.write(b'7')", "7"),
        ("out = open(1, 'w')\nout.write('7')", "7"),
        ("out = open(1, 'wb')\nout.write(b'7')\nexit()", "7"),
        (
            "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(7)",
            "7",
        ),
        ("import sys\nprint(7)\nsys.stdout.close()", "7"),
        ("class A:\n  def __del__(self): print(7)\na = A()", "7"),
        (
            "def g():\n  try: yield\n  finally: print(7)\nh = g()\nnext(h)",
            "7",
        ),
        (
            "import atexit\natexit.register(print, 2)\natexit.register(print, 1)\nexit()",
            "1\n2",
        ),
        (
            "import os\nprint(1, flush=True)\nprint(2)\nos._exit(0)",
            "1",
        ),
        (
            "import atexit, threading\n\
             atexit.register(print, 2)\n\
             threading.Timer(0.05, print, [1]).start()",
            "1\n2",
        ),
        (
            "import threading, time\n\
             threading.Thread(target=time.sleep, args=[60], daemon=True).start()\n\
             print(7)",
            "7",
        ),
        (
            "from concurrent.futures import ThreadPoolExecutor as Pool\nPool().submit(print, 7)",
            "7",
        ),
    ]);
}

#[test]
fn every_exit_keeps_its_code() {
    let fine = [
        "exit()",
        "quit()",
        "exit(0)",
        "exit(None)",
        "exit(False)",
        "sys.exit(256)",
        "raise SystemExit",
    ];
    let failing = [
        ("exit(3)", "3"),
        ("exit(True)", "1"),
        ("exit('stop')", "1"),
        ("exit(0.0)", "1"),
        ("sys.exit(-1)", "255"),
    ];
    for (leave, code) in fine.map(|leave| (leave, "")).into_iter().chain(failing) {
        let [verdict, message, output, stderr] = seen(
            "",
            &[(
                "sum.py",
                &format!("import sys\nprint(7)\n{leave}\nprint(8)"),
            )],
        );
        assert_eq!(
            (verdict == "runtime_error", &*output),
            (!code.is_empty(), "7\n"),
            "{leave}"
        );
        assert!(
            message.contains(code) && stderr.contains("stop") == leave.contains("stop"),
            "{leave}: {message}"
        );
    }
}

#[test]
fn tracebacks_show_only_the_students_lines() {
    for (program, last) in [
        ("def f():\n  return 1 // 0\nf()", "ZeroDivisionError"),
        ("input()\ninput()\ninput('More? ')", "EOFError"),
        (
            "try: int('x')\nexcept ValueError:\n  raise KeyError(1)",
            "KeyError",
        ),
        ("\n\neval('1 +')", "SyntaxError"),
        ("\n\nraise KeyboardInterrupt", "KeyboardInterrupt"),
        (
            "\n\nimport a_package_that_nobody_has",
            "ModuleNotFoundError: No module named 'a_package_that_nobody_has'",
        ),
    ] {
        let [verdict, _, _, stderr] = seen("", &[("sum.py", program)]);
        assert_eq!(verdict, "runtime_error");
        assert!(
            stderr.contains("File \"sum.py\", line 3")
                && stderr.lines().last().unwrap().starts_with(last),
            "{stderr}"
        );
        assert!(
            !stderr.contains("fork_server") && !stderr.contains("sitecustomize"),
            "{stderr}"
        );
    }
}

#[test]
fn a_syntax_error_is_a_compile_error() {
    for program in [
        "print(1)\nif True print(2)",
        "print(1)\n  print(2)",
        "print(1)\nreturn 2",
        "x = 1\nprint 'é'",
    ] {
        let [warm, cold] =
            [&[][..], &["--cold"]].map(|flags| judged("", &[("sum.py", program)], flags));
        assert_eq!(
            (&warm["verdict"], &warm["message"]),
            (&"compile_error".into(), &cold["message"])
        );
        assert!(
            warm["message"]
                .as_str()
                .unwrap()
                .trim_start()
                .starts_with("File \"sum.py\", line 2"),
            "{warm}"
        );
    }
}

#[test]
fn recursion_goes_equally_deep() {
    let deepest =
        "def f(n):\n  try: return f(n + 1)\n  except RecursionError: return n\nprint(f(0))";
    for (start, limit) in [
        ("", 1000),
        ("import sys\nsys.setrecursionlimit(5000)\n", 5000),
    ] {
        let [_, _, output, _] = seen("", &[("sum.py", &format!("{start}{deepest}"))]);
        assert!(
            (limit - 5..limit).contains(&output.trim().parse().unwrap()),
            "{output}"
        );
    }
    let deep = "import sys\n\
                sys.setrecursionlimit(10**6)\n\
                f = lambda n: n and 1 + f(n - 1)\n\
                print(f(100000))";
    each_prints(&[(deep, "100000")]);
}

#[test]
fn local_modules_are_imported_afresh_for_each_case() {
    let main = "import resource, tools.count as c\nc.n += 1\nprint(c.n, resource.mine)";
    let files = [
        ("sum.py", main),
        ("resource.py", "mine = 2"),
        ("tools/count.py", "print('loaded')\nn = 0"),
    ];
    assert_eq!(seen("", &files)[2], "loaded\n1 2\n");
}

#[test]
fn nothing_is_left_for_the_next_case() {
    each_prints(&[
        (
            "import builtins\nprint(hasattr(builtins, 'left'))\nbuiltins.left = 1",
            "False",
        ),
        (
            "import os\n\
             print(os.getenv('LEFT'), os.listdir())\n\
             os.environ['LEFT'] = '1'\n\
             open('left', 'w')",
            "None []",
        ),
        ("print(input())", "3"),
    ]);
    let result = judged(
        "",
        &[("sum.py", "import random\nprint(random.getrandbits(128))")],
        &[],
    );
    assert_ne!(result["cases"][0]["output"], result["cases"][1]["output"]);
}

#[test]
fn prompts_are_ignored_or_kept() {
    let files = [("sum.py", "print(int(input('A: ')) + int(input('B: ')))")];
    assert_eq!(seen("prompts = 'ignore'", &files)[2], "7\n");
    assert_eq!(seen("prompts = 'keep'", &files)[2], "A: B: 7\n");
}
