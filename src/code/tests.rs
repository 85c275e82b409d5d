//! What counts as a use in C, C++, Java and JavaScript. Python is read by Python, in `tests/cli`.

use proptest::prelude::*;

use super::{
    scan::Dialect::{self, C, Cpp, Java, JavaScript},
    *,
};

fn rule(written: &str) -> Rule {
    Rule::try_from(written.to_owned()).unwrap()
}

fn broken(rules: &CodeRules, dialect: Dialect, code: &str) -> Vec<BrokenRule> {
    let files = [CodeFile {
        name: "file".into(),
        text: code.into(),
    }];
    rules.broken_by(scan::read(&files, dialect), &files)
}

fn forbidden_line(dialect: Dialect, written: &str, code: &str) -> Option<usize> {
    let rules = CodeRules {
        forbid: vec![rule(written)],
        ..CodeRules::default()
    };
    Some(broken(&rules, dialect, code).pop()?.found?.line)
}

fn meets(dialect: Dialect, written: &str, code: &str) -> bool {
    let rules = CodeRules {
        require: vec![rule(written)],
        ..CodeRules::default()
    };
    broken(&rules, dialect, code).is_empty()
}

#[rustfmt::skip]
const USED_ON_LINE_2: &[(Dialect, &str, &str)] = &[
    (C, "while", "int main() { char q = '\"';\ndo {} while (0); }"),
    (C, "loop", "/* a */ int main() {\nfor (;;); }"),
    (C, "qsort", "int main() {\nif (1) qsort(a, n, 4, f); }"),
    (C, "abs", "int f(int x) {\nreturn 2 * abs(x); }"),
    (C, "import math", "#include <stdio.h>\n# include <math.h> // roots"),
    (C, "recursion", "int even(int n) { return odd(n); }\nint odd(int n) { even(n); }"),
    (C, "def", "int main() {}\nstatic char *name(void) { return 0; }"),
    (Cpp, "std::sort", "int main() { int n = 1'000;\nsort(a, b); }"),
    (Cpp, "sort", "void sort(V v) {\nstd::sort(v.begin(), v.end()); }"),
    (Cpp, "max", "int main() { int max = 0;\nif (a > max<int>(a, b)); }"),
    (Cpp, "max", "int main() { int a = f(1), b;\ng(a, h(b), max(a, b)); }"),
    (Cpp, "vector", "int main() {\nvector<int> v; }"),
    (Cpp, "#include <math.h>", "\n#include <cmath>"),
    (Cpp, "lambda", "int main() { a[0](1);\nauto f = [&](int x) { return x; }; }"),
    (Cpp, "recursion", "int f(map<int, int> m, int n = 0) {\nreturn f(m); }"),
    (Java, "sort", "class A { static void sort(int[] a) {\nArrays.sort(a); } }"),
    (Java, ".sum", "class A { int f() { int sum = 0;\nreturn s.map(g).sum(); } }"),
    (Java, "Math.max", "import static java.lang.Math.*;\nclass A { int a = max(1, 2); }"),
    (Java, "import java.util.Arrays", "import java.util.*;\nint[] a = Arrays.copyOf(b);"),
    (Java, "ArrayList", "class A {\nObject a = new ArrayList<>(); }"),
    (Java, "lambda", "class A { void f() { switch (a) { case 1 -> g(); }\nh(x -> x); } }"),
    (Java, "recursion", "class A { int f(int n) throws E {\nreturn this.f(n - 1); } }"),
    (JavaScript, ".sort", "function sort(a) {\nreturn `${a.sort()} ${`${1}`}`; }"),
    (JavaScript, "while", "a = b / c; d = /'/;\nwhile (a) {} e = f / g"),
    (JavaScript, "import fs", "\nconst { readFileSync } = require('node:fs')"),
    (JavaScript, "recursion", "const f = n =>\n n ? f(n - 1) : 0"),
];

