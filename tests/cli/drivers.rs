//! `driver`: the teacher's own main program, built with the student's files.

use serde_json::Value;

use crate::{
    strays::rows,
    support::{Desk, installed},
};

/// On every line of a driver that an error could quote.
const SECRET: &str = "secret";

struct Language {
    tool: &'static str,
    driver_name: &'static str,
    driver: &'static str,
    file: &'static str,
    right: &'static str,
    /// Right too, with a main program of its own that reads and prints.
    with_main: &'static str,
}

const C: Language = Language {
    tool: "gcc",
    driver_name: "main.c",
    driver: "#include <stdio.h>\nint add(int a, int b);\n\
             void show(int n) { printf(\"%d\\n\", n); }\n\
             int main(void) {\n\
             int secret, b; scanf(\"%d %d\", &secret, &b); show(add(secret, b)); }",
    file: "sums.c",
    right: "int add(int a, int b) { return a + b; }",
    with_main: "#include <stdio.h>\nint add(int a, int b) { return a + b; }\n\
                void show(int n) { puts(\"test\"); }\nint main() { show(getchar()); }",
};
const CPP: Language = Language {
    tool: "g++",
    driver_name: "driver.cpp",
    driver: "#include <cstdio>\n#include \"solution.cpp\"\nint main() { int secret, b; Sums sums;\n\
             scanf(\"%d %d\", &secret, &b); printf(\"%d\\n\", sums.add(secret, b)); }",
    file: "sums.cpp",
    right: "struct Sums { int add(int a, int b) { return a + b; } };",
    with_main: "struct Sums { int add(int a, int b) { return a + b; } };\nint main() { return 1; }",
};
const JAVA: Language = Language {
    tool: "javac",
    driver_name: "Main.java",
    driver: "public class Main { public static void main(String[] args) {\n\
             var secret = new java.util.Scanner(System.in);\n\
             System.out.println(Sums.add(secret.nextInt(), secret.nextInt())); } }",
    file: "sums.java",
    right: "public class Sums { static int add(int a, int b) { return a + b; } }",
    with_main: "package week3;\nclass Sums { static int add(int a, int b) { return a + b; } }\n\
                public class Main { public static void main(String[] a) { System.exit(1); } }",
};
const JAVASCRIPT: Language = Language {
    tool: "node",
    driver_name: "driver.js",
    driver: "const [secret, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);\n\
             console.log(add(secret, b));",
    file: "sums.js",
    right: "function add(a, b) { return a + b; }",
    with_main: "const input = require('fs').readFileSync(0, 'utf8');\n\
                const add = (a, b) => a + b;\n\
                console.log(add(1, 1)); setTimeout(() => console.log('late'));\n\
                require('readline').createInterface({ input: process.stdin }).on('close', \
                () => console.log('bye'));\nprocess.exit(1);",
};
const PYTHON: Language = Language {
    tool: "python3",
    driver_name: "driver.py",
    driver: "secret, b = map(int, input().split())\nprint(add(secret, b))",
    file: "sums.py",
    right: "def add(a, b): return a + b",
    with_main: "def add(a, b): return a + b\nprint(add(1, 1))\nprint(input())",
};

impl Language {
    fn course(&self) -> Desk {
        let desk = Desk::new();
        let name = self.driver_name;
        let settings = format!("driver = ['{name}']\ninput = 'a: 1..3, b: 1..3'\n");
        desk.exercise("sums", &settings, &[("1 2", "3")])
            .write(&format!("cases/sums/{name}"), self.driver)
            .write(
                &format!("solutions/sums/accepted/{}", self.file),
                self.right,
            );
        desk
    }

    fn result(&self, desk: &Desk, code: &str) -> Value {
        desk.write(self.file, code);
        let ran = desk.judge(&["run", self.file, "--format", "json"]);
        assert!(!ran.stdout.contains(SECRET), "{ran:?}");
        ran.json()["results"][0].take()
    }

    /// What a student reads about the right program with one change.
    fn complaint(&self, desk: &Desk, old: &str, new: &str) -> String {
        let result = self.result(desk, &self.right.replace(old, new));
        assert_eq!(result["score"], 0.0, "{result}");
        let said = result
            .get("message")
            .unwrap_or(&result["cases"][0]["stderr"]);
        said.as_str().unwrap().to_owned()
    }

