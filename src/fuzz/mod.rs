//! Feeds damaged versions of valid texts to every parser of our own. None may panic, hang or fill the memory.
//!
//! For a long run, with new inputs for each seed: `FUZZ_SECONDS=600 FUZZ_SEED=2 cargo test --lib fuzz -- --nocapture`.
//! `FUZZ_TARGET=name` picks one target. After a hang or an abort, the input is in the file that the run names.

mod targets;

use std::{
    env, fs,
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use targets::{TARGETS, Target};

use crate::hunt::random::Random;

const QUICK_RUNS: usize = 100;
const LONGEST_INPUT: usize = 16 << 10;
const MOST_PARENTS: usize = 200;
const NUMBERS: &str = "0 -1 1 2 255 256 65536 10000000 4294967296 9223372036854775807 -9223372036854775808 \
    18446744073709551615 99999999999999999999999999999999999999999 1e308 1e999 -0.0 0.000000001 nan inf 1,5 ٣ ²";
const ODD_TEXTS: &str = "é~İ~ß~ẞ~K~漢~😀~e\u{301}~\u{feff}~\u{202e}~\u{a0}~\u{2028}~\0~\x1b[~\r~\n~\r\n~\t~ ~\"~'~\\~\
    (~)~[~]~{~}~,~;~:~.~..~/~*~-~_~#~=~%~&a ~*a~/*~\"\"\"";

/// Words, and each character between them.
fn tokens(bytes: &[u8]) -> Vec<&[u8]> {
    let is_inner = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    bytes.chunk_by(|a, b| is_inner(a) && is_inner(b)).collect()
}

fn mutate(parent: &[u8], other: &[u8], random: &mut Random) -> Vec<u8> {
    let by_line = random.percent(15);
    let split = |bytes| {
        if by_line {
            <[u8]>::split_inclusive(bytes, |&b| b == b'\n').collect()
        } else {
            tokens(bytes)
        }
    };
    let (parts, others): (Vec<_>, Vec<_>) = (split(parent), split(other));
    let one_of = |list: &'static str, mark, random: &mut Random| {
        random
            .pick(&list.split(mark).collect::<Vec<_>>())
            .unwrap()
            .as_bytes()
            .to_vec()
    };
    let mut start = random.below(parts.len() + 1);
    let mut end = (start + random.below(4)).min(parts.len());
    let middle = match random.below(16) {
        0..3 => {
            let numbers: Vec<_> = (0..parts.len())
                .filter(|&at| parts[at][0].is_ascii_digit())
                .collect();
            (start, end) = random
                .pick(&numbers)
                .map_or((start, end), |&at| (at, at + 1));
            one_of(NUMBERS, ' ', random)
        }
        3..6 => one_of(ODD_TEXTS, '~', random),
        6..9 => others
            .iter()
            .skip(random.below(others.len() + 1))
            .take(1 + random.below(6))
            .flat_map(|it| it.to_vec())
            .collect(),
        9 | 10 => Vec::new(),
        11 => parts[start..end].concat().repeat(if random.percent(15) {
            2000
        } else {
            2 + random.below(30)
        }),
        12 => parts[start..end].concat().to_ascii_uppercase(),
        13 => return parent[..random.below(parent.len() + 1)].to_vec(),
        kind => {
            let (before, after) = parent.split_at(random.below(parent.len() + 1));
            let inserted = if kind == 14 {
                vec![random.next() as u8]
            } else {
                one_of(ODD_TEXTS, '~', random)
            };
            return [before, &inserted, after].concat();
        }
    };
    let mut bytes = [parts[..start].concat(), middle, parts[end..].concat()].concat();
    bytes.truncate(LONGEST_INPUT);
    bytes
}

struct Campaign {
    target: &'static Target,
    /// The seeds, and inputs that were valid too.
    parents: Vec<Vec<u8>>,
    runs: usize,
    valid: usize,
    spent: Duration,
    slowest: Duration,
    /// Each panic's start, with the shortest input that caused it.
    finds: std::collections::BTreeMap<String, Vec<u8>>,
}

