//! Says why a file is in none of a student's programs, and whether a mark may depend on it.

use super::{attempts::Item, choice::Choices, label::Label, submission::Submission};
use crate::{
    class::intake::{names::is_paperwork, wording::Reason},
    course::{Exercise, ids},
    language::extension,
    text::{inert, nearest},
};

/// The extensions of what compilers and editors leave beside the source code.
const BY_PRODUCTS: [&str; 12] = [
    "class", "pyc", "o", "iml", "xml", "lock", "cfg", "sln", "ctxt", "bluej", "h", "hpp",
];

pub(super) enum Account {
    Harmless(Reason),
    /// The teacher should look at the file.
    Problem(Reason),
}

pub(super) struct Leftover<'a> {
    submission: &'a Submission<'a>,
    choices: &'a Choices,
    file: usize,
    item: &'a Item,
    label: &'a Label,
    /// The exercises without a program that this file may be the answer to.
    pub(super) may_answer: Vec<usize>,
}

impl<'a> Leftover<'a> {
    pub(super) fn new(file: usize, submission: &'a Submission, choices: &'a Choices) -> Self {
        let mut may_answer = Vec::new();
        for exercise in 0..submission.catalogue.graded {
            let has_program = choices.programs.contains_key(&exercise);
            if !has_program && may_be_meant_for(file, exercise, submission) {
                may_answer.push(exercise);
            }
        }
        Self {
            submission,
            choices,
            file,
            item: &submission.items[file],
            label: &submission.labels[file],
            may_answer,
        }
    }

    pub(super) fn account(&self) -> Account {
        if self.item.is_empty {
            return Account::Harmless(Reason::Empty);
        }
        if self.is_for_ungraded_exercises() {
            let exercises = self.labelled_ids();
            return Account::Harmless(Reason::NotBeingGraded { exercises });
        }
        if let Some(reason) = self.choices.harmless.get(&self.file) {
            return Account::Harmless(reason.clone());
        }
        if let Err(reason) = &self.item.content {
            return Account::Problem(reason.clone());
        }
        if self.submission.code.sources.contains(&self.file) {
            self.account_for_source()
        } else {
            self.account_for_other_file()
        }
    }

    /// Whether a mark may depend on this file.
    fn matters(&self) -> bool {
        !self.may_answer.is_empty()
    }

    fn is_for_ungraded_exercises(&self) -> bool {
        let catalogue = self.submission.catalogue;
        let mut named = self.label.exercises.iter();
        !self.label.is_blank() && !named.any(|&exercise| catalogue.is_graded(exercise))
    }

    fn account_for_source(&self) -> Account {
        let is_program = self.submission.code.mains.contains(&self.file) && !self.item.is_test();
        if !is_program && !self.matters() {
            return Account::Harmless(Reason::Unused);
        }
        if let Some(fault) = self.choices.faults.get(&self.file) {
            return Account::Problem(fault.clone());
        }
        match self.label.exercises.len() {
            0 if self.item.is_foreign && !self.matters() => Account::Harmless(Reason::Foreign),
            0 => Account::Problem(Reason::FitsNoExercise {
                examples: self.suggested_names(),
            }),
            1 => Account::Problem(Reason::PartOfUngraded {
                exercise: self.labelled_ids(),
            }),
            _ => Account::Problem(Reason::FitsSeveral {
                exercises: self.labelled_ids(),
            }),
        }
    }

    fn account_for_other_file(&self) -> Account {
        let name = self.item.name();
        let is_for_it = |&exercise: &usize| self.submission.is_for(self.file, exercise);
        if self.submission.catalogue.is_header(name) && self.may_answer.iter().any(is_for_it) {
            return Account::Problem(Reason::Unused);
        }
        let is_by_product = is_paperwork(name) || BY_PRODUCTS.contains(&extension(name).as_str());
        let lies_beside_code = !self.submission.code.sources.is_empty();
        if !self.matters() || (is_by_product && lies_beside_code) {
            return Account::Harmless(Reason::NotSource);
        }
        // Such as `knight.py.txt`.
        let inner_name = before_last_dot(name);
        if extension(name) == "txt" && !extension(inner_name).is_empty() {
            let name = inner_name.to_owned();
            return Account::Problem(Reason::SavedAsText { name });
        }
        Account::Problem(Reason::UnknownLanguage)
    }

    fn labelled_ids(&self) -> String {
        let catalogue = self.submission.catalogue;
        let named = self.label.exercises.iter();
        ids(named.map(|&exercise| catalogue.exercise(exercise)))
    }

    /// The exercise that the file's name may be a slip for, or else all of them.
    fn suggested_names(&self) -> String {
        let graded = self.submission.catalogue.to_grade();
        let typed = before_last_dot(self.item.name());
        match nearest(typed, graded.iter().map(Exercise::short_name)) {
            Some(name) => inert(name),
            None => ids(graded),
        }
    }
}

fn may_be_meant_for(file: usize, exercise: usize, submission: &Submission) -> bool {
    let label = &submission.labels[file];
    if !label.is_blank() {
        return label.exercises.contains(&exercise);
    }
    if submission.items[file].is_foreign {
        // Its unknown exercise may be one of ours by another title, unless that has its own file.
        return !submission
            .labels
            .iter()
            .any(|other| other.is_only(exercise));
    }
    true
}

/// Empty if there is no dot.
fn before_last_dot(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(start, _)| start)
}
