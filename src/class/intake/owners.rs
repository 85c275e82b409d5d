//! Tells the student from the exercise in names such as `ada_knight`, by what the rest of the class did.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use super::{
    names::{Catalogue, dashed_copy},
    roster::Roster,
};
use crate::text::{fold_name, word_spans};

/// The name of a file or folder that holds a student's name.
pub(super) struct Mention<'a> {
    pub(super) text: &'a str,
    pub(super) above: &'a [String],
    pub(super) is_file: bool,
}

pub(super) struct Owner {
    pub(super) name: String,
    /// Set when someone else's name differs only in capitals, accents or punctuation.
    pub(super) spelling: Option<String>,
}

/// One for each mention.
pub(super) fn of(
    mentions: &[Mention],
    catalogue: &Catalogue,
    roster: Option<&Roster>,
) -> Vec<Owner> {
    let texts: HashSet<_> = mentions.iter().map(|mention| mention.text).collect();
    // Beside `ada.py`, `ada-1.py` is her next attempt. But Dodona calls a second Ada Example `Ada Example-1`.
    let is_namesake = |mention: &&Mention| {
        let is_filed = mention
            .above
            .last()
            .is_some_and(|folder| catalogue.is_exercise(folder));
        !mention.is_file
            || is_filed && dashed_copy(mention.text).is_some_and(|(start, _)| start.contains(' '))
    };
    let namesakes: HashSet<_> = mentions
        .iter()
        .filter(is_namesake)
        .map(|mention| mention.text)
        .collect();
    let original = |text| {
        dashed_copy(text)
            .map(|(start, _)| start)
            .filter(|start| texts.contains(start) && !namesakes.contains(text))
            .unwrap_or(text)
    };
    let spans: HashMap<_, _> = texts
        .iter()
        .map(|&text| (original(text), catalogue.spans(original(text))))
        .collect();
    let leading = spans
        .values()
        .filter(|spans| spans.iter().any(|span| span.start == 0))
        .count();
    let holding = spans.values().filter(|spans| !spans.is_empty()).count();
    let splits: HashMap<_, _> = spans
        .iter()
        .filter_map(|(&text, spans)| Some((text, split(text, spans, leading * 2 > holding)?)))
        .collect();

    let whole = || spans.keys().filter(|text| !splits.contains_key(*text));
    let is_custom = splits.len() * 2 > spans.len();
    let has_surnames =
        whole().filter(|text| word_spans(text).len() > 1).count() * 2 > whole().count();
    let mut uses: HashMap<String, usize> = HashMap::new();
    for name in whole()
        .copied()
        .chain(splits.values().map(|(name, _)| *name))
    {
        *uses.entry(fold_name(name)).or_default() += 1;
    }
    let name_and_exercise = |mention: &Mention<'_>| {
        let (text, _) = spans.get_key_value(original(texts.get(mention.text)?))?;
        let Some(&(name, exercise)) = splits.get(text) else {
            return Some((*text, ""));
        };
        let folder = mention
            .above
            .last()
            .filter(|folder| catalogue.is_exercise(folder));
        let is_filed_elsewhere =
            folder.is_some_and(|folder| catalogue.named_in(folder) != catalogue.named_in(exercise));
        let is_surname = if is_filed_elsewhere || roster.is_some_and(|roster| roster.lists(text)) {
            true
        } else if uses[&fold_name(name)] > 1 && folder.is_none() {
            false
        } else if is_custom {
            splits.len() == 1 && is_full_name(text)
        } else {
            is_full_name(text) || has_surnames && word_spans(name).len() == 1
        };
        Some(if is_surname {
            (*text, "")
        } else {
            (name, exercise)
        })
    };
    let named: Vec<_> = mentions
        .iter()
        .map(|mention| name_and_exercise(mention).unwrap_or((mention.text, "")))
        .collect();

    // `Zoe` and `Zoë` side by side are two people; under different exercises they are one.
    let (mut seats, mut shared) = (HashMap::new(), HashSet::new());
    for (mention, &(name, exercise)) in mentions.iter().zip(&named) {
        if *seats
            .entry((mention.above, fold_name(name), fold_name(exercise)))
            .or_insert(name)
            != name
        {
            shared.insert(fold_name(name));
        }
    }
    let owner = |(name, _): (&str, &str)| Owner {
        name: name.to_owned(),
        spelling: shared.contains(&fold_name(name)).then(|| name.to_owned()),
    };
    named.into_iter().map(owner).collect()
}

/// The student and the exercise, taking the span that is most clearly set apart.
fn split<'a>(
    text: &'a str,
    spans: &[Range<usize>],
    exercise_leads: bool,
) -> Option<(&'a str, &'a str)> {
    let outer = spans.iter().filter(|s| {
        !spans
            .iter()
            .any(|o| o != *s && o.start <= s.start && s.end <= o.end)
    });
    let span = outer.max_by_key(|span| {
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let is_set_apart = before.trim_end().ends_with(['_', '-'])
            || before.is_empty() && after.trim_start().starts_with(['_', '-']);
        (
            is_set_apart,
            before.is_empty() == exercise_leads,
            span.start,
        )
    })?;
    let sides = [&text[..span.start], &text[span.end..]]
        .map(|side| side.trim_matches([' ', '_', '-', '.']));
    Some((
        sides.into_iter().find(|side| !side.is_empty())?,
        &text[span.clone()],
    ))
}

/// Such as `Ada Example` or `Bo van Proef`.
pub(super) fn is_full_name(text: &str) -> bool {
    let text = dashed_copy(text).map_or(text, |(start, _)| start);
    let is_capitalised =
        |word: &str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    text.rsplit_once(' ')
        .is_some_and(|(first, last)| is_capitalised(first) && is_capitalised(last))
        && !text.contains(|c: char| c == '_' || c.is_ascii_digit())
        && !text.contains(" - ")
}
