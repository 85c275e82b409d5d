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
        Self { folded: fold_name(name), words: word_spans(name).into_iter().map(|at| fold_name(&name[at])).collect() }
    }

    /// `Bo Proef` is like `Bo Proef_queen`, `Proef Bo` and `Bo Prof`. Equal or numbered names are apart on purpose.
    fn is_like(&self, other: &Self, has_roster: bool) -> bool {
        let mut own = self.words.iter().filter(|word| !other.words.contains(word));
        let mut theirs = other.words.iter().filter(|word| !self.words.contains(word));
        let is_long = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() >= 4;
        match (own.next(), theirs.next()) {
            _ if self.folded == other.folded || self.words.is_empty() || other.words.is_empty() => false,
            (None, None) => true,
            // Lone first names differ by a letter too often for that to mean anything.
            (Some(a), Some(b)) => {
                (has_roster || self.words.len() > 1)
                    && own.chain(theirs).next().is_none()
                    && is_long(a)
                    && is_long(b)
                    && strsim::osa_distance(a, b) == 1
            }
            (a, b) => a.or(b).into_iter().chain(own).chain(theirs).any(|word| word.contains(char::is_alphabetic)),
        }
    }
}

/// There is a standing for each student. `strays` are the files of nobody, or of somebody who is not on the roster.
pub(super) fn cast_doubt(intake: &mut Intake, standings: &[Standing], strays: &[String]) {
    let names: Vec<_> = intake.students.iter().map(Name::of).collect();
    let lacking = |at: &usize| intake.attempted.iter().any(|id| !is_answered(&intake.students[*at], id));
    let lacking: Vec<_> = (0..names.len()).filter(lacking).collect();
    let has_roster = standings.iter().any(|standing| standing.is_on_roster);

    let mut doubts = Vec::new();
    for &at in &lacking {
        let (own, standing) = (&intake.students[at], &standings[at]);
        for (other, (theirs, their_standing)) in intake.students.iter().zip(standings).enumerate() {
            let is_apart = standing.is_on_roster && their_standing.is_on_roster
                || standing.has_platform_id && their_standing.has_platform_id
                || own.programs.iter().any(|(id, _)| theirs.programs.iter().any(|(other, _)| other == id));
            let Some(file) =
                their_standing.file.as_ref().filter(|_| !is_apart && names[at].is_like(&names[other], has_roster))
            else {
                continue;
            };
            let ids = theirs.programs.iter().map(|(id, _)| id).chain(theirs.in_doubt.iter().map(|(id, _)| id));
            let ids: Vec<_> = ids.filter(|id| intake.attempted.contains(*id) && !is_answered(own, id)).collect();
            if !ids.is_empty() {
                let (student, reason) =
                    (theirs.student.name.clone(), Reason::LooksLike { student: own.student.name.clone() });
                doubts.extend(
                    ids.into_iter().map(|id| (at, id.clone(), Reason::WorkMayBeTheirs { student: student.clone() })),
                );
                intake.problems.push(Problem { student: Some(student), file: file.clone(), reason });
            }
        }
    }

    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    // A stranger's own files bear their name.
    lacking
        .iter()
        .filter(|&&at| standings[at].is_on_roster == has_roster)
        .for_each(|&at| by_name.entry(&names[at].folded).or_default().push(at));
    for path in strays {
        let named = runs(path).filter_map(|run| by_name.get(fold_name(&path[run]).as_str())).flatten();
        for &at in named {
            let doubt = |id: &String| (at, id.clone(), Reason::FileMayBeTheirs { path: path.clone() });
            doubts.extend(intake.attempted.iter().map(doubt));
        }
    }
    for (at, id, doubt) in doubts {
        if !is_answered(&intake.students[at], &id) {
            intake.students[at].in_doubt.push((id, doubt));
        }
    }
}

fn is_answered(received: &Received, exercise: &str) -> bool {
    received.programs.iter().any(|(id, _)| id == exercise) || received.in_doubt.iter().any(|(id, _)| id == exercise)
}
