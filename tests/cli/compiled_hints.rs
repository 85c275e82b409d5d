//! The line and the cause in C, C++ and Java; `memory_checks`; questions in JavaScript.

use serde_json::Value;

use crate::support::{Desk, installed};

const PAST_THE_END: &str = "int a[2]; scanf(\"%d\", &n);\na[n] = 2 * n; printf(\"%d\\n\", 2 * n);";

fn course(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.exercise("double", settings, &[("2", "4")]);
    desk
}

fn result(desk: &Desk, name: &str, source: &str) -> Value {
    desk.write(name, source);
    let ran = desk.judge(&["run", name, "-e", "double", "--format", "json"]);
    ran.json()["results"][0].take()
}

/// The first hint, such as `uninitialised:3`.
fn first_hint(result: &Value) -> String {
    let hints = [&result["hints"][0], &result["cases"][0]["hints"][0]];
    let Some(hint) = hints.into_iter().find(|hint| !hint.is_null()) else {
        return String::new();
    };
    format!("{}:{}", hint["kind"].as_str().unwrap(), hint["line"])
}

/// `body` starts on line 3.
fn in_c(body: &str) -> String {
    format!("#include <stdio.h>\nint main(void) {{ int n = 0;\n{body}\nreturn 0; }}\n")
}

fn in_java(body: &str) -> String {
    let start = "public class Double2 { public static void main(String[] args) {";
    format!("import java.util.Scanner;\n{start}\n{body}\n}} }}\n")
}

fn assert_hints(name: &str, wrap: fn(&str) -> String, rows: &[(&str, &str)]) {
    let desk = course("");
    for (body, expected) in rows {
        let result = result(&desk, name, &wrap(body));
        assert_eq!(first_hint(&result), *expected, "{body}\n{result:#}");
    }
}

#[test]
fn mistakes_in_c_get_their_line() {
    if !installed("gcc") {
        return;
    }
    let rows = [
        ("scanf(\"%d\", n);", "missing_address:3"),
        (
            "int s; scanf(\"%d\", &n);\nfor (int i = 0; i < n; i++) s += i;\n\
             printf(\"%d\\n\", s + 77);",
            "uninitialised:4",
        ),
        (
            "int a[2] = {0}; scanf(\"%d\", &n);\nprintf(\"%d1\", a[n]);",
            "index_out_of_range:4",
        ),
        ("\nwhile (n != 9) scanf(\"%d\", &n);", "input_ended:4"),
        ("while (getchar() != '.') puts(\"Again\");", "input_ended:3"),
        (
            "scanf(\"x%d\", &n);\nprintf(\"%d\\n\", n);",
            "unreadable_input:3",
        ),
        ("if (n = 3) puts(\"7\");", "assignment_in_condition:3"),
        ("scanf_s(\"%d\", &n);", "windows_only:3"),
        ("#include <conio.h>", "windows_only:3"),
        ("n = 1\n\nputs(\"4\");", "missing_semicolon:3"),
        ("int m = 1\nputs(\"4\");", "missing_semicolon:3"),
        ("printf(\"%d/n\", 5);", "slash_for_backslash:3"),
        (
            "int i[1], a[2] = {0};\nprintf(\"7%d\", a[i[n]]);",
            "uninitialised:4",
        ),
        (
            "scanf(\"%d/n\", &n);\nprintf(\"%d/n %d\", n, n);",
            "slash_for_backslash:4",
        ),
        ("printf(\"7 (y/n) yes/no\");", ""),
        (
            "int atoi(const char *); char c = getchar();\nprintf(\"7%d\", atoi(&c));",
            "unterminated_text:4",
        ),
        ("total = 1;", "undefined_name:3"),
        (
            "while (scanf(\"%d\", &n) == 1) printf(\"%d\\n\", 39 * n);",
            "",
        ),
    ];
    assert_hints("double.c", in_c, &rows);
}

#[test]
fn the_shape_of_a_c_program_explains_silence_and_endless_loops() {
    if !installed("gcc") {
        return;
    }
    let busy = "volatile long i;\nfor (n = 0; n < 3; n++) i = n;\n\
        for (i = 0; i < 40000000000; i++) {\nwhile (n < 9)\nn++;\n}";
    let flood = "scanf(\"%d\", &n);\ndo {\nputs(\"4\");\n} while (n++ < 90000000);";
    let long_loop = |line| {
        if cfg!(windows) {
            String::new()
        } else {
            format!("long_loop:{line}")
        }
    };
    let rows = [
        ("scanf(\"%d\", &n);", "never_prints:2"),
        ("if (n) puts(\"4\");", "no_output:null"),
        (
            "while ((n = getchar() != EOF)) putchar('7');",
            "assignment_in_condition:3",
        ),
        ("while ((n = getchar()) != EOF) putchar('7');", ""),
        (busy, &long_loop(5)),
        (flood, &long_loop(4)),
    ];
    let desk = course("[limits]\ntime = '300ms'\noutput = '64KiB'");
    for (body, expected) in rows {
        let result = result(&desk, "double.c", &in_c(body));
        assert_eq!(first_hint(&result), expected, "{body}\n{result:#}");
    }
    let show = "#include <stdio.h>\nvoid show(int n);\nvoid show(int n) { if (n) puts(\"4\"); }\n";
    for (call, expected) in [("", "never_prints:4"), ("show(0);", "no_output:null")] {
        let source = format!("{show}int main(void) {{ {call} return 0; }}");
        assert_eq!(first_hint(&result(&desk, "double.c", &source)), expected);
    }
}

