//! Sorts the record and the decisions into a pile for each student and exercise.

use std::collections::{HashMap, HashSet};

use super::Labels;
use crate::class::{
    decisions::{Decisions, MarkDecision},
    record::{HandIn, ProblemFile, Record},
    who::{SignatureId, Who},
};

/// All that bears on one mark.
#[derive(Clone, Default)]
pub(super) struct Pile<'a> {
    pub(super) hand_ins: Vec<&'a HandIn>,
    /// The student's own files that may be meant for this exercise.
    pub(super) problems: Vec<&'a ProblemFile>,
    pub(super) decisions: Vec<&'a MarkDecision>,
    pub(super) has_empty_file: bool,
}

pub(super) struct Piles<'a> {
    /// For each student, one for each column.
    pub(super) by_student: Vec<Vec<Pile<'a>>>,
    /// Without those that the teacher has given a place.
    pub(super) problems: Vec<OwnedProblem<'a>>,
    /// For each student, a path with their name, if they are in a download.
    pub(super) paths: Vec<Option<&'a String>>,
}

pub(super) struct OwnedProblem<'a> {
    pub(super) file: &'a ProblemFile,
    /// Several for a group's file, and none for a stray one.
    pub(super) students: Vec<usize>,
}

impl<'a> Piles<'a> {
    pub(super) fn of(
        record: &'a Record,
        decisions: &'a Decisions,
        labels: &Labels,
        who: &Who,
        columns: &[String],
    ) -> Self {
        let column_of: HashMap<_, _> = columns.iter().zip(0..).collect();
        let owners = record.owners();
        let students_of = |download: usize, signature: SignatureId| -> Vec<usize> {
            let signatures = owners.of(download, signature).into_iter();
            signatures.filter_map(|at| who.student_of(at)).collect()
        };
        let mut piles = vec![vec![Pile::default(); columns.len()]; who.students.len()];

        for hand_in in &record.hand_ins {
            for student in students_of(hand_in.download, hand_in.signature) {
                piles[student][column_of[&hand_in.exercise]]
                    .hand_ins
                    .push(hand_in);
            }
        }
        let mut chosen = HashSet::new();
        for decision in &decisions.marks {
            if let Some(&signature) = labels.get(&*decision.student)
                && let Some(student) = who.student_of(signature)
                && let Some(&column) = column_of.get(&decision.exercise)
            {
                piles[student][column].decisions.push(decision);
                chosen.extend(
                    decision
                        .file
                        .as_ref()
                        .map(|it| (&it.path, &it.program.content)),
                );
            }
        }
        let mut problems = Vec::new();
        let mut paths = vec![None; who.students.len()];
        for (at, download) in record.downloads.iter().enumerate() {
            for entry in &download.entries {
                for student in students_of(at, entry.signature) {
                    paths[student] =
                        paths[student].or(Some(&entry.path).filter(|it| !it.is_empty()));
                    for &column in entry.empty.iter().filter_map(|id| column_of.get(id)) {
                        piles[student][column].has_empty_file = true;
                    }
                }
            }
            for file in &download.problems {
                let students = file
                    .owner
                    .map(|owner| students_of(at, owner))
                    .unwrap_or_default();
                let program = file.program.as_ref();
                // A group's file stays a question for the members who have not been given it.
                let is_chosen =
                    program.is_some_and(|it| chosen.contains(&(&file.path, &it.content)));
                if !is_chosen || students.len() > 1 {
                    problems.push(OwnedProblem { file, students });
                }
            }
        }
        for OwnedProblem { file, students } in &problems {
            for &column in file.may_answer.iter().filter_map(|id| column_of.get(id)) {
                for &student in students {
                    piles[student][column].problems.push(file);
                }
            }
        }
        Self {
            by_student: piles,
            problems,
            paths,
        }
    }
}