    fn goes_through_every_command(&self) {
        let desk = self.course();
        let (file, wrong) = (self.file, self.right.replace("a + b", "a * b + 1"));
        desk.write("cases/sums/unseen/exercise.toml", "hidden = true")
            .write("cases/sums/unseen/a/input.txt", "3 3")
            .write(&format!("solutions/sums/wrong_answer/{file}"), &wrong)
            .write(&format!("class/Ada/{file}"), self.with_main)
            .write(&format!("class/Ben/{file}"), &wrong)
            .write("more.txt", "1 3");
        desk.judge(&["bless"]).exits(0);
        assert_eq!(desk.read("cases/sums/unseen/a/expected.txt"), "6\n");
        desk.judge(&["add", "sums", "--input", "more.txt"]).exits(0);
        desk.judge(&["check"]).exits(0);
        let failed = self.result(&desk, &wrong);
        assert_eq!(failed["verdict"], "wrong_answer");
        assert!(!failed.to_string().contains("3 3"), "{failed}");
        desk.judge(&["hunt", file]).exits(1);

        desk.judge(&["grade", "class", "--out", "out"]).exits(0);
        let all: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
        assert_eq!(all["results"][0]["score"], 10.0, "{all}");
        assert_eq!(all["results"][1]["verdict"], "wrong_answer");
    }

    fn tells_whose_fault_it_is(&self) {
        let desk = self.course();
        let said = self.complaint(&desk, "add", "plus");
        assert!(said.contains("add"), "{said}");
        if ![JAVASCRIPT.tool, PYTHON.tool].contains(&self.tool) {
            assert!(said.starts_with("The tests use `add"), "{said}");
            let said = self.complaint(&desk, "int b", "int b, int c");
            assert!(said.starts_with("Your `add`"), "{said}");
        }
        let said = self.complaint(&desk, "a + b", "a + * b");
        assert!(
            said.contains("a + * b") && said.contains(self.file),
            "{said}"
        );

        for mistake in ["ad(", "add(,"] {
            let broken = self.driver.replace("add(", mistake);
            desk.write(&format!("cases/sums/{}", self.driver_name), broken);
            let result = self.result(&desk, self.with_main);
            assert_eq!(result["verdict"], "judge_error", "{result}");
            assert!(result["message"].as_str().unwrap().contains("driver"));
        }
    }

    fn works(&self) {
        if installed(self.tool) {
            self.goes_through_every_command();
            self.tells_whose_fault_it_is();
        }
    }
}

#[test]
fn in_c() {
    C.works();
}

#[test]
fn in_cpp() {
    CPP.works();
}

#[test]
fn in_java() {
    JAVA.works();
}

#[test]
fn in_javascript() {
    JAVASCRIPT.works();
}

#[test]
fn in_python() {
    PYTHON.works();
}

#[test]
fn javascript_may_export_in_any_way() {
    if !installed("node") {
        return;
    }
    let desk = JAVASCRIPT.course();
    for code in [
        "'use strict';\nexports.add = (a, b) => a + b;",
        "import fs from 'fs';\nexport function add(a, b) { return a + b; }\nconsole.log(1);",
        "#!/usr/bin/env node\nthrow new Error('test');\nfunction add(a, b) { return a + b; }",
    ] {
        let result = JAVASCRIPT.result(&desk, code);
        assert_eq!(result["verdict"], "accepted", "{result}");
    }
}

#[test]
fn a_list_holds_several_languages_and_a_header() {
    if !installed("gcc") {
        return;
    }
    let desk = PYTHON.course();
    let settings = "driver = ['driver.py', 'main.c', 'sums.h']\ngenerator = 'make.py'\n\
                    [code]\nforbid = ['scanf', 'map']";
    desk.write("cases/sums/exercise.toml", settings)
        .write(
            "cases/sums/make.py",
            "import sys\nprint(int(sys.argv[1]) % 99, 1)",
        )
        .write("cases/sums/main.c", C.driver)
        .write("cases/sums/sums.h", "int add(int a, int b);");
    desk.judge(&["generate", "sums"]).exits(0);
    let with_header = format!("#include \"sums.h\"\n{}", C.right);
    assert_eq!(C.result(&desk, &with_header)["verdict"], "accepted");
    desk.write("handed/sums.c", C.right)
        .write("handed/main.c", C.driver);
    desk.judge(&["run", "handed", "-e", "sums"]).exits(0);
    assert!(C.complaint(&desk, "add", "plus").contains("`add`"));
    let dutch = desk.judge(&["run", C.file, "--lang", "nl"]).exits(1);
    assert!(
        dutch.stdout.contains("De tests gebruiken `add`"),
        "{dutch:?}"
    );
    for format in ["junit", "github", "gradescope"] {
        let report = desk
            .judge(&["run", C.file, "--format", format])
            .exits(1)
            .stdout;
        assert!(
            report.contains("`add`") && !report.contains(SECRET),
            "{report}"
        );
    }

    // No solution in C vouches for this driver.
    desk.write("cases/sums/main.c", C.driver.replace("add(", "ad("));
    assert_eq!(C.result(&desk, C.right)["verdict"], "judge_error");
    let without_driver = JAVASCRIPT.result(&desk, JAVASCRIPT.right);
    assert_eq!(without_driver["score"], Value::Null);
}

