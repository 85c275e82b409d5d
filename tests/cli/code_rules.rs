//! `[code]`: what a program must use, and what it may not.

use serde_json::{Value, json};

use crate::support::{Desk, installed};

const RULES: &str = "[code]\nrequire = ['while']\nforbid = ['sum']\n";
const WITH_LOOP: &str = "row = input().split()\nsum = 0\nwhile row:\n    \
                         sum += int(row.pop())\nprint(sum)\n";
const WITH_SUM: &str = "row = map(int, input().split())\nprint(sum(row))\n";

fn course(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise("total", settings, &[("1 2", "3"), ("5", "5")])
        .write("solutions/total/accepted/total.py", WITH_LOOP)
        .write("total.py", WITH_SUM);
    desk
}

fn result(desk: &Desk, program: &str) -> Value {
    let ran = desk.judge(&["run", program, "-e", "total", "--format", "json"]);
    ran.json()["results"][0].take()
}

/// Each broken rule, with its line if it has one.
fn broken(table: &str, files: &[(&str, &str)]) -> Vec<String> {
    let desk = course(&format!("[code]\n{table}"));
    for (name, code) in files {
        desk.write(&format!("program/{name}"), code);
    }
    let result = result(&desk, "program");
    assert_eq!(result["message"], Value::Null, "{files:?}");
    let mut found = Vec::new();
    for rule in result["broken_rules"].as_array().into_iter().flatten() {
        let line = rule["line"].as_u64().map(|line| format!(":{line}"));
        found.push(rule["rule"].as_str().unwrap().to_owned() + &line.unwrap_or_default());
    }
    found
}

#[test]
fn a_broken_rule_goes_through_every_command() {
    let desk = course(RULES);
    desk.write("cases/total/secret/exercise.toml", "hidden = true")
        .write("cases/total/secret/a/input.txt", "987654 1")
        .write("solutions/total/broken_rule/sum.py", WITH_SUM)
        .write("class/Ada/total.py", WITH_SUM)
        .write("class/Ben/total.py", WITH_LOOP)
        .write("more.txt", "4 4");
    desk.judge(&["bless"]).exits(0);
    desk.judge(&["add", "total", "--input", "more.txt"])
        .exits(0);
    desk.judge(&["check"]).exits(0);

    for format in ["text", "json", "junit", "github", "gradescope"] {
        let ran = desk
            .judge(&["run", "total.py", "--format", format])
            .exits(1);
        let report = ran.stdout;
        assert!(
            report.contains("total.py, line 2: print(sum(row))"),
            "{report}"
        );
        assert!(report.contains("requires `while`"), "{report}");
        assert!(!report.contains("98765"), "{report}");
        let failure = match format {
            "junit" => "<failure type=\"broken_rule\"",
            "github" => "::error file=total.py,line=2,",
            "gradescope" => "\"status\": \"failed\"",
            "json" => "\"verdict\": \"broken_rule\"",
            _ => "4 of 4 passed   0 / 10",
        };
        assert!(report.contains(failure), "{report}");
    }
    let dutch = desk.judge(&["run", "total.py", "--lang", "nl"]).stdout;
    assert!(dutch.contains("mag je `sum` niet gebruiken"), "{dutch}");

    let scores = || {
        desk.judge(&["grade", "class", "--out", "out"]).exits(0);
        let all: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
        json!([all["results"][0]["score"], all["results"][1]["score"]])
    };
    assert_eq!(scores(), json!([0.0, 10.0]));
    let page = desk.read("out/index.html");
    assert!(page.contains("does not allow <code>sum</code>"));
    assert!(page.contains("Uses <code>sum</code>, which"));
    desk.write(
        "cases/total/exercise.toml",
        format!("{RULES}penalty = '25%'"),
    );
    assert_eq!(scores(), json!([7.5, 10.0]));
}

#[test]
fn a_penalty_is_a_share_of_what_the_cases_earn() {
    let desk = course(&format!("{RULES}penalty = '50%'"));
    desk.write("total.py", "print(sum([int(input()[0])]))");
    let result = result(&desk, "total.py");
    assert_eq!(result["verdict"], "wrong_answer");
    assert_eq!(result["score"], 2.5);
    let report = desk.judge(&["run", "total.py", "--format", "gradescope"]);
    let report = report.json();
    let tests = report["tests"].as_array().unwrap().iter();
    let points: f64 = tests.map(|test| test["score"].as_f64().unwrap()).sum();
    assert_eq!(points, 2.5);
}

#[test]
fn check_tells_of_an_accepted_solution_that_breaks_a_rule() {
    let desk = course(RULES);
    desk.write("solutions/total/accepted/total.py", WITH_SUM);
    let ran = desk.judge(&["check"]).exits(1);
    assert!(ran.stdout.contains("does not allow `sum`"), "{ran:?}");
}

