//! Tests of drawing, changing and shrinking inputs.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    Budget, Hunted, Hunter, Sample,
    draw::Drawer,
    enumerate::every_input,
    hunter::SHRINKING_RUNS,
    inputs::Inputs,
    mutate::mutate,
    shrink::{Reply, Shrunk, shrink},
    style::Style,
};
use crate::{
    course::{Course, Exercise, description::Description},
    judging::{Judge, Program, Reference},
    solvers::Solver,
};

const DESCRIPTIONS: [&str; 11] = [
    "rows: 1..50, columns: 1..50\nrepeat rows: columns times -9..9",
    "n: 0..9\nrepeat n: k: 1..3, k times distinct 1..4\nn times 0.00..99.99",
    "repeat 0..20: x: integer where x != 0\n0",
    "a: -5..5, op: '+' | '/', b: a..a * a + 1 where op != '/' or b != 0",
    "word 1..10, word 2..30 of 'AC'\ntext 0..40",
    "f(list 0..9 of list 0..4 of (-9..9, 0.00..9.99), boolean, None | 'a' | -1.5)",
    "f(grid n: 1..5 by n of 0..9, sorted tuple n of integer, key=text 0..9 of \"a' \\\")",
    "f(dict 0..9 of word 0..2 to set 0..3 of 1..5, list 0..4 of distinct [1..2, 1..3])",
    "at(xs: list 1..9 of 1..9, i: 0..len(xs) - 1)\nrepeat len(xs): other(xs, i)",
    "f(s: text 1..9, 0..len(s), s, flag: boolean, flag) where flag == True or len(s) > 1",
    "bank = Bank(Coin(1..9))\nrepeat 0..5: bank.add(list 0..3 of 1..9)\nbank.total()",
];

/// A shipped exercise with only its worked examples.
fn with_examples<T>(name: &str, work: impl FnOnce(&Judge, &Exercise, &Reference) -> T) -> T {
    let course = Course::built_in();
    let mut exercise = course.find(name).unwrap().clone();
    exercise
        .cases
        .retain(|case| case.name.starts_with("example"));
    let judge = Judge::new(&course).unwrap();
    let reference = Reference::new(&judge, &course, &exercise).unwrap();
    work(&judge, &exercise, &reference)
}

fn samples(name: &str, seed: u64, count: usize) -> Vec<Sample> {
    with_examples(name, |judge, exercise, reference| {
        let mut inputs = Inputs::new(judge, exercise, reference, seed).unwrap();
        inputs.get(count, &|| false).unwrap();
        assert_eq!(inputs.refused, 0, "{:?}", inputs.refusal());
        inputs.samples
    })
}

fn count_different(samples: &[Sample]) -> usize {
    let inputs: HashSet<_> = samples.iter().map(|sample| &sample.input).collect();
    inputs.len()
}

fn hunt_on(solver: Solver, seed: u64, inputs: usize, jobs: usize) -> Hunted {
    let budget = Budget {
        time: Duration::MAX,
        time_for_all: Duration::MAX,
        inputs,
    };
    with_examples(solver.name(), |judge, exercise, reference| {
        let hunter = Hunter::new(judge, exercise, reference, seed).unwrap();
        hunter.hunt(&Program::Solver(solver), budget, jobs).unwrap()
    })
}

/// The numbers in an input, two by two.
fn pairs(input: &str) -> Vec<[i64; 2]> {
    let words = input.split_whitespace();
    let numbers: Vec<i64> = words.map(|word| word.parse().unwrap()).collect();
    numbers.as_chunks().0.to_vec()
}

/// Shrinks an input as for a program that `fails`, and returns the smallest that does.
fn shrunk(
    description: &Description,
    input: &str,
    most_runs: usize,
    mut fails: impl FnMut(&str) -> bool,
) -> String {
    let mut smallest = input.to_owned();
    let mut runs = 0;
    shrink(description, input, &mut |smaller| {
        runs += 1;
        if runs > most_runs {
            Reply::Stop
        } else if fails(smaller) {
            smallest = smaller.to_owned();
            Reply::Fails
        } else {
            Reply::Passes
        }
    });
    smallest
}

