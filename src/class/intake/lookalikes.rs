//! Finds work that a name typed by hand may have put in another row, or in none.
//!
//! The mark is then empty and not zero.

use std::collections::HashMap;

use super::{
    claim::Work,
    names::word_runs,
    received::{Intake, Received},
    roster::Roster,
    wording::Reason,
};
use crate::{
    class::Problem,
    text::{fold_name, word_spans},
};

/// Shorter words that differ by a letter are different names.
const FEWEST_LETTERS_FOR_A_SLIP: usize = 4;

/// What vouches for a student being somebody other than the rest.
pub(super) struct Standing {
    pub(super) is_on_roster: bool,
    has_platform_id: bool,
    /// One of their files, if they handed in anything.
    file: Option<String>,
}

impl Standing {
    pub(super) const ABSENT: Self = Self {
        is_on_roster: true,
        has_platform_id: false,
        file: None,
    };

    /// If there is a roster, the student is taken to be on it.
    pub(super) fn present(work: &Work, roster: Option<&Roster>) -> Self {
        Self {
            is_on_roster: roster.is_some(),
            has_platform_id: work.student.id.is_some(),
            file: Some(work.first_path()),
        }
    }
}

/// There is a standing for each student. `strays` are the files of nobody, or of somebody who is
/// not on the roster.
pub(super) fn cast_doubt(intake: &mut Intake, standings: &[Standing], strays: &[String]) {
    let class = Class::of(intake, standings);
    let mut findings = Findings::default();
    class.search_other_rows(&mut findings);
    class.search_strays(strays, &mut findings);
    intake.problems.extend(findings.problems);
    for doubt in findings.doubts {
        let received = &mut intake.students[doubt.student];
        if received.lacks(&doubt.exercise) {
            received.in_doubt.push((doubt.exercise, doubt.reason));
        }
    }
}

#[derive(Default)]
struct Findings {
    doubts: Vec<Doubt>,
    problems: Vec<Problem>,
}

/// Why a student may have handed in an exercise after all.
struct Doubt {
    student: usize,
    exercise: String,
    reason: Reason,
}

/// A student is known by their index in `intake`.
struct Class<'a> {
    intake: &'a Intake,
    standings: &'a [Standing],
    names: Vec<Name>,
    has_roster: bool,
    /// The students who would get a zero for something.
    lacking: Vec<usize>,
}

impl<'a> Class<'a> {
    fn of(intake: &'a Intake, standings: &'a [Standing]) -> Self {
        let mut lacking = Vec::new();
        for (student, received) in intake.students.iter().enumerate() {
            if intake.attempted.iter().any(|id| received.lacks(id)) {
                lacking.push(student);
            }
        }
        Self {
            intake,
            standings,
            names: intake.students.iter().map(Name::of).collect(),
            has_roster: standings.iter().any(|standing| standing.is_on_roster),
            lacking,
        }
    }

    fn search_other_rows(&self, findings: &mut Findings) {
        for &student in &self.lacking {
            for other in 0..self.names.len() {
                if !self.are_surely_two(student, other) && self.have_like_names(student, other) {
                    self.search_row(student, other, findings);
                }
            }
        }
    }

    fn are_surely_two(&self, a: usize, b: usize) -> bool {
        let students = &self.intake.students;
        let own = &self.standings[a];
        let theirs = &self.standings[b];
        let mut programs = students[a].programs.iter();
        (own.is_on_roster && theirs.is_on_roster)
            || (own.has_platform_id && theirs.has_platform_id)
            || programs.any(|(id, _)| students[b].has_program_for(id))
    }

    /// `Bo Proef` is like `Bo Proef_queen`, `Proef Bo` and `Bo Prof`. Equal or numbered names are
    /// apart on purpose.
    fn have_like_names(&self, a: usize, b: usize) -> bool {
        let own = &self.names[a];
        let theirs = &self.names[b];
        if own.folded == theirs.folded || own.words.is_empty() || theirs.words.is_empty() {
            return false;
        }
        // Lone first names differ by a letter too often for that to mean anything.
        let slips_count = self.has_roster || own.words.len() > 1;
        match (&own.words_not_in(theirs)[..], &theirs.words_not_in(own)[..]) {
            ([], []) => true,
            ([], added) | (added, []) => added.iter().any(|word| letters(word) > 0),
            ([own], [theirs]) => slips_count && is_slip(own, theirs),
            _ => false,
        }
    }

    /// Looks in the row of `other` for the exercises that `student` lacks.
    fn search_row(&self, student: usize, other: usize, findings: &mut Findings) {
        let Some(file) = &self.standings[other].file else {
            return;
        };
        let own = &self.intake.students[student];
        let theirs = &self.intake.students[other];
        let mut exercises: Vec<_> = theirs.programs.iter().map(|(id, _)| id).collect();
        exercises.extend(theirs.in_doubt.iter().map(|(id, _)| id));
        exercises.retain(|id| self.intake.attempted.contains(*id) && own.lacks(id));
        if exercises.is_empty() {
            return;
        }
        for exercise in exercises {
            findings.doubts.push(Doubt {
                student,
                exercise: exercise.clone(),
                reason: Reason::WorkMayBeTheirs {
                    student: theirs.student.name.clone(),
                },
            });
        }
        findings.problems.push(Problem {
            student: Some(theirs.student.name.clone()),
            file: file.clone(),
            reason: Reason::LooksLike {
                student: own.student.name.clone(),
            },
        });
    }

    fn search_strays(&self, strays: &[String], findings: &mut Findings) {
        let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
        for &student in &self.lacking {
            // The files of somebody who is not on the roster are strays that bear their own name.
            let is_unlisted = self.has_roster && !self.standings[student].is_on_roster;
            if !is_unlisted {
                let name = &self.names[student].folded;
                by_name.entry(name).or_default().push(student);
            }
        }
        for path in strays {
            for run in word_runs(path) {
                let named = by_name.get(fold_name(&path[run]).as_str());
                for &student in named.into_iter().flatten() {
                    self.doubt_every_exercise(student, path, findings);
                }
            }
        }
    }

    fn doubt_every_exercise(&self, student: usize, path: &str, findings: &mut Findings) {
        for exercise in &self.intake.attempted {
            findings.doubts.push(Doubt {
                student,
                exercise: exercise.clone(),
                reason: Reason::FileMayBeTheirs {
                    path: path.to_owned(),
                },
            });
        }
    }
}

struct Name {
    folded: String,
    words: Vec<String>,
}

impl Name {
    fn of(received: &Received) -> Self {
        let name = received.student.plain_name();
        let spans = word_spans(name).into_iter();
        Self {
            folded: fold_name(name),
            words: spans.map(|span| fold_name(&name[span])).collect(),
        }
    }

    fn words_not_in(&self, other: &Self) -> Vec<&String> {
        let words = self.words.iter();
        words.filter(|word| !other.words.contains(word)).collect()
    }
}

fn is_slip(a: &str, b: &str) -> bool {
    letters(a).min(letters(b)) >= FEWEST_LETTERS_FOR_A_SLIP && strsim::osa_distance(a, b) == 1
}

fn letters(word: &str) -> usize {
    word.matches(char::is_alphabetic).count()
}
