//! What the browser does with a program that misbehaves, or that it cannot run.

use serde_json::{Value, json};

use super::{export, student::Student};
use crate::support::Desk;

const DOUBLES: &str = "print(2 * int(input()))";

/// The page, with the exercise `double` under these limits.
fn opened(limits: &str, cases: &[(&str, &str)]) -> Option<(Student, Desk)> {
    let mut student = Student::new()?;
    let desk = Desk::new();
    desk.exercise(
        "double",
        &format!("data = ['n.txt']\n[limits]\n{limits}"),
        cases,
    )
    .write("cases/double/n.txt", "given");
    export(&desk, "site", &[]);
    student.browser.open(&desk.path("site/index.html"));
    Some((student, desk))
}

#[track_caller]
fn gets(student: &mut Student, source: &str, verdict: &str, words: &str) {
    let checked = student.judge("double", source);
    let html = checked["html"].as_str().unwrap();
    assert_eq!(checked["verdict"], verdict, "{source}\n{html}");
    assert!(html.contains(words), "{source}\n{html}");
}

/// What Run prints and says, with a `?` for each time that it asks.
fn run(student: &mut Student, source: &str, answers: &Value) -> Value {
    student.browser.value(&format!(
        "python.started().then(async engine => {{
            const answers = {answers};
            let screen = '';
            const {{ html }} = await engine.run(null, {}, 'en', {{
                print: text => screen += text,
                ask: async () => (screen += '?', answers.shift() ?? null),
            }});
            return {{ screen, html }};
        }})",
        json!(source)
    ))
}

#[test]
fn nothing_leaks_between_cases_and_run_repeats_nothing() {
    const LEAVES_TRACES: &str = "
import builtins, math, os, sys
assert not hasattr(builtins, 'trace') and math.pi > 3 and 'TRACE' not in os.environ
assert os.listdir() == ['n.txt'] and open('n.txt').read() == 'given'
assert not os.listdir('/tmp') and os.open('n.txt', os.O_RDONLY) == 3
assert open(sys.path[1], 'rb').read(2) == b'PK' and os.path.exists('/dev/null')
assert bytes(5_000_000).count(0) == 5_000_000
print(2 * int(input()))
litter = b'x' * 20_000_000
builtins.trace = math.pi = 0
os.environ['TRACE'] = 'left'
for name in ['n.txt', 'new.txt', '/tmp/new.txt', sys.path[1]]:
    os.write(os.open(name, os.O_WRONLY | os.O_CREAT), b'changed')
os.remove('/dev/null')
os.chdir('/')
";
    let cases = [("1\nunread", "2"), ("2", "4"), ("3", "6")];
    let Some((mut student, _desk)) = opened("", &cases) else {
        return;
    };
    gets(&mut student, LEAVES_TRACES, "accepted", "");
    gets(&mut student, LEAVES_TRACES, "accepted", "");
    let drawn = student.judge("double", "import random\nprint(random.random())");
    let cases = &drawn["result"]["cases"];
    assert_ne!(cases[0]["output"], cases[1]["output"]);
    gets(
        &mut student,
        "import js",
        "runtime_error",
        "No module named",
    );

    let guessing = "import random\nn = random.random()\nprint(n)\n\
        a = input('a: ')\nb = input('b: ')\nprint(a + b, n)";
    let ran = run(&mut student, guessing, &json!(["é", "x"]));
    let screen = ran["screen"].as_str().unwrap();
    let number = screen.lines().next().unwrap();
    assert_eq!(screen, format!("{number}\na: ?b: ?éx {number}\n"));
    assert_eq!(ran["html"], "");

    let reads_all = "import sys\nprint('go')\nprint(sys.stdin.read().split())";
    let ran = run(&mut student, reads_all, &json!(["1", "2"]));
    assert_eq!(ran["screen"], "go\n???['1', '2']\n");
    let ran = run(
        &mut student,
        "n = int(input())\nprint(6 / n)",
        &json!(["0"]),
    );
    assert!(ran["html"].as_str().unwrap().contains("ZeroDivisionError"));
    let ran = run(&mut student, "print('a'", &json!([]));
    assert!(ran["html"].as_str().unwrap().contains("SyntaxError"));
}

/// Each of these programs would end by itself, long after its limit.
#[test]
fn a_loop_ends_with_a_verdict_and_the_next_program_is_judged() {
    let Some((mut student, _desk)) = opened("time = '300ms'", &[("2", "4")]) else {
        return;
    };
    let stubborn =
        "n = 0\nwhile n < 10 ** 10:\n    try:\n        n += 1\n    except:\n        pass";
    gets(&mut student, stubborn, "time_limit", "300 ms");
    gets(
        &mut student,
        "import time\ntime.sleep(60)",
        "time_limit",
        "",
    );
    gets(
        &mut student,
        "print(sum(range(10 ** 10)))",
        "time_limit",
        "300 ms",
    );
    gets(&mut student, DOUBLES, "accepted", "");
}

#[test]
fn a_flood_or_a_full_memory_ends_with_a_verdict_and_a_lack_of_the_browser_with_none() {
    let limits = "time = '30s'\nmemory = '64MiB'\noutput = '64KiB'";
    let Some((mut student, _desk)) = opened(limits, &[("2", "4")]) else {
        return;
    };
    let counts = "n = 0\nwhile n < 10 ** 6:\n    print(n)\n    n += 1";
    let hoards = "rows = [bytearray(10 ** 6) for _ in range(500)]";
    let stores = "file = open('x', 'w')\nfor _ in range(100):\n    file.write('x' * 10 ** 6)";
    let warns = "import sys\nfor _ in range(100):\n    sys.stderr.write('x' * 10 ** 6)";
    let sets_itself = "class A:\n    def __setattr__(self, name, value):\n        \
        self.x = value\nimport sys\nsys.setrecursionlimit(10 ** 5)\nA().x = 1";
    let threads = "import threading\nthreading.Thread(target=print).start()";
    let programs = [
        (
            "for n in range(10 ** 6):\n    print(n)",
            "output_limit",
            "64 KiB",
        ),
        (counts, "output_limit", "This loop was still going"),
        (warns, "output_limit", ""),
        (stores, "output_limit", "stored too much"),
        (hoards, "memory_limit", "64 MiB"),
        ("text = 'x' * 10 ** 9", "memory_limit", "64 MiB"),
        (sets_itself, "judge_error", "deeper than a browser allows"),
        (threads, "judge_error", "no threads"),
        ("import numpy", "judge_error", "lacks the module"),
        (DOUBLES, "accepted", ""),
    ];
    for (source, verdict, words) in programs {
        gets(&mut student, source, verdict, words);
    }
}