/// Whether a throw starts among the pins of an earlier one.
fn has_overlapping_throws(input: &str) -> bool {
    let mut hits = pairs(input).split_off(1);
    hits.retain(|[left, right]| left <= right);
    for (number, [start, _]) in hits.iter().enumerate() {
        if hits[..number]
            .iter()
            .any(|[left, right]| left < start && start <= right)
        {
            return true;
        }
    }
    false
}

proptest! {
    #![proptest_config(crate::seeded(6))]

    #[test]
    fn every_input_keeps_the_rules_and_is_new_and_small(seed: u64) {
        for solver in [Solver::Bowling, Solver::Queens] {
            let samples = samples(solver.name(), seed, 400);
            prop_assert_eq!(count_different(&samples), samples.len());
            for sample in samples {
                prop_assert!(sample.input.lines().count() <= 102 && sample.expected.len() <= 2002);
                prop_assert_eq!(solver.solve(&sample.input), Ok(sample.expected.output));
            }
        }
    }

    #[test]
    fn a_correct_program_is_never_blamed(seed: u64, jobs in 1..4_usize) {
        for solver in Solver::ALL {
            let hunted = hunt_on(solver, seed, 200, jobs);
            prop_assert!(hunted.find.is_none() && hunted.doubts.is_empty() && !hunted.exhaustive);
            prop_assert_eq!(hunted.tried, 200);
        }
    }

    #[test]
    fn whatever_is_made_from_a_description_fits_it(seed: u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for text in DESCRIPTIONS {
            let description = Description::parse(text);
            let drawer = Drawer::new(&description, Vec::new());
            let mut made = Vec::new();
            for number in 0..25 {
                let style = Style::random(&mut rng, number / 16);
                let Some(fresh) = drawer.fresh(&mut rng, style) else { continue };
                let mutant = mutate(&drawer, &mut rng, style, &fresh.columns);
                made.push(fresh);
                made.extend(mutant.map(|mutant| mutant.written));
            }
            prop_assert!(made.len() > 25, "{text}");
            for written in &made {
                let columns = description.read(&written.text).expect(&written.text);
                prop_assert_eq!(&columns, &written.columns);
            }
            shrunk(&description, &made[0].text, SHRINKING_RUNS, |input| {
                description.validate(input).expect(input);
                input.len() > 12
            });
        }
    }

    #[test]
    fn bowling_shrinks_to_a_few_pins_and_two_throws(seed: u64) {
        let mut failing = samples("bowling", seed, 300);
        failing.retain(|sample| has_overlapping_throws(&sample.input));
        let largest = failing.iter().max_by_key(|sample| sample.input.len()).unwrap();
        let course = Course::built_in();
        let description = course.find("bowling").unwrap().description.as_ref().unwrap();
        let smallest = shrunk(description, &largest.input, usize::MAX, |input| {
            Solver::Bowling.solve(input).unwrap();
            has_overlapping_throws(input)
        });
        prop_assert_eq!(smallest, "3\n2\n1 2\n2 2\n");
    }
}

#[test]
fn knight_has_every_input_once_with_the_rare_answer_early() {
    let mut samples = samples("knight", 1, usize::MAX);
    assert_eq!(count_different(&samples), 4096);
    samples.truncate(500);
    samples.retain(|sample| sample.expected.output == "GELDIGE ZET\n");
    assert_eq!(samples.len(), 336);
}

/// Two queens that attack each other.
struct Conflict {
    queens: [usize; 2],
    direction: &'static str,
}

fn conflicts(queens: &[[i64; 2]]) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for (one, [column, row]) in queens.iter().enumerate() {
        for (other, [other_column, other_row]) in queens[..one].iter().enumerate() {
            let direction = match (column - other_column, row - other_row) {
                (0, _) => "column",
                (_, 0) => "row",
                (across, up) if across == up => "rising",
                (across, up) if across == -up => "falling",
                _ => continue,
            };
            conflicts.push(Conflict {
                queens: [one, other],
                direction,
            });
        }
    }
    conflicts
}