#[rustfmt::skip]
const NOT_USED: &[(Dialect, &str, &str)] = &[
    (C, "while", "// while \\\n while\n/* while */ char *s = \"\\\" while\"; int meanwhile;"),
    (C, "while", "#if 0\nwhile (1);\n#if A\n#endif\nwhile (1);\n#endif\n"),
    (C, "if", "#if A\n#else\n#endif"),
    (C, "class", "int class = 1;"),
    (C, "abs", "int abs(int); int abs(int x) { return x; } int main() { return abs(1); }"),
    (C, "max", "#define max(a, b) a\nint main() { return max(1, 2); }"),
    (C, "def", "int main() { EACH(i) { f(); } }"),
    (C, "recursion", "int f(int); int g() { return f(1) + f(2); } int f(int n) { return n; }"),
    (Cpp, "for", "auto s = R\"x(\" for )\" for)x\";"),
    (Cpp, "max", "int main() { vector<int> max(3); int a = max[0] < b; }"),
    (Cpp, "sum", "struct A { A() : n(0), sum(0) { vector<int> a(n), b, sum(n); } };"),
    (Cpp, "class", "template <class T> T f(T t); enum class E {};"),
    (Java, "sum", "class A { int sum; int sum(int a) { return sum + this.sum + A.sum(1); } }"),
    (Java, "for", "class A { String s = \"\"\"\n \" for \n\"\"\"; }"),
    (Java, "recursion", "class A { void f(int a) { f(a, 0); } void f(int a, int b) {} }"),
    (Java, "recursion", "class A { int max(int a, int b) { return Math.max(a, b); } }"),
    (JavaScript, "for", "a = `for ${b} for`; c = /for[/]for/g; Symbol.for('x'); d = { for: 1 }"),
    (JavaScript, "sum", "const sum = a => a\nsum(1); function f(max) { max(1) }"),
    (JavaScript, "recursion", "const f = n => n + 1\nconsole.log(f(1))"),
    (JavaScript, "recursion", "function sort(a) { return a.sort() }"),
];

#[test]
fn a_use_is_found_on_its_line() {
    for &(dialect, rule, code) in USED_ON_LINE_2 {
        assert_eq!(
            forbidden_line(dialect, rule, code),
            Some(2),
            "{rule} in {code}"
        );
        assert!(meets(dialect, rule, code), "{rule} in {code}");
    }
}

#[test]
fn comments_strings_and_own_names_do_not_count() {
    for &(dialect, rule, code) in NOT_USED {
        assert_eq!(
            forbidden_line(dialect, rule, code),
            None,
            "{rule} in {code}"
        );
        assert!(!meets(dialect, rule, code), "{rule} in {code}");
    }
}

#[test]
fn doubt_is_in_the_students_favour() {
    let code = "class Tree { int size() { return left.size(); } }";
    assert_eq!(forbidden_line(Java, "recursion", code), None);
    assert!(meets(Java, "recursion", code));
    let code = "record Row(int sum) { int twice(Row row) { return 2 * row.sum(); } }";
    assert_eq!(forbidden_line(Java, "sum", code), None);
}

#[test]
fn a_mistyped_rule_is_refused() {
    for (typed, mend) in [
        ("whlie", "`while`"),
        ("While", "`while`"),
        ("fro", "`for`"),
        ("recursive", "`recursion`"),
        ("list comprehension", "`comprehension`"),
        ("summ", "`sum`"),
        (".srot", "`.sort`"),
        ("except", "the constructs are"),
        ("import", "write a construct"),
        ("", "write a construct"),
        ("a + b", "write a construct"),
    ] {
        let fault = Rule::try_from(typed.to_owned()).unwrap_err();
        assert!(fault.contains(mend), "{typed}: {fault}");
    }
    for typed in [
        "sqrt",
        "floor",
        "is_prime",
        "summ()",
        ".match",
        "from math import sqrt",
    ] {
        assert_eq!(rule(typed).written, typed);
    }
}

const SCRAPS: &str = r#"([(){}\[\]<>"'`/*\\#=.:,; \né]|f|R|1|\$\{|=>|::|static|import|#if 0)*"#;

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn any_text_can_be_read(code in SCRAPS) {
        for dialect in [C, Cpp, Java, JavaScript] {
            prop_assert_eq!(forbidden_line(dialect, "while", &code), None);
        }
    }
}
