//! Programs in each language, as students hand them in, and a course's own recipes.

use std::fs;

use serde_json::Value;

use crate::support::{Desk, Ran, installed};

const C: &str =
    "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n";
const PYTHON: &str = "print(2 * int(input()))\n";

fn twice() -> Desk {
    let desk = Desk::new();
    desk.exercise("twice", "", &[("21\n", "42\n")]);
    desk
}

fn can_run(file: &str) -> bool {
    let tools = [
        (".c", "gcc"),
        (".cpp", "g++"),
        (".java", "javac"),
        ("js", "node"),
        (".sh", "bash"),
    ];
    for (ending, tool) in tools {
        if file.to_lowercase().ends_with(ending) {
            return installed(tool);
        }
    }
    true
}

fn java(class: &str, body: &str) -> String {
    format!(
        "public class {class} {{ public static void main(String[] a) throws Exception {{\n\
         {body}\n\
         }} }}"
    )
}

#[track_caller]
fn gets(desk: &Desk, program: &str, verdict: &str) -> Value {
    let result = desk.judge(&["run", program, "--format", "json"]).json()["results"][0].take();
    assert_eq!(result["verdict"], verdict, "{program}: {result:#}");
    result
}

#[track_caller]
fn says(text: &str, parts: &[&str]) {
    assert!(
        parts.iter().all(|part| text.contains(part)),
        "{parts:?} in:\n{text}"
    );
}

#[test]
fn a_folder_is_one_program() {
    let paard = format!(
        "package school;\n{}",
        java("Paard", "System.out.println(school.util.Two.times(21));")
    );
    let two = "package school.util; public class Two { \
               public static int times(int n) { return 2 * n; } }";
    let folders: [&[(&str, &str)]; 13] = [
        &[
            ("read.py", "print(open('data/n.txt').read())"),
            ("data/n.txt", "42"),
        ],
        &[
            ("start.py", "from a import n\nprint(n)"),
            ("a.py", "# import this in start\nn = 42"),
        ],
        &[
            ("game.py", "if __name__ == '__main__': print(42)"),
            ("old.py", "def f(): pass"),
        ],
        &[
            ("main.c", "int f(); int main() { f(); }"),
            (
                "f.c",
                "// for main()\n\
                 int puts(const char *); /* main() */ int f() { return puts(\"42\"); }",
            ),
        ],
        &[
            (
                "src/a.c",
                "#include \"f.h\"\n#include \"f.c\"\nint main() { f(); }",
            ),
            ("src/f.c", "int f() { return puts(\"42\"); }"),
            ("include/f.h", "#include <stdio.h>"),
        ],
        &[
            ("src/Paard.java", &paard),
            ("src/Two.java", two),
            (
                "test/TwoTest.java",
                "import org.junit.Test; class TwoTest {}",
            ),
        ],
        &[
            ("start.py", "from a import n\nprint(n)"),
            ("a.py", "n = 42"),
            ("run.sh", "exit 1"),
            ("notes.txt", ""),
        ],
        &[
            ("twice.py", PYTHON),
            ("other.py", "print(0)"),
            ("test_twice.py", "import twice"),
        ],
        &[
            ("b.c", "#include \"lib/a.h\"\nint main() { say(); }"),
            ("lib/a.h", "int say();"),
            (
                "lib/a.c",
                "int puts(const char *); int say() { return puts(\"42\"); }",
            ),
        ],
        &[
            ("src/school/paard (1).java", &paard),
            ("src/school/util/Two.java", two),
        ],
        &[
            ("start.mjs", "import { n } from './a.mjs'; console.log(n)"),
            ("a.mjs", "export const n = 42"),
        ],
        &[
            ("src/main.rs", "mod a; fn main() { println!(\"{}\", a::N) }"),
            ("src/a.rs", "pub const N: u8 = 42;"),
        ],
        &[(
            "TWICE.C",
            "int puts(const char *); int main() { int class = puts(\"42\"); }",
        )],
    ];
    for files in folders.into_iter().filter(|files| can_run(files[0].0)) {
        let desk = twice();
        for (name, text) in files {
            desk.write(&format!("work/{name}"), text);
        }
        gets(&desk, "work", "accepted");
    }
    let ran = twice()
        .write("work/a.py", PYTHON)
        .write("work/b.py", PYTHON)
        .judge(&["run", "work"]);
    says(&(ran.stdout + &ran.stderr), &["a.py, b.py", "main.py"]);
}

