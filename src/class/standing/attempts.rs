//! Which of a student's programs for one exercise is the latest.

use std::collections::HashMap;

use crate::class::{
    intake::Sent,
    record::{HandIn, Record, StoredProgram},
};

/// One program, however often it was seen.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub(crate) program: StoredProgram,
    pub(crate) path: String,
    /// As it was when it was first seen, so a later download of everything changes nothing.
    pub(crate) is_late: bool,
    pub(super) arrival: usize,
    /// The last time that a platform says it was handed in.
    pub(super) sent: Option<Sent>,
}

/// Each different program once.
pub(super) fn attempts(hand_ins: &[&HandIn], record: &Record) -> Vec<Attempt> {
    let is_late = |it: &HandIn| it.is_late || record.arrivals[it.arrival].is_late;
    let mut in_order = hand_ins.to_vec();
    in_order.sort_by_key(|it| (it.arrival, is_late(it)));
    let mut attempts: Vec<Attempt> = Vec::new();
    let mut index_by_content = HashMap::new();
    for hand_in in in_order {
        let index = *index_by_content
            .entry(&hand_in.program.content)
            .or_insert(attempts.len());
        match attempts.get_mut(index) {
            Some(attempt) => attempt.see_again(hand_in),
            None => attempts.push(Attempt {
                program: hand_in.program.clone(),
                path: hand_in.path.clone(),
                is_late: is_late(hand_in),
                arrival: hand_in.arrival,
                sent: hand_in.sent.clone(),
            }),
        }
    }
    attempts
}

/// The latest attempt, or all those between which nothing chooses.
pub(super) fn latest(attempts: &[Attempt]) -> Vec<Attempt> {
    let mut latest = attempts.to_vec();
    latest.retain(|attempt| !attempts.iter().any(|other| other.was_sent_after(attempt)));
    // Within one download, late work comes after the rest.
    let order = |attempt: &Attempt| (attempt.arrival, attempt.is_late);
    let last = latest.iter().map(order).max();
    latest.retain(|attempt| Some(order(attempt)) == last);
    latest
}

impl Attempt {
    /// The teacher may have renamed the file to make it run, so the last name counts.
    fn see_again(&mut self, hand_in: &HandIn) {
        self.program.name.clone_from(&hand_in.program.name);
        if let Some(again) = &hand_in.sent
            && self
                .sent
                .as_ref()
                .is_none_or(|first| is_after(again, first))
        {
            self.sent = Some(again.clone());
        }
    }

    fn was_sent_after(&self, other: &Self) -> bool {
        match (&self.sent, &other.sent) {
            (Some(own), Some(theirs)) => is_after(own, theirs),
            _ => false,
        }
    }

    /// Whether it gives the same mark.
    pub(super) fn is_as_good_as(&self, other: &Self) -> bool {
        self.program.content == other.program.content && self.is_late == other.is_late
    }
}

fn is_after(a: &Sent, b: &Sent) -> bool {
    a.clock == b.clock && a.reading > b.reading
}
