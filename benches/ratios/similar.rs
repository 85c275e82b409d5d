//! What it costs to look for similar programs, in classes where nearly all programs differ.

use std::{fs, path::PathBuf};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    bench::{Bench, PYTHON_KNIGHT, finish},
    measure::{Ratio, median, seconds},
};

const FUNCTIONS: usize = 10;
const ONE_COPY_IN: usize = 50;
const NAMES: [&str; 4] = ["row", "column", "steps", "total"];
const SIGNS: [&str; 5] = ["+", "-", "*", "//", "%"];

/// The values of the setting `similar`.
const ON: bool = true;
const OFF: bool = false;

pub fn similar(bench: &Bench) {
    // On one case, since judging is no part of what is timed.
    let small = Class::new(bench, 300, 1).time_for_similar(45);
    let large = Class::new(bench, 3000, 1).time_for_similar(15);
    let growth = Ratio {
        measured: large,
        baseline: small,
    };
    growth.report("similar programs, 3,000 students / 300", 12.0);

    let class = Class::new(bench, 300, 30);
    let part = Ratio {
        measured: small,
        baseline: class.grade(OFF),
    };
    part.report("similar programs, 300 students / grading without", 0.1);
}

struct Class<'a> {
    bench: &'a Bench,
    course: PathBuf,
    submissions: String,
}

impl<'a> Class<'a> {
    fn new(bench: &'a Bench, students: usize, cases: usize) -> Self {
        let submissions = format!("varied-{students}-{cases}");
        for number in 0..students {
            let is_copy = number % ONE_COPY_IN == 1;
            let seed = if is_copy { number - 1 } else { number };
            let folder = bench.path(&format!("{submissions}/Student {number}"));
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("knight.py"), program(seed as u64)).unwrap();
        }
        Self {
            bench,
            course: bench.course(cases),
            submissions,
        }
    }

    /// It is far less than the noise in a first run, so it is taken from reruns.
    fn time_for_similar(&self, rounds: usize) -> f64 {
        self.grade(ON);
        self.grade(OFF);
        let report = self.bench.path(&self.out(ON)).join("index.html");
        assert!(fs::read_to_string(report).unwrap().contains("<article>"));
        let difference = |_| self.grade(ON) - self.grade(OFF);
        median((0..rounds).map(difference).collect())
    }

    /// Each value has a folder of its own, so that a rerun changes no report.
    fn out(&self, similar: bool) -> String {
        format!("out-{}-{similar}", self.submissions)
    }

    /// Gives the seconds.
    fn grade(&self, similar: bool) -> f64 {
        let settings = format!("solver = \"knight\"\nsimilar = {similar}\n");
        fs::write(self.course.join("cases/knight/exercise.toml"), settings).unwrap();
        let arguments = ["grade", &self.submissions, "--out", &self.out(similar)];
        seconds(|| finish(self.bench.judge(&self.course, &arguments)))
    }
}

/// Functions from few enough parts that some lines are common and others rare, as in a real class.
fn program(seed: u64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut code = String::new();
    for function in 0..FUNCTIONS {
        code += &format!("def helper_{function}({}):\n", NAMES.join(", "));
        for head in ["if", "while"] {
            code += &format!("    {head} {} > 0:\n", formula(&mut random));
            for name in NAMES.sample(&mut random, 2) {
                code += &format!("        {name} = {}\n", formula(&mut random));
            }
        }
        code += &format!("    return {}\n\n", formula(&mut random));
    }
    code + PYTHON_KNIGHT
}

fn formula(random: &mut ChaCha8Rng) -> String {
    let [left, right] = [(); 2].map(|()| NAMES.choose(random).unwrap());
    let [first, second] = [(); 2].map(|()| SIGNS.choose(random).unwrap());
    let number = random.random_range(1..10);
    format!("{left} {first} {right} {second} {number}")
}
