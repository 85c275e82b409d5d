//! Runs every target on its seeds, and on seeded mutations of them.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, TestRunner},
};

use super::targets::{TARGETS, Target};

const MUTATIONS: u32 = 100;
const LONGEST_INPUT: usize = 16 << 10;
/// So long that a busy machine does not reach it. Only a parser that is stuck does.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_SHRINKING_MILLIS: u32 = 10_000;

/// Parted by spaces.
const ODD_NUMBERS: &str = "0 -1 1 2 255 256 65536 10000000 4294967296 9223372036854775807 \
    -9223372036854775808 18446744073709551615 99999999999999999999999999999999999999999 \
    1e308 1e999 -0.0 0.000000001 nan inf 1,5 ٣ ²";
/// Parted by `~`.
const ODD_TEXTS: &str = "é~İ~ß~ẞ~\u{212a}~漢~😀~e\u{301}~\u{feff}~\u{202e}~\u{a0}~\u{2028}~\0~\
    \x1b[~\r~\n~\r\n~\t~ ~\"~'~\\~(~)~[~]~{~}~,~;~:~.~..~/~*~-~_~#~=~%~&a ~*a~/*~\"\"\"";

#[test]
fn every_seed_is_valid() {
    for target in TARGETS {
        for seed in target.seeds {
            let is_valid = run_within(PATIENCE, target.run, seed.as_bytes());
            assert!(is_valid, "{} refuses its seed:\n{seed}", target.name);
        }
    }
}

#[test]
fn no_mutation_panics_or_takes_long() {
    for target in TARGETS {
        let mut runner = TestRunner::new(Config {
            max_shrink_time: MOST_SHRINKING_MILLIS,
            ..crate::seeded(MUTATIONS)
        });
        let outcome = runner.run(&mutations(target), |input| {
            run_within(PATIENCE, target.run, &input);
            Ok(())
        });
        if let Err(failure) = outcome {
            panic!("{}: {failure}", target.name);
        }
    }
}

#[test]
#[should_panic(expected = "too slow")]
fn a_slow_input_fails() {
    fn dawdle(_: &[u8]) -> bool {
        thread::sleep(Duration::from_secs(10));
        true
    }
    run_within(Duration::from_millis(1), dawdle, b"");
}

/// Says whether the input was valid.
fn run_within(patience: Duration, run: fn(&[u8]) -> bool, input: &[u8]) -> bool {
    let (sender, receiver) = mpsc::channel();
    let bytes = input.to_vec();
    thread::spawn(move || sender.send(run(&bytes)));
    let shown = String::from_utf8_lossy(input);
    match receiver.recv_timeout(patience) {
        Ok(is_valid) => is_valid,
        Err(RecvTimeoutError::Timeout) => panic!("too slow on {shown:?}"),
        Err(RecvTimeoutError::Disconnected) => panic!("a panic on {shown:?}"),
    }
}

/// What happens to a few neighbouring tokens.
#[derive(Clone, Debug)]
enum Edit {
    Replace(Vec<u8>),
    Repeat(usize),
    Capitalise,
    CutOff,
}

fn mutations(target: &Target) -> impl Strategy<Value = Vec<u8>> {
    let edits = prop::collection::vec((any::<Index>(), 0..4_usize, edit()), 1..=3);
    (select(target.seeds), edits).prop_map(|(seed, edits)| {
        let mut input = seed.as_bytes().to_vec();
        for (place, length, edit) in edits {
            input = apply(&edit, &input, place, length);
            input.truncate(LONGEST_INPUT);
        }
        input
    })
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        3 => replacement_from(ODD_NUMBERS, ' '),
        4 => replacement_from(ODD_TEXTS, '~'),
        3 => prop::collection::vec(any::<u8>(), 0..2).prop_map(Edit::Replace),
        2 => select(&[2, 3, 30, 2000][..]).prop_map(Edit::Repeat),
        1 => Just(Edit::Capitalise),
        1 => Just(Edit::CutOff),
    ]
}

fn replacement_from(list: &'static str, separator: char) -> impl Strategy<Value = Edit> {
    let texts: Vec<&str> = list.split(separator).collect();
    select(texts).prop_map(|text| Edit::Replace(text.into()))
}

fn apply(edit: &Edit, input: &[u8], place: Index, length: usize) -> Vec<u8> {
    let tokens = tokens(input);
    let start = place.index(tokens.len() + 1);
    let end = tokens.len().min(start + length);
    let before = tokens[..start].concat();
    let chosen = tokens[start..end].concat();
    let edited = match edit {
        Edit::Replace(bytes) => bytes.clone(),
        Edit::Repeat(times) => chosen.repeat(*times),
        Edit::Capitalise => chosen.to_ascii_uppercase(),
        Edit::CutOff => return before,
    };
    [before, edited, tokens[end..].concat()].concat()
}

/// Words, and each character between them.
fn tokens(bytes: &[u8]) -> Vec<&[u8]> {
    fn is_in_word(byte: u8) -> bool {
        byte.is_ascii_alphanumeric() || !byte.is_ascii()
    }
    bytes
        .chunk_by(|&a, &b| is_in_word(a) && is_in_word(b))
        .collect()
}
