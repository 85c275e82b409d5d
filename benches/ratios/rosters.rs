//! Long rosters on which no name matches the download, so that every row is searched in vain.

use std::fs;

use crate::{
    bench::{Bench, PYTHON_KNIGHT, finish},
    measure::race,
};

const STUDENTS: usize = 30;
const DOWNLOAD: &str = "unlisted";

const FIRST_NAMES: &str = "\
    Ada Amir Anna Anne Bram Chloé Daan Elif Emma Fatima Finn Hugo Inès Jan Jan-Willem Jonas Julia \
    Kwame Lars Lena Liam Lotte Lucas Mehmet Mei Mila Mohamed Noah Noor Olga Priya Rayan Sara Sarah \
    Sem Søren Thijs Wout Yara Zoë";
const SURNAME_STARTS: &str = "\
    Aal Ash Berg Black Brink Brook Dijk Eik Fair Gold Groen Haag Hart Hoog Kirk Klein Lang Linden \
    Meer Molen Nieuw Oost Rosen Schön Steen Thorn Veen Wester Whit Zand";
const SURNAME_ENDS: &str = "beek dal ford hof huis kamp ley man sma stra ton veld wood";
const PARTICLES: [&str; 7] = ["", "van ", "", "", "de ", "", "van der "];

pub fn roster(bench: &Bench) {
    // One program on one case, so that judging hides little of the roster's cost.
    let course = bench.course(1);
    let names = varied_names();
    let (students, others) = names.split_at(STUDENTS);
    for student in students {
        let folder = bench.path(DOWNLOAD).join(student);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("knight.py"), PYTHON_KNIGHT).unwrap();
    }
    let short = write_roster(bench, &others[..1_000]);
    let long = write_roster(bench, &others[..10_000]);

    let grade_with = |roster: &str| {
        // A new folder each time, since emptying the last one would be timed too.
        let out = tempfile::tempdir_in(bench.path("")).unwrap().keep();
        let mut command = bench.judge(&course, &["grade", DOWNLOAD, "--roster", roster]);
        command.arg("--out").arg(out);
        finish(command);
    };
    let times = race(5, || grade_with(&long), || grade_with(&short));
    times.report("grade, 10,000 unmatched roster rows / 1,000", 12.0);
}

/// Gives the file's name.
fn write_roster(bench: &Bench, names: &[String]) -> String {
    let file = format!("roster-{}.csv", names.len());
    fs::write(bench.path(&file), format!("Name\n{}\n", names.join("\n"))).unwrap();
    file
}

/// All different, though many share a first name or a surname, or differ by one letter.
fn varied_names() -> Vec<String> {
    let mut names = Vec::new();
    for start in SURNAME_STARTS.split(' ') {
        for end in SURNAME_ENDS.split(' ') {
            for first in FIRST_NAMES.split(' ') {
                let particle = PARTICLES[names.len() % PARTICLES.len()];
                names.push(format!("{first} {particle}{start}{end}"));
            }
        }
    }
    scattered(&names)
}

/// Steps of a large prime visit every name once, and make any stretch of the list varied.
fn scattered(names: &[String]) -> Vec<String> {
    const STEP: usize = 7919;
    let mut scattered = Vec::new();
    for turn in 0..names.len() {
        scattered.push(names[turn * STEP % names.len()].clone());
    }
    scattered
}
