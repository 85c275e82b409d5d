//! Names typed by hand can put a student's work in another row, or in none. The mark is then empty and not zero.

use std::collections::HashMap;

use super::{Intake, Problem, Reason, Received, names::runs};
use crate::text::{fold_name, word_spans};

/// What vouches for a student being somebody other than the rest.
pub(super) struct Standing {
    pub(super) is_on_roster: bool,
    pub(super) has_platform_id: bool,
    /// One of their files, if they handed in anything.
    pub(super) file: Option<String>,
}

struct Name {
    folded: String,
    words: Vec<String>,
}

impl Name {
    fn of(received: &Received) -> Self {
        let name = received.student.plain_name();
        Self {
            folded: fold_name(name),
            words: word_spans(name)
                .into_iter()
                .map(|at| fold_name(&name[at]))
                .collect(),
        }
    }

    /// `Bo Proef` is like `Bo Proef_queen`, `Proef Bo` and `Bo Prof`. Equal or numbered names are apart on purpose.
    fn is_like(&self, other: &Self, has_roster: bool) -> bool {
        let mut own = self.words.iter().filter(|word| !other.words.contains(word));
        let mut theirs = other.words.iter().filter(|word| !self.words.contains(word));
        let is_long = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() >= 4;
        match (own.next(), theirs.next()) {
            _ if self.folded == other.folded || self.words.is_empty() || other.words.is_empty() => {
                false
            }
            (None, None) => true,
            // Lone first names differ by a letter too often for that to mean anything.
            (Some(a), Some(b)) => {
                (has_roster || self.words.len() > 1)
                    && own.chain(theirs).next().is_none()
                    && is_long(a)
                    && is_long(b)
                    && strsim::osa_distance(a, b) == 1
            }
            (a, b) => a
                .or(b)
                .into_iter()
                .chain(own)
                .chain(theirs)
                .any(|word| word.contains(char::is_alphabetic)),
        }
    }
}

/// A student's index, an exercise, and why it may not be missing.
type Doubt = (usize, String, Reason);

struct Class<'a> {
    intake: &'a Intake,
    standings: &'a [Standing],
    names: Vec<Name>,
    has_roster: bool,
    /// The students who would get a zero for something.
    lacking: Vec<usize>,
}

/// There is a standing for each student. `strays` are the files of nobody, or of somebody who is not on the roster.
pub(super) fn cast_doubt(intake: &mut Intake, standings: &[Standing], strays: &[String]) {
    let lacks_any = |at: &usize| {
        intake
            .attempted
            .iter()
            .any(|id| !is_answered(&intake.students[*at], id))
    };
    let class = Class {
        intake,
        standings,
        names: intake.students.iter().map(Name::of).collect(),
        has_roster: standings.iter().any(|standing| standing.is_on_roster),
        lacking: (0..standings.len()).filter(lacks_any).collect(),
    };
    let ((by_name, problems), by_path) = (class.in_other_rows(), class.in_strays(strays));
    intake.problems.extend(problems);
    for (at, id, doubt) in by_name.into_iter().chain(by_path) {
        if !is_answered(&intake.students[at], &id) {
            intake.students[at].in_doubt.push((id, doubt));
        }
    }
}

impl Class<'_> {
    fn may_be_one(&self, a: usize, b: usize) -> bool {
        let (students, [own, theirs]) = (
            &self.intake.students,
            [&self.standings[a], &self.standings[b]],
        );
        let is_apart = own.is_on_roster && theirs.is_on_roster
            || own.has_platform_id && theirs.has_platform_id
            || students[a]
                .programs
                .iter()
                .any(|(id, _)| students[b].has_program_for(id));
        !is_apart && self.names[a].is_like(&self.names[b], self.has_roster)
    }

    fn in_other_rows(&self) -> (Vec<Doubt>, Vec<Problem>) {
        let Intake {
            students,
            attempted,
            ..
        } = self.intake;
        let (mut doubts, mut problems) = (Vec::new(), Vec::new());
        let pairs = self
            .lacking
            .iter()
            .flat_map(|&at| (0..students.len()).map(move |other| (at, other)));
        for (at, other) in pairs.filter(|&(at, other)| self.may_be_one(at, other)) {
            let (own, theirs) = (&students[at], &students[other]);
            let ids = theirs
                .programs
                .iter()
                .map(|(id, _)| id)
                .chain(theirs.in_doubt.iter().map(|(id, _)| id));
            let ids: Vec<_> = ids
                .filter(|id| attempted.contains(*id) && !is_answered(own, id))
                .collect();
            let Some(file) = self.standings[other]
                .file
                .clone()
                .filter(|_| !ids.is_empty())
            else {
                continue;
            };
            let doubt = Reason::WorkMayBeTheirs {
                student: theirs.student.name.clone(),
            };
            doubts.extend(ids.into_iter().map(|id| (at, id.clone(), doubt.clone())));
            let reason = Reason::LooksLike {
                student: own.student.name.clone(),
            };
            problems.push(Problem {
                student: Some(theirs.student.name.clone()),
                file,
                reason,
            });
        }
        (doubts, problems)
    }

    fn in_strays(&self, strays: &[String]) -> Vec<Doubt> {
        let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
        // A stranger's own files bear their name.
        for &at in self
            .lacking
            .iter()
            .filter(|&&at| self.standings[at].is_on_roster == self.has_roster)
        {
            by_name.entry(&self.names[at].folded).or_default().push(at);
        }
        let mut doubts = Vec::new();
        for path in strays {
            for &at in runs(path)
                .filter_map(|run| by_name.get(fold_name(&path[run]).as_str()))
                .flatten()
            {
                let doubt = |id: &String| {
                    (
                        at,
                        id.clone(),
                        Reason::FileMayBeTheirs { path: path.clone() },
                    )
                };
                doubts.extend(self.intake.attempted.iter().map(doubt));
            }
        }
        doubts
    }
}

fn is_answered(received: &Received, exercise: &str) -> bool {
    received.has_program_for(exercise) || received.in_doubt.iter().any(|(id, _)| id == exercise)
}