#[test]
fn queens_reaches_many_happy_boards_and_every_single_conflict() {
    let mut happy = HashSet::new();
    let mut directions = HashSet::new();
    let mut attackers = HashSet::new();
    for sample in samples("queens", 1, 2000) {
        let mut queens = pairs(&sample.input);
        match &conflicts(&queens)[..] {
            [] => {
                queens.sort_unstable();
                happy.insert(queens);
            }
            [only] => {
                directions.insert(only.direction);
                attackers.insert(only.queens);
            }
            _ => {}
        }
    }
    assert!(happy.len() >= 80, "{} happy boards", happy.len());
    assert_eq!((directions.len(), attackers.len()), (4, 28));
}

#[test]
fn stopping_halfway_leaves_the_order_as_it_was() {
    let stopped = with_examples("bowling", |judge, exercise, reference| {
        let mut inputs = Inputs::new(judge, exercise, reference, 5).unwrap();
        let times_asked = AtomicUsize::new(0);
        let stop_once = || times_asked.fetch_add(1, Relaxed) == 50;
        while inputs.get(100, &stop_once).unwrap().is_none() {}
        inputs.samples
    });
    assert_eq!(stopped, samples("bowling", 5, 100));
    assert_ne!(stopped, samples("bowling", 6, 100));
}

#[test]
fn shrinking_gives_up_when_no_draft_is_worth_a_run() {
    let fixed = "4\n".repeat(2000);
    let mut try_input = |input: &str| panic!("only one input is valid, and it is not {input}");
    let shrunk = shrink(&Description::parse(&fixed), &fixed, &mut try_input);
    assert_eq!(shrunk, Shrunk::GaveUp);
}

#[test]
fn few_calls_are_all_listed_once() {
    let listed = |text| every_input(&Description::parse(text), 1000).unwrap();
    assert_eq!(
        listed("f(set 0..2 of 1..2)"),
        ["f(set())\n", "f({1})\n", "f({2})\n", "f({1, 2})\n"]
    );
    assert_eq!(listed("f(text 0..3 of 'ab', boolean)").len(), 15 * 2);
    assert_eq!(listed("f(sorted list 0..3 of 1..3)").len(), 1 + 3 + 6 + 10);
    assert_eq!(
        listed("f(grid 0..2 by 1..2 of 0..1)").len(),
        1 + 2 + 4 + 4 + 16
    );
}

#[test]
fn calls_shrink_to_the_one_value_that_matters() {
    let table = [
        (
            "f(list 0..9 of list 0..9 of 0..999)",
            "f([[1, 2], [], [3, 777, 4], [5]])",
            "f([[777]])\n",
        ),
        (
            "f(grid 1..9 by 1..9 of 0..999)",
            "f([[1, 2, 3], [4, 777, 5], [6, 7, 8]])",
            "f([[777]])\n",
        ),
        (
            "f(n: 1..9, list n of 0..9, list n of 0..999)",
            "f(3, [1, 2, 3], [4, 5, 777])",
            "f(1, [0], [777])\n",
        ),
        (
            "repeat 1..9: f(dict 0..9 of word 1..9 to 0..999)",
            "f({'a': 1})\nf({'b': 2, 'ccc': 777})\nf({})",
            "f({'c': 777})\n",
        ),
        (
            "f(list 0..9 of 0..999)",
            "f([1])\nf([2, 777])",
            "f([777])\n",
        ),
    ];
    for (description, input, smallest) in table {
        let description = Description::parse(description);
        let fails = |input: &str| input.contains("777");
        assert_eq!(shrunk(&description, input, SHRINKING_RUNS, fails), smallest);
    }
}

/// For the fuzzer: lists, draws, changes, shrinks and reads inputs for any description.
pub(crate) fn draw_from(description: &Description, seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let drawer = Drawer::new(description, Vec::new());
    let mut inputs = every_input(description, 20).unwrap_or_default();
    for round in [0, 5] {
        let style = Style::random(&mut rng, round);
        let Some(fresh) = drawer.fresh(&mut rng, style) else {
            continue;
        };
        if let Some(mutant) = mutate(&drawer, &mut rng, style, &fresh.columns) {
            inputs.push(mutant.written.text);
        }
        let mut fails = false;
        shrunk(description, &fresh.text, 5, |_| {
            fails = !fails;
            fails
        });
        inputs.push(fresh.text);
    }
    for input in inputs {
        _ = description.validate(&input);
    }
}
