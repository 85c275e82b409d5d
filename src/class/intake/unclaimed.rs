//! Work without an owner. Anyone who lacks a program may have made it, so their mark is empty and not zero.

use super::{Intake, Problem, Reason, download::File, is_paperwork, names::Catalogue};
use crate::{language::stem, text::inert};

#[derive(Default)]
pub(super) struct Unclaimed {
    /// For a student who handed in nothing, whatever its name: `Ada Knight.py` need not be for `knight`.
    pub(super) any: Option<Reason>,
}

impl Unclaimed {
    pub(super) fn add(&mut self, file: &File, catalogue: &Catalogue, intake: &mut Intake) {
        let path = inert(&file.path);
        let note = |reason| Problem { student: None, file: path.clone(), reason };
        if is_paperwork(file.name()) {
            return intake.passed_over.push(note(Reason::Paperwork));
        }
        let (is_work, reason) = match &file.content {
            // Beside the submissions, these are most often the teacher's own.
            Err(Reason::Document { .. } | Reason::Picture { .. }) => (false, Reason::Ownerless),
            Err(fault) => (true, fault.clone()),
            Ok(_) => (
                [file.name(), stem(file.name())].iter().any(|name| catalogue.recipe(name).is_some())
                    && !file.is_empty(),
                Reason::Ownerless,
            ),
        };
        intake.problems.push(note(reason));
        if !is_work {
            return;
        }
        let doubt = Reason::FileMayBeTheirs { path };
        let names = [stem(file.name())].into_iter().chain(file.parts.iter().rev().skip(1).map(String::as_str));
        let named = names.map(|name| catalogue.named_in(name)).find(|named| !named.is_empty()).unwrap_or_default();
        for exercise in (0..catalogue.graded).filter(|exercise| named.is_empty() || named.contains(exercise)) {
            let id = &catalogue.exercise(exercise).id;
            intake.unclaimed.entry(id.clone()).or_insert_with(|| doubt.clone());
            intake.attempted.extend((named.len() == 1).then(|| id.clone()));
        }
        self.any.get_or_insert(doubt);
    }
}
