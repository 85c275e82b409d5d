//! Joins signatures into people, the surest evidence first. What is left over must be asked.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{
    groups::{Groups, Link},
    links::Cast,
    seats::Objection,
    signature::{FoundIn, SignatureId},
};

/// For each group that raises a question, the groups that it may belong with.
pub(super) type Unsettled = BTreeMap<SignatureId, BTreeSet<SignatureId>>;

pub(super) fn resolve(cast: &Cast, groups: &mut Groups) -> Unsettled {
    let mut ids = cast.by_id(groups);
    groups.join_where_clear(&ids.certain);
    groups.join_where_clear(&ids.with_like_names);

    let names = cast.by_name(groups);
    groups.join_where_clear(&names.by_spelling);
    groups.join_where_clear(&names.all);
    fill_equal_roster_lines(cast, &names.all, groups);

    // A roster's numbers may be the school's own, so its names come before them.
    drop_those_on_rosters(&mut ids.likely, groups);
    groups.join_where_clear(&ids.likely);
    groups.join_where_clear(&names.all);

    let mut lone_words = cast.by_lone_word();
    drop_those_on_rosters(&mut lone_words, groups);
    lone_words.retain(|&link| groups.objection(link) == Objection::None);
    groups.join_where_clear(&lone_words);

    let mut weak = [ids.doubtful, lone_words].concat();
    let spellings = one_for_each_spelling(cast, groups);
    let spellings = Cast {
        present: &spellings,
        ..*cast
    };
    weak.extend(spellings.by_near_name(&loose_signatures(&spellings, groups)));
    drop_those_on_rosters(&mut weak, groups);
    weak.retain(|&link| groups.objection(link) == Objection::None);
    let open = [
        ids.certain,
        ids.with_like_names,
        ids.likely,
        names.all,
        weak,
    ];
    who_must_be_asked(cast, &open.concat(), groups)
}

/// Two who are each on a roster are two people, short of strong evidence.
fn drop_those_on_rosters(links: &mut Vec<Link>, groups: &Groups) {
    links.retain(|link| !link.iter().all(|&at| groups.is_on_a_roster(at)));
}

/// A student has a signature in each download, and comparing them all would take their square.
fn one_for_each_spelling(cast: &Cast, groups: &Groups) -> Vec<SignatureId> {
    let mut seen = HashSet::new();
    let mut distinct = cast.present.to_vec();
    distinct.retain(|&at| {
        let is_listed = cast.signatures[at].is_on_a_list();
        seen.insert((
            groups.of(at),
            &cast.names[at].keys,
            &cast.names[at].words,
            is_listed,
        ))
    });
    distinct
}

/// Those that no roster vouches for.
fn loose_signatures(cast: &Cast, groups: &Groups) -> Vec<SignatureId> {
    let present = cast.present.iter().copied();
    present.filter(|&at| !groups.is_on_a_roster(at)).collect()
}

/// Two roster lines with one name and no id are interchangeable, so namesakes take one each.
fn fill_equal_roster_lines(cast: &Cast, links: &[Link], groups: &mut Groups) {
    let neighbours = groups.neighbours(links);
    let mut lines_by_name: BTreeMap<&str, Vec<SignatureId>> = BTreeMap::new();
    for &group in neighbours.keys() {
        let signature = &cast.signatures[group];
        let is_bare_line = signature.found_in == FoundIn::Roster && signature.roster_ids.is_empty();
        if is_bare_line && groups.members(group).len() == 1 {
            lines_by_name
                .entry(&signature.name)
                .or_default()
                .push(group);
        }
    }
    for lines in lines_by_name.values().filter(|lines| lines.len() > 1) {
        let mut namesakes: Vec<SignatureId> = Vec::new();
        for &other in &neighbours[&lines[0]] {
            let is_another =
                |&taken: &SignatureId| groups.objection([taken, other]) == Objection::Proof;
            if namesakes.iter().all(is_another) {
                namesakes.push(other);
            }
        }
        for (&line, namesake) in lines.iter().zip(namesakes) {
            groups.join([line, namesake]);
        }
    }
}

/// Of two who may be one, the question is about the one who is less firmly placed.
fn who_must_be_asked(cast: &Cast, links: &[Link], groups: &Groups) -> Unsettled {
    let neighbours = groups.neighbours(links);
    let clear = groups.clear_among(&neighbours);
    let looseness = |group: SignatureId| Looseness {
        is_unlisted: !groups.is_on_a_roster(group),
        fits_several: !clear.contains(&group),
        lacks_id: cast.signatures[group].best_id().is_none(),
        arrival: group,
    };
    let mut unsettled = Unsettled::new();
    for (&group, others) in &neighbours {
        for &other in others {
            if looseness(group) > looseness(other) {
                unsettled.entry(group).or_default().insert(other);
            }
        }
    }
    unsettled
}

/// Each field outweighs all those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Looseness {
    is_unlisted: bool,
    fits_several: bool,
    lacks_id: bool,
    arrival: SignatureId,
}
