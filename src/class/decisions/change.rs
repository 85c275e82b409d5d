//! What some decisions changed, so that exactly that can be taken back.

use anyhow::{Result, ensure};

use super::{Decisions, MarkDecision};
use crate::messages::message;

#[derive(Clone)]
pub(crate) struct Change {
    removed: Entries,
    added: Entries,
}

/// The part of some decisions that others lack.
#[derive(Clone)]
struct Entries {
    late_penalty_percent: Option<f64>,
    same: Vec<[String; 2]>,
    apart: Vec<[String; 2]>,
    unlisted: Vec<String>,
    marks: Vec<MarkDecision>,
}

impl Entries {
    fn only_in(these: &Decisions, others: &Decisions) -> Self {
        let penalty = these.late_penalty_percent;
        Self {
            late_penalty_percent: (penalty != others.late_penalty_percent).then_some(penalty),
            same: without(&these.same, &others.same),
            apart: without(&these.apart, &others.apart),
            unlisted: without(&these.unlisted, &others.unlisted),
            marks: without(&these.marks, &others.marks),
        }
    }

    fn are_all_in(&self, decisions: &Decisions) -> bool {
        let penalty = self.late_penalty_percent;
        penalty.is_none_or(|percent| percent == decisions.late_penalty_percent)
            && without(&self.same, &decisions.same).is_empty()
            && without(&self.apart, &decisions.apart).is_empty()
            && without(&self.unlisted, &decisions.unlisted).is_empty()
            && without(&self.marks, &decisions.marks).is_empty()
    }

    /// Whether any of these is about a mark or a pair of names that `decisions` has a word on.
    fn clash_with(&self, decisions: &Decisions) -> bool {
        let is_decided = |mark: &MarkDecision| {
            let mut others = decisions.marks.iter();
            others.any(|it| it.student == mark.student && it.exercise == mark.exercise)
        };
        let is_settled = |pair: &[String; 2]| {
            let mut others = decisions.same.iter().chain(&decisions.apart);
            others.any(|other| pair.iter().all(|name| other.contains(name)))
        };
        self.marks.iter().any(is_decided) || self.same.iter().chain(&self.apart).any(is_settled)
    }
}

impl Change {
    pub(crate) fn between(before: &Decisions, after: &Decisions) -> Self {
        Self {
            removed: Entries::only_in(before, after),
            added: Entries::only_in(after, before),
        }
    }

    pub(crate) fn reversed(&self) -> Self {
        Self {
            removed: self.added.clone(),
            added: self.removed.clone(),
        }
    }

    /// Refuses if any of it has been decided anew since. Other decisions stay as they are. After
    /// an error, `decisions` must not be saved.
    pub(crate) fn apply_to(&self, decisions: &mut Decisions) -> Result<()> {
        let Self { removed, added } = self;
        ensure!(removed.are_all_in(decisions), message!("undo-too-late"));
        decisions.same = without(&decisions.same, &removed.same);
        decisions.apart = without(&decisions.apart, &removed.apart);
        decisions.unlisted = without(&decisions.unlisted, &removed.unlisted);
        decisions.marks = without(&decisions.marks, &removed.marks);

        ensure!(!added.clash_with(decisions), message!("undo-too-late"));
        decisions.same.extend_from_slice(&added.same);
        decisions.apart.extend_from_slice(&added.apart);
        decisions.unlisted.extend_from_slice(&added.unlisted);
        decisions.marks.extend_from_slice(&added.marks);
        if let Some(percent) = added.late_penalty_percent {
            decisions.late_penalty_percent = percent;
        }
        Ok(())
    }
}

fn without<T: Clone + PartialEq>(all: &[T], others: &[T]) -> Vec<T> {
    let kept = all.iter().filter(|it| !others.contains(it));
    kept.cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(scores: &[(&str, f64)]) -> Decisions {
        let mut decisions = Decisions::default();
        for &(student, score) in scores {
            decisions.marks.push(MarkDecision {
                student: student.into(),
                score: Some(score),
                ..MarkDecision::default()
            });
        }
        decisions
    }

    #[test]
    fn undoing_leaves_other_marks_alone() {
        let undo = Change::between(&scores(&[("Ann", 1.0)]), &scores(&[("Ann", 2.0)])).reversed();
        let mut today = scores(&[("Ann", 2.0), ("Bo", 3.0)]);
        undo.apply_to(&mut today).unwrap();
        assert!(today.marks == scores(&[("Bo", 3.0), ("Ann", 1.0)]).marks);
    }

    #[test]
    fn undoing_never_replaces_a_later_decision() {
        let (none, one) = (scores(&[]), scores(&[("Ann", 1.0)]));
        for change in [Change::between(&none, &one), Change::between(&one, &none)] {
            assert!(change.apply_to(&mut scores(&[("Ann", 5.0)])).is_err());
        }
    }

    #[test]
    fn two_names_are_never_both_one_student_and_two() {
        let mut joined = Decisions::default();
        joined.same.push(["Ann".into(), "An".into()]);
        let mut parted = Decisions::default();
        parted.apart.push(["An".into(), "Ann".into()]);
        let join = Change::between(&Decisions::default(), &joined);
        assert!(join.apply_to(&mut parted).is_err());
    }
}
