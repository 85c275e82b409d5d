//! Many programs on few cases.

use std::{fs, path::PathBuf};

use crate::{
    bench::{Bench, finish, peak_megabytes, race, report, report_ratio, seconds},
    running::PYTHON_KNIGHT,
};

/// Programs that all differ, so that none is judged from another's result.
fn class(bench: &Bench, students: usize) -> Vec<Vec<PathBuf>> {
    let write = |number| {
        let path = bench.path(&format!("class-{students}/Student {number}/knight.py"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, format!("number = {number}\n{PYTHON_KNIGHT}")).unwrap();
        vec![bench.python.clone(), path]
    };
    (0..students).map(write).collect()
}

pub fn grade(bench: &Bench) {
    let course = bench.course(30);
    let (commands, _) = (class(bench, 300), class(bench, 3000));
    let command = |students: usize| {
        bench.judge(
            &course,
            &[
                "grade",
                &format!("class-{students}"),
                "--out",
                &format!("out-{students}"),
            ],
        )
    };
    let first_run = || {
        let _ = fs::remove_dir_all(bench.path("out-300"));
        finish(command(300));
    };
    report_ratio(
        "grade, 300 programs / bare loop",
        race(1, first_run, || bench.bare_loop(&course, &commands)),
        0.2,
    );
    let (first, rerun) = race(3, first_run, || finish(command(300)));
    report_ratio("grade, unchanged rerun / first run", (rerun, first), 0.1);
    let mut peak = 0.0;
    // The machine's speed drifts within minutes, so the small class gets as much time, on both sides of the large one.
    let five_small = || seconds(|| (0..5).for_each(|_| first_run()));
    let before = five_small();
    let large = seconds(|| peak = peak_megabytes(command(3000)));
    report_ratio(
        "grade, 3,000 students / 300",
        (large, (before + five_small()) / 10.0),
        11.0,
    );
    report("grade, 3,000 students, peak MB", peak, 500.0);
}
