//! JUnit, GitHub and Gradescope reports, read as those systems read them.

use std::fs;

use serde_json::Value;

use crate::support::{Desk, Ran};

const ECHO: &str = "print(input())";
#[cfg(unix)]
const UNRULY: &str = concat!(
    "import sys\n",
    r"text = '::error::x\n \u00a0::add-mask::x\r::warning::x\n",
    r"##[error]x ]]></failure>&\0\x1b[2J\uffff%0A\n````\n<img src=x>'",
    "\n",
    "print(text)\n",
    "if input() == '2':\n",
    "    sys.exit(text)\n",
);

fn echo() -> Desk {
    let desk = Desk::new();
    desk.exercise("a", "", &[("1", "1"), ("2", "2")]);
    desk
}

fn in_job(desk: &Desk, arguments: &[&str]) -> Ran {
    let mut command = desk.command(arguments);
    command
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_WORKSPACE", desk.path(""));
    command
        .env("GITHUB_STEP_SUMMARY", desk.path("summary.md"))
        .output()
        .unwrap()
        .into()
}

/// The commands that a runner obeys, without their messages.
fn commands(log: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut resume = None;
    for line in log.split(['\n', '\r']).map(str::trim_start) {
        if let Some(token) = &resume {
            if line == token {
                resume = None;
            }
        } else if let Some(token) = line.strip_prefix("::stop-commands::") {
            resume = Some(format!("::{token}::"));
        } else if line.starts_with("::") || line.contains("##[") {
            found.push(line.split(",title=").next().unwrap());
        }
    }
    assert_eq!(resume, None, "the fence is never closed");
    found
}

/// Each test as "name state", after checking its suite's counts.
fn junit(xml: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(xml).unwrap_or_else(|error| panic!("{error}: {xml}"));
    for suite in tagged(document.root(), "testsuite") {
        for (total, tag) in [
            ("tests", "testcase"),
            ("failures", "failure"),
            ("errors", "error"),
            ("skipped", "skipped"),
        ] {
            let count = tagged(suite, tag).len();
            assert_eq!(suite.attribute(total), Some(&*count.to_string()));
        }
    }
    let mut tests = Vec::new();
    for test in tagged(document.root(), "testcase") {
        let state = match test.first_element_child() {
            Some(child) => child.tag_name().name(),
            None => "pass",
        };
        tests.push(format!("{} {state}", test.attribute("name").unwrap()));
    }
    tests
}

fn tagged<'a>(parent: roxmltree::Node<'a, 'a>, tag: &str) -> Vec<roxmltree::Node<'a, 'a>> {
    let nodes = parent.descendants();
    nodes.filter(|node| node.has_tag_name(tag)).collect()
}

