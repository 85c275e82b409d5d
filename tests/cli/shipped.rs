//! The course that ships with the judge.

use crate::support::{Desk, REPOSITORY, installed};

#[test]
fn every_solution_gets_the_verdict_it_is_filed_under() {
    if !["gcc", "g++", "javac", "node", "bash"]
        .into_iter()
        .all(installed)
    {
        return;
    }
    let report = Desk::new()
        .judge(&["check", "--strict", "-C", REPOSITORY, "--format", "json"])
        .exits(0)
        .json();
    for result in report["results"].as_array().unwrap() {
        assert_eq!(
            result["verdict"], result["expected_verdict"],
            "{}",
            result["program"]
        );
    }
}

#[test]
fn a_course_of_ones_own_replaces_the_built_in_one() {
    let desk = Desk::new();
    assert!(desk.judge(&["list"]).exits(0).stderr.contains("built-in"));
    let ran = desk
        .exercise("twice", "", &[("1", "2")])
        .judge(&["list"])
        .exits(0);
    assert_eq!((ran.stdout.lines().count(), ran.stderr.as_str()), (1, ""));
}
