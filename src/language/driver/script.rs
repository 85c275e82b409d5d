//! A driver in JavaScript or Python. A starter loads the student's code, and then runs the driver.

use serde_json::json;

use super::{Driver, FOLDER};
use crate::{
    code::scan::{Dialect, Outline},
    language::{ProgramFiles, Recipe},
};

/// Put before a file's first line, it lets the starter look up names that are not exported.
const PEEPHOLE: &str = "globalThis.judgeScopes?.push(judgeName => eval(judgeName));";
const STRICT: &str = "'use strict';";

pub(super) fn join_javascript(program: &mut ProgramFiles, driver: &Driver, recipe: &Recipe) {
    let mut copies = Vec::new();
    for (name, text) in program.code() {
        let is_main = name == program.main;
        if is_main || (recipe.owns(name) && !name.to_lowercase().contains("test")) {
            let position = if is_main { 0 } else { copies.len() };
            copies.insert(position, OpenCopy::of(name, text));
        }
    }
    let names: Vec<_> = copies.iter().map(|copy| &copy.name).collect();
    let plan = json!({ "files": names, "driver": driver.0[0].name });
    let starter = format!("const plan = {plan};\n{}", include_str!("start.cjs"));
    add_starter(program, "judge-start.cjs", starter);
    program.main.clone_from(&copies[0].name);

    program.renamed.push((PEEPHOLE.into(), String::new()));
    program
        .renamed
        .push((format!("{STRICT}{PEEPHOLE}"), String::new()));
    for copy in copies {
        program.renamed.push((copy.name.clone(), copy.original));
        program.files.push((copy.name, copy.text.into_bytes()));
    }
}

pub(super) fn join_python(program: &mut ProgramFiles, driver: &Driver) {
    // Python reads a list of texts as JSON writes it.
    let plan = json!([program.main, driver.0[0].name]);
    let starter = include_str!("../python/start_driver.py")
        .replace("[\"PROGRAM\", \"DRIVER\"]", &plan.to_string());
    add_starter(program, "judge_start.py", starter);
}

fn add_starter(program: &mut ProgramFiles, name: &str, code: String) {
    let path = format!("{FOLDER}{name}");
    program.files.push((path.clone(), code.into_bytes()));
    program.starter = Some(path);
}

/// A student's file with the [`PEEPHOLE`], under a name that tells Node what kind of module it is.
struct OpenCopy {
    original: String,
    name: String,
    text: String,
}

impl OpenCopy {
    fn of(name: &str, text: &str) -> Self {
        let code = Outline::of(text, Dialect::JavaScript);
        let is_module_syntax = |at: usize| {
            ["import", "export"].contains(&code.text(at))
                && !code.is_member(at)
                && !["(", ":"].contains(&code.text(at + 1))
        };
        let is_module = name.ends_with(".mjs") || (0..code.tokens.len()).any(is_module_syntax);
        let extension = if is_module { "mjs" } else { "cjs" };
        let is_strict = code.text(0).trim_matches(['"', '\'']) == "use strict";
        let mode = if is_strict { STRICT } else { "" };
        let comment = if text.starts_with("#!") { "//" } else { "" };
        Self {
            original: name.to_owned(),
            name: format!("{name}.judged.{extension}"),
            text: format!("{mode}{PEEPHOLE}{comment}{text}"),
        }
    }
}
