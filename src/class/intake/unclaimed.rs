//! Work without an owner. Anyone who lacks a program may have made it, so their mark is empty and not zero.

use super::{Intake, Problem, Reason, download::File, is_paperwork, names::Catalogue};
use crate::{language::stem, text::inert};

/// Lists a file that is nobody's. If it may be a student's work, gives the reason to doubt their zero.
pub(super) fn add(file: &File, catalogue: &Catalogue, intake: &mut Intake) -> Option<Reason> {
    let path = inert(&file.path);
    let note = |reason| Problem {
        student: None,
        file: path.clone(),
        reason,
    };
    if is_paperwork(file.name()) {
        intake.passed_over.push(note(Reason::Paperwork));
        return None;
    }
    let is_source = [file.name(), stem(file.name())]
        .iter()
        .any(|name| catalogue.recipe(name).is_some());
    let (is_work, reason) = match &file.content {
        // Beside the submissions, these are most often the teacher's own.
        Err(Reason::Document { .. } | Reason::Picture { .. }) => (false, Reason::Ownerless),
        Err(fault) => (true, fault.clone()),
        Ok(_) => (is_source && !file.is_empty(), Reason::Ownerless),
    };
    intake.problems.push(note(reason));
    let doubt = is_work.then_some(Reason::FileMayBeTheirs { path })?;
    let names = [stem(file.name())]
        .into_iter()
        .chain(file.parts.iter().rev().skip(1).map(String::as_str));
    let named = names
        .map(|name| catalogue.named_in(name))
        .find(|named| !named.is_empty())
        .unwrap_or_default();
    for exercise in
        (0..catalogue.graded).filter(|exercise| named.is_empty() || named.contains(exercise))
    {
        let id = &catalogue.exercise(exercise).id;
        intake
            .unclaimed
            .entry(id.clone())
            .or_insert_with(|| doubt.clone());
        intake
            .attempted
            .extend((named.len() == 1).then(|| id.clone()));
    }
    Some(doubt)
}
