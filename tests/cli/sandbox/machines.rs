//! A machine or a recipe that is out of the ordinary works, or the judge names the cause.

use std::{fs, os::unix::fs::PermissionsExt};

use super::bench::benches;
use crate::support::{Desk, Ran, installed};

#[test]
fn a_tool_that_never_answers_is_a_judge_error() {
    let desk = Desk::new();
    desk.exercise("task", "", &[("", "1")]);
    desk.write("task.js", "console.log(1)");
    desk.write("tools/node", "#!/bin/sh\nexec sleep 90\n");
    fs::set_permissions(desk.path("tools/node"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = desk.command(&["run", "task.js"]);
    command.env(
        "PATH",
        format!("{}:/usr/bin:/bin", desk.path("tools").display()),
    );
    let ran = Ran::from(command.output().unwrap()).exits(2);
    assert!(ran.stderr.contains("tools/node gave no answer"), "{ran:?}");
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let Some(bench) = benches().next() else {
        return;
    };
    fs::remove_dir(bench.desk.path("tmp")).unwrap();
    let run = ["run", "-e", "task", "class/other.py"];
    for arguments in [
        &run[..],
        &["grade", "-e", "task", "class", "--out", "results"],
    ] {
        let ran = bench.judge(arguments).exits(2);
        assert!(ran.stderr.contains("set TMPDIR"), "{ran:?}");
        assert!(!ran.stderr.contains("no sandbox"), "{ran:?}");
    }
}

#[test]
fn a_recipe_may_build_with_make_and_name_its_own_executable() {
    if !installed("gcc") || !installed("make") {
        return;
    }
    let recipe = "[c]\nbuild = ['make']\nrun = ['{folder}/som']\n";
    let code = "#include <stdio.h>\nint main(void) { puts(\"done\"); }";
    for bench in benches() {
        bench.write("languages.toml", recipe);
        bench.write("class/made/som.c", code);
        bench.write("class/made/Makefile", "som: som.c\n\tgcc -o som som.c\n");
        let result = bench.result(&["class/made"]);
        assert_eq!(result["verdict"], "accepted", "{bench}: {result}");

        bench.write(
            "class/made/Makefile",
            "other: som.c\n\tgcc -o other som.c\n",
        );
        let result = bench.result(&["class/made"]);
        assert!(
            result.to_string().contains("som: No such file"),
            "{bench}: {result}"
        );
    }
}

#[test]
fn a_manager_is_refused_by_name_and_not_as_network() {
    let code = "import multiprocessing\nmultiprocessing.get_context('fork').Manager()";
    for bench in benches() {
        let result = bench.run("task.py", code, &[]);
        let refused = ["The sandbox refused the system call bind."];
        assert_eq!(super::refusals(&result), refused, "{bench}: {result}");
    }
}
