//! Groups the programs that have much in common which the rest of the class lacks.
//!
//! Only programs that meet in a rare feature are compared, so the time grows with the class and not
//! with its pairs.

use std::collections::BTreeSet;

use super::profile::{Line, Profile};

/// A feature is rare if at most this many programs have it.
const MOST_HOLDERS: usize = 30;
/// Two programs are compared if the rare features that they share weigh this much.
const WORTH_COMPARING: f64 = 8.0;
/// Fewer features, which come two to a line, are alike by chance however rare they are.
const FEWEST_SHARED: usize = 14;
/// A smaller class says less about what is usual, so there every feature weighs less.
const TELLING_CLASS: usize = 25;

/// How much two programs must share.
struct Bar {
    /// In pieces of code that only these two have.
    weight: f64,
    /// As a part of what they weigh on average.
    share: f64,
    /// Of the shorter program.
    statements: usize,
}

/// One is enough. Short programs can agree by chance, so those must agree almost wholly. On real
/// classes, the first bar lies just above a textbook sort of ten lines.
const BARS: [Bar; 4] = [
    Bar {
        weight: 18.0,
        share: 0.75,
        statements: 0,
    },
    Bar {
        weight: 22.0,
        share: 0.65,
        statements: 0,
    },
    Bar {
        weight: 80.0,
        share: 0.45,
        statements: 0,
    },
    // Even usual lines seldom add up to the same long program.
    Bar {
        weight: WORTH_COMPARING,
        share: 0.95,
        statements: 18,
    },
];

/// A program in a group.
pub(super) struct Member {
    pub(super) program: usize,
    pub(super) shared: Vec<Line>,
}

/// Another program, which is similar.
#[derive(Clone, Copy)]
struct Link {
    to: usize,
    weight: f64,
}

/// The features of a whole class, each known by its number.
struct Census {
    features: Vec<Counted>,
    /// For each program, the numbers of its features, in order.
    held: Vec<Vec<usize>>,
    /// For each program, the weight of all its features.
    weights: Vec<f64>,
    /// For each program, the number of its statements.
    lengths: Vec<usize>,
}

struct Counted {
    weight: f64,
    /// The programs that have it, if it is rare.
    holders: Vec<usize>,
}

/// What two programs have in common, apart from what the whole class has.
#[derive(Default)]
struct Overlap {
    features: usize,
    weight: f64,
}

/// The groups that share most come first.
pub(super) fn groups(profiles: &[Profile]) -> Vec<Vec<Member>> {
    let links = Census::of(profiles).links();
    let strongest = |program: usize| links[program].first().map_or(0.0, |link| link.weight);
    let mut linked = Vec::from_iter((0..profiles.len()).filter(|&at| !links[at].is_empty()));
    linked.sort_by(|&a, &b| strongest(b).total_cmp(&strongest(a)));

    let mut groups = Vec::new();
    let mut is_grouped = vec![false; profiles.len()];
    for first in linked {
        let mut members = Vec::new();
        let mut waiting = vec![first];
        while let Some(program) = waiting.pop() {
            if !is_grouped[program] {
                is_grouped[program] = true;
                let shared = shared_lines(&profiles[program], &links[program], profiles);
                members.push(Member { program, shared });
                waiting.extend(links[program].iter().rev().map(|link| link.to));
            }
        }
        if !members.is_empty() {
            groups.push(members);
        }
    }
    groups
}

impl Census {
    fn of(profiles: &[Profile]) -> Self {
        let mut census = Self {
            features: Vec::new(),
            held: vec![Vec::new(); profiles.len()],
            weights: vec![0.0; profiles.len()],
            lengths: profiles.iter().map(Profile::statements).collect(),
        };
        for same in holdings(profiles).chunk_by(|a, b| a.hash == b.hash) {
            let weight = same[0].size * rarity(same.len(), profiles.len());
            let is_rare = same.len() <= MOST_HOLDERS && weight > 0.0;
            let mut holders = Vec::new();
            for &Holding { program, .. } in same {
                census.weights[program] += weight;
                // A feature of one program alone leads to no other.
                if same.len() > 1 {
                    census.held[program].push(census.features.len());
                    holders.extend(is_rare.then_some(program));
                }
            }
            if same.len() > 1 {
                census.features.push(Counted { weight, holders });
            }
        }
        census
    }

