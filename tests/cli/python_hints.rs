//! What a second run of a Python program shows: a crash's cause, a loop without an end, a trace.

use serde_json::Value;

use crate::support::Desk;

fn course(settings: &str, input: &str, expected: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise("e", settings, &[(input, expected)]);
    desk
}

fn case_of(desk: &Desk, program: &str, flags: &[&str]) -> Value {
    desk.write("e.py", program);
    let ran = desk.judge(&[&["run", "e.py", "--format", "json"], flags].concat());
    ran.json()["results"][0]["cases"][0].take()
}

/// Such as `2: was true`.
fn story(case: &Value) -> Vec<String> {
    let moments = case["trace"].as_array().into_iter().flatten();
    let in_words = |it: &Value| format!("{}: {}", it["line"], it["message"].as_str().unwrap());
    moments.map(in_words).collect()
}

#[test]
fn a_crash_gets_its_line_and_the_values_that_caused_it() {
    let desk = course("", "1.80", "right");
    for (program, line, words) in [
        ("seq = []\nprint(seq[0])", 2, "`seq` is empty"),
        ("a = [1, 2]\ni = 2\nprint(a[i])", 3, "indexes 0 to 1"),
        ("n = 3\nprint('Som: ' + n)", 2, "str(n)"),
        ("print(int(input()))", 1, "use float()"),
        ("a = input().split\nprint(a[0])", 2, "on line 1, put round"),
        ("print(max[1, 2])", 1, "is a function"),
        ("total = 1\nprint(totl)", 2, "did you mean `total`"),
        ("pritn(1)", 1, "did you mean `print`"),
        (
            "a = [1, 2]\nprint(a[:len(a) / 2])",
            2,
            "`len(a) / 2` is a decimal",
        ),
        ("a = []\nn = 3\na += n", 3, "`a.append(n)`"),
        ("n = 3\nfor i in n: pass", 2, "items to go through"),
        (
            "def f(counter):\n  conter += 1\nf(0)",
            2,
            "Did you mean `counter`",
        ),
        (
            "def f(counter):\n  conter += 1\n  conter = 0\nf(0)",
            2,
            "none of the lines",
        ),
        ("row1 = 1\nprint(row2)", 2, "nothing has been given"),
        ("'a'.uper()", 1, "did you mean `upper`"),
        ("print(math.pi)", 1, "import math"),
        ("open('C:/data.txt')", 1, "no file"),
        ("a = [2]\na = a.sort()\nprint(a[0])", 3, ".sort()"),
        ("n = 0\nprint(1 / n)", 2, "`n` is 0"),
        ("d = {}\nprint(d['a'])", 2, "has no key 'a'"),
        ("def f(): return f()\nf()", 1, "keeps calling itself"),
        ("max = 1\nprint(max(1, 2))", 2, "hides the function"),
    ] {
        let case = case_of(&desk, program, &[]);
        let hint = &case["hints"][0];
        assert_eq!(hint["line"], line, "{program}\n{case:#}");
        assert!(
            hint["message"].as_str().unwrap().contains(words),
            "{program}\n{case:#}"
        );
    }
}

#[test]
fn numbers_ran_together_only_if_the_other_answers_agree() {
    let desk = Desk::new();
    desk.exercise("e", "", &[("1", "1\n0"), ("2", "2\n7")]);
    let glued = "n = input()\nprint(n + '07'[int(n) - 1])";
    assert_eq!(
        case_of(&desk, glued, &[])["hints"][0]["kind"],
        "line_breaks"
    );
    desk.exercise(
        "e",
        "",
        &[("1", "1\n0"), ("2", "2\n7"), ("3", "3\n0"), ("4", "4\n1")],
    );
    let times_ten = case_of(&desk, "print(10 * int(input()))", &[]);
    assert_eq!(times_ten["hints"], serde_json::json!([]));
}

#[test]
fn a_variable_is_no_slip_for_a_built_in_function() {
    let case = case_of(&course("", "1", "2"), "print(sumx)", &[]);
    let message = case["hints"][0]["message"].as_str().unwrap();
    assert!(
        message.contains("`sumx`") && !message.contains("`sum`"),
        "{message}"
    );
}