impl Campaign {
    fn new(target: &'static Target, random: &mut Random) -> Self {
        let parents: Vec<_> = target
            .seeds
            .iter()
            .map(|seed| seed.as_bytes().to_vec())
            .collect();
        for seed in target.seeds {
            assert!(
                (target.run)(seed.as_bytes(), random),
                "{} refuses its seed:\n{seed}",
                target.name
            );
        }
        let (spent, slowest) = Default::default();
        Self {
            target,
            parents,
            runs: 0,
            valid: 0,
            spent,
            slowest,
            finds: Default::default(),
        }
    }

    fn step(&mut self, random: &mut Random, announce: impl Fn(&[u8])) {
        let seeds = self.target.seeds.len();
        let among = if random.percent(40) {
            seeds
        } else {
            self.parents.len()
        };
        let mut input = self.parents[random.below(among)].clone();
        for _ in 0..=random.below(3) {
            input = mutate(&input, &self.parents[random.below(seeds)], random);
        }
        announce(&input);
        let started = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| (self.target.run)(&input, random)));
        let took = started.elapsed();
        if took > self.slowest.max(Duration::from_secs(3)) {
            eprintln!(
                "{} takes {took:.1?} on {:?}",
                self.target.name,
                String::from_utf8_lossy(&input)
            );
        }
        (self.runs, self.spent, self.slowest) =
            (self.runs + 1, self.spent + took, self.slowest.max(took));
        match outcome {
            Ok(true) => {
                self.valid += 1;
                if self.parents.len() == MOST_PARENTS {
                    self.parents
                        .swap_remove(seeds + random.below(MOST_PARENTS - seeds));
                }
                self.parents.extend((input.len() < 1000).then_some(input));
            }
            Ok(false) => {}
            Err(panic) => {
                let said = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref().copied());
                let kind = said
                    .unwrap_or_default()
                    .chars()
                    .filter(|c| !c.is_ascii_digit())
                    .take(40)
                    .collect();
                if self
                    .finds
                    .get(&kind)
                    .is_none_or(|known| input.len() < known.len())
                {
                    eprintln!(
                        "{} panics on {:?}",
                        self.target.name,
                        String::from_utf8_lossy(&input)
                    );
                    self.finds.insert(kind, input);
                }
            }
        }
    }
}

#[test]
fn no_parser_panics() {
    let number = |name| {
        env::var(name)
            .ok()
            .map(|text| text.parse::<u64>().expect(name))
    };
    let mut random = Random(number("FUZZ_SEED").unwrap_or(1));
    let wanted = TARGETS.iter().filter(|target| {
        env::var("FUZZ_TARGET")
            .ok()
            .is_none_or(|name| name == target.name)
    });
    let mut campaigns: Vec<_> = wanted
        .map(|target| Campaign::new(target, &mut random))
        .collect();
    assert!(!campaigns.is_empty(), "FUZZ_TARGET names no target");
    if let Some(seconds) = number("FUZZ_SECONDS") {
        let (started, latest) = (Instant::now(), tempfile::NamedTempFile::new().unwrap());
        eprintln!("the latest input is in {}", latest.path().display());
        while started.elapsed().as_secs() < seconds {
            let next = campaigns
                .iter_mut()
                .min_by_key(|campaign| campaign.spent)
                .unwrap();
            next.step(&mut random, |input| fs::write(&latest, input).unwrap());
        }
    } else {
        campaigns
            .iter_mut()
            .for_each(|campaign| (0..QUICK_RUNS).for_each(|_| campaign.step(&mut random, |_| ())));
    }
    for Campaign {
        target,
        runs,
        valid,
        spent,
        slowest,
        ..
    } in &campaigns
    {
        eprintln!(
            "{}: {runs} runs, {valid} valid, in {spent:.1?}; slowest {slowest:.1?}",
            target.name
        );
    }
    assert!(
        campaigns.iter().all(|campaign| campaign.finds.is_empty()),
        "the inputs are shown above"
    );
}