#[test]
fn an_input_that_c_cannot_read_that_way_is_named() {
    if !installed("gcc") {
        return;
    }
    let hint = |input, body| {
        let desk = Desk::new();
        desk.exercise("double", "exact_input = true", &[(input, "odd")]);
        first_hint(&result(&desk, "double.c", &in_c(body)))
    };
    let reads_int = "scanf(\"%d\", &n);\nputs(\"even\");";
    let reads_long = "long m; scanf(\"%ld\", &m);\nputs(\"even\");";
    let waits_for_line_end = "while ((n = getchar()) != EOF) if (n == '\\n') puts(\"odd\");";
    assert_eq!(hint("9999999999999", reads_int), "overflow:3");
    assert_eq!(hint("999", reads_int), "");
    assert_eq!(hint("9999999999999", reads_long), "");
    assert_eq!(hint("9", waits_for_line_end), "needs_line_end:null");
}

#[test]
fn mistakes_in_cpp_get_their_line() {
    if !installed("g++") {
        return;
    }
    let rows = [
        ("\nint f() { }\nint main() { f(); }", "missing_return:2"),
        (
            "#include <vector>\nint main() { std::vector<int> v;\nreturn v.at(1); }",
            "index_out_of_range:3",
        ),
        ("int main() {\ncout << 4; }", "missing_import:2"),
    ];
    assert_hints("double.cpp", str::to_owned, &rows);
}

#[test]
fn mistakes_in_java_get_their_line() {
    if !installed("javac") {
        return;
    }
    let rows = [
        (
            "new Scanner(System.in).nextInt();\nnew Scanner(System.in).nextInt();",
            "several_scanners:4",
        ),
        ("int[] a = new int[2];\na[2] = 1;", "index_out_of_range:4"),
        ("int n = 1", "missing_semicolon:3"),
        ("ArrayList<String> names;", "missing_import:3"),
    ];
    assert_hints("Double2.java", in_java, &rows);
}

#[test]
fn what_was_printed_before_a_crash_is_shown_unless_the_case_is_hidden() {
    if !installed("gcc") {
        return;
    }
    let source =
        in_c("scanf(\"%d\", &n); printf(\"read %d\\n\", n);\nprintf(\"%d\", 8 / (n - 2));");
    let desk = course("");
    desk.write("double.c", &source);
    let shown = desk.judge(&["run", "double.c"]).exits(1).stdout;
    assert!(shown.contains("read 2"), "{shown}");
    assert!(shown.contains("This line divides by zero."), "{shown}");
    assert_eq!(
        first_hint(&result(&course("hidden = true"), "double.c", &source)),
        ""
    );
}

#[test]
fn memory_checks_fail_a_right_answer_with_an_invalid_access() {
    if !installed("gcc") {
        return;
    }
    let careless = in_c(PAST_THE_END);
    assert_eq!(
        result(&course(""), "double.c", &careless)["verdict"],
        "accepted"
    );

    let desk = course("memory_checks = true");
    let failed = result(&desk, "double.c", &careless);
    assert_eq!(failed["verdict"], "runtime_error");
    assert_eq!(first_hint(&failed), "index_out_of_range:4");
    let freed = in_c("int *p = __builtin_malloc(4); __builtin_free(p);\n*p = 1; puts(\"4\");");
    assert_eq!(
        first_hint(&result(&desk, "double.c", &freed)),
        "invalid_access:4"
    );
    let leaks = in_c("int *p = __builtin_malloc(4); *p = 4; printf(\"%d\\n\", *p); p = 0;");
    assert_eq!(result(&desk, "double.c", &leaks)["verdict"], "accepted");
}

#[test]
fn without_sanitizers_hints_are_fewer_and_memory_checks_give_no_mark() {
    if !cfg!(unix) || !installed("gcc") {
        return;
    }
    let recipe = r#"[c]
build = ["/bin/sh", "-c", 'case "$*" in *-fsanitize*) exit 1;; esac; exec "$@"', "sh",
         "{tool}", "-o", "{executable}", "{sources}"]"#;
    let desk = course("");
    desk.write("languages.toml", recipe);
    let crashed = result(&desk, "double.c", &in_c("scanf(\"%d\", n);"));
    assert_eq!(first_hint(&crashed), "missing_address:3");

    desk.write("cases/double/exercise.toml", "memory_checks = true");
    let unchecked = result(&desk, "double.c", &in_c("puts(\"4\");"));
    assert_eq!(unchecked["verdict"], "judge_error");
}

#[test]
fn questions_in_javascript_work_as_in_python() {
    if !installed("node") {
        return;
    }
    let reader = "createInterface({input: process.stdin, output: process.stdout})";
    let programs = [
        "console.log(Number(prompt('A: ')) + Number(prompt('B: ')));".to_owned(),
        format!(
            "const rl = require('readline').{reader};\n\
             rl.question('A: ', a => rl.question('B: ', b => {{ \
             console.log(+a + +b); rl.close(); }}));"
        ),
        format!(
            "const rl = require('readline/promises').{reader};\n\
             (async () => console.log(+await rl.question('A: ') + +await rl.question('B: ')))();"
        ),
    ];
    for (prompts, expected) in [
        ("ignore", "5"),
        ("keep", "A: B: 5"),
        ("line", "A: \nB: \n5"),
    ] {
        let desk = Desk::new();
        desk.exercise(
            "double",
            &format!("prompts = '{prompts}'"),
            &[("2\n3", expected)],
        );
        for program in &programs {
            let result = result(&desk, "double.js", program);
            assert_eq!(result["verdict"], "accepted", "{program}\n{result:#}");
        }
    }
}
