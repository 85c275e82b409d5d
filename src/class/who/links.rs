//! Finds the pairs of signatures that have something in common, through indexes, so that the time
//! grows with the class and not with its square.

use std::collections::{BTreeSet, HashMap};

use super::{
    groups::{Groups, Link},
    name::Name,
    signature::{FoundIn, Issuer, Signature, SignatureId},
};
use crate::class::sheet::comparable_id;

type Index<Key> = HashMap<Key, Vec<SignatureId>>;

/// The signatures that take part, with their names.
pub(super) struct Cast<'a> {
    pub(super) signatures: &'a [Signature],
    /// One for each signature.
    pub(super) names: &'a [Name],
    pub(super) present: &'a [SignatureId],
}

/// Pairs that share an id, by how much that proves.
#[derive(Default)]
pub(super) struct IdLinks {
    /// A platform says that they are one.
    pub(super) certain: Vec<Link>,
    /// The names agree too.
    pub(super) with_like_names: Vec<Link>,
    /// One has no name, or the names have a part in common.
    pub(super) likely: Vec<Link>,
    /// The names are strangers, so the id may be from another system.
    pub(super) doubtful: Vec<Link>,
}

/// Pairs with the same name.
#[derive(Default)]
pub(super) struct NameLinks {
    /// Spelt alike to the letter, where no id or class could tell the bearers apart.
    pub(super) by_spelling: Vec<Link>,
    pub(super) all: Vec<Link>,
}