#[test]
fn every_encoding_of_notepad_gives_the_same_program() {
    let desk = Desk::new();
    desk.exercise("name", "", &[("", "Zoë")]);
    let java = java("Unlike", "System.out.println(\"Zoë\");");
    for (file, text) in [
        ("a.py", "x = 'Zoë'\nprint(x)"),
        ("b.py", "# -*- coding: utf-8 -*-\nprint('Zoë')"),
        ("a.c", "#include <stdio.h>\nint main() { puts(\"Zoë\"); }"),
        ("a.java", &java),
        ("a.js", "console.log('Zoë')"),
        ("a.sh", "if true; then\necho Zoë\nfi"),
        ("script", "#!/bin/sh\nif true; then\necho Zoë\nfi"),
    ] {
        let text = text.replace('\n', "\r\n");
        let marked = format!("\u{feff}{text}");
        let utf16 =
            |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let ansi = text.chars().map(|c| c as u8).collect();
        for bytes in [
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            ansi,
            marked.into(),
            text.into(),
        ] {
            if can_run(file) && (cfg!(unix) || file != "script") {
                gets(desk.write(file, bytes), file, "accepted");
            }
        }
    }
    gets(
        desk.write("a.py", b"# coding: cp850\r\nprint('Zo\x89')"),
        "a.py",
        "accepted",
    );
    // Saving a file anew leaves its old declaration behind.
    gets(
        desk.write("a.py", "\u{feff}# coding: cp1252\nprint('Zoë')"),
        "a.py",
        "accepted",
    );
}

#[test]
#[cfg(unix)]
fn executables_scripts_and_commands_run() {
    let desk = twice();
    gets(
        desk.write("script", format!("#!/usr/bin/env python3\n{PYTHON}")),
        "script",
        "accepted",
    );
    desk.write("twice.py", "print(2 * int(input('Number: ')))")
        .judge(&["run", "--", "python3", "twice.py"])
        .exits(0);
    says(
        &desk.judge(&["run", "--", "no-such-tool"]).exits(2).stderr,
        &["no-such-tool"],
    );
    for line in ["#!/bin/no-such-shell", "#!/usr/bin/env no-such-shell"] {
        says(
            &desk
                .write("lost", line)
                .judge(&["run", "lost"])
                .exits(2)
                .stderr,
            &["no-such-shell", "install"],
        );
    }
    if installed("gcc") {
        let mut gcc = std::process::Command::new("gcc");
        assert!(
            gcc.arg(desk.write("a.c", C).path("a.c"))
                .arg("-o")
                .arg(desk.path("ready"))
                .status()
                .unwrap()
                .success()
        );
        gets(&desk, "ready", "accepted");
        desk.judge(&["run", "--", "./ready"]).exits(0);
    }
}

#[test]
fn a_compile_error_has_the_students_file_and_line() {
    let java = java("Unlike", "int n = oops;");
    for (file, text, place) in [
        ("my work.c", "int main() {\nreturn oops; }", "my work.c:2"),
        ("Work.CPP", "int main() {\nreturn oops; }", "Work.CPP:2"),
        ("work.java", &java, "work.java:2"),
        ("work.rs", "fn main() {\noops }", "work.rs:2"),
        ("work.js", "\nlet oops oops", "work.js:2"),
        ("work.sh", "\nfi oops", "work.sh: line 2"),
    ] {
        if can_run(file) {
            let result = gets(twice().write(file, text), file, "compile_error");
            let message = result["message"].as_str().unwrap();
            says(message, &[place, "oops"]);
            assert!(
                !message.contains(&format!("/{file}")) && !message.contains("node:internal"),
                "{message}"
            );
        }
    }
}

#[test]
fn empty_and_unknown_files() {
    for (file, verdict) in [
        ("a.py", "wrong_answer"),
        ("a.c", "compile_error"),
        ("a.java", "compile_error"),
    ] {
        if can_run(file) {
            gets(twice().write(file, ""), file, verdict);
        }
    }
    says(
        &twice()
            .write("a.docx", "PK")
            .judge(&["run", "a.docx"])
            .exits(2)
            .stderr,
        &["a.docx", ".py"],
    );
}

#[test]
fn why_a_program_cannot_run_is_said_in_dutch() {
    let desk = twice();
    let recipes = "[c]\ntool = ['no-such-compiler']\n\
                   [python]\nrun = ['{tool}', '--no-such-option', '{main}']";
    desk.write("languages.toml", recipes)
        .write("a.c", C)
        .write("a.py", PYTHON)
        .write("a.docx", "PK")
        .write("unsaved", "")
        .write("two/a.py", PYTHON)
        .write("two/b.py", PYTHON)
        .write("wide.py", "p\0r\0i\0n\0t\0(\x001\0)\0\n\0");
    fs::create_dir(desk.path("folder")).unwrap();
    for (program, reason) in [
        ("a.c", "in PATH; installeer een C-compiler"),
        ("a.py", "Python werkt hier niet"),
        ("a.docx", "a.docx is geen programma"),
        ("unsaved", "unsaved is leeg"),
        ("folder", "folder is leeg"),
        ("two", "noem dat bestand main.py"),
        ("wide.py", "sla het op als UTF-8"),
    ] {
        let ran = desk.judge(&["run", program, "--lang", "nl"]).exits(2);
        says(&ran.stderr, &[reason]);
    }
    let ran = desk.judge(&["run", "--lang", "nl", "--", "no-such-command"]);
    says(&ran.exits(2).stderr, &["dat programma bestaat niet"]);
}

