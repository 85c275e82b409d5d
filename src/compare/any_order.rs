//! Pairs the lines of two texts, whatever their order.
//!
//! "Within the tolerance" is not transitive, so neither counting nor sorting decides it: this is a bipartite matching.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet, VecDeque},
};

use super::{Mode, Rules, numbers, words};

/// The lines without a counterpart, each with its number.
#[derive(Default)]
pub(crate) struct Unpaired<'a> {
    pub(crate) expected: Vec<(usize, &'a str)>,
    pub(crate) output: Vec<(usize, &'a str)>,
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    values: Vec<f64>,
}

/// The expected and the printed lines that differ in nothing but their numbers.
type Family<'a> = [Vec<Line<'a>>; 2];

pub(crate) fn accepts(rules: &Rules, expected: &str, output: &str) -> bool {
    filled_lines(rules, expected).count() == filled_lines(rules, output).count()
        && families(rules, expected, output).all(|[wanted, got]| {
            wanted.len() == got.len() && !pair(rules, &wanted, &got, true).contains(&None)
        })
}

pub(crate) fn unpaired<'a>(rules: &Rules, expected: &'a str, output: &'a str) -> Unpaired<'a> {
    let mut left = Unpaired::default();
    for [wanted, got] in families(rules, expected, output) {
        let partners = pair(rules, &wanted, &got, false);
        let taken: HashSet<_> = partners.iter().flatten().collect();
        let alone = wanted
            .iter()
            .zip(&partners)
            .filter(|(_, partner)| partner.is_none());
        left.expected
            .extend(alone.map(|(line, _)| (line.number, line.text)));
        let alone = got.iter().enumerate().filter(|(at, _)| !taken.contains(at));
        left.output
            .extend(alone.map(|(_, line)| (line.number, line.text)));
    }
    left.expected.sort_unstable();
    left.output.sort_unstable();
    left
}

fn filled_lines<'a>(
    rules: &Rules,
    text: &'a str,
) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
    let keeps_blank = !matches!(rules.mode, Mode::Tokens | Mode::Characters);
    (1..)
        .zip(rules.lines(text))
        .filter(move |(_, line)| keeps_blank || words(line).next().is_some())
}

fn families<'a>(
    rules: &Rules,
    expected: &'a str,
    output: &'a str,
) -> impl Iterator<Item = Family<'a>> {
    let mut families: HashMap<String, Family> = HashMap::new();
    for (side, whole) in [expected, output].into_iter().enumerate() {
        for (number, text) in filled_lines(rules, whole) {
            let folded = rules.fold_case(text);
            let key = match rules.mode {
                Mode::Tokens => words(&folded).collect::<Vec<_>>().join(" "),
                Mode::Characters => words(&folded).collect(),
                _ => folded.into_owned(),
            };
            let (key, values) = if rules.has_tolerance() {
                numbers::take_out(rules, &key)
            } else {
                (key, Vec::new())
            };
            families.entry(key).or_default()[side].push(Line {
                number,
                text,
                values,
            });
        }
    }
    families.into_values().map(|mut family| {
        // The number that varies most narrows the search best.
        let variety = |&at: &usize| {
            family[0]
                .iter()
                .map(|it| it.values[at].to_bits())
                .collect::<HashSet<_>>()
                .len()
        };
        if let Some(best) = (0..family[0].first().map_or(0, |line| line.values.len()))
            .rev()
            .max_by_key(variety)
        {
            family
                .iter_mut()
                .flatten()
                .for_each(|line| line.values.swap(0, best));
        }
        for lines in &mut family {
            lines.sort_by(|a, b| a.values.partial_cmp(&b.values).unwrap_or(Ordering::Equal));
        }
        family
    })
}

