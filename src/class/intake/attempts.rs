//! Gives a student's files their own names back, and keeps the latest of each.

use std::collections::{HashMap, HashSet};

use super::{
    Claim, Reason,
    download::File,
    names::{Catalogue, bracketed_copy, dashed_copy, portable, split_name},
};

/// One file of one student.
pub(super) struct Item {
    /// Within the download.
    pub(super) path: String,
    /// Without the platform's additions and copy numbers. The student's own begin at `own_from`.
    pub(super) parts: Vec<String>,
    pub(super) own_from: usize,
    pub(super) content: Result<Vec<u8>, Reason>,
    pub(super) attempt: Vec<u64>,
    copy: Vec<u64>,
    pub(super) is_foreign: bool,
    pub(super) is_empty: bool,
}

impl Item {
    pub(super) fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub(super) fn folders(&self) -> &[String] {
        &self.parts[..self.parts.len() - 1]
    }
}

/// The files that count, and those that a later one replaces.
pub(super) fn latest(files: Vec<(Claim, File)>, catalogue: &Catalogue) -> (Vec<Item>, Vec<Item>) {
    let names: HashSet<_> = files
        .iter()
        .flat_map(|(claim, _)| claim.around.iter().chain(&claim.own))
        .cloned()
        .collect();
    let mut items: Vec<_> = files
        .into_iter()
        .map(|(claim, file)| item(claim, file, &names, catalogue))
        .collect();
    // What cannot be graded never pushes out what can.
    let age = |item: &Item| {
        (
            item.content.is_ok() && !item.is_empty,
            item.attempt.clone(),
            item.copy.clone(),
        )
    };
    let mut newest = HashMap::new();
    for item in &items {
        let known = newest
            .entry(item.parts.clone())
            .or_insert_with(|| age(item));
        *known = age(item).max(known.clone());
    }
    let is_replaced = |item: &mut Item| {
        let (_, attempt, copy) = &newest[&item.parts];
        age(item) < newest[&item.parts] && (&item.attempt, &item.copy) < (attempt, copy)
    };
    let replaced = items.extract_if(.., is_replaced).collect();
    (items, replaced)
}

fn item(claim: Claim, file: File, names: &HashSet<String>, catalogue: &Catalogue) -> Item {
    let (own_from, count) = (claim.around.len(), claim.around.len() + claim.own.len());
    let mut copy = Vec::from_iter(claim.upload);
    let mut parts = Vec::new();
    for (at, part) in claim.around.iter().chain(&claim.own).enumerate() {
        let (mut name, ending) = split_name(part, at + 1 == count);
        let is_upload = claim.upload.is_some() && at == own_from;
        if is_upload {
            name = without_uuid(name);
        }
        // The number in `sum-2` may be part of an exercise's name, and `part-1` and `part-2` are not attempts.
        let is_copy = |(start, _): &(&str, u64)| {
            let named = catalogue.named_in(start);
            named == catalogue.named_in(name)
                && (is_upload || !named.is_empty() || names.contains(&format!("{start}{ending}")))
        };
        let (name, number) = bracketed_copy(name)
            .or_else(|| dashed_copy(name).filter(is_copy))
            .unwrap_or((name, 0));
        let (name, inner) = bracketed_copy(name).unwrap_or((name, 0));
        copy.extend([number, inner]);
        parts.push(portable(&format!("{name}{ending}")));
    }
    let is_empty = file.is_empty();
    let (attempt, is_foreign) = (claim.attempt, claim.is_foreign);
    Item {
        path: file.path,
        parts,
        own_from,
        content: file.content,
        attempt,
        copy,
        is_foreign,
        is_empty,
    }
}

/// Canvas may add one to a file that was handed in before.
fn without_uuid(name: &str) -> &str {
    let is_uuid = |end: &str| {
        end.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12])
            && end.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
    };
    name.split_at_checked(name.len().saturating_sub(37))
        .filter(|(_, end)| is_uuid(end))
        .map_or(name, |(start, _)| start)
}
