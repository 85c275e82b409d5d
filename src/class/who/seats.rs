//! What proves that two signatures are two people.
//!
//! A person has one seat in a scope: one id on a platform, one line on a roster. So two signatures
//! with different seats in the same scope are different people.

use std::collections::{BTreeMap, BTreeSet};

use super::signature::Issuer;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Ids(Issuer),
    RosterIds,
    /// The folders within a download that are named like school classes.
    Class,
    /// The downloads that are named so themselves.
    ClassOfDownload,
    Roster(usize),
    Sheet,
    /// The rows of a results folder of format 1.
    FirstFormat,
    /// The same, including those that only Moodle's numbers may have kept apart.
    FirstFormatOrMoodle,
    /// Those of them that have a program for one exercise.
    FirstFormatWork(String),
    /// A Moodle assignment.
    Assignment(usize),
    /// The members of the groups in a download.
    Members(usize),
    /// One of the teacher's decisions that two are apart.
    Apart(usize),
    /// The students as they were settled before a sheet was read.
    Settled,
    /// The names without an id that handed in one exercise in one download.
    SideBySide {
        download: usize,
        exercise: String,
        is_late: bool,
    },
    /// Format 1 does not say which platform an id is from.
    IdsOfAnyPlatform,
}

impl Scope {
    /// One person can have two seats here, so that is a reason to ask and no proof.
    fn is_weak(&self) -> bool {
        matches!(
            self,
            Self::ClassOfDownload
                | Self::FirstFormatOrMoodle
                | Self::SideBySide { .. }
                | Self::Members(_)
                | Self::IdsOfAnyPlatform
        )
    }
}

/// Whether two can be one person. The greater is the stronger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Objection {
    None,
    Doubt,
    Proof,
}

#[derive(Clone, Default)]
pub(super) struct Seats(BTreeMap<Scope, BTreeSet<String>>);

impl Seats {
    pub(super) fn take(&mut self, scope: Scope, seat: String) {
        self.0.entry(scope).or_default().insert(seat);
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        for (scope, seats) in &other.0 {
            let own = self.0.entry(scope.clone()).or_default();
            own.extend(seats.iter().cloned());
        }
    }

    pub(super) fn is_on_a_roster(&self) -> bool {
        self.0.keys().any(|scope| matches!(scope, Scope::Roster(_)))
    }

    pub(super) fn objection_to(&self, other: &Self) -> Objection {
        let mut objection = Objection::None;
        for (scope, seats) in &self.0 {
            if other
                .0
                .get(scope)
                .is_some_and(|theirs| theirs.is_disjoint(seats))
            {
                if !scope.is_weak() {
                    return Objection::Proof;
                }
                objection = Objection::Doubt;
            }
        }
        objection
    }
}