/// For each expected line, its partner in a largest matching. `hasty` stops at the first line that has none.
fn pair(rules: &Rules, wanted: &[Line], got: &[Line], hasty: bool) -> Vec<Option<usize>> {
    let in_order = Rules {
        any_order: false,
        ..*rules
    };
    let fits = |line: usize, other: usize| {
        let (line, other) = (&wanted[line], &got[other]);
        line.values
            .iter()
            .zip(&other.values)
            .all(|(&a, &b)| (a - b).abs() <= numbers::reach(rules, a))
            && (!rules.has_tolerance()
                || line.text == other.text
                || in_order.line_matches(line.text, other.text))
    };
    let candidates = |line: usize| match wanted[line].values.first() {
        None => 0..got.len(),
        Some(&value) => {
            let reach = numbers::reach(rules, value);
            let start = got.partition_point(|other| value - other.values[0] > reach);
            start..got.partition_point(|other| other.values[0] - value <= reach)
        }
    };
    let (mut partners, mut owners) = (vec![None; wanted.len()], vec![None; got.len()]);
    let mut taken = Skipped::default();
    for (line, partner) in partners.iter_mut().enumerate() {
        *partner = taken.take(candidates(line), |other| fits(line, other));
        if let Some(other) = *partner {
            owners[other] = Some(line);
        } else if hasty && candidates(line).is_empty() {
            return partners;
        }
    }
    // What a failed search has seen can help no later one, so only a success starts afresh.
    let mut seen = Skipped::default();
    for start in 0..wanted.len() {
        let (mut queue, mut reached_from) = (VecDeque::from([start]), HashMap::new());
        while let (None, Some(line)) = (partners[start], queue.pop_front()) {
            let mut range = candidates(line);
            while let Some(other) = seen.take(range.clone(), |other| fits(line, other)) {
                range.start = other + 1;
                reached_from.insert(other, line);
                if let Some(owner) = owners[other] {
                    queue.push_back(owner);
                    continue;
                }
                let mut free = Some(other);
                while let Some(other) = free {
                    owners[other] = Some(reached_from[&other]);
                    free = partners[reached_from[&other]].replace(other);
                }
                seen = Skipped::default();
                break;
            }
        }
        if hasty && partners[start].is_none() {
            break;
        }
    }
    partners
}

/// Positions that are used up. Each points further on, so that a long run of them is passed in one step.
#[derive(Default)]
struct Skipped(HashMap<usize, usize>);

impl Skipped {
    fn next(&mut self, mut from: usize) -> usize {
        let mut free = from;
        while let Some(&further) = self.0.get(&free) {
            free = further;
        }
        while from != free {
            from = self.0.insert(from, free).unwrap_or(free);
        }
        free
    }

    /// Uses up the first position in the range that fits.
    fn take(
        &mut self,
        range: std::ops::Range<usize>,
        fits: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut at = self.next(range.start);
        while at < range.end && !fits(at) {
            at = self.next(at + 1);
        }
        (at < range.end)
            .then(|| self.0.insert(at, at + 1))
            .map(|_| at)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn largest_pairing(rules: &Rules, wanted: &[String], got: &[String]) -> usize {
        let Some((first, rest)) = wanted.split_first() else {
            return 0;
        };
        let paired = (0..got.len()).filter(|&at| rules.accepts_text(first, &got[at]));
        let paired = paired
            .map(|at| 1 + largest_pairing(rules, rest, &[&got[..at], &got[at + 1..]].concat()));
        paired.fold(largest_pairing(rules, rest, got), usize::max)
    }

    proptest! {
        #![proptest_config(crate::seeded(1500))]

        #[test]
        fn agrees_with_trying_every_pairing(
            lines in prop::collection::vec(("[aA] [12](\\.[05]?)? -?[01]\\.[04]", "[aA]  ?[12](\\.[05])? [01]\\.[04]"), 1..6),
            tokens: bool, ignore_case: bool, tolerance in 0..4,
        ) {
            let rules = Rules {
                mode: if tokens { Mode::Tokens } else { Mode::Lines },
                ignore_case,
                float_tolerance: (tolerance == 1).then_some(0.6),
                absolute_tolerance: (tolerance == 2).then_some(1.0),
                relative_tolerance: (tolerance == 3).then_some(1.0),
                ..Rules::default()
            };
            let (wanted, got): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
            let alone = wanted.len() - largest_pairing(&rules, &wanted, &got);
            let (rules, expected, output) = (Rules { any_order: true, ..rules }, wanted.join("\n"), got.join("\n"));
            let left = unpaired(&rules, &expected, &output);
            prop_assert_eq!((left.expected.len(), left.output.len()), (alone, alone));
            prop_assert_eq!(rules.accepts_text(&expected, &output), alone == 0);
        }
    }

    #[test]
    fn many_equal_or_different_lines() {
        let rules = Rules {
            any_order: true,
            float_tolerance: Some(1e-9),
            ..Rules::default()
        };
        let same = "0.5\n".repeat(30_000);
        assert_eq!(
            unpaired(&rules, &same, &same.replacen("0.5", "0.6", 1)).output,
            [(1, "0.6")]
        );
        let rising: String = (0..30_000).map(|n| format!("1 {n}.5\n")).collect();
        let falling: String = (0..30_000).rev().map(|n| format!("1 {n}.50\n")).collect();
        assert!(rules.accepts_text(&rising, &falling));
    }
}