fn column(results: &Value, key: &str) -> Vec<f64> {
    results["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|test| test[key].as_f64().unwrap())
        .collect()
}

#[test]
fn check_passes_what_gets_its_verdict_and_skips_what_cannot_run() {
    let desk = echo();
    desk.write("languages.toml", "[c]\ntool = ['no-such-compiler']")
        .write("solutions/a/accepted/c.c", "");
    desk.write("solutions/a/accepted/a.py", ECHO)
        .write("solutions/a/accepted/b.py", "print(1)");
    desk.write("solutions/a/wrong_answer/fine.py", ECHO)
        .write("solutions/a/wrong_answer/one.py", "print(1)");
    let ran = desk
        .judge(&[
            "check",
            "--report",
            "junit=out/a.xml",
            "--report",
            "gradescope=a.json",
        ])
        .exits(1);
    assert!(
        ran.stdout.contains("printed    1") && !ran.stdout.contains("yours"),
        "{ran:?}"
    );
    assert_eq!(
        junit(&desk.read("out/a.xml"))
            .join(", ")
            .replace("solutions/a/", ""),
        "1 pass, 2 pass, 1 pass, 2 failure, accepted/c.c skipped, wrong_answer/fine.py failure, \
         wrong_answer/one.py pass"
    );
    let results = serde_json::from_str(&desk.read("a.json")).unwrap();
    assert_eq!(column(&results, "score"), [1.0, 0.0, 0.0, 0.0, 1.0]);
    assert_eq!(column(&results, "max_score"), [1.0, 1.0, 0.0, 1.0, 1.0]);
    let strict = desk
        .judge(&["check", "--strict", "--format", "junit"])
        .exits(2);
    assert_eq!(junit(&strict.stdout).last().unwrap(), "error 1 error");
}

#[test]
fn wrong_usage_is_refused() {
    let desk = echo();
    desk.write("a.py", ECHO);
    for (arguments, says) in [
        (
            "list --format junit",
            "no --format junit; choose from: text, json",
        ),
        ("doctor --format github", "no --format github"),
        ("solve a --format json", "no --format json"),
        ("list --report json=x", "--report"),
        ("run a.py --report junit", "junit=report.xml"),
        ("run a.py --report xml=x", "choose from: text, json, junit"),
        ("run a.py --report json=x --report junit=x", "twice"),
        (
            "run a.py --report json=cases --report junit=a.xml",
            "cannot write the report cases",
        ),
    ] {
        let ran = desk
            .judge(&arguments.split(' ').collect::<Vec<_>>())
            .exits(2);
        assert!(ran.stderr.contains(says), "{ran:?}");
    }
    assert_eq!(junit(&desk.read("a.xml")), ["1 pass", "2 pass"]);
}

#[test]
fn reports_say_why_nothing_was_judged_and_give_no_score() {
    let desk = echo();
    desk.exercise("broken", "\npionts = 1", &[("1", "1")])
        .write("a.py", ECHO);
    desk.exercise("knight", "solver = 'knight'", &[("1\n9\n1\n1\n", "x")]);
    for (command, says) in [
        ("check", "pionts"),
        ("run gone.py", "gone.py"),
        ("run a.py -e knight", "off the board"),
    ] {
        let formats = ["text", "json", "junit", "github", "gradescope"];
        let line = format!(
            "{command} {}",
            formats
                .map(|format| format!("--report={format}={format}"))
                .join(" ")
        );
        in_job(&desk, &line.split(' ').collect::<Vec<_>>()).exits(2);
        for file in formats.into_iter().chain(["summary.md"]) {
            assert!(
                desk.read(file).contains(says),
                "{command}: {}",
                desk.read(file)
            );
        }
        assert!(matches!(&junit(&desk.read("junit"))[..], [only] if only.ends_with(" error")));
        let results: Value = serde_json::from_str(&desk.read("gradescope")).unwrap();
        assert_eq!((results.get("score"), results.get("tests")), (None, None));
    }
}

#[test]
fn gradescope_says_when_there_was_no_sandbox() {
    let desk = echo();
    desk.write("a.py", ECHO);
    let ran = desk.judge(&["run", "a.py", "--format", "gradescope", "--no-sandbox"]);
    let output = ran.json()["output"].to_string();
    assert!(output.contains("without the sandbox"), "{output}");
}

#[test]
fn gradescope_scores_add_up_and_hidden_cases_stay_hidden() {
    let desk = echo();
    desk.write("cases/a/exercise.toml", "points = 20");
    desk.exercise(
        "a/secret",
        "hidden = true\nweight = 4\nscoring = 'all_or_nothing'",
        &[("3", "3"), ("tulip", "daisy")],
    );
    desk.write("a.py", ECHO).write("syntax.py", "print(");
    let results = desk
        .judge(&["run", "a.py", "--format", "gradescope"])
        .exits(1)
        .json();
    assert_eq!(results["score"], 4.0);
    assert_eq!(column(&results, "score"), [2.0, 2.0, 0.0, 0.0]);
    assert_eq!(column(&results, "max_score"), [2.0, 2.0, 8.0, 8.0]);
    assert!(
        results["tests"][2]["output"]
            .as_str()
            .unwrap()
            .contains("only if every case")
    );
    for format in ["junit", "github", "gradescope"] {
        let ran = in_job(&desk, &["run", "a.py", "--format", format]).exits(1);
        let shown = ran.stdout + &fs::read_to_string(desk.path("summary.md")).unwrap_or_default();
        assert!(shown.contains("hidden case 2"), "{shown}");
        assert!(
            !["secret", "tulip", "daisy"]
                .iter()
                .any(|word| shown.contains(word)),
            "{shown}"
        );
    }
    let results = desk
        .judge(&["run", "syntax.py", "--format", "gradescope"])
        .exits(1)
        .json();
    assert_eq!(
        (&results["score"], column(&results, "max_score")),
        (&0.0.into(), vec![20.0])
    );
}

#[test]
fn gradescope_gives_an_upload_that_is_no_program_a_zero_with_advice() {
    let desk = echo();
    desk.write("text/a.txt", ECHO);
    desk.write("two/x.py", ECHO).write("two/y.py", ECHO);
    for (upload, advice) in [("text", "source code: "), ("two", "main.py")] {
        let run = ["run", upload, "-e", "a", "--format", "gradescope"];
        let results = desk.judge(&run).exits(2).json();
        assert_eq!(results["score"], 0.0);
        let output = results["tests"][0]["output"].as_str().unwrap();
        assert!(output.contains(advice), "{results}");
    }
}

#[test]
fn annotations_point_at_the_file_and_line_to_mend() {
    let desk = Desk::new();
    let write = |path: &str, text: &str| _ = desk.write(&format!("my, course/{path}"), text);
    let annotated = |arguments: &[&str], status| {
        let course = desk.path("my, course");
        let ran = in_job(
            &desk,
            &[
                arguments,
                &["--format=github", "-C", course.to_str().unwrap()],
            ]
            .concat(),
        );
        commands(&ran.exits(status).stdout)
            .join("\n")
            .replace("::error file=my%2C course/", "")
    };
    write("cases/a/exercise.toml", "");
    write("cases/a/1/input.txt", "");
    write("cases/a/1/expected.txt", "1\n2\n4\n");
    write("solutions/a/accepted/a.py", "print('1\\n2\\n3')");
    write(
        "solutions/a/accepted/b/main.py",
        "import part\n\n\npart.fail()",
    );
    write("solutions/a/accepted/b/part.py", "def fail():\n    1 / 0");
    write("solutions/a/accepted/c.py", "print(0)");
    assert_eq!(
        annotated(&["check"], 1),
        "cases/a/1/expected.txt,line=3\n\
         solutions/a/accepted/b/part.py,line=2\n\
         solutions/a/accepted/c.py"
    );
    desk.write("mine/a.py", "x = 1\ny = = 2");
    assert_eq!(
        annotated(&["run", "./mine/a.py"], 1),
        "::error file=mine/a.py,line=2"
    );
    write("cases/knight/exercise.toml", "solver = 'knight'");
    write("cases/knight/1/input.txt", "1\n9\n1\n1\n");
    write("cases/knight/1/expected.txt", "x");
    write("cases/knight/2/input.txt", "1\n1\n0\n1\n");
    write("cases/knight/2/expected.txt", "y");
    assert_eq!(
        annotated(&["check", "-e", "knight"], 2),
        "cases/knight/1/input.txt,line=2\ncases/knight/2/input.txt,line=3"
    );
    write("cases/a/exercise.toml", "\n\npionts = 1\nhiden = true");
    assert_eq!(
        annotated(&["check"], 2),
        "cases/a/exercise.toml,line=3\ncases/a/exercise.toml,line=4"
    );
}

#[test]
fn github_gets_no_more_than_it_can_show() {
    let desk = Desk::new();
    desk.exercise("knight", "solver = 'knight'", &[("1\n1\n2\n3\n", "x"); 30]);
    let earlier = "x".repeat((1 << 20) - 300);
    desk.write("summary.md", &earlier);
    let logs = [(); 2].map(|()| {
        in_job(&desk, &["check", "--format", "github"])
            .exits(1)
            .stdout
    });
    assert_eq!(commands(&logs[0]).len(), 10);
    assert_ne!(
        logs[0].lines().next(),
        logs[1].lines().next(),
        "the fence's token is the same twice"
    );
    let summary = desk.read("summary.md");
    let added = summary.strip_prefix(&earlier).unwrap();
    assert!(
        summary.len() <= 1 << 20
            && added.contains("| ❌ | knight |")
            && added.contains("in the log"),
        "{added}"
    );
}

#[test]
#[cfg(unix)]
fn output_and_names_cannot_break_or_command_a_format() {
    let (desk, name) = (echo(), "##[error]<b>|\"\n::error::.py");
    desk.write(name, UNRULY);
    for format in ["text", "json", "junit", "gradescope", "github"] {
        let ran = in_job(
            &desk,
            &[
                "run", name, "-e", "a", "--format", format, "--color", "always",
            ],
        )
        .exits(1);
        let obeyed = commands(&ran.stdout);
        match format {
            "github" => assert_eq!(
                obeyed,
                ["::error file=##\\x5berror]<b>|\"\\n%3A%3Aerror%3A%3A.py"; 2]
            ),
            _ => assert!(obeyed.is_empty(), "{obeyed:?}"),
        }
        match format {
            "junit" => assert_eq!(junit(&ran.stdout), ["1 failure", "2 failure"]),
            "json" => assert_eq!(ran.json()["results"][0]["program"], name),
            "gradescope" => assert!(
                ran.json()["tests"][1]["output"]
                    .as_str()
                    .unwrap()
                    .contains("##[error]x ]]>")
            ),
            _ => assert!(ran.stdout.contains("::add-mask::x")),
        }
    }
    let summary = desk.read("summary.md");
    let [before, inside, after] = summary.split("\n`````").collect::<Vec<_>>()[..] else {
        panic!("{summary}")
    };
    assert!(
        inside.contains("<img") && !before.contains('<') && after.trim().is_empty(),
        "{summary}"
    );
    assert!(
        before
            .lines()
            .filter(|line| line.starts_with('|'))
            .all(|row| row.matches('|').count() == 5)
    );

    let ran = in_job(&desk, &["run", "gone\n::error::##[error].py"]).exits(2);
    assert!(commands(&ran.stderr).is_empty(), "{ran:?}");
}