impl Cast<'_> {
    pub(super) fn by_id(&self, groups: &Groups) -> IdLinks {
        let mut bearers = Index::new();
        let mut key_bearers = Index::new();
        for &at in self.present {
            for id in self.ids_of(at) {
                bearers.entry(id).or_default().push(at);
            }
            for key in &self.signatures[at].keys {
                key_bearers.entry(key).or_default().push(at);
            }
        }
        let mut links = IdLinks::default();
        for (id, bearers) in &bearers {
            for link in open_pairs(bearers, groups) {
                self.sort_by_proof(link, id, &mut links);
            }
        }
        let is_first_format = |at: &usize| self.signatures[*at].found_in == FoundIn::FirstFormat;
        for bearers in key_bearers.values() {
            let pairs = open_pairs(bearers, groups).into_iter();
            links
                .certain
                .extend(pairs.filter(|link| link.iter().any(is_first_format)));
        }
        links
    }

    /// A folder may be named after an id, so a name counts too.
    fn ids_of(&self, at: SignatureId) -> BTreeSet<String> {
        let signature = &self.signatures[at];
        let mut ids: BTreeSet<_> = signature.ids().map(|id| comparable_id(id)).collect();
        if signature.id.is_none() {
            ids.insert(comparable_id(&signature.name));
        }
        ids.remove("");
        ids
    }

    fn sort_by_proof(&self, link: Link, id: &str, links: &mut IdLinks) {
        let [a, b] = link.map(|at| &self.signatures[at]);
        let [name_a, name_b] = link.map(|at| &self.names[at]);
        let [named_so_a, named_so_b] = [a, b].map(|it| comparable_id(&it.name) == id);
        if let Some(issuer @ Issuer::Platform(_)) = issuer_of(a, id)
            && issuer_of(b, id) == Some(issuer)
        {
            return links.certain.push(link);
        }
        if named_so_a && named_so_b {
            // It is a name that they share.
            return;
        }
        // In the next assignment, Moodle may give the number to somebody with a like name.
        let may_be_renewed =
            (a.is_from_moodle() || b.is_from_moodle()) && !a.is_on_a_list() && !b.is_on_a_list();
        if name_a.is_same_as(name_b) || !may_be_renewed && name_a.is_near(name_b) {
            return links.with_like_names.push(link);
        }
        // Two classes, or two assignments, may well use the same numbers for other people.
        let is_in_sheet = a.found_in == FoundIn::Sheet || b.found_in == FoundIn::Sheet;
        let meets_a_list = is_in_sheet || a.is_on_a_list() != b.is_on_a_list();
        let is_anonymous = name_a.words.is_empty() || name_b.words.is_empty();
        let lacks_a_name = named_so_a || named_so_b || is_anonymous;
        if !meets_a_list {
            let is_mere_number = id.bytes().all(|byte| byte.is_ascii_digit());
            if lacks_a_name && !is_mere_number {
                links.likely.push(link);
            }
        } else if lacks_a_name || name_a.is_related_to(name_b) || sheet_vouches(a, b, id) {
            links.likely.push(link);
        } else {
            links.doubtful.push(link);
        }
    }

    pub(super) fn by_name(&self, groups: &Groups) -> NameLinks {
        let mut bearers = Index::new();
        for &at in self.present {
            for key in &self.names[at].keys {
                bearers.entry(key).or_default().push(at);
            }
        }
        let is_marked = |&at: &SignatureId| {
            let signature = &self.signatures[at];
            signature.best_id().is_some() || signature.class.is_some()
        };
        // The orders of one name mostly have the same bearers.
        let distinct: BTreeSet<_> = bearers.into_values().collect();
        let mut links = NameLinks::default();
        for bearers in &distinct {
            let has_only_spelling = !bearers.iter().any(is_marked);
            for [a, b] in open_pairs(bearers, groups) {
                if has_only_spelling && self.signatures[a].name == self.signatures[b].name {
                    links.by_spelling.push([a, b]);
                }
                links.all.push([a, b]);
            }
        }
        links
    }

    /// A first name or a surname alone, with those on a roster who have it.
    pub(super) fn by_lone_word(&self) -> Vec<Link> {
        let mut on_rosters = Index::new();
        for &at in self.present {
            if self.signatures[at].found_in == FoundIn::Roster {
                for word in &self.names[at].words {
                    on_rosters.entry(word).or_default().push(at);
                }
            }
        }
        let mut links = Vec::new();
        for &at in self.present {
            if !self.signatures[at].is_on_a_list()
                && let [word] = &self.names[at].words[..]
                && let Some(listed) = on_rosters.get(word)
            {
                links.extend(listed.iter().map(|&other| [at, other]));
            }
        }
        links
    }

    /// The names that are near one of the `loose` ones.
    pub(super) fn by_near_name(&self, loose: &[SignatureId]) -> Vec<Link> {
        let mut slips = Index::new();
        for &at in loose {
            for key in self.names[at].slip_keys() {
                slips.entry(key).or_default().push(at);
            }
        }
        let mut pairs = BTreeSet::new();
        for &at in self.present.iter().filter(|_| !loose.is_empty()) {
            for key in self.names[at].slip_keys() {
                let alike = slips.get(&key).into_iter().flatten();
                pairs.extend(alike.map(|&other| [other, at]));
            }
        }
        pairs.extend(self.possible_parts(loose, self.present));
        pairs.extend(self.possible_parts(self.present, loose));
        pairs
            .into_iter()
            .filter(|&link| self.is_near(link))
            .collect()
    }

    /// Each of `parts`, with those of `wholes` that have its rarest word.
    fn possible_parts(&self, parts: &[SignatureId], wholes: &[SignatureId]) -> Vec<Link> {
        let mut bearers = Index::new();
        for &at in wholes {
            for word in &self.names[at].words {
                bearers.entry(word).or_default().push(at);
            }
        }
        let mut links = Vec::new();
        for &at in parts {
            let words = self.names[at].words.iter();
            let sharing = words.map(|word| bearers.get(word).map_or(&[][..], Vec::as_slice));
            for &other in sharing
                .min_by_key(|sharing| sharing.len())
                .unwrap_or_default()
            {
                if self.names[other].words.len() > self.names[at].words.len() {
                    links.push([at, other]);
                }
            }
        }
        links
    }

    /// `Lisa` and `Lise` are two people, unless a list has one and not the other.
    fn is_near(&self, link: Link) -> bool {
        let [a, b] = link.map(|at| &self.names[at]);
        let are_lone_words = a.words.len() == 1 && b.words.len() == 1;
        let has_list = link.iter().any(|&at| self.signatures[at].is_on_a_list());
        (has_list || !are_lone_words) && a.is_near(b)
    }
}

/// Whether one is a row of a sheet that has the other's id from the download. Moodle's proves
/// nothing, since a group's folder has the group's number where a student's would be.
fn sheet_vouches(a: &Signature, b: &Signature, id: &str) -> bool {
    let (row, other) = if a.found_in == FoundIn::Sheet {
        (a, b)
    } else {
        (b, a)
    };
    let is_lasting = matches!(issuer_of(row, id), Some(Issuer::Platform(_)));
    row.found_in == FoundIn::Sheet && is_lasting && issuer_of(other, id).is_some()
}

fn issuer_of<'a>(signature: &'a Signature, id: &str) -> Option<&'a Issuer> {
    let own = signature.id.as_ref()?;
    (comparable_id(&own.value) == id).then_some(&own.issuer)
}

fn open_pairs(signatures: &[SignatureId], groups: &Groups) -> Vec<Link> {
    let mut pairs = Vec::new();
    for (count, &later) in signatures.iter().enumerate() {
        for &earlier in &signatures[..count] {
            if groups.is_open([earlier, later]) {
                pairs.push([earlier, later]);
            }
        }
    }
    pairs
}