#[test]
fn a_driver_that_is_not_there_or_has_no_use_is_a_fault() {
    let desk = PYTHON.course();
    for settings in [
        "driver = ['gone.py']",
        "driver = ['driver.py']\ntest = 'calls'",
    ] {
        desk.write("cases/sums/exercise.toml", settings);
        let ran = desk.judge(&["check"]).exits(2);
        assert!(ran.stderr.contains("exercise.toml:1:"), "{ran:?}");
    }
}

#[test]
fn a_changed_driver_regrades() {
    let desk = PYTHON.course();
    desk.write("class/Ada/sums.py", "def add(a, b): return 2 * a + 1");
    let score = || {
        desk.judge(&["grade", "class", "--out", "out"]).exits(0);
        let all: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
        all["results"][0]["score"].clone()
    };
    assert_eq!(score(), 10.0);
    let swapped = PYTHON.driver.replace("add(secret, b)", "add(b, secret)");
    desk.write("cases/sums/driver.py", swapped);
    assert_eq!(score(), 0.0);
}

#[test]
fn the_accepted_solution_vouches_whatever_else_is_among_the_solutions() {
    let desk = PYTHON.course();
    desk.exercise("other", "", &[("1", "1")])
        .write("solutions/other/accepted/other.py", "print(1)")
        .write("solutions/sums/misfiled.py", "")
        .write("sums.py", "def plus(a, b): return a + b");
    for naming in [&["-e", "sums"][..], &[]] {
        let arguments = [&["run", "sums.py", "--format", "json"], naming].concat();
        let ran = desk.judge(&arguments).exits(1);
        assert_eq!(ran.json()["results"][0]["score"], 0.0);
    }
}

#[test]
fn a_header_may_be_the_whole_program() {
    if !installed("g++") {
        return;
    }
    let desk = CPP.course();
    desk.write("sums.hpp", CPP.right);
    desk.judge(&["run", "sums.hpp"]).exits(0);

    // It is compiled only once if the driver names it.
    let driver = CPP.driver.replace("solution.cpp", "sums.hpp");
    desk.write("cases/sums/driver.cpp", driver)
        .write("sums.hpp", format!("int calls = 0;\n{}", CPP.right));
    desk.judge(&["run", "sums.hpp"]).exits(0);
}

#[test]
fn a_header_in_a_download_is_the_students_program() {
    if !installed("g++") {
        return;
    }
    let desk = CPP.course();
    let (right, echo) = (CPP.right, "print(input())");
    let own_main = "#include \"sums.hpp\"\nint main() { return 1; }";
    let in_two_parts = "#include \"sums.hpp\"\nint Sums::add(int a, int b) { return a + b; }";
    let declared = "struct Sums { int add(int a, int b); };";
    desk.exercise("echo", "", &[("1", "1")]);
    for (file, code) in [
        ("ada_1_101_sums.hpp", right),
        ("ada_1_102_echo.py", echo),
        ("bo_2_103_sums.h", right),
        ("cy_3_104_sums.hpp", declared),
        ("cy_3_105_sums.cpp", in_two_parts),
        ("di_4_106_sums.hpp", right),
        ("di_4_107_main.cpp", own_main),
        ("ed_5_108_sums.hpp", "#include \"parts.hpp\""),
        ("ed_5_109_parts.hpp", right),
        // Neither header is a program, and neither may cost a mark without a question.
        ("fay_6_110_sums.hpp", declared),
        ("fay_6_111_work.cpp", in_two_parts),
        ("gus_7_112_sums.hpp", right),
        ("gus_7_113_echo.h", "int echo;"),
    ] {
        desk.write(&format!("in/{file}"), code);
    }
    let grade = |more: &[&str]| {
        let always = ["grade", "--no-sandbox", "--format", "json"];
        rows(&desk.judge(&[&always, more].concat()).json())
    };
    let expected = [
        "ada: echo=10 sums=10",
        "bo: echo=0 sums=10",
        "cy: echo=0 sums=10",
        "di: echo=0 sums=10",
        "ed: echo=0 sums=10",
        "fay: echo=? sums=?",
        "gus: echo=? sums=10",
    ];
    assert_eq!(grade(&["in", "--out", "out"]), expected);

    desk.write("one/Ada/mine.hpp", right)
        .write("one/Bo/sums.hpp", right)
        .write("one/Bo/driver.cpp", CPP.driver);
    let marks = grade(&["one", "-e", "sums", "--out", "other"]);
    assert_eq!(marks, ["Ada: sums=10", "Bo: sums=10"]);
}
