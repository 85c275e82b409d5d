//! Proposes inputs, and learns from the reference's answers which of them are worth running.

use std::collections::{BTreeMap, HashSet};

use super::{
    Sample,
    answers::{Kinds, in_turn},
    draw::{Drawer, Style, numbers_in},
    inputs::hash,
    lists::List,
    mutate::mutate,
    random::Random,
};
use crate::course::description::{Columns, Description, Number};

const PARENTS_OF_A_KIND: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Case,
    Fresh,
    /// From a parent with this kind of answer, by a change of one or two values.
    Near(usize),
    Far,
}

pub(super) struct Candidate {
    pub(super) input: String,
    /// Absent where it is not to be changed further.
    pub(super) columns: Option<Columns>,
    pub(super) origin: Origin,
}

#[derive(Default)]
struct Family {
    /// Inputs to change, with their answers.
    parents: Vec<(Columns, String)>,
    /// How often chance alone gave this kind of answer.
    by_chance: usize,
}

#[derive(Default)]
pub(super) struct Steering {
    /// The numbers in the reference's source.
    landmarks: Vec<Number>,
    kinds: Kinds,
    families: BTreeMap<usize, Family>,
    /// Parents regardless of their order of lines, which would otherwise crowd out new ones.
    known: HashSet<u64>,
    /// Likewise for the inputs that were selected.
    selected: HashSet<u64>,
}

impl Steering {
    pub(super) fn new(reference_source: &str) -> Self {
        Self {
            landmarks: numbers_in(reference_source),
            ..Self::default()
        }
    }

    pub(super) fn has_few_answers(&self) -> bool {
        self.kinds.are_few()
    }

    pub(super) fn propose(
        &self,
        description: &Description,
        random: &mut Random,
        round: usize,
        count: usize,
    ) -> Vec<Candidate> {
        let (mut drawer, lists) = (Drawer::new(description), List::all(description));
        drawer.landmarks = &self.landmarks;
        let families: Vec<_> = self
            .families
            .iter()
            .filter(|(_, family)| !family.parents.is_empty())
            .collect();
        let fresh_share = if self.kinds.are_few() && families.len() > 1 {
            20
        } else {
            50
        };
        let mut propose = || {
            let style = Style::random(random, round);
            let (written, origin) = if families.is_empty() || random.percent(fresh_share) {
                (drawer.fresh(random, style)?, Origin::Fresh)
            } else {
                let two = [*random.pick(&families)?, *random.pick(&families)?];
                let (kind, family) = two.into_iter().min_by_key(|(_, family)| {
                    if self.kinds.are_few() {
                        family.by_chance
                    } else {
                        0
                    }
                })?;
                // The neighbours of the newest parents are the least explored.
                let newest = if random.percent(40) {
                    family.parents.len().saturating_sub(12)
                } else {
                    0
                };
                let parent = &random.pick(&family.parents[newest..])?.0;
                let (written, is_slight) = mutate(&drawer, &lists, random, style, parent)?;
                (
                    written,
                    if is_slight {
                        Origin::Near(*kind)
                    } else {
                        Origin::Far
                    },
                )
            };
            Some(Candidate {
                input: written.text,
                columns: Some(written.columns),
                origin,
            })
        };
        (0..4 * count)
            .filter_map(|_| propose())
            .take(count)
            .collect()
    }

    /// Keeps `wanted` of them: the cases, then rare answers and their neighbours above all.
    pub(super) fn select(
        &mut self,
        random: &mut Random,
        answered: Vec<(Candidate, String)>,
        wanted: usize,
    ) -> Vec<Sample> {
        let were_few = self.kinds.are_few();
        answered
            .iter()
            .for_each(|(_, answer)| self.kinds.note(answer));
        if were_few && !self.kinds.are_few() {
            for parent in std::mem::take(&mut self.families)
                .into_values()
                .flat_map(|family| family.parents)
            {
                self.families
                    .entry(self.kinds.of(&parent.1))
                    .or_default()
                    .parents
                    .push(parent);
            }
        }
        let kinds: Vec<_> = answered
            .iter()
            .map(|(_, answer)| self.kinds.of(answer))
            .collect();
        for ((candidate, _), kind) in answered.iter().zip(&kinds) {
            self.families.entry(*kind).or_default().by_chance +=
                usize::from(candidate.origin == Origin::Fresh);
        }
        let commonest = self
            .families
            .values()
            .map(|family| family.by_chance)
            .max()
            .unwrap_or(0);
        let (mut selected, mut groups) = (Vec::new(), BTreeMap::<_, Vec<Sample>>::new());
        for (
            (
                Candidate {
                    input,
                    columns,
                    origin,
                },
                expected,
            ),
            kind,
        ) in answered.into_iter().zip(kinds)
        {
            let chance = |kind| {
                self.families
                    .get(&kind)
                    .map_or(0, |family| family.by_chance)
            };
            let (group, share) = match origin {
                Origin::Near(parent) if self.kinds.are_few() && chance(parent) < chance(kind) => {
                    (1, 8)
                }
                _ if self.kinds.are_few() && chance(kind) < commonest => (0, 3),
                Origin::Fresh => (2, 1),
                _ => (3, 1),
            };
            if let Some(columns) = columns {
                self.adopt(random, kind, &input, columns, &expected);
            }
            // Where answers are many, most of what is run is simply what was drawn.
            let is_taken = origin == Origin::Case
                || (!self.kinds.are_few() && selected.len() < wanted * 3 / 4);
            let list = if is_taken {
                &mut selected
            } else {
                groups.entry((group, kind, share)).or_default()
            };
            list.push(Sample {
                input,
                expected,
                is_case: origin == Origin::Case,
            });
        }
        for group in groups.values_mut() {
            let mut in_group = HashSet::new();
            group.sort_by_cached_key(|sample| {
                let lines = unordered_hash(&sample.input);
                self.selected.contains(&lines) || !in_group.insert(lines)
            });
        }
        let rest = wanted.saturating_sub(selected.len());
        selected.extend(in_turn(
            groups
                .into_iter()
                .map(|((_, _, share), samples)| (share, samples)),
            rest,
        ));
        self.selected
            .extend(selected.iter().map(|sample| unordered_hash(&sample.input)));
        selected
    }

    fn adopt(
        &mut self,
        random: &mut Random,
        kind: usize,
        input: &str,
        columns: Columns,
        answer: &str,
    ) {
        let parents = &mut self.families.entry(kind).or_default().parents;
        let is_full = parents.len() >= PARENTS_OF_A_KIND;
        if (is_full && random.percent(90)) || !self.known.insert(unordered_hash(input)) {
            return;
        }
        if is_full {
            parents.swap_remove(random.below(parents.len()));
        }
        parents.push((columns, answer.to_owned()));
    }
}

fn unordered_hash(input: &str) -> u64 {
    input.lines().map(hash).fold(0, u64::wrapping_add)
}
