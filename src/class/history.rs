//! Tells a download that is graded again from a new one, such as late work or another class.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    path::Path,
};

use super::{pairing::Pairing, store::StoredMark};
use crate::judging::Fingerprint;

pub(super) struct History<'a> {
    /// As they are stored, with this run's.
    pub(super) downloads: Vec<String>,
    pub(super) current: usize,
    /// Those that this run's is a new version of: it has most of their work, or some of it under the same path.
    repeated: BTreeSet<Option<usize>>,
    /// The exercises that this run looked for.
    considered: HashSet<&'a String>,
}

impl<'a> History<'a> {
    pub(super) fn new(
        mut downloads: Vec<String>,
        submissions: &Path,
        considered: HashSet<&'a String>,
        pairing: &Pairing,
    ) -> Self {
        let path = submissions
            .canonicalize()
            .unwrap_or_else(|_| submissions.to_owned());
        let place = Fingerprint::default()
            .add(path.as_os_str().as_encoded_bytes())
            .hex();
        let mut counts: BTreeMap<_, (usize, usize)> = BTreeMap::new();
        let work = pairing
            .earlier_marks()
            .filter(|(_, mark, _)| mark.had_program() || mark.reason.is_some());
        for (_, mark, is_here) in work.filter(|(id, ..)| considered.contains(id)) {
            let (again, all) = counts.entry(mark.download).or_default();
            (*again, *all) = (*again + usize::from(is_here), *all + 1);
        }
        counts.retain(|download, (again, all)| {
            *again * 2 > *all
                || *again > 0 && download.and_then(|at| downloads.get(at)) == Some(&place)
        });
        let repeated: BTreeSet<_> = counts.into_keys().collect();
        let current = repeated
            .iter()
            .flatten()
            .copied()
            .find(|&at| at < downloads.len())
            .unwrap_or(downloads.len());
        match downloads.get_mut(current) {
            Some(earlier) => *earlier = place,
            None => downloads.push(place),
        }
        Self {
            downloads,
            current,
            repeated,
            considered,
        }
    }

    /// Only the download that left a mark empty can tell that the cause has gone.
    pub(super) fn stays_empty(&self, exercise: &String, mark: &StoredMark) -> bool {
        // A mark that was stored without its download has no reason either.
        let has_cause = mark.reason.is_some() || mark.score.is_none() && mark.download.is_none();
        has_cause && !(self.considered.contains(exercise) && self.repeated.contains(&mark.download))
    }

    pub(super) fn stays(&self, exercise: &String, mark: &StoredMark) -> bool {
        mark.fingerprint.is_some() || self.stays_empty(exercise, mark)
    }

    /// A column needs a mark that stays, or one stray file would weigh on every total even after its removal.
    pub(super) fn keeps_column(&self, exercise: &String, pairing: &Pairing) -> bool {
        !self.considered.contains(exercise)
            || pairing
                .earlier_marks()
                .any(|(id, mark, _)| id == exercise && self.stays(id, mark))
    }
}
