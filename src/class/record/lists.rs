//! Enters rosters, the rows of grade sheets, and the groups that they name.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
};

use super::{Record, Roster, signing::sign_list, versions::place_of};
use crate::{
    class::{
        gradebook::Gradebook,
        roster,
        who::{FoundIn, Signature, SignatureId},
    },
    text::{fold_name, inert},
};

impl Record {
    /// A corrected roster replaces the one that lay in its place. Any other is added, since it may
    /// be that of a second class. Gives its index.
    pub(crate) fn add_roster(&mut self, path: &Path, entries: &[roster::Entry]) -> usize {
        let lines = entries.iter().map(|entry| Signature {
            name: inert(&entry.name),
            found_in: FoundIn::Roster,
            roster_ids: entry.ids.iter().map(|id| inert(id)).collect(),
            ..Signature::default()
        });
        let students = sign_list(lines.collect(), &mut self.signatures);
        self.add_groups(&students, entries.iter().map(|entry| &entry.group));

        self.doubts_unlisted = true;
        let place = place_of(path);
        let listed: HashSet<_> = students.iter().collect();
        self.rosters.retain(|old| {
            let is_corrected =
                old.place == place && old.students.iter().any(|it| listed.contains(it));
            let is_covered = old.students.iter().all(|it| listed.contains(it));
            !is_corrected && !is_covered
        });
        self.rosters.push(Roster { place, students });
        self.rosters.len() - 1
    }

    /// The signature of each of its rows.
    pub(crate) fn sign_sheet(&mut self, book: &Gradebook) -> Vec<SignatureId> {
        sign_list(book.signatures(), &mut self.signatures)
    }

    pub(crate) fn add_groups_of_sheet(&mut self, book: &Gradebook) {
        let rows = self.sign_sheet(book);
        self.add_groups(&rows, book.people().iter().map(|person| &person.group));
    }

    fn add_groups<'a>(
        &mut self,
        people: &[SignatureId],
        groups: impl Iterator<Item = &'a Option<String>>,
    ) {
        let mut listed: BTreeMap<String, Vec<SignatureId>> = BTreeMap::new();
        for (&person, group) in people.iter().zip(groups) {
            if let Some(group) = group {
                listed.entry(fold_name(group)).or_default().push(person);
            }
        }
        self.groups.append(&mut listed);
        for download in 0..self.downloads.len() {
            self.find_members(download, Rebind::No);
        }
    }

    /// Gives the groups in a download their members. Groups change during a term, so those that an
    /// earlier list gave stay unless the download comes with a list again.
    pub(super) fn find_members(&mut self, download: usize, rebind: Rebind) {
        for entry in &mut self.downloads[download].entries {
            if entry.members.is_empty() || rebind == Rebind::Yes {
                let name = &self.signatures[entry.signature].name;
                if let Some(members) = members_of(name, &self.groups) {
                    entry.members = members.clone();
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rebind {
    Yes,
    No,
}

/// Moodle names a group's folder `Team Red`, or else `Team Red-Ada Example` for each member.
fn members_of<'a>(
    name: &str,
    groups: &'a BTreeMap<String, Vec<SignatureId>>,
) -> Option<&'a Vec<SignatureId>> {
    let mut ends = vec![name.len()];
    ends.extend(name.rmatch_indices('-').map(|(end, _)| end));
    ends.into_iter()
        .find_map(|end| groups.get(&fold_name(&name[..end])))
}
