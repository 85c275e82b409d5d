//! Follows an exercise that has been moved or renamed, so that it keeps its column.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{Record, StoredProgram};
use crate::{
    class::intake::Intake,
    course::{Course, Exercise},
    judging::Fingerprint,
    messages::Lang,
    text::last_part,
};

/// An exercise's old id and its new one.
pub(crate) struct Move {
    pub(crate) from: String,
    pub(crate) to: String,
}

impl Record {
    /// Where the exercises have gone that the course no longer has under their id.
    pub(crate) fn moves(&self, course: &Course) -> Vec<Move> {
        // An exercise with a broken file may only seem to be gone.
        if course.faults.iter().any(|fault| !fault.unfinished) {
            return Vec::new();
        }
        let mut newcomers: Vec<_> = course.exercises.iter().collect();
        newcomers
            .retain(|it| !self.course_ids.contains(&it.id) && !self.exercises.contains_key(&it.id));
        let mut moves = Vec::new();
        for old in self.vanished(course) {
            if let Some(new) = self.successor(old, &newcomers, course) {
                let (from, to) = (old.clone(), new.id.clone());
                moves.push(Move { from, to });
            }
        }
        without_rivals(moves)
    }

    /// The moves that a download shows: a file that answered a vanished exercise answers another.
    pub(crate) fn moves_shown_by(&self, intake: &Intake, course: &Course) -> Vec<Move> {
        let vanished = self.vanished(course);
        let mut moves = Vec::new();
        for old in vanished {
            let mut files = HashSet::new();
            for hand_in in self.hand_ins.iter().filter(|it| it.exercise == *old) {
                files.insert((&hand_in.path, hand_in.program.clone()));
            }
            let mut successors = BTreeSet::new();
            for handed in intake.received.iter().flat_map(|it| &it.programs) {
                if files.contains(&(&handed.path, StoredProgram::of(&handed.source))) {
                    successors.insert(&handed.exercise);
                }
            }
            if let [new] = Vec::from_iter(successors)[..] {
                let (from, to) = (old.clone(), new.clone());
                moves.push(Move { from, to });
            }
        }
        without_rivals(moves)
    }

    fn vanished(&self, course: &Course) -> Vec<&String> {
        let ids: HashSet<_> = course.exercises.iter().map(|it| &it.id).collect();
        self.exercises
            .keys()
            .filter(|id| !ids.contains(id))
            .collect()
    }

    /// An alias is the teacher's word. Failing that, it is the one new exercise with the same name
    /// or the same cases.
    fn successor<'a>(
        &self,
        old: &str,
        newcomers: &[&'a Exercise],
        course: &'a Course,
    ) -> Option<&'a Exercise> {
        let is_old_name = |name: &String| name == old || name == last_part(old);
        let mut by_alias: Vec<_> = course.exercises.iter().collect();
        by_alias.retain(|exercise| exercise.aliases.iter().any(is_old_name));

        let mut by_name = newcomers.to_vec();
        by_name.retain(|exercise| exercise.short_name() == last_part(old));
        let old_cases = &self.exercises[old].cases;
        let mut by_cases = newcomers.to_vec();
        by_cases.retain(|exercise| one_holds_the_other(old_cases, &case_hashes(exercise)));
        let mut by_both = by_name.clone();
        by_both.retain(|exercise| by_cases.iter().any(|other| other.id == exercise.id));

        for candidates in [by_alias, by_both, by_name, by_cases] {
            if let [only] = candidates[..] {
                return Some(only);
            }
        }
        None
    }

    pub(crate) fn follow(&mut self, Move { from, to }: &Move) {
        let rename = |id: &mut String| {
            if id == from {
                id.clone_from(to);
            }
        };
        let rename_in = |ids: &mut BTreeSet<String>| {
            if ids.remove(from) {
                ids.insert(to.clone());
            }
        };
        for hand_in in &mut self.hand_ins {
            rename(&mut hand_in.exercise);
        }
        for mark in &mut self.shown {
            rename(&mut mark.exercise);
        }
        for download in &mut self.downloads {
            rename_in(&mut download.exercises);
            for entry in &mut download.entries {
                rename_in(&mut entry.empty);
                if let Some(sighting) = entry.programs.remove(from) {
                    entry.programs.entry(to.clone()).or_insert(sighting);
                }
            }
            for problem in &mut download.problems {
                rename_in(&mut problem.may_answer);
            }
        }
        if let Some(sheet) = &mut self.sheet {
            rename_in(&mut sheet.exercises);
            for further in &mut sheet.further {
                rename(&mut further.exercise);
            }
        }
        if let Some(mut old) = self.exercises.remove(from) {
            let new = self.exercises.entry(to.clone()).or_default();
            old.outcomes.append(&mut new.outcomes);
            old.former_ids.append(&mut new.former_ids);
            old.former_ids.insert(from.clone());
            *new = old;
        }
    }

    /// Notes the course, the language, and how the exercises with a column are today.
    pub(crate) fn remember(&mut self, course: &Course, lang: Lang) {
        let attempted: BTreeSet<String> = self.attempted().into_iter().cloned().collect();
        for exercise in &course.exercises {
            if !attempted.contains(&exercise.id) && !self.exercises.contains_key(&exercise.id) {
                continue;
            }
            let known = self.exercises.entry(exercise.id.clone()).or_default();
            known.title = exercise.title(lang).to_owned();
            known.points = exercise.points;
            known.cases = case_hashes(exercise);
        }
        self.lang = Some(lang.code().to_owned());
        // JSON can hold a path only if it is text.
        let root = course
            .root
            .as_ref()
            .and_then(|root| dunce::canonicalize(root.join(".")).ok());
        self.course = root.filter(|root| root.to_str().is_some());
        // While a file is broken no move is followed, so its new id must stay new.
        if course.faults.iter().all(|fault| fault.unfinished) {
            self.course_ids = course.exercises.iter().map(|it| it.id.clone()).collect();
        }
    }
}

/// Two exercises that would become one stay as they are.
fn without_rivals(mut moves: Vec<Move>) -> Vec<Move> {
    let mut claims: BTreeMap<String, usize> = BTreeMap::new();
    for Move { to, .. } in &moves {
        *claims.entry(to.clone()).or_default() += 1;
    }
    moves.retain(|it| claims[&it.to] == 1);
    moves
}

fn one_holds_the_other(a: &BTreeSet<String>, b: &BTreeSet<String>) -> bool {
    !a.is_empty() && !b.is_empty() && (a.is_subset(b) || b.is_subset(a))
}

fn case_hashes(exercise: &Exercise) -> BTreeSet<String> {
    const DIGITS: usize = 12;
    let mut hashes = BTreeSet::new();
    for case in &exercise.cases {
        if let (Ok(input), Ok(expected)) = (case.input.text(), case.expected.text()) {
            let mut hash = Fingerprint::default().add(input).add(expected).hex();
            hash.truncate(DIGITS);
            hashes.insert(hash);
        }
    }
    hashes
}
