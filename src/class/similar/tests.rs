//! What is a disguise and what is a difference, and when a class has a group.

use super::{
    language::{Language, Text},
    matching,
    profile::{Profile, Starter},
};
use crate::code::scan::Dialect;

const PYTHON: Language = Language::Python;
const C: Language = Language::Braces(Dialect::C);
const CPP: Language = Language::Braces(Dialect::Cpp);
const JAVA: Language = Language::Braces(Dialect::Java);
const JAVASCRIPT: Language = Language::Braces(Dialect::JavaScript);

const OBVIOUS: &str = "\
def sort_age(people):
    done = []
    while people:
        oldest = people[0]
        for person in people:
            if person[1] > oldest[1]:
                oldest = person
        people.remove(oldest)
        done.append(oldest)
    return done
";

const SHORT: &str = "\
a, b, c, d = map(int, input().split())
across = abs(a - c)
down = abs(b - d)
if across * down == 2 and across + down == 3:
    print('yes')
else:
    print('no')
";

fn profile(code: &str, language: Language, starter: &Starter) -> Profile {
    let code = code.to_owned();
    Profile::of(&[Text { file: 0, code }], language, starter)
}

fn hashes(code: &str, language: Language) -> Vec<u64> {
    let profile = profile(code, language, &Starter::default());
    profile.distinct().map(|feature| feature.hash).collect()
}

/// For the fuzzer.
pub(crate) fn is_code_in_some_language(code: &str) -> bool {
    let languages = [PYTHON, C, CPP, JAVA, JAVASCRIPT];
    let features = languages.map(|language| hashes(code, language));
    features.iter().any(|features| !features.is_empty())
}

#[track_caller]
fn assert_same(language: Language, original: &str, disguised: &str) {
    assert!(hashes(original, language).len() > 8);
    assert_eq!(hashes(original, language), hashes(disguised, language));
}

/// Lines that no other `seed` gives.
fn own_code(seed: usize, lines: usize) -> String {
    let line = |at| format!("total = total * {} + step % {at}\n", 1000 + seed);
    (0..lines).map(line).collect()
}

/// Another way to sort, with some lines of its own.
fn other_sort(seed: usize) -> String {
    let usual = "\
def sort_age(people):
    done = []
    for person in people:
        for other in done:
            if person[1] > other[1]:
                break
        done.append(person)
    return done
";
    usual.to_owned() + &own_code(seed, 3)
}

/// `first`, and then as many programs of their own as fill the class.
fn class(first: &[String], size: usize) -> Vec<String> {
    let mut programs = first.to_vec();
    programs.extend((first.len()..size).map(|seed| own_code(seed, 6)));
    programs
}

fn groups(class: &[String], starter: &Starter) -> Vec<Vec<usize>> {
    let profiles = Vec::from_iter(class.iter().map(|code| profile(code, PYTHON, starter)));
    let mut groups = Vec::new();
    for members in matching::groups(&profiles) {
        groups.push(members.iter().map(|member| member.program).collect());
    }
    groups
}

#[test]
fn python_is_read_without_names_comments_layout_or_order() {
    assert_same(
        PYTHON,
        "def f(a):\n    sum = 0\n    i = 1\n    if a > i: sum += a[i]\n    return sum\n\
         def g(a):\n    return max(a, 'x')\nprint(f(g(a)))\n",
        "import os\ndef two(b):\n\t\"\"\"Doc.\"\"\"\n\treturn (max(b,\n \"y\"))\n\n# One.\n\
         def one(z):\n\tk=1; t=0\n\tspare = 5\n\tif (z>k):\n\t\tt+=z[k] # add\n\t\tpass\n\
         \treturn t\nprint(one(two(q)))\n",
    );
}

#[test]
fn c_and_cpp_are_read_without_names_comments_braces_or_order() {
    for language in [C, CPP] {
        assert_same(
            language,
            "#include <stdio.h>\n#define N 9\nint f(int a) { int i, s; s = 0;\n\
             for (i = 0; i < N; i++) if (i % a) s += i; else s--; return s; }\n\
             int main() { int a = 3; printf(\"%d\", f(a)); }\n",
            "#define MOST 9\n#include <math.h>\nint main()\n{\n int n = 3; /* go */\n\
             printf(\"%i\", sum_up(n));\n}\nint sum_up(int d)\n{\n int t;\n int k;\n t=0;\n\
             for(k=0;k<MOST;k++)\n{\n if(k%d) { t+=k; }\n else { t--; } // less\n}\n return t;\n}",
        );
    }
}

