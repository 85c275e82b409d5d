//! A class shares a precompiled C++ header, which changes no verdict.

use std::{fs, os::unix::fs::PermissionsExt};

use crate::support::{Desk, Ran, installed};

/// Marks the header that it precompiles. In a student's build, it tries to spoil that header.
const COMPILER: &str = r#"#!/bin/sh
for last; do :; done
case "$*" in
  *c++-header*) echo '#define PRECOMPILED' >> judge-header.h ;;
  *" -I "*) (echo spoilt > "$last/iostream.gch"; rm -f "$last/iostream.gch") 2> /dev/null ;;
esac
exec g++ "$@"
"#;

const TELLS: &str = "int main() {
#ifdef PRECOMPILED
std::cout << \"shared\\n\";
#endif
}";

#[test]
fn a_header_is_shared_by_those_who_start_with_it() {
    if !installed("g++") {
        return;
    }
    let desk = Desk::new();
    desk.exercise("tell", "", &[("", "shared\n")])
        .write("languages.toml", "[cpp]\ntool = ['bin/marking-g++']")
        .write("bin/marking-g++", COMPILER);
    let executable = fs::Permissions::from_mode(0o755);
    fs::set_permissions(desk.path("bin/marking-g++"), executable).unwrap();
    let class = [
        ("Ann", "#include <iostream>", "wrong_answer"),
        ("Bob", "#include <iostream>", "accepted"),
        ("Cas", "// Mine\n#include <iostream>", "accepted"),
        ("Dirk", "#include <iostream>\n#include <map>", "accepted"),
        (
            "Els",
            "#include <iostream>\nstd::map<int, int> m;",
            "compile_error",
        ),
        ("Fien", "std::string name;", "compile_error"),
        ("Gus", "#define A\n#include <iostream>", "wrong_answer"),
        ("Hans", "#include <iostream>", "accepted"),
    ];
    for (name, start, _) in class {
        desk.write(
            &format!("class/{name}/tell.cpp"),
            format!("{start}\n{TELLS} // {name}\n"),
        );
    }
    let mut grade = desk.command(&["grade", "class", "-j1", "--out", "out", "--format", "json"]);
    grade.env("JUDGE_CACHE_DIR", desk.path("cache"));
    let graded = Ran::from(grade.output().unwrap()).json();
    let results = graded["results"].as_array().unwrap();
    for (name, _, verdict) in class {
        let result = results.iter().find(|it| it["student"] == name).expect(name);
        assert_eq!(result["verdict"], verdict, "{result:#}");
    }
}
