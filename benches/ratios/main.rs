//! Measures the judge against plain alternatives, as ratios within one run.
//!
//! `cargo bench` runs everything; `cargo bench -- python` runs one part. See docs/performance.md.

mod bench;
mod compiled;
mod grading;
mod measure;
#[cfg(target_os = "linux")]
mod practice;
mod rosters;
mod running;
mod similar;

use bench::Bench;

struct Part {
    name: &'static str,
    measure: fn(&Bench),
}

const fn part(name: &'static str, measure: fn(&Bench)) -> Part {
    Part { name, measure }
}

const PARTS: &[Part] = &[
    part("c", running::c),
    part("python", running::python),
    part("calls", running::calls),
    part("solver", running::solver),
    part("among", running::among),
    part("oj", running::oj),
    part("grade", grading::grade),
    part("java", compiled::java),
    part("cpp", compiled::cpp),
    part("marks", grading::marks),
    part("explain", grading::explain),
    part("similar", similar::similar),
    part("roster", rosters::roster),
    #[cfg(target_os = "linux")]
    part("practice", practice::practice),
];

fn main() {
    // Cargo adds `--bench`.
    let arguments = std::env::args().skip(1);
    let wanted: Vec<_> = arguments.filter(|word| !word.starts_with('-')).collect();
    let bench = Bench::new();
    println!("{} jobs, {}", bench.jobs, bench.python.display());
    for Part { name, measure } in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure(&bench);
        }
    }
}
