//! Cases that call Python functions.

use serde_json::Value;

use crate::support::Desk;

/// The only case's result, which must be the same from a warm start and from a cold one.
#[track_caller]
fn case_in(desk: &Desk, program: &str) -> Value {
    desk.write("f.py", program);
    let [warm, cold] = [&[][..], &["--cold"]].map(|start| {
        let ran = desk.judge(&[&["run", "f.py", "--format", "json"], start].concat());
        let mut case = ran.json()["results"][0]["cases"][0].take();
        for usage in ["cpu_ms", "memory_kib"] {
            case[usage].take();
        }
        case
    });
    assert_eq!(warm, cold);
    warm
}

fn exercise(settings: &str, input: &str, expected: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise(
        "f",
        &format!("test = 'calls'\n{settings}"),
        &[(input, expected)],
    );
    desk
}

#[test]
fn only_the_value_itself_passes() {
    let desk = exercise("", "f()", "{'a': [1, 2.5], 'b': {3, 4}}");
    for (returned, verdict) in [
        ("{'b': {4, 3}, 'a': [1.0, 2.5]}", "accepted"),
        (
            "__import__('collections').OrderedDict(b={4, 3}, a=[1, 2.5])",
            "accepted",
        ),
        ("{'a': (1, 2.5), 'b': {3, 4}}", "wrong_answer"),
        ("{'a': [True, 2.5], 'b': {3, 4}}", "wrong_answer"),
        ("Anything()", "wrong_answer"),
        ("AnyDict()", "wrong_answer"),
    ] {
        let program = format!(
            "class Anything:\n  __eq__ = lambda self, other: True\n  \
               __repr__ = lambda self: \"{{'a': [1, 2.5], 'b': {{3, 4}}}}\"\n\
             class AnyDict(Anything, dict): pass\n\
             def f(): return {returned}\n"
        );
        assert_eq!(case_in(&desk, &program)["verdict"], verdict, "{returned}");
    }
}

#[test]
fn a_value_that_cannot_be_written_gets_a_verdict() {
    let desk = exercise("", "f()", "[1]");
    for (body, words) in [
        ("a = []; a.append(a)", "contains itself"),
        ("a = 'x' * 10**7", "too large"),
        ("a = 1 << 10**6", "too large"),
        (
            "a = ['x' * 999]\n  for _ in range(60): a = [a, a]",
            "too large",
        ),
        ("a = []\n  for _ in range(5000): a = [a]", "too deeply"),
        (
            "a = type('T', (), {'__repr__': lambda self: 1 / 0})()",
            "cannot be shown",
        ),
    ] {
        let case = case_in(&desk, &format!("def f():\n  {body}\n  return a\n"));
        assert_eq!(case["verdict"], "wrong_answer", "{case}");
        assert!(case["message"].as_str().unwrap().contains(words), "{case}");
    }
}

#[test]
fn the_top_level_does_not_get_in_the_way() {
    let desk = exercise("", "f(2)", "4");
    for rest in [
        "print(f(1), end='')",
        "if __name__ == '__main__':\n  1 / 0",
        "print(f(int(input('Number: '))))",
        "import sys\nsys.stdout.close()",
        "exit()",
    ] {
        let case = case_in(&desk, &format!("def f(n): return 2 * n\n{rest}\n"));
        assert_eq!(case["verdict"], "accepted", "{rest}: {case}");
    }
}

#[test]
fn the_usual_mistakes_are_named() {
    let desk = exercise(
        "",
        "b = Box()\nb.size()\ndouble(2)",
        ">>> b = Box()\n>>> b.size()\n0\n>>> double(2)\n4\n",
    );
    let good_box = "class Box:\n  def size(self): return 0\n";
    for (program, call, words) in [
        (
            "def double(n): print(2 * n)",
            "double(2)",
            "with return instead of print",
        ),
        ("def double(n): 2 * n", "double(2)", "gives back None"),
        (
            "def double(n): return str(2 * n)",
            "double(2)",
            "a string, but it should return a number",
        ),
        (
            "def double(n): print(n); return 4",
            "double(2)",
            "should print nothing",
        ),
        (
            "def Doubel(n): return 4",
            "double(2)",
            "has Doubel, but that must be called double",
        ),
        (
            "def twice(n): return 4",
            "double(2)",
            "nothing that is called double",
        ),
        (
            "def double(a, b): return 4",
            "double(2)",
            "You defined double(a, b)",
        ),
        ("input()\ndef double(n): return 4", "double(2)", "on line 3"),
        (
            "class Box:\n  def Size(self): return 0",
            "b.size()",
            "Box has Size",
        ),
    ] {
        let case = case_in(&desk, &format!("{good_box}{program}\n"));
        assert_eq!(case["call"], call, "{case}");
        assert!(
            case["hints"][0]["message"]
                .as_str()
                .unwrap()
                .contains(words),
            "{case}"
        );
    }
}

