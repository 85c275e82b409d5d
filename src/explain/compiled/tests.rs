//! The words of tools that the end-to-end tests do not run, and when to stay silent.

use super::*;
use crate::{explain::wording::hint_kind, verdict::Verdict};

fn code(dialect: Dialect, name: &str, source: &str) -> Code {
    let files = vec![(name.to_owned(), source.to_owned())];
    Code { dialect, files }
}

/// Such as `uninitialised:3`, or nothing.
fn summary(hint: Option<Hint>) -> String {
    let Some(hint) = hint else {
        return String::new();
    };
    let line = hint.line().map_or(0, |line| line.number);
    format!("{}:{line}", hint_kind(&hint))
}

fn cause(source: &str, compiler_said: &str, stderr: &str, went_otherwise: bool) -> String {
    let run = SecondRun {
        code: &code(Dialect::C, "a.c", source),
        verdict: Verdict::WrongAnswer,
        compiler_said,
        input: "",
        expected: "",
        output: "",
        stderr,
        went_otherwise,
    };
    summary(run.cause())
}

#[test]
fn clangs_errors_are_understood() {
    let code = code(Dialect::C, "a.c", "int n = 1\nint m = k;\n");
    for (said, expected) in [
        (
            "a.c:1:10: error: expected ';' after top level declarator",
            "missing_semicolon:1",
        ),
        (
            "a.c:2:9: error: use of undeclared identifier 'k'",
            "undefined_name:2",
        ),
        (
            "a.c:1:10: fatal error: 'conio.h' file not found",
            "windows_only:1",
        ),
        ("a.c:9:9: error: use of undeclared identifier 'k'", ""),
        (
            "judge-driver/a.c:2:9: error: use of undeclared identifier 'k'",
            "",
        ),
        ("a.c:0:9: error: use of undeclared identifier 'k'", ""),
    ] {
        assert_eq!(
            summary(explain_compile_error(said, &code)),
            expected,
            "{said}"
        );
    }
}

#[test]
fn only_a_format_that_misreads_is_named() {
    let warning = |needed: &str, given: &str| {
        format!(
            "a.c:1:1: warning: format specifies type '{needed}' but the argument has type '{given}'"
        )
    };
    let of = |source, needed, given| cause(source, &warning(needed, given), "", false);
    assert_eq!(of("scanf(f, n);", "int *", "int"), "missing_address:1");
    assert_eq!(of("scanf(f, &n);", "float *", "double *"), "wrong_format:1");
    assert_eq!(of("printf(f, n);", "int", "double"), "wrong_format:1");
    assert_eq!(of("printf(f, n);", "int", "unsigned long"), "");
    assert_eq!(of("scanf(f, &n);", "int *", "unsigned int *"), "");
    assert_eq!(of("scanf(f, &s);", "char *", "char (*)[80]"), "");
}

#[test]
fn a_suspect_variable_is_named_only_if_the_run_bears_it_out() {
    let said = "a.c:1:1: warning: ‘s’ may be used uninitialized [-Wmaybe-uninitialized]";
    assert_eq!(cause("s += n;", said, "", true), "uninitialised:1");
    assert_eq!(cause("s += n;", said, "", false), "");
    let division = "a.c:2:1: runtime error: division by zero";
    assert_eq!(
        cause("s += n;\nn /= 0;", said, division, true),
        "division_by_zero:2"
    );
}

#[test]
fn a_read_that_the_program_checks_is_no_mistake() {
    let note = "judge-watch: ended ./a.c:1";
    assert_eq!(cause("scanf(f, &n);", "", note, true), "read_past_input:1");
    assert_eq!(cause("scanf(f, &n);", "", note, false), "");
    assert_eq!(cause("while (scanf(f, &n) == 1)", "", note, true), "");
}

#[test]
fn scanners_are_blamed_only_if_several_read() {
    let trace = "Exception in thread \"main\" java.util.NoSuchElementException\n\
                 \tat java.base/java.util.Scanner.throwFor(Scanner.java:937)\n\
                 \tat A.main(A.java:1)";
    let new = "new Scanner(System.in)";
    let of = |body: String| {
        let code = code(Dialect::Java, "A.java", &format!("class A {{ {body} }}"));
        summary(explain_exception(trace, 1, &code))
    };
    let in_loop = format!("void main() {{ for (;;) {{ {new}.next(); }} }}");
    assert_eq!(of(in_loop), "several_scanners:1");
    let called_twice = format!("void f() {{ {new}.next(); }} void main() {{ f(); f(); }}");
    assert_eq!(of(called_twice), "several_scanners:1");
    let one_idle = format!("void main() {{ var a = {new}; var b = {new}; b.next(); }}");
    assert_eq!(of(one_idle), "read_past_input:1");
}

#[test]
fn a_character_is_told_from_a_string_without_its_end() {
    let report = "ERROR: AddressSanitizer: stack-buffer-overflow on address\nREAD of size 2\n\
                  #0 0x1 in __interceptor_atoi\n#1 0x2 in main /folder/a.c:1";
    let sentence = |source| {
        let hint = invalid_access(report, &code(Dialect::C, "a.c", source)).unwrap();
        crate::explain::wording::hint(&hint, crate::messages::Lang::ENGLISH)
    };
    assert!(sentence("n = atoi(&c);").contains("one character"));
    assert!(sentence("n = atoi(&line[3]);").contains("past the end"));
}

#[test]
fn a_division_by_zero_is_no_cause_of_an_endless_loop() {
    let hint_for = |verdict| {
        let run = SecondRun {
            code: &code(Dialect::C, "a.c", "while (n) d = n / (i *= 10);"),
            verdict,
            compiler_said: "",
            input: "",
            expected: "",
            output: "",
            stderr: "a.c:1:17: runtime error: division by zero",
            went_otherwise: false,
        };
        summary(run.cause())
    };
    assert_eq!(hint_for(Verdict::RuntimeError), "division_by_zero:1");
    assert_eq!(hint_for(Verdict::TimeLimit), "");
}
