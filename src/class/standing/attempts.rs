//! Which of a student's programs for one exercise is the latest.

use std::collections::HashMap;

use crate::class::{
    decisions::ChosenFile,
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
    pub(crate) arrival: usize,
    /// The last time that a platform says it was handed in.
    pub(super) sent: Option<Sent>,
    era: Era,
    is_seen_again: bool,
}

/// Format 1 kept the programs that counted, but not those that they had replaced, nor their order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Era {
    /// It counted in the results of format 1.
    FirstFormat,
    /// It is older than those results, but is not in them.
    MaybeReplaced,
    Since,
}

impl Era {
    fn of(hand_in: &HandIn, record: &Record) -> Self {
        if record.arrivals[hand_in.arrival].is_of_first_format() {
            Self::FirstFormat
        } else if hand_in.may_be_replaced {
            Self::MaybeReplaced
        } else {
            Self::Since
        }
    }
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
                era: Era::of(hand_in, record),
                is_seen_again: false,
            }),
        }
    }
    attempts
}

/// The latest attempt, or all those between which nothing chooses.
pub(super) fn latest(attempts: &[Attempt]) -> Vec<Attempt> {
    let mut candidates = attempts.to_vec();
    candidates.retain(|attempt| !attempts.iter().any(|other| other.was_sent_after(attempt)));
    let mut latest = last_seen(&candidates);
    let is_old = |it: &Attempt| it.era == Era::FirstFormat && it.program.has_known_content();
    if !attempts.iter().any(is_old) {
        return latest;
    }
    // Where the order of grading and the age of the files disagree, the teacher must choose.
    match latest.first().map(|attempt| attempt.era) {
        Some(Era::FirstFormat) => candidates.retain(|it| it.era == Era::Since),
        Some(Era::MaybeReplaced) => candidates.retain(|it| it.era != Era::MaybeReplaced),
        Some(Era::Since) | None => candidates.clear(),
    }
    latest.extend(last_seen(&candidates));
    latest
}

fn last_seen(attempts: &[Attempt]) -> Vec<Attempt> {
    // Within one download, late work comes after the rest.
    let order = |attempt: &Attempt| (attempt.arrival, attempt.is_late);
    let last = attempts.iter().map(order).max();
    let mut seen_last = attempts.to_vec();
    seen_last.retain(|attempt| Some(order(attempt)) == last);
    seen_last
}

impl Attempt {
    /// If the student handed it in, it is as late as it was then, wherever the teacher found it.
    pub(super) fn chosen(file: &ChosenFile, own: &[Self]) -> Self {
        let handed_in = own
            .iter()
            .find(|it| it.program.content == file.program.content);
        Self {
            program: file.program.clone(),
            path: file.path.clone(),
            is_late: handed_in.map_or(file.late, |it| it.is_late),
            arrival: 0,
            sent: None,
            era: Era::Since,
            is_seen_again: false,
        }
    }

    /// The teacher may have renamed the file to make it run, so the last name counts.
    fn see_again(&mut self, hand_in: &HandIn) {
        self.program.name.clone_from(&hand_in.program.name);
        // Format 1 did not keep what a download says about lateness.
        if self.era == Era::FirstFormat && !self.is_seen_again {
            self.is_late = hand_in.is_late;
        }
        self.is_seen_again = true;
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