#[test]
fn a_build_is_cached_by_content_and_recipe() {
    if !installed("bash") {
        return;
    }
    let desk = twice();
    let recipe = "[stamp]\n\
                  extensions = ['stamp']\n\
                  tool = ['bash']\n\
                  run = ['{tool}', '{executable}']\n\
                  build = ['{tool}', '-c', 'echo echo $RANDOM-$RANDOM-$RANDOM > {executable}']\n";
    let stamp = |file: &str, text: &str| {
        let mut command = desk
            .write(file, text)
            .command(&["run", "a.stamp", "--format", "json"]);
        let ran = Ran::from(
            command
                .env("JUDGE_CACHE_DIR", desk.path("cache"))
                .output()
                .unwrap(),
        );
        ran.exits(1).json()["results"][0]["cases"][0]["output"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    desk.write("languages.toml", recipe);
    let first = stamp("a.stamp", "one");
    assert_ne!(stamp("a.stamp", "two"), first);
    assert_eq!(stamp("a.stamp", "one"), first);
    assert_ne!(
        stamp("languages.toml", &format!("{recipe}env.FLAG = '1'")),
        first
    );
    fs::remove_dir_all(desk.path("cache")).unwrap();
    assert_ne!(stamp("cache", "a file where the cache should be"), "");
}

#[test]
fn a_damaged_build_is_built_again() {
    if !installed("gcc") {
        return;
    }
    let desk = twice();
    desk.write("a.c", C);
    let run = || {
        let mut command = desk.command(&["run", "a.c"]);
        command.env("JUDGE_CACHE_DIR", desk.path("cache"));
        Ran::from(command.output().unwrap()).exits(0);
    };
    let cached = |name: &str| {
        let mut files = walkdir::WalkDir::new(desk.path("cache"))
            .into_iter()
            .flatten();
        let found = files.find(|file| file.path().file_stem().is_some_and(|stem| stem == name));
        found.expect(name).into_path()
    };
    run();
    for name in ["judged-program", "seal"] {
        let whole = fs::read(cached(name)).unwrap();
        let zeroed = vec![0; whole.len()];
        for damaged in [&whole[..whole.len() / 2], &zeroed, &[]] {
            fs::write(cached(name), damaged).unwrap();
            run();
            assert_ne!(
                fs::read(cached(name)).unwrap(),
                damaged,
                "the entry is replaced"
            );
        }
        fs::remove_file(cached(name)).unwrap();
        run();
    }
}

#[test]
fn a_programs_words_do_not_make_its_fault_the_machines() {
    for words in [
        "No space left on device",
        "Resource temporarily unavailable",
    ] {
        for (file, code, verdict) in [
            ("a.c", format!("#error {words}"), "compile_error"),
            ("a.py", format!("{words}!"), "compile_error"),
            (
                "a.py",
                format!("raise OSError(28, '{words}')"),
                "runtime_error",
            ),
        ] {
            if can_run(file) {
                let result = gets(twice().write(file, code), file, verdict);
                assert_eq!(result["score"], 0.0);
            }
        }
    }
}

#[test]
fn a_missing_toolchain_is_never_the_students_fault() {
    let desk = twice();
    desk.write("languages.toml", "[c]\ntool = ['no-such-compiler']");
    desk.write("solutions/twice/accepted/a.c", C)
        .write("solutions/twice/accepted/a.py", PYTHON)
        .write("a.c", C);
    gets(&desk, "a.c", "judge_error");
    says(
        &desk.judge(&["run", "a.c"]).exits(2).stderr,
        &["no-such-compiler", "install a C compiler"],
    );
    says(
        &desk.judge(&["check"]).exits(0).stdout.to_lowercase(),
        &["a.c", "skipped"],
    );
    says(
        &desk.judge(&["check", "--strict"]).exits(2).stderr,
        &["install a C compiler"],
    );
}

#[test]
#[cfg(unix)]
fn a_bash_script_is_not_judged_by_another_shell() {
    let desk = twice();
    desk.write("twice.sh", "read n\n((n *= 2))\necho $n")
        .write("bin/empty", "");
    std::os::unix::fs::symlink("/bin/sh", desk.path("bin/sh")).unwrap();
    let output = desk
        .command(&["run", "twice.sh"])
        .env("PATH", desk.path("bin"))
        .output()
        .unwrap();
    says(
        &crate::support::Ran::from(output).exits(2).stderr,
        &["install bash"],
    );
}

#[test]
#[cfg(unix)]
fn a_course_adds_and_changes_recipes() {
    if !installed("awk") {
        return;
    }
    let desk = twice();
    let recipes = "[awk]\n\
                   extensions = ['.AWK']\n\
                   tool = ['awk']\n\
                   run = ['{tool}', '-f', '{main}']\n\
                   [python.env]\n\
                   N = '42'";
    gets(
        desk.write("languages.toml", recipes)
            .write("a.awk", "{ print 2 * $1 }"),
        "a.awk",
        "accepted",
    );
    let keeps_the_rest = "import os\nos.environ['PYTHONHASHSEED']\nprint(os.environ['N'])";
    gets(desk.write("a.py", keeps_the_rest), "a.py", "accepted");
}

#[test]
fn a_fault_in_a_recipe_names_its_line() {
    for (recipes, parts) in [
        ("[c]\nbiuld = []", ["languages.toml:2", "build"]),
        ("[c]\nrun = 'a.out'", ["languages.toml:2", "run"]),
        (
            "\n[go]\nextensions = ['go']\ntool = ['go']",
            ["languages.toml:2", "`run`"],
        ),
        (
            "[python]\nrun = ['{tool}', '{mian}']",
            ["languages.toml:2", "{main}"],
        ),
    ] {
        let ran = twice()
            .write("languages.toml", recipes)
            .write("a.py", PYTHON)
            .judge(&["run", "a.py"]);
        says(&ran.exits(2).stderr, &parts);
    }
    let broken = "[python]\nrun = ['{tool}', '--no-such-option', '{main}']";
    gets(
        twice()
            .write("languages.toml", broken)
            .write("a.py", PYTHON),
        "a.py",
        "judge_error",
    );
}

#[test]
fn the_locale_changes_nothing() {
    let desk = Desk::new();
    desk.exercise("length", "", &[("é\n", "é 1 0.5\n")]);
    let java = java(
        "A",
        "String s = new java.util.Scanner(System.in).next(); \
         System.out.printf(\"%s %d %.1f\", s, s.length(), .5);",
    );
    let node = "const s = require('fs').readFileSync('/dev/stdin', 'utf8').trim(); \
                console.log(s, s.length, .5.toLocaleString())";
    for (file, text) in [
        ("é.py", "s = input()\nprint(s, len(s), .5)"),
        ("é.java", &java),
        ("é.js", node),
    ] {
        for locale in ["C", "nl_BE.ISO-8859-1", "tr_TR.UTF-8"]
            .into_iter()
            .filter(|_| can_run(file))
        {
            let mut command = desk.write(file, text).command(&["run", file]);
            Ran::from(
                command
                    .env("LC_ALL", locale)
                    .env("PYTHONIOENCODING", "ascii")
                    .output()
                    .unwrap(),
            )
            .exits(0);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_limit_is_named_and_leaves_room() {
    let java = java(
        "A",
        "long[][] k = new long[MIB][1 << 17]; System.out.println(42);",
    );
    for (file, text) in [
        (
            "a.cpp",
            "#include <cstdio>\n\
             #include <vector>\n\
             int main() { std::vector<char> k(MIB << 20, 42); volatile int i = 9; \
             printf(\"%d\", k[i]); }",
        ),
        ("A.java", &java),
        (
            "a.js",
            "const k = []; while (k.length < MIB) k.push(new Array(1 << 17).fill(.5)); \
             console.log(42)",
        ),
        ("a.py", "k = b'x' * (MIB << 20)\nprint(42)"),
    ] {
        let desk = Desk::new();
        desk.exercise(
            "big",
            "[limits]\nmemory = '64MiB'\ntime = '20s'",
            &[("", "42")],
        );
        for (mib, verdict) in [("32", "accepted"), ("400", "memory_limit")]
            .into_iter()
            .filter(|_| can_run(file))
        {
            gets(desk.write(file, text.replace("MIB", mib)), file, verdict);
        }
    }
}

#[test]
fn an_upload_that_is_no_program_is_named_by_its_file() {
    let desk = Desk::new();
    desk.write("submission/knight.txt", "print(1)");
    let ran = desk.judge(&["run", "submission"]).exits(2);
    assert!(
        ran.stderr.contains("knight.txt is not a program"),
        "{ran:?}"
    );
}
