//! Pairs the lines of two texts, whatever their order.
//!
//! "Within the tolerance" is not transitive, so neither counting nor sorting decides it. The lines
//! are sorted into families that could match, and each family is a bipartite matching.

mod family;
mod matching;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, collections::HashMap};

use family::{Family, Line};
use matching::Matching;

use super::{Mode, NumberedLine, Rules, is_blank, numbers, words};

/// The lines without a counterpart, in the order of their texts.
#[derive(Default)]
pub(crate) struct Unpaired<'a> {
    pub(crate) expected: Vec<NumberedLine<'a>>,
    pub(crate) output: Vec<NumberedLine<'a>>,
}

pub(super) fn accepts(rules: &Rules, expected: &str, output: &str) -> bool {
    if compared_lines(rules, expected).count() != compared_lines(rules, output).count() {
        return false;
    }
    if !rules.has_tolerance() {
        return unpaired_by_counting(rules, expected, output)
            .output
            .is_empty();
    }
    families(rules, expected, output).all(|family| Matching::is_complete(rules, &family))
}

pub(crate) fn unpaired<'a>(rules: &Rules, expected: &'a str, output: &'a str) -> Unpaired<'a> {
    if !rules.has_tolerance() {
        return unpaired_by_counting(rules, expected, output);
    }
    let mut left = Unpaired::default();
    for family in families(rules, expected, output) {
        let matching = Matching::largest(rules, &family);
        for (line, partner) in family.wanted.iter().zip(matching.partner_of_wanted) {
            if partner.is_none() {
                left.expected.push(line.source);
            }
        }
        for (line, partner) in family.got.iter().zip(matching.partner_of_got) {
            if partner.is_none() {
                left.output.push(line.source);
            }
        }
    }
    left.expected.sort_unstable();
    left.output.sort_unstable();
    left
}

/// Without a tolerance, lines that match are interchangeable, and the first of each kind pair up.
fn unpaired_by_counting<'a>(rules: &Rules, expected: &'a str, output: &'a str) -> Unpaired<'a> {
    #[derive(Default)]
    struct Tally {
        wanted: usize,
        paired: usize,
    }

    let mut tallies: HashMap<Cow<str>, Tally> = HashMap::new();
    for line in compared_lines(rules, expected) {
        tallies.entry(plain(rules, line.text)).or_default().wanted += 1;
    }
    let mut left = Unpaired::default();
    for line in compared_lines(rules, output) {
        match tallies.get_mut(&*plain(rules, line.text)) {
            Some(tally) if tally.paired < tally.wanted => tally.paired += 1,
            _ => left.output.push(line),
        }
    }
    for line in compared_lines(rules, expected) {
        match tallies.get_mut(&*plain(rules, line.text)) {
            Some(tally) if tally.paired > 0 => tally.paired -= 1,
            _ => left.expected.push(line),
        }
    }
    left
}

/// The lines of a text, less the blank ones where the mode ignores those.
fn compared_lines<'a>(
    rules: &Rules,
    text: &'a str,
) -> impl Iterator<Item = NumberedLine<'a>> + use<'a> {
    let keeps_blank = !matches!(rules.mode, Mode::Tokens | Mode::Characters);
    rules
        .numbered_lines(text)
        .filter(move |line| keeps_blank || !is_blank(line.text))
}

fn families<'a>(
    rules: &Rules,
    expected: &'a str,
    output: &'a str,
) -> impl Iterator<Item = Family<'a>> {
    let mut by_frame: HashMap<String, Family> = HashMap::new();
    for source in compared_lines(rules, expected) {
        let numbers::Separated { frame, values } = separate(rules, source.text);
        let family = by_frame.entry(frame).or_default();
        family.wanted.push(Line { source, values });
    }
    for source in compared_lines(rules, output) {
        let numbers::Separated { frame, values } = separate(rules, source.text);
        let family = by_frame.entry(frame).or_default();
        family.got.push(Line { source, values });
    }
    by_frame.into_values().map(Family::sorted)
}

/// Drops from a line what the rules ignore, and takes out its numbers.
fn separate(rules: &Rules, line: &str) -> numbers::Separated {
    numbers::separate(rules, &plain(rules, line))
}

fn plain<'a>(rules: &Rules, line: &'a str) -> Cow<'a, str> {
    let folded = rules.fold_case(line);
    match rules.mode {
        Mode::Tokens => words(&folded).collect::<Vec<_>>().join(" ").into(),
        Mode::Characters => words(&folded).collect(),
        Mode::Lines | Mode::Exact | Mode::Trimmed => folded,
    }
}
