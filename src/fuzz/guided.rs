//! Hands the targets to libFuzzer. An input's first byte chooses the target.

use std::fs;

use super::targets::TARGETS;

/// Where `src/fuzz/run` tells libFuzzer to look.
const CORPUS: &str = "target/fuzz/corpus";

#[test]
fn no_input_panics_or_takes_long() {
    write_seeds();
    bolero::check!().for_each(|input: &[u8]| {
        if let Some((&choice, bytes)) = input.split_first() {
            let target = &TARGETS[usize::from(choice) % TARGETS.len()];
            (target.run)(bytes);
        }
    });
}

fn write_seeds() {
    for (choice, target) in (0_u8..).zip(TARGETS) {
        for (number, seed) in target.seeds.iter().enumerate() {
            let input = [&[choice], seed.as_bytes()].concat();
            fs::write(format!("{CORPUS}/{}-{number}", target.name), input).unwrap();
        }
    }
}
