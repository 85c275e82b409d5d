//! Turns the tree under data/ into an exercise's cases and groups.

use anyhow::{Result, ensure};

use super::{
    package::Package,
    scoring,
    tree::{self, CaseFiles, Node, Notes},
    validation::{self, Validator},
};
use crate::import::{
    exercise::{Case, Imported},
    overrides::Overrides,
    source::has_path,
};

pub(super) fn add(package: &Package, validator: Validator, exercise: &mut Imported) -> Result<()> {
    let mut root = tree::read(package)?;
    ensure!(
        !root.cases().is_empty(),
        "it has no .in files in data/sample or data/secret"
    );
    let mut notes = Notes::new();
    for case in root.cases() {
        case.settings = validation::settings_for(case, package, validator, &mut notes)?;
        let arguments = case.inherited.words("args")?;
        if !arguments.is_empty() {
            case.settings.set("arguments", arguments);
        }
        if !is_shown(case) {
            case.settings.set("hidden", true);
        }
        add_working_files(package, case, exercise);
        if has_hint(package, case) {
            notes.insert("the cases' hints: a case has no place for one".into());
        }
    }
    scoring::apply(package, &mut root, exercise, &mut notes)?;
    exercise.left_out.extend(notes);
    add_node(root, exercise);
    Ok(())
}

fn is_shown(case: &Node) -> bool {
    match case.inherited.text("full_feedback") {
        Some(word) => matches!(word.to_lowercase().as_str(), "true" | "yes"),
        None => case.name.starts_with("sample/"),
    }
}

fn has_hint(package: &Package, case: &Node) -> bool {
    case.inherited.has("hint") || package.has(&format!("data/{}.hint", case.name))
}

/// A case's `.files` folder adds to what the program finds in its working folder.
fn add_working_files(package: &Package, case: &Node, exercise: &mut Imported) {
    let mut files = package.under(&format!("data/{}.files", case.name));
    if files.is_empty() {
        return;
    }
    let mut shared = exercise.data.clone();
    shared.retain(|file| !has_path(&files, &file.path));
    files.extend(shared);
    exercise.case_data.insert(case.name.clone(), files);
}

/// Adds a case, or a group with all that is in it.
fn add_node(mut node: Node, exercise: &mut Imported) {
    if let Some(CaseFiles { input, answer }) = node.files {
        exercise.cases.push(Case {
            name: node.name,
            input,
            expected: answer,
            files: Vec::new(),
            settings: node.settings,
        });
        return;
    }
    // What all the cases in a group share is written once, for that group.
    let of_cases = node.cases().into_iter().map(|case| &mut case.settings);
    let shared = Overrides::take_shared(of_cases.collect());
    node.settings.set_all(shared);
    if node.is_root() {
        exercise.settings.set_all(node.settings);
    } else {
        exercise.groups.insert(node.name, node.settings);
    }
    for child in node.children {
        add_node(child, exercise);
    }
}
