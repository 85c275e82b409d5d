//! A driver in C or C++, which is linked with the student's files or includes them.

use super::{Driver, FOLDER, with_name_changed};
use crate::{
    code::scan::{Dialect, Outline},
    language::{ProgramFiles, ProgramSource, Recipe, scan},
    text::{clean, last_part},
};

/// As long as `main`, so that a compiler's carets stay in place.
const UNUSED_MAIN: &str = "mA1n";

pub(super) fn join(
    program: &mut ProgramFiles,
    driver: &mut Driver,
    recipe: &Recipe,
    dialect: Dialect,
) {
    program.drop_copies_of(&driver.0[1..]);
    program.rewrite_code(|text| with_name_changed(text, dialect, "main", UNUSED_MAIN));
    program.renamed.push((UNUSED_MAIN.into(), "main".into()));
    rename_clashing_helpers(program, driver, dialect);
    if let Some(name) = included_solution(driver, recipe, dialect) {
        let mut includes = String::new();
        for source in program.sources.drain(..) {
            includes += &format!("#include \"../{source}\"\n");
        }
        program
            .files
            .push((format!("{FOLDER}{name}"), includes.into_bytes()));
        program
            .renamed
            .push((format!("{FOLDER}../"), String::new()));
    }
}

/// The source file of a program that is only headers: it includes those that nothing else does.
pub(super) fn including_headers(
    source: &ProgramSource,
    drivers: &ProgramSource,
    recipe: &Recipe,
) -> String {
    let mut texts = Vec::new();
    for (name, bytes) in source.files.iter().chain(&drivers.files) {
        if recipe.is_code(name) {
            texts.extend(clean(bytes));
        }
    }
    let mut includes = String::new();
    for (name, _) in &source.files {
        let is_given = drivers.files.iter().any(|(it, _)| it == last_part(name));
        let is_included = texts.iter().any(|text| scan::includes(text, name));
        if recipe.is_header(name) && !is_given && !is_included {
            includes += &format!("#include \"{name}\"\n");
        }
    }
    includes
}

/// A student cannot know that the driver has a `print_row` too.
fn rename_clashing_helpers(program: &ProgramFiles, driver: &mut Driver, dialect: Dialect) {
    let main = &mut driver.0[0].text;
    let original = main.clone();
    let helpers = Outline::of(&original, dialect).functions;
    for (_, text) in program.code() {
        for own in Outline::of(text, dialect).functions {
            let clashes = helpers.iter().any(|helper| {
                let is_overload = dialect == Dialect::Cpp && helper.arity != own.arity;
                helper.name == own.name && !helper.is_method && !is_overload
            });
            if clashes && !own.is_method {
                let name = format!("driver_{}", own.name);
                *main = with_name_changed(main, dialect, own.name, &name);
            }
        }
    }
}

/// A source file that the driver includes and does not have stands for the student's code.
fn included_solution(driver: &Driver, recipe: &Recipe, dialect: Dialect) -> Option<String> {
    let code = Outline::of(&driver.0[0].text, dialect);
    let mut included = (0..code.tokens.len()).filter_map(|at| code.included(at));
    let is_drivers = |name: &str| driver.0.iter().any(|file| file.name == name);
    let found = included.find(|name| recipe.owns(name) && !name.contains('/') && !is_drivers(name));
    found.map(str::to_owned)
}