#[test]
fn an_exception_must_be_the_functions_own() {
    let desk = exercise("", "f(0)", "raises Exception: too small");
    let any_type_error = exercise("", "f(0)", "raises TypeError");
    for (desk, program, verdict) in [
        (&desk, "def f(n): raise ValueError('too small')", "accepted"),
        (
            &desk,
            "def f(n): raise ValueError('too large')",
            "wrong_answer",
        ),
        (&desk, "def f(n): print('too small')", "wrong_answer"),
        (&desk, "def f(n): return 1 / n", "runtime_error"),
        (&desk, "import os\ndef f(n): os._exit(0)", "runtime_error"),
        (&any_type_error, "def f(n): return n + 'a'", "accepted"),
        (&any_type_error, "def f(): pass", "runtime_error"),
    ] {
        assert_eq!(case_in(desk, program)["verdict"], verdict, "{program}");
    }
    let traceback = &case_in(&desk, "def f(n): return 1 / n")["stderr"];
    let traceback = traceback.as_str().unwrap();
    assert!(
        traceback.contains("File \"f.py\", line 1") && traceback.matches("File").count() == 1,
        "{traceback}"
    );
}

#[test]
fn cases_share_no_state_and_a_time_out_names_its_call() {
    let desk = exercise(
        "[limits]\ntime = '300ms'",
        "f()\nf()",
        ">>> f()\n1\n>>> f()\n2\n",
    );
    desk.write("cases/f/2/input.txt", "f()")
        .write("cases/f/2/expected.txt", "1");
    desk.write(
        "f.py",
        "seen = []\ndef f():\n  seen.append(1)\n  return len(seen)\n",
    );
    desk.judge(&["run", "f.py", "--jobs", "1"]).exits(0);
    let desk = exercise(
        "[limits]\ntime = '300ms'",
        "f(1)\nf(10**9)",
        ">>> f(1)\n>>> f(10**9)\n",
    );
    let case = case_in(&desk, "def f(n):\n  for _ in range(n): pass\n");
    assert_eq!(
        [&case["verdict"], &case["call"]],
        ["time_limit", "f(10**9)"]
    );
}

#[test]
fn a_function_or_the_whole_program_reads_stdin_txt() {
    let program = "def ask(): return int(input('Number: '))\nif __name__ == '__main__':\n  n = ask()\n  print(n)\n";
    for (input, expected) in [
        ("ask()", "7"),
        (
            "run_program()\nn + ask()",
            ">>> run_program()\nprints 7\n>>> n + ask()\n15\n",
        ),
    ] {
        let desk = exercise("", input, expected);
        desk.write("cases/f/1/stdin.txt", "7\r\n8");
        assert_eq!(case_in(&desk, program)["verdict"], "accepted");
    }
}

#[test]
fn a_faulty_case_is_the_courses_fault_and_a_program_cannot_claim_one() {
    for (input, expected, words) in [
        ("f(2 3)", "4", "input.txt: `f(2 3)` is no Python"),
        (
            "f(2)",
            ">>> f(3)\n6",
            "expected.txt: line 1: input.txt has `f(2)`",
        ),
    ] {
        let desk = exercise("", input, expected);
        let said = desk
            .write("f.py", "def f(n): return 4")
            .judge(&["run", "f.py"])
            .exits(2)
            .stderr;
        assert!(said.contains(words), "{said}");
    }
    let desk = exercise("", "f(2)", "4");
    let forger = "print(\"\\0\\x1ejudge:('invalid', 'no')\")\ndef f(n): return 5\n";
    desk.write("f.py", forger).judge(&["run", "f.py"]).exits(1);
    let broken = desk
        .write("f.py", "def f(:")
        .judge(&["run", "f.py"])
        .exits(1);
    assert!(broken.stdout.contains("compile error"), "{broken:?}");
}

#[test]
fn a_command_can_be_called_too() {
    let desk = exercise("", "f(2)", "4");
    desk.write("f.py", "def f(n): return 4");
    let python = if cfg!(windows) { "python" } else { "python3" };
    desk.judge(&["run", "-e", "f", "--", python, "f.py"])
        .exits(0);
}

#[test]
fn one_value_for_every_call_can_score_zero() {
    let desk = exercise("zero_for_one_answer = true", "f(1)", "False");
    desk.write("cases/f/2/input.txt", "f(2)")
        .write("cases/f/2/expected.txt", "True");
    desk.write("cases/f/3/input.txt", "f(3)")
        .write("cases/f/3/expected.txt", "False");
    for (returned, score) in [("False", "0 / 10"), ("n > 1", "6.67 / 10")] {
        desk.write("f.py", format!("def f(n): return {returned}"));
        let shown = desk.judge(&["run", "f.py"]).exits(1).stdout;
        assert!(
            shown.contains(&format!("2 of 3 passed   {score}")),
            "{shown}"
        );
    }
}
