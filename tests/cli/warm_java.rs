//! Java's cases share a JVM only where that changes no verdict.

use serde_json::Value;

use crate::support::{Desk, installed};

/// Prints whether the program runs warm: this message names the loader of its classes.
#[cfg(target_os = "linux")]
const SAY_IF_WARM: &str = "try { Object o = new Main(); String s = (String) o; } \
    catch (RuntimeException e) { System.out.println(e.getMessage().contains(\"JudgeWarm\")); }";

/// The inputs are 1, 2, ..., which `body` finds in `n`.
fn desk_with(settings: &str, body: &str, answers: &[&str]) -> Desk {
    let inputs: Vec<_> = (1..=answers.len()).map(|n| format!("{n}\n")).collect();
    let cases: Vec<_> = inputs
        .iter()
        .map(String::as_str)
        .zip(answers.to_vec())
        .collect();
    let program = format!(
        "import java.io.*; import java.util.*;
        public class Main {{
            static int count;
            static int dive(int depth) {{ return depth == 0 ? 0 : 1 + dive(depth - 1); }}
            public static void main(String[] arguments) throws Exception {{
                int n = new Scanner(System.in).nextInt();
                {body}
            }}
        }}"
    );
    let desk = Desk::new();
    desk.exercise("count", settings, &cases)
        .write("Main.java", program);
    desk
}

fn cases(desk: &Desk, flags: &[&str]) -> Vec<Value> {
    let ran = desk.judge(&[&["run", "Main.java", "-j1", "--format", "json"], flags].concat());
    let cases = ran.json()["results"][0]["cases"]
        .as_array()
        .unwrap()
        .clone();
    assert!(!cases.is_empty(), "{ran:?}");
    cases
}

/// The first letter of each verdict.
fn letters(cases: &[Value]) -> String {
    let verdicts = cases.iter().map(|case| case["verdict"].as_str().unwrap());
    verdicts.map(|verdict| &verdict[..1]).collect()
}

#[track_caller]
fn both_ways(settings: &str, body: &str, answers: [&str; 4], verdicts: &str) {
    if !installed("javac") {
        return;
    }
    let desk = desk_with(settings, body, &answers);
    let [warm, cold] = [cases(&desk, &[]), cases(&desk, &["--cold"])];
    assert_eq!(letters(&warm), verdicts, "{body}: {warm:#?}");
    for (warm, cold) in warm.iter().zip(&cold) {
        for key in ["verdict", "message", "output", "stderr"] {
            assert_eq!(warm[key], cold[key], "{body}");
        }
    }
}

const COUNTING: [&str; 4] = ["1\n", "2\n", "3\n", "4\n"];

#[test]
fn nothing_is_left_for_the_next_case() {
    both_ways("", "System.out.println(++count);", COUNTING, "awww");
    let locale = "System.out.printf(\"%.1f%n\", 0.5); Locale.setDefault(Locale.GERMANY);";
    both_ways("", locale, ["0.5\n", "0,5\n", "0,5\n", "0,5\n"], "awww");
}

#[test]
fn threads_and_hooks_have_their_say() {
    let late = "new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} \
                if (n == 4) System.out.println(0); }).start(); System.out.println(n);";
    both_ways("", late, COUNTING, "aaaw");
    let hook = "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(0))); \
                System.out.println(n);";
    both_ways("", hook, COUNTING, "wwww");
}

#[test]
fn a_right_answer_does_not_hide_a_bad_ending() {
    both_ways(
        "",
        "System.out.println(n); System.exit(n % 2);",
        COUNTING,
        "rara",
    );
    both_ways(
        "",
        "System.out.println(n); count = 1 / (n - 2);",
        COUNTING,
        "araa",
    );
}

#[test]
fn closed_and_unflushed_streams_lose_their_output() {
    let body = "if (n == 1) System.out.close(); \
                if (n == 2) { System.in.close(); System.in.read(); } \
                System.out.println(n);";
    both_ways("", body, COUNTING, "wraa");
    let body = "if (n == 1) new PrintWriter(System.out).println(n); \
                else if (n == 2) System.out.println(n); else System.out.write('0' + n);";
    both_ways("", body, ["1", "2\n", "3", "4"], "waww");
}

#[test]
fn the_smaller_stack_and_heap_of_a_warm_run_decide_nothing() {
    for greedy in ["dive(300_000)", "new byte[40 << 20].length"] {
        let body =
            format!("try {{ count = {greedy}; }} catch (Throwable e) {{ System.out.println(n); }}");
        both_ways("[limits]\nmemory = '64MiB'", &body, COUNTING, "wwww");
    }
}

#[test]
fn limits_hold_for_each_case() {
    let body = "System.out.println(n); if (n == 3) System.out.print(\" \".repeat(5000)); \
                while (n == 4) count++;";
    both_ways(
        "[limits]\ntime = '1s'\noutput = '1KiB'",
        body,
        COUNTING,
        "aaot",
    );
}

#[test]
fn starting_the_jvm_does_not_count() {
    both_ways(
        "[limits]\ntime = '1ms'",
        "System.out.println(n);",
        COUNTING,
        "aaaa",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_harmless_program_runs_warm() {
    if !installed("javac") {
        return;
    }
    let runs = |body: &str, flags: &[&str]| {
        let desk = desk_with("", &format!("{body} {SAY_IF_WARM}"), &["true\n"; 4]);
        letters(&cases(&desk, flags))
    };
    let usual = "List<String> all = new ArrayList<>(); all.add(\"a\" + n); \
                 all.sort((a, b) -> a.length() - b.length()); \
                 switch (all.get(0)) { case \"b\": count++; } System.in.close();";
    assert_eq!(runs(usual, &[]), "aaaa");
    assert_eq!(runs(usual, &["--cold"]), "wwww");
    for unusual in [
        "new PrintWriter(\"file\").close();",
        "new HashSet<Main>() {};",
        "List.of(1).parallelStream();",
        "Runnable later = System::gc;",
    ] {
        assert_eq!(runs(unusual, &[]), "wwww", "{unusual}");
    }
}

/// The first case is hidden, and would end a JVM that it shared.
#[test]
#[cfg(target_os = "linux")]
fn a_hidden_case_has_no_bearing_on_a_visible_one() {
    if !installed("javac") {
        return;
    }
    let body = format!("count = 1 / (n - 1); {SAY_IF_WARM}");
    let desk = desk_with("", &body, &["true\n"; 8]);
    for hidden in 1..=4 {
        desk.write(
            &format!("cases/count/{hidden}/exercise.toml"),
            "hidden = true",
        );
    }
    assert_eq!(letters(&cases(&desk, &[])), "rwwwaaaa");
}

#[cfg(target_os = "linux")]
#[test]
fn a_reference_answers_warm_unless_its_answer_would_show_it() {
    if !installed("javac") {
        return;
    }
    let first_answer = |body: &str| {
        let desk = desk_with("input = '1..5'", body, &[]);
        desk.write("solutions/count/accepted/Main.java", desk.read("Main.java"));
        desk.judge(&["generate", "count", "-n", "1"]).exits(0);
        desk.read("cases/count/generated-1/expected.txt")
    };
    assert_eq!(first_answer(SAY_IF_WARM), "true\n");
    let message = first_answer(&SAY_IF_WARM.replace(".contains(\"JudgeWarm\")", ""));
    assert!(message.contains("loader 'app'"), "{message}");
}
