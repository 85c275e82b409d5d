//! Sorts one student's files into a program for each exercise, and accounts for the rest.
//!
//! Throughout, a file is known by its index among the student's items, and an exercise by its
//! index in the catalogue.

mod attempts;
mod choice;
mod code;
mod label;
mod leftovers;
mod submission;
mod unit;

use std::collections::BTreeMap;

use self::{
    attempts::{Attempts, Item},
    choice::Choices,
    leftovers::{Account, Leftover},
    submission::Submission,
};
use super::{
    catalogue::Catalogue,
    claim::Work,
    received::{Intake, Received},
    wording::Reason,
};
use crate::{
    class::{Problem, Student},
    text::inert,
};

/// Following imports takes time by the square of this.
const MOST_SOURCES: usize = 300;

/// Adds the student to `intake`, with a note for each file that is in none of their programs.
pub(super) fn receive(work: Work, catalogue: &Catalogue, intake: &mut Intake) {
    // The roster may have given the student another name than the one in their paths.
    let written_name = work.files[0].claim.name.clone();
    let Attempts { latest, replaced } = Attempts::of(work.files, catalogue);
    let mut received = Received::present(work.student);
    for item in &replaced {
        let note = note(&received.student, item, Reason::EarlierAttempt);
        intake.passed_over.push(note);
    }
    if has_too_many_sources(&latest, catalogue) {
        let reason = Reason::TooManySources { most: MOST_SOURCES };
        received.in_doubt = catalogue.doubt_all(&reason);
        let note = note(&received.student, &latest[0], reason);
        intake.problems.push(note);
    } else {
        let submission = Submission::new(&latest, &written_name, catalogue);
        let choices = Choices::of(&submission);
        received.in_doubt = report_leftovers(&submission, &choices, &received.student, intake);
        for (exercise, program) in choices.programs {
            intake.attempted.insert(catalogue.id(exercise));
            received.programs.push((catalogue.id(exercise), program));
        }
    }
    intake.students.push(received);
}

fn has_too_many_sources(items: &[Item], catalogue: &Catalogue) -> bool {
    let sources = items
        .iter()
        .filter_map(|item| catalogue.recipe(item.name()));
    sources.count() > MOST_SOURCES
}

/// Notes each unused file. Gives the ids of the exercises that such a file puts in doubt.
fn report_leftovers(
    submission: &Submission,
    choices: &Choices,
    student: &Student,
    intake: &mut Intake,
) -> Vec<(String, Reason)> {
    let catalogue = submission.catalogue;
    let mut doubts = BTreeMap::new();
    for (file, item) in submission.items.iter().enumerate() {
        if choices.used.contains(&file) {
            continue;
        }
        let leftover = Leftover::new(file, submission, choices);
        let reason = match leftover.account() {
            Account::Harmless(reason) => {
                intake.passed_over.push(note(student, item, reason));
                continue;
            }
            Account::Problem(reason) => reason,
        };
        for exercise in leftover.may_answer {
            if submission.labels[file].is_only(exercise) {
                intake.attempted.insert(catalogue.id(exercise));
            }
            doubts.entry(exercise).or_insert_with(|| Reason::About {
                name: item.name().to_owned(),
                reason: Box::new(reason.clone()),
            });
        }
        intake.problems.push(note(student, item, reason));
    }
    doubts
        .into_iter()
        .map(|(exercise, reason)| (catalogue.id(exercise), reason))
        .collect()
}

fn note(student: &Student, item: &Item, reason: Reason) -> Problem {
    Problem {
        student: Some(student.name.clone()),
        file: inert(&item.path),
        reason,
    }
}