#[test]
fn java_is_read_without_the_names_of_classes_and_members() {
    assert_same(
        JAVA,
        "class A { int twice(int n) { return this.base * n; }\n\
         void show(String s) { while (s.length() < 4) s += \"0\"; System.out.println(s); } }",
        "import java.util.*;\nclass Bee {\n void put(String n) {\n while (n.length() < 4) {\n\
         n += \" \";\n }\n System.out.println(n);\n }\n /** Doc. */\n int by(int k) {\n\
         return this.factor * k;\n }\n}",
    );
}

#[test]
fn javascript_is_read_with_or_without_semicolons() {
    assert_same(
        JAVASCRIPT,
        "function f(a) { let n = 0; for (const x of a) { n++; a.push(x); } return n; }\n\
         console.log(f([1]), 'a');",
        "console.log(tally([1]), \"b\")\nfunction tally(all) {\n let count = 0\n\
         for (const one of all) {\n count++\n all.push(one)\n }\n return count\n}\n",
    );
}

#[test]
fn signs_numbers_library_calls_and_the_use_of_names_are_differences() {
    let original = hashes("a = b + 1\nprint(max(a, b), a)", PYTHON);
    for other in [
        "a = b - 1\nprint(max(a, b), a)",
        "a = b + 2\nprint(max(a, b), a)",
        "a = b + 1\nprint(min(a, b), a)",
        "a = b + 1\nprint(max(b, a), b)",
    ] {
        assert_ne!(hashes(other, PYTHON), original, "{other}");
    }
}

#[test]
fn a_copy_with_added_lines_is_found_in_a_class_of_any_size() {
    let original = own_code(0, 12);
    let copy = format!("print(total)\n{original}step -= 1\n");
    for size in [5, 25, 500] {
        let class = class(&[original.clone(), copy.clone()], size);
        assert_eq!(groups(&class, &Starter::default()), [[0, 1]], "{size}");
    }
}

#[test]
fn many_copies_of_one_program_are_one_group() {
    for (copies, size) in [(5, 25), (20, 500)] {
        let class = class(&vec![own_code(0, 12); copies], size);
        let all = Vec::from_iter(0..copies);
        assert_eq!(groups(&class, &Starter::default()), [all]);
    }
}

#[test]
fn a_short_program_flags_nobody_however_few_have_it() {
    for size in [2, 5, 25, 500] {
        let class = class(&vec![SHORT.to_owned(); 2], size);
        assert!(groups(&class, &Starter::default()).is_empty(), "{size}");
    }
}

#[test]
fn the_obvious_solution_flags_nobody_among_others_to_the_same_exercise() {
    for (holders, size) in [(2, 2), (2, 5), (5, 25), (25, 25), (40, 500), (400, 500)] {
        let mut class = vec![OBVIOUS.to_owned(); holders];
        class.extend((holders..size).map(other_sort));
        let found = groups(&class, &Starter::default());
        assert!(found.is_empty(), "{holders} of {size}");
    }
}

#[test]
fn starter_code_flags_nobody_even_if_only_two_kept_it() {
    let given = own_code(900, 30);
    let kept = [0, 1].map(|seed| given.clone() + &own_code(seed, 2));
    let starter = Starter::of(&[given], PYTHON);
    for size in [25, 500] {
        let class = class(&kept, size);
        assert_eq!(groups(&class, &Starter::default()), [[0, 1]]);
        assert!(groups(&class, &starter).is_empty());
    }
}

#[test]
fn code_that_everybody_has_hides_no_copy_and_makes_none() {
    for size in [25, 500] {
        let mut class = class(&vec![own_code(0, 8); 2], size);
        for program in &mut class {
            program.insert_str(0, &own_code(900, 30));
        }
        assert_eq!(groups(&class, &Starter::default()), [[0, 1]]);
    }
}

#[test]
fn usual_lines_make_a_group_only_in_a_long_program_that_is_wholly_the_same() {
    let in_functions = |functions: usize, numbers: &[usize]| {
        let mut code = String::new();
        for function in 0..functions {
            code += &format!("def f{function}():\n");
            for number in numbers {
                code += &format!("    print({number} * 2)\n");
            }
        }
        code
    };
    // Each line is in a third of the class, but only the first two programs have all of them.
    let found = |functions| {
        let mut class = vec![in_functions(functions, &[0, 1, 2, 3, 4, 5, 6]); 2];
        for seed in 0..28 {
            let usual = in_functions(1, &[seed % 7, (seed + 1) % 7]);
            class.push(usual + &own_code(seed, 6));
        }
        groups(&class, &Starter::default())
    };
    assert!(found(1).is_empty());
    assert_eq!(found(3), [[0, 1]]);
}
