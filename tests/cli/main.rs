//! End-to-end tests: each runs the `judge` binary in a folder of its own.

mod support;

mod languages;
mod limits;
mod sandbox;
mod shipped;
mod warm_python;
