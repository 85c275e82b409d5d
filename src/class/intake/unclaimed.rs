//! Work without an owner.
//!
//! Anyone who lacks a program may have made it, so their mark is empty and not zero.

use super::{
    catalogue::Catalogue,
    download::File,
    names::{is_for_late_work, is_paperwork, portable},
    received::{Intake, LooseFile},
    wording::Reason,
};
use crate::language::{ProgramSource, stem};

/// Lists a file that is nobody's, with the exercises that it may answer.
pub(super) fn add(file: &File, catalogue: &Catalogue, intake: &mut Intake) {
    if is_paperwork(file.name()) {
        let note = LooseFile::new(None, &file.path, Reason::Paperwork);
        return intake.passed_over.push(note);
    }
    let (may_be_work, reason) = match &file.content {
        // Beside the submissions, these are most often the teacher's own.
        Err(Reason::Document { .. } | Reason::Picture { .. }) => (false, Reason::Ownerless),
        Err(fault) => (true, fault.clone()),
        Ok(_) => (holds_code(file, catalogue), Reason::Ownerless),
    };
    let mut problem = LooseFile::new(None, &file.path, reason);
    if may_be_work {
        let named = exercises_named(file, catalogue);
        for exercise in 0..catalogue.graded {
            if named.is_empty() || named.contains(&exercise) {
                problem.may_answer.insert(catalogue.id(exercise));
            }
            if named == [exercise] {
                intake.attempted.insert(catalogue.id(exercise));
            }
        }
        if let Ok(bytes) = &file.content {
            problem.program = Some(ProgramSource::single(&portable(file.name()), bytes.clone()));
        }
        problem.is_late = file.folders().iter().any(|folder| is_for_late_work(folder));
    }
    intake.problems.push(problem);
}

/// `knight.py.txt` counts too.
fn holds_code(file: &File, catalogue: &Catalogue) -> bool {
    let name = file.name();
    let is_source = catalogue.may_be_a_program(name) || catalogue.may_be_a_program(stem(name));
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