#[test]
fn the_output_of_a_call_that_never_ends_is_what_it_printed() {
    let desk = course("test = 'calls'\n[limits]\ntime = '0.5s'", "f()", "1");
    let case = case_of(&desk, "def f():\n  for _ in range(10**10):\n    pass", &[]);
    assert_eq!(case["verdict"], "time_limit");
    assert_eq!(case["output"], "");
}

#[test]
fn an_exception_without_a_known_cause_gets_no_hint() {
    let case = case_of(&course("", "1", "2"), "raise ValueError('mine')", &[]);
    assert_eq!(case["verdict"], "runtime_error");
    assert_eq!(case["hints"], serde_json::json!([]));
}

#[test]
fn a_loop_without_an_end_is_named() {
    let desk = course("[limits]\ntime = '0.5s'", "3", "6");
    let asks_on = "while True:\n  try:\n    n = int(input())\n  except Exception:\n    pass";
    for (program, kind, line) in [
        (
            "n = int(input())\ni = 0\nwhile i < n:\n  total = i",
            "long_loop",
            3,
        ),
        (asks_on, "input_has_ended", 1),
    ] {
        let case = case_of(&desk, program, &[]);
        assert_eq!(case["hints"][0]["kind"], kind, "{case:#}");
        assert_eq!(case["hints"][0]["line"], line, "{case:#}");
    }
}

#[test]
fn a_wrong_answer_shows_the_way_to_it() {
    let desk = course("", "18", "adult");
    let program = "age = int(input())\nif age > 18:\n  print('adult')\nelse:\n  print('child')";
    for flags in [&[][..], &["--cold"]] {
        let story = story(&case_of(&desk, program, flags));
        assert!(
            story.contains(&"2: was false, with age = 18".to_owned()),
            "{story:?}"
        );
        assert!(story.last().unwrap().starts_with("5: printed"), "{story:?}");
    }
}

#[test]
fn a_wrong_value_shows_the_way_to_it() {
    let desk = course("test = 'calls'", "count([5, 6])", "2");
    let program = "def count(a):\n  n = 0\n  for x in a[1:]:\n    n += 1\n  return n";
    let story = story(&case_of(&desk, program, &[]));
    assert!(
        story.contains(&"3: went round once".to_owned()),
        "{story:?}"
    );
    assert!(
        story.last().unwrap().starts_with("5: returned 1"),
        "{story:?}"
    );
}

#[test]
fn a_run_that_goes_otherwise_the_second_time_has_no_trace() {
    let case = case_of(
        &course("", "1", "x"),
        "import os\nprint(os.urandom(16).hex())",
        &[],
    );
    assert_eq!(case["verdict"], "wrong_answer");
    assert_eq!(story(&case), [""; 0]);
}

#[test]
fn a_hidden_case_is_not_traced() {
    let desk = course("hidden = true", "secret", "x");
    desk.write("class/e/ann.py", "word = input()\nprint(len(word))");
    desk.judge(&["grade", "class", "--out", "out"]);
    let page = desk.read("out/feedback/ann.html");
    assert!(!page.contains("secret") && !page.contains("<script"));
}

#[test]
fn a_students_page_has_the_run_as_text() {
    let desk = course("", "<b>", "x");
    desk.write("class/e/ann.py", "word = input()\nprint(word)");
    desk.judge(&["grade", "class", "--out", "out"]);
    let page = desk.read("out/feedback/ann.html");
    assert!(page.contains("class=\"stepper\"") && page.contains("script-src 'sha256-"));
    assert!(!page.contains("<b>"));
}

#[test]
fn the_explaining_modules_are_compiled_once_for_a_class() {
    let desk = course("", "1", "True");
    desk.write("class/e/ann.py", "print(missing)");
    let looks = "import os\nprint('__pycache__' in os.listdir(os.environ['PYTHONPATH']))";
    desk.write("class/e/bob.py", looks);
    let ran = desk.judge(&["grade", "class", "--out", "out", "-j1", "--format", "json"]);
    assert_eq!(ran.json()["results"][1]["verdict"], "accepted");
}
