//! What a front end relies on: events, and cancelling one job among several.

use std::{fs, sync::mpsc};

use super::{Event, Job, check::check};
use crate::{
    course::Course,
    judging::{Cancellation, Options},
};

/// One exercise with a built-in solver, so that no process is needed.
fn small_course() -> (tempfile::TempDir, Course) {
    let root = tempfile::tempdir().unwrap();
    for (path, content) in Course::built_in_files("cases") {
        if path.starts_with("knight/") {
            let path = root.path().join("cases").join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content.bytes().unwrap()).unwrap();
        }
    }
    let course = Course::load(root.path()).unwrap();
    (root, course)
}

fn options(cancellation: &Cancellation) -> Options {
    Options {
        no_sandbox: true,
        cancellation: cancellation.clone(),
        ..Options::default()
    }
}

#[test]
fn the_steps_of_a_job_add_up() {
    let (_root, course) = small_course();
    let (sender, events) = mpsc::channel();
    let listener = move |event| sender.send(event).unwrap();
    let job = Job::new(options(&Cancellation::default()), listener);
    check(&job, &course, None).unwrap();

    let events: Vec<_> = events.try_iter().collect();
    let cases = course.exercises[0].cases.len();
    assert_eq!(events.first(), Some(&Event::Started { steps: cases }));
    assert_eq!(events.last(), Some(&Event::Finished));
    let mut done = 0;
    for event in events {
        if let Event::Advanced { steps } = event {
            done += steps;
        }
    }
    assert_eq!(done, cases);
}

#[test]
fn cancelling_a_job_leaves_another_running() {
    let (_root, course) = small_course();
    let cancellation = Cancellation::default();
    let doomed = Job::new(options(&cancellation), move |_| cancellation.cancel());
    let other = Job::new(options(&Cancellation::default()), |_| ());

    let error = check(&doomed, &course, None).err().unwrap();
    assert_eq!(error.to_string(), "interrupted");
    let checked = check(&other, &course, None).unwrap();
    assert!(checked.solutions[0].result.passed() > 0);
}
