//! Tests of drawing, changing and shrinking inputs.

use std::{collections::HashSet, time::Duration};

use proptest::prelude::*;

use super::{Budget, Hunter, Sample, inputs::Inputs, shrink::shrink};
use crate::{
    course::{Course, Exercise, description::Description},
    judging::{Judge, Program, Reference},
    solvers::Solver,
};

/// A shipped exercise with only its worked examples.
fn with_examples<T>(name: &str, work: impl FnOnce(&Judge, &Exercise, &Reference) -> T) -> T {
    let course = Course::built_in();
    let mut exercise = course.find(name).unwrap().clone();
    exercise
        .cases
        .retain(|case| case.name.starts_with("example"));
    let judge = Judge::new(&course).unwrap();
    work(
        &judge,
        &exercise,
        &Reference::new(&judge, &course, &exercise).unwrap(),
    )
}

fn samples(name: &str, seed: u64, count: usize) -> Vec<Sample> {
    with_examples(name, |judge, exercise, reference| {
        let mut inputs = Inputs::new(judge, exercise, reference, seed).unwrap();
        inputs.get(count, &|| false).unwrap();
        assert_eq!(inputs.refused, 0, "{:?}", inputs.refusal());
        inputs.samples
    })
}

fn numbers(input: &str) -> Vec<i64> {
    input
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

proptest! {
    #![proptest_config(crate::seeded(6))]

    #[test]
    fn every_input_keeps_the_rules_and_is_new_and_small(seed: u64) {
        for solver in [Solver::Bowling, Solver::Queens] {
            let samples = samples(solver.name(), seed, 400);
            prop_assert_eq!(samples.iter().map(|sample| &sample.input).collect::<HashSet<_>>().len(), samples.len());
            for sample in samples {
                prop_assert!(sample.input.lines().count() <= 102 && sample.expected.len() <= 2002);
                prop_assert_eq!(solver.solve(&sample.input), Ok(sample.expected));
            }
        }
    }

    #[test]
    fn a_correct_program_is_never_blamed(seed: u64, jobs in 1..4_usize) {
        for solver in Solver::ALL {
            let hunted = with_examples(solver.name(), |judge, exercise, reference| {
                let budget = Budget { time: Duration::MAX, time_for_all: Duration::MAX, inputs: 200 };
                Hunter::new(judge, exercise, reference, seed).unwrap().hunt(&Program::Solver(solver), budget, jobs).unwrap()
            });
            prop_assert!(hunted.find.is_none() && hunted.doubts.is_empty() && !hunted.exhaustive);
            prop_assert_eq!(hunted.tried, 200);
        }
    }

    #[test]
    fn whatever_is_made_from_a_description_fits_it(seed: u64) {
        use super::{draw::{Drawer, Style}, lists::List, mutate::mutate, random::Random};
        let mut random = Random(seed);
        for text in [
            "rows: 1..50, columns: 1..50\nrepeat rows: columns times -9..9",
            "n: 0..9\nrepeat n: k: 1..3, k times distinct 1..4\nn times 0.00..99.99",
            "repeat 0..20: x: integer where x != 0\n0",
            "a: -5..5, op: '+' | '/', b: a..a * a + 1 where op != '/' or b != 0",
            "word 1..10, word 2..30 of 'AC'\ntext 0..40",
        ] {
            let description = Description::parse(text);
            let (drawer, lists) = (Drawer::new(&description), List::all(&description));
            let mut runs = 0..super::SHRINKING_RUNS;
            let mut fits = |input: &str| runs.next().map(|_| description.validate(input).map(|()| input.len() > 12).expect(input));
            let mut made = 0;
            for round in 0..25 {
                let style = Style::random(&mut random, round / 16);
                let Some(fresh) = drawer.fresh(&mut random, style) else { continue };
                let changed = mutate(&drawer, &lists, &mut random, style, &fresh.columns).map(|(changed, _)| changed);
                for written in changed.iter().chain([&fresh]) {
                    prop_assert_eq!(&description.read(&written.text).expect(&written.text), &written.columns);
                    made += 1;
                }
                if round == 0 {
                    shrink(&description, &fresh.text, &mut fits);
                }
            }
            prop_assert!(made > 25, "{text}");
        }
    }

    #[test]
    fn bowling_shrinks_to_a_few_pins_and_two_throws(seed: u64) {
        // As a program that stands a pin up when it is hit again.
        let overlaps = |input: &str| {
            let numbers = numbers(input);
            let hits: Vec<_> = numbers[2..].chunks(2).filter(|throw| throw[0] <= throw[1]).collect();
            (0..hits.len()).any(|at| hits[..at].iter().any(|other| other[0] < hits[at][0] && hits[at][0] <= other[1]))
        };
        let samples = samples("bowling", seed, 300);
        let large = samples.iter().filter(|sample| overlaps(&sample.input)).max_by_key(|sample| sample.input.len());
        let mut smallest = large.unwrap().input.clone();
        with_examples("bowling", |_, exercise, _| {
            shrink(exercise.description.as_ref().unwrap(), &smallest.clone(), &mut |input| {
                Solver::Bowling.solve(input).unwrap();
                Some(overlaps(input).then(|| smallest = input.to_owned()).is_some())
            })
        });
        prop_assert_eq!(smallest, "3\n2\n1 2\n2 2\n");
    }
}

#[test]
fn knight_has_every_input_once_with_the_rare_answer_early() {
    let samples = samples("knight", 1, usize::MAX);
    assert_eq!(
        samples
            .iter()
            .map(|sample| &sample.input)
            .collect::<HashSet<_>>()
            .len(),
        4096
    );
    assert_eq!(
        samples[..500]
            .iter()
            .filter(|sample| sample.expected == "GELDIGE ZET\n")
            .count(),
        336
    );
}

#[test]
fn queens_reaches_many_happy_boards_and_every_single_conflict() {
    let (mut happy, mut kinds, mut places) = (HashSet::new(), HashSet::new(), HashSet::new());
    for sample in samples("queens", 1, 2000) {
        let mut queens: Vec<_> = numbers(&sample.input)
            .chunks(2)
            .map(|queen| (queen[0], queen[1]))
            .collect();
        let lines = |(column, row): (i64, i64)| [column, row, column + row, column - row];
        let pairs =
            (0..8).flat_map(|a| (0..a).flat_map(move |b| (0..4).map(move |kind| (a, b, kind))));
        match pairs
            .filter(|&(a, b, kind)| lines(queens[a])[kind] == lines(queens[b])[kind])
            .collect::<Vec<_>>()[..]
        {
            [] => {
                queens.sort_unstable();
                happy.insert(queens);
            }
            [(a, b, kind)] => _ = (kinds.insert(kind), places.insert((a, b))),
            _ => {}
        }
    }
    assert!(happy.len() >= 80, "{} happy boards", happy.len());
    assert_eq!((kinds.len(), places.len()), (4, 28));
}

#[test]
fn stopping_halfway_leaves_the_order_as_it_was() {
    let stopped = with_examples("bowling", |judge, exercise, reference| {
        let mut inputs = Inputs::new(judge, exercise, reference, 5).unwrap();
        let asked = std::sync::atomic::AtomicUsize::new(0);
        while inputs
            .get(100, &|| {
                asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == 50
            })
            .unwrap()
            .is_none()
        {}
        inputs.samples
    });
    assert_eq!(stopped, samples("bowling", 5, 100));
    assert_ne!(stopped, samples("bowling", 6, 100));
}

#[test]
fn shrinking_gives_up_when_no_draft_is_worth_a_run() {
    let fixed = "4\n".repeat(2000);
    let mut fails = |input: &str| panic!("only one input is valid, and it is not {input}");
    assert_eq!(
        shrink(&Description::parse(&fixed), &fixed, &mut fails),
        None
    );
}

/// For the fuzzer: lists, draws, changes, shrinks and reads inputs for any description.
pub(crate) fn draw_from(description: &Description, seed: u64) {
    use super::{draw, lists::List, mutate::mutate};
    let random = &mut super::random::Random(seed);
    let (drawer, lists) = (draw::Drawer::new(description), List::all(description));
    let mut inputs = draw::everything(description, 20).unwrap_or_default();
    for round in [0, 5] {
        let style = draw::Style::random(random, round);
        let Some(fresh) = drawer.fresh(random, style) else {
            continue;
        };
        inputs.extend(
            mutate(&drawer, &lists, random, style, &fresh.columns).map(|(changed, _)| changed.text),
        );
        let mut runs = 0..5;
        shrink(description, &fresh.text, &mut |_: &str| {
            runs.next().map(|run| run % 2 == 0)
        });
        inputs.push(fresh.text);
    }
    for input in inputs {
        _ = description.validate(&input);
    }
}
