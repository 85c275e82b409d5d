//! Kattis / ICPC problem packages: the legacy format, and 2023-07 and 2025-09.

mod cases;
mod graders;
mod limits;
mod package;
mod programs;
mod scoring;
mod statements;
mod submissions;
mod tree;
mod validation;
mod yaml;

use anyhow::{Result, bail, ensure};
use package::{METADATA, Package};

use super::{
    exercise::{Found, Imported},
    source::SourceTree,
};
use crate::text::is_within;

/// The folders of a package that are not imported, each with the reason.
const UNUSED_FOLDERS: [(&str, &str); 5] = [
    ("input_validators", "inputs are not validated"),
    ("input_format_validators", "inputs are not validated"),
    (
        "static_validator",
        "source code is not inspected, so what it would reject or score is ignored",
    ),
    ("generators", "only the cases in data/ are imported"),
    ("solution", "an exercise has no place for an editorial"),
];

pub(super) fn read(source: &SourceTree) -> Vec<Found> {
    let folders = source.folders_with(METADATA);
    let mut found = Vec::new();
    for &folder in &folders {
        let is_in_another = folders
            .iter()
            .any(|&outer| outer != folder && is_within(folder, outer));
        if !is_in_another {
            found.push(Found {
                folder: folder.to_owned(),
                exercise: convert(source, folder),
            });
        }
    }
    found
}

fn convert(source: &SourceTree, folder: &str) -> Result<Imported> {
    let package = Package::open(source, folder)?;
    ensure_supported_type(&package)?;
    ensure!(
        package.has_files_in("data"),
        "it has no data folder with test cases"
    );
    let mut exercise = Imported::new(source.name_of(folder));
    exercise.settings.set("prompts", "keep");
    exercise.settings.set("filing", "kattis");
    let validator = validation::add_checker(&package, &mut exercise)?;
    limits::add(&package, validator, &mut exercise)?;
    let included = submissions::add_included(&package, &mut exercise)?;
    cases::add(&package, validator, &mut exercise)?;
    statements::add(&package, &mut exercise)?;
    submissions::add(&package, &included, &mut exercise)?;
    note_unused(&package, &mut exercise)?;
    Ok(exercise)
}

/// The judge runs a program once on each input, and then accepts or rejects its output.
fn ensure_supported_type(package: &Package) -> Result<()> {
    for key in ["type", "validation"] {
        for word in package.metadata.words(key)? {
            match word.as_str() {
                "pass-fail" | "scoring" | "default" | "custom" => {}
                "interactive" => {
                    bail!("it is interactive: a program must talk with the validator as it runs")
                }
                "multi-pass" => {
                    bail!("it is multi-pass: a program must run again on what the validator makes")
                }
                "submit-answer" => bail!("students hand in answers, not a program"),
                "score" => bail!(validation::GIVES_SCORES),
                _ => bail!("{METADATA}: `{word}` is not a known value of `{key}`"),
            }
        }
    }
    Ok(())
}

fn note_unused(package: &Package, exercise: &mut Imported) -> Result<()> {
    for (folder, reason) in UNUSED_FOLDERS {
        if package.has_files_in(folder) {
            exercise.leave_out(format!("{folder}/: {reason}"));
        }
    }
    let metadata = &package.metadata;
    if metadata.has("languages") && metadata.words("languages")? != ["all"] {
        exercise.leave_out("`languages`: a program may be in any language");
    }
    if metadata.part("limits").has("code") {
        exercise.leave_out("`limits.code`: a program's size is not limited");
    }
    Ok(())
}
