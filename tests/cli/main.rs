//! End-to-end tests: each runs the `judge` binary in a folder of its own.

mod support;

mod authoring;
mod calls;
mod caps;
mod checkers;
mod ci_formats;
mod code_rules;
mod commands;
mod compiled_hints;
mod courses;
mod docs;
mod drivers;
mod dutch;
mod grade;
mod grade_hunt;
mod hunt;
mod hunt_calls;
mod import;
mod intake;
mod kinds;
mod languages;
mod late_work;
mod limits;
mod marks;
mod one_answer;
mod pages;
mod pitfalls;
mod platforms;
mod reports;
mod sandbox;
mod sheets;
mod shipped;
mod strays;
mod teacher;
mod warm_python;
