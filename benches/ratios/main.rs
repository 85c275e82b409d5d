//! Measures the judge against plain alternatives, as ratios within one run. See docs/performance.md.
//!
//! `cargo bench` runs everything; `cargo bench -- python` runs one part.

mod bench;
mod grading;
mod running;

use bench::Bench;

type Part = (&'static str, fn(&Bench));

const PARTS: &[Part] = &[
    ("c", running::c),
    ("python", running::python),
    ("solver", running::solver),
    ("oj", running::oj),
    ("grade", grading::grade),
];

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let bench = Bench::new();
    println!("{} jobs, {}", bench.jobs, bench.python.display());
    for (name, measure) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure(&bench);
        }
    }
}
