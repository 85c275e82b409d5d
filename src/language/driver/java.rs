//! A driver in Java: one more class, whose `main` is the one that is started.

use super::{Driver, with_name_changed};
use crate::{
    code::scan::{Dialect, Outline},
    language::{ProgramFiles, java},
};

/// For a driver whose class has the name of one of the student's, such as `Main`.
const SPARE_NAME: &str = "JudgeDriver";

pub(super) fn join(program: &mut ProgramFiles, driver: &mut Driver) {
    program.drop_copies_of(&driver.0[1..]);
    let main = &mut driver.0[0];
    let outline = java::Outline::of(&main.text);
    if outline.package.is_empty() {
        leave_only_package(program);
    }
    let mut class = outline
        .public_class
        .or(outline.main_class)
        .unwrap_or_default();
    if program.code().any(|(_, text)| declares_class(text, &class)) {
        main.text = with_name_changed(&main.text, Dialect::Java, &class, SPARE_NAME);
        class = SPARE_NAME.to_owned();
    }
    main.name = format!("{class}.java");
    program.main_class = java::Outline::of(&main.text)
        .qualified_main()
        .unwrap_or(class);
}

fn declares_class(text: &str, class: &str) -> bool {
    let code = Outline::of(text, Dialect::Java);
    (0..code.tokens.len()).any(|at| code.text(at) == class && code.before(at) == "class")
}

/// An editor puts a student's classes in a package whose name the driver cannot know.
fn leave_only_package(program: &mut ProgramFiles) {
    let package_of = |(_, text)| java::Outline::of(text).package;
    let mut packages: Vec<_> = program.code().map(package_of).collect();
    packages.dedup();
    if packages.len() == 1 {
        program.rewrite_code(without_package);
    }
}

fn without_package(text: &str) -> String {
    let tokens = Outline::of(text, Dialect::Java).tokens;
    let start = tokens.first().filter(|token| token.text == "package");
    let end = tokens.iter().find(|token| token.text == ";");
    match start.zip(end) {
        Some((start, end)) => [&text[..start.offset], &text[end.offset + 1..]].concat(),
        None => text.to_owned(),
    }
}
