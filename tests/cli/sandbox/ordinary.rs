//! Ordinary programs are accepted, and are told of no refusal.

use super::bench::benches;
use crate::support::{available, installed};

pub const PYTHON: &[&str] = &[
    "from concurrent.futures import ThreadPoolExecutor\n\
     assert sum(ThreadPoolExecutor(8).map(abs, range(100))) == 4950",
    "import sys\n\
     sys.setrecursionlimit(10**6)\n\
     def down(n): return n and down(n - 1) + 1\n\
     assert down(100_000) == 100_000",
    "import shutil, tempfile\n\
     tempfile.TemporaryFile().write(b'x')\n\
     with tempfile.TemporaryDirectory() as folder:\n  \
     open(folder + '/a', 'w').close()\n  \
     shutil.move(shutil.copy2(folder + '/a', folder + '/b'), 'c')",
    "import os\nos.system('cls')\nos.system('clear > /dev/null')",
    "import datetime, decimal, random, secrets\n\
     random.random(), secrets.token_hex(), datetime.datetime.now()",
    "import subprocess\n\
     child = subprocess.Popen(['sleep', '30'])\n\
     child.terminate()\n\
     assert child.wait() == -15",
    "import multiprocessing\n\
     with multiprocessing.get_context('fork').Pool(2) as pool: assert pool.map(abs, [-1]) == [1]",
    "import multiprocessing\n\
     assert multiprocessing.get_context('fork').Value('i', 7).value == 7",
];

pub const C: &str = r#"#include <stdio.h>
int down(int n) { volatile char frame[64]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }
int main(void) {
    char word[8];
    FILE *file = tmpfile();
    fputs("done", file);
    rewind(file);
    if (down(500000) == 500000) puts(fgets(word, sizeof word, file));
}"#;

#[test]
fn python_does_not_notice_the_sandbox() {
    for bench in benches() {
        for code in PYTHON {
            bench.accepts("task.py", &format!("{code}\nprint('done')"), &[]);
        }
    }
}

#[test]
fn numpy_does_not_notice_the_sandbox() {
    let mut has_numpy = benches().filter(|bench| {
        bench
            .command("python3")
            .args(["-I", "-c", "import numpy"])
            .output()
            .is_ok_and(|ran| ran.status.success())
    });
    let first = has_numpy.next();
    available("numpy", first.is_some());
    for bench in first.into_iter().chain(has_numpy) {
        bench.accepts(
            "task.py",
            "import numpy\nnumpy.linalg.inv(numpy.eye(200))\nprint('done')",
            &[],
        );
    }
}

#[test]
fn c_recurses_deeply_and_has_temporary_files() {
    if installed("gcc") {
        for bench in benches() {
            bench.accepts("task.c", C, &[]);
        }
    }
}

#[test]
fn a_shell_runs_pipelines_and_makes_files() {
    if !installed("bash") {
        return;
    }
    let script = "set -e\n\
                  mkdir -p \"$TMPDIR/a/b\"\n\
                  touch \"$(mktemp)\"\n\
                  for n in $(seq 20); do echo enod | cat | sort | tr -d x > a/b/word; done\n\
                  sed s/enod/done/ a/b/word\n";
    for bench in benches() {
        bench.accepts("task.sh", script, &[]);
        let result = bench.result(&["--", "sh", "class/task.sh"]);
        assert!(
            result["verdict"] == "accepted" && super::refusals(&result).is_empty(),
            "{bench}: {result}"
        );
    }
}

#[test]
fn each_case_gets_a_fresh_copy_of_the_data_files() {
    for bench in benches() {
        bench.desk.exercise(
            "task",
            "data = [\"words.txt\"]",
            &[("", "done"), ("", "done")],
        );
        bench.write("cases/task/words.txt", "done");
        bench.accepts(
            "task.py",
            "print(open('words.txt').read())\nopen('words.txt', 'w').write('spoilt')",
            &["-j1"],
        );
    }
}
