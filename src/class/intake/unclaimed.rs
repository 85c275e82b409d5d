//! Work without an owner.
//!
//! Anyone who lacks a program may have made it, so their mark is empty and not zero.

use super::{
    catalogue::Catalogue, download::File, names::is_paperwork, received::Intake, wording::Reason,
};
use crate::{class::Problem, language::stem, text::inert};

/// Lists a file that is nobody's. If it may be a student's work, gives the reason to doubt a zero.
pub(super) fn add(file: &File, catalogue: &Catalogue, intake: &mut Intake) -> Option<Reason> {
    if is_paperwork(file.name()) {
        intake.passed_over.push(note(file, Reason::Paperwork));
        return None;
    }
    let (may_be_work, reason) = match &file.content {
        // Beside the submissions, these are most often the teacher's own.
        Err(Reason::Document { .. } | Reason::Picture { .. }) => (false, Reason::Ownerless),
        Err(fault) => (true, fault.clone()),
        Ok(_) => (holds_code(file, catalogue), Reason::Ownerless),
    };
    intake.problems.push(note(file, reason));
    if !may_be_work {
        return None;
    }
    let doubt = Reason::FileMayBeTheirs {
        path: inert(&file.path),
    };
    let named = exercises_named(file, catalogue);
    for exercise in 0..catalogue.graded {
        if named.is_empty() || named.contains(&exercise) {
            let id = catalogue.id(exercise);
            intake.unclaimed.entry(id).or_insert(doubt.clone());
        }
        if named == [exercise] {
            intake.attempted.insert(catalogue.id(exercise));
        }
    }
    Some(doubt)
}

fn note(file: &File, reason: Reason) -> Problem {
    Problem {
        student: None,
        file: inert(&file.path),
        reason,
    }
}

/// `knight.py.txt` counts too.
fn holds_code(file: &File, catalogue: &Catalogue) -> bool {
    let name = file.name();
    let is_source = catalogue.recipe(name).is_some() || catalogue.recipe(stem(name)).is_some();
    is_source && !file.is_empty()
}

/// By the file's own name, or else by the nearest folder that names any.
fn exercises_named(file: &File, catalogue: &Catalogue) -> Vec<usize> {
    let mut named = catalogue.named_in(stem(file.name()));
    for folder in file.folders().iter().rev() {
        if named.is_empty() {
            named = catalogue.named_in(folder);
        }
    }
    named
}