#[test]
fn a_meaningless_rule_is_a_fault_with_its_line() {
    for (setting, mend) in [
        ("require = ['whlie']", "did you mean `while`?"),
        ("forbid = ['for loop']", "did you mean `for`?"),
        (
            "require = ['for']\nforbid = ['loop']",
            "keep one of the two",
        ),
        ("penalty = '50%'", "no rule to break"),
        ("penalty = 50", "write a percentage"),
    ] {
        let ran = course(&format!("[code]\n{setting}"))
            .judge(&["check"])
            .exits(2);
        assert!(ran.stderr.contains(mend), "{ran:?}");
        assert!(ran.stderr.contains("exercise.toml:2:"), "{ran:?}");
    }
}

#[test]
fn python_uses_are_found_however_they_are_written() {
    let rules = "forbid = ['sum', 'sort', 'import math', 'math.sqrt', 'recursion', 'max', \
                 'comprehension', 'lambda', 'elif', 'import os']";
    let code = "from math import sqrt as root\n\
                sum = sum([1])\n\
                row = [2, 1]\n\
                def sort(row): row.sort()\n\
                print(f'{root(4)}')\n\
                def even(n): return odd(n)\n\
                def odd(n): return even(n)\n\
                def f(): max = 0\n\
                print(*map(max, (it for it in [row])))\n\
                if row: pass\n\
                elif sum: g = lambda: __import__('os.path')\n";
    let expected = [
        "sum:2",
        "sort:4",
        "import math:1",
        "math.sqrt:5",
        "recursion:7",
        "max:9",
        "comprehension:9",
        "lambda:11",
        "elif:11",
        "import os:11",
    ];
    assert_eq!(broken(rules, &[("main.py", code)]), expected);
}

#[test]
fn python_comments_strings_and_own_names_do_not_count() {
    let names = "['sum', 'max', 'min', 'len', '.sort', 'while', 'import math', 'recursion']";
    let code = "import tools, cmath\n\
                from tools import min\n\
                # while sum(x)\n\
                text = 'import math; while sum(x)'\n\
                def sum(row): return checksum(row)\n\
                def checksum(len): return len\n\
                class Deck:\n    def sort(self): pass\n    def deal(self): self.sort()\n\
                print(sum([]), tools.max(), min())\n";
    let files = [
        ("main.py", code),
        ("tools.py", "def max(): pass\ndef min(): pass"),
    ];
    assert_eq!(broken(&format!("forbid = {names}"), &files), [""; 0]);
    assert_eq!(broken(&format!("require = {names}"), &files).len(), 8);
    assert_eq!(
        broken("require = ['checksum', 'def', 'class']", &files),
        [""; 0]
    );
}

#[test]
fn doubt_is_in_the_students_favour() {
    let code = "def largest(row): return max(row)\nmax = largest([1])";
    for table in ["require = ['max']", "forbid = ['max']"] {
        assert_eq!(broken(table, &[("main.py", code)]), [""; 0]);
    }
}

#[test]
fn calls_are_held_to_the_rules_too() {
    let desk = Desk::new();
    let settings = "test = 'calls'\n[code]\nforbid = ['sum']";
    desk.exercise("total", settings, &[("total([1])", ">>> total([1])\n1")])
        .write("total.py", "def total(row): return sum(row)");
    assert_eq!(result(&desk, "total.py")["verdict"], "broken_rule");
}

#[test]
fn every_file_counts() {
    let desk = course("[code]\nforbid = ['sum']");
    desk.write("program/main.py", "import tools")
        .write("program/tools.py", WITH_SUM);
    assert_eq!(
        result(&desk, "program")["broken_rules"][0]["file"],
        "tools.py"
    );
}

#[test]
fn the_other_languages_are_read_too() {
    for (tool, name, code) in [
        ("gcc", "a.c", "int main() { // for\nwhile (0); }"),
        ("g++", "a.cpp", "int main() { // for\nwhile (0); }"),
        ("node", "a.js", "'for'\nwhile (0);"),
        (
            "javac",
            "a.java",
            "public class B { public static void main(String[] a) {\nwhile (a == null); } }",
        ),
    ] {
        if installed(tool) {
            let found = broken("forbid = ['for', 'while']", &[(name, code)]);
            assert_eq!(found, ["while:2"], "{name}");
        }
    }
}

#[test]
fn a_program_that_cannot_be_read_gets_no_score() {
    let desk = course(RULES);
    desk.write("total.sh", "echo 3").write("typo.py", "while");
    let result_of_script = result(&desk, "total.sh");
    assert_eq!(result_of_script["verdict"], "judge_error");
    assert_eq!(result_of_script["score"], Value::Null);
    assert_eq!(result(&desk, "typo.py")["verdict"], "compile_error");
}
