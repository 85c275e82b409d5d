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

use std::collections::BTreeSet;

use self::{
    attempts::{Attempts, Item},
    choice::Choices,
    leftovers::{Account, Leftover},
    submission::Submission,
};
use super::{
    catalogue::Catalogue,
    claim::Work,
    received::{Handed, Intake, LooseFile, Received},
    wording::Reason,
};
use crate::{language::ProgramSource, text::inert};

/// Following imports takes time by the square of this.
const MOST_SOURCES: usize = 300;

/// Adds the work to `intake`, with a note for each file that is in none of its programs.
pub(super) fn receive(work: Work, catalogue: &Catalogue, intake: &mut Intake) {
    let owner = Some(intake.received.len());
    let name = work.files[0].claim.name.clone();
    let mut received = Received {
        signature: work.signature,
        places: BTreeSet::new(),
        programs: Vec::new(),
        empty: BTreeSet::new(),
        first_path: inert(&work.files[0].file.path),
    };
    for file in &work.files {
        received.places.insert(file.claim.around.join("/"));
    }
    let Attempts { latest, replaced } = Attempts::of(work.files, catalogue);
    for item in &replaced {
        intake.passed_over.push(LooseFile {
            program: alone(item, catalogue),
            is_late: item.is_late,
            ..LooseFile::new(owner, &item.path, Reason::EarlierAttempt)
        });
    }
    if has_too_many_sources(&latest, catalogue) {
        let reason = Reason::TooManySources { most: MOST_SOURCES };
        intake.problems.push(LooseFile {
            may_answer: (0..catalogue.graded).map(|it| catalogue.id(it)).collect(),
            ..LooseFile::new(owner, &latest[0].path, reason)
        });
    } else {
        let submission = Submission::new(&latest, &name, catalogue);
        let choices = Choices::of(&submission);
        report_leftovers(&submission, &choices, &mut received, intake);
        for (exercise, source) in choices.programs {
            let main = &latest[choices.mains[&exercise]];
            intake.attempted.insert(catalogue.id(exercise));
            received.programs.push(Handed {
                exercise: catalogue.id(exercise),
                source,
                path: inert(&main.path),
                is_late: main.is_late,
                sent: main.sent.clone(),
            });
        }
    }
    intake.received.push(received);
}

fn has_too_many_sources(items: &[Item], catalogue: &Catalogue) -> bool {
    let sources = items
        .iter()
        .filter_map(|item| catalogue.recipe(item.name()));
    sources.count() > MOST_SOURCES
}

/// Notes each unused file, with the exercises that it puts in doubt.
fn report_leftovers(
    submission: &Submission,
    choices: &Choices,
    received: &mut Received,
    intake: &mut Intake,
) {
    let catalogue = submission.catalogue;
    let owner = Some(intake.received.len());
    let ids = |exercises: &[usize]| exercises.iter().map(|&it| catalogue.id(it)).collect();
    for (file, item) in submission.items.iter().enumerate() {
        if choices.used.contains(&file) {
            continue;
        }
        let label = &submission.labels[file];
        let note = |reason| LooseFile {
            program: program_from(file, submission),
            is_late: item.is_late,
            ..LooseFile::new(owner, &item.path, reason)
        };
        let leftover = Leftover::new(file, submission, choices);
        match leftover.account() {
            Account::Harmless(Reason::Empty) => {
                let mut exercises = leftover.may_answer;
                exercises.retain(|&exercise| submission.is_for(file, exercise));
                // What stands in for an empty folder is no file that anybody handed in.
                if !item.path.ends_with('/') {
                    received.empty.append(&mut ids(&exercises));
                }
                intake.passed_over.push(note(Reason::Empty));
            }
            Account::Harmless(reason @ Reason::NotBeingGraded { .. }) => {
                intake.passed_over.push(LooseFile {
                    may_answer: ids(&label.exercises),
                    ..note(reason)
                });
            }
            Account::Harmless(reason) => intake.passed_over.push(note(reason)),
            Account::Problem(reason) => {
                let mut problem = note(reason);
                problem.may_answer = ids(&leftover.may_answer);
                if let [exercise] = leftover.may_answer[..] {
                    problem.names_its_exercise = submission.is_for(file, exercise);
                    if label.is_only(exercise) {
                        intake.attempted.insert(catalogue.id(exercise));
                    }
                }
                intake.problems.push(problem);
            }
        }
    }
}

/// The program that starts in this file, with the files that it uses.
fn program_from(file: usize, submission: &Submission) -> Option<ProgramSource> {
    let code = &submission.code;
    if code.mains.contains(&file) {
        Some(code.source(file, &code.files_of(file, &|_| false)))
    } else {
        alone(&submission.items[file], submission.catalogue)
    }
}

/// A source file as a program by itself. `knight.py.txt` gets its real name back.
fn alone(item: &Item, catalogue: &Catalogue) -> Option<ProgramSource> {
    let bytes = item.content.as_ref().ok().filter(|_| !item.is_empty)?;
    let name = item.name().strip_suffix(".txt").unwrap_or(item.name());
    let is_program = catalogue.may_be_a_program(name);
    is_program.then(|| ProgramSource::single(name, bytes.clone()))
}