    /// For each program, with the strongest in front.
    fn links(&self) -> Vec<Vec<Link>> {
        let mut links = vec![Vec::new(); self.held.len()];
        let mut tally = vec![0.0; self.held.len()];
        for one in 0..self.held.len() {
            for other in self.candidates(one, &mut tally) {
                let Overlap { features, weight } = self.overlap(one, other);
                let share = weight / f64::midpoint(self.weights[one], self.weights[other]);
                let statements = self.lengths[one].min(self.lengths[other]);
                if features >= FEWEST_SHARED && clears_a_bar(weight, share, statements) {
                    links[one].push(Link { to: other, weight });
                    links[other].push(Link { to: one, weight });
                }
            }
            links[one].sort_by(|a, b| b.weight.total_cmp(&a.weight).then(a.to.cmp(&b.to)));
        }
        links
    }

    /// The later programs that are worth comparing with it. `tally` has a zero for each program,
    /// before and after.
    fn candidates(&self, program: usize, tally: &mut [f64]) -> Vec<usize> {
        let mut met = Vec::new();
        for &number in &self.held[program] {
            let Counted { weight, holders } = &self.features[number];
            for &other in holders.iter().filter(|&&other| other > program) {
                if tally[other] == 0.0 {
                    met.push(other);
                }
                tally[other] += weight;
            }
        }
        met.retain(|&other| std::mem::take(&mut tally[other]) >= WORTH_COMPARING);
        met
    }

    fn overlap(&self, one: usize, other: usize) -> Overlap {
        let mut overlap = Overlap::default();
        for number in &self.held[one] {
            let weight = self.features[*number].weight;
            if weight > 0.0 && self.held[other].binary_search(number).is_ok() {
                overlap.features += 1;
                overlap.weight += weight;
            }
        }
        overlap
    }
}

/// That a program has a feature.
struct Holding {
    hash: u64,
    size: f64,
    program: usize,
}

/// In order of hash.
fn holdings(profiles: &[Profile]) -> Vec<Holding> {
    let mut holdings = Vec::new();
    for (program, profile) in profiles.iter().enumerate() {
        for feature in profile.distinct() {
            holdings.push(Holding {
                hash: feature.hash,
                size: feature.size,
                program,
            });
        }
    }
    holdings.sort_unstable_by_key(|holding| holding.hash);
    holdings
}

/// From 1 for a feature of just two programs in a whole class, to 0 for one that all have.
fn rarity(holders: usize, programs: usize) -> f64 {
    let surprise = |holders: usize, among: usize| (among as f64 / holders as f64).ln().max(0.0);
    surprise(holders.max(2), programs) / surprise(2, programs.max(TELLING_CLASS))
}

fn clears_a_bar(weight: f64, share: f64, statements: usize) -> bool {
    let is_cleared =
        |bar: &Bar| weight >= bar.weight && share >= bar.share && statements >= bar.statements;
    BARS.iter().any(is_cleared)
}

/// The usual lines too, so that a shared passage shows as a whole.
fn shared_lines(profile: &Profile, links: &[Link], profiles: &[Profile]) -> Vec<Line> {
    let mut lines = BTreeSet::new();
    for feature in &profile.features {
        if links.iter().any(|link| profiles[link.to].has(feature.hash)) {
            let file = feature.file;
            lines.extend(feature.lines.clone().map(|number| Line { file, number }));
        }
    }
    Vec::from_iter(lines)
}
