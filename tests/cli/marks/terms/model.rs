//! The marks that a teacher would give who knows who wrote what.

use std::collections::{BTreeMap, BTreeSet};

use super::school::{Attempt, CASES, Download, EXERCISES, POINTS, Program};

/// A student's place in an exercise's column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub person: usize,
    pub exercise: usize,
}

/// Today's exercise.
#[derive(Clone)]
pub struct Exercise {
    pub id: String,
    /// For each case, whether it expects the right answer.
    pub sound: [bool; CASES],
    pub has_reference: bool,
}

pub type Course = [Exercise; EXERCISES];

#[derive(Clone, Debug, Default)]
pub struct Decision {
    pub score: Option<f64>,
    pub comment: Option<String>,
    pub chosen: Option<Program>,
    /// How many attempts there were when the mark was decided.
    attempts_seen: usize,
}

/// What a command tells the judge.
#[derive(Clone)]
pub enum Change<'a> {
    Nothing,
    Graded(&'a Download, Vec<usize>),
    Score(Cell, f64),
    Comment(Cell, String),
    Choose(Cell, Program),
    Keep(Cell),
    Reset(Cell),
    ResetButComment(Cell),
    Penalty(f64),
}

#[derive(Clone, Default)]
pub struct Model {
    /// In the order in which they were first seen.
    pub attempts: BTreeMap<Cell, Vec<Attempt>>,
    pub people: BTreeSet<usize>,
    pub decisions: BTreeMap<Cell, Decision>,
    penalty: f64,
}

impl Exercise {
    pub fn stem(&self) -> &str {
        self.id.rsplit('/').next().unwrap()
    }
}

impl Model {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Nothing => {}
            Change::Graded(download, listed) => {
                self.people.extend(listed);
                for attempt in &download.attempts {
                    self.see(attempt, download.all_late);
                }
            }
            Change::Score(cell, score) => self.decide(*cell).score = Some(*score),
            Change::Choose(cell, program) => {
                let decision = self.decide(*cell);
                decision.chosen = Some(*program);
            }
            Change::Keep(cell) => _ = self.decide(*cell),
            Change::Comment(cell, text) => {
                self.decisions.entry(*cell).or_default().comment = Some(text.clone());
            }
            Change::Reset(cell) => _ = self.decisions.remove(cell),
            Change::ResetButComment(cell) => {
                if let Some(text) = self.decisions.remove(cell).and_then(|it| it.comment) {
                    self.apply(&Change::Comment(*cell, text));
                }
            }
            Change::Penalty(percent) => self.penalty = percent / 100.0,
        }
    }

    fn see(&mut self, attempt: &Attempt, all_late: bool) {
        self.people.insert(attempt.person);
        let cell = Cell {
            person: attempt.person,
            exercise: attempt.program.exercise,
        };
        let known = self.attempts.entry(cell).or_default();
        if known.iter().all(|it| it.program != attempt.program) {
            known.push(Attempt {
                late: attempt.late || all_late,
                ..attempt.clone()
            });
        }
    }

    fn decide(&mut self, cell: Cell) -> &mut Decision {
        let attempts_seen = self.attempts_in(cell).len();
        let decision = self.decisions.entry(cell).or_default();
        decision.attempts_seen = attempts_seen;
        decision
    }

    pub fn attempts_in(&self, cell: Cell) -> &[Attempt] {
        self.attempts.get(&cell).map_or(&[], Vec::as_slice)
    }

    pub fn has_column(&self, exercise: usize) -> bool {
        self.attempts.keys().any(|cell| cell.exercise == exercise)
    }

    /// The place of the last attempt seen that no later date overrules.
    fn latest(&self, cell: Cell) -> Option<usize> {
        let attempts = self.attempts_in(cell);
        let last_date = attempts.iter().filter_map(|it| it.date).max();
        attempts
            .iter()
            .rposition(|it| it.date.is_none() || it.date == last_date)
    }

    fn binding_decision(&self, cell: Cell) -> Option<&Decision> {
        let decision = self.decisions.get(&cell)?;
        (decision.score.is_some() || decision.chosen.is_some()).then_some(decision)
    }

    /// Whether any program came after the teacher decided on this mark.
    pub fn may_ask(&self, cell: Cell) -> bool {
        let decision = self.binding_decision(cell);
        decision.is_some_and(|it| it.attempts_seen < self.attempts_in(cell).len())
    }

    /// Whether the latest attempt did.
    pub fn must_ask(&self, cell: Cell) -> bool {
        let decision = self.binding_decision(cell);
        decision.is_some_and(|it| self.latest(cell) >= Some(it.attempts_seen))
    }

    /// The final mark, which is empty for a zero that may be the course's fault.
    pub fn mark(&self, course: &Course, cell: Cell) -> Option<f64> {
        let decision = self.decisions.get(&cell).cloned().unwrap_or_default();
        if decision.score.is_some() {
            return decision.score;
        }
        let latest = self
            .latest(cell)
            .map(|it| self.attempts_in(cell)[it].program);
        match decision.chosen.or(latest) {
            Some(program) => self.mark_for(course, cell, program),
            None => Some(0.0),
        }
    }

    pub fn mark_for(&self, course: &Course, cell: Cell, program: Program) -> Option<f64> {
        let exercise = &course[cell.exercise];
        let passed = (0..CASES)
            .filter(|&it| program.right[it] == exercise.sound[it])
            .count();
        if passed == 0 && exercise.has_reference && exercise.sound.contains(&false) {
            return None;
        }
        let earned = POINTS * passed as f64 / CASES as f64;
        let is_late = self
            .attempts_in(cell)
            .iter()
            .any(|it| it.program == program && it.late);
        Some(if is_late {
            earned * (1.0 - self.penalty)
        } else {
            earned
        })
    }
}
